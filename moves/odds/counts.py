"""The odds of one roll, from its terms."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache

from moves.engines import Engine, Terms, engine_of
from moves.fields import PackModel
from moves.model import System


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
    totals: tuple[TotalWays, ...] = ()  # where the engine has totals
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
    """The odds of a roll with these terms. No system: free dice, which have only totals."""
    return odds_of(terms, engine_of(system))


def odds_of(terms: Terms, engine: Engine) -> Odds:
    # Odds may list thousands of totals, so only those without are cached.
    return (_counted if engine.has_total else _cached)(terms, engine)


def _counted(terms: Terms, engine: Engine) -> Odds:
    results, depth = engine.distribution(terms)
    outcomes: Counter[tuple[str | None, bool]] = Counter()
    totals: Counter[int] = Counter()
    for result, ways in results.items():
        outcomes[result.outcome, bool(result.complication)] += ways
        if engine.has_total:
            totals[result.total] += ways
    of, either = outcomes.total(), (False, True) if engine.complications else (False,)
    damage = sum((result.damage or 0) * ways for result, ways in results.items())
    return Odds(
        of=of,
        outcomes=tuple(
            OutcomeWays(outcome=key, complication=complication, ways=outcomes[key, complication])
            for key, kind in engine.outcomes.items()
            if (None, False) not in outcomes  # free dice with no number to reach
            for complication in ((True,) if kind.complicated else either)
        ),
        totals=tuple(TotalWays(total=total, ways=totals[total]) for total in sorted(totals)),
        mean=sum(total * ways for total, ways in totals.items()) / of if totals else None,
        expected_damage=None if terms.max_damage is None else damage / of,
        exact=depth is None,
        depth=depth,
    )


_cached = lru_cache(maxsize=4096)(_counted)
