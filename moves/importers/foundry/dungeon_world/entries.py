"""The reading of any item's numbers and text, and the notes on what is in doubt."""

import re

from moves.english import listed
from moves.errors import RulesError, quoted
from moves.importers.foundry.items import FoundryItem
from moves.importers.foundry.markup import RichText, read_html

MAX_TEXT = 15_000
_SHARED_BY = 3


class EntryNotes:
    """Notes on entries. A point that several share is made once, with their names."""

    def __init__(self) -> None:
        self._points: dict[str, dict[str, None]] = {}

    def add(self, about: str, *points: str) -> None:
        for point in points:
            self._points.setdefault(point[0].upper() + point[1:], {})[about[:150]] = None

    def lines(self) -> list[str]:
        shared, own = [], dict[str, list[str]]()
        for point, names in self._points.items():
            if len(names) >= _SHARED_BY:
                shared.append(f"{point.removesuffix('.')} ({len(names)}): {listed(names, 'and')}.")
            else:
                for name in names:
                    own.setdefault(name, []).append(point)
        return shared + [f"{name}: {' '.join(points)}" for name, points in own.items()]


def rich_text(name: str, html: str) -> RichText:
    if len(html) > MAX_TEXT * 10 or len((passage := read_html(html)).text()) > MAX_TEXT:
        raise RulesError(f"{quoted(name)} has over {MAX_TEXT:,} characters of text. Shorten it.")
    return passage


def passage_of(item: FoundryItem, *keys: str) -> RichText:
    return rich_text(item.name, item.text(*keys))


def number_in(item: FoundryItem, doubts: EntryNotes, *keys: str, most: int = 100) -> int | None:
    """None where the field is empty, or holds what is no count."""
    typed = item.text(*keys)
    if (found := re.fullmatch(r"\+?([0-9]{1,7})(\.0)?", typed)) and int(found[1]) <= most:
        return int(found[1])
    if typed:
        what = " ".join(key for key in keys if key != "attributes")
        point = f"its {what} {quoted(typed)} is no whole number up to {most:,}, and is left out."
        doubts.add(item.name, point)
    return None
