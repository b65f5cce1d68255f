"""The interface of a kind of roll. Play, audits, odds and every page go through it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Literal

from moves.dice import Draw
from moves.dice.evaluation import with_faces
from moves.engines.results import Distribution, OutcomeKind, Result, RollDie, Setup, Terms, Throw
from moves.errors import Faults, RulesError
from moves.fields import Edge, Mode


@dataclass(frozen=True)
class Engine(ABC):
    """A kind of roll, as one pack has set it up.

    A subclass is a frozen dataclass whose fields are the keys of `[dice]` that it reads. It
    supplies the abstract members, and overrides a default only where it differs.
    """

    name: ClassVar[str]  # what a pack gives as `engine`
    manner: ClassVar[str]  # follows a move's name in a refusal: "adds up its dice"

    # What it takes and gives. Packs and rolls that ask for more are refused, and forms omit it.
    adds: ClassVar[bool] = True  # the stat and modifiers; otherwise dice are rolled under the stat
    graded: ClassVar[bool] = True  # its outcomes are hits and misses, unlike a table's rows
    has_total: ClassVar[bool] = True  # a result's total means something to a player
    modes: ClassVar[tuple[Mode, ...]] = ()
    swaps: ClassVar[bool] = False  # edges work on the fallen dice, so a ruling can add one
    second_stat: ClassVar[bool] = False  # an alteration's `white_stat`
    weapons: ClassVar[bool] = False  # the dice decide a weapon's damage
    complications: ClassVar[bool] = False
    needs_difficulty: ClassVar[bool] = False  # each roll is given a number to reach
    unit: ClassVar[str] = ""  # follows a modifier's number: "d", where modifiers are dice
    # Where the dice aren't a formula, a move's `roll` may be one with no dice: an amount that is
    # added as a stat is, or a score that takes the place of the die, the stat and all modifiers.
    move_roll: ClassVar[Literal["amount", "score"] | None] = None
    # What the dice may show beside the outcome, by its key in a move's `on`: "a match".
    twists: ClassVar[Mapping[str, str]] = {}
    die_names: ClassVar[tuple[str, ...]] = ()
    # A cause and a remedy for a pack that asks for more, by its key, where the default won't do.
    objections: ClassVar[Mapping[str, tuple[str, str]]] = {}

    min_modifier: int | None = field(default=None, kw_only=True)
    max_modifier: int | None = field(default=None, kw_only=True)

    @property
    def edges(self) -> tuple[Edge, ...]:
        return ()

    @property
    def formula(self) -> str | None:
        """The pack's dice, if they are a formula that a move's `roll` may replace."""
        return None

    @property
    @abstractmethod
    def outcomes(self) -> Mapping[str, OutcomeKind]:
        """Its outcomes by id, the best first."""

    def is_hit(self, outcome: str | None) -> bool:
        return self.outcomes.get(outcome or "", OutcomeKind()).hit

    # Rolling

    def bounded(self, modifier: int) -> int:
        """The stat and all modifiers together, within the pack's bounds."""
        least, most = self.min_modifier, self.max_modifier
        modifier = modifier if least is None else max(modifier, least)
        return modifier if most is None else min(modifier, most)

    @abstractmethod
    def terms(self, setup: Setup) -> Terms:
        """What is fixed before the dice. Raises `RulesError` if it can't be rolled so."""

    @abstractmethod
    def throw(self, terms: Terms, draw: Draw) -> tuple[Throw, Result]:
        """The dice and their result. The order of draws is part of the ledger's format."""

    def judge(self, terms: Terms, faces: Sequence[int]) -> Result:
        """The result of given faces. Refuses too few, too many, or one that its die lacks."""
        return with_faces(faces, lambda draw: self.throw(terms, draw))[1]

    def swap_offer(self, terms: Terms, faces: Sequence[int]) -> Result | None:
        """Another result of the same dice that the player may take instead."""
        return None

    def rank(self, result: Result) -> tuple[int, ...]:
        """A sort key that puts the better result last."""
        return (result.total,)

    @abstractmethod
    def distribution(self, terms: Terms) -> Distribution:
        """The exact odds, for a player who takes any better swap."""

    # Rulings. The dice always stand.

    def corrected(self, terms: Terms, modifier: int, edge: Edge | None) -> Terms:
        """The terms with something that was forgotten. Raises `RulesError` if it is too late."""
        whole = terms.modifier + (terms.beyond or 0) + modifier
        counted = self.bounded(whole)
        return terms.model_copy(update={"modifier": counted, "beyond": whole - counted or None})

    def with_total(self, terms: Terms, faces: Sequence[int], total: int) -> Result:
        """The result of these dice, with another total. Raises `RulesError` if it can't be."""
        raise RulesError("These dice have no total to change.")

    def shifted(self, terms: Terms, result: Result, outcome: str, complication: bool) -> Result:
        """The result with another of its outcomes."""
        return result.model_copy(update={"outcome": outcome})

    # Checking a pack

    def faults(self) -> Faults:
        """What is wrong with its keys, each placed from inside `[dice]`."""
        yield from ()

    def objection(self, key: str) -> tuple[str, str]:
        usual = f"These dice take no `{key.rpartition('.')[2]}`.", "Leave this out."
        return self.objections.get(key, usual)

    # Words

    @property
    @abstractmethod
    def label(self) -> str:
        """The dice in a few words: "2d6"."""

    def formula_of(self, terms: Terms) -> str:
        """The dice of one roll, with any edge worked in, where they are a formula."""
        return terms.formula or ""

    @property
    def summary(self) -> str:
        """The dice with their settings, to follow "Its moves roll"."""
        return self.label

    def outcome_name(self, outcome: str, complication: bool | None = None) -> str:
        kind = self.outcomes.get(outcome, OutcomeKind())
        name = kind.name or outcome.replace("-", " ").replace("_", " ")
        return f"{name} with a complication" if complication and not kind.complicated else name

    def aim(self, terms: Terms) -> str:
        """A sentence on what the dice had to do, where the modifiers don't say it."""
        return ""

    def reading(self, result: Result) -> str:
        """The numbers that decided a result."""
        return f"total {result.total}"

    @abstractmethod
    def working(self, terms: Terms, throw: Throw, result: Result) -> tuple[list[RollDie], str]:
        """Each die as it counts, and the way from them to the result in one line."""


def added(modifier: int) -> str:
    """A modifier as it follows the dice in a working: " + 2"."""
    return f" {'+' if modifier > 0 else '-'} {abs(modifier)}" if modifier else ""


def no_dice_for(move: str, edge: Edge) -> RulesError:
    modifier = "+1" if edge == "advantage" else "-1"
    return RulesError(
        f"{move} has no dice for {edge}. Leave it out, or use a modifier such as {modifier}."
    )
