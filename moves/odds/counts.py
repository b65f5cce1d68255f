"""The odds of one roll, from its terms."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import assert_never

from moves.dice import Pool, parse
from moves.engines import Result, Terms, judge, outcome_ids, rank, swap_offer
from moves.engines.outcomes import TWENTIES, tier_of
from moves.engines.roll_under import SIDES
from moves.model import PackModel, System
from moves.odds.totals import spread


class OutcomeWays(PackModel):
    outcome: str
    complication: bool
    ways: int


class TotalWays(PackModel):
    total: int
    ways: int


class Odds(PackModel):
    """Each `ways` is out of `of` equally likely throws."""

    of: int
    outcomes: tuple[OutcomeWays, ...] = ()  # best first, with those that can't happen at 0
    totals: tuple[TotalWays, ...] = ()  # the sum engine and free dice
    mean: float | None = None  # of the totals
    expected_damage: float | None = None  # before any option is chosen
    expected_damage_with_options: float | None = None  # always choosing the most damage
    exact: bool = True
    depth: int | None = None  # when not exact: each die explodes at most this many times

    def chance(self, *outcomes: str, complication: bool | None = None) -> Fraction:
        """Of any of these outcomes (none named: all), with or without a complication if given."""
        ways = sum(
            row.ways
            for row in self.outcomes
            if (not outcomes or row.outcome in outcomes)
            and complication in (None, row.complication)
        )
        return Fraction(ways, self.of)


def odds(terms: Terms, system: System | None) -> Odds:
    """The odds of the roll that `throw` would make. No system: free dice, with only totals."""
    if system is None:
        return _summed(terms, None)
    match system.engine:
        case "sum":
            return _summed(terms, system)
        case "roll-under":
            return _rolled_under(terms.model_dump_json(), system)
        case _:
            assert_never(system.engine)


def every_result(terms: Terms, system: System) -> Counter[Result]:
    """The 400 throws of a roll-under roll. With advantage, the player takes the better order."""
    return _every_result(terms.model_dump_json(), system).copy()


# `Terms` holds a dict, so its JSON stands in for it as the key of a cache.
@lru_cache(maxsize=64)
def _every_result(terms_json: str, system: System) -> Counter[Result]:
    terms = Terms.model_validate_json(terms_json)
    results: Counter[Result] = Counter()
    for faces in product(range(1, SIDES + 1), repeat=2):
        kept = judge(terms, system, faces)
        results[max(kept, swap_offer(terms, system, faces) or kept, key=rank)] += 1
    return results


def _summed(terms: Terms, system: System | None) -> Odds:
    expression = parse(terms.formula or (system.roll if system else ""))
    values = expression.read(terms.values)
    shift = terms.modifier + sum(
        term.sign * (values[term.atom] if isinstance(term.atom, str) else term.atom)
        for term in expression.terms
        if not isinstance(term.atom, Pool)
    )
    dice = spread(expression.bare)
    totals = {total + shift: ways for total, ways in dice.ways.items()}
    tiers = dict.fromkeys(outcome_ids(system), 0) if system else {}
    if system:
        for total, ways in totals.items():
            tiers[tier_of(system, total)] += ways
    of = sum(totals.values())
    return Odds(
        of=of,
        outcomes=tuple(
            OutcomeWays(outcome=tier, complication=False, ways=ways) for tier, ways in tiers.items()
        ),
        totals=tuple(TotalWays(total=total, ways=ways) for total, ways in totals.items()),
        mean=sum(total * ways for total, ways in totals.items()) / of,
        exact=dice.depth is None,
        depth=dice.depth,
    )


@lru_cache(maxsize=4096)
def _rolled_under(terms_json: str, system: System) -> Odds:
    terms = Terms.model_validate_json(terms_json)
    results = every_result(terms, system)
    rows = {
        (outcome, complication): 0
        for outcome in outcome_ids(system)
        for complication in ((True,) if outcome in TWENTIES else (False, True))
    }
    for result, ways in results.items():
        rows[str(result.outcome), bool(result.complication)] += ways
    damage = sum((result.damage or 0) * ways for result, ways in results.items())
    return Odds(
        of=results.total(),
        outcomes=tuple(
            OutcomeWays(outcome=outcome, complication=complication, ways=ways)
            for (outcome, complication), ways in rows.items()
        ),
        expected_damage=None if terms.max_damage is None else damage / results.total(),
    )
