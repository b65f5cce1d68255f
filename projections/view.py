"""The reader's view of a campaign: its events and the parts that they may read, at one moment."""

import re
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence, Set
from copy import copy
from datetime import UTC, date, datetime, time
from functools import cached_property
from math import inf
from typing import Any, Protocol

import orjson

from ledger.core import times
from ledger.core.event import AnyEvent, D, Data, Event, only, words_tag
from ledger.core.fields import GM, TABLE
from ledger.core.state import State
from ledger.core.tags import event_tag, roll_tag, type_tag, within
from ledger.core.wordings import Rewording, TextEdited, TextSummarised
from ledger.domain.campaign.rules import RulesLoaded
from ledger.errors import NotFound, Unusable
from ledger.export import may_read
from ledger.persistence.rows import PartRow
from ledger.persistence.search_index import SearchIndex
from moves.pacing import give_way
from moves.packs.rulebook import Rulebook
from projections.dates import redated
from projections.indexes import EventIndex, Filed, IndexKey
from projections.prose import Prose, parsed

ERASED = Prose("[erased]")
_NO_WORDS = Prose("")
_UNREAD = inf, ""
_EVENTS_KEPT = 2000  # by one view
_FILED_AT_ONCE = 500


class Source(Protocol):
    """A stored campaign (`ledger.persistence.campaign.StoredCampaign`), or an export."""

    name: str
    state: State
    memo: dict[object, Any]  # for what stays good as the campaign grows, but not if it is replaced

    def event(self, seq: int) -> AnyEvent: ...

    def events_at(self, seqs: Iterable[int]) -> list[AnyEvent]: ...

    def events(
        self,
        tag: str | None = None,
        after: int = 0,
        upto: int | None = None,
        limit: int | None = None,
        newest_first: bool = False,
    ) -> list[AnyEvent]: ...

    def seqs(self, tag: str, after: int, upto: int) -> Sequence[int]: ...

    def events_among(self, tags: Set[str]) -> list[AnyEvent]: ...

    def leaf(self, seq: int) -> bytes: ...

    def state_at(self, seq: int) -> State: ...

    def seq_at(self, time: str) -> int: ...

    def parts(self, hashes: Collection[str]) -> Mapping[str, PartRow]: ...

    def rulebook(self, version: int) -> Rulebook: ...

    def search_index(self, audience: str, upto: int) -> SearchIndex | None: ...


