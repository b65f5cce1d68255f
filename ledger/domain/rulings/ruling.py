"""What a ruling does to a roll: its new result, and the outcome that it takes back and gives."""

from typing import Any

from ledger.core.changes import BonusChange, Change, DueChange, HoldChange, ProgressChange
from ledger.core.event import AnyEvent, holds
from ledger.core.revisions import revised
from ledger.core.rolls import Intent
from ledger.core.turn import Turn, pick
from ledger.domain.characters.draft import Draft
from ledger.domain.rolls.blows import blows_landed
from ledger.domain.rolls.events import OptionChosen
from ledger.domain.rolls.outcomes import give_effects, give_hold, granted, hold_due, total_in_use
from ledger.domain.rolls.owed_dice import count_hold
from ledger.domain.rolls.record import RollRecord
from ledger.domain.rulings.debts import hard_moves
from ledger.domain.rulings.dependents import resting_on
from ledger.domain.rulings.reversal import has_run_out, session_has_closed, take_back
from ledger.errors import Refused
from moves.engines import Result, Terms
from moves.errors import RulesError
from moves.model import Edge, Outcome
from moves.packs.outcomes import gives_bonus, parts_of, with_further_changed


@revised
def corrections_to_reroll_with(turn: Turn, record: RollRecord) -> int:
    """The modifiers that rulings added to a roll, where its dice take modifiers."""
    return sum(one.data.modifier or 0 for one in record.rulings) if record.engine.adds else 0


def reroll_fields(turn: Turn, record: RollRecord) -> dict[str, Any]:
    if (declared := record.declared) is None:
        raise Refused("That move has no dice to roll again. Void it instead.")
    asked = sum(one.amount for one in declared.modifiers if one.source in ("player", "request"))
    asked += corrections_to_reroll_with(turn, record)
    # Claims are made afresh, since what was claimed may be gone by then.
    fields = declared.model_dump(include=set(Intent.model_fields) - {"using", "weapon", "modifier"})
    if record.rule and record.rule.move.takes != "any" and declared.stat in record.rule.move.stats:
        fields["stat"] = None  # the sheet picks again
    altering = {one.id for one in declared.modifiers if one.source == "move"}
    using = tuple(word for word in declared.using or () if word in altering)
    again = Intent(**fields, modifier=asked or None, using=using or None)
    return {"reroll": again, "dangers": declared.dangers}


def _part_of_the_outcome(record: RollRecord) -> list[AnyEvent]:
    """Choices and harm fall with the outcome. Questions and hold spends are the GM's to decide."""
    answered = {answer.data.question for answer in record.answers}
    events: list[AnyEvent] = [
        pick for pick in record.picks if holds(pick, OptionChosen) and pick.seq not in answered
    ]
    return sorted([*events, *([record.harm] if record.harm else [])], key=lambda event: event.seq)


_BONUS_TERMS = {"forward", "ongoing", "advantage", "claim", "when", "until", "only", "amends"}
_NO_BONUS = {"forward": 0, "ongoing": 0, "advantage": False}


def standing(record: RollRecord) -> tuple[object, ...]:
    """All of a result that its outcome follows from."""
    result = record.result
    outcome = result and (result.outcome, result.complication, result.twist)
    return record.swap_owed, outcome, total_in_use(record)


def have_the_same_bonuses(one: Outcome, other: Outcome) -> bool:
    terms: dict[str, Any] = {**dict.fromkeys(_BONUS_TERMS, True), "target": _BONUS_TERMS}
    old, new = (
        [p.model_dump(include=terms) for p in parts_of(whole) if p is whole or gives_bonus(p)]
        for whole in (one, other)
    )
    return old == new


def bonuses_of_both(record: RollRecord, before: Outcome) -> list[Change]:
    """A bonus that the new outcome gives too stays as it is, used or not."""
    same = have_the_same_bonuses(before, record.outcome)
    return [one for one in record.gave if isinstance(one, BonusChange) and same and not record.void]


def _without_bonuses(outcome: Outcome) -> Outcome:
    target = outcome.target and outcome.target.model_copy(update=_NO_BONUS)
    outcome = with_further_changed(outcome, lambda _: _NO_BONUS)
    return outcome.model_copy(update={**_NO_BONUS, "target": target})


@revised
def still_to_give(turn: Turn, record: RollRecord) -> Outcome:
    """A roll's outcome, less what would have lapsed with a session that has closed since."""
    outcome, attempt = record.outcome, record.attempt

    def is_over(who: str | None, until: str) -> bool:
        return bool(who and until == "session" and session_has_closed(turn, who, record.seq))

    gone: dict[str, Any] = {}
    if is_over(attempt.character, outcome.until):
        gone |= _NO_BONUS
    if record.rule and is_over(attempt.character, record.rule.move.hold_until):
        gone["hold"] = 0
    if outcome.target and is_over(attempt.target, outcome.target.until):
        gone["target"] = outcome.target.model_copy(update=_NO_BONUS)
    outcome = with_further_changed(
        outcome, lambda part: _NO_BONUS if is_over(attempt.character, part.until) else {}
    )
    return outcome.model_copy(update=gone)


