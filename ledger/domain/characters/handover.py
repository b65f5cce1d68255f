"""Gear, money and moves that pass from one character to another."""

from typing import Annotated

from pydantic import Field

from ledger.core.command import ProseCommand
from ledger.core.event import SheetEvent
from ledger.core.fields import Ref, Text
from ledger.core.sheet import Character, Crew, Item
from ledger.core.turn import Turn, pick
from ledger.domain.characters.aftermath import emit_with_aftermath
from ledger.domain.characters.draft import Draft, track_value
from ledger.domain.characters.effects import pay
from ledger.domain.characters.gear import (
    check_room_for_gear,
    check_there_are,
    gear_names,
    own_gear,
    stack_for,
    take_or_add,
    written_names,
)
from ledger.domain.characters.items import Quantity, are_alike
from ledger.domain.characters.lookup import or_crew, own_or_crew
from ledger.errors import Refused, Unusable
from moves.names import candidates


def _is_counted(sheet: Character, key: str) -> bool:
    return sheet.gear[key].quantity is not None


class HandedOver(SheetEvent):
    TYPE = "item.handed_over"
    PLAYERS_ACT = True
    USES_SHEET = True
    item: str  # a piece of gear, a move, or a track of money
    target: str
    quantity: int | None = None
    onto: str | None = None  # the taker's gear that it is counted with


class HandOver(ProseCommand):
    """Give gear, money, or an item, spell or ritual with the uses it has left, to another."""

    NAME = "hand-over"
    WHO = "player"
    RECORDS = (HandedOver,)
    EXAMPLE = "Mei Spear Orrin"
    character: Ref
    item: Ref
    target: Ref
    text: Text = ""
    quantity: Annotated[Quantity | None, Field(description="How many. Left out, all.")] = None
    onto: Ref | None = Field(
        None, description="Their gear to count it with. Left out, any of the same name and kind."
    )

    def decide(self, turn: Turn) -> None:
        giver, taker = own_or_crew(turn, self.character), or_crew(turn, self.target, turn.character)
        turn.in_play(taker)
        moves = {key: turn.rules.moves[key].move for key in giver.moves if key in turn.rules.moves}
        names = gear_names(turn, giver) | {
            key: move.name
            for key, move in moves.items()
            if move.kind in ("item", "spell", "ritual")
        }
        money = {key: track.name for key, track in turn.rules.tracks.items() if track.money}
        # With no amount, a “Coin of the Realm” is meant before coin.
        if self.quantity or not candidates(self.item, names):
            names = money | names
        key = pick(self.item, names, f"thing that {turn.name(giver)} can hand over")
        if (
            key in taker.moves
            or giver is taker
            or (key in taker.gear and not _is_counted(taker, key))
        ):
            raise Refused(f"{turn.name(taker)} already has {names[key]}.")
        draft, onto = Draft(turn.state, turn.rules), None
        if key in giver.gear:
            onto = self._give_gear(turn, draft, giver, taker, giver.gear[key])
        elif key in giver.moves:
            check_there_are(self.quantity or 1, 1, names[key])
            draft.move(giver.id, key, False)
            draft.move(taker.id, key, True, giver.moves[key])
        else:
            self._give_money(draft, giver, taker, key)
        handed = HandedOver(
            character=giver.id,
            item=key,
            target=taker.id,
            quantity=self.quantity,
            onto=onto,
            text=turn.prose(self.text),
            changes=draft.changes,
        )
        emit_with_aftermath(turn, handed)

    def _give_gear(
        self, turn: Turn, draft: Draft, giver: Character, taker: Character, item: Item
    ) -> str | None:
        name, has = written_names(turn, giver)[item.id], item.quantity or 1
        given = self.quantity or has
        check_there_are(given, has, name)
        onto = own_gear(turn, taker, self.onto)[0].id if self.onto else None
        if onto and not are_alike(item, taker.gear[onto]):
            raise Refused(f"{name} is of another kind, so it can't be counted with that.")
        onto = onto or stack_for(turn, taker, name, item)
        if given < has and item.uses:
            raise Refused(f"The uses of {name} are counted for the lot, so hand it over whole.")
        take_or_add(draft, giver.id, item, -given)
        if onto:
            draft.count(taker.id, onto, "quantity", given)
            return onto
        check_room_for_gear(taker)
        if given < has or item.id in taker.gear:
            item = item.model_copy(update={"id": draft.new_id("g"), "quantity": given})
        draft.gear(taker.id, item, True)
        return None

    def _give_money(self, draft: Draft, giver: Character, taker: Character, track: str) -> None:
        name = draft.rules.tracks[track].name
        shared, ends = draft.rules.tracks[track].shared, (giver, taker)
        if not shared and any(isinstance(one, Crew) for one in ends):
            raise Refused(f"A crew has no {name} of its own.")
        if len({draft.holder("track", one.id, track) for one in ends}) == 1:
            raise Refused(f"They share their {name} already.")
        if not self.quantity:
            raise Unusable(f"Say how much {name} is handed over, as its quantity.")
        before = track_value(draft.sheet(taker.id), draft.rules, track)
        pay(draft, giver.id, {track: self.quantity}, "That")
        draft.track(taker.id, track, self.quantity)
        if track_value(draft.sheet(taker.id), draft.rules, track) != before + self.quantity:
            raise Refused(f"That is more {name} than a sheet can hold.")
