"""The events that a search has to look at: every one that can match, and few that don't.

An entry of the log is made of parts, of the rules' words and of stock words. The index finds the
parts. A post is then told by its own event, or by one that is tagged as following it. A name or a
rule is told wherever its id is mentioned. Stock words are everywhere, and rule nothing out.

All of it comes from events, which hold no secrets, and from parts that the reader may read.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import orjson

from ledger.core.changes import BonusChange, NpcChange
from ledger.core.event import AnyEvent, words_tag
from ledger.core.tags import event_tag, roll_tag, type_tag
from ledger.domain.campaign.dates import DatesCorrected
from ledger.domain.campaign.rules import RulesLoaded
from ledger.domain.catalogue import EVENTS
from ledger.domain.characters.bonuses import BonusGranted
from ledger.domain.rolls.amendment_events import RollRestated
from ledger.domain.rolls.ruling_events import UndoEvent
from ledger.domain.world.npcs import NpcAdded, NpcChanged
from ledger.persistence.database import chunks
from ledger.persistence.fragments import can_be_looked_up, words_in
from ledger.persistence.search_index import SearchIndex
from moves.pacing import give_way
from projections.indexes import EventIndex
from projections.log.glossary import glossary_of
from projections.log.mentions import Mentions
from projections.log.stock_words import is_stock
from projections.view import View

NUMBER = re.compile(r"#([0-9]+)")
# A word that is in more parts than this is found sooner by reading on from the newest.
MOST_PARTS = 2000
_MOST_WORDS = 6
_EVENTS_A_STRETCH = 2000
_EVENTS_AT_ONCE = 250
_POSTS = ("text", "description", "author", "link", "reason")
_NAMED = ("id", "clock", "expedition", "npc", "character", "member", "region")  # first that is set
# These give the numbers of events that they aren't tagged with, or of the one just before.
_WITH_NUMBERS = [
    type_tag(kind)
    for kind in EVENTS.values()
    if issubclass(kind, UndoEvent | RollRestated | DatesCorrected)
]


def _keywords_of(event: AnyEvent, _sealed: object) -> Iterator[str | None]:
    """All that people type which is in no part: a bonus's claim, and a foe's open tags."""
    for change in event.data.sheet_changes():
        if isinstance(change, BonusChange):
            yield change.bonus.claim
        elif isinstance(change, NpcChange) and change.numbers:
            yield from change.numbers.tags or ()


_KEYWORDS = EventIndex((BonusGranted, NpcAdded, NpcChanged), _keywords_of)


@dataclass(slots=True)
class Leads:
    """Where one word may be told: in these events, or in any that mentions one of `keys`."""

    word: str
    seqs: set[int] = field(default_factory=set)
    keys: set[str] = field(default_factory=set)


class Candidates:
    def __init__(self, view: View, index: SearchIndex, leads: Sequence[Leads]) -> None:
        certain = [one.seqs for one in leads if not one.keys]
        self._seqs = sorted(set.intersection(*certain)) if certain else None
        self._leads, self._mentions = leads, Mentions(view, index)

    def between(self, low: int, high: int, newest_first: bool) -> tuple[Iterator[int], int | None]:
        """Those in (low, high] in order, and the event at which they stop short, if they do."""
        step = -1 if newest_first else 1
        if self._seqs is not None:
            return (seq for seq in self._seqs[::step] if low < seq <= high), None
        seqs = range(low + 1, high + 1)[::step]
        end = seqs[_EVENTS_A_STRETCH - 1] if len(seqs) > _EVENTS_A_STRETCH else None
        return self._mentioning(seqs[:_EVENTS_A_STRETCH]), end

    def _mentioning(self, seqs: Iterable[int]) -> Iterator[int]:
        for some in chunks(seqs, _EVENTS_AT_ONCE):
            give_way()
            self._mentions.prefetch(some)
            for seq in some:
                if all(
                    seq in one.seqs or self._mentions.has(seq, one.keys, one.word)
                    for one in self._leads
                ):
                    yield seq


def candidates_for(view: View, index: SearchIndex, terms: Sequence[str]) -> Candidates | None:
    """None if the terms rule out no event."""
    glossary = glossary_of(view)
    numbers = [term for term in terms if NUMBER.fullmatch(term)]
    # A sentence adds an s to a name or a rule's word: “Mei's”, “2 rations”.
    stems = {word.removesuffix("s") for term in terms for word in words_in(term)}
    words = [
        word
        for word in sorted(stems, key=lambda word: (-len(word), word))
        if can_be_looked_up(word) and not is_stock(word) and not glossary.is_in_any_roll(word)
    ]
    found = {
        word: index.parts_with(word, MOST_PARTS + 1) for word in [*numbers, *words][:_MOST_WORDS]
    }
    leads: list[Leads] = []
    for word, parts in sorted(found.items(), key=lambda one: len(one[1])):
        if len(parts) > MOST_PARTS:
            break
        leads.append(one := _leads_of_parts(index, word, parts))
        if word in numbers:
            one.seqs |= _telling_the_number(index, int(word[1:]), view.seq)
        else:
            one.keys |= glossary.entries_with(word)
            one.keys |= {keyword for keyword in view.filed(_KEYWORDS) if word in keyword}
            if glossary.has(word):
                one.seqs |= index.tagged([type_tag(RulesLoaded)])
        if not one.keys and len(one.seqs) < _EVENTS_AT_ONCE:
            break
    return Candidates(view, index, leads) if leads else None


def _leads_of_parts(index: SearchIndex, word: str, parts: dict[str, int]) -> Leads:
    leads, tags = Leads(word), set()
    while parts:
        events = {seq: orjson.loads(body) for seq, body in index.bodies(parts.values()).items()}
        originals = {}
        for part, seq in parts.items():
            event, data = events[seq], events[seq]["data"]
            leads.seqs.add(seq)
            tags |= {event_tag(seq), words_tag(part)}
            if part == data.get("sealed"):
                leads.keys |= set(_id_of(data))
            if part not in map(data.get, _POSTS):
                leads.keys.add(part)  # later events may repeat it, as a roll does its dangers
            if not event["type"].startswith("lore."):  # which has no id, and names its region
                leads.keys |= _ids_named(part, data)
            if part == data.get("gm_name"):
                leads.keys.add(event["actor"])
            if "original" in data and part == data.get("text"):
                # Later words are told in the place of the first, and beside their edits.
                originals[data["original"]] = data["event"]
            elif "request" in data:
                tags.add(event_tag(data["request"]))
        parts = originals
    # Twice, for lore that was suggested, accepted and then retired.
    followers = index.tagged(tags)
    leads.seqs |= followers | index.tagged(map(event_tag, followers))
    return leads


def _ids_named(part: str, data: dict[str, Any]) -> set[str]:
    """What the part is the name of: an entry of a sheet, or else what the event is about."""
    entries = [one for value in data.values() for one in _objects_in(value)]
    named = [one for one in entries if one.get("name") == part]
    if not named and data.get("name") == part:
        named = [data]
    return {key for one in named for key in _id_of(one)}


def _objects_in(value: object) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for one in value.values() if isinstance(value, dict) else value:
            yield from _objects_in(one)


def _id_of(named: dict[str, Any]) -> list[str]:
    return [named[key] for key in _NAMED if named.get(key)][:1]


def _telling_the_number(index: SearchIndex, number: int, last: int) -> set[int]:
    listed = re.compile(rb"[\[,:]%d[\],}]" % number)
    rulings = index.bodies(index.tagged(_WITH_NUMBERS))
    return (
        ({number} if 1 <= number <= last else set())
        | index.tagged([roll_tag(number), event_tag(number)])
        | {seq for seq, body in rulings.items() if listed.search(body) or seq == number + 1}
    )
