"""The blocks and inline elements of a post, in no forum's markup."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from ledger_app.formats.markup.receipt import Receipt
from ledger_app.formats.markup.result_line import ResultLine

Inline: TypeAlias = "str | Bold | Italic | Link | Sequence[Inline]"


@dataclass(frozen=True, init=False)
class _Container:
    content: tuple[Inline, ...]

    def __init__(self, *content: Inline) -> None:
        object.__setattr__(self, "content", content)


class Bold(_Container):
    """Bold text."""


class Italic(_Container):
    """Italic text."""


@dataclass(frozen=True)
class Link:
    """A link. Only its content is shown unless `url` is http, https or starts with /."""

    content: Inline
    url: str


@dataclass(frozen=True)
class Heading:
    content: Inline
    level: Literal[1, 2, 3] = 2


class Paragraph(_Container):
    """A paragraph, which keeps the line breaks in its strings."""


class Quote(_Container):
    """Someone's own words, set apart. Keeps the line breaks in its strings."""


@dataclass(frozen=True)
class BulletList:
    items: Sequence[Inline]


@dataclass(frozen=True)
class NumberedList:
    items: Sequence[Inline]
    start: int = 1


@dataclass(frozen=True)
class Table:
    """A table. Where a forum has none, each row becomes a bullet led by its first cell."""

    header: Sequence[Inline]
    rows: Sequence[Sequence[Inline]]


Block: TypeAlias = (
    Heading | Paragraph | Quote | BulletList | NumberedList | Table | ResultLine | Receipt
)
Document: TypeAlias = Sequence[Block]
