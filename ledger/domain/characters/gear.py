"""Gear gained, lost and handed over."""

from collections import Counter
from collections.abc import Iterable
from itertools import count

from ledger.core.command import ProseCommand
from ledger.core.event import SheetEvent
from ledger.core.fields import Ref, Text, Words
from ledger.core.sheet import Character, Item
from ledger.core.turn import Turn, check_room, pick
from ledger.domain.characters.creation import NewGear
from ledger.domain.characters.draft import Draft
from ledger.errors import Refused
from moves.names import fold

MAX_GEAR = 200


def _check_room_for_gear(sheet: Character) -> None:
    check_room(len(sheet.gear), "pieces of gear on a sheet", "Lose some first", MAX_GEAR)


def written_names(turn: Turn, sheet: Character) -> dict[str, str]:
    names = turn.directory({key: item.name for key, item in sheet.gear.items()})
    return {key: item.label or names[key] for key, item in sheet.gear.items()}


def gear_names(turn: Turn, sheet: Character) -> dict[str, str]:
    """Names to pick by. Those that are shared are numbered: "Halberd 1" and "Halberd 2"."""
    names = written_names(turn, sheet)
    taken = Counter(map(fold, names.values()))
    for key, name in names.items():
        if taken[fold(name)] > 1:
            names[key] = next(one for n in count(1) if not taken[fold(one := f"{name} {n}")])
            taken[fold(names[key])] = 1
    return names


def gear_notes(max_damage: int | None, tags: Iterable[str]) -> str:
    """As in "up to 8 damage, reach"."""
    return ", ".join([*([] if max_damage is None else [f"up to {max_damage} damage"]), *tags])


class GearGained(SheetEvent):
    TYPE = "gear.gained"
    name: Words
    max_damage: int | None = None
    tags: tuple[str, ...] = ()


class GainGear(NewGear, ProseCommand):
    """Gain a piece of gear. With a maximum damage it is a weapon."""

    NAME = "gain-gear"
    WHO = "player"
    RECORDS = (GearGained,)
    EXAMPLE = "Mei Spear --max-damage 8 --tag reach"
    character: Ref
    text: Text = ""

    def decide(self, turn: Turn) -> None:
        sheet, draft = turn.in_play(turn.own(self.character)), Draft(turn.state, turn.rules)
        _check_room_for_gear(sheet)
        name, kind = turn.write(self.name), self.model_dump(include={"max_damage", "tags"})
        draft.gear(sheet.id, Item(id=draft.new_id("g"), name=name, **kind), True)
        text = turn.prose(self.text)
        turn.emit(
            GearGained(character=sheet.id, name=name, text=text, changes=draft.changes, **kind)
        )


class GearLost(SheetEvent):
    TYPE = "gear.lost"
    item: str


class LoseGear(ProseCommand):
    """Lose a piece of gear."""

    NAME = "lose-gear"
    WHO = "player"
    RECORDS = (GearLost,)
    EXAMPLE = "Mei Spear"
    character: Ref
    item: Ref
    text: Text = ""

    def decide(self, turn: Turn) -> None:
        sheet, draft = turn.own(self.character), Draft(turn.state, turn.rules)
        key = pick(self.item, gear_names(turn, sheet), f"gear of {turn.name(sheet)}'s")
        draft.gear(sheet.id, sheet.gear[key], False)
        text = turn.prose(self.text)
        turn.emit(GearLost(character=sheet.id, item=key, text=text, changes=draft.changes))


class HandedOver(SheetEvent):
    TYPE = "item.handed_over"
    PLAYERS_ACT = True
    USES_SHEET = True
    item: str  # a piece of gear, or a move
    target: str


class HandOver(ProseCommand):
    """Give gear, or an item, spell or ritual with the uses it has left, to another character."""

    NAME = "hand-over"
    WHO = "player"
    RECORDS = (HandedOver,)
    EXAMPLE = "Mei Spear Orrin"
    character: Ref
    item: Ref
    target: Ref
    text: Text = ""

    def decide(self, turn: Turn) -> None:
        giver, taker = turn.own(self.character), turn.in_play(turn.character(self.target))
        moves = {key: turn.rules.moves[key].move for key in giver.moves if key in turn.rules.moves}
        names = gear_names(turn, giver) | {
            key: move.name
            for key, move in moves.items()
            if move.kind in ("item", "spell", "ritual")
        }
        key = pick(self.item, names, f"thing that {turn.name(giver)} can hand over")
        if key in taker.gear or key in taker.moves:
            raise Refused(f"{turn.name(taker)} already has {names[key]}.")
        if key in giver.gear:
            _check_room_for_gear(taker)
        draft = Draft(turn.state, turn.rules)
        for sheet, gained in ((giver, False), (taker, True)):
            if key in giver.gear:
                draft.gear(sheet.id, giver.gear[key], gained)
            else:
                draft.move(sheet.id, key, gained, giver.moves[key])
        text = turn.prose(self.text)
        turn.emit(
            HandedOver(
                character=giver.id, item=key, target=taker.id, text=text, changes=draft.changes
            )
        )
