"""Sheet changes as short phrases: "+2 harm (now 3)", "+1 forward", "lost Ash staff"."""

from collections.abc import Iterable
from typing import assert_never

from ledger.core.changes import (
    BonusChange,
    Change,
    ConditionChange,
    CountChange,
    CrewChange,
    DownChange,
    DueChange,
    FieldChange,
    FightChange,
    GearChange,
    HoldChange,
    MoveChange,
    NpcChange,
    NumberChange,
    PlaybookChange,
    PreparedChange,
    ProgressChange,
    StatusChange,
    cause_tag,
)
from ledger.core.event import AnyEvent
from ledger.core.sheet import Bonus, Item, OwedDice, SheetCondition, SheetDue, tie_and_other
from ledger.domain.characters.creation import CharacterCreated
from ledger.domain.characters.items import THROUGH_ANY_ARMOUR
from ledger.domain.characters.prerequisites import pick_in_words
from ledger.domain.rolls.owed_lists import is_a_list
from ledger.domain.world.npcs import NpcAdded
from moves.english import plural
from projections.model import Named, Shown
from projections.names import Names
from projections.progress import describe_progress
from projections.view import View
from projections.vitals import describe_numbers

_BECAME = {
    "active": "returned to play",
    "dead": "died",
    "retired": "retired",
    "down": "went down",
    "gone": "left the story",
}


class SheetChange(Shown):
    """`entry` is the key of the sheet's entry that changed, as `sheets.causes` takes it."""

    character: Named
    entry: str
    text: str


def is_news(change: Change) -> bool:
    """Who fights whom, and that a debt is paid or a fall needs a word, go without saying."""
    if isinstance(change, DueChange):
        return change.gained and change.due.kind != "word"
    return not isinstance(change, FightChange)


def changes_worth_telling(event: AnyEvent) -> list[Change]:
    """A new character is introduced instead, and a bonus that is renewed has not ended."""
    is_new = isinstance(event.data, CharacterCreated | NpcAdded)
    changes = [] if is_new else [*filter(is_news, event.data.sheet_changes())]
    bonuses = [one for one in changes if isinstance(one, BonusChange)]
    gained = {(one.character, describe_bonus(one.bonus)) for one in bonuses if one.gained}
    renewed = [
        one
        for one in bonuses
        if not one.gained and (one.character, describe_bonus(one.bonus)) in gained
    ]
    return [one for one in changes if one not in renewed]


def sheet_changes(view: View, changes: Iterable[Change]) -> list[SheetChange]:
    names = Names(view)
    return [
        SheetChange(
            character=names.character(change.character),
            entry=entry_key(change.tag()),
            text=describe_change(view, change),
        )
        for change in filter(is_news, changes)
    ]


def first_changes(view: View, tag: str) -> list[Change]:
    """The changes that first put an entry on a sheet, which may since have lost it."""
    first = view.events(tag, limit=1)
    return [one for event in first for one in event.data.sheet_changes() if one.tag() == tag]


def gear_once_held(view: View, character: str, key: str) -> Item | None:
    if item := view.state.anyone(character).gear.get(key):
        return item
    changes = first_changes(view, cause_tag(character, "gear", key))
    return next((one.item for one in changes if isinstance(one, GearChange)), None)


def entry_key(tag: str) -> str:
    """`track:xp` for the cause tag `c1/track/xp`. It has no slash, so it fits in an address."""
    return tag.split("/", 1)[1].replace("/", ":").rstrip(":")


def describe_change(view: View, change: Change) -> str:
    """The phrase has no subject: say whose sheet it is beside it."""
    names = Names(view)
    match change:
        case NumberChange():
            return _number(view, change)
        case MoveChange():
            return f"{'gained' if change.gained else 'lost'} {names.move(change.move).name}"
        case PreparedChange():
            name = names.move(change.move).name
            return f"prepared {name}" if change.gained else f"no longer has {name} prepared"
        case GearChange():
            many = f" ×{change.item.quantity}" * ((change.item.quantity or 1) > 1)
            return f"{'gained' if change.gained else 'lost'} {names.item(change.item).name}{many}"
        case ConditionChange():
            verb = "took the condition" if change.gained else "cleared the condition"
            return f"{verb} {names.condition(change.condition).name}"
        case BonusChange():
            bonus = describe_bonus(change.bonus)
            return bonus if change.gained else f"{bonus} ended"
        case HoldChange():
            move = names.move(change.hold.move).name
            if not change.by and change.granted is None:
                return f"took {change.to} hold from {move} on the expedition"
            return f"{change.by:+} hold from {move} (now {change.to})"
        case ProgressChange():
            return describe_progress(view, change)
        case PlaybookChange():
            was = f" (was {playbook_name(view, change.before)})" if change.before else ""
            if change.after is None:
                return f"has no playbook{was}"
            return f"became {playbook_name(view, change.after)}{was}"
        case StatusChange():
            return _BECAME[change.after]
        case CrewChange():
            return f"joined {names.character(change.after).name}"
        case DownChange():
            return "went down" if change.down else "got up again"
        case CountChange():
            return _count(view, change)
        case FieldChange():
            name = names.field(change.character, change.field, change.value).name
            return f"{'changed' if change.value else 'cleared'} {name}"
        case DueChange():
            due = describe_due(view, change.character, change.due)
            return f"{'has' if change.gained else 'no longer has'} {due}"
        case NpcChange():
            return describe_numbers(view, change)
        case FightChange():
            verb = "came to blows with" if change.since else "stopped fighting"
            return f"{verb} {names.character(change.opponent).name}"
        case _:
            assert_never(change)


