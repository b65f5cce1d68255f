"""The GM's commands for harm: each way after a roll, or to one side outside any."""

from typing import Annotated, Any, Self

from pydantic import Field

from ledger.core.changes import Blow, NpcChange
from ledger.core.command import ProseCommand
from ledger.core.event import Data, SheetEvent
from ledger.core.fields import Amount, Ref, Text
from ledger.core.sheet import Character, Npc
from ledger.core.turn import Turn, pick_defined
from ledger.domain.characters.aftermath import emit_with_aftermath
from ledger.domain.characters.draft import Draft
from ledger.domain.characters.items import THROUGH_ANY_ARMOUR, armour_against, armour_of, pierce_of
from ledger.domain.characters.lookup import foe_in_play, in_sight, own_or_npc
from ledger.domain.characters.vitals import Vitals, vitals_of
from ledger.domain.rolls.base_harm import base_harm
from ledger.domain.rolls.blows import emit_step, engage
from ledger.domain.rolls.choices import FollowUpCommand, owing
from ledger.domain.rolls.damage import damage_awaits_a_choice
from ledger.domain.rolls.events import HarmEntered
from ledger.domain.rolls.hidden import RollHidden
from ledger.domain.rolls.record import RollRecord, harm_taken, record_of
from ledger.domain.rolls.roll import Roll
from ledger.errors import Refused, Unusable
from moves.packs.rulebook import Rulebook

Pierce = Annotated[
    Amount | None, Field(description="How much armour it passes. Left out, the foe's.")
]
IgnoreArmour = Annotated[bool, Field(description="No armour counts against it.")]


def _rolled(turn: Turn, damage: str, roller: str | None = None, hidden: bool = False) -> int:
    """Dice are a roll of their own, with a receipt like any."""
    if damage.isdecimal():
        return int(damage)
    seq = turn.seq
    turn.run((RollHidden if hidden else Roll)(character=roller, formula=damage))
    if hidden:
        fell = turn.history.sealed(turn.history.event(seq + 1).data.common.sealed or "") or {}
        total = fell["result"]["total"]
    else:
        total = (result := record_of(turn.history, seq).result) and result.total
    return max(0, min(total, 10_000))


def _pierce(
    asked: int | None, ignore: bool, foes: int, target: Character, rules: Rulebook
) -> int | None:
    """A foe's own may be secret, so only as much as meets a character's armour is told."""
    foes = foes if isinstance(target, Npc) else min(foes, armour_of(target, rules))
    return THROUGH_ANY_ARMOUR if ignore else (foes if asked is None else asked) or None


class EnterHarm(FollowUpCommand):
    """Enter the base harm each way. The options chosen, before or after, and armour change it.

    Against a foe, what you leave out comes from the weapon and the foe, and any dice are rolled.
    """

    NAME = "enter-harm"
    RECORDS = (HarmEntered,)
    EXAMPLE = "Mei --dealt 2 --taken 1"
    dealt: Amount = Field(0, description="Harm dealt to the enemy.")
    taken: Amount = Field(0, description="Harm that the character takes.")
    text: Text = ""
    pierce: Pierce = None
    ignore_armour: IgnoreArmour = False

    @classmethod
    def from_event(cls, data: Data, sealed: dict[str, Any] | None) -> Self:
        return cls.model_validate({"pierce": 0} | cls.mirrored(data))

    def open_rolls(self, turn: Turn, who: str) -> dict[int, str]:
        return owing(turn, who, lambda owed: owed.harm) or {
            roll: one.move for roll, one in turn.state.gm_moves.items() if one.character == who
        }

    def decide(self, turn: Turn) -> None:
        record = self.find(turn, "roll that waits for harm")
        who, rule = record.attempt.character, record.rule
        assert who and rule
        if record.swap_owed:
            raise Refused(f"Roll #{record.seq} waits for “swap” or “keep” first.")
        if record.harm:
            raise Refused(f"Its harm was entered in #{record.harm.seq}. Correct that to change it.")
        if self.dealt and record.result and record.result.damage is not None:
            raise Refused("The dice have set the damage dealt. Enter only what was taken.")
        dealt, taken, pierce = self._amounts(turn, record)
        if taken and rule.harm_track is None:
            raise Refused("These rules have no track for harm.")
        owed = record.owed()
        owed = (
            owed.model_copy(update={"harm": False}) if owed and (owed.choose or owed.ask) else None
        )
        entry = HarmEntered(
            roll=record.seq,
            character=who,
            move=rule.id,
            dealt=dealt,
            taken=taken,
            pierce=pierce,
            armour=armour_against(armour_of(turn.state.characters[who], turn.rules), pierce)
            or None,
            text=turn.prose(self.text),
            owed=owed,
            gm_move=False,
        )
        draft = Draft(turn.state, record.rules)
        draft.harm(who, rule.harm_track, harm_taken(entry, record.chosen()))
        emit_step(turn, record, entry.followed_by(draft.changes))

    def _amounts(self, turn: Turn, record: RollRecord) -> tuple[int, int, int | None]:
        dealt, taken, given = self.dealt, self.taken, self.model_fields_set
        needed = not given >= {"dealt", "taken"} or (taken and self.pierce is None)
        base = base_harm(turn.history, turn.state, record) if needed else None
        if base and "dealt" not in given:
            if damage_awaits_a_choice(record):
                raise Refused(
                    f"The damage of #{record.seq} depends on a choice that is still owed. "
                    "Wait for it, or give the harm dealt."
                )
            dealt = _rolled(turn, base.dealt, record.attempt.character)
        if base and "taken" not in given:
            secret = any(turn.state.npcs[foe].secret_numbers for foe in record.foes())
            taken = _rolled(turn, base.taken, hidden=secret)
        sheet = turn.state.characters[record.attempt.character or ""]
        foes = base.pierce if base and taken else 0
        return dealt, taken, _pierce(self.pierce, self.ignore_armour, foes, sheet, turn.rules)


