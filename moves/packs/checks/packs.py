"""Checks on whole packs, as they stand together in one rulebook."""

from collections.abc import Sequence
from itertools import islice

from moves.dice.damage import damage_formula
from moves.engines import engine_of
from moves.errors import MOST_PROBLEMS, Faults, PackError, Problem, RulesError
from moves.model import Pack
from moves.packs.checks.beginnings import check_beginnings
from moves.packs.checks.rules import check_rule
from moves.packs.checks.scope import Scope, outcome_keys, unknown
from moves.packs.checks.sheets import check_sheet
from moves.packs.checks.systems import check_system
from moves.packs.checks.tables import check_tables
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
    yield from check_sheet(scope, pack)
    if pack.aid:
        yield from scope.effects("aid", pack.aid)
    yield from scope.amounts("advance_cost", pack.advance_cost or {})
    for key, effects in pack.every.items():
        systems = [lineages.system(kin) for kin in lineages.family(pack)]
        systems += [move.dice for move in pack.moves.values() if move.dice]
        reachable = dict.fromkeys(name for one in systems for name in outcome_keys(engine_of(one)))
        yield from unknown(f"every.{key}", "outcome", [key], reachable)
        yield from scope.of_any_move.effects(f"every.{key}", effects)
    for key in pack.moves:
        if (rule := scope.moves[key]).pack == pack.id:
            yield from check_rule(scope, rule)
    yield from check_beginnings(scope, pack)
    yield from check_tables(pack, scope.tables, scope.moves)
    for key, gear in pack.gear.items():
        yield from scope.amounts(f"gear.{key}.adds", gear.adds)
    for key, playbook in pack.playbooks.items():
        offered = (one for step in playbook.choices for offer in step.options for one in offer.gear)
        for gear in (*playbook.gear, *offered):
            yield from scope.amounts(f"playbooks.{key}.gear.adds", gear.adds)
    for key, npc in pack.npcs.items():
        try:
            damage_formula(npc.damage or 0)
        except RulesError as error:
            cause, _, remedy = str(error).rpartition(". ")
            yield f"npcs.{key}.damage", f"{cause}.", remedy
