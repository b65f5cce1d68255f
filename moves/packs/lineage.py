"""Inheritance between packs: their order, and the dice and effects that each takes from others."""

from collections.abc import Sequence

from moves.engines import engine_of
from moves.errors import PackError, Problem, quoted
from moves.model import Effects, Pack, System


def in_order(packs: Sequence[Pack]) -> tuple[Pack, ...]:
    """Each pack once, after those that it extends, and otherwise in the order given."""
    waiting = {pack.id: pack for pack in packs}
    placed: dict[str, Pack] = {}

    def place(pack: Pack) -> None:
        for name in pack.extends:
            if name in waiting:
                place(waiting.pop(name))
            elif name not in placed:
                cause = f"The pack {quoted(name)} is missing, or extends this one in turn."
                remedy = "Load it first, or take it out of `extends`."
                raise PackError([Problem("extends", None, cause, remedy, pack.id)])
        placed[pack.id] = pack

    while waiting:
        place(waiting.pop(next(iter(waiting))))
    return tuple(placed.values())


class Lineages:
    """What each pack of a rulebook inherits from the others."""

    def __init__(self, packs: Sequence[Pack]) -> None:
        self._packs = packs
        self._ancestors: dict[str, set[str]] = {}
        self._own_systems: dict[str, System] = {}
        system = System()
        for pack in packs:
            parents = pack.extends
            self._ancestors[pack.id] = set(parents).union(*(self._ancestors[p] for p in parents))
            if parents:
                system = self._own_systems[parents[-1]]
            elif pack.stats:
                system = System()  # a game of its own, whatever was loaded before it
            system = pack.dice or system
            self._own_systems[pack.id] = system

    def family(self, pack: Pack) -> list[Pack]:
        """The pack, those that it extends and those that extend it, in the book's order."""
        return [
            other
            for other in self._packs
            if other.id == pack.id
            or other.id in self._ancestors[pack.id]
            or pack.id in self._ancestors[other.id]
        ]

    def system(self, pack: Pack) -> System:
        """The pack's dice, or those of a pack that extends it and keeps the same outcomes."""
        system = self._own_systems[pack.id]
        for heir in self._packs:
            if heir.dice and pack.id in self._ancestors[heir.id] and _alike(heir.dice, system):
                system = heir.dice
        return system

    def every(self, pack: Pack) -> dict[str, Effects]:
        return {key: value for kin in self.family(pack) for key, value in kin.every.items()}


def _alike(first: System, second: System) -> bool:
    one, other = engine_of(first), engine_of(second)
    return type(one) is type(other) and list(one.outcomes) == list(other.outcomes)
