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
    engine, total = record.engine, record.counts_as
    own = record.result if total is None else engine.judge(terms, record.faces)
    dice, working = engine.working(terms, record.throw, own)
    return _with_first_faces(record, dice), working + (
        f", counted as {total}" * (total is not None)
    )


def _with_first_faces(record: RollRecord, dice: list[RollDie]) -> list[RollDie]:
    """A die that was rolled again is shown with the face that it had, which no longer counts."""
    fell = record.resolved.data.dice if record.resolved else ()
    again = {place for one in record.amendments.values() for place, _ in one.rerolled or ()}
    for place in sorted(again, reverse=True):
        die, face = dice[place - 1], fell[place - 1][1]
        first = {"face": face, "value": face - 2 * die.fudge, "counts": False}
        dice.insert(place - 1, die.model_copy(update=first))
    return dice
