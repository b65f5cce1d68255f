"""Three small tests of chance. Each gives a two-sided p-value; docs/luck.md has the method."""

import math
from collections.abc import Mapping, Sequence


def hits_p(chances: Sequence[float], hits: int) -> float:
    """Exact, for rolls that each had their own chance to hit: twice the smaller tail."""
    ways = [1.0]
    for chance in chances:
        ways = [
            missed * (1 - chance) + hit * chance
            for missed, hit in zip([*ways, 0.0], [0.0, *ways], strict=True)
        ]
    return min(1.0, 2 * min(math.fsum(ways[: hits + 1]), math.fsum(ways[hits:])))


def height(counts: Mapping[tuple[int, int], int]) -> float:
    """Standard deviations above fair, from counts by sides and face. Each die weighs the same."""
    total = math.fsum(
        count * (face - (sides + 1) / 2) / math.sqrt((sides * sides - 1) / 12)
        for (sides, face), count in counts.items()
    )
    return total / math.sqrt(sum(counts.values()))


def normal_p(deviations: float) -> float:
    return math.erfc(abs(deviations) / math.sqrt(2))


def evenness_p(counts: Sequence[int]) -> float:
    """Pearson's chi-squared test that each face is as likely as any other."""
    expected = sum(counts) / len(counts)
    half = math.fsum((count - expected) ** 2 for count in counts) / expected / 2
    if not half:
        return 1.0
    # With whole degrees of freedom, the upper tail is a finite sum.
    freedom = len(counts) - 1
    start = (freedom % 2) / 2
    terms = (
        math.exp((start + n) * math.log(half) - half - math.lgamma(start + n + 1))
        for n in range(freedom // 2)
    )
    return min(1.0, math.fsum(terms) + (math.erfc(math.sqrt(half)) if start else 0.0))
