"""Checks on what a pack puts on a sheet: stats, tracks, conditions, ties and fields."""

from contextlib import suppress

from moves.dice import parse
from moves.errors import Faults, RulesError
from moves.model import Condition, Pack, Stat, Threshold, Tie, Track
from moves.packs.checks.scope import Scope, unknown


def check_sheet(scope: Scope, pack: Pack) -> Faults:
    for key, stat in pack.stats.items():
        yield from check_range(f"stats.{key}.default", stat.default, stat)
        if key in scope.tracks:
            yield f"stats.{key}", f"{key} is both a stat and a track.", "Rename one of them."
    for key, track in pack.tracks.items():
        yield from check_range(f"tracks.{key}.default", track.default, track)
        others = [other for other in scope.tracks if other != key]
        yield from unknown(f"tracks.{key}.max_track", "other track", [track.max_track], others)
        if (cap := scope.tracks.get(track.max_track or "")) and cap.shared != track.shared:
            yield (
                f"tracks.{key}.max_track",
                "Only one of the two is shared.",
                "Share both, or neither.",
            )
        if track.shared and any(one.down for one in track.thresholds):
            yield f"tracks.{key}.thresholds", "A crew can't be down.", "Leave out `down`."
        for number, threshold in enumerate(track.thresholds, 1):
            yield from _check_threshold(scope, f"tracks.{key}.thresholds[{number}]", threshold)
    for table, numbers in (("stats", pack.stats), ("tracks", pack.tracks)):
        for key, one in numbers.items():
            yield from _check_follower(scope, f"{table}.{key}.follows", key, one.follows)
    for table, entries in (("tracks", pack.tracks), ("fields", pack.fields)):
        for key, entry in entries.items():
            if entry.goes_with:
                place, known = f"{table}.{key}.goes_with", [*scope.playbooks, *scope.moves]
                yield from unknown(place, "playbook or move", [entry.goes_with], known)
    for key, field in pack.fields.items():
        if field.shared and field.private:
            yield f"fields.{key}.private", "A crew's field has no one player.", "Leave this out."
    for key, condition in pack.conditions.items():
        yield from _check_condition(scope, f"conditions.{key}", condition)
    for key, tie in pack.ties.items():
        yield from check_range(f"ties.{key}.default", tie.default, tie)
        yield from scope.modifier(f"ties.{key}.modifier", tie.modifier)
        if key in scope.stats or key in scope.tracks:
            yield f"ties.{key}", f"{key} is a stat or a track too.", "Rename one of them."
    for key, kind in pack.progress.items():
        for rank in (rank for rank, ticks in kind.ranks.items() if not ticks):
            yield f"progress.{key}.ranks.{rank}", "A mark would add nothing.", "Give it 1 or more."


def _check_follower(scope: Scope, place: str, key: str, formula: str | None) -> Faults:
    faults = list(scope.amount(place, formula))
    yield from faults
    if formula and not faults and key.replace("_", "-") in _leaders(scope, formula):
        cause = f"{key} would follow itself, directly or through another number."
        yield place, cause, "Name only numbers that don't follow it."


def _leaders(scope: Scope, formula: str) -> set[str]:
    """The numbers that a formula names, and those that they follow in turn."""
    numbers: dict[str, Stat | Track] = {**scope.stats, **scope.tracks}
    follows = {key.replace("_", "-"): one.follows for key, one in numbers.items()}
    found: set[str] = set()
    formulas = [formula]
    while formulas:
        with suppress(RulesError):  # it is reported where it is written
            new = parse(formulas.pop()).names - found
            found |= new
            formulas += filter(None, map(follows.get, new))
    return found


def _check_condition(scope: Scope, place: str, condition: Condition) -> Faults:
    yield from unknown(f"{place}.stat", "stat", [condition.stat], scope.stats)
    yield from scope.modifier(f"{place}.modifier", condition.modifier)
    yield from unknown(f"{place}.only", "move", condition.only, scope.moves)
    yield from unknown(f"{place}.blocks", "track", condition.blocks, scope.tracks)
    yield from scope.further_effects(f"{place}.on", condition.on, condition.only)
    edge = condition.edge
    if edge and not any(edge in rule.engine.edges for rule in scope.moves.values()):
        remedy = f"Use a modifier instead, or give {edge} a formula under [dice]."
        yield f"{place}.edge", f"These dice have no {edge}.", remedy


def _check_threshold(scope: Scope, place: str, threshold: Threshold) -> Faults:
    bounds = [one for one in (threshold.at_most, threshold.at_least) if one is not None]
    if len(bounds) != 1:
        yield place, "A threshold stands at one number.", "Give either `at_most` or `at_least`."
    elif isinstance(bounds[0], str):
        yield from scope.formula(place, bounds[0], dice=False)
    yield from unknown(f"{place}.roll", "move", [threshold.roll], scope.moves)
    yield from scope.effects(place, threshold)


def check_range(place: str, value: int, bounds: Stat | Track | Tie | None) -> Faults:
    if bounds is None:
        return
    if bounds.max is not None and bounds.min > bounds.max:
        yield place, f"`min` is {bounds.min}, but `max` only {bounds.max}.", "Give a higher `max`."
    elif value < bounds.min:
        remedy = f"Give it a value of {bounds.min} or more, or lower `min`."
        yield place, f"{value} is below the minimum, {bounds.min}.", remedy
    elif bounds.max is not None and value > bounds.max:
        yield place, f"{value} is above the maximum, {bounds.max}.", "Lower it, or raise `max`."
