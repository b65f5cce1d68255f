"""The recap of the campaign, a session, an expedition, a character, a foe or a region."""

import re
from collections.abc import Iterator
from typing import TypedDict, Unpack, get_args

from ledger.core.event import only
from ledger.core.fields import FOUNDER, listing
from ledger.core.turn import pick
from ledger.domain.story.sessions import SessionClosed, check_is_a_session
from ledger.domain.world.expeditions import ExpeditionEnded, ExpeditionStarted
from ledger.errors import NotFound, Unusable
from projections.model import Named
from projections.names import Names
from projections.recap.chapters import chapter_of
from projections.recap.imports import AMONG_IMPORTS, page_of_imports
from projections.recap.last_post import last_post
from projections.recap.loose_ends import still_open
from projections.recap.model import Chapter, Length, Recap
from projections.recap.sections import (
    PAGE,
    RecapSection,
    expedition_section,
    page_of_sections,
    session_section,
)
from projections.recap.subjects import concerning, latest_about, page_about
from projections.recap.writer import RecapWriter
from projections.view import View

_GLANCE = 40  # words for each chapter of the whole campaign at its briefest
_LATELY = 180  # words of a story on its subject's own page
_NO_STORY = "so the table has no story of it. Reveal it first."


class RecapScope(TypedDict, total=False):
    session: int | None
    expedition: str | None
    character: str | None
    region: str | None
    since: int | str | None
    mine: bool
    length: Length


def recap(
    view: View,
    *,
    session: int | None = None,
    expedition: str | None = None,
    character: str | None = None,
    region: str | None = None,
    since: int | str | None = None,
    mine: bool = False,
    length: Length = "standard",
    cursor: int | None = None,
    left_out: bool = False,
    loose_ends: bool = True,
) -> Recap:
    """The whole campaign, or one session, expedition, character or region (by id or name).

    `character` may name a foe.

    `since` starts it after an event or at the start of a date, and `mine` after the reader's last
    post. Either can narrow any of those. With `left_out`, each chapter lists what it doesn't tell.
    Without `loose_ends`, `still_open` is left empty.
    """
    if sum(one is not None for one in (session, expedition, character, region)) > 1:
        raise Unusable(
            "A recap is of a session, an expedition, a character or a region. Name only one."
        )
    in_play = bool(cursor and (cursor < AMONG_IMPORTS or not view.state.imports))
    after = min(max(_start(view, since, mine), (cursor or 0) * in_play), view.seq)
    writer, about = RecapWriter(view.for_table()), _subject(view, character, region)
    last = view.seq
    one_party = session is not None or expedition is not None
    imported: list[RecapSection] = []
    more = None
    if view.state.imports and not (one_party or mine or in_play or region is not None):
        imported, more = page_of_imports(writer.view, since, cursor)
    # The last of them says where the story stood, and no session has a longer recap of it.
    longest = None if more or not imported else imported[-1]
    if more:
        sections, upto = [], view.seq
    elif one_party:
        sections = [_one_section(writer, session, expedition, after)]
        events = sections[0].events
        upto = events[PAGE - 1].seq if len(events) > PAGE else view.seq
        del events[PAGE:]
        if only(ExpeditionEnded if session is None else SessionClosed, events):
            last = events[-1].seq
    elif about:
        sections, upto = page_about(writer.view, about.id, after)
    else:
        sections, upto = page_of_sections(writer.view, after)
    more = upto if upto < view.seq else more
    whole = not (one_party or about or mine) and since is None
    who = about.id if about and character is not None else None
    chapters = []
    earlier = (concerning(writer.view, who, one) for one in imported) if who else imported
    for section in (*earlier, *sections):
        latest = (
            not more and sections and section is sections[-1] and not view.state.sessions_opened
        )
        in_short = whole and not (latest or section is longest)
        told, words = _in_a_campaign(length) if in_short else (length, None)
        if chapter := chapter_of(writer, section, told, words=words, about=who, left_out=left_out):
            chapters.append(chapter)
    party = {one.id for chapter in chapters for one in chapter.party} if one_party else None
    nothing = "Nothing has happened since then." if after else "Nothing has happened yet."
    ends = loose_ends and not more and region is None
    return Recap(
        campaign=view.campaign,
        title=writer.names.title(),
        seq=view.seq,
        chapters=chapters,
        nothing=None if chapters or more or cursor else nothing,
        still_open=still_open(writer, {who} if who else party, last) if ends else [],
        next=more,
        length=length,
        about=about,
    )


