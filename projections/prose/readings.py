"""A parsed document read without its formatting: whole, in character, or without spoilers."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import assert_never, cast

from projections.prose.document import (
    SCENE_BREAK,
    BulletList,
    Inline,
    Inset,
    NumberedList,
    Paragraph,
    ProseBlock,
    SceneBreak,
    Span,
    Style,
    tidied,
)

# How a style that carries meaning is told where it can't be shown, outermost first.
IN_WORDS = {"note": "(OOC: {})", "spoiler": "(Spoiler: {})", "strike": "(struck out: {})"}
HIDDEN = "(spoiler)"


def label(inset: Inset) -> str:
    """The words that introduce an inset."""
    if inset.kind == "quote":
        return f"{inset.title} wrote:" if inset.title else ""
    return f"Spoiler ({inset.title}):" if inset.title else "Spoiler:"


def plain_reading(blocks: Sequence[ProseBlock], *, spoilers: bool = True) -> str:
    """Every word, with whatever the formatting meant put in words."""
    return "\n\n".join(_block(block, spoilers) for block in blocks)


def in_character(blocks: Sequence[ProseBlock]) -> Iterator[list[Span]]:
    """The paragraphs and list items, less notes, spoilers, quotations and what was struck out."""
    for block in blocks:
        if isinstance(block, Paragraph):
            lines: Sequence[Inline] = [block.content]
        elif isinstance(block, (BulletList, NumberedList)):
            lines = block.items
        else:
            continue
        for line in lines:
            spans = _less([*_veiled(_spans(line))], _is_aside)
            if any(character.isalnum() for span in spans for character in span.text):
                yield spans


def noteless(blocks: Sequence[ProseBlock]) -> Iterator[ProseBlock]:
    """The blocks less their notes, and less those that held nothing else."""
    for block in blocks:
        if isinstance(block, Paragraph):
            if spans := _less(_spans(block.content), _is_note):
                yield Paragraph(*spans)
        elif isinstance(block, (BulletList, NumberedList)):
            lines = (_less(_spans(item), _is_note) for item in block.items)
            if items := [line for line in lines if line]:
                yield replace(block, items=items)
        elif isinstance(block, Inset):
            if inner := tuple(noteless(block.blocks)):
                yield replace(block, blocks=inner)
        else:
            yield block


def _veiled(spans: Sequence[Span]) -> Iterator[Span]:
    """A spoiler within a sentence leaves a mark, or the rest would read as the whole."""
    before = ""
    for span in spans:
        if not _is_aside(span.style):
            before = span.text.strip() or before
        elif span.style.spoiler and not span.style.note and (before[-1:] or ".") not in '.!?…”")':
            yield Span(before := HIDDEN)
        yield span


def _is_note(style: Style) -> bool:
    return style.note


def _is_aside(style: Style) -> bool:
    return style.note or style.spoiler or style.strike


def _less(spans: Sequence[Span], unwanted: Callable[[Style], bool]) -> list[Span]:
    kept: list[Span] = []
    cut = False
    for span in spans:
        if unwanted(span.style):
            cut = True
            continue
        if cut and kept and span.text[0] in "\n.,;:!?":
            kept[-1] = Span(kept[-1].text.rstrip(), kept[-1].style)
        elif cut and kept and kept[-1].text.endswith("\n"):
            span = Span(span.text.lstrip(), span.style)
        kept.append(span)
        cut = False
    return tidied(kept)


def _block(block: ProseBlock, spoilers: bool) -> str:
    match block:
        case Paragraph():
            return _line(block.content, spoilers)
        case BulletList():
            return "\n".join(f"- {_item(item, spoilers)}" for item in block.items)
        case NumberedList():
            items = enumerate(block.items, block.start)
            return "\n".join(f"{number}. {_item(item, spoilers)}" for number, item in items)
        case SceneBreak():
            return SCENE_BREAK
        case Inset(kind="spoiler") if not spoilers:
            return HIDDEN
        case Inset():
            text = plain_reading(block.blocks, spoilers=spoilers)
            if block.kind != "quote":
                return f"({label(block)} {text})"
            lines = [f"> {line}".rstrip() for line in text.split("\n")]
            return "\n".join([label(block), *lines]).lstrip()
        case _:
            assert_never(block)


def _item(content: Inline, spoilers: bool) -> str:
    return _line(content, spoilers).replace("\n", "\n  ")


def _line(content: Inline, spoilers: bool) -> str:
    return _worded(_spans(content), [*IN_WORDS, "url"], spoilers)


def _worded(spans: Sequence[Span], names: Sequence[str], spoilers: bool) -> str:
    if not names:
        return "".join(span.text for span in spans)
    name, parts = names[0], []
    for value, group in groupby(spans, _setting(name)):
        text = _worded(list(group), names[1:], spoilers)
        if value and (words := text.strip()):
            if name == "url":
                said = words if words == value else f"{words} ({value})"
            else:
                said = IN_WORDS[name].format(words) if spoilers or name != "spoiler" else HIDDEN
            text = text.replace(words, said, 1)
        parts.append(text)
    return "".join(parts)


def _setting(name: str) -> Callable[[Span], object]:
    index = Style._fields.index(name)
    return lambda span: span.style[index]


def _spans(content: Inline) -> Sequence[Span]:
    """A parser puts only spans in its blocks."""
    return cast(Sequence[Span], content)
