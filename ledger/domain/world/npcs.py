"""Foes, and anyone else whom the GM plays: brought in, changed, placed and revealed."""

from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints

from ledger.core.changes import FieldChange, NpcChange, NpcNumbers
from ledger.core.command import ProseCommand
from ledger.core.event import AnyEvent, Data, WithChanges, data_of
from ledger.core.fields import GM, TABLE, Amount, Frozen, Name, Ref, Sealed, Text, Words
from ledger.core.sheet import FieldValue, Npc
from ledger.core.state import State
from ledger.core.turn import Turn, pick_defined
from ledger.core.wordings import secret_rewordings
from ledger.domain.characters.aftermath import emit_with_aftermath
from ledger.domain.characters.items import Quantity, Tags
from ledger.domain.characters.lookup import is_around, npc_for_gm
from ledger.domain.characters.sheet_fields import DESCRIPTION, NPC_MOVES
from ledger.domain.characters.vitals import changes_to, count_up
from ledger.errors import Refused, Unusable
from moves.dice.damage import damage_formula
from moves.errors import RulesError
from moves.model import NpcTemplate


def _as_damage(typed: str) -> str:
    try:
        return damage_formula(typed)
    except RulesError:
        raise ValueError("must be a number or dice, such as 3 or d8+1") from None


Damage = Annotated[
    str,
    StringConstraints(max_length=100),
    BeforeValidator(lambda typed: str(typed) if type(typed) is int else typed),
    AfterValidator(_as_damage),
]
NpcName = Annotated[Ref, Field(description="A foe's name, or its start.")]


class GivenNumbers(Frozen):
    armour: Amount | None = Field(None, description="Taken off each blow.")
    damage: Damage | None = Field(None, description="What its attack deals: 3, or d8+1.")
    max_damage: Amount | None = Field(None, description="What a severe attack deals.")
    count: Quantity | None = Field(None, description="For a group. HP is then that of each.")
    tags: Tags | None = Field(None, description="Such as huge, piercing-2 or ignores-armour.")

    def numbers(self) -> dict[str, Any]:
        return self.model_dump(include=set(NpcNumbers.model_fields), exclude_none=True)


class NpcEvent(WithChanges):
    """A change to one foe. It is a secret for as long as the foe is hidden."""

    GROUP = "world"
    SECRET = "subject"
    OF_THE_WORLD = True
    IF_LOST = "make that foe gone (set-status) and add it anew"
    INSTEAD = "rename, change-npc, place-npc, or set-status to make the foe gone"

    npc: str


class NumbersEvent(NpcEvent):
    """Its numbers are in its change or, if they are secret, in the part `sealed`."""

    sealed: Sealed | None = None

    def given(self, sealed: dict[str, Any] | None) -> dict[str, Any]:
        told = (one.numbers for one in self.changes if isinstance(one, NpcChange) and one.numbers)
        return sealed or next(told, NpcNumbers()).model_dump(exclude_none=True)


def _numbers_fields(turn: Turn, npc: str, numbers: dict[str, Any], secret: bool) -> dict[str, Any]:
    sealed = turn.seal(numbers) if secret else None
    told = None if secret else NpcNumbers(**numbers)
    change = NpcChange(character=npc, seq=turn.seq, source=turn.seq, numbers=told, sealed=sealed)
    return {"npc": npc, "sealed": sealed, "changes": (change,)}


class NpcAdded(NumbersEvent):
    TYPE = "npc.added"
    name: Words
    description: Words | None = None
    moves: Words | None = None  # for GMs alone
    hidden: bool
    hide_numbers: bool
    region: str | None = None
    danger: bool | None = None

    def apply(self, state: State, event: AnyEvent) -> None:
        state.npcs[self.npc] = Npc(
            self.npc,
            event.seq,
            self.name,
            description=self.description,
            met=0 if self.hidden else event.seq,
            secret_numbers=self.sealed is not None,
            region=self.region,
            danger=bool(self.danger),
        )


