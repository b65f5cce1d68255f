"""The division of events into chapters, with parties that are out at once kept apart."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from math import inf

from ledger.core.event import AnyEvent, Event, holds, only
from ledger.core.tags import UNADDRESSED, type_tag
from ledger.domain.characters.creation import CharacterCreated
from ledger.domain.story.secrets import SecretOpened
from ledger.domain.story.sessions import SessionClosed, SessionEvent, SessionOpened
from ledger.domain.world.clocks import (
    CAMPAIGN,
    ClockAdded,
    ClockRemoved,
    ClockRevealed,
    ClockTicked,
)
from ledger.domain.world.expeditions import ExpeditionEnded, ExpeditionEvent, ExpeditionStarted
from ledger.domain.world.fights import FightEvent
from projections.pages import before_the_last, played_after
from projections.recap.dealings import characters_in, foes_in, meetings, opponents
from projections.recap.mentions import call_names, mentioning, name_words, words_by_event
from projections.recap.under_way import expeditions_out, sessions_open
from projections.view import View

PAGE = 1_000  # events
STRETCH = 200  # events outside any session that make a chapter, as a session has about as many
_NEWCOMERS = 20  # characters who are looked for in one chapter


@dataclass(slots=True)
class RecapSection:
    """The events of one chapter."""

    events: list[AnyEvent] = field(default_factory=list)
    opened: Event[SessionOpened] | None = None
    title: str = ""  # where it is no session
    one_party: bool = False
    dates: str = ""  # where they are not those of its events


def session_section(view: View, number: int, after: int, upto: int | None = None) -> RecapSection:
    tag = f"session:{number}"
    opened = view.first(SessionOpened, tag)
    events = _of_a_party(view, tag, opened, after, upto)
    if (expedition := opened.data.expedition) and opened.seq > after:
        events = _setting_out(view, expedition, opened.seq, after) + events
    return RecapSection(events, opened, one_party=expedition is not None)


def expedition_section(view: View, key: str, after: int, title: str) -> RecapSection:
    events = _of_a_party(view, key, view.first(ExpeditionStarted, key), after, None)
    return RecapSection(events, title=title, one_party=True)


def _of_a_party(
    view: View, tag: str, start: AnyEvent, after: int, upto: int | None
) -> list[AnyEvent]:
    """The tag's events, with those that belong to no party but are of this one's story."""
    events = view.events(tag, after, upto, limit=PAGE + 1)
    if tag not in {*view.state.expeditions, *(f"session:{one}" for one in view.state.sessions)}:
        upto = events[-1].seq if events else after
    since = max(after, start.seq)
    party = {who for one in (start, *events) for who in one.data.common.party}
    party.update(who for one in events for who in characters_in(one))
    found = in_order(
        events,
        _of_newcomers(view, events, start.seq, since, upto),
        _their_secrets(view, events, party, since, upto),
        _said_of_them(view, party, since, upto),
        _their_clocks(view, [start, *events], since, upto),
        meetings(view, events, since),
    )
    return found[: PAGE + 1]


def _their_secrets(
    view: View, events: list[AnyEvent], party: set[str], after: int, upto: int | None
) -> Iterator[AnyEvent]:
    """The opening of a secret note names nobody, but the note does."""
    own = {one.seq for one in events}
    for one in only(SecretOpened, view.events(type_tag(SecretOpened), after, upto, limit=PAGE)):
        if one.data.event in own or view.event(one.data.event).data.common.character in party:
            yield one


def _their_clocks(
    view: View, events: list[AnyEvent], after: int, upto: int | None
) -> Iterator[AnyEvent]:
    """The expedition's, its foes', and the campaign's, which are news to every party."""
    owners = {CAMPAIGN, events[0].data.common.expedition or CAMPAIGN}
    owners.update(foe for one in events if view.state.npcs for foe in foes_in(one))
    for kind in (ClockAdded, ClockTicked, ClockRevealed, ClockRemoved):
        for one in view.events(type_tag(kind), after, upto, limit=PAGE):
            if one.data.common.owner in owners:
                yield one


def _said_of_them(view: View, party: set[str], after: int, upto: int | None) -> list[AnyEvent]:
    """Narration that was sent to no party is this one's if it names only them."""
    if not (unaddressed := view.events(UNADDRESSED, after, upto, limit=PAGE + 1)):
        return []
    bearers = call_names(view).bearers
    named = {
        seq: {who for word in words & bearers.keys() for who in bearers[word]}
        for seq, words in words_by_event(view, unaddressed).items()
    }
    return [one for one in unaddressed if set() < named[one.seq] <= party]


def _of_newcomers(
    view: View, events: list[AnyEvent], began: int, after: int, upto: int | None
) -> Iterator[AnyEvent]:
    """One who is made while a party plays, and whom its posts name, is with it until placed."""
    made = view.events(type_tag(CharacterCreated), began, upto, limit=_NEWCOMERS)
    own = {one.seq for one in events}
    newcomers = [one.data.character for one in only(CharacterCreated, made) if one.seq not in own]
    for who in newcomers:
        if mentioning(view, events, name_words(view, who)[:1]):
            theirs = view.events(who, began, upto, limit=PAGE)
            placed = [one.seq for one in theirs if who in one.data.common.party]
            if not placed or placed[0] in own:
                yield from (one for one in theirs if after < one.seq < min(placed, default=inf))


