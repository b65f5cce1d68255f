"""What people write in a cast's cells: numbers, lists and gear."""

import re
import unicodedata
from collections.abc import Collection
from typing import Any

from ledger.domain.characters.items import NewGear, pierce_of
from ledger.errors import Unusable
from moves.errors import quoted
from moves.names import fold, visible

_MINUS = re.compile("[\u2010-\u2015−]")
_WHOLE = re.compile(r"'?=?([+-]?) ?([0-9]{1,9})(?:[.,]0+)?")
_ERROR = re.compile(r"#(?:REF!|N/A|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|SPILL!|ERROR!)|Err:[0-9]{3}")
_BULLET = re.compile(r"(?:[-*–•·]|[0-9]{1,2}[.)])\s+|•")
_COUNTED = re.compile(
    r"(?P<before>[0-9]{1,9}) ?(?:x |× ?)(?P<a>.+)|(?P<b>.+?)(?: x| ?×) ?(?P<after>[0-9]{1,9})",
    re.IGNORECASE,
)
_NUMBERS_OF_GEAR = {
    "quantity": r"[x×]? ?#",
    "max_damage": r"(?:up to |max )?# damage|(?:max )?damage:? #",
    "uses": r"# uses?|uses:? #",
    "weight": r"# weight|weight:? #",
    "armour": r"\+?# armou?r|armou?r:? \+?#",
}
_LONGEST_ENTRY = 1500
_MOST_COMMAS_IN_A_NAME = 3


def is_nothing(text: str) -> bool:
    return fold(text) in ("", "none", "n/a")  # a lone dash folds to nothing


def check_calculated(text: str) -> None:
    if _ERROR.fullmatch(text):
        raise Unusable(
            f"Its formula has no value ({text}). Mend it in the spreadsheet, and save it there."
        )


def whole_number(text: str) -> int:
    typed = _MINUS.sub("-", unicodedata.normalize("NFKC", visible(text))).strip()
    if re.fullmatch(r"[+-]?[0-9]{1,3}[.,][0-9]{3}", typed):
        raise Unusable(
            f"{quoted(text)} has decimals in some countries, and thousands in others. "
            "Write a whole number without the mark, or save the table as .xlsx."
        )
    if not (found := _WHOLE.fullmatch(re.sub(r"(?<=[0-9])[ '’](?=[0-9]{3}\b)", "", typed))):
        dated = re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", typed)
        hint = " The spreadsheet has made a date of it." if dated else ""
        raise Unusable(f"{quoted(text)} is not a whole number, such as 2, -1 or 1500.{hint}")
    return int(found[1] + found[2])


def stat_number(text: str, lowest: int, highest: int) -> int:
    """Of a score with its modifier, “16 (+2)”, the one that the rules can mean."""
    if both := re.fullmatch(r"([^()]+)\(([^()]+)\)", text):
        fitting = {one for one in map(whole_number, both.groups()) if lowest <= one <= highest}
        if len(fitting) == 1:
            return fitting.pop()
    return whole_number(text)


def entries(text: str, names: Collection[str] | None = None) -> list[str]:
    """A list's entries, parted by lines, or else by semicolons, or else by commas.

    With the folded `names` that may come, all three part them, except within such a name.
    """
    marks = "\n;," if names is not None else next((m for m in "\n;" if _parted(text, m)[1:]), ",")
    pieces, found = _parted(text, marks), []
    while pieces:
        spans = range(min(len(pieces), _MOST_COMMAS_IN_A_NAME + 1), 1, -1)
        span = next((n for n in spans if fold(", ".join(pieces[:n])) in (names or ())), 1)
        found.append(", ".join(pieces[:span]))
        del pieces[:span]
    return found


def _parted(text: str, marks: str) -> list[str]:
    """Within brackets, only a new line parts."""
    pieces, depth, start = [], 0, 0
    text = text.replace("\r", "\n") + "\n"
    for found in re.finditer(f"[(){marks}]", text):
        depth = 0 if found[0] == "\n" else max(0, depth + {"(": 1, ")": -1}.get(found[0], 0))
        if found[0] in marks and not depth:
            pieces.append(text[start : found.start()])
            start = found.end()
    tidy = (" ".join(piece.split()) for piece in (*pieces, text[start:]))
    return [one[b.end() :] if (b := _BULLET.match(one)) else one for one in tidy if fold(one)]


def gear(entry: str) -> NewGear:
    """“Torch x3”, or “Spear (8 damage, reach, 1 weight, won at dice)”."""
    if len(entry) > _LONGEST_ENTRY:
        raise Unusable(
            f"{quoted(entry)} is too long for a piece of gear. Put each on its own line."
        )
    fields: dict[str, Any] = {}
    tags: list[str] = []
    does: list[str] = []

    def counted(text: str) -> str:
        if not (found := _COUNTED.fullmatch(text)):
            return text
        fields["quantity"] = int(found["before"] or found["after"])
        return found["a"] or found["b"]

    name, notes = counted(entry), ""
    if found := re.fullmatch(r"([^(]+)\((.*)\)", name):
        name, notes = counted(found[1].strip()), found[2]
    for note in _parted(notes, ",;"):
        for field, pattern in _NUMBERS_OF_GEAR.items():
            if re.fullmatch(pattern.replace("#", "[0-9]{1,9}"), note, re.IGNORECASE):
                fields[field] = int(re.sub("[^0-9]", "", note))
                break
        else:
            is_tag = re.fullmatch("[a-z]+(-[a-z]+)*", note) or pierce_of(
                [fold(note).replace(" ", "-")]
            )
            (tags if is_tag else does).append(note)
    return NewGear(name=name, tags=tuple(tags), does=", ".join(does), **fields)
