"""Who acts in a thread, and which lines can't be spoken of in public."""

from typing import Any

from ledger.core.fields import listing
from ledger.domain.lines.progress import take_track
from ledger.domain.lines.rolls import read_roll, stat_words
from ledger.domain.lines.tables import with_table_id
from ledger.domain.lines.words import PlayLine
from ledger.errors import Refused
from ledger_app.bridges.records import Party
from moves.names import candidates
from projections.names import Names
from projections.view import View

_NEED_NO_CHARACTER = ("say", "dispute", "fate")
_FOR_A_FOE = ("say", "fate")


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
    """The one named, or else the player's only one in the party.

    A GM acts as no one unasked, and may name a foe whom the table has met.
    """
    names, state = Names(view.for_table()), view.state
    if named:
        as_a_foe = state.is_gm(member) and line.verb in _FOR_A_FOE
        who = names.find_anyone(named) if as_a_foe else names.find_character(named)
        if who not in (*state.npcs, *party.members(state)):
            raise Refused(f"{names.character(who).name} is not in this thread's party.")
        return who
    own = playable(view, member, party)
    if line.verb in ("pass", "advance"):
        own = [who for who in own if state.characters[who].dues] or own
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


def as_the_table_reads(view: View, typed: str, line: PlayLine) -> str:
    """The line, with the name in a fate settled, so that it can't mean a hidden foe."""
    *name, fate = line.arguments.split() or [""]
    if line.verb != "fate" or not name:
        return typed
    who = Names(view.for_table()).find_anyone(" ".join(name).removesuffix(" is"))
    return f"fate {who} {fate}: {line.prose}"


def may_be_marked(view: View, line: PlayLine) -> bool:
    """Whether this could be the answer to a rumour, which is secretly true or false."""
    if line.verb != "answer":
        return False
    waiting = [one for seq, one in view.state.questions.items() if line.number in (None, seq)]
    return "false" in line.arguments.lower() or not waiting or any(q.rumour for q in waiting)


def names_a_region(view: View, line: PlayLine) -> bool:
    """A GM's words are matched against hidden regions too, so the refusal could tell of one."""
    return line.verb in ("roll", "use") and "region" in roll_fields(view, line)


def makes_a_move(view: View, line: PlayLine) -> bool:
    """A table is no move: it needs no character."""
    move = roll_fields(view, line).get("move") if line.verb in ("roll", "use") else None
    found = candidates(move or "", view.rules.playable_names)
    return bool(move) and not (found and all(key in view.rules.tables for key in found))


def roll_fields(view: View, line: PlayLine) -> dict[str, Any]:
    moves = view.rules.playable_names
    stats, names = stat_words(view.rules.stats), Names(view)
    foes = [names.npc(one.id).name for one in view.state.npcs.values() if one.met]
    said, track = take_track(line.arguments, view.rules)
    said = with_table_id(said, view.rules)
    return (read_roll(said, moves, stats, foes) if said else {}) | track
