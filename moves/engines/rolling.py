"""One way to roll, whatever the system. Real rolls, audits and odds all come through here."""

from collections.abc import Sequence

from moves.dice import Draw, evaluate, parse
from moves.dice.evaluation import with_faces
from moves.engines import roll_under
from moves.engines.outcomes import outcome_ids, tier_of
from moves.engines.results import Result, Terms
from moves.errors import RulesError, listed, quoted
from moves.model import System


def throw(
    terms: Terms, system: System | None, draw: Draw
) -> tuple[tuple[tuple[int, int], ...], Result]:
    """The dice, as sides and face in the order drawn, and their result. No system: free dice.

    Roll-under applies disadvantage here. Advantage is the player's choice: see `swap_offer`.
    """
    if system is not None and system.engine == "roll-under":
        sides = roll_under.SIDES
        white, red = draw(sides), draw(sides)
        return ((sides, white), (sides, red)), roll_under.resolve(terms, system, white, red)
    rolled = evaluate(parse(terms.formula or (system.roll if system else "")), terms.values, draw)
    total = rolled.total + terms.modifier
    outcome = tier_of(system, total) if system else None
    return tuple(rolled.dice), Result(total=total, outcome=outcome)


def judge(terms: Terms, system: System | None, faces: Sequence[int]) -> Result:
    """The result of given faces. Refuses too few, too many, or one that its die doesn't have."""
    return with_faces(faces, lambda draw: throw(terms, system, draw))[1]


def swap_offer(terms: Terms, system: System | None, faces: Sequence[int]) -> Result | None:
    """What swapping White and Red would give, where the player may and it would matter."""
    if system is None or system.engine != "roll-under" or terms.edge != "advantage":
        return None
    kept = judge(terms, system, faces)
    swapped = roll_under.read(terms, system, faces[1], faces[0], swapped=True)
    return swapped if _stakes(swapped) != _stakes(kept) else None


def _stakes(result: Result) -> tuple[object, ...]:
    # A critical attack always deals the maximum, but White sets the damage that can be added.
    damage = result.white if result.damage and result.outcome == "critical" else result.damage
    return result.outcome, result.complication, damage


def shifted(
    terms: Terms, system: System, result: Result, outcome: str, complication: bool | None = None
) -> Result:
    """The result once the GM rules another outcome. A complication of None stays as it was."""
    if outcome not in (allowed := outcome_ids(system)):
        raise RulesError(f"This roll has no outcome {quoted(outcome)}. Use {listed(allowed)}.")
    if result.white is None or result.red is None:
        if complication:
            raise RulesError("Only a roll-under roll has complications. Give just the outcome.")
        return Result(total=result.total, outcome=outcome)
    if complication is None:
        complication = bool(result.complication)
    return roll_under.settle(terms, outcome, complication, result.white, result.red, result.swapped)
