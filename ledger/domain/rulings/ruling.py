"""The GM's ruling on a roll."""

from typing import Any

from ledger.core.changes import BonusChange, Change, HoldChange
from ledger.core.event import AnyEvent, holds
from ledger.core.rolls import Intent
from ledger.core.turn import Turn
from ledger.domain.characters.draft import Draft
from ledger.domain.rolls.events import OptionChosen
from ledger.domain.rolls.outcomes import give_effects, give_hold
from ledger.domain.rolls.trail import Trail
from ledger.domain.rulings.dependents import resting_on
from ledger.domain.rulings.reversal import has_run_out, take_back
from ledger.errors import Refused
from moves.model import Outcome


def reroll_fields(trail: Trail) -> dict[str, Any]:
    if (declared := trail.declared) is None:
        raise Refused("That move has no dice to roll again. Void it instead.")
    asked = sum(one.amount for one in declared.modifiers if one.source in ("player", "request"))
    if trail.engine.rerolls_with_corrections(declared.terms):
        asked += sum(ruling.data.modifier or 0 for ruling in trail.rulings)
    # Claims are made afresh, since what was claimed may be gone by then.
    fields = declared.model_dump(include=set(Intent.model_fields) - {"using", "weapon", "modifier"})
    altering = {one.id for one in declared.modifiers if one.source == "move"}
    using = tuple(word for word in declared.using or () if word in altering)
    again = Intent(**fields, modifier=asked or None, using=using or None)
    return {"reroll": again, "dangers": declared.dangers}


def _part_of_the_outcome(trail: Trail) -> list[AnyEvent]:
    """Choices and harm fall with the outcome. Questions and hold spends are the GM's to decide."""
    answered = {answer.data.question for answer in trail.answers}
    events: list[AnyEvent] = [
        pick for pick in trail.picks if holds(pick, OptionChosen) and pick.seq not in answered
    ]
    return sorted([*events, *([trail.harm] if trail.harm else [])], key=lambda event: event.seq)


_BONUS_TERMS = {"forward", "ongoing", "advantage", "claim", "when", "until", "only"}
_NO_BONUS = {"forward": 0, "ongoing": 0, "advantage": False}


def bonuses_of_both(trail: Trail, before: Outcome) -> list[Change]:
    """A bonus that the new outcome gives too stays as it is, used or not."""
    terms: dict[str, Any] = {**dict.fromkeys(_BONUS_TERMS, True), "target": _BONUS_TERMS}
    same = before.model_dump(include=terms) == trail.outcome.model_dump(include=terms)
    return [one for one in trail.gave if isinstance(one, BonusChange) and same and not trail.void]


def _without_bonuses(outcome: Outcome) -> Outcome:
    target = outcome.target and outcome.target.model_copy(update=_NO_BONUS)
    return outcome.model_copy(update={**_NO_BONUS, "target": target})


def _given(trail: Trail, staying: list[Change]) -> list[Change]:
    later = [change for one in _part_of_the_outcome(trail) for change in one.data.sheet_changes()]
    given = (change for change in (*trail.gave, *later) if change not in staying)
    return [change for change in given if not isinstance(change, HoldChange)]


def dependents_of(turn: Turn, trail: Trail, staying: list[Change]) -> set[int]:
    falling = {event.seq for event in _part_of_the_outcome(trail)}
    own = {event.seq for event in trail.picks} | {event.seq for event in trail.answers}
    return (own - falling) | resting_on(turn, trail.seq, _given(trail, staying), trail.seq)


def replace_outcome(turn: Turn, trail: Trail, staying: list[Change]) -> dict[str, Any]:
    """Undo the old outcome and give the new one, which the trail already holds."""
    draft, who = Draft(turn.state, trail.rules), trail.attempt.character
    falling = [*(trail.used if trail.void else ()), *_given(trail, staying)]
    recounted = take_back(turn, draft, falling, [event.seq for event in trail.events])
    struck = tuple(event.seq for event in _part_of_the_outcome(trail))
    trail.strike(struck)
    trail.closed = False
    taken_back = len(draft.changes)
    if not trail.void:
        outcome = _without_bonuses(trail.outcome) if staying else trail.outcome
        give_effects(draft, trail.seq, trail.attempt, outcome)
    gives = (*staying, *draft.changes[taken_back:])
    if who and trail.rule:
        held = draft.sheet(who).holds.get(trail.seq)
        made = (change for event in trail.events for change in event.data.sheet_changes())
        holds = [change.hold for change in made if isinstance(change, HoldChange)]
        over = trail.void or trail.lapsed or (holds and has_run_out(turn, who, holds[-1]))
        due = 0 if over else trail.outcome.hold - len(trail.picked("spends"))
        give_hold(draft, trail.seq, trail.attempt, trail.rule, due - (held.left if held else 0))
    gm_move = trail.calls_for_gm_move()
    return {
        "changes": draft.changes,
        "gives": gives,
        "struck": struck,
        "gm_move": gm_move,
        "recounted": recounted,
    }
