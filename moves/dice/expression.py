"""A parsed formula. With only + and -, every formula is a flat sum of signed terms."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from moves.english import listed
from moves.errors import RulesError, quoted

MAX_DICE = 1_000

Faces = tuple[tuple[int, int], ...]  # runs of faces, each from its lowest to its highest


@dataclass(frozen=True, slots=True)
class Pool:
    """Dice of one kind, rolled together."""

    text: str
    count: int
    sides: int
    fudge: bool = False  # drawn as three sides, and worth the face less 2
    reroll: Faces = ()
    reroll_once: Faces = ()
    explode: Faces = ()
    select: str = ""  # kh, kl, dh or dl
    selected: int = 0

    @property
    def plain(self) -> bool:
        """Whether exactly `count` dice are drawn."""
        return not (self.reroll or self.reroll_once or self.explode)


@dataclass(frozen=True, slots=True)
class Term:
    sign: int
    atom: Pool | int | str  # dice, a number, or the id of a stat or track
    label: str = ""

    @property
    def bare(self) -> str:
        """The term without its sign or label."""
        if isinstance(self.atom, Pool):
            return self.atom.text
        return str(self.atom).replace("-", "_")


@dataclass(frozen=True, slots=True)
class Expression:
    terms: tuple[Term, ...]
    text: str  # normalised; parses to the same expression
    bare: str  # the same without labels, which are someone's prose
    names: frozenset[str]  # the stats and tracks that it reads
    dice_count: int  # before rerolls and explosions

    @classmethod
    def of(cls, terms: Iterable[Term]) -> "Expression":
        terms = tuple(terms)
        signed = [("+" if term.sign > 0 else "-") + term.bare for term in terms]
        labels = [f"[{term.label}]" if term.label else "" for term in terms]
        return cls(
            terms=terms,
            text="".join(map(str.__add__, signed, labels)).removeprefix("+"),
            bare="".join(signed).removeprefix("+"),
            names=frozenset(term.atom for term in terms if isinstance(term.atom, str)),
            dice_count=sum(term.atom.count for term in terms if isinstance(term.atom, Pool)),
        )

    @property
    def has_dice(self) -> bool:
        return self.dice_count > 0

    def constant(self, values: Mapping[str, int]) -> int:
        """The sum of its numbers and stats, without its dice."""
        return sum(
            term.sign * (value_of(term.atom, values) if isinstance(term.atom, str) else term.atom)
            for term in self.terms
            if not isinstance(term.atom, Pool)
        )

    def read(self, values: Mapping[str, int]) -> dict[str, int]:
        """Just the values that this formula needs. Refuses if one is missing."""
        return {name: value_of(name, values) for name in sorted(self.names)}


def value_of(name: str, values: Mapping[str, int]) -> int:
    # A hyphen in a formula is a minus, so `max-hp` is written `max_hp` there.
    for spelling in (name, name.replace("-", "_")):
        if spelling in values:
            return values[spelling]
    known = listed(key.replace("-", "_") for key in values)
    remedy = f"Use {known}, or a number." if known else "Use a number in its place."
    raise RulesError(f"There is no stat called {quoted(name)}. {remedy}")