class AddNpc(GivenNumbers, ProseCommand):
    """Bring in a foe, or anyone else whom the GM plays. A name is enough."""

    NAME = "add-npc"
    RECORDS = (NpcAdded,)
    ARGUMENTS = ("name", "description")
    EXAMPLE = "Troll --hp 20 --armour 1 --damage 3 --max-damage 8"
    name: Name
    description: Text = ""
    hp: Quantity | None = Field(None, description="Left out, it falls only when you say so.")
    template: Ref | None = Field(None, description="One of a pack's, for whatever is left out.")
    moves: Text = Field("", description="What it does, one to a line. Only GMs read them.")
    region: Ref | None = Field(None, description="Where it lives.")
    danger: bool = Field(False, description="List it among that region's dangers.")
    hidden: bool = Field(False, description="Keep all of it from the table until it is revealed.")
    hide_numbers: bool = Field(False, description="Keep its numbers from the table.")

    @classmethod
    def from_event(cls, data: Data, sealed: dict[str, Any] | None) -> Self:
        assert isinstance(data, NpcAdded)
        return cls.model_validate(cls.mirrored(data) | data.given(sealed))

    def decide(self, turn: Turn) -> None:
        state, key = turn.state, f"n{turn.seq}"
        around = {key: one for key, one in state.npcs.items() if is_around(one)}
        turn.check_name_is_free(self.name, around, "foe")
        turn.check_name_is_free(self.name, state.characters, "character")
        region = turn.region(self.region) if self.region else None
        _check_danger_has_a_region(self.danger, self.region)
        hidden = self.hidden or bool(region and not region.known)
        listed = NpcTemplate(name="")
        if self.template:
            listed = turn.rules.npcs[
                pick_defined(self.template, turn.rules.npcs, "foe in the rules")
            ]
        numbers = listed.model_dump(include=set(NpcNumbers.model_fields), exclude_defaults=True)
        if "damage" in numbers:
            numbers["damage"] = damage_formula(numbers["damage"])
        # Both parts are always there, so that one hidden foe looks like any other.
        audience, words = (GM, turn.words) if hidden else (TABLE, turn.prose)
        place = {"region": region.id, "danger": self.danger} if region and not hidden else {}
        added = NpcAdded(
            name=turn.write(self.name, audience),
            description=words(self.description or listed.text.strip(), audience),
            moves=turn.label(self.moves or "\n".join(listed.moves).strip(), GM),
            hidden=hidden,
            hide_numbers=self.hide_numbers,
            **place,
            **_numbers_fields(turn, key, numbers | self.numbers(), hidden or self.hide_numbers),
        )
        if added.moves:
            moves = FieldValue(text=added.moves, list=True, private=True)
            added = added.followed_by((FieldChange(character=key, field=NPC_MOVES, value=moves),))
        turn.emit(added)
        if region and hidden:
            turn.run(PlaceNpc(npc=key, region=region.id, danger=self.danger))


def _check_danger_has_a_region(danger: bool, region: str | None) -> None:
    if danger and not region:
        raise Unusable("A danger is of some region. Name it too.")


class NpcChanged(NumbersEvent):
    TYPE = "npc.changed"
    UNDO = "correction"
    text: Words | None = None


class ChangeNpc(GivenNumbers, ProseCommand):
    """Change a foe's numbers, or heal it. To hurt it, use deal-harm."""

    NAME = "change-npc"
    RECORDS = (NpcChanged,)
    EXAMPLE = 'Troll "Its wounds close." --heal 5'
    npc: NpcName
    text: Text = ""
    hp: Amount | None = Field(None, description="What it has now.")
    max_hp: Quantity | None = Field(None, description="What it has when unhurt.")
    heal: Quantity | None = Field(None, description="HP that it regains.")

    @classmethod
    def from_event(cls, data: Data, sealed: dict[str, Any] | None) -> Self:
        assert isinstance(data, NpcChanged)
        return cls.model_validate(cls.mirrored(data) | data.given(sealed))

    def decide(self, turn: Turn) -> None:
        foe, numbers = npc_for_gm(turn, self.npc), self.numbers()
        if not turn.blind:
            self._check(turn, foe, NpcNumbers(**numbers))
        text = turn.prose(self.text, TABLE if foe.met else GM)
        changed = NpcChanged(
            text=text, **_numbers_fields(turn, foe.id, numbers, foe.secret_numbers)
        )

        def unseal(part: str) -> dict[str, Any] | None:
            if part == changed.sealed:
                return None if turn.blind else numbers
            return turn.history.sealed(part)

        emit_with_aftermath(turn, changed, unseal)

    def _check(self, turn: Turn, foe: Npc, numbers: NpcNumbers) -> None:
        before = count_up(changes_to(turn.history, foe), turn.history.sealed)
        if before and before.given(numbers) == before:
            raise Refused(f"That changes nothing. Give {turn.name(foe)} a new number.")
        if numbers.hp == 0 and not foe.met:
            raise Refused("A hidden foe can't fall. Reveal it first, or make it gone.")


