"""A stat rolled by itself, as in `roll +force`: its pack's dice and outcomes, with no effects."""

from collections.abc import Iterable

from moves.engines import engine_of
from moves.model import Move, Stat, System
from moves.packs.rule import Rule


def stat_roll_id(stat: str) -> str:
    """No move's id can start so."""
    return f"+{stat}"


def stat_roll(key: str, stat: Stat, pack: str, usual: System, moves: Iterable[Rule]) -> Rule:
    """The dice are those of the moves that roll the stat, since a later pack may change them."""
    rolling = (
        rule.system
        for rule in moves
        if key in (rule.move.stat, *rule.move.stats) and not rule.move.dice
    )
    system = next(rolling, usual)
    move = Move(name=f"+{stat.name}", stat=key, recap=f"put {stat.name} to the test")
    return Rule(stat_roll_id(key), move, pack, system, engine_of(system), None, {})
