"""The rules in force. A pack enters the stream whole, so old rolls keep their rules."""

import re
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from hashlib import sha256
from typing import Annotated, Any, Self
from weakref import WeakValueDictionary

import orjson
from pydantic import Field

from ledger.core.changes import Change, NumberChange
from ledger.core.command import Command, ProseCommand
from ledger.core.event import AnyEvent, Data, data_of
from ledger.core.fields import Line, Name, Ref, Text, Words, listing
from ledger.core.revisions import revised
from ledger.core.sheet import Character
from ledger.core.state import Region, State
from ledger.core.turn import History, Turn, check_room
from ledger.domain.characters.advancement import GainMove
from ledger.domain.characters.aftermath import changes_of_thresholds
from ledger.domain.characters.draft import limit_of, within_limit
from ledger.domain.characters.sheet_fields import DESCRIPTION
from ledger.domain.world.regions import SetRegionMove
from ledger.errors import Refused, Unusable
from ledger.proof.canonical import canonical_trusted
from moves.errors import RulesError
from moves.model import Move, Pack, SheetField, Slug
from moves.names import fold
from moves.packs.rulebook import Rulebook

HOUSE_PACK = "house"
ORDERED_TABLES = ("stats", "tracks", "conditions", "moves", "playbooks")
_ORDERED_IF_THERE = ("fields", "npcs", "ties", "progress", "tables", "gear")
MAX_PACKS = 32
MAX_HOUSE_MOVES = 2_000  # fewer than a pack may hold
_SMALL_RULES = 200_000  # bytes of packs that are worth keeping when nobody uses them
_packs: WeakValueDictionary[bytes, Pack] = WeakValueDictionary()


class RulesLoaded(Data):
    TYPE = "rules.loaded"
    GROUP = "table"
    pack: dict[str, Any]
    order: dict[str, tuple[str, ...]]  # of stats, moves and so on: canonical JSON sorts keys
    in_force: tuple[int, ...]  # the events that hold the packs now in force, in order
    text: Words | None = None
    changes: tuple[Change, ...] | None = None  # what new limits of uses and new thresholds do

    def sheet_changes(self) -> tuple[Change, ...]:
        return self.changes or ()

    def apply(self, state: State, event: AnyEvent) -> None:
        state.packs[self.pack["id"]] = event.seq
        state.rules = event.seq

    def loaded(self) -> Pack:
        """The pack, in its author's order."""
        return _in_order(self.pack, self.order)


def _in_order(pack: dict[str, Any], order: Mapping[str, Sequence[str]]) -> Pack:
    tables = {
        table: {key: pack[table][key] for key in keys if key in pack[table]} | pack[table]
        for table, keys in order.items()
        if table in pack
    }
    return Pack.model_validate(pack | tables)


def rulebook_at(history: History, version: int) -> Rulebook:
    """The rules that the event `version` put in force."""
    in_force = data_of(RulesLoaded, history.event(version)).in_force
    loaded = (data_of(RulesLoaded, history.event(seq)) for seq in in_force)
    packs = tuple(canonical_trusted([one.pack, one.order]) for one in loaded)
    return _shared_rulebook(packs) if sum(map(len, packs)) <= _SMALL_RULES else _rulebook(packs)


def _rulebook(packs: tuple[bytes, ...]) -> Rulebook:
    return Rulebook([_shared_pack(pack) for pack in packs])


# Most campaigns on a host play the same few packs, so they share one copy.
_shared_rulebook = lru_cache(maxsize=32)(_rulebook)


def _shared_pack(stored: bytes) -> Pack:
    """One copy for as long as any rules use it, since a large pack takes tens of megabytes."""
    key = sha256(stored).digest()
    if (pack := _packs.get(key)) is None:
        pack = _packs[key] = _in_order(*orjson.loads(stored))
    return pack


class LoadRules(ProseCommand):
    """Add rule packs, or replace those with the same ids. A pack follows those it extends."""

    NAME = "load-rules"
    RECORDS = (RulesLoaded,)
    packs: Annotated[tuple[Pack, ...], Field(min_length=1, max_length=MAX_PACKS)]
    text: Text = ""

    @classmethod
    def from_event(cls, data: Data, sealed: dict[str, Any] | None) -> Self:
        assert isinstance(data, RulesLoaded)
        return cls.model_validate({"packs": [data.loaded()], **cls.mirrored(data)})

    def decide(self, turn: Turn) -> None:
        before = turn.state.rules
        for pack in self.packs:
            self._load(turn, pack)
        if turn.state.rules == before:
            raise Refused("Those rules are already in force.")

    def _load(self, turn: Turn, pack: Pack) -> None:
        packs = {old.id: old for old in turn.rules.packs} if turn.state.rules else {}
        if packs.get(pack.id) == pack:
            return
        packs[pack.id] = pack
        if len(packs) > MAX_PACKS:
            raise Unusable(f"A campaign holds at most {MAX_PACKS} packs.")
        try:
            rules = Rulebook(list(packs.values()))
        except RulesError as error:
            raise Unusable(str(error)) from error
        _check_nothing_in_use_is_dropped(turn, rules)
        written = pack.model_dump(mode="json", exclude_defaults=True)
        ordered = (*ORDERED_TABLES, *(table for table in _ORDERED_IF_THERE if table in written))
        turn.emit(
            RulesLoaded(
                pack=written,
                order={table: tuple(written.get(table, ())) for table in ordered},
                in_force=tuple({**turn.state.packs, pack.id: turn.seq}.values()),
                text=turn.prose(self.text),
                changes=changes_of_uses(turn, rules) + changes_of_thresholds(turn, rules) or None,
            )
        )


