"""Checks on a pack's dice."""

from dataclasses import fields

from moves.engines import engine_of
from moves.errors import Faults
from moves.model import System
from moves.packs.checks.scope import Scope, unknown


def check_system(scope: Scope, place: str, system: System) -> Faults:
    engine = engine_of(system)
    read = [field.name for field in fields(engine)]
    read = [key for key in read if engine.adds or not key.endswith("_modifier")]
    for key, field in System.model_fields.items():
        if key not in ("engine", *read) and getattr(system, key) != field.default:
            yield f"{place}.{key}", *engine.objection(f"dice.{key}")
    for key in ("roll", "advantage", "disadvantage"):
        if key in read and (formula := getattr(system, key)) is not None:
            yield from scope.formula(f"{place}.{key}", formula, dice=True)
    yield from unknown(f"{place}.cancelled_by", "track", [system.cancelled_by], scope.tracks)
    least, most = system.min_modifier, system.max_modifier
    if least is not None and most is not None and least > most:
        yield f"{place}.min_modifier", "It is above `max_modifier`.", "Swap them."
    for key, cause, remedy in engine.faults():
        yield f"{place}.{key}", cause, remedy
