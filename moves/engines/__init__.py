"""The kinds of roll. Code outside this package knows them only as an `Engine`."""

from moves.engines.protocol import Engine
from moves.engines.registry import FREE_DICE, engine_of
from moves.engines.results import Result, Terms

__all__ = ["FREE_DICE", "Engine", "Result", "Terms", "engine_of"]
