"""Ties, changed by hand: the numbers that one person holds on another."""

from pydantic import Field

from ledger.core.command import ProseCommand
from ledger.core.event import SheetEvent
from ledger.core.fields import Number, Ref, Text, listing
from ledger.core.sheet import Character
from ledger.core.turn import Turn, pick_defined
from ledger.domain.characters.aftermath import emit_with_aftermath
from ledger.domain.characters.draft import Draft, tie_value
from ledger.domain.characters.lookup import anyone_met
from ledger.errors import Forbidden, Refused, Unusable


class TieChanged(SheetEvent):
    """A change to what `character` holds on `target`. Either may be a foe."""

    TYPE = "tie.changed"
    target: str
    tie: str
    by: int


class AdjustTie(ProseCommand):
    """Change what one person holds on another, such as a bond, Strings or Influence."""

    NAME = "adjust-tie"
    WHO = "player"
    RECORDS = (TieChanged,)
    EXAMPLE = 'Mei Orrin +1 "He carried me out."'
    character: Ref = Field(description="Who holds it: a character or a foe.")
    target: Ref = Field(description="On whom: a character or a foe.")
    by: Number
    tie: Ref | None = Field(None, description="Needed where the rules have several.")
    text: Text = ""

    def decide(self, turn: Turn) -> None:
        key, rules = self._which(turn), turn.rules
        holder, other = anyone_met(turn, self.character), anyone_met(turn, self.target)
        if holder is other:
            raise Refused("A tie is between two people. Name someone else.")
        self._check_allowed(turn, holder, other)
        draft = Draft(turn.state, rules)
        draft.between(holder.id, other.id)
        draft.tie(holder.id, key, self.by)
        tie, now = rules.ties[key], tie_value(holder, rules, key, other.id)
        if tie_value(draft.sheet(holder.id), rules, key, other.id) == now:
            most = "up" if tie.max is None else f"to {tie.max}"
            raise Refused(
                f"{turn.name(holder)}'s {tie.name} with {turn.name(other)} is {now} and runs "
                f"from {tie.min} {most}, so {self.by:+} changes nothing."
            )
        changed = TieChanged(
            character=holder.id,
            target=other.id,
            tie=key,
            by=self.by,
            text=turn.prose(self.text),
            changes=draft.changes,
        )
        emit_with_aftermath(turn, changed)

    def _which(self, turn: Turn) -> str:
        ties = turn.rules.ties
        if not ties:
            raise Refused("These rules have no ties between people. Write it in a field instead.")
        if self.tie:
            return pick_defined(self.tie, ties, "tie")
        if len(ties) > 1:
            raise Unusable(f"Say which tie: {listing(one.name for one in ties.values())}.")
        return next(iter(ties))

    def _check_allowed(self, turn: Turn, holder: Character, other: Character) -> None:
        """A player keeps their own character's ties, and may give others more on them."""
        if turn.is_gm or holder.player == turn.actor:
            return
        if other.player != turn.actor:
            raise Forbidden(
                f"Neither {turn.name(holder)} nor {turn.name(other)} is your character."
            )
        if self.by < 0:
            raise Forbidden(
                f"That is {turn.name(holder)}'s to give up. A move or the GM can take it away."
            )
