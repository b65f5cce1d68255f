"""Checks on moves that are prepared, and on those that prepare and release them."""

from moves.errors import Faults
from moves.packs.checks.scope import Scope
from moves.packs.rule import Rule


def check_preparation(scope: Scope, place: str, rule: Rule) -> Faults:
    move = rule.move
    if move.prepares:
        yield from scope.amount(f"{place}.prepares.budget", move.prepares.budget)
        if rule.rolled:
            yield f"{place}.prepares", "A move that prepares has no roll.", "Take away the roll."
    if move.releases and not rule.rolled:
        yield f"{place}.releases", "Only a hit releases a move.", "Give this one a stat or a roll."
    if move.releases and any(outcome.target for outcome in move.on.values()):
        cause = "The move that it releases says what happens to the target."
        yield f"{place}.releases", cause, "Write `target` there, or in an option."
    if move.size is None:
        return
    use = move.on.get("use")
    if rule.rolled or rule.common or move.cost or move.uses is not None:
        cause = "A move that is prepared is someone's own, and has no roll, cost or uses."
        yield f"{place}.size", cause, 'Make it kind = "spell", and put those on what releases it.'
    if use and (use.choose or use.ask or use.hold):
        cause = "A move that is prepared can't offer a list."
        yield f"{place}.on.use", cause, "Put the list in its text, or on what releases it."