def describe_due(view: View, who: str, due: SheetDue) -> str:
    """As in "an opening against Troll" or "Last Breath to roll"."""
    names = Names(view)
    move = names.move(due.move).name if due.move else ""
    if due.dice:
        return f"{due.dice.formula} to roll for {what_for(view, who, due.dice)}"
    rule = view.rules.moves.get(due.move or "")
    if due.kind == "roll" and rule and not rule.rolled:
        return f"a choice to make ({move})" if is_a_list(rule) else f"a move to make ({move})"
    if due.kind == "opening":
        return f"an opening against {names.npc(due.against or '').name}"
    advance = f"{pick_in_words(view.rules, due.pick)} to pick"
    return {"roll": f"{move} to roll", "advance": advance}.get(due.kind, "a fate to be told")


def what_for(view: View, roller: str | None, dice: OwedDice) -> str:
    """What owed dice are rolled for: "Orrin's HP (Cure Wounds)"."""
    names = Names(view)
    whose = "" if dice.to == roller else f"{names.character(dice.to).name}'s "
    what = number_name(view, "track", dice.track) if dice.track else "hold"
    source = f" ({names.move(dice.move).name})" if dice.move else ""
    return f"{'the loss of ' * dice.loses}{whose}{what}{source}"


def _count(view: View, change: CountChange) -> str:
    item = gear_once_held(view, change.character, change.item)
    name = Names(view).item(item).name if item else "gear"
    if change.of == "quantity":
        return f"{change.by:+} {name} (now {change.to})"
    uses = plural(abs(change.by), "use")
    return f"{'+' if change.by > 0 else '-'}{uses} of {name} ({change.to} left)"


def describe_bonus(bonus: Bonus) -> str:
    """As in "+1 forward", "advantage forward" or "+1 ongoing with answers"."""
    gives = [f"{bonus.amount:+}"] if bonus.amount else []
    gives += ["advantage"] if bonus.advantage else []
    claim = f" with {bonus.claim}" if bonus.claim else ""
    return f"{' and '.join(gives)} {bonus.lasts}{claim}"


def armour_in_words(armour: int | None, pierce: int | None) -> str:
    """What to add to harm that a character takes: ", less 1 armour"."""
    if pierce == THROUGH_ANY_ARMOUR:
        return ", ignoring armour"
    return f", piercing {pierce}" * bool(pierce) + f", less {armour} armour" * bool(armour)


def playbook_name(view: View, key: str) -> str:
    playbook = view.rules.playbooks.get(key)
    return playbook.name if playbook else key


def number_name(view: View, kind: str, key: str) -> str:
    """A number's name, fit for the middle of a sentence: "harm", "XP", "Bond with Orrin"."""
    if kind == "tie":
        tie, other = tie_and_other(key)
        name = view.rules.ties[tie].name if tie in view.rules.ties else tie
        return f"{name} with {Names(view).character(other).name}"
    defined = (view.rules.stats if kind == "stat" else view.rules.tracks).get(key)
    name = defined.name if defined else key
    return name.lower() if name == name.capitalize() else name


def _number(view: View, change: NumberChange) -> str:
    if change.kind == "uses":
        uses = "use" if abs(change.by) == 1 else "uses"
        return f"{change.by:+} {uses} of {Names(view).move(change.key).name} ({change.to} left)"
    name = number_name(view, change.kind, change.key)
    if change.blocked:
        condition = Names(view).condition(SheetCondition(id=change.blocked)).name
        return f"no rise in {name} while {condition} (still {change.to})"
    if change.put and change.by:
        return f"{name} now {change.to} (was {change.to - change.by})"
    if not change.by:  # at its bound
        return f"no change to {name} (still {change.to})"
    return f"{change.by:+} {name} (now {change.to})"
