"""Who acts in a thread, and which lines can't be spoken of in public."""

from typing import Any

from ledger.core.fields import listing
from ledger.domain.lines.rolls import read_roll, stat_words
from ledger.domain.lines.words import PlayLine
from ledger.errors import Refused
from ledger_app.bridges.records import Party
from projections.names import Names
from projections.view import View

_NEED_NO_CHARACTER = ("say", "dispute")


def playable(view: View, member: str, party: Party) -> list[str]:
    """The characters whom this member may act for in the thread."""
    state = view.state
    sheets = (state.characters[key] for key in party.members(state))
    return [
        one.id
        for one in sheets
        if one.status == "active" and (one.player == member or state.is_gm(member))
    ]


def character_for(
    view: View, member: str, party: Party, named: str | None, line: PlayLine, how_to_name: str
) -> str | None:
    """The one named, or else the player's only one in the party. A GM acts as no one unasked."""
    names, state = Names(view), view.state
    if named:
        who = names.find_character(named)
        if who not in party.members(state):
            raise Refused(f"{names.character(who).name} is not in this thread's party.")
        return who
    own = playable(view, member, party)
    if state.is_gm(member) or (len(own) != 1 and line.verb in _NEED_NO_CHARACTER):
        return None
    if not own:
        raise Refused("You have no character in this thread's party. Ask the GM.")
    if len(own) == 1:
        return own[0]
    if line.number:
        return None
    choices = listing(names.character(key).name for key in own)
    raise Refused(f"Say which character acts: {choices}. {how_to_name}")


def may_be_marked(view: View, line: PlayLine) -> bool:
    """Whether this could be the answer to a rumour, which is secretly true or false."""
    if line.verb != "answer":
        return False
    waiting = [one for seq, one in view.state.questions.items() if line.number in (None, seq)]
    return "false" in line.arguments.lower() or not waiting or any(q.rumour for q in waiting)


def names_a_region(view: View, line: PlayLine) -> bool:
    """A GM's words are matched against hidden regions too, so the refusal could tell of one."""
    return line.verb in ("roll", "use") and "region" in roll_fields(view, line)


def roll_fields(view: View, line: PlayLine) -> dict[str, Any]:
    moves = {key: rule.move.name for key, rule in view.rules.moves.items()}
    return read_roll(line.arguments, moves, stat_words(view.rules.stats)) if line.arguments else {}
