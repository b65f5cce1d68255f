"""The distribution of a formula's totals, counted without trying every throw."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import product
from math import ceil, comb, gcd, log, log2, prod
from typing import NamedTuple

from moves.dice.arithmetic import OPERATIONS
from moves.dice.expression import MAX_DICE, Calculation, Expression, Faces, Pool
from moves.errors import RulesError, quoted
from moves.pacing import give_way

Ways = Mapping[int, int]  # by total

MAX_TOTALS = 10_000
MAX_DEPTH = 20
_MAX_STEPS = 600_000
_MAX_BITS = 1_000  # of the number of throws, so that it still fits a float
_DEEPER = 1e-6  # explosions are followed until a die is this unlikely to go further
_NEGLIGIBLE = 1e-12


class Spread(NamedTuple):
    ways: Ways
    depth: int | None  # how many explosions of each die were followed; None if none explode


class _Budget:
    """A limit on the steps of counting. They are charged in advance, so a refusal is quick."""

    def __init__(self, formula: str) -> None:
        self.formula = formula
        self.steps = _MAX_STEPS

    def spend(self, steps: int) -> None:
        give_way()
        self.steps -= steps
        self.require(self.steps >= 0)

    def require(self, small_enough: bool) -> None:
        if not small_enough:
            raise RulesError(
                f"{quoted(self.formula)} is too large to count exactly. "
                "Use fewer or smaller dice, or fewer rerolls and explosions."
            )


@lru_cache(maxsize=64)
def spread(expression: Expression, values: tuple[tuple[str, int], ...] = ()) -> Spread:
    """The ways to roll each total, with these stats."""
    budget, pools = _Budget(expression.bare), list(expression.pools)
    budget.require(sum(pool.sides for pool in pools) <= MAX_TOTALS)
    dice = [(pool, _standing_faces(pool)) for pool in pools]
    depth = max((_depth(pool, die) for pool, die in dice if pool.explode), default=None)
    bits = sum(
        pool.count * log2(sum(die.values())) * (1 + (depth or 0) * bool(pool.explode))
        for pool, die in dice
    )
    budget.require(bits <= _MAX_BITS and not (pools and _may_run_out(pools)))
    ways = _sum(expression, dict(values), depth or 0, budget)
    budget.require(len(ways) <= MAX_TOTALS)
    return Spread({total: ways[total] for total in sorted(ways) if ways[total]}, depth)


def _sum(expression: Expression, values: Mapping[str, int], depth: int, budget: _Budget) -> Ways:
    ways: Ways = {expression.constant(values): 1}
    for term in expression.terms:
        if isinstance(atom := term.atom, Pool):
            totals = _pool(atom, _standing_faces(atom), depth, budget)
        elif isinstance(atom, Calculation) and term.has_dice:
            operands = [_sum(one, values, depth, budget) for one in atom.operands]
            totals = _worked_out(atom.name, operands, budget)
        else:
            continue
        ways = _added(ways, {term.sign * total: count for total, count in totals.items()}, budget)
    return ways


def _worked_out(operation: str, operands: list[Ways], budget: _Budget) -> Ways:
    budget.spend(prod(map(len, operands)) * len(operands) * 2)
    ways: Counter[int] = Counter()
    for case in product(*(one.items() for one in operands)):
        totals, counts = zip(*case, strict=True)
        ways[OPERATIONS[operation](*totals)] += prod(counts)
    return ways


def _listed(faces: Faces) -> set[int]:
    return {face for low, high in faces for face in range(low, high + 1)}


def _standing_faces(pool: Pool) -> Ways:
    """One die's values, once its rerolls are over."""
    if pool.fudge:
        return {-1: 1, 0: 1, 1: 1}
    never, not_at_first = _listed(pool.reroll), _listed(pool.reroll + pool.reroll_once)
    faces = [face for face in range(1, pool.sides + 1) if face not in never]
    ways = {face: len(not_at_first) + len(faces) * (face not in not_at_first) for face in faces}
    common = gcd(*ways.values())
    return {face: count // common for face, count in ways.items()}


def _depth(pool: Pool, die: Ways) -> int:
    chance = sum(die.get(face, 0) for face in _listed(pool.explode)) / sum(die.values())
    return min(MAX_DEPTH, ceil(log(_DEEPER) / log(chance))) if chance else 1


def _may_run_out(pools: list[Pool]) -> bool:
    """Whether a real roll could well reach the limit on dice, where rerolls and explosions stop."""
    spare = MAX_DICE - sum(pool.count for pool in pools)
    pools = [pool for pool in pools if not pool.plain]
    count = sum(pool.count for pool in pools)
    if not any(pool.reroll or pool.explode for pool in pools):
        return count > spare
    again = max(len(_listed(p.reroll + p.reroll_once + p.explode)) / p.sides for p in pools)
    draws = count + spare
    unfinished = (comb(draws, n) * (1 - again) ** n * again ** (draws - n) for n in range(count))
    return sum(unfinished) > _NEGLIGIBLE


def _pool(pool: Pool, die: Ways, depth: int, budget: _Budget) -> Ways:
    if pool.digits:
        return {tens * 10 + units: 1 for tens in die for units in die}
    if pool.compounds:
        die = _exploded(die, _listed(pool.explode), depth, budget, int)
    apart = pool.explode and not pool.compounds
    if pool.select and apart:
        return _selected_with_explosions(pool, die, depth, budget)
    if pool.select:
        return _selected(pool, die, budget)
    die = _exploded(die, _listed(pool.explode), depth if apart else 0, budget, pool.worth)
    ways = die
    for _ in range(pool.count - 1):
        ways = _added(ways, die, budget)
    return ways


def _added(first: Ways, second: Ways, budget: _Budget) -> Ways:
    budget.spend(len(first) * len(second))
    ways: Counter[int] = Counter()
    for total, count in first.items():
        for other, times in second.items():
            ways[total + other] += count * times
    return ways


def _exploded(
    die: Ways, explodes: set[int], depth: int, budget: _Budget, worth: Callable[[int], int]
) -> Ways:
    """What one die adds, together with those that it explodes into."""
    again: Counter[int] = Counter()
    last: Counter[int] = Counter()
    for face, count in die.items():
        (again if face in explodes else last)[worth(face)] += count
    ways = again + last
    for _ in range(depth):
        throws = ways.total()
        ended = {value: count * throws for value, count in last.items()}
        ways = Counter(ended) + Counter(_added(again, ways, budget))
    return ways


def _selected(pool: Pool, die: Ways, budget: _Budget) -> Ways:
    """The totals of a pool that keeps or drops, counted face by face from the kept end."""
    keep = pool.kept
    ways: Counter[int] = Counter()
    begun: dict[int, Counter[int]] = {0: Counter({0: 1})}  # sums, by the dice kept so far
    rest = sum(die.values())
    for face in sorted(die, reverse=pool.select in ("kh", "dl")):
        rest, worth = rest - die[face], pool.worth(face)
        before, begun = begun, {kept: Counter() for kept in range(keep)}
        for kept, sums in before.items():
            left, wanted = pool.count - kept, keep - kept
            budget.spend((len(sums) + 4) * (wanted + 1))
            enough = (die[face] + rest) ** left
            for showing in range(wanted):
                times = comb(left, showing) * die[face] ** showing
                enough -= times * rest ** (left - showing)
                for total, count in sums.items():
                    begun[kept + showing][total + showing * worth] += count * times
            for total, count in sums.items():
                ways[total + wanted * worth] += count * enough
    return ways


def _selected_with_explosions(pool: Pool, die: Ways, depth: int, budget: _Budget) -> Ways:
    """As `_selected`, but die by die. A hand is the selected dice and the sum of the rest."""
    keeps, highest = pool.select.startswith("k"), pool.select.endswith("h")
    explodes, throws = _listed(pool.explode), sum(die.values())
    hands: Counter[tuple[tuple[int, ...], int]] = Counter({((), 0): 1})
    for _ in range(pool.count):
        rolling, hands = hands, Counter()
        for deeper in range(depth, -1, -1):
            budget.spend(len(rolling) * len(die) * 4)
            before, rolling = rolling, Counter()
            for (held, others), count in before.items():
                for face, times in die.items():
                    faces = sorted((*held, face), reverse=highest)
                    left_over = (
                        0 if keeps else others + sum(map(pool.worth, faces[pool.selected :]))
                    )
                    hand = tuple(faces[: pool.selected]), left_over
                    if deeper and face in explodes:
                        rolling[hand] += count * times
                    else:
                        hands[hand] += count * times * throws**deeper
    ways: Counter[int] = Counter()
    for (held, others), count in hands.items():
        ways[sum(map(pool.worth, held)) if keeps else others] += count
    return ways