class NpcPlaced(NpcEvent):
    """Where a foe now lives. While it is hidden, `region` and `danger` are in the part `sealed`."""

    TYPE = "npc.placed"
    IF_LOST = "place that foe again (place-npc)"
    region: str | None = None
    danger: bool | None = None
    text: Words | None = None
    sealed: Sealed | None = None

    def apply(self, state: State, event: AnyEvent) -> None:
        foe = state.npc(self.npc)
        foe.region, foe.danger, foe.place = self.region, bool(self.danger), self.sealed


class PlaceNpc(ProseCommand):
    """Say which region a foe lives in, if any, and whether it is a danger there."""

    NAME = "place-npc"
    RECORDS = (NpcPlaced,)
    ARGUMENTS = ("npc", "region", "text")
    EXAMPLE = 'Troll "Glass Marsh" --danger'
    npc: NpcName
    region: Ref | None = None
    danger: bool = Field(False, description="List it among that region's dangers.")
    text: Text = ""

    @classmethod
    def from_event(cls, data: Data, sealed: dict[str, Any] | None) -> Self:
        return cls.model_validate(cls.mirrored(data) | (sealed or {}))

    def decide(self, turn: Turn) -> None:
        foe = npc_for_gm(turn, self.npc)
        _check_danger_has_a_region(self.danger, self.region)
        place: dict[str, Any] = {"danger": self.danger}
        if self.region:
            place["region"] = (turn.known_region if foe.met else turn.region)(self.region).id
        if foe.met and (place.get("region"), self.danger) == (foe.region, foe.danger):
            raise Refused(f"That is how {turn.name(foe)} is placed already.")
        text = turn.prose(self.text, TABLE if foe.met else GM)
        told = place if foe.met else {"sealed": turn.seal(place)}
        turn.emit(NpcPlaced(npc=foe.id, text=text, **told))


class NpcRevealed(NpcEvent):
    """The table meets a foe, or learns its `numbers`, or both."""

    TYPE = "npc.revealed"
    numbers: bool
    opens: tuple[str, ...]
    region: str | None = None
    danger: bool | None = None
    text: Words | None = None

    def opened(self) -> tuple[str, ...]:
        return self.opens

    def apply(self, state: State, event: AnyEvent) -> None:
        foe = state.npc(self.npc)
        foe.secret_numbers = not self.numbers
        if not foe.met:
            foe.met, foe.place = event.seq, None
            foe.region, foe.danger = self.region, bool(self.danger)


class RevealNpc(ProseCommand):
    """Show the table a hidden foe or, if they have met it, its numbers."""

    NAME = "reveal-npc"
    RECORDS = (NpcRevealed,)
    EXAMPLE = 'Troll "The boulder stands up."'
    npc: NpcName
    text: Text = ""
    numbers: bool | None = Field(
        None, description="Show its numbers too. Left out, unless they were to be hidden."
    )

    def decide(self, turn: Turn) -> None:
        foe, history = npc_for_gm(turn, self.npc), turn.history
        numbers = self.numbers
        if numbers is None:
            numbers = bool(foe.met) or not data_of(NpcAdded, history.event(foe.seq)).hide_numbers
        if foe.met and not (numbers and foe.secret_numbers):
            raise Refused(f"The table knows that much of {turn.name(foe)} already.")
        opens: list[str | None] = []
        place: dict[str, Any] = {}
        if not foe.met:
            place = (history.sealed(foe.place) if foe.place else None) or {}
            if "region" in place:
                turn.known_region(place["region"])
            shown = (one for _, one in sorted(foe.fields.items()) if not one.private)
            words = [part for one in shown for part in (one.name, one.text)]
            opens = [foe.name, None if DESCRIPTION in foe.fields else foe.description, *words]
            opens += [*secret_rewordings(turn, opens), foe.place]
        if numbers:
            opens += [one.sealed for one in changes_to(history, foe)]
        turn.emit(
            NpcRevealed(
                npc=foe.id,
                numbers=numbers,
                opens=tuple(filter(None, opens)),
                text=turn.prose(self.text),
                **place,
            )
        )
