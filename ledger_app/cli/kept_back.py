"""What a reader knows and a post leaves out, in lines for standard error."""

from collections.abc import Iterable, Iterator

from projections.clocks import ClockFace
from projections.npcs import Fight, NpcSheet, NpcSummary
from projections.regions import Lore, RegionState
from projections.sheets import Sheet


def of_region(state: RegionState) -> Iterator[str]:
    if state.hidden:
        yield f"{state.name} is hidden. {state.description}"
    lists = (value for name, value in state if name != "past" and isinstance(value, list))
    for lore in (one for items in lists for one in items if isinstance(one, Lore)):
        if lore.hidden or state.hidden:
            told = (lore.name, f"to {lore.to.name}" if lore.to else "", lore.text)
            yield f"#{lore.seq} {lore.kind}: {', '.join(filter(None, told))}"
        elif lore.mark and not lore.mark_opened:
            yield f"#{lore.seq} is {lore.mark}: {lore.text}"
    for foe in state.npcs:
        yield from _numbers(foe)
    yield from _clocks(state.clocks, state.hidden)


def of_npc(foe: NpcSheet) -> Iterator[str]:
    yield from _numbers(foe)
    if foe.hidden:
        yield from filter(None, [foe.description, foe.region and f"Of {foe.region.name}"])
    yield from of_sheet(foe, foe.hidden)


def of_sheet(own: Sheet | NpcSheet, hidden: bool = False) -> Iterator[str]:
    for field in own.field_entries:
        if field.text and (field.private or hidden):
            yield f"{field.name}: {'; '.join(field.lines)}"
    yield from _clocks(own.clocks, hidden)


def of_fights(fights: Iterable[Fight]) -> Iterator[str]:
    for foe in {foe.id: foe for fight in fights for foe in fight.foes}.values():
        yield from _numbers(foe)


def _numbers(foe: NpcSummary) -> Iterator[str]:
    if foe.hidden:
        standing = f", and {foe.status}" * (foe.status != "active")
        yield f"{foe.name} is hidden{standing}. {foe.numbers}".strip()
    elif foe.numbers_hidden and foe.numbers:
        yield f"{foe.name}: {foe.numbers}"


def _clocks(clocks: Iterable[ClockFace], hidden: bool) -> Iterator[str]:
    for clock in clocks:
        if clock.hidden or hidden or (clock.consequence and not clock.full):
            then = f". When it fills: {clock.consequence}" if clock.consequence else ""
            yield f"{clock.name}, {clock.filled} of {clock.size}{then}"
