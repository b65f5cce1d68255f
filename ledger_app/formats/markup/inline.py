"""A line's runs as bits of text and markup, with every style closed before the line ends."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import ClassVar, Protocol

from ledger_app.formats.markup.characters import BREAK
from ledger_app.formats.markup.sections import Line, Run
from projections.prose.document import Style

# Outermost first. Bold and italics lie inside them all, and open and close together.
_NESTING = ("note", "spoiler", "strike", "url", "colour", "underline")
_EMPHASES = {Style(bold, italic) for bold in (False, True) for italic in (False, True)}
_DELIMITERS = "*~_|"


class Styler(Protocol):
    styles: ClassVar[dict[str, str]]

    @property
    def words(self) -> Callable[[str], str]: ...

    def link(self, url: str, runs: Sequence[Run]) -> tuple[str, str] | str: ...

    def colour(self, colour: str) -> tuple[str, str]: ...


@dataclass(slots=True)
class Bit:
    text: str
    side: int = 0  # 1 for markup that opens, -1 for markup that closes

    @property
    def is_delimiter(self) -> bool:
        return bool(self.side) and self.text[0] in _DELIMITERS


def bits_of(line: Line, styler: Styler) -> list[Bit]:
    used = {run.style for run in line} - _EMPHASES
    if not used:
        return _innermost(line, styler)
    names = [name for name in _NESTING if any(getattr(style, name) for style in used)]
    shown = [name for name in names if name in styler.styles or name == "url"]
    if "colour" in names and styler.colour("#000000")[0]:
        shown = [name for name in names if name in shown or name == "colour"]
    return _nested(line, shown, styler)


def _nested(runs: Line, names: Sequence[str], styler: Styler) -> list[Bit]:
    if not names:
        return _innermost(runs, styler)
    name, bits = names[0], []
    for value, group in groupby(runs, lambda run: getattr(run.style, name)):
        alike = list(group)
        inner = _nested(alike, names[1:], styler)
        if not value:
            bits += inner
        elif name == "url":
            bits += _wrapped(inner, styler.link(value, alike))
        elif name == "colour":
            bits += _wrapped(inner, styler.colour(value))
        else:
            bits += _wrapped(inner, _halves(styler.styles[name]))
    return bits


def _innermost(runs: Line, styler: Styler) -> list[Bit]:
    """Runs that look alike are escaped as one, so that nothing is spelt across them."""
    bold, italic = styler.styles.get("bold", "{}"), styler.styles.get("italic", "{}")

    def look(run: Run) -> tuple[str, bool]:
        inner = italic if run.style.italic else "{}"
        return bold.format(inner) if run.style.bold else inner, run.own

    bits = []
    for (template, own), alike in groupby(runs, look):
        text = "".join(run.text for run in alike)
        if not (words := text.strip()):
            bits.append(Bit(text))
            continue
        before, _, after = text.partition(words)
        opening, closing = _halves(template)
        inner = Bit(words if own else styler.words(words))
        found = (Bit(before), Bit(opening, 1), inner, Bit(closing, -1), Bit(after))
        bits += [bit for bit in found if bit.text]
    return bits


def _halves(template: str) -> tuple[str, str]:
    opening, _, closing = template.partition("{}")
    return opening, closing


def _wrapped(bits: list[Bit], markup: tuple[str, str] | str) -> list[Bit]:
    """The bits inside the markup, with the spaces at their ends outside it."""
    solid = [index for index, bit in enumerate(bits) if not bit.text.isspace()]
    if not solid:
        return bits
    start, end = solid[0], solid[-1] + 1
    if isinstance(markup, str):
        inner = [Bit(markup)]
    else:
        inner = [Bit(markup[0], 1), *bits[start:end], Bit(markup[1], -1)]
    return [*bits[:start], *(bit for bit in inner if bit.text), *bits[end:]]


def flanked(bits: list[Bit]) -> str:
    """The bits as Markdown, with an invisible break wherever their markup would be misread."""
    if len(bits) < 2:
        return "".join(bit.text for bit in bits)
    # Whether a break follows each bit.
    breaks = [_collide(left, right) for left, right in pairwise(bits)] + [False]
    for side, order in ((1, range(len(bits))), (-1, range(len(bits) - 1, -1, -1))):
        for index in order:
            if bits[index].side != side or not bits[index].is_delimiter:
                continue
            # With a letter on its outside, a delimiter counts only if there is one inside too.
            outer, inner = index - side, index + side
            edge = 0 if side > 0 else -1
            free = not 0 <= outer < len(bits) or bits[outer].text[-1 - edge].isspace()
            free = free or (bits[outer].side == side and not breaks[min(index, outer)])
            if not free and not bits[inner].text[edge].isalnum():
                breaks[min(index, inner)] = True
    return "".join(bit.text + BREAK * broken for bit, broken in zip(bits, breaks, strict=True))


def _collide(left: Bit, right: Bit) -> bool:
    """Whether two neighbours would be read as some other markup."""
    if left.is_delimiter and right.is_delimiter and left.side < right.side:
        return True
    # A tag followed by these would be a link or its definition.
    if left.side and left.text[-1] == "]" and right.text[0] in "(:":
        return True
    # Discord looks for the end of these before it reads escapes.
    return right.side < 0 and right.text[0] in "|~_" and left.text[-1] == right.text[0]
