"""The events replayed so far, as the rules look them up. Only the latest stay in memory."""

from array import array
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from ledger.core.event import AnyEvent, evolve
from ledger.core.state import State
from ledger.domain.campaign.rules import rulebook_at
from ledger.errors import NotFound
from moves.packs.rulebook import Rulebook
from projections.audit.entries import ExportEntry
from projections.audit.file import ExportFile

WINDOW = 256
_RULEBOOKS = 8  # each house move makes another


class TagIndex:
    """Each tag's events as a chain through two flat arrays, since most tags have only a few."""

    def __init__(self) -> None:
        self._last: dict[str, int] = {}
        self._seqs, self._before = array("I", [0]), array("I", [0])

    def add(self, seq: int, tags: Iterable[str]) -> None:
        last, seqs, before = self._last, self._seqs, self._before
        for tag in tags:
            before.append(last.get(tag, 0))
            last[tag] = len(seqs)
            seqs.append(seq)

    def after(self, seq: int, tag: str) -> list[int]:
        found, link = [], self._last.get(tag, 0)
        while link and self._seqs[link] > seq:
            found.append(self._seqs[link])
            link = self._before[link]
        return found[::-1]


class ExportHistory:
    """A `ledger.core.turn.History` over an export."""

    def __init__(self, export: ExportFile) -> None:
        self.export, self.state = export, State()
        self._offsets = array("Q")
        self._window: dict[int, ExportEntry] = {}
        self._tags = TagIndex()
        self._mechanics: dict[str, int] = {}  # open parts of mechanics, and their events
        self._rulebooks: dict[int, Rulebook] = {}

    def saw(self, leaf: bytes) -> None:
        """Every line passes here, whether or not it follows the rules."""

    def admit(self, offset: int, entry: ExportEntry) -> None:
        """Take in an event that follows the rules."""
        event = entry.event
        evolve(self.state, event)
        self._offsets.append(offset)
        self._window[event.seq] = entry
        self._window.pop(event.seq - WINDOW, None)
        self._index(entry)
        if entry.open and (part := event.data.common.sealed) and part in entry.open:
            self._mechanics[part] = event.seq

    def _index(self, entry: ExportEntry) -> None:
        event = entry.event
        self._tags.add(event.seq, event.data.subjects(event.seq))

    def entry(self, seq: int) -> ExportEntry:
        if seq in self._window:
            return self._window[seq]
        if not 1 <= seq <= len(self._offsets):
            raise NotFound(f"There is no event #{seq}. They run from 1 to {len(self._offsets)}.")
        return self.export.entry_at(self._offsets[seq - 1])

    def event(self, seq: int) -> AnyEvent:
        return self.entry(seq).event

    def leaf(self, seq: int) -> bytes:
        return self.entry(seq).leaf

    def following(self, seq: int, tag: str) -> list[AnyEvent]:
        return [self.entry(later).event for later in self._tags.after(seq, tag)]

    def sealed(self, part: str) -> dict[str, Any] | None:
        seq = self._mechanics.get(part)
        return self.entry(seq).value(part) if seq else None

    def names(self, parts: Collection[str]) -> Mapping[str, str]:
        return {}

    def rulebook(self, version: int) -> Rulebook:
        if version not in self._rulebooks:
            if len(self._rulebooks) == _RULEBOOKS:
                del self._rulebooks[min(self._rulebooks)]
            self._rulebooks[version] = rulebook_at(self, version)
        return self._rulebooks[version]
