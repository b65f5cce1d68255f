"""Warnings about a pack: what can be played, but is unlikely to be what its author meant."""

import re

from moves.dice import parse
from moves.engines import engine_of
from moves.errors import Faults, quoted
from moves.model import LISTS, Effects, Pack, Stat, System
from moves.packs.outcomes import gives_bonus
from moves.packs.rulebook import Rule, Rulebook

_WHERE_IT_APPLIES = {"move", "moves", "always", "when"}


def warnings_for(rules: Rulebook, pack: Pack) -> Faults:
    if pack.dice:
        yield from _dice_warnings("dice", pack.dice)
        yield from _inheritance_warnings(rules, pack, pack.dice)
    for key, table in pack.tables.items():
        yield from _notation_warnings(f"tables.{key}.roll", table.roll)
    named: dict[tuple[str, str | None], str] = {}
    for key, rule in rules.moves.items():
        twin = named.setdefault((rule.move.name.lower(), rule.move.playbook), key)
        if rule.pack != pack.id:
            continue
        if twin != key:
            remedy = f"Rename it, or give it the id {twin} to take that move's place."
            yield f"moves.{key}.name", f"The move {twin} has the same name.", remedy
        yield from _move_warnings(f"moves.{key}", rule)
        yield from _outcome_warnings(f"moves.{key}", rule)


def _notation_warnings(place: str, formula: str | None) -> Faults:
    """A pack's formulas keep the meaning that they were released with, unlike a player's."""
    if formula and re.search(r"(?<![\w)])d ?66(?!\d)", formula, re.IGNORECASE):
        yield place, "In a pack, d66 is one die of 66 sides.", "Write 1d6*10+1d6, or 1d66."
    if formula and "!!" in formula:
        yield place, "In a pack, !! explodes dice and doesn't compound them.", "Write one !."


def _dice_warnings(place: str, system: System) -> Faults:
    yield from _notation_warnings(f"{place}.roll", engine_of(system).formula)
    if not any(kind.hit for kind in engine_of(system).outcomes.values()):
        cause = "No tier is a hit, so odds and recaps count every roll as a failure."
        yield f"{place}.tiers", cause, "Add hit = true to each tier that succeeds."


def _inheritance_warnings(rules: Rulebook, pack: Pack, dice: System) -> Faults:
    inherited = [one for one in rules.moves.values() if one.pack in pack.extends and one.rolled]
    if kept := [one for one in inherited if one.system != dice and not one.move.dice]:
        cause = f"Moves of {kept[0].pack} keep their own dice, as these have other outcomes."
        yield "dice", cause, "Write out again any that should use these."
    engine = engine_of(dice)
    for key, stat in pack.stats.items():
        if not engine.adds and stat.max == Stat().max:
            yield f"stats.{key}", *engine.objection("stats.max")


def _move_warnings(place: str, rule: Rule) -> Faults:
    move = rule.move
    yield from _notation_warnings(f"{place}.roll", move.roll)
    if move.dice:
        yield from _dice_warnings(f"{place}.dice", move.dice)
    if move.roll and move.stat and move.stat.replace("-", "_") in parse(move.roll).names:
        cause = f"{move.stat} is added twice, here and as the move's stat."
        yield f"{place}.roll", cause, "Leave out one of them."
    if rule.common and move.requires.model_dump(exclude_defaults=True):
        cause = f"Every character has a {move.kind} move, whatever it requires."
        yield f"{place}.requires", cause, 'Add kind = "advance".'
    if move.uses == 0:
        yield f"{place}.uses", "It can never be used.", "For no limit, leave this out."
    for key, amount in move.cost.items():
        if isinstance(amount, int) and amount < 0:
            yield f"{place}.cost.{key}", "A cost below 0 is no cost.", f"Write {-amount}."
    if move.alters and not move.alters.model_dump(exclude=_WHERE_IT_APPLIES, exclude_defaults=True):
        yield f"{place}.alters", "It changes nothing.", "Add a stat, a modifier or an edge."
    for key, verb in LISTS.items():
        if getattr(move, key) and not any(getattr(one, verb) for one in move.on.values()):
            outcome = "partial" if rule.rolled else "use"
            remedy = f"Add a count, like on.{outcome}.{verb} = 1. Words in a text are only shown."
            yield f"{place}.{key}", "No outcome offers this list.", remedy
        for number, option in enumerate(getattr(move, key), 1):
            yield from _effect_warnings(f"{place}.{key}[{number}]", option)


def _outcome_warnings(place: str, rule: Rule) -> Faults:
    on = rule.move.on
    for key, outcome in on.items():
        yield from _effect_warnings(f"{place}.on.{key}", outcome)
        if outcome.harm and rule.harm_track is None:
            remedy = 'Give a track harm = "up" or harm = "down".'
            yield f"{place}.on.{key}.harm", "No track takes harm.", remedy
    best, *lesser = rule.engine.outcomes
    if "full" in lesser and "full" in on and not on.keys() & {best, "hit"}:
        cause = f"On {quoted(best)} nothing happens: `on.full` stops at its own tier."
        yield f"{place}.on", cause, f"Add on.{best}."


def _effect_warnings(place: str, effects: Effects) -> Faults:
    amounts = {f"tracks.{key}": amount for key, amount in effects.tracks.items()}
    amounts |= {key: getattr(effects, key, 0) for key in ("damage", "hold")}
    for key, amount in amounts.items():
        yield from _notation_warnings(f"{place}.{key}", str(amount))
    if effects.when and not effects.claim and gives_bonus(effects):
        cause = "Without a word to claim it by, the bonus applies whatever this says."
        yield f"{place}.when", cause, 'Add a word, like claim = "plan".'
