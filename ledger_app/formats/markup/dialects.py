"""The writer of each platform's markup. The base class writes plain text."""

import re
from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from html import escape
from itertools import groupby
from typing import ClassVar, assert_never

from ledger_app.formats.markup.characters import BREAK
from ledger_app.formats.markup.disarm import keep_literal, link_opening, silence
from ledger_app.formats.markup.inline import Bit, bits_of, flanked
from ledger_app.formats.markup.links import spells
from ledger_app.formats.markup.sections import Line, Run, Section
from projections.prose.colours import hue_of
from projections.prose.document import PLAIN, SCENE_BREAK
from projections.prose.readings import IN_WORDS

# In a tag's value these could end it or start markup, so they give way to their wide forms.
_TITLE_MARKS = {ord(mark): ord(mark) + 0xFEE0 for mark in "[]<>*_`\\|~&#@={}"} | {
    ord("'"): ord("’"),
    ord('"'): ord("”"),
}


class Dialect:
    limit: int | None = None
    shortest = 0
    tables = False
    item_break = "\n  "
    spoilers = "quoted"  # see `Layout`
    # How each style is written round its text. One that isn't here is dropped.
    styles: ClassVar[dict[str, str]] = IN_WORDS

    def __init__(self, *, links: bool) -> None:
        self.links = links
        # Cutting a post to length writes the same words many times over.
        self.words = cache(self.guarded)

    def length(self, text: str) -> int:
        """In UTF-16 units, the strictest way in which a platform counts characters."""
        return len(text.encode("utf-16-le")) // 2

    def write(self, sections: Sequence[Section]) -> str:
        groups: list[list[Section]] = []
        for section in sections:
            if groups and section.tight:
                groups[-1].append(section)
            else:
                groups.append([section])
        return "\n\n".join(map(self.block, groups))

    def block(self, group: list[Section]) -> str:
        """One section, or several that are tight."""
        section = group[0]
        rows = [[self.line(cell) for cell in row] for one in group for row in one.rows]
        lines = [self.item_break.join(row) for row in rows]
        match section.kind:
            case "heading":
                return self.heading(lines[0], section.number)
            case "paragraph" | "rule" | "result" | "receipt":
                return self.paragraph(lines)
            case "quote":
                return self.quote(self.write(section.inner))
            case "spoiler":
                title = "".join(run.text for cell in section.header or [] for run in cell)
                return self.spoiler(self.write(section.inner), title)
            case "bullets":
                return self.bullets(lines)
            case "numbers":
                return self.numbers(lines, section.number)
            case "table":
                return self.table([self.line(cell) for cell in section.header or []], rows)
            case _:
                assert_never(section.kind)

    def line(self, line: Line) -> str:
        if len(line) == 1 and line[0].style == PLAIN and not line[0].own:
            return self.join([Bit(self.words(line[0].text))])
        return self.join(bits_of(line, self))

    def join(self, bits: list[Bit]) -> str:
        return "".join(bit.text for bit in bits)

    def guarded(self, text: str) -> str:
        return self.escape(silence(text, links=self.links))

    def escape(self, text: str) -> str:
        return text

    def link(self, url: str, runs: Sequence[Run]) -> tuple[str, str] | str:
        """What stands before and after a link's words, or in their place."""
        if spells(_words_of(runs), url):
            return "", ""
        return "", f" {url}" if runs[0].own else f" ({url})"

    def colour(self, colour: str) -> tuple[str, str]:
        return "", ""

    def heading(self, text: str, level: int) -> str:
        return text

    def paragraph(self, lines: list[str]) -> str:
        return "\n".join(lines)

    def quote(self, text: str) -> str:
        return "\n".join(f"> {line}" for line in text.split("\n"))

    def spoiler(self, text: str, title: str) -> str:
        raise NotImplementedError(f"{type(self).__name__} folds nothing.")

    def bullets(self, items: list[str]) -> str:
        return "\n".join(f"- {item}" for item in items)

    def numbers(self, items: list[str], start: int) -> str:
        return "\n".join(f"{number}. {item}" for number, item in enumerate(items, start))

    def table(self, header: list[str], rows: list[list[str]]) -> str:
        raise NotImplementedError(f"{type(self).__name__} has no tables.")


