"""What revision 1 of the rules did otherwise than the next. It is released, so never change it."""

from collections.abc import Collection
from typing import Any

from ledger.core.changes import Change
from ledger.core.event import AnyEvent
from ledger.core.rolls import GmMove
from ledger.core.sheet import Character
from ledger.core.state import Session, State, keep_to_one_session
from ledger.core.turn import Turn
from ledger.domain.campaign import dates, rules
from ledger.domain.characters import draft
from ledger.domain.rolls import answers, events, plan, requests, typed_dice
from ledger.domain.rolls.record import RollRecord
from ledger.domain.rulings import correction, debts, recount, ruling
from ledger.domain.story import narration, passages, secrets, sessions
from ledger.domain.world import clocks
from ledger.errors import Refused
from moves.dice.expression import RELEASED
from moves.model import Outcome
from moves.packs.rulebook import Rule, Rulebook


@ruling.corrections_to_reroll_with.until(1)
def _corrections_to_reroll_with(turn: Turn, record: RollRecord) -> int:
    """A roll under a stat of 0 kept its corrections, though no such reroll could be made."""
    if record.declared and record.declared.terms.white:
        return 0
    return sum(one.data.modifier or 0 for one in record.rulings)


@secrets.passages_to_erase.until(1)
def _passages_to_erase(
    turn: Turn, event: AnyEvent, picks: Collection[str]
) -> list[passages.WrittenPassage]:
    """Only the words of the very event that was named went."""
    passages.check_may_erase(turn.state, turn.actor, event.actor)
    return passages.unerased(turn.history, event)


@dates.time_may_go_back.until(1)
def _time_may_go_back(turn: Turn) -> bool:
    """No event was dated before the one that it followed."""
    return False


@draft.within_limit.until(1)
def _within_limit(state: State, count: int | None, limit: int | None) -> int | None:
    """Only a move on the sheet was counted, from the uses that it had when it was gained."""
    return count


@recount.draft_for_uses.until(1)
def _draft_for_uses(turn: Turn, changes: draft.Draft) -> draft.Draft:
    """A use came back up to the limit that held when it was spent."""
    return changes


@rules.changes_of_uses.until(1)
def _changes_of_uses(turn: Turn, book: Rulebook) -> tuple[Change, ...]:
    """New rules changed no sheet."""
    return ()


@clocks.hides_place.until(1)
def _hides_place(turn: Turn) -> bool:
    """Every event of a hidden clock named it and its region."""
    return False


@plan.may_alter.until(1)
def _may_alter(turn: Turn, sheet: Character, rule: Rule) -> list[str]:
    """A move that everyone has altered another only when the player asked for it."""
    return [*sheet.moves]


@events.owe_gm_move.until(1)
def _owe_gm_move(state: State, roll: int, owed: GmMove) -> None:
    """A character's new miss took the place of the last, in the same place in the order."""
    latest = {one.character: (seq, one) for seq, one in [*state.gm_moves.items(), (roll, owed)]}
    state.gm_moves = dict(latest.values())


@sessions.end_session.until(1)
def _end_session(state: State, closed: sessions.SessionClosed) -> None:
    """The moves that were owed to its party went with it."""
    del state.sessions[closed.session]
    owed = state.gm_moves.items()
    state.gm_moves = {roll: one for roll, one in owed if one.character not in closed.party}


@sessions.who_left.until(1)
def _who_left(turn: Turn, session: Session) -> dict[str, int]:
    """Whoever had left a session kept what was to last for it."""
    return {}


@keep_to_one_session.until(1)
def _keep_to_one_session(state: State) -> None:
    """Whoever joined an expedition stayed in their old session too."""


@narration.whom_it_is_for.until(1)
def _whom_it_is_for(
    turn: Turn, command: narration.Narrate, character: str | None, roll: int | None, is_move: bool
) -> dict[str, Any]:
    """Narration was for the only open session, however many parties were out."""
    state, session = turn.state, narration.session_for(turn, command, character)
    responds_to = tuple(
        owed.character
        for seq, owed in state.gm_moves.items()
        if is_move
        if (seq == roll if roll else state.session_number(owed.character) == session)
    )
    return {"session": session, "responds_to": responds_to}


@answers.what_is_let_go.until(1)
def _what_is_let_go(turn: Turn, command: answers.CloseRoll) -> None:
    if command.only or command.question:
        raise Refused("Only a whole roll can be let go.")


@correction.can_be_corrected.until(1)
def _can_be_corrected(turn: Turn, event: AnyEvent) -> bool:
    final = events.RollClosed | requests.DangersNamed | requests.RequestWithdrawn
    return event.data.UNDO == "correction" and not isinstance(event.data, final)


@debts.owed_again.until(1)
def _owed_again(turn: Turn, event: AnyEvent) -> None:
    """No hard move, suggestion or request came back."""


@debts.hard_moves.until(1)
def _hard_moves(turn: Turn, record: RollRecord) -> set[int]:
    """A ruling took no notice of a hard move that had been made."""
    return set()


@ruling.still_to_give.until(1)
def _still_to_give(turn: Turn, record: RollRecord) -> Outcome:
    """A new outcome was given in full, even if its session was over."""
    return record.outcome


@plan.only_repeats.until(1)
def _only_repeats(turn: Turn, typed: int, requested: int | None, more: bool) -> bool:
    """The request's own modifier could never be added to it."""
    return typed == requested


@typed_dice.notation_in.until(1)
def _notation_in(turn: Turn) -> int:
    """`!!` only exploded, `d66` had 66 sides, and `-d20` was one die taken away."""
    return RELEASED
