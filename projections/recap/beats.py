"""A beat: one thing that happened, before a recap has decided whether and how to tell it."""

from dataclasses import dataclass
from typing import Literal

from projections.model import PostOrigin
from projections.prose import Prose
from projections.recap.model import Voice

# How much a beat's own sentence matters, on the scale of an excerpt's worth.
BOOKKEEPING, SLIGHT, USUAL, NOTABLE, WEIGHTY = 0.0, 1.5, 3.0, 5.0, 7.0


ClashKind = Literal[
    "meeting",
    "start",
    "blow",  # a roll against a foe
    "attack",  # a foe's, outside any roll
    "mishap",  # harm to a foe, outside any roll
    "aid",
    "dice",  # free dice with no words, as for damage
    "casualty",  # a character's fall
    "fall",
    "rise",
    "fate",
    "truce",
    "line",  # that sums a fight up
    "none",
]


@dataclass(frozen=True, slots=True)
class Clash:
    """What a beat is to a fight with named foes."""

    kind: ClashKind
    foes: tuple[str, ...] = ()
    fighters: tuple[str, ...] = ()
    by: str | None = None  # who struck the last blow, or gave the aid
    fate: str = ""


_PEACE = Clash("none")


@dataclass(slots=True, eq=False)
class Beat:
    """`told` is composed from the event, names its subject and has no full stop.

    A few `words` follow it as a quotation or, where `after` goes on from it, as an aside. Excerpts
    of a longer post stand by themselves, unless they are `framed`: they would mislead without it.
    """

    seq: int
    told: str = ""
    words: Prose | None = None
    summary: Prose | None = None
    weight: float = USUAL
    always: bool = False
    after: str | None = None
    framed: bool = False
    needs_words: bool = False  # `told` says nothing without them
    attempt: bool = False  # the words say what was tried, and it didn't come off
    spare: bool = False  # only a full recap has room for it
    speaker: str | None = None  # None for the GM
    voiced: bool = False  # the speaker is a foe, and the words are the GM's
    to: str = ""  # whom the GM means by “you”
    claim: bool = False  # the words may say more than the dice gave, so they stay the speaker’s
    result: str = ""  # “8, partial hit”
    tail: str = ""  # a sentence that must follow it
    outcome: str = ""  # how a roll went, in one phrase: “had the better of it”
    clash: Clash = _PEACE
    roll: int | None = None  # the roll that it is a step of, or a reply to
    travels: bool = False  # the party sets out, moves on or comes home
    ends_a_fight: bool = False
    settles: bool = False  # its words say how a fight began or came out
    doubt: tuple[int, str] | None = None  # a roll that gave a false answer, and how to say so
    shorter: tuple[int, str] | None = None  # how `told` goes straight after that event's line
    heft: float = 1.0  # how much its words count for
    voice: Voice = "told"
    link: str | None = None
    imported: PostOrigin | None = None
    concerns: frozenset[str] = frozenset()  # characters and foes
    place: Literal["within", "scene", "thread"] = "within"  # what it starts
    pinned: bool = False
    omitted: bool = False
    rewording: Prose | None = None