@revised
def changes_of_uses(turn: Turn, rules: Rulebook, /) -> tuple[Change, ...]:
    """Under a new limit, what was spent stays spent. Under a first one, nothing is spent yet."""
    changes = []
    for sheet in (*turn.state.characters.values(), *turn.state.crews.values()):
        for key, count in sorted({**sheet.shared_uses, **sheet.moves}.items()):
            was, limit = limit_of(turn.rules, key), limit_of(rules, key)
            if limit is None or limit == was:
                continue
            wanted = None if was is None else limit - was
            left = within_limit(turn.state, count, was) or 0
            to = limit if wanted is None else max(0, left + wanted)
            changes.append(
                NumberChange(
                    kind="uses", character=sheet.id, key=key, by=to - left, to=to, wanted=wanted
                )
            )
    return tuple(changes)


def _check_nothing_in_use_is_dropped(turn: Turn, rules: Rulebook) -> None:
    state = turn.state
    gone = turn.rules.moves.keys() - rules.moves.keys() if state.rules else set()
    in_play = (one for one in state.characters.values() if one.status == "active")
    owners: list[Character | Region] = [*in_play, *state.crews.values(), *state.regions.values()]
    for owner in owners:
        if dropped := [move for move in owner.moves if move in gone]:
            raise Refused(
                f"The new rules drop {listing(dropped, 'and')}, which {turn.name(owner)} still "
                "has. Keep it in the pack, or take it away first."
            )


def house_pack(rules: Rulebook) -> Pack:
    """The pack that holds the table's own moves: empty, before the first is written."""
    found = next((pack for pack in rules.packs if pack.id == HOUSE_PACK), None)
    extends = tuple(pack.id for pack in rules.packs)
    return found or Pack(id=HOUSE_PACK, name="House rules", extends=extends)


class WriteMove(Command):
    """Add a move to the table's house rules, or rewrite one, and grant it if you like."""

    NAME = "write-move"
    move: Move
    id: Slug | None = Field(None, description="Made from the name when left out.")
    character: Ref | None = None
    region: Ref | None = None

    def decide(self, turn: Turn) -> None:
        rules = turn.rules
        house = house_pack(rules)
        key = self.id or self._id_from_name(rules, house)
        if key not in house.moves:
            check_room(len(house.moves), "house moves", "Load more as a pack", MAX_HOUSE_MOVES)
        pack = house.model_copy(update={"moves": {**house.moves, key: self.move}})
        if pack != house or not (self.character or self.region):
            turn.run(LoadRules(packs=(pack,)))
        if self.character:
            character = turn.character(self.character)
            if key not in character.moves and not turn.rule(key).common:
                turn.run(GainMove(character=character.id, move=key))
        if self.region and key not in turn.region(self.region).moves:
            turn.run(SetRegionMove(region=self.region, move=key))

    def _id_from_name(self, rules: Rulebook, house: Pack) -> str:
        name = fold(self.move.name)
        for key, rule in rules.moves.items():
            if fold(rule.move.name) == name:
                if key in house.moves:
                    return key
                raise Refused(
                    f"{rule.move.name} is already a move of {rule.pack}. Choose another name, "
                    f"or give the id {key} to replace it."
                )
        return _new_id(name, "move", rules.moves)


def _new_id(name: str, otherwise: str, taken: Collection[str]) -> str:
    stem = re.sub(r"[^a-z0-9]+", "-", fold(name)).strip("-")[:56] or otherwise
    keys = (stem, *(f"{stem}-{n}" for n in range(2, len(taken) + 3)))
    return next(key for key in keys if key not in taken)


class AddField(Command):
    """Give every sheet a field for words, such as Oaths, as one of the table's house rules."""

    NAME = "add-field"
    ARGUMENTS = ("name", "prompt")
    EXAMPLE = 'Oaths "What you have sworn, and to whom." --list'
    name: Name
    prompt: Line = Field("", description="What to write there.")
    list: bool = Field(False, description="Each line is an entry.")
    private: bool = Field(False, description="Only a sheet's player and the GM read it.")

    def decide(self, turn: Turn) -> None:
        fields, house = turn.rules.fields, house_pack(turn.rules)
        if fold(self.name) == DESCRIPTION:
            raise Refused("Every sheet has a description already.")
        same = (
            key for key, one in fields.items() if fold(self.name) in (fold(key), fold(one.name))
        )
        key = next(same, None) or _new_id(self.name, "field", fields)
        if key not in house.fields:
            check_room(len(house.fields), "fields of the table's own", "Use those there are")
        field = SheetField(name=self.name, text=self.prompt, list=self.list, private=self.private)
        pack = house.model_copy(update={"fields": {**house.fields, key: field}})
        turn.run(LoadRules(packs=(pack,)))
