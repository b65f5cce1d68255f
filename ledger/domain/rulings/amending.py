"""Changes to a roll after its dice. Each stands for as long as what paid for it does."""

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from ledger.core.changes import Change
from ledger.core.event import AnyEvent, Event, WithChanges
from ledger.core.rolls import Intent
from ledger.core.turn import Turn
from ledger.domain.characters.aftermath import emit_with_aftermath
from ledger.domain.characters.draft import Draft
from ledger.domain.characters.effects import apply_effects
from ledger.domain.rolls.amender import Amender
from ledger.domain.rolls.amendment_events import (
    Amending,
    AmendmentWithdrawn,
    RollAmended,
    RollRestated,
)
from ledger.domain.rolls.blows import emit_step
from ledger.domain.rolls.events import Picked
from ledger.domain.rolls.record import RollRecord, record_of
from ledger.domain.rulings.amendable import (
    amended,
    amendments_made,
    check_may_amend,
    check_open,
    check_rerollable,
    in_numbers,
    latest_roll,
    restated,
    rests_on_it,
    story_has_moved_on,
)
from ledger.domain.rulings.ruling import (
    bonuses_of_both,
    dependents_of,
    have_the_same_bonuses,
    replace_outcome,
    standing,
)
from ledger.errors import Refused
from moves.dice import parse
from moves.engines import Terms
from moves.model import Amendment, Effects, Outcome
from moves.packs.rulebook import Rule


class _Call(NamedTuple):
    """An amendment that a step of a move calls for."""

    whose: str  # the character whose roll it is for
    amends: Amendment
    source: Amending


def _calls(turn: Turn, before: Outcome, after: RollRecord, data: WithChanges) -> Iterator[_Call]:
    who, move, target, pick = (
        after.attempt.character,
        after.attempt.move,
        after.attempt.target,
        None,
    )
    if isinstance(data, Picked):
        given: Collection[Any] = after.listed(data.LISTING)[data.option - 1 : data.option]
        target, pick = data.target, turn.seq
    else:
        given = (
            [] if after.void or have_the_same_bonuses(before, after.outcome) else [after.outcome]
        )
    for one in given:
        source = Amending(by=who or "", by_move=move or "", by_roll=after.seq, pick=pick)
        for whose, effects in ((who, one), (target, one.target)):
            if whose in turn.state.characters and effects and effects.amends:
                yield _Call(whose or "", effects.amends, source)


def _roll_for(turn: Turn, call: _Call, named: int | None) -> RollRecord:
    record = record_of(turn.history, named) if named else None
    if record and record.attempt.character == call.whose:
        return record
    # Anything may be spent on a roll to aid, but one such roll is not taken to be for another.
    rule = turn.rules.moves.get(call.source.by_move)
    record = latest_roll(
        turn, call.whose, aid_too=not (rule and rule.rolled), but=call.source.by_roll
    )
    # Help that can wait is for the next roll, once the story has left the last one behind.
    if record is None or (call.amends.waits and story_has_moved_on(turn, record)):
        raise Refused(f"{turn.name(turn.state.characters[call.whose])} has no roll to change.")
    return record


def _without(record: RollRecord, gone: Collection[int]) -> RollRecord:
    left = {seq: one for seq, one in record.amendments.items() if seq not in gone}
    return record if len(left) == len(record.amendments) else restated(record, left)


def _falling(
    turn: Turn, record: RollRecord, before: Outcome, struck: Collection[int]
) -> dict[int, RollAmended]:
    """The amendments that go as a move's outcome changes from `before`, and picks are struck."""
    if not (record.rule and record.rule.amends):
        return {}
    stays = not record.void and have_the_same_bonuses(before, record.outcome)
    made = amendments_made(turn.history, record.seq).items()
    return {seq: one for seq, one in made if (one.pick in struck if one.pick else not stays)}


def resting_on_amendments(
    turn: Turn, record: RollRecord, before: Outcome, struck: Collection[int]
) -> set[int]:
    """Later events that rest on the outcomes which those amendments gave."""
    falling, resting = _falling(turn, record, before, struck), set[int]()
    for roll in {one.roll for one in falling.values()}:
        changed = record_of(turn.history, roll)
        after = changed if changed.void else _without(changed, falling)
        if standing(after) != standing(changed):
            resting |= dependents_of(turn, after, bonuses_of_both(after, changed.outcome))
    return resting


