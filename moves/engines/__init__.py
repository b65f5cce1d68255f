"""The kinds of roll. Code outside this package knows them only as an `Engine`."""

from moves.engines.protocol import Engine
from moves.engines.registry import FREE_DICE, engine_of
from moves.engines.results import Result, Terms
from moves.fields import PackModel

__all__ = ["FREE_DICE", "Engine", "Result", "Terms", "engine_of"]


def is_hit(system: PackModel, outcome: str) -> bool:
    return engine_of(system).is_hit(outcome)


def outcome_name(system: PackModel, outcome: str) -> str:
    return engine_of(system).outcome_name(outcome)
