"""An RFC 6962 Merkle tree over a campaign's events.

Event `seq` completes one perfect subtree for each power of two that divides `seq`. Their hashes,
smallest first, are stored as that event's row, so rows never change and any root or proof needs
O(log n) of them.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from hashlib import sha256

from ledger.proof.errors import ProofError

HASH_BYTES = 32
EMPTY_ROOT = sha256().digest()

_Span = tuple[int, int]  # the leaves from one index up to, not including, another


def leaf_hash(body: bytes) -> bytes:
    return sha256(b"\0" + body).digest()


class Frontier:
    """The right edge of a tree: all that is needed to append to it and to give its root."""

    __slots__ = ("_peaks", "size")

    def __init__(self, size: int = 0, peaks: Iterable[bytes] = ()) -> None:
        self.size = size
        self._peaks = list(peaks)  # the roots of its perfect subtrees, left to right

    def copy(self) -> "Frontier":
        return Frontier(self.size, self._peaks)

    def root(self) -> bytes:
        return _root_of(self._peaks)

    def append(self, leaf_hash: bytes) -> bytes:
        """Add a leaf, and return its row: the hashes of the subtrees that it completes."""
        row = node = leaf_hash
        carry = self.size
        while carry & 1:
            node = _parent(self._peaks.pop(), node)
            row += node
            carry >>= 1
        self._peaks.append(node)
        self.size += 1
        return row


class Tree:
    """Roots and proofs from stored rows. Each operation calls `fetch` at most once."""

    __slots__ = ("_fetch",)

    def __init__(self, fetch: Callable[[Collection[int]], Mapping[int, bytes]]) -> None:
        self._fetch = fetch

    def frontier(self, size: int) -> Frontier:
        if size < 0:
            raise ProofError(f"a tree cannot have {size} events")
        return Frontier(size, self._peaks([(0, size)])[0])

    def root(self, size: int) -> bytes:
        return self.frontier(size).root()

    def inclusion(self, seq: int, size: int) -> list[bytes]:
        """The proof that event `seq` (leaf index `seq - 1`) is among the first `size`."""
        if not 1 <= seq <= size:
            raise ProofError(f"event {seq} is not among the first {size} events")
        return self._roots(_siblings((seq - 1, seq), size))

    def consistency(self, old: int, new: int) -> list[bytes]:
        """The proof that the first `new` events extend the first `old`."""
        if not 1 <= old <= new:
            raise ProofError(f"no proof leads from {old} events to {new}")
        if old == new:
            return []
        last = _last_subtree(old)
        siblings = _siblings(last, new)
        # A verifier already holds the old root, so the proof leaves that out.
        return self._roots([last, *siblings] if last[0] else siblings)

    def _roots(self, spans: list[_Span]) -> list[bytes]:
        return [_root_of(peaks) for peaks in self._peaks(spans)]

    def _peaks(self, spans: list[_Span]) -> list[list[bytes]]:
        wanted = [_perfect_subtrees(*span) for span in spans]
        seqs = {seq for subtrees in wanted for seq, _ in subtrees}
        rows = self._fetch(seqs) if seqs else {}
        return [[_stored(rows, seq, level) for seq, level in subtrees] for subtrees in wanted]


def verify_inclusion(
    leaf_hash: bytes, index: int, size: int, proof: Sequence[bytes], root: bytes
) -> bool:
    """Whether `proof` puts the leaf at `index` (from 0) in the tree of that size and root."""
    if not 0 <= index < size or len(leaf_hash) != HASH_BYTES:
        return False
    siblings = _siblings((index, index + 1), size)
    if not _is_hashes(proof, len(siblings)):
        return False
    node = leaf_hash
    for (start, _), other in zip(siblings, proof, strict=True):
        node = _parent(other, node) if start < index else _parent(node, other)
    return node == root


def verify_consistency(
    old_size: int, new_size: int, proof: Sequence[bytes], old_root: bytes, new_root: bytes
) -> bool:
    """Whether `proof` shows that the new tree extends the old one, which must not be empty."""
    if not 0 < old_size <= new_size:
        return False
    if old_size == new_size:
        return not proof and old_root == new_root
    last = _last_subtree(old_size)
    siblings = _siblings(last, new_size)
    hashes = proof if last[0] else [old_root, *proof]
    if not _is_hashes(hashes, len(siblings) + 1):
        return False
    old = new = hashes[0]
    for (start, _), other in zip(siblings, hashes[1:], strict=True):
        if start < old_size:
            old, new = _parent(other, old), _parent(other, new)
        else:
            new = _parent(new, other)
    return old == old_root and new == new_root


def _parent(left: bytes, right: bytes) -> bytes:
    return sha256(b"\1" + left + right).digest()


def _root_of(peaks: list[bytes]) -> bytes:
    if not peaks:
        return EMPTY_ROOT
    node = peaks[-1]
    for peak in peaks[-2::-1]:
        node = _parent(peak, node)
    return node


def _last_subtree(size: int) -> _Span:
    return size & (size - 1), size


def _siblings(subtree: _Span, size: int) -> list[_Span]:
    """The siblings on the way from a perfect subtree up to the root of `size` leaves."""
    start, end = subtree
    width = end - start
    spans = []
    while width < size:
        if start & width:
            start -= width
            spans.append((start, start + width))
        elif start + width < size:
            spans.append((start + width, min(start + 2 * width, size)))
        width *= 2
    return spans


def _perfect_subtrees(start: int, end: int) -> list[tuple[int, int]]:
    """The row and level of each perfect subtree of a node's span, left to right."""
    found = []
    while start < end:
        level = (end - start).bit_length() - 1
        start += 1 << level
        found.append((start, level))
    return found


def _stored(rows: Mapping[int, bytes], seq: int, level: int) -> bytes:
    node = rows.get(seq, b"")[level * HASH_BYTES : (level + 1) * HASH_BYTES]
    if len(node) != HASH_BYTES:
        raise ProofError(f"the tree has no hashes for event {seq}")
    return node


def _is_hashes(proof: Sequence[bytes], count: int) -> bool:
    return len(proof) == count and all(len(node) == HASH_BYTES for node in proof)