class Amendments(Amender):
    def aim(self, turn: Turn, intent: Intent, rule: Rule | None, named: int) -> Intent:
        if not (rule and rule.amends):
            what = rule.move.name if rule else "A roll of free dice"
            raise Refused(f"{what} changes no other roll. Leave out #{named}.")
        record = record_of(turn.history, named)
        check_open(turn, record)
        whose = record.attempt.character or ""
        own, name = whose == intent.character, turn.name(turn.state.characters[whose])
        if ("roller" if own else "target") not in rule.amends:
            changes = "another character's" if own else "its maker's own"
            raise Refused(
                f"Roll #{record.seq} is {name}'s, and {rule.move.name} changes {changes}."
            )
        if not own and intent.target not in (None, whose):
            raise Refused(
                f"Roll #{record.seq} is {name}'s. Say “for {name}”, or name another roll."
            )
        return intent if own else intent.model_copy(update={"target": whose})

    def plan_reroll(
        self, turn: Turn, intent: Intent, rule: Rule, named: int | None, places: tuple[int, ...]
    ) -> tuple[int, Terms]:
        who, amends = intent.character or "", rule.outcome(None).amends
        assert amends
        call = _Call(who, amends, Amending(by=who, by_move=rule.id, by_roll=turn.seq))
        record = _roll_for(turn, call, named)
        check_open(turn, record)
        check_may_amend(turn, record, amends, call.source)
        check_rerollable(record, places, amends.reroll)
        dice = "+".join(f"1d{record.throw[place - 1][0]}" for place in places)
        return named or record.seq, Terms(formula=parse(dice).bare)

    def emit(self, turn: Turn, record: RollRecord | None, data: WithChanges) -> AnyEvent:
        rule = record.rule if record else turn.rules.moves[data.__dict__["move"]]
        if not (rule and rule.amends):
            return _emit(turn, record, data)
        step = Event.model_construct(seq=turn.seq, data=data)  # type: ignore[call-arg]
        if record:
            after = RollRecord.fold(record.opening, record.rules, record.events[1:])
            before = after.outcome
            after.absorb(step)
        else:
            before, after = Outcome(), RollRecord.fold(step, turn.rules)
        falling = _falling(turn, after, before, after.struck)
        named = next((one.roll for one in falling.values()), after.attempt.amends)
        # Once its own dice have fallen a move stands, whatever it can still do for another roll.
        optional = record is None or isinstance(data, Picked)
        due: list[tuple[int, Amending, bool]] = []
        for call in _calls(turn, before, after, data):
            refusable = optional and not call.amends.waits
            try:
                due.append((*self._plan(turn, call, after, named, falling), refusable))
            except Refused:
                if refusable:
                    raise
                data = data.followed_by(_forward(turn, after, data, call))
        event = _emit(turn, record, data)
        for seq, one in falling.items():
            if not (changed := record_of(turn.history, one.roll)).void:
                self._restate(
                    turn, changed, _without(changed, [seq]), AmendmentWithdrawn, event=seq
                )
        for roll, amending, refusable in due:
            changed = record_of(turn.history, roll)
            now = restated(changed, {**changed.amendments, turn.seq: amending})
            kept = self._restate(turn, changed, now, RollAmended, **amending.__dict__)
            if kept and refusable:  # it was paid for with what the old outcome gave
                raise Refused(f"Roll #{roll} {rests_on_it(kept)}")
        return event

    def _plan(
        self, turn: Turn, call: _Call, source: RollRecord, named: int | None, gone: Collection[int]
    ) -> tuple[int, Amending]:
        if source.declared and (places := source.declared.reroll):
            # New dice that have been seen count, though the roll closed while they were in the air.
            record = record_of(turn.history, named or 0)
            if record.void:
                raise Refused(f"Roll #{record.seq} is void.")
            faces = {"rerolled": tuple(zip(places, source.faces, strict=True))}
            return record.seq, call.source.model_copy(update=faces)
        record = _without(_roll_for(turn, call, named), gone)
        check_open(turn, record)
        check_may_amend(turn, record, call.amends, call.source)
        amending = in_numbers(turn, record, call.amends, call.source)
        amended(turn, record, amending)
        return record.seq, amending

    def _restate(
        self, turn: Turn, was: RollRecord, now: RollRecord, kind: type[RollRestated], **fields: Any
    ) -> set[int]:
        """Returns the later events that rested on an outcome that has gone."""
        kept: set[int] = set()
        if standing(now) != standing(was):
            staying = bonuses_of_both(now, was.outcome)
            kept = dependents_of(turn, now, staying)
            fields |= replace_outcome(turn, now, staying) | {"kept": tuple(sorted(kept))}
        fields |= {"character": now.attempt.character, "move": now.attempt.move}
        fields |= {"roll": now.seq, "terms": now.terms, "result": now.result, "owed": now.owed()}
        self.emit(turn, now, kind(**fields))
        return kept


def _emit(turn: Turn, record: RollRecord | None, data: WithChanges) -> AnyEvent:
    return emit_step(turn, record, data) if record else emit_with_aftermath(turn, data)


def _forward(turn: Turn, source: RollRecord, data: WithChanges, call: _Call) -> tuple[Change, ...]:
    """What a modifier that finds no roll to change becomes."""
    draft, amends = Draft(turn.state, source.rules), call.amends
    for change in data.changes:
        draft.add(change)
    if amends.waits:
        effects = Effects(forward=amends.modifier, only=amends.only)
        apply_effects(draft, call.whose, effects, source.seq, call.source.by_move)
    return draft.changes[len(data.changes) :]
