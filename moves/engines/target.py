"""The `target-number` engine: a d20 and a stat, against a number that is given with the roll."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import ClassVar, get_args

from moves.dice import Draw
from moves.engines.protocol import Engine, added
from moves.engines.results import Distribution, OutcomeKind, Result, RollDie, Setup, Terms, Throw
from moves.errors import RulesError
from moves.fields import Edge

_SIDES = 20
_NATURALS = {_SIDES: "natural-20", 1: "natural-1"}


@dataclass(frozen=True)
class TargetRoll(Engine):
    name = "target-number"
    manner = "is rolled against a number"
    label = "d20 against a number"
    outcomes: ClassVar[Mapping[str, OutcomeKind]] = {
        "success": OutcomeKind(hit=True),
        "failure": OutcomeKind(),
    }
    twists: ClassVar[Mapping[str, str]] = {
        "natural-20": "a natural 20",
        "natural-1": "a natural 1",
    }
    edges: ClassVar[tuple[Edge, ...]] = get_args(Edge)
    move_roll = "amount"
    needs_difficulty = True

    def terms(self, setup: Setup) -> Terms:
        if setup.difficulty is None:
            raise RulesError(
                f"{setup.move} needs a number to reach. Add it, as in “vs 15”, or ask the GM."
            )
        return Terms(modifier=setup.modifier, edge=setup.edge, difficulty=setup.difficulty)

    def throw(self, terms: Terms, draw: Draw) -> tuple[Throw, Result]:
        """A 20 always succeeds and a 1 always fails. Otherwise a tie succeeds."""
        dice = tuple((_SIDES, draw(_SIDES)) for _ in range(2 if terms.edge else 1))
        face = _kept(terms, dice)
        total = face + terms.modifier
        hit = face == _SIDES if face in _NATURALS else total >= (terms.difficulty or 0)
        outcome = "success" if hit else "failure"
        return dice, Result(total=total, outcome=outcome, twist=_NATURALS.get(face))

    def with_total(self, terms: Terms, faces: Sequence[int], total: int) -> Result:
        """The new total alone decides, whatever the die shows."""
        hit = total >= (terms.difficulty or 0)
        return Result(total=total, outcome="success" if hit else "failure")

    def rank(self, result: Result) -> tuple[int, ...]:
        return self.is_hit(result.outcome), result.total

    def distribution(self, terms: Terms) -> Distribution:
        throws = product(range(1, _SIDES + 1), repeat=2 if terms.edge else 1)
        return Distribution(Counter(self.judge(terms, faces) for faces in throws))

    def aim(self, terms: Terms) -> str:
        return f"The total had to reach {terms.difficulty}."

    def working(self, terms: Terms, throw: Throw, result: Result) -> tuple[list[RollDie], str]:
        faces, kept = [face for _, face in throw], _kept(terms, throw)
        dice = [
            RollDie(sides=_SIDES, face=face, value=face, counts=index == faces.index(kept))
            for index, face in enumerate(faces)
        ]
        which = "higher" if terms.edge == "advantage" else "lower"
        way = f"{kept} (the {which} of {faces[0]} and {faces[1]})" if terms.edge else str(kept)
        total = kept + terms.modifier
        return dice, f"{way}{added(terms.modifier)} = {total} against {terms.difficulty}"


def _kept(terms: Terms, dice: Throw) -> int:
    return (min if terms.edge == "disadvantage" else max)(face for _, face in dice)