class Markdown(Dialect):
    """CommonMark, which has no tables."""

    styles = IN_WORDS | {"bold": "**{}**", "italic": "*{}*", "strike": "~~{}~~"}
    line_break, item_break = "  \n", "  \n   "

    def line(self, line: Line) -> str:
        if "underline" not in self.styles and any(run.style.underline for run in line):
            line = [_in_italics(run) if run.style.underline else run for run in line]
        return super().line(line)

    def join(self, bits: list[Bit]) -> str:
        # What would start a list or underline a heading. `escape` has seen to the rest.
        return re.sub(r"^([0-9]+(?=[.)](?:\s|$))|(?=[-+=:]))", r"\1\\", flanked(bits))

    def escape(self, text: str) -> str:
        # A final "!" would turn a link after it into an image, and a "^" into a footnote.
        return re.sub(r"[\\`*_\[\]<>&|~#]|[!^]$", r"\\\g<0>", keep_literal(text))

    def link(self, url: str, runs: Sequence[Run]) -> tuple[str, str] | str:
        return link_opening(_words_of(runs)), f"]({url})"

    def heading(self, text: str, level: int) -> str:
        return f"{'#' * level} {text}"

    def paragraph(self, lines: list[str]) -> str:
        stanzas = "\n".join(lines).split("\n\n")
        return "\n\n".join(stanza.replace("\n", self.line_break) for stanza in stanzas)


class Discourse(Markdown):
    limit, shortest, tables = 32_000, 20, True
    spoilers = "folded"
    styles = Markdown.styles | {"underline": "[u]{}[/u]", "spoiler": "[spoiler]{}[/spoiler]"}

    def spoiler(self, text: str, title: str) -> str:
        return f'[details="{_as_value(title) or "Spoiler"}"]\n\n{text}\n\n[/details]'

    def escape(self, text: str) -> str:
        # Discourse links a bare domain too.
        return super().escape(re.sub(r"(?<=\w)(?=\.[a-zA-Z]{2})", BREAK, keep_literal(text)))

    def table(self, header: list[str], rows: list[list[str]]) -> str:
        return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows])


class Discord(Markdown):
    limit = 2_000
    spoilers = "inline"
    styles = Markdown.styles | {"underline": "__{}__", "spoiler": "||{}||"}
    line_break, item_break = "\n", "\n   "

    def link(self, url: str, runs: Sequence[Run]) -> tuple[str, str] | str:
        # The angle brackets prevent a preview. Discord takes no address as a link's words.
        if spells(_words_of(runs), url):
            return f"<{url}>"
        return link_opening(_words_of(runs)), f"](<{url}>)"


class PhpBB(Dialect):
    limit, item_break = 60_000, "\n"
    styles = IN_WORDS | {"bold": "[b]{}[/b]", "italic": "[i]{}[/i]", "underline": "[u]{}[/u]"}

    def length(self, text: str) -> int:
        """phpBB counts a post after escaping it as HTML, so a quotation mark is six."""
        return super().length(escape(text, quote=False).replace('"', "&quot;"))

    def escape(self, text: str) -> str:
        return re.sub(rf"\[(?!{BREAK})", f"[{BREAK}", keep_literal(text))

    def link(self, url: str, runs: Sequence[Run]) -> tuple[str, str] | str:
        return f"[url={url.replace('[', '%5B').replace(']', '%5D')}]", "[/url]"

    def colour(self, colour: str) -> tuple[str, str]:
        return f"[color={colour}]", "[/color]"

    def heading(self, text: str, level: int) -> str:
        size = {1: 150, 2: 120}.get(level)
        return f"[size={size}][b]{text}[/b][/size]" if size else f"[b]{text}[/b]"

    def quote(self, text: str) -> str:
        return f"[quote]{text}[/quote]"

    def bullets(self, items: list[str], tag: str = "[list]") -> str:
        return "\n".join([tag, *(f"[*]{item}" for item in items), "[/list]"])

    def numbers(self, items: list[str], start: int) -> str:
        return self.bullets(items, "[list=1]") if start == 1 else super().numbers(items, start)


class XenForo(PhpBB):
    limit, tables = 10_000, True
    spoilers = "folded"
    styles = PhpBB.styles | {"strike": "[s]{}[/s]", "spoiler": "[ispoiler]{}[/ispoiler]"}

    def length(self, text: str) -> int:
        return Dialect.length(self, text)

    def spoiler(self, text: str, title: str) -> str:
        value = f'="{_as_value(title)}"' if title else ""
        return f"[spoiler{value}]{text}[/spoiler]"

    def heading(self, text: str, level: int) -> str:
        return f"[size={7 - level}][b]{text}[/b][/size]"

    def table(self, header: list[str], rows: list[list[str]]) -> str:
        return "\n".join(["[table]", *_table_rows(header, rows, "[{0}]{1}[/{0}]"), "[/table]"])


