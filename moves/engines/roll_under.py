"""2d20, roll under: White decides success, and Red whether there is a complication."""

from moves.engines.outcomes import SUCCESSES, TWENTIES
from moves.engines.results import EnemyAttack, Result, Terms
from moves.errors import RulesError
from moves.model import System

SIDES = 20
_CRITICAL_OVER = 10
_ENEMY_ATTACKS: tuple[EnemyAttack, ...] = ("none", "normal", "severe")
_STANDING = {"critical": 3, "success": 3, "failure": 2, "fumble": 1, "catastrophe": 0}


def resolve(terms: Terms, system: System, white: int, red: int) -> Result:
    """The dice as they fell; under disadvantage, swapped if that is worse."""
    result = read(terms, system, white, red)
    if terms.edge == "disadvantage":
        return min(result, read(terms, system, red, white, swapped=True), key=rank)
    return result


def read(terms: Terms, system: System, white: int, red: int, *, swapped: bool = False) -> Result:
    if terms.white is None or terms.red is None:
        raise RulesError("A roll-under roll needs a stat to roll against. Name one.")
    if terms.mode and (system.twenties == "after-mode" or SIDES not in (white, red)):
        white = red = min(white, red) if terms.mode == "controlled" else max(white, red)
    if SIDES in (white, red):
        outcome = "catastrophe" if white == red else "fumble"
    elif white > terms.white:
        outcome = "failure"
    else:
        outcome = "critical" if white > _CRITICAL_OVER else "success"
    complication = red > terms.red or (terms.mode == "controlled" and not terms.imposed)
    return settle(terms, outcome, complication, white, red, swapped or None)


def settle(
    terms: Terms, outcome: str, complication: bool, white: int, red: int, swapped: bool | None
) -> Result:
    """A result, with the damage and the enemy's attack that follow from its outcome."""
    complication = complication or outcome in TWENTIES
    damage = enemy_attack = None
    if (most := terms.max_damage) is not None:
        damage = {"critical": most, "success": min(white, most)}.get(outcome, 0)
        enemy_attack = _ENEMY_ATTACKS[(outcome not in SUCCESSES) + complication]
    return Result(
        total=white,
        outcome=outcome,
        complication=complication,
        white=white,
        red=red,
        swapped=swapped,
        damage=damage,
        enemy_attack=enemy_attack,
    )


def rank(result: Result) -> tuple[int, int, int]:
    """A sort key, better last: success, then no complication, then a success's higher White.

    Results of the sum engine and of free dice sort by their total.
    """
    if result.white is None or result.outcome is None:
        return 0, 0, result.total
    white = result.white if result.outcome in SUCCESSES else 0
    return _STANDING[result.outcome], int(not result.complication), white
