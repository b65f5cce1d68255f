"""The recount of counted gear, as if the changes being taken back had never been made."""

from ledger.core.changes import CountChange, GearChange
from ledger.core.event import holds
from ledger.core.sheet import Item
from ledger.domain.characters.draft import Draft
from ledger.domain.characters.gear import GearLost
from ledger.domain.rulings.changes_in_force import Reversal


def is_counted(reversal: Reversal, change: CountChange | GearChange) -> bool:
    events = reversal.turn.history.following(0, change.tag())
    made = (one for event in events for one in event.data.sheet_changes())
    return any(isinstance(one, CountChange) and one.tag() == change.tag() for one in made)


def recount_gear(reversal: Reversal, draft: Draft, change: CountChange | GearChange) -> None:
    """What was used or given away since stays so, even if it leaves none."""
    tag, who = change.tag(), change.character
    item: Item | None = None
    quantity = left = 0
    for event in reversal.turn.history.following(0, tag):
        gained = (one for one in event.data.sheet_changes() if isinstance(one, GearChange))
        item = item or next((one.item for one in gained if one.tag() == tag), None)
        for one in (one for one, falls in reversal.among(event, [tag]) if not falls):
            if isinstance(one, GearChange) and one.gained:
                quantity, left = max(quantity, 0) + (one.item.quantity or 1), one.item.left or 0
            elif isinstance(one, GearChange):
                quantity = 0 if holds(event, GearLost) else quantity - (one.item.quantity or 1)
            elif isinstance(one, CountChange) and one.of == "quantity":
                quantity += one.by
            elif isinstance(one, CountChange):
                left += one.by
    assert item
    held = draft.sheet(who).gear.get(item.id)
    if quantity <= 0:
        draft.gear(who, held or item, False)
    elif held:
        draft.count(who, item.id, "quantity", quantity - (held.quantity or 1))
        draft.count(who, item.id, "left", left - (held.left or 0))
    else:
        counts = {"quantity": quantity, "left": item.uses and max(0, min(left, item.uses))}
        draft.gear(who, item.model_copy(update=counts), True)
