"""The dice of a roll and what they came to, in numbers and in words."""

from ledger.core.fields import Trust
from ledger.domain.rolls.events import RollResolved, SwapDecided
from ledger.domain.rolls.record import RollRecord
from ledger.domain.rolls.ruling_events import RulingMade
from moves.engines import Engine, Result
from moves.engines.results import RollDie
from projections.rolls.model import RollResult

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


def result_text(engine: Engine, result: Result) -> str:
    parts = [str(result.total)] if engine.has_total else []
    parts += [engine.outcome_name(result.outcome, result.complication)] if result.outcome else []
    parts += [f"{result.damage} damage"] if result.damage else []
    return ", ".join(parts)


def shown_result(engine: Engine, result: Result) -> RollResult:
    return RollResult(
        total=result.total,
        outcome=result.outcome,
        outcome_name=engine.outcome_name(result.outcome) if result.outcome else None,
        hit=engine.is_hit(result.outcome) if result.outcome else None,
        complication=result.complication,
        swapped=bool(result.swapped),
        damage=result.damage,
        enemy_attack=result.enemy_attack,
        text=result_text(engine, result),
    )


def before_rulings(record: RollRecord) -> Result | None:
    """The result that the first ruling to change it found, if one did."""
    result = None
    for event in record.events:
        if isinstance(event.data, RollResolved | SwapDecided):
            result = event.data.result
        elif isinstance(event.data, RulingMade) and event.data.result:
            return result
    return None


def dice_of(record: RollRecord, formula: str | None) -> tuple[list[RollDie], str]:
    """Each die, and the working. `formula` is that of free dice, with its labels."""
    if not (record.terms and record.result and record.resolved):
        return [], ""
    terms = record.terms.model_copy(update={"formula": formula}) if formula else record.terms
    return record.engine.working(terms, record.resolved.data.dice, record.result)
