"""Atom feeds. Feed readers are often other people's servers, so they get the table's view."""

from collections.abc import Iterable
from typing import NamedTuple
from uuid import NAMESPACE_URL, uuid5
from xml.etree.ElementTree import Element, SubElement, tostring

from ledger.core.wordings import TextSummarised
from ledger.domain.characters.sheet_fields import FieldSet
from ledger.domain.rolls.events import HiddenRollDeclared, RollDeclared, RollResolved
from ledger.domain.story.steering import RecapIntroduced, RecapSteered
from ledger_app.formats.markup.characters import clean, plain
from ledger_app.formats.posts import Links
from projections.log.context import LogContext
from projections.log.entries import Entry, entry_of
from projections.names import Names
from projections.pages import before_the_last, played_after
from projections.prose import unspoiled
from projections.view import View
from projections.waiting import Debt, waiting

MEDIA_TYPE = "application/atom+xml"
ENTRIES = 50
_LONGEST_TITLE = 200
# A roll is one entry, when its dice fall, and what only shapes a recap is no news.
_UNTOLD = {
    one.TYPE
    for one in (RollDeclared, HiddenRollDeclared, TextSummarised, RecapSteered, RecapIntroduced)
}


class _Item(NamedTuple):
    key: str
    seq: int
    at: str
    author: str
    title: str
    lines: Iterable[str]


def campaign_feed(view: View, base_url: str, self_url: str = "") -> bytes:
    """The latest events, newest first. `self_url` is the address that the feed is served at."""
    table = view.for_table()
    events, context = (
        played_after(table, before_the_last(table, ENTRIES), ENTRIES),
        LogContext(table),
    )
    table.prefetch(part.hash for event in events for part in event.parts)
    entries = (entry_of(context, event) for event in reversed(events))
    items = [_happened(table, entry) for entry in entries if _is_news(entry)]
    return _feed(table, "events", Names(table).title(), items, base_url, self_url)


def waiting_feed(view: View, member: str, base_url: str, self_url: str = "") -> bytes:
    """One entry for each thing that the member owes. It leaves the feed once it is settled."""
    table = view.for_table()
    names = Names(table)
    who = names.member(names.find_member(member))
    items = [_owed(names.title(), debt) for debt in reversed(waiting(table, who.id).owed)]
    title = f"{names.title()}: waiting on {who.name}"
    return _feed(table, f"waiting/{who.id}", title, items, base_url, self_url)


def _is_news(entry: Entry) -> bool:
    return entry.type not in _UNTOLD and not (entry.sealed and entry.type == FieldSet.TYPE)


def _happened(table: View, entry: Entry) -> _Item:
    words = entry.words
    if entry.type == RollResolved.TYPE and entry.roll and not words:
        words = table.words(table.event(entry.roll).data.common.text)
    changes = (f"{one.character.name}: {one.text}" for one in entry.changes)
    lines = (entry.text, unspoiled(words), *entry.details, *changes)
    return _Item(str(entry.seq), entry.seq, entry.at, entry.by, entry.text, lines)


def _owed(campaign: str, debt: Debt) -> _Item:
    options = (f"{one.number}. {one.text}" for one in debt.options)
    lines = (debt.text, *map(unspoiled, (debt.words, debt.dangers)), debt.outcome_text, *options)
    # One blow can fell several foes.
    whose = f"/{debt.fields['character']}/{debt.due}" if debt.due else ""
    return _Item(f"{debt.seq}/{debt.kind}{whose}", debt.seq, debt.since, campaign, debt.text, lines)


def _feed(
    table: View, key: str, title: str, items: Iterable[_Item], base_url: str, self_url: str
) -> bytes:
    # Ids follow from the campaign's origin, so they outlast a move to another address.
    name, links = f"{table.state.origin}/{key}", Links(table.campaign, base_url)
    feed = Element("feed", xmlns="http://www.w3.org/2005/Atom")
    _describe(feed, name, title, table.state.at, Names(table).title(), links.home)
    if self_url:
        SubElement(feed, "link", rel="self", type=MEDIA_TYPE, href=plain(self_url))
    for item in items:
        entry = SubElement(feed, "entry")
        _describe(
            entry, f"{name}/{item.key}", item.title, item.at, item.author, links.event(item.seq)
        )
        SubElement(entry, "content", type="text").text = clean("\n".join(filter(None, item.lines)))
    written: bytes = tostring(feed, encoding="utf-8", xml_declaration=True)
    return written


def _describe(element: Element, name: str, title: str, at: str, author: str, url: str) -> None:
    title = plain(title)
    if len(title) > _LONGEST_TITLE:
        title = title[: _LONGEST_TITLE - 1] + "…"
    SubElement(element, "id").text = uuid5(NAMESPACE_URL, name).urn
    SubElement(element, "title", type="text").text = title
    SubElement(element, "updated").text = at
    SubElement(SubElement(element, "author"), "name").text = plain(author)
    SubElement(element, "link", rel="alternate", type="text/html", href=plain(url))
