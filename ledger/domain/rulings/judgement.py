"""A roll's result as a ruling would have it. The dice always stand."""

from ledger.core.turn import pick
from ledger.domain.rolls.trail import Trail
from ledger.errors import Refused
from moves.engines import Result, Terms, judge, outcome_ids, outcome_name, shifted, swap_offer
from moves.errors import RulesError
from moves.model import Edge


def _fallen(trail: Trail) -> tuple[Terms, Result]:
    if trail.terms is None or trail.result is None:
        raise Refused(f"No dice have fallen for #{trail.seq}. It can be upheld or voided.")
    return trail.terms, trail.result


def corrected(trail: Trail, modifier: int, edge: Edge | None) -> tuple[Terms, Result, bool]:
    """The new terms and result, and whether the player is now offered a swap."""
    terms, before = _fallen(trail)
    system = trail.system
    if not modifier and not edge:
        raise Refused("Give the modifier that was forgotten, such as 1 or -1.")
    if terms.white is None or terms.red is None:
        if edge:
            raise Refused(f"These dice can't take {edge} once they have fallen. Grant a reroll.")
        terms = terms.model_copy(update={"modifier": terms.modifier + modifier})
        return terms, judge(terms, system, trail.faces), False
    # Nothing is added in roll-under, so a modifier moves the numbers to roll under.
    edges = {terms.edge, edge} - {None}
    terms = terms.model_copy(
        update={
            "white": terms.white + modifier,
            "red": terms.red + modifier,
            "edge": edges.pop() if len(edges) == 1 else None,
        }
    )
    offer = swap_offer(terms, system, trail.faces) if system else None
    if offer and before.swapped and not edge:
        return terms, offer, False
    return terms, judge(terms, system, trail.faces), offer is not None


def shift(trail: Trail, outcome: str | None, complication: bool | None) -> tuple[str, Result]:
    terms, before = _fallen(trail)
    if trail.rule is None:
        raise Refused("Free dice have no outcome to shift. Correct the modifier instead.")
    system = trail.rule.system
    names = {key: outcome_name(system, key) for key in outcome_ids(system)}
    key = pick(outcome, names, "outcome") if outcome else before.outcome or ""
    try:
        result = shifted(terms, system, before, key, complication)
    except RulesError as error:
        raise Refused(str(error)) from error
    if result == before and not trail.swap_owed:
        raise Refused(f"That is the outcome already. The outcomes are: {', '.join(names)}.")
    return key, result
