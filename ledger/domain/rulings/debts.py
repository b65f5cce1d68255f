"""The debts that come back when the event that ended them is taken back."""

from collections.abc import Collection, Iterable, Iterator

from ledger.core.event import AnyEvent, holds, only
from ledger.core.revisions import revised
from ledger.core.rolls import GmMove
from ledger.core.state import State
from ledger.core.tags import event_tag
from ledger.core.turn import History, Turn, was_struck
from ledger.domain.rolls.events import HarmEntered, RollClosed, gm_move_tag
from ledger.domain.rolls.record import RollRecord, record_of
from ledger.domain.rolls.requests import DangersNamed
from ledger.domain.rolls.ruling_events import Debts
from ledger.domain.story.narration import Narrated
from ledger.domain.world.lore import SuggestionReviewed
from ledger.errors import Refused


@revised
def owed_again(turn: Turn, event: AnyEvent) -> Debts | None:
    """The debts that the event ended, unless something else has ended them too.

    Choices, harm and answers follow from the roll's record, and are not among them.
    """
    history, data = turn.history, event.data
    rolls: Iterable[int] = ()
    origins: Collection[int] = ()
    if holds(event, Narrated):
        made = (one for who in event.data.responds_to for one in _moves_made(history, who, 0))
        rolls = event.data.settles or [roll for seq, roll in made if seq == event.seq]
    elif isinstance(data, HarmEntered | RollClosed):
        rolls = [] if data.gm_move is None else [data.roll]
        origins = data.questions if isinstance(data, RollClosed) else ()
    elif isinstance(data, SuggestionReviewed):
        origins = [data.suggestion]
    elif isinstance(data, DangersNamed) and data.request not in turn.state.requests:
        raise Refused(
            f"The move #{data.request} has since been rolled or withdrawn. "
            "Void the roll or take back the withdrawal first."
        )
    elif data.common.request:  # its dangers, its withdrawal, or the roll that answered it
        origins = [data.common.request]

    # The events that began them are played over, on a state that holds nothing else.
    owed = State()
    for origin in origins:
        named = only(DangersNamed, history.following(origin, event_tag(origin)))
        for one in (history.event(origin), *named):
            if one.seq != event.seq and not was_struck(history, one.seq):
                one.data.apply(owed, one)
    moves = (_unanswered(turn, record_of(history, roll), event.seq) for roll in rolls)
    debts = Debts(
        gm_moves=tuple(filter(None, moves)),
        questions=tuple(owed.questions.items()),
        requests=tuple((seq, one) for seq, one in owed.requests.items() if seq in origins),
        suggestions=tuple(owed.suggestions.items()),
    )
    return debts if any(dict(debts).values()) else None


def _unanswered(turn: Turn, record: RollRecord, without: int) -> tuple[int, GmMove] | None:
    """The move that a roll calls for, unless an event other than `without` has dealt with it."""
    record.strike([without])
    who, move = record.attempt.character, record.attempt.move
    if not (who and move and record.calls_for_gm_move()) or record.seq in turn.state.gm_moves:
        return None
    if record.harm or record.is_let_go("gm-move") or hard_moves(turn, record) - {without}:
        return None
    return record.seq, GmMove(who, move, (record.resolved or record.opening).at)


@revised
def hard_moves(turn: Turn, record: RollRecord) -> set[int]:
    """The narration that stands as the GM's move after a roll."""
    who = record.attempt.character
    made = _moves_made(turn.history, who, record.seq - 1) if who else ()
    return {seq for seq, roll in made if roll == record.seq and not was_struck(turn.history, seq)}


def _moves_made(history: History, who: str, after: int) -> Iterator[tuple[int, int]]:
    """Each narration against a character, with a roll that it answered.

    Narration of revision 1 names no rolls. It answered the latest that called for a move.
    """
    latest = 0
    for event in history.following(after, gm_move_tag(who)):
        if isinstance(event.data, Narrated):
            yield from ((event.seq, roll) for roll in event.data.settles or [latest])
        else:
            latest = event.roll_number or 0
