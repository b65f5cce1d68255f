"""The `action` engine: a d6 and a stat make a score, which has two challenge dice to beat."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import ClassVar

from moves.dice import Draw, amount
from moves.dice.expression import value_of
from moves.engines.protocol import Engine, added
from moves.engines.results import Distribution, OutcomeKind, Result, RollDie, Setup, Terms, Throw
from moves.errors import RulesError
from moves.fields import Edge

_ACTION, _CHALLENGE, _BEST_SCORE = 6, 10, 10
_BY_DICE_BEATEN = ("miss", "weak-hit", "strong-hit")


@dataclass(frozen=True)
class ActionRoll(Engine):
    name = "action"
    manner = "is rolled against challenge dice"
    label = "d6 against 2d10"
    outcomes: ClassVar[Mapping[str, OutcomeKind]] = {
        "strong-hit": OutcomeKind(hit=True),
        "weak-hit": OutcomeKind(hit=True, partial=True),
        "miss": OutcomeKind(),
    }
    twists: ClassVar[Mapping[str, str]] = {"match": "a match"}
    move_roll = "score"

    cancelled_by: str | None = None

    def terms(self, setup: Setup) -> Terms:
        if setup.roll is not None:
            return Terms(score=amount(setup.roll, setup.values))
        debt = -value_of(self.cancelled_by, setup.values) if self.cancelled_by else 0
        return Terms(modifier=setup.modifier, cancels=debt if 1 <= debt <= _ACTION else None)

    def throw(self, terms: Terms, draw: Draw) -> tuple[Throw, Result]:
        """The action die is drawn first. A progress roll has none."""
        dice = tuple((sides, draw(sides)) for sides in _sides(terms))
        first, second = (face for _, face in dice[-2:])
        score = min(_uncapped(terms, dice), _BEST_SCORE)
        outcome = _BY_DICE_BEATEN[(score > first) + (score > second)]
        return dice, Result(
            total=score, outcome=outcome, twist="match" if first == second else None
        )

    def with_total(self, terms: Terms, faces: Sequence[int], total: int) -> Result:
        if terms.score is not None:
            raise RulesError("A progress roll can't be changed.")
        return self.judge(Terms(score=total), faces[-2:])

    def rank(self, result: Result) -> tuple[int, ...]:
        return _BY_DICE_BEATEN.index(result.outcome or "miss"), result.total

    def distribution(self, terms: Terms) -> Distribution:
        throws = product(*(range(1, sides + 1) for sides in _sides(terms)))
        return Distribution(Counter(self.judge(terms, faces) for faces in throws))

    def corrected(self, terms: Terms, modifier: int, edge: Edge | None) -> Terms:
        if terms.score is not None:
            raise RulesError("Nothing is added to a progress roll. Shift its outcome, or void it.")
        return super().corrected(terms, modifier, edge)

    def aim(self, terms: Terms) -> str:
        score = "The score" if terms.score is None else f"A score of {terms.score}"
        cancelled = f" An action die of {terms.cancels} would count for nothing."
        return f"{score} had to beat each challenge die.{cancelled * bool(terms.cancels)}"

    def reading(self, result: Result) -> str:
        return f"score {result.total}"

    def working(self, terms: Terms, throw: Throw, result: Result) -> tuple[list[RollDie], str]:
        dice = [
            RollDie(sides=sides, face=face, value=face, name="Challenge")
            for sides, face in throw[-2:]
        ]
        way = f"progress {terms.score}"
        if terms.score is None:
            face = throw[0][1]
            counts = face != terms.cancels
            dice.insert(
                0, RollDie(sides=_ACTION, face=face, value=face, name="Action", counts=counts)
            )
            way = str(face) if counts else f"0 (negative {self.cancelled_by} cancels the {face})"
            way += f"{added(terms.modifier)} = {_uncapped(terms, throw)}"
        if _uncapped(terms, throw) > _BEST_SCORE:
            way += f", at most {_BEST_SCORE},"
        return dice, f"{way} against {dice[-2].face} and {dice[-1].face}"


def _sides(terms: Terms) -> tuple[int, ...]:
    return (*[_ACTION] * (terms.score is None), _CHALLENGE, _CHALLENGE)


def _uncapped(terms: Terms, dice: Throw) -> int:
    if terms.score is not None:
        return terms.score
    face = dice[0][1]
    return terms.modifier + (0 if face == terms.cancels else face)
