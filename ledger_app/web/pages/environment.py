"""Jinja, with every value escaped, and the few filters that pages share."""

import re
from datetime import date, datetime
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from ledger.core import times
from ledger_app.bridges.records import PLATFORM_NAMES
from ledger_app.formats.debt_pages import anchor_of, page_of
from ledger_app.formats.markup import Format
from ledger_app.web.pages.controls import hidden_fields, is_long, option_tags
from ledger_app.web.pages.prose import differences, folded, gist, prose
from ledger_app.web.pages.writing import MARKUPS, looks_like
from moves.english import day_in_words, plural
from projections.rolls.chances import percent

FORMAT_NAMES = {
    Format.TEXT: "Plain text",
    Format.BBCODE: "phpBB (BBCode)",
    Format.XENFORO: "XenForo",
    Format.DISCOURSE: "Discourse",
    Format.DISCORD: "Discord",
    Format.MARKDOWN: "Markdown",
    Format.HTML: "HTML",
}
_DAY = 86_400


def rule_text(text: str) -> Markup:
    """As `prose`, for a pack's text, which puts play lines between backticks."""
    return Markup(re.sub(r"`([^`<]+)`", r"<code>\1</code>", str(prose(text))))


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def day(stamp: str) -> str:
    when = datetime.fromisoformat(stamp)
    return f"{when.day} {when:%B %Y}"


def weekday(day: str) -> str:
    return day_in_words(date.fromisoformat(day))


def moment(stamp: str) -> str:
    return f"{day(stamp)}, {datetime.fromisoformat(stamp):%H:%M} UTC"


def ago(stamp: str) -> str:
    seconds = int((times.now() - datetime.fromisoformat(stamp)).total_seconds())
    if seconds >= 30 * _DAY:
        return day(stamp)
    for unit, length in (("day", _DAY), ("hour", 3600), ("minute", 60)):
        if seconds >= length:
            return f"{plural(seconds // length, unit)} ago"
    return "just now"


TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    auto_reload=False,  # or each import of a macro would ask the disk
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.filters |= {
    one.__name__: one
    for one in (
        prose,
        gist,
        folded,
        differences,
        looks_like,
        rule_text,
        signed,
        plural,
        day,
        weekday,
        moment,
        ago,
    )
}
TEMPLATES.globals |= {"FORMAT_NAMES": FORMAT_NAMES, "MARKUPS": MARKUPS, "percent": percent}
TEMPLATES.globals |= {"anchor_of": anchor_of, "page_of": page_of}
TEMPLATES.globals |= {one.__name__: one for one in (hidden_fields, is_long, option_tags)}
TEMPLATES.globals["PLATFORM_NAMES"] = PLATFORM_NAMES
