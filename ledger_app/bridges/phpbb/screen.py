"""One answer of a board, told by its structure, since its words may be in any language."""

import re
from dataclasses import dataclass

from ledger_app.bridges.outbound import WebReply
from ledger_app.formats.forums.elements import Element, attribute, find, find_all, words_of
from ledger_app.formats.markup import plain


@dataclass(frozen=True, slots=True)
class Screen:
    reply: WebReply
    root: Element
    secrets: tuple[str, ...]

    def shows(self, selector: str) -> bool:
        return find(self.root, selector) is not None

    def says(self, selector: str) -> str:
        """The board's words there, fit for an error."""
        element = find(self.root, selector)
        if element is None:
            return ""
        parts = element.xpath(".//text() | .//br")
        words = "".join(one if isinstance(one, str) else " " for one in parts)
        for secret in filter(None, self.secrets):
            words = words.replace(secret, "[hidden]")
        return plain(words)[:300]

    @property
    def notice(self) -> str:
        """The words of a page that is only a message."""
        return self.says("div#message p")

    @property
    def topic(self) -> int | None:
        return _number_in(attribute(self.root, "head link[rel=canonical], h2 a", "href"), "t")

    @property
    def page_size(self) -> int | None:
        """Posts to a page. Only a link to a page after the first tells it."""
        for link in find_all(self.root, ".pagination li a"):
            number, start = words_of(link), _number_in(link.get("href", ""), "start")
            if start and re.fullmatch("[2-9]|[1-9][0-9]{1,8}", number):
                return start // (int(number) - 1)
        return None

    def fields(self, form: str) -> dict[str, str]:
        """The inputs that a browser would submit, with any that the board's extensions add."""
        kinds = ("[type=hidden]", "[type=text]", "[type=checkbox][checked]")
        inputs = find_all(self.root, ", ".join(f"{form} input[name]{kind}" for kind in kinds))
        return {one.attrib["name"]: one.get("value", "") for one in inputs}


def _number_in(address: str, name: str) -> int | None:
    found = re.search(rf"[?&]{name}=([0-9]{{1,15}})\b", address)
    return int(found[1]) if found else None
