"""A move's odds across a stat's range, laid out for a chart and its table."""

from dataclasses import dataclass
from itertools import accumulate
from math import ceil

from moves.dice import parse
from moves.engines import Engine
from moves.odds import Odds, OutcomeWays, move_odds
from moves.odds.moves import numbers_for
from moves.packs.rulebook import Rule, Rulebook

USUAL_DIFFICULTY = 15
MOST_COLUMNS = 21
_MODIFIERS = range(-3, 5)
_PATTERNS = 8


@dataclass(frozen=True, slots=True)
class ChartRequest:
    """The roll to chart. The stat `across` varies; `other` is the value of any second stat."""

    move: str
    across: str = ""
    words: tuple[str, ...] = ()
    modifier: int = 0
    other: int | None = None
    max_damage: int | None = None
    difficulty: int = USUAL_DIFFICULTY


@dataclass(frozen=True, slots=True)
class Band:
    name: str
    tone: str
    pattern: int


@dataclass(frozen=True, slots=True)
class Column:
    """The odds at one value of the stat. `shares` are percentages, best outcome first."""

    label: str
    shares: list[float]
    tops: list[float]  # the running sums of `shares`
    hit: float
    damage: float | None


@dataclass(frozen=True, slots=True)
class Chart:
    axis: str
    bands: list[Band]
    columns: list[Column]
    exact: bool

    @property
    def most_damage(self) -> float | None:
        return max((one.damage for one in self.columns if one.damage is not None), default=None)


def stats_of(book: Rulebook, rule: Rule, words: tuple[str, ...] = ()) -> list[str]:
    """The stats that bear on a move's roll, the usual one first."""
    used = [one for key, one in book.alterations_of(rule.id).items() if key in words]
    usual = [*filter(None, (rule.move.stat, *rule.move.stats))]
    if rule.move.roll and rule.engine.move_roll == "score":
        named = parse(rule.move.roll).names
        usual = [key for key in numbers_for(book, rule) if key.replace("-", "_") in named]
    own = [one.stat for one in used if one.stat] or usual
    return list(dict.fromkeys(filter(None, (*own, *(one.white_stat for one in used)))))


def chart(book: Rulebook, asked: ChartRequest) -> Chart:
    """A move's odds at each value of a stat. Raises `RulesError` if it can't be rolled so."""
    rule = book.moves[asked.move]
    stats = stats_of(book, rule, asked.words)
    stat = asked.across if asked.across in stats else next(iter(stats), None)
    words = [*asked.words, stat] if stat and stat in rule.offered_stats else asked.words
    words = [*words, *[f"vs {asked.difficulty}"] * rule.engine.needs_difficulty]
    others = dict.fromkeys(stats, asked.other) if asked.other is not None else {}
    numbers, values = numbers_for(book, rule), _MODIFIERS if rule.adds else range(1)
    if stat:
        least, most = numbers[stat].min, numbers[stat].max
        most = least + 10 if most is None else most
        values = range(least, most + 1, ceil((most - least + 1) / MOST_COLUMNS))

    def at(value: int) -> Odds:
        # Where the sheet picks among stats, the axis is the one that it picks.
        moving = [stat] if rule.move.takes == "any" else stats
        given = others | {key: value for key in moving if key} if stat else {}
        modifier = asked.modifier + (0 if stat else value)
        return move_odds(book, rule.id, given, words, modifier, asked.max_damage)

    found = {value: at(value) for value in values}
    signs = rule.adds and not (stat and rule.engine.unit)
    rows = found[values[0]].outcomes
    return Chart(
        axis=numbers[stat].name if stat else "Modifier",
        bands=_bands(rule.engine, rows),
        columns=[
            _column(rule.engine, f"{value:+}" if signs and value else str(value), odds)
            for value, odds in found.items()
        ],
        exact=all(odds.exact for odds in found.values()),
    )


def _bands(engine: Engine, rows: tuple[OutcomeWays, ...]) -> list[Band]:
    """The chart's legend: green for a clean hit, amber for a mixed one, red for the rest."""
    bands = []
    for number, row in enumerate(rows):
        kind = engine.outcomes[row.outcome]
        troubled = row.complication and not kind.complicated
        tone = "bad" if not kind.hit else "unsure" if troubled or kind.partial else "good"
        name = engine.outcome_name(row.outcome).capitalize()
        bands.append(Band(f"{name}, complication" if troubled else name, tone, number % _PATTERNS))
    return bands


def _column(engine: Engine, label: str, odds: Odds) -> Column:
    shares = [100 * row.ways / odds.of for row in odds.outcomes]
    hits = sum(row.ways for row in odds.outcomes if engine.is_hit(row.outcome))
    return Column(
        label=label.replace("-", "−"),
        shares=shares,
        tops=list(accumulate(shares)),
        hit=100 * hits / odds.of,
        damage=odds.expected_damage,
    )