def _given(record: RollRecord, staying: list[Change]) -> list[Change]:
    later = [change for one in _part_of_the_outcome(record) for change in one.data.sheet_changes()]
    given = (change for change in (*record.gave, *later) if change not in staying)
    return [change for change in given if not isinstance(change, HoldChange)]


def falling_with_outcome(record: RollRecord) -> tuple[int, ...]:
    return tuple(event.seq for event in _part_of_the_outcome(record))


def without_outcome(turn: Turn, record: RollRecord) -> Draft:
    """The sheets as they would be, were a roll's outcome taken back."""
    draft = Draft(turn.state, turn.rules)
    take_back(turn, draft, _given(record, []), [event.seq for event in record.events])
    return draft


def dependents_of(turn: Turn, record: RollRecord, staying: list[Change]) -> set[int]:
    undone = set(falling_with_outcome(record))
    own = {event.seq for event in record.picks} | {event.seq for event in record.answers}
    own |= hard_moves(turn, record)
    if record.void:  # what was spent to change it
        own |= {one.pick or one.by_roll for one in record.amendments.values()}
    given = [*_given(record, staying), *blows_landed(record).values()]
    # Declaring it may have started a track, or paid a price that left something owed.
    given += [c for c in record.used if record.void and isinstance(c, ProgressChange | DueChange)]
    return (own - undone) | resting_on(turn, record.seq, given, record.seq)


def replace_outcome(turn: Turn, record: RollRecord, staying: list[Change]) -> dict[str, Any]:
    """Undo the old outcome and give the new one, which the record already holds."""
    draft, who = Draft(turn.state, record.rules), record.attempt.character
    undone = [*(record.used if record.void else ()), *_given(record, staying)]
    recounted = take_back(turn, draft, undone, [event.seq for event in record.events])
    struck = falling_with_outcome(record)
    record.strike(struck)
    record.closings = []
    outcome = still_to_give(turn, record)
    taken_back = len(draft.changes)
    hold = hold_due(draft, record.attempt, outcome, record.result) if not record.void else 0
    if not record.void:
        given = _without_bonuses(outcome) if staying else outcome
        give_effects(draft, record.seq, record.attempt, given, record.result)
    gives = (*staying, *draft.changes[taken_back:])
    if who and record.rule:
        held = draft.sheet(who).holds.get(record.seq)
        made = (change for event in record.events for change in event.data.sheet_changes())
        holds = [change.hold for change in made if isinstance(change, HoldChange)]
        over = record.void or record.lapsed or (holds and has_run_out(turn, who, holds[-1]))
        due = 0 if over else hold - len(record.picked("spends"))
        by = due - (held.left if held else 0)
        give_hold(
            draft,
            record.seq,
            record.attempt,
            record.rule,
            by,
            None if record.void else granted(outcome, hold),
        )
    count_hold(turn, draft, record)
    gm_move = record.calls_for_gm_move() and not hard_moves(turn, record)
    return {
        "changes": draft.changes,
        "gives": gives,
        "struck": struck,
        "gm_move": gm_move,
        "recounted": recounted,
    }


def _fallen(record: RollRecord) -> tuple[Terms, Result]:
    if record.terms is None or record.result is None:
        raise Refused(f"No dice have fallen for #{record.seq}. It can be upheld or voided.")
    return record.terms, record.result


def corrected(record: RollRecord, modifier: int, edge: Edge | None) -> tuple[Terms, Result, bool]:
    """The new terms and result, and whether the player is now offered a swap."""
    terms, engine = _fallen(record)[0], record.engine
    if record.rule and record.rule.rerolls:
        raise Refused("Nothing is added to a die that was rolled again. Correct the first roll.")
    if not modifier and not edge:
        raise Refused("Give the modifier that was forgotten, such as 1 or -1.")
    if edge and not engine.swaps:
        raise Refused(f"These dice can't take {edge} once they have fallen. Grant a reroll.")
    try:
        terms = engine.corrected(terms, modifier, edge)
    except RulesError as error:
        raise Refused(str(error)) from error
    return judged(record, terms, edge)


def judged(record: RollRecord, terms: Terms, edge: Edge | None) -> tuple[Terms, Result, bool]:
    """The roll's dice under other terms. A swap that was made stays, unless the `edge` is new."""
    before, engine = _fallen(record)[1], record.engine
    if (total := record.counts_as) is not None:
        return terms, engine.with_total(terms, record.faces, total), False
    offer = engine.swap_offer(terms, record.faces)
    if offer and before.swapped and not edge:
        return terms, offer, False
    return terms, engine.judge(terms, record.faces), offer is not None


def shift(record: RollRecord, outcome: str | None, complication: bool | None) -> tuple[str, Result]:
    terms, before = _fallen(record)
    if before.outcome is None or (record.rule and record.rule.rerolls):
        raise Refused("Free dice have no outcome to shift. Correct the modifier instead.")
    engine = record.engine
    names = {key: engine.outcome_name(key) for key in engine.outcomes}
    key = pick(outcome, names, "outcome") if outcome else before.outcome or ""
    if complication and not engine.complications:
        raise Refused("Only a roll-under roll has complications. Give just the outcome.")
    if complication is None:
        complication = bool(before.complication)
    result = engine.shifted(terms, before, key, complication)
    if result == before and not record.swap_owed:
        raise Refused(f"That is the outcome already. The outcomes are: {', '.join(names)}.")
    return key, result
