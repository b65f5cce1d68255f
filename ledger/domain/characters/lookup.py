"""The lookup of foes by name. No refusal names a hidden one, whoever asked."""

from collections.abc import Mapping

from ledger.core.sheet import Character, Npc
from ledger.core.state import State
from ledger.core.turn import History, Turn, pick
from ledger.errors import NotFound, Refused
from moves.names import candidates, fold


def is_around(npc: Character) -> bool:
    return npc.status not in ("dead", "gone")


def find_npc(history: History, state: State, ref: str, hidden_too: bool) -> Npc:
    return state.npcs[_find(history, state, ref, hidden_too, {}, "foe")]


def _find(
    history: History,
    state: State,
    ref: str,
    hidden_too: bool,
    others: Mapping[str, Character],
    what: str,
) -> str:
    npcs = {key: one for key, one in state.npcs.items() if one.met or hidden_too}
    among: dict[str, Character] = {**others, **npcs}
    if ref in among:
        return ref
    written = history.names([one.name for one in among.values()])
    names = {key: written.get(one.name, key) for key, one in among.items()}
    around = {key: name for key, name in names.items() if key in others or is_around(among[key])}
    exact = [key for key, name in names.items() if fold(name) == fold(ref)]
    # This week's goblin is meant before last month's, and “troll” will do for the Cave Troll.
    found = (
        [key for key in exact if key in around]
        or exact[-1:]
        or candidates(ref, around)
        or candidates(ref, names)
        or _by_a_later_word(ref, around)
    )
    known = [key for key in found if not is_hidden(among[key])]
    if len(known or found) == 1:
        return (known or found)[0]
    listed = known or [key for key in around if not is_hidden(among[key])]
    return pick(ref, {key: names[key] for key in listed}, what)


def _by_a_later_word(ref: str, names: Mapping[str, str]) -> list[str]:
    typed = fold(ref).removeprefix("the ")
    return [key for key, name in names.items() if typed and f" {typed}" in f" {fold(name)}"]


def npc_for_gm(turn: Turn, ref: str) -> Npc:
    return find_npc(turn.history, turn.state, ref, hidden_too=True)


def foe_met(turn: Turn, ref: str) -> Npc:
    try:
        return find_npc(turn.history, turn.state, ref, hidden_too=False)
    except NotFound as error:
        remedy = "Add it, or reveal it if it is hidden." if turn.is_gm else "The GM brings foes in."
        raise NotFound(f"{error} {remedy}") from None


def foe_in_play(turn: Turn, ref: str) -> Npc:
    """A foe whom the table has met, and who is still there to meet a move."""
    turn.in_play(foe := foe_met(turn, ref))
    return foe


def own_or_npc(turn: Turn, ref: str, hidden_too: bool = True) -> Character:
    """A character that the actor may act for or, for a GM, a foe."""
    state = turn.state
    if not (state.npcs and turn.is_gm):
        return turn.own(ref)
    key = _find(turn.history, state, ref, hidden_too, state.characters, "character or foe")
    return state.anyone(key)


def is_hidden(sheet: Character) -> bool:
    return isinstance(sheet, Npc) and not sheet.met


def in_sight(turn: Turn, sheet: Character) -> Character:
    if is_hidden(sheet):
        raise Refused("The table would see that, and this foe is hidden. Reveal it first.")
    return sheet
