"""The writer of each platform's markup. The base class writes plain text."""

import re
from enum import StrEnum
from html import escape
from typing import assert_never

from ledger_app.formats.markup.characters import BREAK
from ledger_app.formats.markup.disarm import keep_literal, silence
from ledger_app.formats.markup.layout import Line, Run, Section


class Dialect:
    limit: int | None = None
    shortest = 0
    tables = False
    bold = italic = "{}"

    def __init__(self, *, links: bool) -> None:
        self.links = links

    def write(self, section: Section) -> str:
        rows = [[self.line(cell) for cell in row] for row in section.rows]
        lines = [row[0] for row in rows]
        match section.kind:
            case "heading":
                return self.heading(lines[0], section.number)
            case "paragraph" | "result" | "receipt":
                return self.paragraph(lines)
            case "quote":
                return self.quote(lines)
            case "bullets":
                return self.bullets(lines)
            case "numbers":
                return self.numbers(lines, section.number)
            case "table":
                return self.table([self.line(cell) for cell in section.header or []], rows)
            case _:
                assert_never(section.kind)

    def line(self, line: Line) -> str:
        return "".join(map(self.run, line))

    def run(self, run: Run) -> str:
        words = run.text.strip()
        if not words:
            return run.text
        before, _, after = run.text.partition(words)
        text = words if run.own else self.escape(silence(words, links=self.links))
        text = self.styled(text, run)
        return before + (self.link(text, run) if run.url else text) + after

    def styled(self, text: str, run: Run) -> str:
        text = self.italic.format(text) if run.italic else text
        return self.bold.format(text) if run.bold else text

    def escape(self, text: str) -> str:
        return text

    def link(self, text: str, run: Run) -> str:
        return f"{text} {run.url}" if run.own else f"{text} ({run.url})"

    def heading(self, text: str, level: int) -> str:
        return text

    def paragraph(self, lines: list[str]) -> str:
        return "\n".join(lines)

    def quote(self, lines: list[str]) -> str:
        return "\n".join(f"> {line}" for line in self.paragraph(lines).split("\n"))

    def bullets(self, items: list[str]) -> str:
        return "\n".join(f"- {item}" for item in items)

    def numbers(self, items: list[str], start: int) -> str:
        return "\n".join(f"{number}. {item}" for number, item in enumerate(items, start))

    def table(self, header: list[str], rows: list[list[str]]) -> str:
        raise NotImplementedError(f"{type(self).__name__} has no tables.")


class Markdown(Dialect):
    """CommonMark, which has no tables."""

    bold, italic = "**{}**", "*{}*"
    line_break = "  \n"

    def line(self, line: Line) -> str:
        parts: list[str] = []
        for index, run in enumerate(line):
            text = self.run(run)
            if index and (_is_styled(run) or _is_styled(line[index - 1])):
                text = self._joint(parts, text)
            parts.append(text)
        # What would start a list or underline a heading. `escape` has seen to the rest.
        return re.sub(r"^([0-9]+(?=[.)](?:\s|$))|(?=[-+=:]))", r"\1\\", "".join(parts))

    def _joint(self, parts: list[str], text: str) -> str:
        """The text, with an invisible break wherever CommonMark would ignore its asterisks."""
        last = parts[-1]
        if last.endswith(" ") or text.startswith(" "):
            return text
        stem, rest = last.rstrip("*"), text.lstrip("*")
        closing, opening = last[len(stem) :], text[: len(text) - len(rest)]
        if stem.endswith("\\") and (len(stem) - len(stem.rstrip("\\"))) % 2:
            stem, closing = stem + "*", closing[1:]
        if closing and not stem[-1].isalnum():
            parts[-1] = stem + BREAK + closing
        if opening and not rest[0].isalnum():
            text = opening + BREAK + rest
        return BREAK + text if closing and opening else text

    def escape(self, text: str) -> str:
        # A final "!" would turn a link after it into an image.
        return re.sub(r"[\\`*_\[\]<>&|~#]|!$", r"\\\g<0>", keep_literal(text))

    def link(self, text: str, run: Run) -> str:
        return f"[{text}]({run.url})"

    def heading(self, text: str, level: int) -> str:
        return f"{'#' * level} {text}"

    def paragraph(self, lines: list[str]) -> str:
        stanzas = "\n".join(lines).split("\n\n")
        return "\n\n".join(stanza.replace("\n", self.line_break) for stanza in stanzas)


class Discourse(Markdown):
    limit, shortest, tables = 32_000, 20, True

    def escape(self, text: str) -> str:
        # Discourse links a bare domain too.
        return super().escape(re.sub(r"(?<=\w)(?=\.[a-zA-Z]{2})", BREAK, keep_literal(text)))

    def table(self, header: list[str], rows: list[list[str]]) -> str:
        return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows])


class Discord(Markdown):
    limit = 2_000
    line_break = "\n"

    def link(self, text: str, run: Run) -> str:
        return f"[{text}](<{run.url}>)"  # the angle brackets prevent a preview


class PhpBB(Dialect):
    limit = 60_000
    bold, italic = "[b]{}[/b]", "[i]{}[/i]"

    def escape(self, text: str) -> str:
        return re.sub(rf"\[(?!{BREAK})", f"[{BREAK}", keep_literal(text))

    def link(self, text: str, run: Run) -> str:
        return f"[url={run.url.replace('[', '%5B').replace(']', '%5D')}]{text}[/url]"

    def heading(self, text: str, level: int) -> str:
        size = {1: 150, 2: 120}.get(level)
        return f"[size={size}][b]{text}[/b][/size]" if size else f"[b]{text}[/b]"

    def quote(self, lines: list[str]) -> str:
        return f"[quote]{self.paragraph(lines)}[/quote]"

    def bullets(self, items: list[str], tag: str = "[list]") -> str:
        return "\n".join([tag, *(f"[*]{item}" for item in items), "[/list]"])

    def numbers(self, items: list[str], start: int) -> str:
        return self.bullets(items, "[list=1]") if start == 1 else super().numbers(items, start)


class XenForo(PhpBB):
    limit, tables = 10_000, True

    def heading(self, text: str, level: int) -> str:
        return f"[size={7 - level}][b]{text}[/b][/size]"

    def table(self, header: list[str], rows: list[list[str]]) -> str:
        return "\n".join(["[table]", *_table_rows(header, rows, "[{0}]{1}[/{0}]"), "[/table]"])


class Html(Dialect):
    tables = True
    bold, italic = "<strong>{}</strong>", "<em>{}</em>"

    def escape(self, text: str) -> str:
        return escape(text)

    def link(self, text: str, run: Run) -> str:
        return f'<a href="{escape(run.url)}">{text}</a>'

    def heading(self, text: str, level: int) -> str:
        return f"<h{level}>{text}</h{level}>"

    def paragraph(self, lines: list[str]) -> str:
        return "<p>" + "<br>\n".join(lines) + "</p>"

    def quote(self, lines: list[str]) -> str:
        return f"<blockquote>{self.paragraph(lines)}</blockquote>"

    def bullets(self, items: list[str]) -> str:
        return "\n".join(["<ul>", *(f"<li>{item}</li>" for item in items), "</ul>"])

    def numbers(self, items: list[str], start: int) -> str:
        return "\n".join([f'<ol start="{start}">', *(f"<li>{i}</li>" for i in items), "</ol>"])

    def table(self, header: list[str], rows: list[list[str]]) -> str:
        return "\n".join(["<table>", *_table_rows(header, rows, "<{0}>{1}</{0}>"), "</table>"])


def _is_styled(run: Run) -> bool:
    return (run.bold or run.italic) and not run.url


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
