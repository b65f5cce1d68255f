"""A foe's numbers in words, and what a change did to them, as far as the reader may know."""

from ledger.core.changes import NpcChange
from ledger.domain.characters.vitals import Vitals, changes_to, count_up
from projections.view import View


def health_in_words(vitals: Vitals) -> str:
    """As in "14 of 20 HP" or "2 standing, the first with 1 of 4 HP"."""
    hp = "" if vitals.hp is None else f"{vitals.hp} of {vitals.max_hp} HP"
    if vitals.count is None:
        return hp
    if not vitals.count:
        return "none standing"
    if not hp or vitals.count == 1:
        return ", ".join(filter(None, [f"{vitals.count} standing", hp]))
    each = f"{vitals.hp} HP each" if vitals.hp == vitals.max_hp else f"one at {hp}"
    return f"{vitals.count} standing, {each}"


def arms_in_words(vitals: Vitals) -> list[str]:
    most = "" if vitals.max_damage is None else f"at most {vitals.max_damage}"
    damage = f"damage {', '.join(filter(None, [vitals.damage, most]))}" * bool(
        vitals.damage or most
    )
    armour = f"armour {vitals.armour}" * bool(vitals.armour)
    return [*filter(None, (armour, damage)), *vitals.tags]


def numbers_in_words(vitals: Vitals) -> str:
    return "; ".join(filter(None, [health_in_words(vitals), *arms_in_words(vitals)]))


def describe_numbers(view: View, change: NpcChange) -> str:
    """The phrase has no subject: "took 6 (8 less armour), now 14 of 20 HP"."""
    changes = list(changes_to(view, view.state.npcs[change.character]))
    earlier = [one for one in changes if one.seq < change.seq]
    before, after = count_up(earlier, view.sealed), count_up([*earlier, change], view.sealed)
    health = health_in_words(after) if after else ""
    now = f", now {health}" if health else ""
    if blow := change.blow:
        if before is None:
            return f"was hit for {blow.amount}"
        harm = before.harm_from(blow)
        return (
            f"took {harm}"
            + f" ({blow.amount} less {blow.amount - harm} armour)" * (harm < blow.amount)
            + now
        )
    if not (change.numbers or change.sealed):
        return f"is back to what it would be without #{change.source}{now}"
    if before is None or after is None:
        return "has secret numbers"
    new = [one for one in arms_in_words(after) if one not in arms_in_words(before)]
    told = [health] * (health != health_in_words(before)) + new
    return f"now has {'; '.join(told) or numbers_in_words(after) or 'no numbers'}"
