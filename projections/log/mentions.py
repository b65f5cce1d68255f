"""Whether an event mentions an id, read from its bytes at a hundredth of the cost of telling it."""

import re
from collections.abc import Iterable, Set

import orjson

from ledger.persistence.search_index import SearchIndex
from projections.view import View

# A sentence may name whatever the earlier events in these fields do. A clock's id is its event.
_EARLIER = re.compile(
    rb'"(?:roll|declared|by_roll|event|events|question|suggestion|source|clock)":'
    rb'(?:"t|\[)?([0-9]+(?:,[0-9]+)*)'
)
_SEALED = re.compile(rb'"sealed":"([0-9a-f]+)"')
# These tell things that neither they nor the events that they name have in them: a foe's numbers
# so far, the place that a clock was later shown to have, and the choices that came by default.
_TELLS_MORE = re.compile(rb'"type":"(?:npc.revealed|clock.added|clock.removed|character.created)"')
_APART = bytes.maketrans(b'"{}[],:/+', b" " * 9)


class Mentions:
    """It reads each event once, together with its sealed part if the reader may."""

    def __init__(self, view: View, index: SearchIndex) -> None:
        self._view, self._index = view, index
        self._read: dict[int, tuple[bytes, list[int]]] = {}

    def prefetch(self, seqs: Iterable[int]) -> None:
        """Read these and the events that they name, in the place of those read before."""
        self._read = {}
        while bodies := self._index.bodies(set(seqs) - self._read.keys()):
            sealed = {seq: [*map(bytes.decode, _SEALED.findall(bodies[seq]))] for seq in bodies}
            self._view.prefetch(part for parts in sealed.values() for part in parts)
            for seq, body in bodies.items():
                body += b"".join(orjson.dumps(self._view.sealed(part)) for part in sealed[seq])
                named = (int(one) for run in _EARLIER.findall(body) for one in run.split(b","))
                self._read[seq] = body, [one for one in named if 0 < one < seq]
            seqs = [one for seq in bodies for one in self._read[seq][1]]

    def has(self, seq: int, keys: Set[str], word: str) -> bool:
        """Whether the event may tell the word, which things with these ids have in them."""
        return bool(_TELLS_MORE.search(self._read[seq][0])) or self._names(seq, keys, word)

    def _names(self, seq: int, keys: Set[str], word: str) -> bool:
        body, earlier = self._read[seq]
        # A pack's own names for gear are copied into events, in any script.
        if not body.isascii() or word.encode() in body.replace(b"'", b"").lower():
            return True
        mentioned = body.translate(_APART).decode().split()
        return not keys.isdisjoint(mentioned) or any(
            self._names(one, keys, word) for one in earlier
        )