class Html(Dialect):
    tables, item_break = True, "<br>\n"
    spoilers = "folded"
    styles = IN_WORDS | {
        "bold": "<strong>{}</strong>",
        "italic": "<em>{}</em>",
        "underline": "<u>{}</u>",
        "strike": "<s>{}</s>",
    }

    def escape(self, text: str) -> str:
        return escape(text)

    def link(self, url: str, runs: Sequence[Run]) -> tuple[str, str] | str:
        return f'<a href="{escape(url)}">', "</a>"

    def colour(self, colour: str) -> tuple[str, str]:
        return f'<span style="color:{colour}">', "</span>"

    def block(self, group: list[Section]) -> str:
        parts = groupby(group, lambda section: section.kind == "rule")
        return "\n".join(
            "<hr>" if rule else Dialect.block(self, list(part)) for rule, part in parts
        )

    def heading(self, text: str, level: int) -> str:
        return f"<h{level}>{text}</h{level}>"

    def paragraph(self, lines: list[str]) -> str:
        return "<p>" + "<br>\n".join(lines) + "</p>"

    def quote(self, text: str) -> str:
        return f"<blockquote>{text}</blockquote>"

    def spoiler(self, text: str, title: str) -> str:
        summary = self.words(f"Spoiler: {title}" if title else "Spoiler")
        return f"<details><summary>{summary}</summary>{text}</details>"

    def bullets(self, items: list[str]) -> str:
        return "\n".join(["<ul>", *(f"<li>{item}</li>" for item in items), "</ul>"])

    def numbers(self, items: list[str], start: int) -> str:
        return "\n".join([f'<ol start="{start}">', *(f"<li>{i}</li>" for i in items), "</ol>"])

    def table(self, header: list[str], rows: list[list[str]]) -> str:
        return "\n".join(["<table>", *_table_rows(header, rows, "<{0}>{1}</{0}>"), "</table>"])


class OwnPage(Html):
    """HTML for the ledger's pages, which allow no inline style and on which nobody is pinged."""

    styles = Html.styles | {
        "note": f'<span class="ooc">{IN_WORDS["note"]}</span>',
        "spoiler": '<label class="spoiler"><input type="checkbox" aria-label="Show the spoiler">'
        "<span>{}</span></label>",
    }

    def block(self, group: list[Section]) -> str:
        if group[0].rows == [[[Run(SCENE_BREAK)]]] and len(group) == 1:
            return "<hr>"
        # Each block takes its direction from its own words.
        return re.sub(r"^<(p|ul|ol)\b", r'<\1 dir="auto"', super().block(group))

    def guarded(self, text: str) -> str:
        return self.escape(text)

    def link(self, url: str, runs: Sequence[Run]) -> tuple[str, str] | str:
        return f'<a href="{escape(url)}" rel="nofollow ugc noreferrer">', "</a>"

    def colour(self, colour: str) -> tuple[str, str]:
        return f'<span class="hue-{hue_of(colour)}">', "</span>"


def _words_of(runs: Sequence[Run]) -> str:
    return "".join(run.text for run in runs).strip()


def _in_italics(run: Run) -> Run:
    return Run(run.text, run.style._replace(italic=True), run.own)


def _as_value(title: str) -> str:
    return keep_literal(silence(title.translate(_TITLE_MARKS), links=False))


def _table_rows(header: list[str], rows: list[list[str]], element: str) -> list[str]:
    return [
        element.format("tr", "".join(element.format("td" if index else "th", c) for c in row))
        for index, row in enumerate([header, *rows])
    ]


class Format(StrEnum):
    """The formats that a post can be written in."""

    TEXT = "text"
    MARKDOWN = "markdown"
    BBCODE = "bbcode"
    XENFORO = "xenforo"
    DISCOURSE = "discourse"
    DISCORD = "discord"
    HTML = "html"


DIALECTS: dict[Format, type[Dialect]] = {
    Format.TEXT: Dialect,
    Format.MARKDOWN: Markdown,
    Format.BBCODE: PhpBB,
    Format.XENFORO: XenForo,
    Format.DISCOURSE: Discourse,
    Format.DISCORD: Discord,
    Format.HTML: Html,
}
