"""Checks on one move."""

from itertools import product

from moves.english import listed
from moves.errors import Faults
from moves.model import LISTS, Alteration, Option, Outcome, Requirements
from moves.packs.alterations import moves_named
from moves.packs.checks.preparation import check_preparation
from moves.packs.checks.scope import Scope, outcome_keys, unknown
from moves.packs.checks.systems import check_system
from moves.packs.outcomes import ClashError
from moves.packs.rule import Rule


def check_rule(scope: Scope, rule: Rule) -> Faults:
    place, move = f"moves.{rule.id}", rule.move
    # These are paid from the sheet alone, before there is a total.
    yield from scope.amounts(f"{place}.cost", move.cost, "track or tie" if scope.ties else "track")
    yield from scope.amounts(f"{place}.price", move.price or {})
    scope = scope.within(rule)
    if not move.name.strip():
        yield f"{place}.name", "The name is empty.", "Write what players will call it."
    yield from unknown(f"{place}.playbook", "playbook", [move.playbook], scope.playbooks)
    if move.playbook and rule.common:
        cause = f"Every character has a {move.kind} move, so it can't belong to a playbook."
        yield f"{place}.playbook", cause, 'Add kind = "playbook", or leave this out.'
    yield from unknown(f"{place}.replaces", "move", [move.replaces], scope.moves)
    if move.consumed and move.uses is None:
        yield f"{place}.consumed", "It has no uses to run out of.", "Add uses = 1."
    yield from _check_roll(scope, place, rule)
    yield from unknown(f"{place}.damage_die", "track", [move.damage_die], scope.tracks)
    yield from unknown(f"{place}.progress", "kind of progress", move.progress, scope.progress)
    if move.opens and not move.progress:
        yield f"{place}.opens", "It names no kind of track to start.", 'Add progress = ["vow"].'
    yield from _check_requirements(scope, f"{place}.requires", move.requires)
    yield from check_preparation(scope, place, rule)
    if move.alters:
        yield from _check_alteration(scope, f"{place}.alters", move.alters)
    for key in LISTS:
        yield from _check_options(scope, f"{place}.{key}", getattr(move, key))
    for key, outcome in move.on.items():
        yield from _check_key(f"{place}.on.{key}", key, rule)
        yield from scope.effects(f"{place}.on.{key}", outcome)
        yield from _check_hold(scope, f"{place}.on.{key}.hold", outcome.hold)
        if outcome.chooser == "target" and not (outcome.choose or "hit" in move.on):
            yield f"{place}.on.{key}.chooser", "There is nothing to choose.", "Add choose = 1."
        yield from _check_options(scope, f"{place}.on.{key}.options", outcome.options)
    yield from _check_results(place, rule)


def _check_hold(scope: Scope, place: str, hold: int | str) -> Faults:
    for fault in scope.amount(place, hold, dice=None):
        if str(hold).isalpha():  # more likely “two” than a misspelt stat
            fault = place, "This should be a whole number.", 'Or write a formula, like "1+wis".'
        yield fault


def _check_roll(scope: Scope, place: str, rule: Rule) -> Faults:
    move, engine = rule.move, rule.engine
    yield from scope.values(f"{place}.stat", [move.stat])
    yield from scope.values(f"{place}.stats", move.stats)
    if move.takes != "any" and len(move.stats) < 2:
        yield f"{place}.takes", "There is nothing to take it from.", "List two or more `stats`."
    if move.dice:
        yield from check_system(scope, f"{place}.dice", move.dice)
    if move.roll is not None and engine.move_roll:
        yield from scope.formula(f"{place}.roll", move.roll, dice=False)
        if not rule.adds and (move.stat or move.stats):
            yield f"{place}.roll", "It takes the place of the die and the stat.", "Give only one."
    elif move.roll is not None and engine.formula is None:
        yield f"{place}.roll", *engine.objection("roll")
    elif move.roll is not None:
        yield from scope.formula(f"{place}.roll", move.roll, dice=True)
    if move.mode and move.mode not in engine.modes:
        yield f"{place}.mode", *engine.objection("mode")


def _check_requirements(scope: Scope, place: str, requires: Requirements) -> Faults:
    yield from unknown(f"{place}.moves", "move", requires.moves, scope.moves)
    yield from scope.amounts(f"{place}.stats", requires.stats, "stat")
    levels = [level for level in (requires.min_level, requires.max_level) if level is not None]
    if levels and "level" not in scope.tracks:
        yield place, "These rules have no level.", "Add [tracks.level], or leave this out."
    if levels != sorted(levels):
        yield place, "min_level is above max_level.", "Swap them."


