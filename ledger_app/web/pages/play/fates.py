"""The GM's form for the fallen, which needs more than its commands."""

from ledger.core.command import Command
from ledger.core.sheet import Character, Npc
from ledger.domain.characters.aftermath import thresholds_met
from ledger.domain.characters.draft import values_of
from ledger.domain.characters.fates import SetStatus
from ledger.domain.characters.numbers import AdjustTrack
from ledger.domain.world.npcs import ChangeNpc
from ledger.errors import Refused
from ledger_app.web.pages.routes import Action
from ledger_app.web.pages.submission import Submission
from ledger_app.web.pages.visit import Visit
from moves.dice import amount
from moves.packs.rulebook import Rulebook


def _fate(visit: Visit, sent: Submission, **_: object) -> Command | list[Command]:
    visit.require_gm("say what becomes of the fallen")
    sheet = visit.view.state.anyone(visit.names.find_anyone(sent.get("character")))
    if sheet.standing != "down":
        raise Refused(f"{visit.names.character(sheet.id).name} is no longer down.")
    if sent.get("status") != "active":
        return sent.command(SetStatus)
    if isinstance(sheet, Npc):
        return sent.command(ChangeNpc, npc=sheet.id, hp=1)
    steps = _way_up(sheet, visit.view.rules).items()
    if not steps:
        raise Refused("The rules have changed since they fell. Change a track on their sheet.")
    return [
        sent.command(AdjustTrack, track=track, by=by, **({"text": ""} if later else {}))
        for later, (track, by) in enumerate(steps)
    ]


def _way_up(sheet: Character, rules: Rulebook) -> dict[str, int]:
    """The least change to each track that takes it off every threshold that keeps them down."""
    values, steps = values_of(sheet, rules), dict[str, int]()
    for _, track, threshold in thresholds_met(sheet, rules):
        if threshold.down:
            if threshold.at_most is not None:
                clear = amount(threshold.at_most, values) + 1
            else:
                clear = amount(threshold.at_least or 0, values) - 1
            steps[track] = max(steps.get(track, 0), clear - values[track], key=abs)
    return steps


FATES: dict[str, Action] = {"fate": _fate}
