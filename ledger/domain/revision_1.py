"""What revision 1 of the rules did otherwise than the next. It is released, so never change it."""

from collections.abc import Collection

from ledger.core.changes import Change
from ledger.core.event import AnyEvent
from ledger.core.sheet import Character
from ledger.core.state import State
from ledger.core.turn import Turn
from ledger.domain.campaign import rules
from ledger.domain.characters import draft
from ledger.domain.rolls import plan
from ledger.domain.rolls.record import RollRecord
from ledger.domain.rulings import recount, ruling
from ledger.domain.story import passages, secrets
from ledger.domain.world import clocks
from moves.packs.rulebook import Rule, Rulebook


@ruling.corrections_to_reroll_with.until(1)
def _corrections_to_reroll_with(turn: Turn, record: RollRecord) -> int:
    """A roll under a stat of 0 kept its corrections, though no such reroll could be made."""
    if record.declared and record.declared.terms.white:
        return 0
    return sum(one.data.modifier or 0 for one in record.rulings)


@secrets.passages_to_erase.until(1)
def _passages_to_erase(
    turn: Turn, event: AnyEvent, picks: Collection[str]
) -> list[passages.Passage]:
    """Only the words of the very event that was named went."""
    passages.check_may_erase(turn.state, turn.actor, event.actor)
    return passages.unerased(turn.history, event)


@draft.within_limit.until(1)
def _within_limit(state: State, count: int | None, limit: int | None) -> int | None:
    """Only a move on the sheet was counted, from the uses that it had when it was gained."""
    return count


@recount.draft_for_uses.until(1)
def _draft_for_uses(turn: Turn, changes: draft.Draft) -> draft.Draft:
    """A use came back up to the limit that held when it was spent."""
    return changes


@rules.changes_of_uses.until(1)
def _changes_of_uses(turn: Turn, book: Rulebook) -> tuple[Change, ...]:
    """New rules changed no sheet."""
    return ()


@clocks.hides_place.until(1)
def _hides_place(turn: Turn) -> bool:
    """Every event of a hidden clock named it and its region."""
    return False


@plan.may_alter.until(1)
def _may_alter(turn: Turn, sheet: Character, rule: Rule) -> list[str]:
    """A move that everyone has altered another only when the player asked for it."""
    return [*sheet.moves]
