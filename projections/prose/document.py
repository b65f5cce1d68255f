"""The blocks and inline elements of writing, in no forum's markup."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

Inline: TypeAlias = "str | Span | Bold | Italic | Link | Sequence[Inline]"


class Style(NamedTuple):
    bold: bool = False
    italic: bool = False
    underline: bool = False
    strike: bool = False
    colour: str = ""  # #rrggbb, as the writer chose it
    url: str = ""
    spoiler: bool = False
    note: bool = False  # out of character


PLAIN = Style()


@dataclass(frozen=True, slots=True)
class Span:
    """A stretch of a writer's text in one style."""

    text: str
    style: Style = PLAIN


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


class Paragraph(_Container):
    """A paragraph, which keeps the line breaks in its strings."""


@dataclass(frozen=True)
class BulletList:
    items: Sequence[Inline]


@dataclass(frozen=True)
class NumberedList:
    items: Sequence[Inline]
    start: int = 1


@dataclass(frozen=True)
class SceneBreak:
    """A writer's break between two scenes."""


@dataclass(frozen=True)
class Inset:
    """Blocks set apart: a quotation, a spoiler or an out-of-character note."""

    kind: Literal["quote", "spoiler", "note"]
    blocks: "Sequence[ProseBlock]"
    title: str = ""  # who is quoted, or what a spoiler is about


ProseBlock: TypeAlias = Paragraph | BulletList | NumberedList | SceneBreak | Inset
