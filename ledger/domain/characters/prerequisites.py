"""Which moves a character has, and what a player may change without the GM."""

from ledger.core.changes import PlaybookChange, cause_tag
from ledger.core.event import SheetEvent
from ledger.core.fields import listing
from ledger.core.sheet import Character
from ledger.core.state import State
from ledger.core.turn import History, was_struck
from ledger.domain.characters.draft import stat_value, track_value
from ledger.errors import Refused
from moves.packs.rulebook import Rule, Rulebook


def usable_moves(state: State, rules: Rulebook, sheet: Character) -> dict[str, Rule]:
    """Everyone's moves, the character's own, and those of the region they are in."""
    region = state.regions.get(state.region_of(sheet.id) or "")
    here = region.moves if region else ()
    return {
        key: rule
        for key, rule in rules.moves.items()
        if rule.common or key in sheet.moves or key in here
    }


def why_player_cannot_take(sheet: Character, rules: Rulebook, rule: Rule) -> str | None:
    move, needs = rule.move, rule.move.requires
    if move.kind in ("item", "region") or (move.kind != "advance" and not move.playbook):
        return f"{move.name} is found in play, and only the GM grants it."
    level = track_value(sheet, rules, "level") if "level" in rules.tracks else 1
    if needs.min_level is not None and level < needs.min_level:
        return f"{move.name} opens at level {needs.min_level}, and this is level {level}."
    if needs.max_level is not None and level > needs.max_level:
        return f"{move.name} is open only up to level {needs.max_level}."
    wanted = (*needs.moves, *([move.replaces] if move.replaces else []))
    if missing := [key for key in wanted if key not in sheet.moves and not rules.moves[key].common]:
        names = listing((rules.moves[key].move.name for key in dict.fromkeys(missing)), "and")
        return f"{move.name} needs {names} first."
    for stat, least in needs.stats.items():
        if stat_value(sheet, rules, stat) < least:
            return f"{move.name} needs {rules.stats[stat].name} of {least} or more."
    return None


def check_player_may_take(sheet: Character, rules: Rulebook, rule: Rule) -> None:
    if reason := why_player_cannot_take(sheet, rules, rule):
        raise Refused(reason)


def why_player_cannot_change_playbook(history: History, sheet: Character) -> str | None:
    """Each change brings moves for nothing, so a player makes only the first."""
    for event in history.following(sheet.seq, cause_tag(sheet.id, "playbook")):
        # A correction changes the playbook too, but only to put it back.
        changes = event.data.changes if isinstance(event.data, SheetEvent) else ()
        had_one = any(isinstance(one, PlaybookChange) and one.before for one in changes)
        if had_one and not was_struck(history, event.seq):
            return (
                f"The playbook was already changed in #{event.seq}. Ask the GM for another change."
            )
    return None


def moves_at_stake(sheet: Character, rules: Rulebook) -> list[str]:
    """What a change of playbook takes away unless it is kept."""
    playbook = rules.playbooks.get(sheet.playbook or "")
    if playbook is None:
        return []
    moves = {key: rules.moves[key].move for key in sheet.moves if key in rules.moves}
    return [
        key
        for key, move in moves.items()
        if move.kind != "item" and (key in playbook.moves or move.playbook == sheet.playbook)
    ]
