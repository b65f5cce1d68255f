"""The answer to one request: what it did, and what is owed next."""

# Pydantic copies defaults.
# ruff: noqa: RUF012

from collections.abc import Iterator, Sequence

from ledger.core.event import AnyEvent, holds
from ledger.core.fields import Trust
from ledger.domain.characters.sheet_fields import FieldSet
from ledger.domain.rolls.amendment_events import RollAmended
from ledger.domain.rolls.events import RollResolved
from ledger.domain.rolls.record import RollRecord
from ledger.domain.world.npcs import NpcChanged, NumbersEvent
from moves.engines.results import EnemyAttack
from projections.log import Entry, describe
from projections.log.line import stop
from projections.model import Shown
from projections.names import Names
from projections.records import events_of, fold
from projections.rolls.account import status_of, summary, title_of
from projections.rolls.model import Due, RollStatus
from projections.rolls.next_steps import dues_of, request_dues, sheet_dues
from projections.standing import result_of
from projections.view import View

MOST_TOLD = 20


class PlayResult(Shown):
    """The roll fields describe the roll as it stands after the request."""

    seq: int  # the last event written
    roll: int | None = None
    status: RollStatus | None = None
    dice: list[int] = []  # faces as rolled, or as rolled again
    total: int | None = None
    totals: list[int] | None = None  # where several results were rolled; `total` is the first
    outcome: str | None = None
    choose: int = 0  # picks and questions now owed
    complication: bool | None = None
    damage: int | None = None  # with the options chosen
    enemy_attack: EnemyAttack | None = None
    trust: Trust | None = None
    summary: str
    owed: list[Due] = []
    aside: str = ""  # what it did to a foe or a field that the table is not told of


def roll_events(view: View, events: Sequence[AnyEvent]) -> Sequence[AnyEvent]:
    """All the events of the roll that a request was about; none if it was about no roll."""
    number = events[-1].step_of
    if number is None:
        return ()
    if number < events[0].seq:
        return events_of(view, number)
    return [event for event in events if event.roll_number == number]


def play_result(view: View, events: Sequence[AnyEvent]) -> PlayResult:
    """`events` are those that one request wrote, and the view is as of their last."""
    # Where a roll changes another, the answer is about the dice that have just fallen.
    fell = max((at for at, one in enumerate(events, 1) if holds(one, RollResolved)), default=0)
    own = events[:fell] if fell and holds(events[-1], RollAmended) else events
    last, of_roll = events[-1], roll_events(view, own)
    record = fold(view, of_roll) if of_roll else None
    if record is not None:
        told = summary(view, record, roller_of(view, record), title_of(view, record))
        told = " ".join([told, *(describe(view, one).text for one in events[len(own) :])])
        return roll_result(last.seq, record, dues_of(view, record), told)
    entries = [describe(view, event) for event in events[:MOST_TOLD]]
    asides = (told for one in entries for told in _aside(view, view.event(one.seq), one))
    more = len(events) - MOST_TOLD
    return PlayResult(
        seq=last.seq,
        roll=of_roll[0].seq if of_roll else None,
        status="sealed" if of_roll else None,
        summary=" ".join(one.text for one in entries) + f" And {more} more." * (more > 0),
        aside=" ".join(asides),
        owed=owed_after(view, events),
    )


def owed_after(view: View, events: Sequence[AnyEvent]) -> list[Due]:
    """What events of no roll leave owed: on the roll that they ask for, and on sheets."""
    asked = events[-1].data.common.request or events[-1].seq
    return [*request_dues(view.state, asked), *sheet_dues(view, events)]


def roller_of(view: View, record: RollRecord) -> str:
    names, who = Names(view), record.attempt.character
    return (names.character(who) if who else names.member(record.opening.actor)).name


def roll_result(seq: int, record: RollRecord, owed: list[Due], told: str) -> PlayResult:
    result = None if record.void else result_of(record)
    return PlayResult(
        seq=seq,
        roll=record.seq,
        status=status_of(record, owed),
        dice=record.faces,
        total=result.total if result else None,
        totals=result.totals if result else None,
        outcome=result.outcome if result else None,
        choose=sum(due.count for due in owed if due.kind in ("choose", "ask")),
        complication=result.complication if result else None,
        damage=result.damage_dealt if result else None,
        enemy_attack=result.enemy_attack if result else None,
        trust=record.declared.trust if record.declared else None,
        summary=told,
        owed=owed,
    )


def _aside(view: View, event: AnyEvent, entry: Entry) -> Iterator[str]:
    data = event.data
    is_of_numbers = isinstance(data, NumbersEvent) and data.sealed and view.is_gm
    if (entry.secret and (entry.npc or isinstance(data, FieldSet))) or is_of_numbers:
        yield from map(stop, (entry.text, *entry.details))
        if isinstance(data, NpcChanged):
            yield from (f"{one.character.name} {one.text}." for one in entry.changes)
