"""The odds of a roll, ready to show."""

from moves.engines import Engine, Terms
from moves.english import plural
from moves.errors import RulesError
from moves.odds import Odds, OutcomeWays
from moves.odds.counts import odds_of
from projections.model import Shown


class Chance(Shown):
    outcome: str
    name: str  # says whether there is a complication
    complication: bool
    hit: bool
    ways: int
    percent: float


class RollOdds(Shown):
    """Each `ways` is out of `of` equally likely throws. Free dice have only a mean."""

    of: int
    outcomes: list[Chance]  # best first; those that can't happen are left out
    hit_percent: float | None
    mean: float | None
    expected_damage: float | None
    text: str


def counted(terms: Terms, engine: Engine) -> Odds | None:
    """None where the dice are too many to count."""
    try:
        return odds_of(terms, engine)
    except RulesError:
        return None


def roll_odds(terms: Terms, engine: Engine) -> RollOdds | None:
    found = counted(terms, engine)
    if found is None:
        return None
    rows = [_chance(engine, row, found.of) for row in found.outcomes if row.ways]
    if rows and not engine.graded:
        return _of_a_table(rows, found)
    text = ", ".join(f"{row.name} {percent(row.ways, found.of)}" for row in rows)
    return RollOdds(
        of=found.of,
        outcomes=rows,
        hit_percent=_percent(sum(row.ways for row in rows if row.hit), found.of) if rows else None,
        mean=found.mean,
        expected_damage=found.expected_damage,
        text=text or f"an average of {round(found.mean or 0, 1):g}",
    )


def _of_a_table(rows: list[Chance], found: Odds) -> RollOdds:
    """Its rows are too many to name, and none is a hit."""
    ways = sorted(row.ways for row in rows)
    chances = dict.fromkeys(percent(one, found.of) for one in (ways[0], ways[-1]))
    text = f"{plural(len(rows), 'row')}, at {' to '.join(chances)} each"
    return RollOdds(
        of=found.of, outcomes=rows, hit_percent=None, mean=None, expected_damage=None, text=text
    )


def percent(ways: int, of: int) -> str:
    """Never rounds what can happen to 0%, or what can fail to 100%."""
    if 0 < ways * 100 < of:
        return "under 1%"
    return "over 99%" if 0 < (of - ways) * 100 < of else f"{ways / of:.0%}"


def _percent(ways: int, of: int) -> float:
    return round(100 * ways / of, 2)


def _chance(engine: Engine, row: OutcomeWays, of: int) -> Chance:
    return Chance(
        outcome=row.outcome,
        name=engine.outcome_name(row.outcome, row.complication),
        complication=row.complication,
        hit=engine.is_hit(row.outcome),
        ways=row.ways,
        percent=_percent(row.ways, of),
    )
