"""Forward, ongoing and aid."""

from typing import Literal

from pydantic import Field

from ledger.core.command import ProseCommand
from ledger.core.event import SheetEvent
from ledger.core.fields import Number, Ref, Refs, Text, listing
from ledger.core.sheet import Bonus
from ledger.core.turn import Turn, check_room, pick
from ledger.domain.characters.aftermath import emit_with_aftermath
from ledger.domain.characters.draft import Draft
from ledger.domain.characters.effects import apply_effects
from ledger.domain.characters.items import Keyword
from ledger.errors import Forbidden, Refused


class BonusGranted(SheetEvent):
    TYPE = "bonus.granted"
    lasts: Literal["forward", "ongoing"]
    amount: int
    advantage: bool
    claim: str | None = None
    until: Literal["ended", "session"]
    only: tuple[str, ...]


class GrantBonus(ProseCommand):
    """Give forward, which the next move roll uses up, or ongoing, which lasts until ended."""

    NAME = "grant-bonus"
    RECORDS = (BonusGranted,)
    ARGUMENTS = ("character", "amount", "text")
    EXAMPLE = 'Mei +1 "The high ground."'
    character: Ref
    amount: Number = Field(0, description="Such as 1 or -1.")
    lasts: Literal["forward", "ongoing"] = "forward"
    advantage: bool = False
    claim: Keyword | None = Field(
        None, description="Makes it conditional: it counts only on a roll made `with` this word."
    )
    until: Literal["ended", "session"] = "ended"
    only: Refs = Field((), description="It applies to these moves alone.")
    text: Text = Field("", description="When it applies, or why.")

    def decide(self, turn: Turn) -> None:
        sheet, draft = turn.in_play(turn.character(self.character)), Draft(turn.state, turn.rules)
        if not self.amount and not self.advantage:
            raise Refused("Give the bonus an amount, such as 1 or -1, or make it advantage.")
        by_hand = sum(bonus.move is None for bonus in sheet.bonuses.values())
        check_room(by_hand, "granted bonuses on a sheet", "End some first")
        terms = self.model_dump(exclude={"character", "only", "text", "markup"})
        terms["only"] = tuple(turn.rule(ref).id for ref in self.only)
        text = turn.prose(self.text)
        draft.bonus(
            sheet.id, Bonus(id=draft.new_id("b"), origin=turn.seq, when=text, **terms), True
        )
        turn.emit(BonusGranted(character=sheet.id, text=text, changes=draft.changes, **terms))


class BonusEnded(SheetEvent):
    TYPE = "bonus.ended"
    bonus: str


class EndBonus(ProseCommand):
    """End forward or ongoing, by its id or its claim."""

    NAME = "end-bonus"
    WHO = "player"
    RECORDS = (BonusEnded,)
    EXAMPLE = "Mei answers"
    character: Ref
    bonus: Ref
    text: Text = ""

    def decide(self, turn: Turn) -> None:
        sheet, draft = turn.own(self.character), Draft(turn.state, turn.rules)
        names = {key: one.claim or one.lasts for key, one in sheet.bonuses.items()}
        bonus = sheet.bonuses[pick(self.bonus, names, f"bonus on {turn.name(sheet)}'s sheet")]
        if bonus.amount < 0 and not turn.is_gm:
            raise Forbidden("Only a GM may end a penalty.")
        draft.bonus(sheet.id, bonus, False)
        text = turn.prose(self.text)
        turn.emit(BonusEnded(character=sheet.id, bonus=bonus.id, text=text, changes=draft.changes))


class AidGiven(SheetEvent):
    TYPE = "aid.given"
    PLAYERS_ACT = True
    target: str


class Aid(ProseCommand):
    """Help another character with their next roll."""

    NAME = "aid"
    WHO = "player"
    RECORDS = (AidGiven,)
    EXAMPLE = 'Mei Orrin "I hold the rope."'
    character: Ref
    target: Ref
    text: Text = ""

    def decide(self, turn: Turn) -> None:
        helper = turn.in_play(turn.own(self.character))
        target, rules = turn.in_play(turn.character(self.target)), turn.rules
        if rules.aid is None:
            moves = (r.move.name for r in rules.moves.values() if r.common and r.move.needs_target)
            raise Refused(
                f"These rules have no plain aid. Moves made for another: {listing(moves)}."
            )
        if helper.id == target.id:
            raise Refused("Aid goes to another character.")
        if any(bonus.aid_from for bonus in target.bonuses.values()):
            raise Refused(f"{turn.name(target)} already has aid for the next roll.")
        draft = Draft(turn.state, rules)
        draft.between(helper.id, target.id)
        apply_effects(draft, target.id, rules.aid, turn.seq, aid_from=helper.id)
        text = turn.prose(self.text)
        emit_with_aftermath(
            turn, AidGiven(character=helper.id, target=target.id, text=text, changes=draft.changes)
        )
