"""A page as a tree, and what every forum's reader asks of it."""

import re
from datetime import UTC, datetime
from functools import cache
from urllib.parse import urljoin

from lxml import etree, html
from lxml.cssselect import CSSSelector

Element = html.HtmlElement

_SESSION = re.compile(r"(?<=[?&])sid=[0-9a-f]{32}&|[?&]sid=[0-9a-f]{32}")


class NoTopic(ValueError):
    """The error for a page that shows no posts of a topic, with what it shows instead."""


def tree_of(source: str) -> Element:
    parser = html.HTMLParser(encoding="utf-8", huge_tree=True, remove_comments=True)
    data = source.replace("\0", "").encode(errors="replace")
    root = etree.fromstring(data, parser)
    return html.Element("html") if root is None else root


def find_all(root: Element, selector: str) -> list[Element]:
    """The elements that match, which may include the root."""
    return _compiled(selector)(root)


def find(root: Element, selector: str) -> Element | None:
    return next(iter(find_all(root, selector)), None)


def outermost(root: Element, selector: str) -> list[Element]:
    """The matches that are in no other, so that nothing inside a post passes for one."""
    found = find_all(root, selector)
    matched = set(found)
    return [one for one in found if matched.isdisjoint(one.iterancestors())]


def outside(root: Element, selector: str, body: Element) -> list[Element]:
    """The matches that are not in a post's body, where its poster may have put them."""
    return [one for one in find_all(root, selector) if body not in one.iterancestors()]


def words_of(element: Element | None) -> str:
    return "" if element is None else " ".join(element.text_content().split())


def attribute(root: Element, selector: str, name: str) -> str:
    """The first value that a matching element has for it, or ""."""
    return next(filter(None, (one.get(name, "").strip() for one in find_all(root, selector))), "")


def inner_html(element: Element) -> str:
    whole = html.tostring(element, encoding="unicode", with_tail=False)
    return whole[whole.index(">") + 1 : whole.rindex("<")]


def web_address(link: str, base: str = "") -> str:
    """The whole http or https address, less the reader's phpBB session, or ""."""
    try:
        whole = urljoin(base or "https:", link.strip())
    except ValueError:
        return ""
    return _SESSION.sub("", whole) if re.match(r"(?i)https?://[^\s/]", whole) else ""


def moment(text: str) -> datetime | None:
    """The time in UTC, from ISO 8601."""
    try:
        at = datetime.fromisoformat(text)
        return at.astimezone(UTC) if at.tzinfo else at.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        return None


def unix_moment(seconds: str) -> datetime | None:
    return (
        datetime.fromtimestamp(int(seconds), UTC) if re.fullmatch("[0-9]{1,10}", seconds) else None
    )


def shown_moment(text: str, *layouts: str) -> datetime | None:
    """The time as an older forum spells it, which names no zone and is taken for UTC."""
    for layout in layouts:
        try:
            return datetime.strptime(text.strip(), layout).replace(tzinfo=UTC)
        except ValueError:
            continue
    return None


@cache
def _compiled(selector: str) -> CSSSelector:
    return CSSSelector(selector, translator="html")