class View:
    """A campaign as one audience may see it at one moment. Projections read only through it.

    Events hold no secrets: those are parts, and this withholds the ones not meant for its audience.
    """

    def __init__(self, source: Source, audience: str = TABLE, at: int | str | None = None) -> None:
        """`audience` is `table`, `gm` or a member's id. A member who is a GM sees what GMs see."""
        self._source = source = redated(source, source.state)
        self.campaign = source.name
        self.member = None if audience in (TABLE, GM) else audience
        self.is_gm = audience == GM or source.state.is_gm(self.member)
        self.audience = GM if self.is_gm else audience
        self.head = source.state.seq
        self.seq = self.head if at is None or at == self.head else self.seq_of(at)
        if not self.seq:
            began = source.event(1).at[:10]
            raise NotFound(f"The campaign had not begun by then. It began on {began}.")
        self.state = source.state_at(self.seq)
        self._version = self.state.rules
        self._parts: dict[str, PartRow | None] = {}
        self._events: dict[int, AnyEvent] = {}
        self._tagged: dict[str, list[AnyEvent]] = {}  # all of a tag's events, where read ahead
        self._texts: dict[str | None, Prose | None] = {}
        self._worded_at = self.seq
        self._reworded: dict[str, list[Event[Rewording]]] = {}  # with those taken back
        self._taken_back_by: dict[int, int] = {}
        self._unasked: set[str] = set()  # parts that were read, but not yet their rewordings

    @property
    def moment(self) -> Hashable:
        """The same only for views of this very history, at this event and with this last one."""
        return self._source.memo.setdefault("history", object()), self.seq, self.head

    def at(self, moment: int | str) -> "View":
        """The same reader, at another moment."""
        return View(self._source, self.member or self.audience, moment)

    def for_table(self, moment: int | str | None = None) -> "View":
        """What everyone may see, at this moment or another."""
        table = View(self._source, TABLE, self.seq if moment is None else moment)
        if table.seq == self.seq:  # rows are the same for every reader, until `sealed` opens them
            table._parts, table._events, table._tagged = self._parts, self._events, self._tagged
        return table

    def seq_of(self, moment: int | str, *, start_of_day: bool = False) -> int:
        """The last event at a number, a date or a time (UTC unless it says otherwise).

        A date alone means the end of that day or, with `start_of_day`, the moment before it began.
        """
        text = str(moment).strip().removeprefix("#")
        if re.fullmatch(r"[0-9]{1,15}", text):
            if int(text) > self.head:
                raise NotFound(f"There is no event #{text}. They run from 1 to {self.head}.")
            return int(text)
        try:
            if len(text) > len("2026-03-02"):
                when = datetime.fromisoformat(text.upper())
            else:
                when = datetime.combine(
                    date.fromisoformat(text), time.min if start_of_day else time.max
                )
            stamp = times.stamp(when if when.tzinfo else when.replace(tzinfo=UTC))
        except (ValueError, OverflowError):
            raise Unusable(
                f"“{text[:40]}” is neither an event's number nor a date. "
                "Write 42, 2026-03-02 or 2026-03-02T19:04Z."
            ) from None
        # Without its Z a stamp sorts just before the same instant.
        return self._source.seq_at(stamp[:-1] if start_of_day else stamp)

    def state_at(self, seq: int) -> State:
        return self._source.state_at(min(seq, self.seq))

    @property
    def rules(self) -> Rulebook:
        # The first pack is event 2, so a view of event 1 borrows it.
        return self.rulebook(self._version or 2)

    def under_rules_of(self, event: AnyEvent) -> "View":
        """This view with the rules of an event or its roll, for the names that things had then."""
        seq = event.step_of or event.seq
        if seq >= self._version == self.state.rules:
            return self
        version = max((one for one in self._versions if one <= seq), default=0)
        then = copy(self)
        then._version = version
        return then

    @cached_property
    def _versions(self) -> list[int]:
        return [event.seq for event in self.of_type(RulesLoaded)]

    def rulebook(self, version: int) -> Rulebook:
        return self._source.rulebook(version)

    def event(self, seq: int) -> AnyEvent:
        if not 1 <= seq <= self.seq:
            raise NotFound(f"There is no event #{seq}. They run from 1 to {self.seq}.")
        return self._events.get(seq) or self._kept([self._source.event(seq)])[0]

    def events_at(self, seqs: Iterable[int]) -> list[AnyEvent]:
        """Several events, in the order asked for and in one query."""
        found = {seq: self._events.get(seq) for seq in seqs}
        if unread := [seq for seq, event in found.items() if not event and seq <= self.seq]:
            found.update((one.seq, one) for one in self._kept(self._source.events_at(unread)))
        return list(filter(None, found.values()))

    def _kept(self, events: list[AnyEvent]) -> list[AnyEvent]:
        if len(self._events) > _EVENTS_KEPT:
            self._events.clear()
            self._tagged.clear()
        self._events.update({one.seq: one for one in events[:_EVENTS_KEPT]})
        return events

    def read_ahead(self, seqs: Iterable[int]) -> None:
        """Read events, their rolls and what has become of them, ahead of asking one by one."""
        events = self.events_at(seqs)
        rolls = {roll for one in events if (roll := one.roll_number)}
        self.events_at(rolls)
        tags = {*(event_tag(one.seq) for one in events), *map(roll_tag, rolls)}
        found: dict[str, list[AnyEvent]] = {tag: [] for tag in tags if tag not in self._tagged}
        for later in self._kept(self._among(found)):
            for tag in later.data.subjects(later.seq) & found.keys():
                found[tag].append(later)
        self._tagged.update(found)

    def filed(self, index: EventIndex) -> Mapping[str, tuple[int, ...]]:
        """The numbers of an index's events by key, those after this view's moment among them."""
        source = self._source
        filed: Filed = source.memo.get(index) or Filed(0, {})
        if filed.upto < self.seq:
            found = (
                pair for kind in index.kinds for pair in self._to_file(index, kind, filed.upto)
            )
            filed = source.memo[index] = filed.with_more(self.head, found)
        return filed.seqs

    def _to_file(
        self, index: EventIndex, kind: type[Data], after: int
    ) -> Iterator[tuple[str | None, int]]:
        while events := self._source.events(type_tag(kind), after, self.head, _FILED_AT_ONCE):
            parts = [one.data.common.sealed or "" for one in events]
            rows = self._source.parts(set(filter(None, parts)))
            for event, part in zip(events, parts, strict=True):
                sealed = orjson.loads(rows[part].value) if part in rows else {}
                yield from ((key, event.seq) for key in index.keys(event, sealed))
            after = events[-1].seq

    def events(
        self,
        tag: str | IndexKey | None = None,
        after: int = 0,
        upto: int | None = None,
        limit: int | None = None,
        newest_first: bool = False,
    ) -> list[AnyEvent]:
        """Events in (after, upto], all of them or those with a tag of `ledger.core.tags`."""
        upto = self.seq if upto is None else min(upto, self.seq)
        if isinstance(tag, IndexKey):
            seqs = within(self.filed(tag.among).get(tag.key, ()), after, upto, limit, newest_first)
            return self.events_at(reversed(seqs) if newest_first else seqs)
        if after >= upto:
            return []
        return self._kept(self._source.events(tag, after, upto, limit, newest_first))

    def seqs(self, tag: str, after: int, upto: int) -> set[int]:
        """The numbers of a tag's events in (after, upto], without the cost of decoding them."""
        return set(self._source.seqs(tag, after, min(upto, self.seq)))

    def of_type(
        self, kind: type[D], after: int = 0, limit: int | None = None, newest_first: bool = False
    ) -> list[Event[D]]:
        return only(kind, self.events(type_tag(kind), after, None, limit, newest_first))

    def first(self, kind: type[D], tag: str) -> Event[D]:
        """The event that started a clock, a session or an expedition, which may be over."""
        return only(kind, self.events(tag, limit=1))[0]

    def following(self, seq: int, tag: str) -> list[AnyEvent]:
        if (known := self._tagged.get(tag)) is None:
            return self.events(tag, after=seq)
        return [one for one in known if one.seq > seq]

    def leaf(self, seq: int) -> bytes:
        return self._source.leaf(seq)

    def search_index(self) -> SearchIndex | None:
        return self._source.search_index(self.audience, self.seq)

    def prefetch(self, parts: Iterable[str | None]) -> None:
        """Read many parts in one query, ahead of asking for them one by one."""
        wanted = {part for part in parts if part and part not in self._parts}
        found = self._source.parts(wanted)
        self._parts.update({part: found.get(part) for part in wanted})
        if self.state.rewordings:
            self._unasked.update(wanted)

    def sealed(self, part: str | None) -> dict[str, Any] | None:
        """A part's value, if it is there and this audience may read it."""
        give_way()
        if part and part not in self._parts:
            self.prefetch([part])
        row = self._parts.get(part or "")
        if row is None or not may_read(self.audience, row, self.seq):
            return None
        value: dict[str, Any] = orjson.loads(row.value)
        return value

    def unsealed(self, data: D) -> D:
        """Hidden lore or a hidden clock with its sealed fields, if this audience may read them."""
        fields = self.sealed(data.common.sealed)
        return data.model_copy(update=fields) if fields else data

    def rewordings(self, tags: Iterable[str]) -> list[AnyEvent]:
        """The edits, summaries and steerings with any of the tags that stand, in order."""
        return list(filter(self._stands, self._every_rewording(tags)))

    def _every_rewording(self, tags: Iterable[str]) -> list[AnyEvent]:
        found = self._among(tags) if self.state.rewordings else []
        for later in self._among(event_tag(one.seq) for one in found):
            self._taken_back_by.update(dict.fromkeys(later.data.taken_back(), later.seq))
        return found

    def _among(self, tags: Iterable[str]) -> list[AnyEvent]:
        found = self._source.events_among(wanted) if (wanted := set(tags)) else []
        return [event for event in found if event.seq <= self.seq]

    def _stands(self, event: AnyEvent) -> bool:
        return event.seq <= self._worded_at < self._taken_back_by.get(event.seq, self.seq + 1)

    def later_words(self, kind: type[D], part: str | None) -> list[Event[D]]:
        """The edits or the summaries of a part that stand. All prefetched parts share one query."""
        if not (part and self.state.rewordings):
            return []
        if part not in self._reworded:
            wanted = {part, *self._unasked} - self._reworded.keys()
            self._reworded.update({one: [] for one in wanted})
            found = only(Rewording, self._every_rewording(map(words_tag, wanted)))
            for event in found:
                self._reworded[event.data.original or ""].append(event)
            self.prefetch({(one.data.original, one.type): one.data.text for one in found}.values())
            self._unasked.clear()
        return only(kind, filter(self._stands, self._reworded[part]))

    def current(self, part: str) -> str:
        """The part that holds these words as last edited."""
        edits = self.later_words(TextEdited, part)
        return edits[-1].data.text if edits else part

    def worded_as_at(self, seq: int) -> "View":
        """This view, as if nobody had edited anything since that event."""
        then = copy(self)
        then._worded_at = min(seq, self.seq)
        return then

    def as_written(self, part: str | None) -> Prose | None:
        """That very part, whatever edits came later."""
        if part not in self._texts:
            value = self.sealed(part)
            self._texts[part] = (
                parsed(value.get("text", ""), value.get("markup")) if value else None
            )
        return self._texts[part]

    def text(self, part: str | None) -> Prose | None:
        """Words as last edited; None if there are none, or they are sealed or erased.

        Sealed and erased look alike here. Where the table could have read them, use `words`.
        """
        return self.as_written(part and self.current(part))

    def summary(self, part: str | None) -> Prose | None:
        """The line that their author or a GM gave for those words."""
        given = self.later_words(TextSummarised, part)
        return self.as_written(given[-1].data.text) if given else None

    def words(self, part: str | None) -> Prose:
        """Words that were written for the table: empty if there were none, else perhaps erased."""
        text = self.text(part)
        return text if text is not None else ERASED if part else _NO_WORDS

    def name(self, part: str | None) -> str | None:
        """A name, which has no edits; None if there is none, or it is sealed or erased."""
        since, name = self._open_names.get(part or "", _UNREAD)
        return name if since <= self.seq else self.names([part]).get(part) if part else None

    def names(self, parts: Collection[str]) -> Mapping[str, str]:
        known, seq = self._open_names, self.seq
        found = {part: one[1] for part in parts if (one := known.get(part, _UNREAD))[0] <= seq}
        if len(found) == len(parts):
            return found
        self.prefetch(unread := [part for part in parts if part not in found])
        for part in unread:
            if (value := self.sealed(part)) and (row := self._parts[part]):
                found[part] = value.get("text", "")
                if since := row.seq if row.audience == TABLE else row.opened:
                    known[part] = since, found[part]
        return {part: found[part] for part in parts if part in found}

    @cached_property
    def _open_names(self) -> dict[str, tuple[float, str]]:
        """Those that the whole table may read, and since when. An erasure forgets them all."""
        memo, erasures = self._source.memo, self._source.state.erasures
        kept: tuple[int, dict[str, tuple[float, str]]] = memo.get("names", (-1, {}))
        if kept[0] != erasures:
            kept = memo["names"] = erasures, {}
        return kept[1]
