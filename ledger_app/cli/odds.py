"""The command that prints a move's exact odds."""

from collections.abc import Sequence
from typing import Annotated

import typer

from ledger_app.cli import options, output
from ledger_app.cli.base import PbpTyper
from ledger_app.cli.call import Call
from moves import odds as counting
from moves.engines import Engine
from moves.odds import Odds, OutcomeWays
from moves.packs.loader import load
from moves.packs.rulebook import Rulebook

app = PbpTyper("Rules and odds")


@app.command()
def odds(
    call: Call,
    pack: Annotated[str, typer.Argument(metavar="PACK", help="A built-in name, or a file.")],
    move: Annotated[str, typer.Argument(metavar="MOVE", help="Its id, or its name's start.")],
    stat: options.Stats = None,
    using: Annotated[
        list[str] | None,
        typer.Option("--with", metavar="WORD", help="Such as advantage, risky, finesse or +1."),
    ] = None,
    max_damage: Annotated[
        int | None,
        typer.Option(metavar="N", parser=options.whole, help="The weapon's, for expected damage."),
    ] = None,
    across: Annotated[
        str | None, typer.Option(metavar="STAT", help="One row for each value of this stat.")
    ] = None,
) -> None:
    """Count a move's exact odds.

    pbp odds west-marches go-into-battle --stat force=2
    pbp odds hope-and-shadow attack --with advantage --across strength
    """
    rules, stats = Rulebook(load(pack)), options.numbers_by_name(stat)
    rule = counting.find_rule(rules, move)
    words = [word.strip() for one in using or () for word in one.split(",") if word.strip()]
    if across is None:
        found = counting.move_odds(rules, rule.id, stats, words, 0, max_damage)
        call.show(found, lambda: _show_one(rule.move.name, rule.engine, found))
    else:
        rows = counting.across(rules, rule.id, across, stats, words, 0, max_damage)
        data = [{"value": value, **dict(one)} for value, one in rows]
        call.show(data, lambda: _show_across(across, rule.engine, rows))
    given = [*stats, across] if across else stats
    for key, value in counting.assumed(rules, rule, given, words).items():
        output.note(f"This takes {key} as {value}. For another value, add --stat {key}=N.")


def _percent(ways: int, of: int) -> str:
    shown = f"{100 * ways / of:.2f}".rstrip("0").rstrip(".")
    return "<0.01%" if ways and shown == "0" else f"{shown}%"


def _hits(engine: Engine, found: Odds) -> str:
    return _percent(sum(one.ways for one in found.outcomes if engine.is_hit(one.outcome)), found.of)


def _damage(found: Odds) -> dict[str, str]:
    both = {"damage": found.expected_damage, "most damage": found.expected_damage_with_options}
    return {name: f"{value:.2f}" for name, value in both.items() if value is not None}


def _show_one(move: str, engine: Engine, found: Odds) -> None:
    def name(row: OutcomeWays) -> str:
        return engine.outcome_name(row.outcome) + ", with a complication" * row.complication

    rows = [
        (name(one), one.ways, _percent(one.ways, found.of)) for one in found.outcomes if one.ways
    ]
    output.table((move, f"Ways of {found.of:,}", "Chance"), rows)
    if engine.graded:
        output.say("", f"A hit of any kind: {_hits(engine, found)}")
    if damage := _damage(found):
        most = damage.get("most damage", damage["damage"])
        more = f", or {most} if options always add to it" * (most != damage["damage"])
        output.say(f"Expected damage: {damage['damage']}{more}")
    if not found.exact:
        output.say(f"Exploding dice were followed {found.depth} deep.")


def _show_across(stat: str, engine: Engine, rows: Sequence[tuple[int, Odds]]) -> None:
    def label(row: OutcomeWays) -> str:
        return row.outcome + "+" * row.complication

    possible = {label(one) for _, found in rows for one in found.outcomes if one.ways}
    every = (label(one) for _, found in rows for one in found.outcomes)
    columns = [one for one in dict.fromkeys(every) if one in possible]

    def cells(value: int, found: Odds) -> list[object]:
        ways = {label(one): one.ways for one in found.outcomes}
        chances = [_percent(ways.get(one, 0), found.of) for one in columns]
        return [value, _hits(engine, found), *chances, *_damage(found).values()]

    output.table([stat, "any hit", *columns, *_damage(rows[0][1])], [cells(*row) for row in rows])
    if any(one.complication for _, found in rows for one in found.outcomes):
        output.say("", "+ is with a complication.")
