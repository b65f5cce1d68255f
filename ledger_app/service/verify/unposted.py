"""Rolls that were made during a thread's stretch of play and never shown in it."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta

from ledger.core.event import AnyEvent, data_of
from ledger.domain.rolls.events import RollDeclared, RollResolved
from ledger_app.service.verify.report import Tries, Try
from ledger_app.service.verify.results import line_at, told
from projections.audit import ExportSource

MOST_GROUPS, MOST_LATER = 100, 5
# Rolls further apart than this are not tries at one action.
LONGEST_PAUSE = timedelta(hours=6)
EVENTS_AROUND = 40


@dataclass(frozen=True, slots=True)
class _Fall:
    roll: int
    seq: int
    at: str
    roller: str  # a character, or else the member who rolled
    action: str
    posted: bool
    outside: bool

    def repeats(self, before: "_Fall") -> bool:
        pause = datetime.fromisoformat(self.at) - datetime.fromisoformat(before.at)
        return self.action == before.action and pause <= LONGEST_PAUSE


@dataclass(frozen=True, slots=True)
class Unposted:
    seqs: list[int]
    elsewhere: list[int]
    tries: list[Tries]
    more_tries: int
    later: list[Tries]


def unposted(
    source: ExportSource, first: int, last: int, posted: Callable[[int], bool]
) -> Unposted:
    """`posted` takes the number of a roll, and `first` and `last` are events."""
    around = range(max(1, first - EVENTS_AROUND), min(source.state.seq, last + EVENTS_AROUND) + 1)
    falls = [
        _fall(source, event, event.data.declared, posted, not first <= event.seq <= last)
        for event in map(source.event, around)
        if isinstance(event.data, RollResolved)
    ]
    elsewhere = _of_other_parties(source, [fall for fall in falls if fall.seq >= first])
    here = [fall for fall in falls if fall.seq not in elsewhere]
    runs = sorted(_groups(here), key=lambda group: group[0].seq)
    groups = [run for run in runs if any(fall.posted or not fall.outside for fall in run)]
    later = [run for run in runs if run[0].seq > last and not any(fall.posted for fall in run)]
    return Unposted(
        seqs=[fall.seq for fall in here if not (fall.posted or fall.outside)],
        elsewhere=sorted(seq for seq in elsewhere if seq <= last),
        tries=[_shown(source, group) for group in groups[:MOST_GROUPS]],
        more_tries=len(groups[MOST_GROUPS:]),
        later=[_shown(source, group) for group in later[:MOST_LATER]],
    )


def _fall(
    source: ExportSource, event: AnyEvent, roll: int, posted: Callable[[int], bool], outside: bool
) -> _Fall:
    opening = source.event(roll)
    data = data_of(RollDeclared, opening)
    roller, action = data.character or opening.actor, data.move or data.formula or ""
    return _Fall(roll, event.seq, event.at, roller, action, posted(roll), outside)


def _party(source: ExportSource, fall: _Fall) -> tuple[str | int | None, tuple[str, ...]]:
    """The expedition or session that the roller was with, and its members."""
    state = source.state_at(fall.seq)
    if expedition := state.expedition_of(fall.roller):
        return expedition.id, expedition.party
    session = state.session_of(fall.roller)
    party = state.party_of(session) if session else ()
    return (session.number if session and party else None), party


def _of_other_parties(source: ExportSource, falls: list[_Fall]) -> set[int]:
    """Rolls by characters who never roll in this thread, and are not with anyone who does."""
    cast = {fall.roller for fall in falls if fall.posted}
    strangers = [f for f in falls if f.roller not in cast and f.roller in source.state.characters]
    if not strangers or not cast:
        return set()
    in_thread = {_party(source, fall)[0] for fall in falls if fall.posted}
    parties = ((fall.seq, *_party(source, fall)) for fall in strangers)
    return {seq for seq, key, party in parties if key not in in_thread and cast.isdisjoint(party)}


def _groups(falls: list[_Fall]) -> Iterator[list[_Fall]]:
    """Each run of unposted tries, with the posted try that ends it, or else that it follows."""
    by_roller = defaultdict(list)
    for fall in falls:
        by_roller[fall.roller].append(fall)
    for own in by_roller.values():
        before: list[_Fall] = []
        run: list[_Fall] = []
        for fall in own:
            latest = run or before
            if latest and not fall.repeats(latest[-1]):
                if run:
                    yield before + run
                before, run = [], []
            if not fall.posted:
                run.append(fall)
                continue
            if run:
                yield [*run, fall]
            before, run = [fall], []
        if run:
            yield before + run


def _shown(source: ExportSource, group: list[_Fall]) -> Tries:
    lines = [line_at(source, fall.seq) for fall in group]
    assert lines[0]
    tries = [
        Try(
            roll=fall.roll,
            seq=fall.seq,
            at=fall.at,
            result=told(line),
            posted=fall.posted,
            outside=fall.outside,
        )
        for fall, line in zip(group, lines, strict=True)
    ]
    return Tries(who=lines[0].who, action=lines[0].move, tries=tries)
