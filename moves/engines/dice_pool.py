"""The `pool` engine: a d6 for each point of a stat and of the modifiers, read by the highest."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from moves.dice import Draw
from moves.engines.protocol import Engine
from moves.engines.results import Distribution, OutcomeKind, Result, RollDie, Setup, Terms, Throw
from moves.errors import RulesError
from moves.fields import Edge

_SIDES, _MOST_DICE = 6, 30


@dataclass(frozen=True)
class DicePool(Engine):
    name = "pool"
    manner = "is rolled with a pool of dice"
    label = "a pool of d6"
    outcomes: ClassVar[Mapping[str, OutcomeKind]] = {
        "critical": OutcomeKind(hit=True),
        "full": OutcomeKind("full success", hit=True, least=6, most=6),
        "partial": OutcomeKind("partial success", hit=True, partial=True, least=4, most=5),
        "miss": OutcomeKind(most=3),
    }
    move_roll = "amount"
    unit = "d"

    def terms(self, setup: Setup) -> Terms:
        dice = max(0, setup.modifier)
        if dice > _MOST_DICE:
            raise RulesError(f"That is {dice:,} dice, and a pool holds {_MOST_DICE}. Add fewer.")
        return Terms(pool=dice)

    def throw(self, terms: Terms, draw: Draw) -> tuple[Throw, Result]:
        """With no dice, two are rolled and the lower is read."""
        faces = [draw(_SIDES) for _ in range(terms.pool or 2)]
        if terms.pool:
            result = _read(max(faces), critical=faces.count(_SIDES) > 1)
        else:
            result = _read(min(faces))
        return tuple((_SIDES, face) for face in faces), result

    def rank(self, result: Result) -> tuple[int, ...]:
        return result.total, result.outcome == "critical"

    def distribution(self, terms: Terms) -> Distribution:
        faces, size = range(1, _SIDES + 1), terms.pool or 0
        if not size:
            return Distribution(Counter(_read(min(one, other)) for one in faces for other in faces))
        ways = {_read(face): face**size - (face - 1) ** size for face in faces}
        one_six = size * (_SIDES - 1) ** (size - 1)
        if criticals := ways[_read(_SIDES)] - one_six:
            ways |= {_read(_SIDES): one_six, _read(_SIDES, critical=True): criticals}
        return Distribution(ways)

    def with_total(self, terms: Terms, faces: Sequence[int], total: int) -> Result:
        """The die that is read counts as another face."""
        return _read(max(1, min(total, _SIDES)))

    def corrected(self, terms: Terms, modifier: int, edge: Edge | None) -> Terms:
        raise RulesError(
            "A die can't be added to a pool that has fallen, or taken from it. "
            "Grant a reroll, which can have it, or shift the outcome."
        )

    def aim(self, terms: Terms) -> str:
        if not terms.pool:
            return "The pool had no dice, so two were rolled and the lower was read."
        return f"The highest of {terms.pool} dice was read." if terms.pool > 1 else ""

    def reading(self, result: Result) -> str:
        return f"read as {result.total}"

    def working(self, terms: Terms, throw: Throw, result: Result) -> tuple[list[RollDie], str]:
        faces = [face for _, face in throw]
        read = (max if terms.pool else min)(faces)
        sixes = terms.pool and read == _SIDES
        dice = [
            RollDie(
                sides=_SIDES,
                face=face,
                value=face,
                counts=face == read if sixes else index == faces.index(read),
            )
            for index, face in enumerate(faces)
        ]
        which = "highest" if terms.pool else "no dice: lower"
        shown = ", ".join(map(str, faces))
        return dice, f"{which} of {shown} = {read}" if len(faces) > 1 else f"one die = {read}"


def _read(face: int, critical: bool = False) -> Result:
    usual = "full" if face == _SIDES else "partial" if face >= 4 else "miss"
    return Result(total=face, outcome="critical" if critical else usual)
