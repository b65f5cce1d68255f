"""The `sum` engine: dice plus a stat, read against tiers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, get_args

from moves.dice import Draw, Expression, breakdown, evaluate, parse, replay
from moves.dice.evaluation import Rolled, scores
from moves.dice.totals import spread
from moves.engines.protocol import Engine, added, no_dice_for
from moves.engines.results import Distribution, OutcomeKind, Result, RollDie, Setup, Terms, Throw
from moves.errors import Faults
from moves.fields import Edge, PackModel, Prose, Slug, Small

_NO_MODES = "Only a roll-under roll can be controlled or risky."


class Tier(PackModel):
    """An outcome of the `sum` engine: totals of `at_least` or more. The lowest has no bound."""

    id: Slug
    name: Prose = ""
    at_least: Small | None = None
    hit: bool = False


@dataclass(frozen=True)
class DiceSum(Engine):
    name = "sum"
    manner = "adds up its dice"
    objections: ClassVar = {
        "dice.twenties": (
            "Only roll-under dice read twenties.",
            'Add engine = "roll-under", or leave this out.',
        ),
        "mode": (_NO_MODES, "Leave this out."),
        "alters.mode": (_NO_MODES, "Use a modifier instead."),
        "alters.white_stat": ("Only roll-under has a White die.", "Use stat instead."),
    }

    roll: str = ""
    advantage: str | None = None
    disadvantage: str | None = None
    tiers: tuple[Tier, ...] = ()

    @cached_property
    def edges(self) -> tuple[Edge, ...]:
        return tuple(edge for edge in get_args(Edge) if getattr(self, edge))

    @property
    def formula(self) -> str:
        return self.roll

    @cached_property
    def outcomes(self) -> Mapping[str, OutcomeKind]:
        tiers = sorted(self.tiers, key=lambda tier: (tier.at_least is None, -(tier.at_least or 0)))
        lesser_hits = [tier for tier in tiers if tier.hit][1:]
        kinds, most = {}, None
        for tier in tiers:
            partial = tier in lesser_hits[-1:]
            kinds[tier.id] = OutcomeKind(tier.name, tier.hit, partial, False, tier.at_least, most)
            most = None if tier.at_least is None else tier.at_least - 1
        return kinds

    def terms(self, setup: Setup) -> Terms:
        formula = parse(setup.roll or self.roll)
        if setup.edge:
            usual = parse(self.roll).terms
            if formula.terms[: len(usual)] != usual:
                raise no_dice_for(setup.move, setup.edge)
            edged = parse(getattr(self, setup.edge)).terms
            formula = Expression.of(edged + formula.terms[len(usual) :])
        values = formula.read(setup.values)
        return Terms(formula=formula.bare, values=values, modifier=setup.modifier, edge=setup.edge)

    def throw(self, terms: Terms, draw: Draw) -> tuple[Throw, Result]:
        rolled = evaluate(parse(terms.formula or self.roll), terms.values, draw)
        return tuple(rolled.dice), self._result(rolled.total + terms.modifier)

    def _result(self, total: int) -> Result:
        for key, kind in self.outcomes.items():
            if kind.least is None or total >= kind.least:
                return Result(total=total, outcome=key)
        return Result(total=total)

    def with_total(self, terms: Terms, faces: Sequence[int], total: int) -> Result:
        return self._result(total)

    def distribution(self, terms: Terms) -> Distribution:
        expression = parse(terms.formula or self.roll)
        shift = terms.modifier
        totals, depth = spread(expression, tuple(sorted(terms.values.items())))
        return Distribution({self._result(total + shift): n for total, n in totals.items()}, depth)

    def faults(self) -> Faults:
        if all(tier.at_least is not None for tier in self.tiers):
            yield "tiers", "No tier takes the lowest totals.", "Leave at_least off the lowest tier."
        hits = [tier.id for tier in self.tiers if tier.hit]
        for index, tier in enumerate(self.tiers):
            here, earlier, key = f"tiers[{index + 1}]", self.tiers[:index], tier.id
            if any(key == other.id for other in earlier):
                yield here, f"Two tiers are called {key}.", "Give each its own id."
            if any(tier.at_least == other.at_least for other in earlier):
                yield here, "Two tiers start at the same total.", "Give each its own at_least."
            if key in ("use", "complication") or (key == "hit" and hits not in ([], ["hit"])):
                yield here, f"`on.{key}` already means something else.", "Pick another id."

    @property
    def label(self) -> str:
        return self.roll

    @property
    def summary(self) -> str:
        bounds = (
            f"{kind.name or key} {'otherwise' if kind.least is None else f'on {kind.least}+'}"
            for key, kind in self.outcomes.items()
        )
        return f"{self.roll}: {', '.join(bounds)}"

    def working(self, terms: Terms, throw: Throw, result: Result) -> tuple[list[RollDie], str]:
        faces = [face for _, face in throw]
        rolled = replay(parse(terms.formula or self.roll), terms.values, faces)
        return dice_shown(rolled), f"{breakdown(rolled)}{added(terms.modifier)} = {result.total}"


def dice_shown(rolled: Rolled) -> list[RollDie]:
    """Where successes are counted, a die that is neither one nor a failure doesn't count."""
    shown = []
    for pool, dice in rolled.pools():
        scored = scores(pool, dice) if pool.successes and not pool.compounds else {}
        shown += [
            RollDie(
                sides=die.sides,
                face=die.face,
                value=die.face if pool.digits else die.value,
                counts=die.counts and scored.get(at) != 0,
                fudge=pool.fudge,
            )
            for at, die in enumerate(dice)
        ]
    return shown
