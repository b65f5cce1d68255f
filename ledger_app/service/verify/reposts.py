"""Genuine results that stand in the wrong place: posted a second time, or kept back for later."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby, pairwise

from ledger_app.formats.threads import Sighting
from ledger_app.service.verify.report import Kind
from ledger_app.service.verify.results import named
from ledger_app.service.verify.unposted import LONGEST_PAUSE
from projections.audit import ExportSource

_MOST_COMPARED = 20


@dataclass(frozen=True, slots=True)
class Misplaced:
    sighting: Sighting
    roll: int
    kind: Kind
    reason: str
    may_be_a_quote: bool


def misplaced(
    source: ExportSource, results: Sequence[Sighting], copied_files: Collection[str]
) -> list[Misplaced]:
    """`results` are the genuine ones outside quotes, in the order of the files."""
    again, late = dict(_posted_again(results)), dict(_posted_late(source, results))
    found = []
    for one, other in (late | again).items():
        assert one.claims
        day, later_day = (source.event(seen.seq).at[:10] for seen in (one, other))
        reason = (
            f"is posted again, and not as a quote. It is from {day} and counts once, where it "
            f"was first posted: {other.place}."
            if one in again
            else f"is posted late, so it may have been rolled for something else. It is from "
            f"{day}, but stands below {named(other.claims)}, from {later_day}."
        )
        kind: Kind = "posted-again" if one in again else "posted-late"
        copied = one.place.file in copied_files or other.place.file in copied_files
        found.append(Misplaced(one, one.claims.roll, kind, f"{named(one.claims)} {reason}", copied))
    return found


@dataclass(frozen=True, slots=True)
class _Posting:
    """Saved files overlap, so a post is known by the results above and below it."""

    sighting: Sighting
    above: int | None
    below: int | None

    def may_be(self, other: "_Posting") -> bool:
        if self.above == other.above or (self.below and self.below == other.below):
            return True
        apart = self.sighting.place.file != other.sighting.place.file
        at_edges = None in (self.above, other.above) and None in (self.below, other.below)
        return apart and at_edges and (self.above or other.above or 0) < self.sighting.seq


def _posted_again(results: Iterable[Sighting]) -> Iterator[tuple[Sighting, Sighting]]:
    """Each further post of a result, with the one where it belongs."""
    by_event = defaultdict(list)
    for file in _files(results):
        seqs = [None, *(one.seq for one in file), None]
        for index, one in enumerate(file):
            by_event[one.seq].append(_Posting(one, seqs[index], seqs[index + 2]))
    for posts in by_event.values():
        # The files may be given in any order. The original is the one among the oldest results.
        posts.sort(key=lambda post: post.above or post.below or 0)
        for index, post in enumerate(posts[1:], 1):
            if not any(map(post.may_be, posts[: min(index, _MOST_COMPARED)])):
                yield post.sighting, posts[0].sighting


def _posted_late(
    source: ExportSource, results: Iterable[Sighting]
) -> Iterator[tuple[Sighting, Sighting]]:
    """Each result that stands below a much later one of the same roller, with that one."""

    def time(sighting: Sighting) -> datetime:
        return datetime.fromisoformat(source.event(sighting.seq).at)

    for file in _files(results):
        newest: dict[str, Sighting] = {}
        for one in file:
            who = one.claims.who if one.claims else ""
            above = newest.setdefault(who, one)
            if above.seq <= one.seq:
                newest[who] = one
            elif time(above) - time(one) > LONGEST_PAUSE:
                yield one, above


def _files(results: Iterable[Sighting]) -> Iterator[list[Sighting]]:
    """Each oldest first, which a forum's reader may have turned round."""
    for _, found in groupby(results, lambda one: one.place.file):
        file = list(found)
        steps = [second.seq - first.seq for first, second in pairwise(file)]
        turned = sum(step < 0 for step in steps) > sum(step > 0 for step in steps)
        yield file[::-1] if turned else file
