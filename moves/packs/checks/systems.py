"""Checks on a pack's dice."""

from moves.engines import outcome_ids
from moves.model import System
from moves.packs.checks.scope import Faults, Scope

_SUM_ONLY = ("roll", "advantage", "disadvantage", "tiers")


def outcome_keys(system: System) -> list[str]:
    """The keys of `on` and `every` that a roll in this system can reach."""
    keys = list(outcome_ids(system))
    if system.engine == "roll-under":
        return [*keys, "hit", "complication"]
    return [*keys, "hit"] if any(tier.hit for tier in system.tiers) else keys


def check_system(scope: Scope, place: str, system: System) -> Faults:
    usual = System()
    if system.engine == "roll-under":
        for key in _SUM_ONLY:
            if getattr(system, key) != getattr(usual, key):
                cause = "Roll-under always uses two d20s and its own outcomes."
                yield f"{place}.{key}", cause, 'Leave this out, or set engine = "sum".'
        return
    if system.twenties != usual.twenties:
        cause = "Only roll-under dice read twenties."
        yield f"{place}.twenties", cause, 'Add engine = "roll-under", or leave this out.'
    for key in ("roll", "advantage", "disadvantage"):
        if (formula := getattr(system, key)) is not None:
            yield from scope.formula(f"{place}.{key}", formula, dice=True)
    yield from _check_tiers(f"{place}.tiers", system)


def _check_tiers(place: str, system: System) -> Faults:
    if all(tier.at_least is not None for tier in system.tiers):
        yield place, "No tier takes the lowest totals.", "Leave at_least off the lowest tier."
    hits = [tier.id for tier in system.tiers if tier.hit]
    for index, tier in enumerate(system.tiers):
        here, earlier = f"{place}[{index + 1}]", system.tiers[:index]
        if any(tier.id == other.id for other in earlier):
            yield here, f"Two tiers are called {tier.id}.", "Give each its own id."
        if any(tier.at_least == other.at_least for other in earlier):
            yield here, "Two tiers start at the same total.", "Give each its own at_least."
        if tier.id in ("use", "complication") or (tier.id == "hit" and hits not in ([], ["hit"])):
            yield here, f"`on.{tier.id}` already means something else.", "Pick another id."
