"""The mark of an operation, a page or a route as heavy work, which `allowance` then rations.

@reading.get("/dice")
@heavy(LONG_READ)
def get_dice_statistics(context: Context) -> DiceStats: ...
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeVar

F = TypeVar("F", bound=Callable[..., object])

SMALL_BODY = 100_000  # bytes that cost too little to be worth rationing


@dataclass(frozen=True, slots=True)
class Weight:
    """A kind of heavy work, and the requests to a route that are of that kind."""

    points: float  # of its caller's allowance, while it waits and while it runs
    upload: bool = False  # it is a POST that takes much memory
    for_gms: str = ""  # what only a GM may do; the body of anyone else is refused unread
    only_large: bool = False  # a small body is ordinary
    only_with: tuple[str, ...] = ()  # with none of these in its query, a request is ordinary

    def given(self, *parameters: str) -> "Weight":
        return replace(self, only_with=parameters)


CARD = Weight(0.25)  # a forum's page embeds dozens, and a browser doesn't ask twice
SHORT_READ = Weight(1)
LONG_READ = Weight(4)
CHECK = Weight(4, upload=True)
AUDIT = Weight(16, upload=True)
PACKS = Weight(16, upload=True, for_gms="load rules", only_large=True)
IMPORT = Weight(16, upload=True, for_gms="import a thread, a cast or rules")


def heavy(weight: Weight | None) -> Callable[[F], F]:
    """Goes below the decorator that makes the route."""

    def mark(function: F) -> F:
        vars(function)["weight"] = weight
        return function

    return mark


def weight_of(function: Callable[..., object]) -> Weight | None:
    return getattr(function, "weight", None)
