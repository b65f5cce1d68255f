"""Which moves a character has, and what a player may change without the GM."""

from collections.abc import Iterable

from ledger.core.changes import PlaybookChange, cause_tag
from ledger.core.event import SheetEvent
from ledger.core.fields import listing
from ledger.core.sheet import Character, Crew, SheetDue
from ledger.core.state import State
from ledger.core.turn import History, was_struck
from ledger.domain.characters.crews import crew_of, is_a_crews_move, with_crew
from ledger.domain.characters.draft import stat_value, track_value
from ledger.errors import Refused
from moves.model import Amount, MovePick
from moves.packs.rulebook import Rule, Rulebook


def usable_moves(
    state: State, rules: Rulebook, sheet: Character, among: Iterable[str] | None = None
) -> dict[str, Rule]:
    """Everyone's moves, the character's own, their crew's, and those of the region they are in."""
    region = state.regions.get(state.region_of(sheet.id) or "")
    here, sheet = region.moves if region else (), with_crew(state, rules, sheet)
    return {
        key: rule
        for key in (rules.moves if among is None else among)
        if (rule := rules.moves[key]).common or key in sheet.moves or key in here
    }


def as_taker(state: State, rules: Rulebook, sheet: Character, rule: Rule) -> Character:
    """The sheet that a new move is weighed against. A crew's move goes by the crew's playbook."""
    taker, crew = with_crew(state, rules, sheet), crew_of(rules, sheet)
    if crew and is_a_crews_move(rules, rule.id):
        taker.playbook = state.crews[crew].playbook
    return taker


def level_of(sheet: Character, rules: Rulebook) -> int:
    return track_value(sheet, rules, "level") if "level" in rules.tracks else 1


def why_player_cannot_take(
    sheet: Character, rules: Rulebook, rule: Rule, levels_lower: int = 0
) -> str | None:
    move, needs = rule.move, rule.move.requires
    if move.kind in ("item", "region") or (move.kind != "advance" and not move.playbook):
        return f"{move.name} is found in play, and only the GM grants it."
    if isinstance(sheet, Crew) and not is_a_crews_move(rules, rule.id):
        return f"{move.name} is a character's move, not a crew's."
    level = level_of(sheet, rules) - levels_lower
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


def advances_owed(sheet: Character) -> list[SheetDue]:
    return [due for due in sheet.dues.values() if due.kind == "advance"]


def advance_for(sheet: Character, rules: Rulebook, rule: Rule) -> SheetDue | None:
    """The owed advance that the move would settle. One with limits is spent before one without."""
    fitting = (due for due in advances_owed(sheet) if _fits(sheet, rules, rule, due.pick))
    return min(fitting, key=_breadth, default=None)


def _breadth(due: SheetDue) -> tuple[bool, bool, int]:
    return due.pick is None, bool(due.pick and due.pick.of == "any"), due.origin


def _fits(sheet: Character, rules: Rulebook, rule: Rule, pick: MovePick | None) -> bool:
    if pick is None:
        return True
    theirs = rule.move.playbook
    offered = {"own": theirs in (None, sheet.playbook), "other": theirs != sheet.playbook}
    return (
        rule.move.kind in pick.kinds
        and (theirs in pick.playbooks if pick.playbooks else offered.get(pick.of, True))
        and not why_player_cannot_take(sheet, rules, rule, pick.levels_lower)
    )


def pick_in_words(rules: Rulebook, pick: MovePick | None) -> str:
    """As in "an advance", "a spell" or "a move of another playbook"."""
    if pick is None:
        return "an advance"
    nouns = {"advance": "an advance", "spell": "a spell", "ritual": "a ritual"}
    what = nouns.get(pick.kinds[0], "a move") if len(pick.kinds) == 1 else "a move"
    if named := [rules.playbooks[key].name for key in pick.playbooks if key in rules.playbooks]:
        return f"{what} of {listing(named)}"
    return what + {"other": " of another playbook", "any": " of any playbook"}.get(pick.of, "")


def price_of(rules: Rulebook, rule: Rule) -> dict[str, Amount] | None:
    """What the move costs as an advance. None: it can't be bought."""
    return rules.advance_cost if rule.move.price is None else rule.move.price


def why_not_for_sale(sheet: Character, rules: Rulebook, rule: Rule) -> str:
    """For a move that has no price, and that no owed advance can be spent on."""
    owed = dict.fromkeys(pick_in_words(rules, due.pick) for due in advances_owed(sheet))
    if not owed:
        return "Under these rules the GM grants new moves."
    return (
        f"What is left to pick is {listing(owed, 'and')}. {rule.move.name} is of another kind, "
        "playbook or level, so the GM grants it."
    )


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
