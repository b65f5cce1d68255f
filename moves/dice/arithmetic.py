"""What a formula can do with numbers besides adding them."""

from collections.abc import Callable, Mapping, Sequence
from operator import floordiv, mul


def _steps(number: int, *bounds: int) -> int:
    return sum(number >= bound for bound in bounds)


FUNCTIONS: Mapping[str, Callable[..., int]] = {"min": min, "max": max, "steps": _steps}
OPERATIONS: Mapping[str, Callable[..., int]] = {"*": mul, "/": floordiv, **FUNCTIONS}

Span = tuple[int, int]  # the least and the most that something can come to


def span_of(operation: str, operands: Sequence[Span]) -> Span:
    """The span of a result. That of a divisor must not hold 0."""
    work = OPERATIONS[operation]
    lows, highs = zip(*operands, strict=True)
    if operation == "steps":
        return work(lows[0], *highs[1:]), work(highs[0], *lows[1:])
    if operation in FUNCTIONS:
        return work(*lows), work(*highs)
    corners = [work(left, right) for left in operands[0] for right in operands[1]]
    return min(corners), max(corners)
