"""The engines, by the name that a pack gives under `[dice]`."""

from dataclasses import fields
from functools import lru_cache

from moves.engines.action import ActionRoll
from moves.engines.dice_pool import DicePool
from moves.engines.dice_sum import DiceSum
from moves.engines.free_dice import FreeDice
from moves.engines.protocol import Engine
from moves.engines.roll_under import RollUnder
from moves.engines.target import TargetRoll
from moves.fields import PackModel

ENGINES: dict[str, type[Engine]] = {
    kind.name: kind for kind in (DiceSum, RollUnder, DicePool, ActionRoll, TargetRoll)
}
DEFAULT_ENGINE = DiceSum.name
FREE_DICE: Engine = FreeDice()


@lru_cache(maxsize=256)
def engine_of(system: PackModel | None) -> Engine:
    """The engine that a pack's `System` names, with the keys that it reads. None: free dice."""
    if system is None:
        return FREE_DICE
    keys = dict(system)
    kind = ENGINES[keys["engine"]]
    return kind(**{field.name: keys[field.name] for field in fields(kind)})
