"""The chapters of a character's or a region's story, found by tag at the cost of what they hold."""

from collections.abc import Iterator
from itertools import groupby, islice

from ledger.core.changes import cause_tag
from ledger.core.event import AnyEvent, holds
from ledger.core.tags import story_tag, type_tag
from ledger.domain.story.narration import Narrated
from ledger.domain.story.sessions import SessionEvent, SessionOpened
from projections.names import Names
from projections.recap.mentions import name_words, words_by_event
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
    own = view.events(_tag(view, subject), after, limit=PAGE + 1)
    runs = _runs(view, subject, own[:PAGE], _RUNS)
    rest = own[sum(len(run) for _, run in runs) :]
    sections = _sections(view, subject, runs, after, rest[0].seq - 1 if rest else view.seq)
    seqs = sorted(one.seq for section in sections for one in section.events)
    upto = seqs[:PAGE][-1] if rest or len(seqs) > PAGE else view.seq
    for section in sections:
        section.events = [one for one in section.events if one.seq <= upto]
    return [_concerning(view, subject, section) for section in sections], upto


def latest_about(view: View, subject: str) -> Iterator[RecapSection]:
    """The last few chapters, newest first. A very long one loses its beginning."""
    own = view.events(_tag(view, subject), limit=_LATEST_EVENTS, newest_first=True)
    runs = [(key, run[::-1]) for key, run in _runs(view, subject, own, _LATEST_RUNS)][::-1]
    after = max(0, runs[0][1][0].seq - 2 * STRETCH) if runs else 0
    sections = _sections(view, subject, runs, after, view.seq)
    return (_concerning(view, subject, section) for section in reversed(sections))


def _concerning(view: View, subject: str, section: RecapSection) -> RecapSection:
    """Of a character's chapter: their own events, what answers those, and what mentions them."""
    if subject not in view.state.characters or not (events := section.events):
        return section
    own = {one.seq for one in view.events(subject, events[0].seq - 1, events[-1].seq)}
    name, words = name_words(view, subject), words_by_event(view, events)
    kept = [
        one
        for one in events
        if own.intersection((one.seq, one.roll_number))
        or words.get(one.seq, set()).intersection(name)
        or (holds(one, Narrated) and subject in one.data.responds_to)
        or holds(one, SessionEvent)
    ]
    return RecapSection(kept, section.opened, section.title, one_party=True)


def _tag(view: View, subject: str) -> str:
    return subject if subject in view.state.characters else story_tag(subject)


def _runs(view: View, subject: str, own: list[AnyEvent], most: int) -> list[Run]:
    if subject not in view.state.characters:
        return [(None, own)] if own else []
    runs = groupby(own, lambda event: _session_of(view, subject, event.seq))
    return [(session, list(run)) for session, run in islice(runs, most)]


def _session_of(view: View, who: str, seq: int) -> int | None:
    """From the index, since the state at a past event takes a replay."""
    closings = view.events(cause_tag(who, "session"), seq, limit=3)
    numbers = [*(one.data.common.session for one in closings), *view.state.sessions]
    return next((one for one in numbers if view.events(f"session:{one}", seq - 1, seq)), None)


def _sections(
    view: View, subject: str, runs: list[Run], after: int, upto: int
) -> list[RecapSection]:
    numbers = {number for number, _ in runs if number}
    sessions = {number: session_section(view, number, after, upto) for number in numbers}
    claimed = {one.seq for section in sessions.values() for one in section.events}
    sections = []
    for number, run in runs:
        if number in sessions:
            sections.append(sessions.pop(number))
        elif loose := [one for one in run if one.seq not in claimed]:
            sections += (_outside(view, subject, events, upto) for events in stretches(loose))
    return sections


def _outside(view: View, subject: str, events: list[AnyEvent], upto: int) -> RecapSection:
    if subject not in view.state.characters:
        return RecapSection(events, title=Names(view).region(subject).name)
    # The GM's words about a character carry no tag of theirs, so those of the time come along.
    following = view.events(subject, events[-1].seq, upto, limit=1)
    end = following[0].seq - 1 if following else upto
    told = view.events(type_tag(Narrated), events[0].seq, end, limit=STRETCH)
    theirs = (one for one in told if not (one.data.common.character or one.data.common.session))
    title = title_outside(view.of_type(SessionOpened, limit=1), events[0])
    return RecapSection(in_order(events, theirs), title=title)
