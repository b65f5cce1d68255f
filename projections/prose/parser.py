"""The way from source to blocks: tokens, then lines, then notes and addresses, then blocks."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from ledger.core.notes import find_notes
from projections.prose.document import (
    BulletList,
    Inset,
    NumberedList,
    Paragraph,
    ProseBlock,
    SceneBreak,
    Span,
    is_scene_break,
    tidied,
)
from projections.prose.lines import SourceLine, address, lines_of
from projections.prose.tokens import ASIDE_TAGS, Token, bbcode_tokens

_ADDRESS = re.compile(
    r"""\b(?:https?://|www\.)(?:[^\s<>\[\]()"“”]|\([^\s<>\[\]()]{0,200}\))+(?<![.,;:!?'’…*])""",
    re.IGNORECASE,
)


def parse(source: str, markup: str | None) -> Sequence[ProseBlock]:
    """The blocks of any source. With no markup, only what is not story is looked for."""
    lines = list(_apart(lines_of(list(_tokens("\n".join(source.splitlines()), markup)))))
    _mark_notes(lines)
    for line in lines:
        line.spans = tidied(linked for span in line.spans for linked in _linked(span))
    blocks = tuple(_blocks(lines, 0))
    if not blocks and markup and source.strip():
        return (Paragraph(Span(source.strip())),)  # tags round nothing are all that was written
    return blocks


def _tokens(source: str, markup: str | None) -> Iterable[Token]:
    if markup is None:
        return bbcode_tokens(source, ASIDE_TAGS)
    if markup == "bbcode":
        return bbcode_tokens(source)
    if markup == "markdown":
        from projections.prose.markdown import markdown_tokens  # slow to import

        return markdown_tokens(source)
    raise ValueError(f"“{markup}” is no markup. Give bbcode or markdown.")


def _apart(lines: Iterable[SourceLine]) -> Iterator[SourceLine]:
    """The lines, with one empty line between paragraphs and at each edge of an inset."""
    last, gap = None, False
    for line in lines:
        if not line.spans:
            gap = True
            continue
        if last and (gap or last.frames != line.frames):
            same = last.frames == line.frames
            shared = (a for a, b in zip(last.frames, line.frames, strict=False) if a is b)
            listed = same and last.item and line.item and last.item[0] is line.item[0]
            if not listed:
                yield SourceLine(tuple(shared))
        yield line
        last, gap = line, False


def _mark_notes(lines: Sequence[SourceLine]) -> None:
    """Restyles the notes and drops their marks, which may lie across spans and lines."""
    text = "\n".join("".join(span.text for span in line.spans) for line in lines)
    stretches = list(find_notes(text))
    if not stretches:
        return
    kinds = [""] * len(text)
    tagged = [
        noted
        for line in lines
        for noted in [*(span.style.note for span in line.spans for _ in span.text), False]
    ]
    for start, end, kind in stretches:
        # A label inside [ooc] adds nothing: the note ends with the tag.
        if kind == "mark" or not tagged[start - 1]:
            kinds[start:end] = [kind] * (end - start)
    position = 0
    for line in lines:
        spans = []
        for span in line.spans:
            for found, alike in groupby(kinds[position : position + len(span.text)]):
                start, position = position, position + len(list(alike))
                if found != "mark":
                    style = span.style._replace(note=True) if found else span.style
                    spans.append(Span(text[start:position], style))
        line.spans = spans
        position += 1


def _linked(span: Span) -> Iterator[Span]:
    position = 0
    may_link = "://" in span.text or "www." in span.text
    for found in _ADDRESS.finditer(span.text) if may_link and not span.style.url else ():
        yield Span(span.text[position : found.start()], span.style)
        yield Span(found[0], span.style._replace(url=address(found[0])))
        position = found.end()
    yield Span(span.text[position:], span.style) if position else span


def _blocks(lines: Iterable[SourceLine], depth: int) -> Iterator[ProseBlock]:
    for frames, inside in groupby(lines, lambda line: line.frames[depth : depth + 1]):
        if not frames:
            yield from _unframed(inside)
        elif blocks := tuple(_blocks(inside, depth + 1)):
            yield Inset(frames[0].kind, blocks, frames[0].title)


def _unframed(lines: Iterable[SourceLine]) -> Iterator[ProseBlock]:
    def part(line: SourceLine) -> object:
        if not line.spans:
            return None
        if line.item:
            return line.item[0]
        return "break" if is_scene_break("".join(span.text for span in line.spans)) else "words"

    for kind, group in groupby(lines, part):
        alike = list(group)
        if kind == "break":
            yield SceneBreak()
        elif kind == "words":
            yield Paragraph(*_run_on(alike))
        elif kind and (first := alike[0].item):
            items = [_run_on(item) for _, item in groupby(alike, lambda line: line.item)]
            yield NumberedList(items, first[1]) if first[0].counts else BulletList(items)


def _run_on(lines: Iterable[SourceLine]) -> tuple[Span, ...]:
    """The lines' spans, with line ends between them."""
    spans: list[Span] = []
    for line in lines:
        if spans:
            style = spans[-1].style
            spans.append(Span("\n", style) if style == line.spans[0].style else Span("\n"))
        spans += line.spans
    return tuple(tidied(spans))
