"""What the members of a crew share. It is kept on the crew's sheet, and read as part of theirs."""

from ledger.core.sheet import Character, Crew, Npc
from ledger.core.state import State
from moves.model import Playbook, SheetField, Track
from moves.packs.rulebook import Rulebook


def crew_of(rules: Rulebook, sheet: Character) -> str | None:
    """None for a foe, for a crew itself, and under rules that share nothing."""
    return sheet.crew if rules.has_crews and type(sheet) is Character else None


def with_crew(state: State, rules: Rulebook, sheet: Character) -> Character:
    """A sheet to read, with its crew's tracks, conditions and moves among its own."""
    crew = crew_of(rules, sheet)
    return joined(rules, sheet, state.crews[crew]) if crew else sheet


def joined(rules: Rulebook, sheet: Character, crew: Character) -> Character:
    if not rules.has_crews:
        return sheet
    both = sheet.copy()
    for key, track in rules.tracks.items():
        if track.shared:
            both.tracks[key] = crew.tracks.get(key, track.default)
    both.conditions |= crew.conditions
    both.moves = crew.moves | sheet.moves
    return both


def belongs_on(sheet: Character, rules: Rulebook, entry: Track | SheetField) -> bool:
    """Whether a sheet shows and offers a track or a field as its own."""
    if isinstance(sheet, Npc) or entry.shared != isinstance(sheet, Crew):
        return False
    needs = entry.goes_with
    if needs is None or needs == sheet.playbook or needs in sheet.moves:
        return True
    return needs in rules.moves and rules.moves[needs].common


def has_use_of(state: State, rules: Rulebook, sheet: Character, entry: Track | SheetField) -> bool:
    """Whether a track or a field belongs on the sheet, or on its crew's."""
    crew = crew_of(rules, sheet) if entry.shared else None
    return belongs_on(state.crews[crew] if crew else sheet, rules, entry)


def why_not_on(sheet: Character, rules: Rulebook, entry: Track | SheetField) -> str:
    """For a track or a field that a sheet has no use of."""
    if isinstance(sheet, Crew) and not entry.shared:
        return f"Each character has their own {entry.name}. Name one of them."
    key = entry.goes_with or ""
    needs = rules.playbooks[key].name if key in rules.playbooks else rules.moves[key].move.name
    return f"{entry.name} goes with {needs}, which that sheet doesn't have."


def playbooks_for(rules: Rulebook, crew: bool) -> dict[str, Playbook]:
    """The kinds of crew, or else of character."""
    return {key: one for key, one in rules.playbooks.items() if one.shared == crew}


def is_a_crews_move(rules: Rulebook, move: str) -> bool:
    playbook = rules.playbooks.get(rules.moves[move].move.playbook or "")
    return playbook is not None and playbook.shared
