"""The blocks and inline elements of writing, in no forum's markup."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple, TypeAlias

Inline: TypeAlias = "str | Span | Bold | Italic | Link | Sequence[Inline]"

SCENE_BREAK = "* * *"
_SPACES = re.compile(r"[ \t]{2,}|\t")
_SCENE_BREAK = re.compile(r"(?:[-*_~=•·─━—–]\s*+){3,}+|⁂")


def is_scene_break(line: str) -> bool:
    return bool(_SCENE_BREAK.fullmatch(line.strip()))


class Style(NamedTuple):
    bold: bool = False
    italic: bool = False
    underline: bool = False
    strike: bool = False
    colour: str = ""  # #rrggbb, legible on light and dark pages
    url: str = ""
    spoiler: bool = False
    note: bool = False  # out of character


PLAIN = Style()


@dataclass(frozen=True, slots=True)
class Span:
    """A stretch of a writer's text in one style."""

    text: str
    style: Style = PLAIN


def tidied(spans: Iterable[Span]) -> list[Span]:
    """The spans with like ones joined, no doubled space, and none at the ends."""
    kept: list[Span] = []
    for style, alike in groupby((span for span in spans if span.text), lambda span: span.style):
        text = _SPACES.sub(" ", "".join(span.text for span in alike))
        if not kept or kept[-1].text.endswith(" "):
            text = text.lstrip(" " if kept else None)
        if text:
            kept.append(Span(text, style))
    while kept and kept[-1].text.isspace():
        kept.pop()
    return [*kept[:-1], Span(kept[-1].text.rstrip(), kept[-1].style)] if kept else []


@dataclass(frozen=True, init=False)
class Container:
    content: tuple[Inline, ...]

    def __init__(self, *content: Inline) -> None:
        object.__setattr__(self, "content", content)


class Bold(Container):
    """Bold text."""


class Italic(Container):
    """Italic text."""


@dataclass(frozen=True)
class Link:
    """A link. Only its content is shown unless `url` is http, https or starts with /."""

    content: Inline
    url: str


class Paragraph(Container):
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
    """Blocks set apart: a quotation or a spoiler."""

    kind: Literal["quote", "spoiler"]
    blocks: "Sequence[ProseBlock]"
    title: str = ""  # who is quoted, or what a spoiler is about


ProseBlock: TypeAlias = Paragraph | BulletList | NumberedList | SceneBreak | Inset
