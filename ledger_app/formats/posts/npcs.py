"""A foe, and the fights that are on, as posts."""

from collections.abc import Collection, Iterator

from ledger.core.fields import listing
from ledger_app.formats.markup import Block, Bold, Document, Heading, Inline, Paragraph, Quote
from ledger_app.formats.posts.sections import clock_line, fields_of, listed, run_in, ties_of
from projections.npcs import Fight, Fighter, NpcSummary, fights, npc
from projections.view import View


def npc_post(view: View, ref: str) -> Document:
    """A foe that is hidden from the table is not found, whoever asks."""
    foe = npc(view.for_table(), ref)
    of = "a danger of" if foe.danger and foe.around else "of"
    where = f"{of} {foe.region.name}" if foe.region else ""
    standing = ", ".join(filter(None, (foe.status * (foe.status != "active"), where)))
    return [
        Heading(foe.name),
        Paragraph(standing[:1].upper() + standing[1:]),
        Quote(foe.description),
        *run_in("Numbers", [foe.numbers or _unknown_numbers(foe)]),
        *run_in("Conditions", [one.name for one in foe.conditions]),
        *ties_of(foe),
        *run_in("Fighting", [one.name for one in foe.opponents]),
        *fields_of(foe.field_entries),
        *listed("Clocks", [clock_line(one) for one in foe.clocks]),
    ]


def _unknown_numbers(foe: NpcSummary) -> str:
    return "; ".join(filter(None, ("not known" * foe.numbers_hidden, foe.health)))


def fight_post(view: View, party: Collection[str] | None = None) -> Document:
    """Every fight that is on, or those that any of these characters, by id, is in."""
    theirs = [
        one
        for one in fights(view.for_table())
        if party is None or any(fighter.id in party for fighter in one.fighters)
    ]
    return [block for one in theirs for block in _fight(one)] or [Paragraph("No fight is on.")]


def _fight(fight: Fight) -> Iterator[Block]:
    foes = listing((one.name for one in fight.foes), "and", most=4)
    yield Heading(f"The fight against {foes}: round {fight.round}")
    yield from listed("Foes", [standing_line(one) for one in fight.foes])
    side = fight.expedition.name if fight.expedition else "The party"
    yield from listed(side, [standing_line(one) for one in fight.fighters])
    if fight.yet_to_act:
        yield from run_in("Yet to act", [listing((one.name for one in fight.yet_to_act), "and")])


def standing_line(one: NpcSummary | Fighter) -> Inline:
    """As in "Troll: 9 of 14 HP, armour 1, Blinded"."""
    facts: list[str] = [one.status]
    if one.status == "active":
        armour = f"armour {one.armour}" * bool(one.armour)
        facts = [one.health, armour, *(condition.name for condition in one.conditions)]
    told = ", ".join(filter(None, facts))
    return [Bold(one.name), f": {told}" * bool(told)]
