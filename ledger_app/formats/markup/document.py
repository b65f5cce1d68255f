"""The blocks of a post, in no forum's markup: those of people's prose, and the ledger's own."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from ledger_app.formats.markup.receipt import Receipt
from ledger_app.formats.markup.result_line import ResultLine
from projections.prose import as_prose
from projections.prose.document import (
    BulletList,
    Container,
    Inline,
    NumberedList,
    Paragraph,
    ProseBlock,
    SceneBreak,
)


@dataclass(frozen=True)
class Heading:
    content: Inline
    level: Literal[1, 2, 3] = 2


class Quote(Container):
    """Someone's own words, set apart. Keeps line breaks, and the formatting of a `Prose`."""


@dataclass(frozen=True)
class Table:
    """A table. Where a forum has none, each row becomes a bullet led by its first cell."""

    header: Sequence[Inline]
    rows: Sequence[Sequence[Inline]]


@dataclass(frozen=True)
class Divider:
    """The line that sets the ledger's part of a post apart from the writing above it."""


TightBlock: TypeAlias = Divider | ResultLine | Paragraph | Receipt
FlatBlock: TypeAlias = TightBlock | Heading | Table | BulletList | NumberedList | SceneBreak


@dataclass(frozen=True, init=False)
class Tight:
    """Blocks as the lines of one paragraph, with no blank line among them."""

    blocks: tuple[TightBlock, ...]

    def __init__(self, *blocks: TightBlock) -> None:
        object.__setattr__(self, "blocks", blocks)


Block: TypeAlias = ProseBlock | Heading | Quote | Table | Divider | Tight | ResultLine | Receipt
Document: TypeAlias = Sequence[Block]


def written(text: str | None) -> list[Block]:
    """A writer's own blocks, unquoted. A string that is not a `Prose` is plain paragraphs."""
    return list(as_prose(text or "").blocks)
