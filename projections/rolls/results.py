"""The dice of a roll and what they came to, in numbers and in words."""

from ledger.core.fields import Trust
from ledger.domain.rolls.trail import Trail
from moves.dice import Pool, breakdown, parse, replay
from moves.engines import Result, is_hit, outcome_name
from moves.engines.outcomes import TWENTIES
from moves.model import System
from projections.rolls.model import RollDie, RollResult

TRUST: dict[Trust, str] = {
    "two-party": "The roller and the host each fixed a secret seed before seeing the other's, "
    "so neither could steer these dice alone.",
    "host": "The host drew both seeds, so these dice are as honest as the host.",
    "entered": "These dice were typed in, so they are as honest as whoever typed them.",
}
ENEMY_ATTACKS = {
    "normal": "The enemy attacks, and may deal its opportunity damage.",
    "severe": "The enemy's attack is severe, and may deal its maximum damage.",
}


def result_text(system: System | None, result: Result) -> str:
    if system is None or result.outcome is None:
        return str(result.total)
    name = outcome_name(system, result.outcome)
    if result.white is None:
        return f"{result.total}, {name}"
    # A twenty is its own trouble, and its name says so.
    if result.complication and result.outcome not in TWENTIES:
        name += " with a complication"
    return f"{name}, {result.damage} damage" if result.damage else name


def shown_result(system: System | None, result: Result) -> RollResult:
    return RollResult(
        total=result.total,
        outcome=result.outcome,
        outcome_name=outcome_name(system, result.outcome) if system and result.outcome else None,
        hit=is_hit(system, result.outcome) if system else None,
        complication=result.complication,
        swapped=bool(result.swapped),
        damage=result.damage,
        enemy_attack=result.enemy_attack,
        text=result_text(system, result),
    )


def before_rulings(trail: Trail) -> Result | None:
    """The result that the first ruling to change it found, if one did."""
    result = None
    for event in trail.events:
        found: Result | None = event.data.__dict__.get("result")
        if found and event.type == "ruling.made":
            return result
        result = found or result
    return None


def dice_of(trail: Trail, formula: str | None) -> tuple[list[RollDie], str]:
    """Each die, and the working. `formula` is that of free dice, with its labels."""
    terms, result, faces = trail.terms, trail.result, trail.faces
    if not (terms and result and trail.resolved):
        return [], ""
    if result.white is not None and result.red is not None:
        (sides, white), (_, red) = trail.resolved.data.dice
        dice = [
            RollDie(sides=sides, face=white, value=result.white, name="White", against=terms.white),
            RollDie(sides=sides, face=red, value=result.red, name="Red", against=terms.red),
        ]
        return dice, _tested(dice, terms.mode, bool(result.swapped))
    written = formula or terms.formula or (trail.system.roll if trail.system else "")
    rolled = replay(parse(written), terms.values, faces)
    dice = [
        RollDie(
            sides=die.sides, face=die.face, value=die.value, counts=die.counts, fudge=pool.fudge
        )
        for part in rolled.terms
        if isinstance(pool := part.term.atom, Pool)
        for die in part.dice
    ]
    added = f" {'+' if terms.modifier > 0 else '-'} {abs(terms.modifier)}" if terms.modifier else ""
    return dice, f"{breakdown(rolled)}{added} = {result.total}"


def _tested(dice: list[RollDie], mode: str | None, swapped: bool) -> str:
    tests = ", ".join(f"{die.name} {die.value} against {die.against}" for die in dice)
    if all(die.face == die.value for die in dice):
        return tests
    if mode and not swapped:
        return f"{tests} ({mode}: the {'lower' if mode == 'controlled' else 'higher'} die counts)"
    return f"{tests} (swapped)"
