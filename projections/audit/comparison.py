"""The comparison of two exports: one extends the other, or their histories part."""

from itertools import zip_longest
from typing import Literal

from pydantic import Field

from projections.audit.file import Readable, opened
from projections.model import Shown

Relation = Literal["same", "first-extends", "second-extends", "parted", "different-campaigns"]


class Comparison(Shown):
    relation: Relation
    parts_at: int | None = Field(description="The first event in which they differ.")
    shared: int = Field(description="How many events, from the first, both hold.")
    events: tuple[int, int]
    summary: str

    @property
    def agree(self) -> bool:
        return self.relation in ("same", "first-extends", "second-extends")


def compare(first: Readable, second: Readable) -> Comparison:
    """How two exports' events relate. Both are believed: audit each to know who signed it."""
    with opened(first) as one, opened(second) as other:
        shared, sizes, together = 0, [0, 0], True
        for ours, theirs in zip_longest(one.lines(), other.lines()):
            sizes[0] += ours is not None
            sizes[1] += theirs is not None
            together = bool(together and ours and theirs and ours[1].leaf == theirs[1].leaf)
            shared += together
        related = shared > 0 or one.checkpoint.origin == other.checkpoint.origin
    relation: Relation
    if not related:
        relation, summary = "different-campaigns", "The two exports are of different campaigns."
    elif shared < min(sizes):
        relation = "parted"
        summary = f"The two exports part at event {shared + 1}: from there their histories differ."
    elif sizes[0] == sizes[1]:
        relation, summary = "same", f"The two exports hold the same {shared} events."
    else:
        longer, shorter = ("first", "second") if sizes[0] > shared else ("second", "first")
        relation = "first-extends" if longer == "first" else "second-extends"
        summary = (
            f"The {longer} export extends the {shorter}: it holds the same {shared} events, "
            f"and {max(sizes) - shared} more."
        )
    return Comparison(
        relation=relation,
        parts_at=shared + 1 if relation == "parted" else None,
        shared=shared,
        events=(sizes[0], sizes[1]),
        summary=summary,
    )
