"""The check of each part against its hash, and the count of those that are absent."""

import re
from typing import Any, get_args

from ledger.core.fields import TABLE, Markup
from ledger.proof.canonical import canonical, canonical_trusted
from ledger.proof.parts import part_hash
from projections.audit.envelope import Envelope
from projections.audit.findings import Faults, PartCounts

_HASH = re.compile(r"[0-9a-f]{64}")
_MARKUPS = get_args(Markup)


class PartsCheck:
    """The check of parts, line by line. It remembers only absent parts and mechanics."""

    def __init__(self, faults: Faults) -> None:
        self._faults = faults
        self._open = 0
        self._sealed: dict[str, int] = {}  # absent by right: the event that lists each
        self._due: dict[str, int] = {}  # absent, though the table may read them
        self._erased: set[str] = set()
        self._mechanics: set[str] = set()

    def check(self, seq: int, event: Envelope, opened: dict[str, Any]) -> None:
        """Takes any altered part out of `opened`, so that no rule believes it."""
        data = event.data
        if event.parts or opened:
            self._check_listed(seq, event, opened)
        for part in (*data.opens, data.fact or ""):
            if part in self._sealed:
                self._due[part] = self._sealed.pop(part)
        for part in data.erases:
            self._erase(seq, part)

    def _check_listed(self, seq: int, event: Envelope, opened: dict[str, Any]) -> None:
        mechanics = event.data.sealed
        if mechanics:
            self._mechanics.add(mechanics)
        listed = {part.hash: part.audience for part in event.parts}
        for part, audience in listed.items():
            if part in opened:
                if flaw := _flaw(part, opened[part], part == mechanics):
                    self._faults.add(seq, flaw)
                    del opened[part]
                else:
                    self._open += 1
            elif not _HASH.fullmatch(part) or part in self._erased or part in self._sealed:
                self._faults.add(seq, "It lists a part that is not its own, or has no hash.")
            else:
                (self._due if audience == TABLE else self._sealed)[part] = seq
        if opened.keys() - listed.keys():
            self._faults.add(seq, "Its line holds a text or secret that the event doesn't list.")

    def _erase(self, seq: int, part: str) -> None:
        if part in self._mechanics:
            self._faults.add(seq, "It erases mechanics. Only words can be erased.")
        elif self._due.pop(part, None) or self._sealed.pop(part, None):
            self._erased.add(part)
        elif part not in self._erased:
            self._faults.add(seq, "It erases words, and yet this export still holds them.")

    def close(self, whole: bool) -> PartCounts:
        """Where events are missing, one of them may have erased a part, so nobody is blamed."""
        for seq in dict.fromkeys(self._due.values() if whole else ()):
            self._faults.add(
                seq,
                "A text or secret of this event is withheld without cause: the table may read "
                "it and nobody erased it, yet the export leaves it out.",
            )
        return PartCounts(
            open=self._open,
            sealed=len(self._sealed),
            erased=len(self._erased),
            withheld=len(self._due),
        )


def _is_words(value: Any) -> bool:
    marked = value.get("markup") in _MARKUPS
    return len(value) == 1 + marked and type(value.get("text")) is str


def _flaw(part: str, given: Any, is_mechanics: bool) -> str | None:
    what = "secret" if is_mechanics else "text"
    try:
        value = given["value"]
        is_words = _is_words(value)
        written = canonical_trusted(value) if is_words else canonical(value)
        if part_hash(bytes.fromhex(given["salt"]), written) != part:
            return f"A {what} of this event was altered: it doesn't match the recorded hash."
    except (AttributeError, KeyError, TypeError, ValueError):
        return f"A {what} of this event is not given as a salt and a value."
    if is_words == is_mechanics or not isinstance(value, dict):
        return f"A part of this event doesn't hold the {what} that it should."
    return None
