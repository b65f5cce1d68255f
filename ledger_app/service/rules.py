"""Loading and checking the packs that a request holds, and odds. No path is ever read."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Annotated, Any

from pydantic import Discriminator, Field, Tag

from ledger.core.fields import Frozen, Number, listing
from ledger.domain.campaign.rules import MAX_PACKS
from ledger.errors import NotFound, Unusable
from moves import room
from moves.errors import PackError, quoted
from moves.model import Pack
from moves.names import fold
from moves.odds import Odds, across, find_rule, move_odds
from moves.packs.loader import builtin_names, load, loads
from moves.packs.rulebook import Rulebook
from projections.model import Named, Shown


def _form_of(source: Any) -> str:
    return "text" if isinstance(source, str) else "pack"


PackSource = Annotated[
    Annotated[str, Tag("text")] | Annotated[Pack, Tag("pack")], Discriminator(_form_of)
]
Word = Annotated[str, Field(max_length=200)]

MOST_WITH_PACKS = 10_000_000  # bytes in a request that may hold packs

_STAT = re.compile(r"\s*([^=:]+?)\s*[=:]\s*([-+−–]?)\s*([0-9]{1,9})\s*")


class PackText(Frozen):
    toml: str = Field(description="The text of a pack's file.")


class PackProblem(Shown):
    place: str
    line: int | None
    cause: str
    suggestion: str


class Checked(Shown):
    ok: bool
    moves: list[Named] = Field(description="The pack's own, if it is ok.")
    problems: list[PackProblem]


class Packs(Shown):
    """Later packs override earlier ones by id."""

    packs: list[Pack]


class OddsQuestion(Shown):
    """The roll whose odds are wanted, as a query string gives it."""

    stats: list[Word] = Field(
        [],
        alias="stat",
        max_length=100,
        description="Such as `force=2`. One that is left out takes the pack's default.",
    )
    words: list[Word] = Field(
        [],
        alias="with",
        max_length=50,
        description="Such as `advantage`, `risky`, a stat, or a move that alters this one.",
    )
    modifier: Number = 0
    max_damage: int | None = Field(None, ge=0, le=10_000, description="The weapon's.")


class OddsAt(Odds):
    value: int = Field(description="Of the stat.")


def _builtin_name(typed: str) -> str | None:
    return next((name for name in builtin_names() if fold(name) == fold(typed)), None)


def packs_from(sources: Sequence[str | Pack], known: Sequence[Pack] = ()) -> list[Pack]:
    """Each pack after those that it extends. `known` are those already in force."""
    if len(sources) > MAX_PACKS:
        raise Unusable(f"A campaign holds at most {MAX_PACKS} packs.")
    packs: dict[str, Pack] = {}
    for source in sources:
        so_far = list(({pack.id: pack for pack in known} | packs).values())
        if isinstance(source, Pack):
            read = [source]
        elif "=" in source:
            read = loads(source, so_far)
            room.keep(_as_pack, source)
        elif name := _builtin_name(source):
            read = load(name, so_far)
        else:
            raise Unusable(
                f"{quoted(source)} is no built-in pack. Use {listing(builtin_names())}, or send "
                "the text of a pack's file."
            )
        packs |= {pack.id: pack for pack in read}
    return list(packs.values())


def _as_pack(text: bytes) -> int:
    return room.as_toml(text) // 2


def builtin_rules(typed: str) -> Rulebook:
    if name := _builtin_name(typed):
        return _rulebook_of(name)
    raise NotFound(f"{quoted(typed)} is no built-in pack. Use {listing(builtin_names())}.")


@cache
def _rulebook_of(builtin: str) -> Rulebook:
    return Rulebook(load(builtin))


def check(toml: str, known: Sequence[Pack] = ()) -> Checked:
    try:
        pack = loads(toml, known)[-1]
    except PackError as error:
        problems = [PackProblem.model_validate(one, from_attributes=True) for one in error.problems]
        return Checked(ok=False, moves=[], problems=problems)
    moves = [Named(id=key, name=move.name) for key, move in pack.moves.items()]
    return Checked(ok=True, moves=moves, problems=[])


def odds_of(rules: Rulebook, move: str, asked: OddsQuestion) -> Odds:
    stats = _stats(asked.stats)
    return move_odds(rules, move, stats, asked.words, asked.modifier, asked.max_damage)


def odds_across(rules: Rulebook, move: str, stat: str, asked: OddsQuestion) -> list[OddsAt]:
    move, stats = find_rule(rules, move).id, _stats(asked.stats)
    rows = across(rules, move, stat, stats, asked.words, asked.modifier, asked.max_damage)
    return [OddsAt(**dict(odds), value=value) for value, odds in rows]


def _stats(typed: Sequence[str]) -> dict[str, int]:
    stats: dict[str, int] = {}
    for pair in typed:
        if not (found := _STAT.fullmatch(pair)):
            raise Unusable(f"{quoted(pair)} is not a stat and its value. Write it as force=2.")
        value = int(found[3]) * (1 if found[2] in "+" else -1)
        if stats.setdefault(found[1], value) != value:
            raise Unusable(f"{quoted(found[1])} is given twice. Give it one value.")
    return stats
