"""A move that can be rolled with tracks which only some sheets have, such as a companion's."""

from collections.abc import Sequence
from dataclasses import replace

from ledger.core.sheet import Character
from ledger.core.state import State
from ledger.domain.characters.crews import has_use_of
from ledger.errors import Refused
from moves.english import listing
from moves.packs.rulebook import Rule, Rulebook


def own_stats(
    state: State, rules: Rulebook, sheet: Character, keys: Sequence[str]
) -> tuple[str, ...]:
    """Those of the stats and tracks that don't go with something which the sheet lacks."""
    return tuple(
        key
        for key in keys
        if not ((track := rules.tracks.get(key)) and track.goes_with)
        or has_use_of(state, rules, sheet, track)
    )


def with_own_stats(state: State, rules: Rulebook, sheet: Character, rule: Rule) -> Rule:
    """The rule with only its `own_stats` to pick from. Refuses if that leaves nothing to roll."""
    move = rule.move
    if (own := own_stats(state, rules, sheet, move.stats)) == move.stats:
        return rule
    if not (own or move.stat):
        names = listing((rules.tracks[key].name for key in move.stats), most=3)
        raise Refused(f"{move.name} is rolled with {names}, and this sheet has none of them.")
    takes = move.takes if own else "any"
    return replace(rule, move=move.model_copy(update={"stats": own, "takes": takes}))
