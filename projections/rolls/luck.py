"""Dice statistics: each player's faces and outcomes against expectation."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from moves.english import plural
from projections.model import Named, Shown
from projections.names import Names
from projections.rolls.significance import evenness_p, height, hits_p, normal_p
from projections.rolls.tallies import LATEST_ROLLS, Tally, tallies
from projections.view import View

FEWEST_ROLLS = 30
FEWEST_A_FACE = 5
MOST_SIDES = 100  # larger dice count towards the height, but get no chart
FALSE_ALARMS = 0.01  # for the whole table, at one look

LuckVerdict = Literal["too-few", "ordinary", "unusual"]


class FaceCounts(Shown):
    sides: int
    dice: int
    counts: list[int]  # from face 1 up
    expected: float  # of each face
    mean: float
    fair_mean: float


class OutcomeCount(Shown):
    name: str
    count: int
    expected: float


class LuckTest(Shown):
    """`adjusted_p` allows for every test made at this table."""

    kind: Literal["hits", "height", "evenness"]
    sides: int | None
    p: float
    adjusted_p: float
    unusual: bool


class Luck(Shown):
    player: Named  # a character, where it has no player
    entered: bool  # typed-in dice, which are kept apart
    rolls: int
    hits: int
    expected_hits: float
    faces: list[FaceCounts]
    outcomes: list[OutcomeCount]
    tests: list[LuckTest]
    verdict: LuckVerdict
    text: str


class DiceStats(Shown):
    players: list[Luck]
    rolls: int  # counted, at the whole table
    most_rolls: int
    method: str


class _Test(NamedTuple):
    kind: Literal["hits", "height", "evenness"]
    sides: int | None
    p: float
    finding: str


def dice_stats(view: View, member: str | None = None) -> DiceStats:
    """The same for every reader. A member's verdict is the same alone as in the full table."""
    names, table = Names(view), tallies(view.for_table())
    only = names.find_member(member) if member else None
    tests = {key: list(_tests(tally)) for key, tally in table.items()}
    made = sum(map(len, tests.values()))
    players = [
        _luck(_whose(view, who), entered, table[who, entered], tests[who, entered], made)
        for who, entered in table
        if only in (None, who)
    ]
    return DiceStats(
        players=sorted(players, key=lambda one: (one.player.name.casefold(), one.entered)),
        rolls=sum(tally.rolls for tally in table.values()),
        most_rolls=LATEST_ROLLS,
        method=f"This counts the campaign's latest {LATEST_ROLLS:,} rolls as the dice fell, before "
        f"any ruling. A verdict needs {FEWEST_ROLLS} rolls. With fair dice, someone at the table "
        f"is called unusual about once in {1 / FALSE_ALARMS:.0f} looks, or less.",
    )


def _whose(view: View, key: str) -> Named:
    return Names(view).member(key) if key in view.state.members else Names(view).character(key)


def _faces(tally: Tally) -> list[FaceCounts]:
    sizes: Counter[int] = Counter()
    for (sides, _), count in tally.faces.items():
        sizes[sides] += count
    charts = []
    for sides, dice in sorted(sizes.items()):
        if sides <= MOST_SIDES:
            counts = [tally.faces[sides, face] for face in range(1, sides + 1)]
            charts.append(
                FaceCounts(
                    sides=sides,
                    dice=dice,
                    counts=counts,
                    expected=round(dice / sides, 2),
                    mean=round(sum(face * n for face, n in enumerate(counts, 1)) / dice, 2),
                    fair_mean=(sides + 1) / 2,
                )
            )
    return charts


def _tests(tally: Tally) -> Iterator[_Test]:
    if tally.rolls < FEWEST_ROLLS:
        return
    if len(tally.chances) >= FEWEST_ROLLS:
        finding = f"{'more' if tally.hits > sum(tally.chances) else 'fewer'} hits than expected"
        yield _Test("hits", None, hits_p(tally.chances, tally.hits), finding)
    if tally.faces.total() >= FEWEST_ROLLS:
        above = height(tally.faces)
        yield _Test("height", None, normal_p(above), f"{'high' if above > 0 else 'low'} faces")
    for chart in _faces(tally):
        if chart.dice >= FEWEST_A_FACE * chart.sides:
            finding = f"uneven faces on the d{chart.sides}"
            yield _Test("evenness", chart.sides, evenness_p(chart.counts), finding)


def _luck(player: Named, entered: bool, tally: Tally, tests: list[_Test], made: int) -> Luck:
    odd = [test for test in tests if test.p * made < FALSE_ALARMS]
    return Luck(
        player=player,
        entered=entered,
        rolls=tally.rolls,
        hits=tally.hits,
        expected_hits=round(sum(tally.chances), 2),
        faces=_faces(tally),
        outcomes=[
            OutcomeCount(name=name, count=tally.seen[name], expected=round(expected, 2))
            for name, expected in tally.expected.items()
        ],
        tests=[
            LuckTest(
                kind=test.kind,
                sides=test.sides,
                p=test.p,
                adjusted_p=min(1.0, test.p * made),
                unusual=test in odd,
            )
            for test in tests
        ],
        verdict="unusual" if odd else "ordinary" if tests else "too-few",
        text=f"{_counted(player, entered, tally)} {_judged(entered, tests, odd)}",
    )


def _counted(player: Named, entered: bool, tally: Tally) -> str:
    rolls = plural(tally.rolls, "typed-in roll" if entered else "roll")
    if not tally.chances:
        return f"{player.name} has {rolls}."
    return (
        f"{player.name} has {rolls}, and hit on {tally.hits} of {len(tally.chances)}, "
        f"where fair dice would average {sum(tally.chances):.1f}."
    )


def _judged(entered: bool, tests: list[_Test], odd: list[_Test]) -> str:
    if not tests:
        return f"That is too few to judge: a verdict needs at least {FEWEST_ROLLS}."
    if not odd:
        return "Nothing here is beyond what fair dice do."
    check = "Look at the real dice." if entered else "pbp verify checks each die against its seeds."
    return (
        f"Fair dice seldom give this: {' and '.join(test.finding for test in odd)}. "
        f"It is no proof of a fault, and says nothing of the next roll. {check}"
    )
