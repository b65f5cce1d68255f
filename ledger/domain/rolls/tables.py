"""Telling a random table from a move, by the words that someone typed."""

from ledger.core.sheet import Character
from ledger.core.turn import Turn, pick
from ledger.domain.characters.prerequisites import usable_moves
from moves.names import candidates, suggest


def table_meant(turn: Turn, sheet: Character | None, ref: str) -> str | None:
    """A whole name wins over the start of one, and between equals a move that can be made."""
    rules = turn.rules
    if ref in rules.tables:
        return ref
    if not rules.tables or (sheet and ref in rules.moves):
        return None
    usable = usable_moves(turn.state, rules, sheet) if sheet else {}
    names = rules.table_names | {key: rule.move.name for key, rule in usable.items()}
    found = candidates(ref, names)
    if not (found or candidates(ref, rules.playable_names)):
        found = suggest(ref, names)[:1]  # so that the refusal offers the table that was misspelt
    if not found or any(key in usable for key in found):
        return None
    # “roll face danger” from a GM is a move that lacks a character, not the start of a table.
    if not any(key in rules.tables for key in candidates(ref, rules.playable_names) or found):
        return None
    return pick(ref, rules.table_names, "table")