class ConfirmHarm(EnterHarm):
    """A line with no amounts, which is a slip unless some are filled in."""

    def _amounts(self, turn: Turn, record: RollRecord) -> tuple[int, int, int | None]:
        if base_harm(turn.history, turn.state, record) is None:
            raise Unusable(
                f"Roll #{record.seq} traded no blows with a foe, so nothing is filled in. "
                "Give the harm each way, as in “harm dealt 2 taken 1”."
            )
        return super()._amounts(turn, record)


class HarmDealt(SheetEvent):
    """Harm outside any roll. `armour` is what a character's took off; a foe's isn't told."""

    TYPE = "harm.dealt"
    amount: int
    npc: str | None = None
    pierce: int | None = None
    armour: int | None = None
    track: str | None = None


class DealHarm(ProseCommand):
    """Deal harm, less armour, to a character or a foe: an ambush, a fall, a foe's own attack."""

    NAME = "deal-harm"
    RECORDS = (HarmDealt,)
    ARGUMENTS = ("character", "amount", "text")
    EXAMPLE = 'Mei 3 "The club comes down." --npc Troll'
    character: Ref = Field(description="A character's name or a foe's, or its start.")
    amount: Amount | None = Field(None, description="Left out, the damage of the foe who deals it.")
    text: Text = ""
    npc: Ref | None = Field(None, description="The foe who deals it.")
    pierce: Pierce = None
    ignore_armour: IgnoreArmour = False
    track: Ref | None = Field(None, description="Left out, the first that counts harm.")

    @classmethod
    def from_event(cls, data: Data, sealed: dict[str, Any] | None) -> Self:
        return cls.model_validate({"pierce": 0} | cls.mirrored(data))

    def decide(self, turn: Turn) -> None:
        sheet = turn.in_play(in_sight(turn, own_or_npc(turn, self.character)))
        foe = foe_in_play(turn, self.npc) if self.npc else None
        track = None if isinstance(sheet, Npc) else self._track(turn)
        amount, pierce = self._amount(turn, foe, sheet)
        draft, armour = (
            Draft(turn.state, turn.rules),
            armour_against(armour_of(sheet, turn.rules), pierce),
        )
        if isinstance(sheet, Npc):
            blow = Blow(amount=amount, pierce=pierce)
            draft.add(NpcChange(character=sheet.id, seq=turn.seq, source=turn.seq, blow=blow))
        else:
            draft.harm(sheet.id, track, max(0, amount - armour))
            if foe:
                engage(draft, foe.id, [sheet.id])
        dealt = HarmDealt(
            character=sheet.id,
            amount=amount,
            npc=foe and foe.id,
            pierce=pierce,
            armour=armour or None,
            track=track,
            text=turn.prose(self.text),
            changes=draft.changes,
        )
        emit_with_aftermath(turn, dealt)

    def _track(self, turn: Turn) -> str:
        tracks = {key: one for key, one in turn.rules.tracks.items() if one.harm}
        if not tracks:
            raise Refused("These rules have no track for harm.")
        return (
            pick_defined(self.track, tracks, "track of harm") if self.track else next(iter(tracks))
        )

    def _amount(self, turn: Turn, foe: Npc | None, target: Character) -> tuple[int, int | None]:
        needed = foe and (self.amount is None or self.pierce is None)
        numbers = (vitals_of(turn.history, foe) if foe and needed else None) or Vitals()
        amount = self.amount
        if amount is None:
            if not (foe and numbers.damage):
                raise Unusable("Say how much harm, or name a foe that has a damage.")
            amount = _rolled(turn, numbers.damage, hidden=foe.secret_numbers)
        return amount, _pierce(
            self.pierce, self.ignore_armour, pierce_of(numbers.tags), target, turn.rules
        )
