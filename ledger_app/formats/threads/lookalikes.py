"""The search for text that a reader would take for a result, though it is not a result line.

It looks for a result's facts close together, however they are spelt and separated. One fact, or two
in a sentence, is only talk about a roll.
"""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from ledger_app.formats.markup import ResultLine, plain
from ledger_app.formats.markup.characters import DOTS
from ledger_app.formats.markup.disarm import IMITATION, UNCHECKED
from ledger_app.formats.threads.marks import EXCERPT

_NUMBER = "[0-9]{1,9}(?![0-9d])"
_IS = r"[\s:=·]{0,4}"
_FACT = re.compile(
    rf"(?P<marked>(?:ro[l1i·]{{2}}|trust)(?:{re.escape(IMITATION)}|{re.escape(UNCHECKED)}))"
    rf"|(?:\br[o0][l1i]{{2}}\s?(?:#|no\.?|number|:)?|(?<![a-z] )(?<!\()#)\s?(?P<roll>{_NUMBER})"
    r"(?!\s?(?:di[ec]|[+-]))"
    rf"|\b(?:d[il1]c?e|white){_IS}[\[(]?"
    rf"(?P<faces>{_NUMBER}(?:(?:[\s,+&]|and|red){{1,7}}{_NUMBER}){{0,40}})"
    rf"|(?:\b(?:t[o0]ta[l1i]|result|sum){_IS}|[0-9)\]]\s?=\s?)(?P<total>-?{_NUMBER})"
    rf"|\bdamage{_IS}(?P<damage>{_NUMBER})"
    rf"|\btrust{_IS}(?P<trust>two|host|entered)"
    r"|(?<=[·,;:(=>\n0-9])\s?(?:an? )?(?P<outcome>(?:(?:full|partial|strong|weak|critical)\s)?"
    r"(?:hit|miss|success|failure|critical|fumble))(?=\s?(?:[·,;.!)\n]|trust|$))"
)
_SEPARATOR = re.compile(r"[|•~/\\]|(?<=\s)(?:-+|[.?*>]+)(?=\s)")
_LETTER = re.compile(r"(?:LATIN .*LETTER|INDICATOR SYMBOL LETTER)(?: SMALL CAPITAL)? ([A-Z])$")
_SYNONYMS = {"success": "hit", "failure": "miss", "fumble": "miss", "strong": "full"}
_SYNONYMS |= {"weak": "partial", "critical": "critical hit"}
# The longest gaps between facts. Two names stand between a roll's number and its dice.
_GAP, _GAP_FOR_NAMES = 40, 170


@dataclass(frozen=True, kw_only=True)
class Gist:
    """The facts that a look-alike gives."""

    roll: int | None
    faces: tuple[int, ...]
    total: int | None
    damage: int | None
    outcome: str
    formal: bool  # it is laid out in fields, as no sentence is

    def fits(self, line: ResultLine) -> bool:
        """Whether it says nothing that the line doesn't. A quote may have been cut short."""
        true = _meaning(line.outcome or "")
        # In a sentence, "a hit" may be a fair word for an outcome that the pack calls otherwise.
        comparable = self.formal or not true.isdisjoint(("hit", "miss"))
        return (
            self.roll in (None, line.roll)
            and self.faces == line.faces[: len(self.faces)]
            and self.total in (None, line.total, *line.totals)
            and self.damage in (None, line.damage)
            and (_meaning(self.outcome) <= true or not comparable)
        )


def find_lookalikes(text: str) -> Iterator[tuple[int, str, Gist]]:
    """Each look-alike, with the index of the line on which it starts and its first words."""
    folded = _SEPARATOR.sub("·", _folded(text))
    lines, starts = text.split("\n"), [0, *(end.end() for end in re.finditer("\n", folded))]
    for facts in _groups(folded):
        start, end = min(f.start() for f in facts.values()), max(f.end() for f in facts.values())
        said = {name: fact[name] for name, fact in facts.items()}
        fields = folded.count("·", max(start - 3, 0), end + 3)
        head = facts.get("roll")
        headed = head and re.match(r"r.*#.*[0-9]\s?[·:,(-]", folded[start : head.end() + 2])
        if "marked" in facts or len(facts) < (2 if headed or fields >= 2 else 3):
            continue
        row = bisect_right(starts, start + 1) - 1
        column = max(start - starts[row] - _GAP, 0)
        below = (line[:EXCERPT] for line in lines[row + 1 : bisect_right(starts, end)])
        words = " ".join([lines[row][column : column + EXCERPT], *below])
        roll, total, damage = (
            int(said[name]) if name in said else None for name in ("roll", "total", "damage")
        )
        gist = Gist(
            roll=roll,
            faces=tuple(map(int, re.findall("[0-9]+", said.get("faces", "")))),
            total=total,
            damage=damage,
            outcome=said.get("outcome", ""),
            formal=fields >= 3 or "trust" in facts,
        )
        yield row, plain(words[:EXCERPT]), gist


def _groups(folded: str) -> Iterator[dict[str, re.Match[str]]]:
    """Runs of neighbouring facts, with at most one of each kind."""
    facts: dict[str, re.Match[str]] = {}
    end = 0
    for fact in _FACT.finditer(folded):
        kind = str(fact.lastgroup)
        starts = kind == "roll" and (fact[0][0] == "r" or not facts)
        room = _GAP_FOR_NAMES if facts.keys() <= {"roll", "marked"} else _GAP
        starts = starts or (kind == "marked" and fact[0][0] == "r")
        if facts and (starts or fact.start() - end > room or (kind in facts and kind != "roll")):
            yield facts
            facts = {}
        if kind != "roll" or not facts:
            facts[kind], end = fact, fact.end()
    if facts:
        yield facts


def _meaning(outcome: str) -> set[str]:
    words = re.findall("[a-z]+", _folded(outcome))
    return {meant for word in words for meant in _SYNONYMS.get(word, word).split()}


def _folded(text: str) -> str:
    text = re.sub(r"[^\x00-\x7f]", lambda found: _plain(found[0]), text).lower()
    return re.sub(r"(?<! )[*_`]+|[*_`]+(?! )|\*\*", "", text)


@lru_cache(maxsize=4096)
def _plain(character: str) -> str:
    """The ASCII that a character looks like, a dot for any separator, or nothing."""
    from confusable_homoglyphs.confusables import confusables_data

    category = unicodedata.category(character)
    if category in ("Cf", "Mn", "Me") or character in "\u115f\u1160\u2800\u3164\uffa0":
        return ""
    if (digit := unicodedata.digit(character, None)) is not None:
        return str(digit)
    if "⚀" <= character <= "⚅":
        return f"dice {ord(character) - ord('⚀') + 1} "
    if simple := unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode():
        return simple
    if letter := _LETTER.search(unicodedata.name(character, "")):
        return letter[1]
    twins = [twin["c"] for twin in confusables_data.get(character, ())]
    if character in DOTS or "·" in twins or (category[0] in "PS" and category not in "Pi Pf"):
        return "-" if character == "−" else "·"
    return next((twin for twin in twins if twin.isascii()), character)
