"""Prose as a string that remembers how it was written."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from hashlib import sha256
from typing import Annotated, Any, TypeAlias

from pydantic import ValidatorFunctionWrapHandler, WrapValidator

from ledger.core.notes import less_notes
from projections.prose.document import Inset, Paragraph, ProseBlock, Span
from projections.prose.parser import parse
from projections.prose.readings import in_character, noteless, plain_reading


class Prose(str):
    """Someone's writing. As a string it is the plain reading; with no markup, the source itself."""

    source: str
    markup: str | None

    def __new__(cls, source: str, markup: str | None = None) -> "Prose":
        source = source.source if isinstance(source, Prose) else source
        blocks = parse(source, markup) if markup else ()
        self = super().__new__(cls, plain_reading(blocks) if markup else source)
        self.source, self.markup = source, markup
        if markup:
            self.blocks = blocks
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return Prose, (self.source, self.markup)

    @property
    def formatted(self) -> bool:
        return self.markup is not None

    @cached_property
    def blocks(self) -> Sequence[ProseBlock]:
        """The parsed document. With no markup, it is the paragraphs as they were typed."""
        paragraphs = (text.strip() for text in re.split(r"\n\s*\n", self.source))
        return tuple(Paragraph(Span(text)) for text in paragraphs if text)

    @cached_property
    def story_spans(self) -> list[list[Span]]:
        """The paragraphs of `story`, with styles: italics are often thought, colour speech."""
        return list(in_character(self.blocks if self.markup else parse(self.source, None)))

    @cached_property
    def own_line(self) -> str:
        """On one line, with no spoiler, and no quotation if the writer has words of their own."""
        if not self.formatted:
            return " ".join(self.split())
        own = [b for b in self.blocks if not (isinstance(b, Inset) and b.kind == "quote")]
        return " ".join(plain_reading(own or self.blocks, spoilers=False).split())

    @cached_property
    def digest(self) -> bytes:
        """The same only for the same writing. As strings, differently formatted words are equal."""
        return sha256(repr((self.source, self.markup)).encode()).digest()

    @cached_property
    def story(self) -> list[str]:
        """The paragraphs that are in character: no notes, spoilers or quotations of other posts."""
        return ["".join(span.text for span in spans) for spans in self.story_spans]


class _Made(Prose):
    """Prose that is made from other prose, and so has blocks but no source of its own."""

    pieces: tuple[Prose, ...]
    notes: bool

    def __new__(cls, pieces: tuple[Prose, ...], notes: bool) -> "_Made":
        # Each piece is parsed by itself, so that no open tag runs into the next.
        blocks = tuple(block for piece in pieces for block in piece.blocks)
        blocks = blocks if notes else tuple(noteless(blocks))
        self = str.__new__(cls, "\n\n".join(pieces) if notes else plain_reading(blocks))
        self.source, self.markup, self.blocks = str(self), None, blocks
        self.pieces, self.notes = pieces, notes
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return _Made, (self.pieces, self.notes)

    @property
    def formatted(self) -> bool:
        return any(piece.formatted for piece in self.pieces)

    @cached_property
    def story_spans(self) -> list[list[Span]]:
        return [spans for piece in self.pieces for spans in piece.story_spans]

    @cached_property
    def digest(self) -> bytes:
        return sha256(bytes([self.notes]) + b"".join(one.digest for one in self.pieces)).digest()


def as_prose(text: str) -> Prose:
    """The prose itself, or any other string as prose with no markup."""
    return text if isinstance(text, Prose) else Prose(text)


def joined(pieces: Iterable[str | None]) -> Prose:
    """The pieces that aren't empty, as paragraphs of one text. Each keeps its own formatting."""
    kept = [as_prose(piece) for piece in pieces if piece]
    return kept[0] if len(kept) == 1 else _Made(tuple(kept), notes=True)


def without_notes(text: str) -> Prose:
    """The prose with its formatting, quotations and spoilers, less its out-of-character notes."""
    prose = as_prose(text)
    if isinstance(prose, _Made):
        return joined(map(without_notes, prose.pieces))
    return _Made((prose,), notes=False) if prose.markup else Prose(less_notes(prose))


def unspoiled(text: str) -> str:
    """The plain reading, with "(spoiler)" in the place of each spoiler."""
    prose = as_prose(text)
    return plain_reading(prose.blocks, spoilers=False) if prose.formatted else text


def excerpt(text: str, length: int = 200) -> str:
    """The opening on one plain line of at most `length` characters, with … at any cut.

    It gives away no spoiler, and passes over quotations if the writer has words of their own.
    """
    line = as_prose(text).own_line
    if len(line) <= length:
        return line
    end = line.rfind(" ", length // 2, length)
    return line[: end if end > 0 else length - 1].rstrip(",;: ") + "…"


def _kept(value: object, validate: ValidatorFunctionWrapHandler) -> object:
    return value if isinstance(value, Prose) else validate(value)


# A model's field that keeps its `Prose`, which a field typed `str` would flatten.
ProseText: TypeAlias = Annotated[str, WrapValidator(_kept)]
