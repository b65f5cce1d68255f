"""Gear gained, used and lost."""

from collections import Counter
from itertools import count

from pydantic import Field

from ledger.core.command import ProseCommand
from ledger.core.event import SheetEvent
from ledger.core.fields import Number, Ref, Text, Words
from ledger.core.sheet import Character, Item
from ledger.core.turn import Turn, check_room, pick, pick_defined
from ledger.domain.characters.aftermath import emit_with_aftermath
from ledger.domain.characters.draft import Draft
from ledger.domain.characters.items import NewGear, Quantity, are_alike, stock_up
from ledger.domain.characters.lookup import own_or_crew
from ledger.errors import Refused, Unusable
from moves.model import Gear
from moves.names import fold

MAX_GEAR = 200


def check_room_for_gear(sheet: Character) -> None:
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


def own_gear(turn: Turn, sheet: Character, ref: str) -> tuple[Item, str]:
    names = gear_names(turn, sheet)
    key = pick(ref, names, f"gear of {turn.name(sheet)}'s")
    return sheet.gear[key], names[key]


def stack_for(turn: Turn, sheet: Character, name: str, new: Item) -> str | None:
    """The gear that more of the same is counted with. An audit reads no names, and finds none."""
    for key, written in written_names(turn, sheet).items():
        old = sheet.gear[key]
        if fold(written) == fold(name) and (old.quantity or new.quantity) and are_alike(old, new):
            return key
    return None


def check_there_are(wanted: int, has: int, what: str) -> None:
    if wanted > has:
        raise Refused(f"{what}: there {'is' if has == 1 else 'are'} only {has}, not {wanted}.")


class GearGained(SheetEvent):
    TYPE = "gear.gained"
    name: Words
    max_damage: int | None = None
    tags: tuple[str, ...] = ()
    quantity: int | None = None
    uses: int | None = None
    weight: int | None = None
    armour: int | None = None
    does: Words | None = None
    template: str | None = None  # the gear of a pack's that it is


class GainGear(NewGear, ProseCommand):
    """Gain gear: a weapon, armour or supplies. With a quantity, it joins more of the same.

    If the rules list gear of that name, whatever you leave out comes from there.
    """

    NAME = "gain-gear"
    WHO = "player"
    RECORDS = (GearGained,)
    EXAMPLE = "Mei Spear --max-damage 8 --tag reach"
    character: Ref
    text: Text = ""
    template: Ref | None = Field(None, description="A pack's gear, if this has another name.")

    def decide(self, turn: Turn) -> None:
        catalogue = turn.rules.gear
        named = (
            key for key, one in catalogue.items() if fold(self.name) in (fold(one.name), fold(key))
        )
        key = pick_defined(self.template, catalogue, "gear in the rules") if self.template else None
        if not (key := key or next(named, None)):
            self._gain(turn, Gear(name=""))
            return
        listed = catalogue[key]
        left_out = NewGear.model_fields.keys() - self.model_dump(exclude_defaults=True).keys()
        filled = {field: getattr(listed, field) for field in left_out - {"does"}}
        name = self.name if self.template else listed.name[:120]
        self.model_copy(update=filled | {"template": key, "name": name})._gain(turn, listed)

    def _gain(self, turn: Turn, listed: Gear) -> None:
        sheet = turn.in_play(own_or_crew(turn, self.character))
        draft = Draft(turn.state, turn.rules)
        plain = not (self.does or listed.adds)
        if plain and (stack := stack_for(turn, sheet, self.name, self.unnamed(""))):
            more = {"quantity": self.quantity or 1, "text": self.text, "markup": self.markup}
            turn.run(AdjustGear.model_validate(more | {"character": sheet.id, "item": stack}))
            return
        check_room_for_gear(sheet)
        item = self.item(turn, draft.new_id("g"))
        if listed.does and not self.does:
            item = item.model_copy(update={"does_label": listed.does})
        draft.gear(sheet.id, item, True)
        stock_up(draft, sheet.id, listed, self.quantity)
        emit_with_aftermath(
            turn,
            GearGained(
                character=sheet.id,
                **item.model_dump(include=set(NewGear.model_fields)),
                template=self.template,
                text=turn.prose(self.text),
                changes=draft.changes,
            ),
        )


class GearCounted(SheetEvent):
    """More or fewer of a piece of gear, or of its uses. The last of a quantity takes it away."""

    TYPE = "gear.counted"
    USES_SHEET = True
    item: str
    quantity: int
    uses: int


class AdjustGear(ProseCommand):
    """Change how many of a piece of gear there are, or how many uses it has left."""

    NAME = "adjust-gear"
    WHO = "player"
    RECORDS = (GearCounted,)
    EXAMPLE = "Mei Torch --quantity +2"
    character: Ref
    item: Ref
    quantity: Number = Field(0, description="How many more, or -1 for one fewer.")
    uses: Number = Field(0, description="How many uses come back, or -1 for one spent.")
    text: Text = ""

    def decide(self, turn: Turn) -> None:
        sheet, draft = own_or_crew(turn, self.character), Draft(turn.state, turn.rules)
        item, name = own_gear(turn, sheet, self.item)
        if bool(self.quantity) == bool(self.uses):
            raise Unusable("Change either the quantity or the uses, such as by 2 or -1.")
        if self.quantity:
            check_there_are(-self.quantity, item.quantity or 1, name)
            take_or_add(draft, sheet.id, item, self.quantity)
        elif item.uses is None:
            raise Refused(f"{name} has no uses to count. Change its quantity instead.")
        else:
            check_there_are(-self.uses, item.left or 0, f"Uses of {name}")
            draft.count(sheet.id, item.id, "left", self.uses)
        if not draft.changes:
            raise Refused(f"{name} has all its {item.uses} uses already.")
        emit_with_aftermath(
            turn,
            GearCounted(
                character=sheet.id,
                item=item.id,
                quantity=self.quantity,
                uses=self.uses,
                text=turn.prose(self.text),
                changes=draft.changes,
            ),
        )


def take_or_add(draft: Draft, who: str, item: Item, by: int) -> None:
    if (item.quantity or 1) + by:
        draft.count(who, item.id, "quantity", by)
    else:
        draft.gear(who, item, False)


class UseGear(ProseCommand):
    """Spend a use of a piece of gear or, if it counts none, use one up."""

    NAME = "use-gear"
    WHO = "player"
    EXAMPLE = 'Mei Torch "I light it from the last."'
    character: Ref
    item: Ref
    times: Quantity = 1
    text: Text = ""

    def decide(self, turn: Turn) -> None:
        sheet = own_or_crew(turn, self.character)
        item, _ = own_gear(turn, sheet, self.item)
        fields = {"character": sheet.id, "item": item.id, "text": self.text, "markup": self.markup}
        spent = {"quantity" if item.uses is None else "uses": -self.times}
        turn.run(AdjustGear.model_validate(fields | spent))


class GearLost(SheetEvent):
    TYPE = "gear.lost"
    item: str


class LoseGear(ProseCommand):
    """Lose a piece of gear, however many there are of it."""

    NAME = "lose-gear"
    WHO = "player"
    RECORDS = (GearLost,)
    EXAMPLE = "Mei Spear"
    character: Ref
    item: Ref
    text: Text = ""

    def decide(self, turn: Turn) -> None:
        sheet, draft = own_or_crew(turn, self.character), Draft(turn.state, turn.rules)
        item, _ = own_gear(turn, sheet, self.item)
        draft.gear(sheet.id, item, False)
        text = turn.prose(self.text)
        emit_with_aftermath(
            turn, GearLost(character=sheet.id, item=item.id, text=text, changes=draft.changes)
        )
