"""The parser of what follows `tie`: “Orrin +1”, “+1 bond with Orrin” or “Orrin +1 on me”."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from ledger.errors import Unusable
from moves.model import Tie
from moves.names import fold

_AMOUNT = re.compile(r"(?<!\S)[+-] ?\d{1,4}(?!\S)")
_ON = re.compile(r"(?<!\S)(?:on|over|with)(?!\S)", re.IGNORECASE)
_HOW = "as in “tie Orrin +1” for what you hold on him, or “tie Orrin +1 on me” for what he holds"


def read_tie(
    text: str, ties: Mapping[str, Tie], people: Collection[str], own: str | None
) -> dict[str, Any]:
    """The fields of an `AdjustTie`. The names of people may hold any keyword."""
    amounts = _AMOUNT.findall(text)
    if len(amounts) != 1:
        raise Unusable(f"Give one amount with its sign, {_HOW}.")
    known = {"i", "me", *map(fold, people)}
    text = " ".join(_AMOUNT.sub(" ", text).split())
    readings = [("", text), *((text[: on.start()], text[on.end() :]) for on in _ON.finditer(text))]
    read = [(*_take_tie(one, ties, known), *_take_tie(two, ties, known)) for one, two in readings]
    # Whole names decide where the line divides. Failing that, its first “on” does.
    whole = (one for one in read if fold(one[2]) in known and fold(one[0]) in (*known, ""))
    holder, tie, other, named_after = next(whole, read[min(1, len(read) - 1)])
    people_meant = [own if one.lower() in ("i", "me") else one for one in (holder or "i", other)]
    if not all(people_meant):
        raise Unusable(f"Name both people, as in “tie Mei +1 on Orrin”, or act for one, {_HOW}.")
    return {
        "character": people_meant[0],
        "target": people_meant[1],
        "tie": tie or named_after,
        "by": int(amounts[0].replace(" ", "")),
    }


def _take_tie(text: str, ties: Mapping[str, Tie], known: Collection[str]) -> tuple[str, str | None]:
    """The words without the tie's name, which may come first or last, singular or plural."""
    words = text.split()
    spelt = {
        fold(name).removesuffix("s"): key for key, tie in ties.items() for name in (key, tie.name)
    }
    for at in () if fold(text) in known else range(len(words) + 1):
        for name, rest in ((words[at:], words[:at]), (words[:at], words[at:])):
            if name and (key := spelt.get(fold(" ".join(name)).removesuffix("s"))):
                return " ".join(rest).removesuffix("'s").removesuffix("’s"), key
    return " ".join(words), None
