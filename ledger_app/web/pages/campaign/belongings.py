"""The one form for each piece of gear and each kind of money, and the command that it means."""

from pydantic import BaseModel

from ledger.core.command import Command
from ledger.core.turn import pick_defined
from ledger.domain.characters.draft import Draft
from ledger.domain.characters.effects import pay
from ledger.domain.characters.gear import AdjustGear, LoseGear, UseGear
from ledger.domain.characters.handover import HandOver
from ledger.domain.characters.items import Quantity
from ledger.domain.characters.numbers import AdjustTrack
from ledger.errors import Unusable
from ledger_app.web.pages.routes import Action
from ledger_app.web.pages.submission import Submission
from ledger_app.web.pages.visit import Visit


class _HowMany(BaseModel):
    amount: Quantity


def _change_belonging(visit: Visit, sent: Submission, **_: str) -> Command:
    """`how` says what happens to the `item`. A gift's also names its taker, as in `give:c2`."""
    visit.require_member()
    how, _colon, target = sent.get("how").partition(":")
    target = target or sent.get("target").strip()
    if how.startswith("give") and not target:
        raise Unusable("Give the name of whoever gets it.")
    if how == "lose":
        return sent.command(LoseGear)
    if how == "give-all":
        return sent.command(HandOver, target=target)
    amount = sent.command(_HowMany).amount
    match how:
        case "give":
            return sent.command(HandOver, target=target, quantity=amount)
        case "use":
            return sent.command(UseGear, times=amount)
        case "refill":
            return sent.command(AdjustGear, uses=amount)
        case "more" | "fewer":
            return sent.command(AdjustGear, quantity=amount if how == "more" else -amount)
        case "gain":
            return sent.command(AdjustTrack, track=sent.get("item"), by=amount)
        case "spend":
            return _spend(visit, sent.command(AdjustTrack, track=sent.get("item"), by=-amount))
    raise Unusable("Choose what happens to it.")


def _spend(visit: Visit, command: AdjustTrack) -> AdjustTrack:
    """A track stops at its bound, which would let 3 coin pay for what costs 10."""
    view, who = visit.view, visit.names.find_sheet(command.character)
    track = pick_defined(command.track, view.rules.tracks, "track")
    pay(Draft(view.state, view.rules), who, {track: -command.by}, "That")
    return command


BELONGING_ACTIONS: dict[str, Action] = {"change-belonging": _change_belonging}
