"""Checks on a pack's dice."""

from dataclasses import fields

from moves.engines import Engine, engine_of
from moves.errors import Faults
from moves.model import System
from moves.packs.checks.scope import Scope


def outcome_keys(engine: Engine) -> list[str]:
    """The keys of `on` and `every` that a roll by this engine can reach."""
    hit = any(kind.hit for kind in engine.outcomes.values())
    return [*engine.outcomes, *["hit"] * hit, *["complication"] * engine.complications]


def check_system(scope: Scope, place: str, system: System) -> Faults:
    engine = engine_of(system)
    read = [field.name for field in fields(engine)]
    for key, field in System.model_fields.items():
        if key not in ("engine", *read) and getattr(system, key) != field.default:
            yield f"{place}.{key}", *engine.objection(f"dice.{key}")
    for key in ("roll", "advantage", "disadvantage"):
        if key in read and (formula := getattr(system, key)) is not None:
            yield from scope.formula(f"{place}.{key}", formula, dice=True)
    for key, cause, remedy in engine.faults():
        yield f"{place}.{key}", cause, remedy
