"""The log, a page at a time."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import get_args

from ledger.core.event import AnyEvent, Group, holds
from ledger.core.turn import pick
from ledger.core.wordings import TextEdited
from ledger.domain.catalogue import EVENTS
from ledger.domain.story.imports import imported_tag
from ledger.domain.story.sessions import check_is_a_session
from ledger.domain.world.clocks import ClockEvent
from ledger.errors import Unusable
from moves.names import fold
from projections.changes import describe_change, is_news
from projections.indexes import IndexKey
from projections.log.candidates import NUMBER, candidates_for
from projections.log.context import LogContext
from projections.log.entries import Entry, entry_of
from projections.log.hidden_clocks import perhaps_in
from projections.log.sentences import tell
from projections.model import Page
from projections.pages import Stretch, TagGroups, page_of_events
from projections.table.parties import find_expedition
from projections.view import View

MAX_SEARCH = 200
_TERM = re.compile(r'["“”„«]([^"“”»]*)["“”»]|([^\s"“”„«»]+)')
KINDS: dict[str, tuple[str, ...]] = {
    group: tuple(name for name, data in EVENTS.items() if group == data.GROUP)
    for group in get_args(Group)
}


def log(
    view: View,
    *,
    cursor: int | None = None,
    limit: int = 50,
    newest_first: bool = True,
    after: int = 0,
    character: str | None = None,
    region: str | None = None,
    session: int | None = None,
    expedition: str | None = None,
    member: str | None = None,
    kind: str | None = None,
    search: str | None = None,
) -> Page[Entry]:
    """The events after `after` that pass every filter. `member` is who acted.

    `character` may name a foe.
    `kind` is a group of `KINDS` or a type of event. Every word of `search` must be found,
    and every "quoted phrase". `#72` finds that event, the rest of its roll, and mentions of it.
    A page looks at a bounded stretch, so it can be short or empty and still have a `next`.
    """
    if len(search or "") > MAX_SEARCH:
        raise Unusable(f"A search has at most {MAX_SEARCH} characters. Try a few words.")
    context, terms = LogContext(view), _terms(search or "")
    subjects = [context.names.find_anyone(character)] if character else []
    place = context.names.find_region(region) if region else None
    subjects += [place] if place else []
    subjects += [find_expedition(view, expedition)] if expedition else []
    subjects += [_session_tag(view, session)] if session is not None else []
    tags = [*subjects, *([f"by:{context.names.find_member(member)}"] if member else [])]
    types = _types_of(kind) if kind else ()
    also: dict[str, Sequence[str | IndexKey]] = {place: perhaps_in(place)} if place else {}
    if character and view.state.imports:
        also[subjects[0]] = [imported_tag(subjects[0])]
    groups: list[list[str | IndexKey | None]] = [[tag, *also.get(tag, ())] for tag in tags]
    if types and (len(types) == 1 or not groups):
        groups.append([f"type:{one}" for one in types])

    def keep(event: AnyEvent) -> bool:
        if types and event.type not in types:
            return False
        # To find a secret under a region or a character would tell what it is about.
        if subjects and context.hides_its_subject(event):
            return False
        data = event.data
        if place and isinstance(data, ClockEvent) and context.clock_region(data) != place:
            return False
        return not terms or _matches(context, event, terms)

    events, following = page_of_events(
        view,
        _narrowed(context, terms, groups) or groups or [[None]],
        keep,
        cursor=cursor,
        limit=limit,
        newest_first=newest_first,
        after=after,
    )
    return Page(items=[entry_of(context, event) for event in events], next=following)


def _narrowed(context: LogContext, terms: list[str], groups: TagGroups) -> Stretch | None:
    """A reader of the search's candidates alone; None if every event is one."""
    view = context.view
    if not (terms and (index := view.search_index())):
        return None
    if (candidates := candidates_for(view, index, terms)) is None:
        return None
    filters = [
        index.tagged(tag for tag in group if isinstance(tag, str)).union(
            *(view.filed(key.among).get(key.key, ()) for key in group if isinstance(key, IndexKey))
        )
        for group in groups
    ]
    by_number = events_named(" ".join(terms))

    def stretch(
        low: int, high: int, batch: int, newest_first: bool
    ) -> tuple[list[AnyEvent], int | None]:
        seqs, end = candidates.between(low, high, newest_first)
        events = (view.event(seq) for seq in seqs if all(seq in one for one in filters))
        # A secret must not take up room, or where a page ends would tell of it.
        open_ = (one for one in events if one.seq in by_number or not context.is_sealed(one))
        found = list(islice(open_, batch))
        return found, found[-1].seq if len(found) == batch else end

    return stretch


def _types_of(kind: str) -> tuple[str, ...]:
    """The types of event that a group, or one type, stands for."""
    typed = kind.strip().lower()
    groups = {one: (one,) for one in EVENTS} if "." in typed else KINDS
    return groups[pick(typed, {name: name for name in groups}, "kind of event")]


def _session_tag(view: View, session: int) -> str:
    check_is_a_session(view.state, session)
    return f"session:{session}"


def events_named(search: str) -> list[int]:
    """The numbers that a search gives as `#72`."""
    return [int(found[1]) for term in _terms(search) if (found := NUMBER.fullmatch(term))]


def _terms(search: str) -> list[str]:
    return [term for found in _TERM.findall(search) if (term := fold("".join(found)))]


def _matches(context: LogContext, event: AnyEvent, terms: list[str]) -> bool:
    said, numbers = "", {event.seq}
    if not context.is_sealed(event):
        text, line = tell(context, event)
        changes = (
            describe_change(line.view, change)
            for change in filter(is_news, event.data.sheet_changes())
        )
        # Words are found in the post that has them now, and not in each edit that once did.
        words = "" if holds(event, TextEdited) else line.words
        said = fold(" ".join((text, words, *line.details, *changes)))
        if event.roll_number and not context.hides_its_subject(event):
            numbers.add(event.roll_number)

    def has(term: str) -> bool:
        if number := NUMBER.fullmatch(term):
            return int(number[1]) in numbers or number[1] in NUMBER.findall(said)
        return term in said

    return all(map(has, terms))
