"""The terms of a roll, made from a move, a sheet and what the player asked for."""

from collections.abc import Collection, Mapping, Sequence

from moves.dice import amount
from moves.dice.expression import value_of
from moves.engines import Terms
from moves.engines.protocol import no_dice_for
from moves.engines.results import Setup
from moves.english import listed
from moves.errors import RulesError, quoted
from moves.model import Alteration, Edge, Mode, Stat, Tie, Track
from moves.packs.rule import Rule
from moves.packs.rulebook import Rulebook


def terms_for(
    rule: Rule,
    values: Mapping[str, int],
    *,
    stat: str | None = None,
    modifier: int = 0,
    mode: Mode | None = None,
    edges: Collection[Edge] = (),
    alterations: Sequence[Alteration] = (),
    max_damage: int | None = None,
    difficulty: int | None = None,
) -> tuple[Terms, str | None]:
    """A roll's terms and the stat that it uses, for real rolls and for odds alike.

    `values` holds stats and tracks. `modifier` leaves out the stat and the alterations' own
    modifiers, which are added here. `max_damage` counts only where dice decide the damage.
    """
    name, engine = rule.move.name, rule.engine
    if not rule.rolled:
        raise RulesError(f"{name} has no roll. Use it without dice or modifiers.")
    stat = stat_for(rule, values, stat, alterations)
    modifier += sum(alteration.modifier for alteration in alterations)
    sides = {*edges, *(alteration.edge for alteration in alterations if alteration.edge)}
    edge = sides.pop() if len(sides) == 1 else None
    imposed = _imposed_mode(rule, mode, alterations)
    if (mode := imposed or mode) and mode not in engine.modes:
        raise RulesError(f"{name} {engine.manner}, so it can't be {mode}. Leave that out.")
    if edge and edge not in engine.edges:
        raise no_dice_for(name, edge)
    if rule.adds:
        modifier += base_of(rule, values) + (value_of(stat, values) if stat else 0)
    elif modifier and engine.adds:
        raise RulesError(f"Nothing is added to {name}. Leave out the {modifier:+}.")
    elif modifier:
        others = listed((*engine.edges, *engine.modes))
        remedy = f"Leave out the {modifier:+}" + (f"; use {others}" if others else "")
        raise RulesError(f"{name} {engine.manner}, and nothing is added. {remedy}.")
    setup = Setup(
        values,
        move=name,
        roll=rule.move.roll,
        stat=stat,
        second_stat=next((a.white_stat for a in reversed(alterations) if a.white_stat), None),
        modifier=engine.bounded(modifier) if rule.adds else 0,
        mode=mode,
        imposed=imposed is not None,
        edge=edge,
        max_damage=max_damage if rule.move.weapon and engine.weapons else None,
        difficulty=difficulty,
    )
    terms, beyond = engine.terms(setup), modifier - setup.modifier
    return terms.model_copy(update={"beyond": beyond}) if beyond else terms, stat


def base_of(rule: Rule, values: Mapping[str, int]) -> int:
    """What a move's `roll` adds, where it is an amount and not dice."""
    return amount(rule.move.roll or 0, values) if rule.engine.move_roll == "amount" else 0


def rolled_numbers(rules: Rulebook, rule: Rule) -> dict[str, Stat | Track | Tie]:
    """What a player may name as a roll's stat: any stat, and tracks or ties that it rolls."""
    named = {rule.move.stat, *rule.move.stats}
    for alters in rules.alterations_of(rule.id).values():
        named |= {alters.stat, alters.white_stat}
    return {key: one for key, one in rules.numbers.items() if key in rules.stats or key in named}


def fitted(
    rule: Rule, alterations: Mapping[str, Alteration], values: Mapping[str, int]
) -> dict[str, Alteration]:
    """A player can't leave out what `always` applies, so it gives up what would bar the roll."""
    found = {key: _for_these_dice(rule, one) for key, one in alterations.items()}
    mode = rule.move.mode
    for key in sorted(key for key, one in found.items() if one.always):
        mode = mode or found[key].mode
        if found[key].mode not in (None, mode):
            found[key] = found[key].model_copy(update={"mode": None})
        if found[key].edge and rule.move.roll and rule.engine.formula:
            try:
                rule.engine.terms(Setup(values, roll=rule.move.roll, edge=found[key].edge))
            except RulesError:
                found[key] = found[key].model_copy(update={"edge": None})
    return found


def _for_these_dice(rule: Rule, alters: Alteration) -> Alteration:
    """An alteration of several moves does for each only what its dice can take."""
    engine, has_stat = rule.engine, rule.move.stat or rule.move.stats or alters.move == rule.id
    unfit = {
        "modifier": not rule.adds,
        "edge": alters.edge not in engine.edges,
        "mode": alters.mode not in engine.modes,
        "stat": not (has_stat or rule.id in alters.moves),
        "white_stat": not engine.second_stat,
    }
    gone = {key: 0 if key == "modifier" else None for key in unfit if unfit[key]}
    return alters.model_copy(update=gone)


def stat_for(
    rule: Rule, values: Mapping[str, int], named: str | None, alterations: Sequence[Alteration]
) -> str | None:
    """The stat that is rolled: the one named, if the move allows it, or else the usual one."""
    move = rule.move
    if move.takes != "any":
        best = (max if move.takes == "highest" else min)(move.stats, key=values.__getitem__)
        move = move.model_copy(update={"stat": best, "stats": ()})
    altered = [alteration.stat for alteration in alterations if alteration.stat]
    allowed = list(dict.fromkeys([*([move.stat] if move.stat else []), *move.stats, *altered]))
    if named in allowed:
        return named
    if named is None and len(allowed) == 1:
        return allowed[0]
    choices = listed(f"+{stat}" for stat in allowed)
    # `attack +dexterity with finesse` only says again what finesse does.
    if named is not None and all(named != alteration.white_stat for alteration in alterations):
        remedy = f"It is rolled with {choices}." if allowed else "It takes no stat."
        raise RulesError(f"{move.name} can't be rolled with {quoted(named)}. {remedy}")
    if altered:
        return altered[-1]
    if move.stat is None and len(allowed) > 1:
        raise RulesError(f"{move.name} needs a stat. Add {choices}.")
    return allowed[0] if allowed else None


def _imposed_mode(rule: Rule, asked: Mode | None, alterations: Sequence[Alteration]) -> Mode | None:
    modes = [mode for mode in (rule.move.mode, *(a.mode for a in alterations)) if mode]
    if not modes:
        return None
    if len(set(modes)) > 1:
        raise RulesError(
            f"{rule.move.name} can't be both controlled and risky. "
            "Leave out the move that changes its mode."
        )
    if asked not in (None, modes[0]):
        raise RulesError(f"{rule.move.name} is always {modes[0]}. Leave out {asked}.")
    return modes[0]
