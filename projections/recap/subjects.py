"""The chapters of the story of a character, a foe or a region, found by tag."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from itertools import groupby, islice

from ledger.core.changes import cause_tag
from ledger.core.event import AnyEvent, holds, only
from ledger.core.tags import story_tag, type_tag
from ledger.domain.story.imports import PostImported
from ledger.domain.story.narration import Narrated
from ledger.domain.story.sessions import SessionClosed, SessionEvent, SessionOpened
from projections.names import Names
from projections.recap.dealings import foes_in
from projections.recap.mentions import mentioning, name_words
from projections.recap.sections import (
    PAGE,
    STRETCH,
    RecapSection,
    in_order,
    session_section,
    stretches,
    title_outside,
)
from projections.view import View

# Consecutive events of one character, with the session that they fell in.
Run = tuple[int | None, list[AnyEvent]]

_RUNS = 20  # on one page
_LATEST_EVENTS, _LATEST_RUNS = 60, 3


def page_about(view: View, subject: str, after: int) -> tuple[list[RecapSection], int]:
    """The chapters that follow an event, and the last event that they cover."""
    own = view.events(
        _tag(view, subject), max(after, _unknown_until(view, subject)), limit=PAGE + 1
    )
    runs = _runs(view, subject, own[:PAGE], _RUNS)
    rest = own[sum(len(run) for _, run in runs) :]
    chapters_of = _chapter_finder(view, subject, runs, after, rest[0].seq - 1 if rest else view.seq)
    sections = [section for run in runs for section in chapters_of(run)]
    seqs = sorted(one.seq for section in sections for one in section.events)
    upto = seqs[:PAGE][-1] if rest or len(seqs) > PAGE else view.seq
    for section in sections:
        section.events = [one for one in section.events if one.seq <= upto]
    return [concerning(view, subject, section) for section in sections], upto


def latest_about(view: View, subject: str) -> Iterator[RecapSection]:
    """The last few chapters, newest first. A very long one loses its beginning."""
    after = _unknown_until(view, subject)
    own = view.events(_tag(view, subject), after, limit=_LATEST_EVENTS, newest_first=True)
    runs = [(key, run[::-1]) for key, run in _runs(view, subject, own, _LATEST_RUNS)][::-1]
    after = max(0, runs[0][1][0].seq - 2 * STRETCH) if runs else 0
    chapters_of = _chapter_finder(view, subject, runs, after, view.seq)
    return (concerning(view, subject, one) for run in runs[::-1] for one in chapters_of(run)[::-1])


def concerning(view: View, subject: str, section: RecapSection) -> RecapSection:
    """Of a character's chapter: their own events, what answers those, and what mentions them."""
    if not _is_someone(view, subject) or not (events := section.events):
        return section
    own = view.seqs(subject, events[0].seq - 1, events[-1].seq)
    own |= {one.seq for one in only(PostImported, events) if one.data.character == subject}
    own |= _of_their_fights(own, events)
    named = mentioning(view, events, name_words(view, subject))
    kept = [
        one
        for one in events
        if own.intersection((one.seq, one.roll_number))
        or one.seq in named
        or (holds(one, Narrated) and subject in one.data.responds_to)
        or holds(one, SessionEvent)
    ]
    return replace(section, events=kept, one_party=True)


def _of_their_fights(own: set[int], events: list[AnyEvent]) -> set[int]:
    """A fight is told whole, whoever else struck in it."""
    foes = {foe for one in events if one.seq in own for foe in foes_in(one)}
    rolls = {one.roll_number for one in events if foes.intersection(foes_in(one))} - {None}
    return {
        one.seq for one in events if one.roll_number in rolls or foes.intersection(foes_in(one))
    }


def _is_someone(view: View, subject: str) -> bool:
    return any(subject in one for one in (view.state.characters, view.state.npcs, view.state.crews))


def _unknown_until(view: View, subject: str) -> int:
    foe = view.state.npcs.get(subject)
    return 0 if foe is None else foe.met - 1 if foe.met else view.seq


def _tag(view: View, subject: str) -> str:
    return subject if _is_someone(view, subject) else story_tag(subject)


def _runs(view: View, subject: str, own: list[AnyEvent], most: int) -> list[Run]:
    if not _is_someone(view, subject):
        return [(None, own)] if own else []
    runs = groupby(own, _session_finder(view, subject, own)) if own else ()
    return [(session, list(run)) for session, run in islice(runs, most)]


def _session_finder(view: View, who: str, own: list[AnyEvent]) -> Callable[[AnyEvent], int | None]:
    """From the index, since the state at a past event takes a replay."""
    is_foe = who in view.state.npcs
    tag, tried = (type_tag(SessionClosed), 6) if is_foe else (cause_tag(who, "session"), 3)
    low, high = sorted((own[0].seq, own[-1].seq))
    closings = view.events(tag, low, high) + view.events(tag, high, limit=tried)
    ends = [one.seq for one in closings]

    @cache
    def held_by(number: int) -> set[int]:
        return view.seqs(f"session:{number}", low - 1, high)

    def session_of(event: AnyEvent) -> int | None:
        later = closings[bisect_right(ends, event.seq) :][:tried]
        numbers = [*(one.data.common.session or 0 for one in later), *view.state.sessions]
        return next((one for one in numbers if event.seq in held_by(one)), None)

    return session_of


def _chapter_finder(
    view: View, subject: str, runs: list[Run], after: int, upto: int
) -> Callable[[Run], list[RecapSection]]:
    """It reads a session only when asked, since a subject's page seldom has room for two."""
    first_runs = {number: run for number, run in reversed(runs) if number}

    @cache
    def session(number: int) -> RecapSection:
        return session_section(view, number, after, upto)

    def chapters_of(run: Run) -> list[RecapSection]:
        number, own = run
        if number and first_runs[number] is own:
            return [session(number)]
        claimed = {one.seq for each in first_runs for one in session(each).events}
        loose = [one for one in own if one.seq not in claimed]
        return [_outside(view, subject, events, upto) for events in stretches(loose)]

    return chapters_of


def _outside(view: View, subject: str, events: list[AnyEvent], upto: int) -> RecapSection:
    if not _is_someone(view, subject):
        return RecapSection(events, title=Names(view).region(subject).name)
    # The GM's words about a character carry no tag of theirs, so those of the time come along.
    following = view.events(subject, events[-1].seq, upto, limit=1)
    end = following[0].seq - 1 if following else upto
    told = view.events(type_tag(Narrated), events[0].seq, end, limit=STRETCH)
    theirs = (one for one in told if not (one.data.common.character or one.data.common.session))
    title = title_outside(view.of_type(SessionOpened, limit=1), events[0])
    return RecapSection(in_order(events, theirs), title=title)
