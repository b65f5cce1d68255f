"""A parsed formula. It is a sum of signed terms, and a term may work on further formulas."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from moves.dice.arithmetic import FUNCTIONS, OPERATIONS, Span, span_of
from moves.english import listed
from moves.errors import RulesError, quoted

MAX_DICE = 1_000
MAX_NUMBER = 1_000_000

# The notations. In the first, which packs and the first release's events keep, `!!` is `!` and
# `d66` has 66 sides.
RELEASED, CURRENT = 1, 2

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
    compounds: bool = False  # a die and those that it explodes into count as one
    successes: Faces = ()  # if any, the pool is worth its count of these, less its failures
    failures: Faces = ()
    digits: bool = False  # d66: the first die is the tens

    @property
    def plain(self) -> bool:
        """Whether exactly `count` dice are drawn."""
        return not (self.reroll or self.reroll_once or self.explode)

    @property
    def kept(self) -> int:
        """How many dice count, if none explodes."""
        return self.selected if self.select.startswith("k") else self.count - self.selected

    def worth(self, value: int) -> int:
        """What a die that is kept adds."""
        if self.successes:
            return among(value, self.successes) - among(value, self.failures)
        return value

    def span(self, exploding: bool) -> Span:
        if self.digits:
            return 11, 66
        most = MAX_DICE if exploding and self.explode else self.kept
        if self.successes:
            return -most * bool(self.failures), most
        return (-most, most) if self.fudge else (self.kept, most * self.sides)


def among(face: int, faces: Faces) -> bool:
    return any(low <= face <= high for low, high in faces)


@dataclass(frozen=True, slots=True)
class Calculation:
    """A product, a quotient or a function."""

    name: str  # a key of OPERATIONS
    operands: tuple["Expression", ...]

    def written(self, operands: Sequence[str], gap: str = "") -> str:
        """The operation around its operands' texts, with the brackets that they need."""
        if self.name in FUNCTIONS:
            return f"{self.name}({f',{gap}'.join(operands)})"
        left, right = (one.terms[0] if len(one.terms) == 1 else None for one in self.operands)
        first = operands[0] if left and left.sign > 0 else f"({operands[0]})"
        simple = right and right.sign > 0 and not right.is_product
        return f"{first}{gap}{self.name}{gap}{operands[1] if simple else f'({operands[1]})'}"


@dataclass(frozen=True, slots=True)
class Term:
    sign: int
    atom: Pool | Calculation | int | str  # a string is the id of a stat or track
    label: str = ""

    @property
    def is_product(self) -> bool:
        return isinstance(self.atom, Calculation) and self.atom.name not in FUNCTIONS

    @property
    def has_dice(self) -> bool:
        return any(isinstance(leaf, Pool) for leaf in self.leaves())

    @property
    def bare(self) -> str:
        """The term without its sign or labels."""
        if isinstance(self.atom, Calculation):
            return self.atom.written([one.bare for one in self.atom.operands])
        if isinstance(self.atom, Pool):
            return self.atom.text
        return str(self.atom).replace("-", "_")

    @property
    def text(self) -> str:
        """The term with its labels."""
        if isinstance(self.atom, Calculation):
            text = self.atom.written([one.text for one in self.atom.operands])
        else:
            text = self.bare
        if not self.label:
            return text
        return f"({text})[{self.label}]" if self.is_product else f"{text}[{self.label}]"

    def leaves(self) -> Iterator[Pool | int | str]:
        """Its dice, numbers and stats, from left to right."""
        if not isinstance(self.atom, Calculation):
            yield self.atom
            return
        for operand in self.atom.operands:
            for term in operand.terms:
                yield from term.leaves()


def summed(terms: Sequence[Term], texts: Iterable[str], gap: str = "") -> str:
    """The terms' texts with their signs between them."""
    first, *others = texts
    if terms[0].sign < 0:  # a leading minus belongs to the first factor: -7/2 is -4
        first = f"-{gap}({first})" if terms[0].is_product else f"-{gap}{first}"
    signs = (f"{gap}{'+' if term.sign > 0 else '-'}{gap}" for term in terms[1:])
    return first + "".join(map(str.__add__, signs, others))


@dataclass(frozen=True, slots=True)
class Expression:
    terms: tuple[Term, ...]
    text: str  # normalised; parses to the same expression
    bare: str  # the same without labels, which are someone's prose
    names: frozenset[str]  # the stats and tracks that it reads
    pools: tuple[Pool, ...]  # in the order rolled
    dice_count: int  # before rerolls and explosions

    @classmethod
    def of(cls, terms: Iterable[Term]) -> "Expression":
        terms = tuple(terms)
        leaves = [leaf for term in terms for leaf in term.leaves()]
        pools = tuple(leaf for leaf in leaves if isinstance(leaf, Pool))
        return cls(
            terms=terms,
            text=summed(terms, [term.text for term in terms]),
            bare=summed(terms, [term.bare for term in terms]),
            names=frozenset(leaf for leaf in leaves if isinstance(leaf, str)),
            pools=pools,
            dice_count=sum(pool.count for pool in pools),
        )

    @property
    def has_dice(self) -> bool:
        return self.dice_count > 0

    def constant(self, values: Mapping[str, int]) -> int:
        """The sum of its terms that have no dice."""
        total = 0
        for term in self.terms:
            if isinstance(atom := term.atom, int | str):
                total += term.sign * (value_of(atom, values) if isinstance(atom, str) else atom)
            elif isinstance(atom, Calculation) and not term.has_dice:
                operands = (one.constant(values) for one in atom.operands)
                total += term.sign * OPERATIONS[atom.name](*operands)
        return total

    def span(self, exploding: bool = True) -> Span:
        """Bounds on what it can come to, whatever the dice and the sheet."""
        least = most = 0
        for term in self.terms:
            if isinstance(atom := term.atom, Calculation):
                ends = span_of(atom.name, [one.span(exploding) for one in atom.operands])
            elif isinstance(atom, Pool):
                ends = atom.span(exploding)
            else:
                ends = (-MAX_NUMBER, MAX_NUMBER) if isinstance(atom, str) else (atom, atom)
            low, high = sorted(term.sign * end for end in ends)
            least, most = least + low, most + high
        return least, most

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
