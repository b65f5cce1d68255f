"""The formats that a post can be written in."""

from enum import StrEnum

from ledger_app.formats.markup import dialects


class Format(StrEnum):
    TEXT = "text"
    MARKDOWN = "markdown"
    BBCODE = "bbcode"
    XENFORO = "xenforo"
    DISCOURSE = "discourse"
    DISCORD = "discord"
    HTML = "html"


DIALECTS: dict[Format, type[dialects.Dialect]] = {
    Format.TEXT: dialects.Dialect,
    Format.MARKDOWN: dialects.Markdown,
    Format.BBCODE: dialects.PhpBB,
    Format.XENFORO: dialects.XenForo,
    Format.DISCOURSE: dialects.Discourse,
    Format.DISCORD: dialects.Discord,
    Format.HTML: dialects.Html,
}
