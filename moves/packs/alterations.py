"""Which moves an alteration or a condition bears on."""

from moves.model import Alteration, Condition
from moves.packs.rule import Rule


def moves_named(alters: Alteration) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, (alters.move, *alters.moves))))


def is_altered(rule: Rule, alters: Alteration) -> bool:
    """One that names no move bears on any roll for which it can do something."""
    if alters.move or alters.moves:
        return rule.id == alters.move or rule.id in alters.moves
    if not (rule.rolled and rule.engine.graded):
        return False
    if alters.modifier or alters.edge or alters.stat:
        takes_stat = alters.stat and (rule.move.stat or rule.move.stats)
        return bool((alters.modifier and rule.adds) or alters.edge in rule.edges or takes_stat)
    return True


def is_affected(rule: Rule, condition: Condition, stat: str | None) -> bool:
    """Whether a condition bears on a move that is made with this stat."""
    if condition.stat not in (None, stat):
        return False
    return rule.id in condition.only if condition.only else rule.rolled
