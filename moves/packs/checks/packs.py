"""Checks on whole packs, as they stand together in one rulebook."""

from collections.abc import Sequence
from itertools import islice

from moves.dice.damage import damage_formula
from moves.engines import engine_of
from moves.errors import MOST_PROBLEMS, Faults, PackError, Problem, RulesError
from moves.model import Pack, Stat, Threshold, Track
from moves.packs.checks.rules import check_rule
from moves.packs.checks.scope import Scope, unknown
from moves.packs.checks.systems import check_system, outcome_keys
from moves.packs.lineage import Lineages


def check(packs: Sequence[Pack], lineages: Lineages, scope: Scope) -> None:
    """Check the packs together, and raise `PackError` with all that is wrong.

    Stored campaigns are checked again whenever they are read, so a pack that was once accepted
    must always be: a stricter check belongs where packs are loaded.
    """
    found = (
        Problem(place, None, cause, remedy, pack.id)
        for pack in packs
        for place, cause, remedy in _check_pack(scope, pack, lineages)
    )
    if problems := list(islice(found, MOST_PROBLEMS)):
        raise PackError(problems)


def _check_pack(scope: Scope, pack: Pack, lineages: Lineages) -> Faults:
    if pack.dice:
        yield from check_system(scope, "dice", pack.dice)
    yield from _check_sheet(scope, pack)
    if pack.aid:
        yield from scope.effects("aid", pack.aid)
    yield from scope.amounts("advance_cost", pack.advance_cost or {})
    for key, effects in pack.every.items():
        systems = [lineages.system(kin) for kin in lineages.family(pack)]
        systems += [move.dice for move in pack.moves.values() if move.dice]
        reachable = dict.fromkeys(name for one in systems for name in outcome_keys(engine_of(one)))
        yield from unknown(f"every.{key}", "outcome", [key], reachable)
        yield from scope.effects(f"every.{key}", effects)
    for key in pack.moves:
        if (rule := scope.moves[key]).pack == pack.id:
            yield from check_rule(scope, rule)
    yield from _check_playbooks(scope, pack)
    for key, npc in pack.npcs.items():
        try:
            damage_formula(npc.damage or 0)
        except RulesError as error:
            cause, _, remedy = str(error).rpartition(". ")
            yield f"npcs.{key}.damage", f"{cause}.", remedy


def _check_sheet(scope: Scope, pack: Pack) -> Faults:
    for key, stat in pack.stats.items():
        yield from _check_range(f"stats.{key}.default", stat.default, stat)
        if key in scope.tracks:
            yield f"stats.{key}", f"{key} is both a stat and a track.", "Rename one of them."
    for key, track in pack.tracks.items():
        yield from _check_range(f"tracks.{key}.default", track.default, track)
        others = [other for other in scope.tracks if other != key]
        yield from unknown(f"tracks.{key}.max_track", "other track", [track.max_track], others)
        for number, threshold in enumerate(track.thresholds, 1):
            yield from _check_threshold(scope, f"tracks.{key}.thresholds[{number}]", threshold)
    for key, condition in pack.conditions.items():
        yield from unknown(f"conditions.{key}.stat", "stat", [condition.stat], scope.stats)
        yield from scope.modifier(f"conditions.{key}.modifier", condition.modifier)


def _check_threshold(scope: Scope, place: str, threshold: Threshold) -> Faults:
    bounds = [one for one in (threshold.at_most, threshold.at_least) if one is not None]
    if len(bounds) != 1:
        yield place, "A threshold stands at one number.", "Give either `at_most` or `at_least`."
    elif isinstance(bounds[0], str):
        yield from scope.formula(place, bounds[0], dice=False)
    yield from unknown(f"{place}.roll", "move", [threshold.roll], scope.moves)
    yield from scope.effects(place, threshold)


def _check_playbooks(scope: Scope, pack: Pack) -> Faults:
    for key, playbook in pack.playbooks.items():
        place = f"playbooks.{key}"
        yield from unknown(f"{place}.moves", "move", playbook.moves, scope.moves)
        yield from scope.amounts(f"{place}.stats", playbook.stats, "stat")
        yield from scope.amounts(f"{place}.tracks", playbook.tracks)
        for name, value in playbook.stats.items():
            yield from _check_range(f"{place}.stats.{name}", value, scope.stats.get(name))
        for name, value in playbook.tracks.items():
            yield from _check_range(f"{place}.tracks.{name}", value, scope.tracks.get(name))


def _check_range(place: str, value: int, bounds: Stat | Track | None) -> Faults:
    if bounds is None:
        return
    if bounds.max is not None and bounds.min > bounds.max:
        yield place, f"`min` is {bounds.min}, but `max` only {bounds.max}.", "Give a higher `max`."
    elif value < bounds.min:
        remedy = f"Give it a value of {bounds.min} or more, or lower `min`."
        yield place, f"{value} is below the minimum, {bounds.min}.", remedy
    elif bounds.max is not None and value > bounds.max:
        yield place, f"{value} is above the maximum, {bounds.max}.", "Lower it, or raise `max`."