def recap_pages(view: View, **scope: Unpack[RecapScope]) -> Iterator[Recap]:
    """Every page of a recap in turn, with one in memory at a time."""
    cursor = None
    while True:
        # A view keeps each part that it reads, so every page has a fresh one.
        page = recap(view.at(view.seq), cursor=cursor, **scope)
        yield page
        if (cursor := page.next) is None:
            return


def last_chapters(view: View, subject: str) -> list[Chapter]:
    writer = RecapWriter(view.for_table())
    who = None if subject in view.state.regions else subject
    chapters: list[Chapter] = []
    room = _LATELY
    for section in latest_about(writer.view, subject):
        if chapter := chapter_of(writer, section, "brief", words=room, about=who):
            chapters.insert(0, chapter)
            room -= len(chapter.text.split())
        if room < _LATELY // 2:
            break
    return chapters


def length_named(name: str) -> Length:
    lengths: tuple[Length, ...] = get_args(Length)
    for length in lengths:
        if length == name.strip().lower():
            return length
    raise Unusable(f"There is no length “{name[:40]}”. Use {listing(lengths)}.")


def _in_a_campaign(length: Length) -> tuple[Length, int | None]:
    """The length of a chapter of the whole campaign, and its words where they aren't the usual.

    Each is in brief, but with no sessions the latest stretch of play has no other recap.
    """
    if length == "full":
        return length, None
    return "brief", _GLANCE if length == "brief" else None


def _start(view: View, since: int | str | None, mine: bool) -> int:
    if not mine:
        return 0 if since is None else view.seq_of(since, start_of_day=True)
    if since is not None:
        raise Unusable("A recap starts from a moment or from your last post. Give only one.")
    member = view.member or (FOUNDER if view.is_gm else None)
    if member is None:
        raise Unusable("Only a member has a last post. Sign in, or give an event or a date.")
    return last_post(view, member)


def _subject(view: View, character: str | None, region: str | None) -> Named | None:
    names = Names(view)
    if character is not None:
        who = names.character(names.find_anyone(character))
        if who.id in view.state.npcs and not view.state.npcs[who.id].met:
            raise NotFound(f"{who.name} is hidden, {_NO_STORY}")
        return who
    if region is None:
        return None
    place = names.region(names.find_region(region))
    if not view.state.regions[place.id].known:
        raise NotFound(f"{place.name} is hidden, {_NO_STORY}")
    return place


def _one_section(
    writer: RecapWriter, session: int | None, expedition: str | None, after: int
) -> RecapSection:
    view = writer.view
    if session is not None:
        check_is_a_session(view.state, session)
        return session_section(view, session, after)
    key = _find_expedition(writer, expedition or "")
    start = view.first(ExpeditionStarted, key).data
    bound = f" to {writer.place(start.destination)}" if start.destination else ""
    title = writer.words(start.name) or f"The expedition{bound}"
    return expedition_section(view, key, after, title)


def _find_expedition(writer: RecapWriter, ref: str) -> str:
    view, numbered = writer.view, re.fullmatch(r"e?([0-9]{1,9})", ref.strip().lower())
    if numbered and 1 <= int(numbered[1]) <= view.state.expeditions_started:
        return f"e{int(numbered[1])}"
    starts = [one.data for one in view.of_type(ExpeditionStarted)]
    view.prefetch(one.name for one in starts)
    known = {one.expedition: view.text(one.name) or one.expedition for one in starts}
    return pick(ref, known, "expedition")
