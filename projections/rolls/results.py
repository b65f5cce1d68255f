"""The dice of a roll, and the fixed sentences about them."""

from ledger.core.fields import Trust
from ledger.domain.rolls.record import RollRecord
from moves.engines.results import RollDie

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


def dice_of(record: RollRecord, formula: str | None) -> tuple[list[RollDie], str]:
    """Each die, and the working. `formula` is that of free dice, with its labels."""
    if not (record.terms and record.result and record.resolved):
        return [], ""
    terms = record.terms
    if formula and not terms.edge:  # an edge rolls other dice than were typed
        terms = terms.model_copy(update={"formula": formula})
    return record.engine.working(terms, record.resolved.data.dice, record.result)
