"""The result line's grammar, for writer and reader.

    Roll #42 · Mei · Go into battle · dice 3, 4 · modifier +1 · total 8 · partial hit · trust: host

The number, who and the move come first and the trust label last. The fields between are known by
their labels, but for the outcome, which has one only where it could be taken for another field.
"""

import re
from dataclasses import dataclass, replace
from typing import Any, Literal

from ledger_app.formats.markup.characters import DASHES, DOTS, plain

Trust = Literal["two-party", "host", "entered"]

SEPARATOR = " · "
MOST_FACES = 40
LONGEST_NAME = 80
LONGEST_LINE = 3000
NAMED_DICE = ("White", "Red")  # the only names in the grammar; other dice are listed by face
PICKS = {"chose": "chosen", "asked": "asked", "bought": "bought"}
_FLAGS = {"swapped": "swapped", "with a complication": "complication", "amended": "amended"}

# Question marks are what remains of the dot in a file saved as ASCII.
HEAD = re.compile(
    r"roll[*_]{0,3}\s[*_]{0,3}#(?P<roll>[0-9]{1,16})[*_]{0,3}\s?"
    r"(?P<separator>[·•]|(?<=\s)[?\ufffd]{1,2}(?=\s))",
    re.IGNORECASE | re.ASCII,
)
_LOOSE_DOT = re.compile(rf"(?<![^\W_])[{DOTS}]|[{DOTS}](?![^\W_])")
_FOLD = str.maketrans(dict.fromkeys(DASHES, "-") | dict.fromkeys("*_`"))
_N = "[0-9]{1,18}"
_LIST = rf"{_N}(?:(?: ?, ?| ){_N})*"
_DICE = re.compile(rf"(?:die|dice) ({_LIST})(?: and ({_N}) more)?")
_WHITE_RED = re.compile(rf"white ({_N}) ?,? ?red ({_N})")
_AMOUNT = re.compile(rf"(modifier|total|damage) ?([+-]? ?{_N})")
_TOTALS = re.compile(rf"totals (-?{_N}(?: ?, ?-?{_N})+)")
_DIFFICULTY = re.compile(rf"vs (-?{_N})")
_PICKED = re.compile(rf"({'|'.join(PICKS)}) ({_LIST})")
_TWIST = re.compile(rf"with (a match|a natural {_N})")
_TRUST = re.compile(r"trust: ?(two- ?party|host|entered)")
_LABELLED = re.compile(
    rf"(?:die|dice|white|modifier|totals?|vs|damage|{'|'.join(PICKS)}) ?[-+0-9]|trust:|outcome:"
)


@dataclass(frozen=True, kw_only=True)
class ResultLine:
    """One roll as it stands. A field left at its default is not written."""

    roll: int  # the number by which players name the roll
    who: str
    move: str  # for free dice, the formula
    faces: tuple[int, ...]  # as rolled, before any swap or drop
    trust: Trust
    white_red: bool = False  # the two faces are White and Red
    swapped: bool = False
    modifier: int = 0
    total: int | None = None
    totals: tuple[int, ...] = ()  # in its place, for several results
    difficulty: int | None = None
    outcome: str | None = None  # free dice have one only with a number to reach
    complication: bool = False
    twist: str | None = None  # "a match"
    amended: bool = False  # since the dice fell, so the total need not be theirs
    damage: int | None = None
    chosen: tuple[int, ...] = ()  # options, by their numbers in the move's list
    asked: tuple[int, ...] = ()
    bought: tuple[int, ...] = ()
    more_dice: int = 0  # dice rolled beyond `faces`; set by `as_posted`

    def __post_init__(self) -> None:
        if self.white_red and len(self.faces) != 2:
            raise ValueError(f"White and Red are two dice, not {len(self.faces)}.")

    def as_posted(self) -> "ResultLine":
        """What the line says of this roll: long names and long runs of dice are cut."""
        return replace(
            self,
            who=_name(self.who),
            move=_name(self.move),
            outcome=_name(self.outcome) if self.outcome else None,
            faces=tuple(self.faces[:MOST_FACES]),
            more_dice=self.more_dice + len(self.faces[MOST_FACES:]),
        )


@dataclass(slots=True)
class Field:
    text: str
    bold: bool = False
    typed: bool = False  # holds words that a user wrote