def _check_alteration(scope: Scope, place: str, alters: Alteration) -> Faults:
    yield from unknown(f"{place}.move", "move", [alters.move or None], scope.moves)
    yield from unknown(f"{place}.moves", "move", alters.moves, scope.moves)
    yield from unknown(f"{place}.excludes", "move", alters.excludes, scope.moves)
    yield from scope.values(place, (alters.stat, alters.white_stat))
    named = moves_named(alters)
    yield from scope.further_effects(f"{place}.on", alters.on, named)
    if alters.price:
        yield from scope.effects(f"{place}.price", alters.price)
    if not named:
        yield from scope.modifier(f"{place}.modifier", alters.modifier)
    for key in named:
        if key in scope.moves:
            yield from _check_altered(place, alters, scope.moves[key])


def _check_altered(place: str, alters: Alteration, altered: Rule) -> Faults:
    if not altered.rolled:
        if "use" not in alters.on:
            cause = f"{altered.id} has no roll to alter."
            yield f"{place}.move", cause, "Name a move that is rolled."
        return
    engine = altered.engine
    refused = {
        "modifier": alters.modifier and not engine.adds,
        "mode": alters.mode and alters.mode not in engine.modes,
        "white_stat": alters.white_stat and not engine.second_stat,
    }
    for key in filter(refused.get, refused):
        yield f"{place}.{key}", *engine.objection(f"alters.{key}")
    if alters.edge and alters.edge not in engine.edges:
        remedy = f"Use a modifier instead, or give {alters.edge} a formula under [dice]."
        yield f"{place}.edge", f"These dice have no {alters.edge}.", remedy


def _check_options(scope: Scope, place: str, options: tuple[Option, ...]) -> Faults:
    for number, option in enumerate(options, 1):
        if not option.text.strip():
            yield f"{place}[{number}]", "This option is empty.", "Write what the player picks."
        yield from scope.effects(f"{place}[{number}]", option)
        yield from unknown(f"{place}[{number}].opening", "move", [option.opening], scope.moves)


def _check_key(place: str, key: str, rule: Rule) -> Faults:
    keys = outcome_keys(rule.engine)
    if not rule.rolled and key != "use":
        cause = f"This move has no roll, so `on.{key}` never happens."
        yield place, cause, "Give the move a stat or a roll, or write this under `on.use`."
    elif rule.rolled and key == "use":
        cause = "This move is rolled, so `on.use` never happens."
        yield place, cause, f"Write this under {listed(keys)}, or take away the roll."
    elif rule.rolled:
        yield from unknown(place, "outcome", [key], keys)


def _check_results(move_place: str, rule: Rule) -> Faults:
    complications = (False, True) if rule.engine.complications else (False,)
    for outcome_id in rule.engine.outcomes if rule.rolled else (None,):
        place = f"{move_place}.on.{outcome_id or 'use'}"
        for complication, twist in product(complications, (None, *rule.engine.twists)):
            try:
                outcome = rule.outcome_of(outcome_id, complication, twist)
            except ClashError as clash:
                cause = (
                    f"Two entries that apply together differ in `{clash}`, and one would be lost."
                )
                remedy = "Make this agree with `hit`, `complication` and `every`, or give it once."
                yield place, cause, remedy
            else:
                yield from _check_picks(place, rule, outcome)


def _check_picks(place: str, rule: Rule, outcome: Outcome) -> Faults:
    offered = len(rule.options_of(outcome))
    verb, source = ("choose", "options") if outcome.choose else ("ask", "questions")
    if outcome.choose and outcome.ask:
        cause = "One result can't both choose and ask."
        yield place, cause, "Use choose, and put asks = true on the options that are questions."
    elif (picks := outcome.choose or outcome.ask) > offered:
        remedy = f"Add to the move's `{source}`, or lower `{verb}`."
        if not offered:
            remedy = f"`{verb}` picks from a list called `{source}`. Give the move one."
        yield f"{place}.{verb}", f"The player can't {verb} {picks} from {offered}.", remedy
    if outcome.false_answer and not (outcome.hold and rule.move.answers == "rumours"):
        remedy = 'Give hold here, and set answers = "rumours" on the move.'
        yield f"{place}.false_answer", "Only a rumour bought with hold can be false.", remedy
