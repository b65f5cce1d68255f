"""The engine of free dice: one formula or several, perhaps with a number to reach."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from moves.dice import Draw, breakdown
from moves.dice.evaluation import Rolled, evaluate_all, with_faces
from moves.dice.expression import RELEASED
from moves.dice.phrase import Phrase, read_phrase
from moves.dice.totals import spread
from moves.engines.dice_sum import dice_shown
from moves.engines.protocol import Engine, added
from moves.engines.results import Distribution, OutcomeKind, Result, RollDie, Setup, Terms, Throw
from moves.engines.target import TargetRoll
from moves.errors import RulesError


@dataclass(frozen=True)
class FreeDice(Engine):
    """The modifier, the edge and the number to reach bear on the first formula only."""

    name = "free"
    manner = "adds up its dice"
    label = "free dice"
    outcomes: ClassVar[Mapping[str, OutcomeKind]] = TargetRoll.outcomes
    twists: ClassVar[Mapping[str, str]] = TargetRoll.twists

    def terms(self, setup: Setup) -> Terms:
        phrase = read_phrase(setup.roll or "", setup.notation or RELEASED)
        if setup.edge:
            phrase = phrase.with_edge(setup.edge)
        return Terms(
            formula=phrase.bare,
            notation=setup.notation,
            values={k: v for _, one in phrase.parts for k, v in one.read(setup.values).items()},
            modifier=setup.modifier,
            edge=setup.edge,
            difficulty=setup.difficulty,
        )

    def throw(self, terms: Terms, draw: Draw) -> tuple[Throw, Result]:
        phrase = _phrase(terms)
        rolls, times = evaluate_all(phrase.formulas, terms.values, draw), phrase.parts[0].times
        totals = [one.total + terms.modifier * (at < times) for at, one in enumerate(rolls)]
        outcomes = tuple(filter(None, (_outcome(terms, total) for total in totals[:times])))
        alone = len(outcomes) == 1
        result = Result(
            total=totals[0],
            totals=tuple(totals) if len(totals) > 1 else None,
            outcome=outcomes[0] if alone else None,
            outcomes=outcomes if len(outcomes) > 1 else None,
            twist=_natural(rolls[0]) if alone else None,
        )
        return tuple(die for one in rolls for die in one.dice), result

    def with_total(self, terms: Terms, faces: Sequence[int], total: int) -> Result:
        result = self.judge(terms, faces)
        totals = result.totals and (total, *result.totals[1:])
        return Result(total=total, totals=totals, outcome=_outcome(terms, total))

    def distribution(self, terms: Terms) -> Distribution:
        first, *others = _phrase(terms).formulas
        if others and terms.difficulty is None:
            raise RulesError("Odds are for one result. Ask for each formula by itself.")
        ways, depth = spread(first, tuple(sorted(terms.values.items())))
        totals = {total + terms.modifier: count for total, count in ways.items()}
        results = {Result(total=n, outcome=_outcome(terms, n)): totals[n] for n in totals}
        return Distribution(results, depth)

    def aim(self, terms: Terms) -> str:
        return "" if terms.difficulty is None else f"The total had to reach {terms.difficulty}."

    def reading(self, result: Result) -> str:
        if result.totals:
            return f"totals {', '.join(map(str, result.totals))}"
        return super().reading(result)

    def working(self, terms: Terms, throw: Throw, result: Result) -> tuple[list[RollDie], str]:
        phrase, faces = _phrase(terms), [face for _, face in throw]
        rolls = with_faces(faces, lambda draw: evaluate_all(phrase.formulas, terms.values, draw))
        totals: Sequence[int] = result.totals or [result.total]
        aim = "" if terms.difficulty is None else f" against {terms.difficulty}"
        ways = [
            f"{breakdown(one)}{added(terms.modifier)} = {total}{aim}"
            if at < phrase.parts[0].times
            else f"{breakdown(one)} = {total}"
            for at, (one, total) in enumerate(zip(rolls, totals, strict=True))
        ]
        return [die for one in rolls for die in dice_shown(one)], "; ".join(ways)


def _phrase(terms: Terms) -> Phrase:
    return read_phrase(terms.formula or "", terms.notation or RELEASED)


def _outcome(terms: Terms, total: int) -> str | None:
    if terms.difficulty is None:
        return None
    return "success" if total >= terms.difficulty else "failure"


def _natural(rolled: Rolled) -> str | None:
    """Only noted, since games differ on what it does. It needs one d20 that counts."""
    faces = [d.face for _, dice in rolled.pools() for d in dice if d.sides == 20 and d.counts]
    return f"natural-{faces[0]}" if faces in ([1], [20]) else None
