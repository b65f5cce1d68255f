"""The recap of a session, an expedition, or everything since some moment."""

import re
from collections.abc import Iterator

from ledger.core.event import only
from ledger.core.fields import FOUNDER
from ledger.core.turn import pick
from ledger.domain.story.sessions import SessionClosed
from ledger.domain.world.expeditions import ExpeditionEnded, ExpeditionStarted
from ledger.errors import NotFound, Unusable
from projections.recap.chapters import chapter_of
from projections.recap.loose_ends import still_open
from projections.recap.model import Recap
from projections.recap.sections import PAGE, RecapSection, page_of_sections, session_section
from projections.recap.writer import RecapWriter
from projections.view import View


def recap(
    view: View,
    *,
    session: int | None = None,
    expedition: str | None = None,
    since: int | str | None = None,
    mine: bool = False,
    cursor: int | None = None,
) -> Recap:
    """The whole campaign, or one session, or one expedition (by id or name).

    `since` starts it after an event or at the start of a date, and `mine` after the reader's last
    post. Either can narrow a session or an expedition.
    """
    if session is not None and expedition is not None:
        raise Unusable("A recap is of a session or of an expedition. Name only one.")
    after = max(_start(view, since, mine), cursor or 0)
    writer = RecapWriter(view.for_table())
    whole = session is None and expedition is None
    last = view.seq
    if whole:
        sections, upto = page_of_sections(writer.view, min(after, view.seq))
        more = upto if upto < view.seq else None
    else:
        sections = [_one_section(writer, session, expedition, after)]
        events = sections[0].events
        more = events[PAGE - 1].seq if len(events) > PAGE else None
        del events[PAGE:]
        if only(ExpeditionEnded if session is None else SessionClosed, events):
            last = events[-1].seq
    chapters = [chapter for section in sections if (chapter := chapter_of(writer, section))]
    party = None if whole else {one.id for chapter in chapters for one in chapter.party}
    nothing = "Nothing has happened since then." if after else "Nothing has happened yet."
    return Recap(
        campaign=view.campaign,
        title=writer.names.title(),
        seq=view.seq,
        chapters=chapters,
        nothing=None if chapters or more or cursor else nothing,
        still_open=[] if more else still_open(writer, party, last),
        next=more,
    )


def recap_pages(
    view: View,
    *,
    session: int | None = None,
    expedition: str | None = None,
    since: int | str | None = None,
    mine: bool = False,
) -> Iterator[Recap]:
    """Every page of a recap in turn, with one in memory at a time."""
    cursor = None
    while True:
        # A view keeps each part that it reads, so every page has a fresh one.
        fresh = view.at(view.seq)
        page = recap(
            fresh, session=session, expedition=expedition, since=since, mine=mine, cursor=cursor
        )
        yield page
        if (cursor := page.next) is None:
            return


def _start(view: View, since: int | str | None, mine: bool) -> int:
    if not mine:
        return 0 if since is None else view.seq_of(since, start_of_day=True)
    if since is not None:
        raise Unusable("A recap starts from a moment or from your last post. Give only one.")
    member = view.member or (FOUNDER if view.is_gm else None)
    if member is None:
        raise Unusable("Only a member has a last post. Sign in, or give an event or a date.")
    return view.state.last_acted.get(member, (0, ""))[0]


def _one_section(
    writer: RecapWriter, session: int | None, expedition: str | None, after: int
) -> RecapSection:
    view = writer.view
    if session is not None:
        count = view.state.sessions_opened
        if not 1 <= session <= count:
            hint = f"They run from 1 to {count}." if count else "None has been opened yet."
            raise NotFound(f"There is no session {session}. {hint}")
        return session_section(view, session, after)
    key = _find_expedition(writer, expedition or "")
    start = view.first(ExpeditionStarted, key).data
    bound = f" to {writer.place(start.destination)}" if start.destination else ""
    title = writer.words(start.name) or f"The expedition{bound}"
    return RecapSection(view.events(key, after, limit=PAGE + 1), title=title, one_party=True)


def _find_expedition(writer: RecapWriter, ref: str) -> str:
    view, numbered = writer.view, re.fullmatch(r"e?([0-9]{1,9})", ref.strip().lower())
    if numbered and 1 <= int(numbered[1]) <= view.state.expeditions_started:
        return f"e{int(numbered[1])}"
    starts = [one.data for one in view.of_type(ExpeditionStarted)]
    view.prefetch(one.name for one in starts)
    known = {one.expedition: view.text(one.name) or one.expedition for one in starts}
    return pick(ref, known, "expedition")