def write_fields(result: ResultLine) -> list[Field]:
    """The line's fields, to be joined by `SEPARATOR`."""
    line = result.as_posted()
    fields = [
        Field(f"Roll #{line.roll}", bold=True),
        Field(line.who, typed=True),
        Field(line.move, typed=True),
        Field(dice_text(line)),
    ]
    if line.swapped:
        fields.append(Field("swapped"))
    if line.modifier:
        fields.append(Field(f"modifier {line.modifier:+}"))
    if line.total is not None:
        fields.append(Field(f"total {line.total}", bold=True))
    if line.totals:
        fields.append(Field(f"totals {listed(line.totals)}", bold=True))
    if line.difficulty is not None:
        fields.append(Field(f"vs {line.difficulty}"))
    if line.outcome is not None:
        label = "outcome: " if _is_labelled(_fold(line.outcome)) else ""
        fields.append(Field(label + line.outcome, bold=True, typed=True))
    if line.complication:
        fields.append(Field("with a complication", bold=True))
    if line.twist:
        fields.append(Field(f"with {line.twist}", bold=True))
    if line.amended:
        fields.append(Field("amended"))
    if line.damage is not None:
        fields.append(Field(f"damage {line.damage}"))
    for verb, name in PICKS.items():
        if numbers := getattr(line, name):
            fields.append(Field(f"{verb} {listed(numbers)}"))
    return [*fields, Field(f"trust: {line.trust}")]


def read_fields(head: re.Match[str], rest: str) -> ResultLine | None:
    """The line that starts at a match of `HEAD` and goes on in `rest`, if it is well formed."""
    mark = re.escape(head["separator"])
    cut = rf"\s{mark}|{mark}\s" if head["separator"] in DOTS else rf"\s{mark}\s"
    fields = [" ".join(field.split()) for field in re.split(cut, rest[:LONGEST_LINE])]
    claims: dict[str, Any] = {}
    for field in fields[2:]:
        if trust := _TRUST.match(_fold(field)):
            if "faces" not in claims:
                return None
            claims["trust"] = trust[1].replace(" ", "")
            return ResultLine(roll=int(head["roll"]), who=fields[0], move=fields[1], **claims)
        claim = _read_field(field)
        if not claim or claim.keys() & claims.keys():
            return None
        claims |= claim
    return None


def dice_text(line: ResultLine) -> str:
    if line.white_red:
        return f"White {line.faces[0]}, Red {line.faces[1]}"
    if not line.faces:
        return "no dice"
    more = f" and {line.more_dice} more" if line.more_dice else ""
    return f"{'die' if len(line.faces) == 1 else 'dice'} {listed(line.faces)}{more}"


def listed(numbers: tuple[int, ...]) -> str:
    return ", ".join(map(str, numbers))


def _read_field(field: str) -> dict[str, Any]:
    folded = _fold(field)
    if not _is_labelled(folded) or folded.startswith("outcome:"):
        outcome = re.sub(r"^(\*\*|__)(.+)\1$", r"\2", field)
        return {"outcome": re.sub(r"(?i)^outcome: ?", "", outcome)} if outcome else {}
    if folded in _FLAGS:
        return {_FLAGS[folded]: True}
    if twist := _TWIST.fullmatch(folded):
        return {"twist": twist[1]}
    if folded == "no dice":
        return {"faces": ()}
    if dice := _DICE.fullmatch(folded):
        return {"faces": _numbers(dice[1]), "more_dice": int(dice[2] or 0)}
    if _WHITE_RED.fullmatch(folded):
        return {"faces": _numbers(folded), "white_red": True}
    if amount := _AMOUNT.fullmatch(folded):
        return {amount[1]: int(amount[2].replace(" ", ""))}
    if totals := _TOTALS.fullmatch(folded):
        return {"totals": tuple(map(int, totals[1].split(",")))}
    if difficulty := _DIFFICULTY.fullmatch(folded):
        return {"difficulty": int(difficulty[1])}
    if picked := _PICKED.fullmatch(folded):
        return {PICKS[picked[1]]: _numbers(picked[2])}
    return {}


def _is_labelled(folded: str) -> bool:
    known = folded in _FLAGS or folded == "no dice"
    return known or bool(_LABELLED.match(folded) or _TWIST.fullmatch(folded))


def _fold(field: str) -> str:
    return " ".join(field.replace("\\", "").translate(_FOLD).lower().split())


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(_N, text)))


def _name(text: str) -> str:
    name = plain(text) or "(unnamed)"
    if len(name) > LONGEST_NAME:
        name = name[: LONGEST_NAME - 1] + "…"
    return name if name.isascii() else _LOOSE_DOT.sub("-", name)