def in_order(*some: Iterable[AnyEvent]) -> list[AnyEvent]:
    """Each of the events once."""
    merged = {one.seq: one for events in some for one in events}
    return [merged[seq] for seq in sorted(merged)]


def _setting_out(view: View, expedition: str, opened: int, after: int) -> list[AnyEvent]:
    """A party forms before its session can open, and that belongs to the session's story."""
    before = view.events(expedition, after, opened - 1, limit=20, newest_first=True)[::-1]
    fresh = before and holds(before[0], ExpeditionStarted)
    return before if fresh and not only(SessionEvent, before) else []


def page_of_sections(view: View, after: int) -> tuple[list[RecapSection], int]:
    """The chapters that follow an event, and the last event that they cover."""
    events = played_after(view, after, PAGE)
    already_open = sessions_open(view, after) if after else []
    upto = view.seq
    if after < before_the_last(view, PAGE):
        events = events[: _quietest_end(events, len(already_open))]
        upto = events[-1].seq
    opened = [one.data.session for one in events if isinstance(one.data, SessionOpened)]
    sections = [session_section(view, number, after, upto) for number in already_open + opened]
    claimed: set[int] = set()
    for section in sections:
        section.events = [one for one in section.events if one.seq not in claimed]
        claimed.update(one.seq for one in section.events)
    sections += _outside_sessions(view, events, claimed, len(already_open))
    return sorted((one for one in sections if one.events), key=lambda one: one.events[0].seq), upto


def _quietest_end(events: list[AnyEvent], running: int) -> int:
    """How many events to keep, so that the page cuts through as few sessions as it can."""
    ends = []
    for count, event in enumerate(events, 1):
        running += holds(event, SessionOpened) - holds(event, SessionClosed)
        if holds(event, SessionClosed) and count > len(events) // 2:
            ends.append((-running, count))
    return max([*ends, (-running, len(events))])[1]


def _outside_sessions(
    view: View, events: list[AnyEvent], claimed: set[int], running: int
) -> list[RecapSection]:
    first = view.of_type(SessionOpened, limit=1)
    sections = [RecapSection()]
    for event in events:
        running += holds(event, SessionOpened) - holds(event, SessionClosed)
        if holds(event, SessionOpened):
            sections.append(RecapSection())
        elif event.seq not in claimed:
            title = "Elsewhere" if running else title_outside(first, event)
            if sections[-1].title not in ("", title):
                sections.append(RecapSection())
            sections[-1].title = title
            sections[-1].events.append(event)
    return [
        RecapSection(stretch, title=f"{section.title}, continued" if place else section.title)
        for section in sections
        for place, stretch in enumerate(stretches(section.events))
    ]


def title_outside(first: list[Event[SessionOpened]], event: AnyEvent) -> str:
    """For play that is in no session. `first` has the campaign's first session, if there is one."""
    if not first:
        return "The story so far"
    if event.seq > first[0].seq:
        return "Between sessions"
    return f"Before session {number}" if (number := first[0].data.number) else "Prologue"


def stretches(events: list[AnyEvent]) -> Iterator[list[AnyEvent]]:
    """Play that no session divides, cut where a party sets out if it can be, and not in a roll."""
    start = 0
    for place, event in enumerate(events):
        due = STRETCH // 2 if holds(event, ExpeditionStarted) else STRETCH
        if place - start >= due and event.roll_number in (None, event.seq):
            yield events[start:place]
            start = place
    if events:
        yield events[start:]


def _whose(view: View, event: AnyEvent) -> str | None:
    of = event.data.common
    named = (of.character, of.owner, *(of.party if isinstance(event.data, FightEvent) else ()))
    return next((who for who in named if who in view.state.characters), None)


def by_party(view: View, events: list[AnyEvent]) -> list[list[AnyEvent]]:
    """Each expedition's events together, and those at home, in the order that each began."""
    began = events[0].seq > 1 and view.state.expeditions_started
    before = expeditions_out(view, events[0].seq - 1) if began else []
    out = {one.expedition: (one.party, one.location or one.destination) for one in before}
    threads: dict[str, list[AnyEvent]] = {}
    of_roll: dict[int, str] = {}
    faced = opponents(events) if view.state.npcs else {}
    home = current = "home"
    for event in events:
        data, common = event.data, event.data.common
        if isinstance(data, ExpeditionEvent):
            current = data.expedition
            out[current] = data.party, data.location or data.destination
            if isinstance(data, ExpeditionStarted | ExpeditionEnded):
                home = f"home after {event.seq}"
            if isinstance(data, ExpeditionEnded):
                del out[current]
        elif who := _whose(view, event) or faced.get(event.seq):
            current = next((key for key, (party, _) in out.items() if who in party), home)
        elif holds(event, SessionClosed):
            current = "the end"
        elif (key := common.expedition or common.owner) and key in out:
            current = key
        elif common.roll and common.roll in of_roll:
            current = of_roll[common.roll]
        elif there := [key for key, (_, at) in out.items() if at and at == common.region]:
            current = there[0]
        elif current not in out:
            current = home
        of_roll[event.seq] = current
        threads.setdefault(current, []).append(event)
    return list(threads.values())
