"""Hold, forward and ongoing, in words."""

from ledger.core.fields import listing
from ledger.core.sheet import Bonus, HoldLeft
from moves.names import fold
from projections.changes import describe_bonus
from projections.log.context import LogContext
from projections.prose import unspoiled
from projections.sheets.model import HoldInfo
from projections.table.move_texts import choices

_UNTIL = {
    "spent": "",
    "prepared": ", until the next preparation",
    "session": ", until the session closes",
    "expedition": ", until the expedition ends",
}


def hold_info(context: LogContext, who: str, held: HoldLeft) -> HoldInfo:
    hold, names, record = held.hold, context.names, context.record(held.hold.roll)
    name = names.move(hold.move, record.rules).name
    return HoldInfo(
        move=hold.move,
        left=held.left,
        roll=hold.roll,
        name=name,
        character=names.character(who),
        until=hold.until,
        region=names.region(hold.region) if hold.region else None,
        buys=choices(record.listed("spends")),
        text=f"{held.left} hold from {name} (#{hold.roll}){_UNTIL[hold.until]}",
        line=f"spend #{hold.roll}",
    )


def bonus_in_words(context: LogContext, bonus: Bonus) -> str:
    """As in "+1 ongoing with answers (acting on the answers), until the session closes"."""
    names, text = context.names, describe_bonus(bonus)
    if when := bonus.when_label or unspoiled(context.view.words(bonus.when)):
        text += f" ({when})"
    if bonus.only:
        # Two classes may each have a move of one name.
        moves = {fold(name := names.move(key).name): name for key in bonus.only}
        text += f", on {listing(moves.values())} only"
    if bonus.aid_from:
        text += f", from {names.character(bonus.aid_from).name}'s aid"
    elif bonus.move:
        text += f", from {names.move(bonus.move).name}"
    return text + _UNTIL.get(bonus.until, "")
