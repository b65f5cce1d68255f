"""What to type to settle a debt. Capitals stand for what its owner decides."""

import shlex

from ledger_app.cli.catalogue import command_line
from projections.model import Named
from projections.rolls.next_steps import due_for, typed
from projections.waiting import Debt

PICKS = " NUMBERS"


def play_command(campaign: str, character: Named, line: str) -> str:
    return shlex.join(["pbp", "play", campaign, typed(character), line])


def to_settle(campaign: str, debt: Debt) -> list[str]:
    """Where there are several, any one of them will do."""
    who = debt.character or debt.npc
    if debt.command == "finish-roll":
        return [f"pbp finish-roll {campaign}, where the roll was begun; or the GM voids it"]
    if debt.harm:
        roll = {"roll": debt.roll}
        ways = [command_line(debt.command, campaign, roll)]
        return ways + [command_line("narrate", campaign, roll)] * (debt.kind == "gm-move")
    if who and debt.kind == "fate":
        fates = ("dead", "gone" if debt.npc else "retired", "down")
        named = {"character": typed(who)}
        return [command_line(debt.command, campaign, named | {"status": one}) for one in fates]
    if who and debt.kind == "advance":
        listed = shlex.join(["pbp", "advances", campaign, typed(who)])
        return [f"{play_command(campaign, who, 'advance MOVE')}  # see {listed}"]
    if who and debt.due:
        lines = [due_for(debt).line or "", *["pass opening"] * (debt.kind == "opening")]
        return [play_command(campaign, who, line) for line in lines]
    if who and debt.line and debt.kind in ("roll", "swap", "choose", "ask"):
        return [play_command(campaign, who, debt.line + PICKS * bool(debt.options))]
    return [command_line(debt.command, campaign, debt.fields)]
