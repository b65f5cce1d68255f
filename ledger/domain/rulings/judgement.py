"""A roll's result as a ruling would have it. The dice always stand."""

from ledger.core.turn import pick
from ledger.domain.rolls.record import RollRecord
from ledger.errors import Refused
from moves.engines import Result, Terms
from moves.errors import RulesError
from moves.model import Edge


def _fallen(record: RollRecord) -> tuple[Terms, Result]:
    if record.terms is None or record.result is None:
        raise Refused(f"No dice have fallen for #{record.seq}. It can be upheld or voided.")
    return record.terms, record.result


def corrected(record: RollRecord, modifier: int, edge: Edge | None) -> tuple[Terms, Result, bool]:
    """The new terms and result, and whether the player is now offered a swap."""
    terms, before = _fallen(record)
    engine = record.engine
    if not modifier and not edge:
        raise Refused("Give the modifier that was forgotten, such as 1 or -1.")
    if edge and not engine.swaps:
        raise Refused(f"These dice can't take {edge} once they have fallen. Grant a reroll.")
    try:
        terms = engine.corrected(terms, modifier, edge)
    except RulesError as error:
        raise Refused(str(error)) from error
    offer = engine.swap_offer(terms, record.faces)
    if offer and before.swapped and not edge:
        return terms, offer, False
    return terms, engine.judge(terms, record.faces), offer is not None


def shift(record: RollRecord, outcome: str | None, complication: bool | None) -> tuple[str, Result]:
    terms, before = _fallen(record)
    if record.rule is None:
        raise Refused("Free dice have no outcome to shift. Correct the modifier instead.")
    engine = record.engine
    names = {key: engine.outcome_name(key) for key in engine.outcomes}
    key = pick(outcome, names, "outcome") if outcome else before.outcome or ""
    if complication and not engine.complications:
        raise Refused("Only a roll-under roll has complications. Give just the outcome.")
    if complication is None:
        complication = bool(before.complication)
    result = engine.shifted(terms, before, key, complication)
    if result == before and not record.swap_owed:
        raise Refused(f"That is the outcome already. The outcomes are: {', '.join(names)}.")
    return key, result
