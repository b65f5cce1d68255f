"""The lookup of foes and crews by name. No refusal names a hidden foe, whoever asked."""

from collections.abc import Callable, Container, Mapping
from functools import partial

from ledger.core.fields import listing
from ledger.core.sheet import Character, Crew, Npc
from ledger.core.state import State
from ledger.core.turn import History, Turn, pick
from ledger.errors import Forbidden, NotFound, Refused, Unusable
from moves.names import candidates, fold
from moves.packs.rulebook import Rulebook

_ANY_CREW = "crew"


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
    known = {key: name for key, name in around.items() if not is_hidden(among[key])}
    exact = [key for key, name in names.items() if _bare(name) == _bare(ref)]
    # A whole name is meant before a part of one; then those in play, the hidden and the dead.
    found = (
        [key for key in exact if key in known]
        or [key for key in exact if key in around]
        or exact[-1:]
        or next(filter(None, (_fitting(ref, one, npcs) for one in (known, around, names))), [])
    )
    if len(found) == 1:
        return found[0]
    if not found:
        return pick(ref, known, what)
    choices = listing(f"{names[key]} ({key})" for key in found if not is_hidden(among[key]))
    remedy = "Type its whole name." if choices == "none" else f"Say which: {choices}."
    raise Unusable(f"“{ref}” could be more than one {what}. {remedy}")


def _bare(name: str) -> str:
    return fold(name).removeprefix("the ")


def _fitting(ref: str, names: Mapping[str, str], npcs: Container[str]) -> list[str]:
    """By the start of a name or, for a foe, of any word: “troll” will do for the Cave Troll."""
    starting, typed = candidates(ref, names), _bare(ref)
    return [
        key
        for key, name in names.items()
        if key in starting or (typed and key in npcs and f" {typed}" in f" {fold(name)}")
    ]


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


def anyone_met(turn: Turn, ref: str) -> Character:
    """A character, or a foe whom the table has met."""
    state = turn.state
    try:
        key = _find(turn.history, state, ref, False, state.characters, "character or foe")
    except NotFound as error:
        remedy = " Add it, or reveal it if it is hidden." if turn.is_gm else ""
        raise NotFound(f"{error}{remedy}") from None
    return state.anyone(key)


def check_there_are_crews(rules: Rulebook) -> None:
    if not rules.has_crews:
        raise Refused("These rules share nothing among a party, so there are no crews.")


def find_crew(history: History, state: State, ref: str, member: str | None) -> Crew:
    """By id or name. “The crew” is that of the member's own characters, or else the only one."""
    if ref in state.crews:
        return state.crews[ref]
    names = _crew_names(history, state)
    if _bare(ref) != _ANY_CREW:
        whole = [key for key, name in names.items() if _bare(name) == _bare(ref)]
        found = whole or _fitting(ref, names, names)
        return state.crews[found[0] if len(found) == 1 else pick(ref, names, "crew")]
    in_play = [one for one in state.characters.values() if one.status == "active"]
    own = {one.crew for one in in_play if member and one.player == member}
    meant = sorted(own or {one.crew for one in in_play} or names)
    if len(meant) > 1:
        raise Unusable(f"Say which crew: {listing(f'{names[key]} ({key})' for key in meant)}.")
    return state.crews[meant[0]]


def _crew_names(history: History, state: State) -> dict[str, str]:
    written = history.names([one.name for one in state.crews.values() if one.name])
    return {key: written.get(one.name, "the crew") for key, one in state.crews.items()}


def crew_named(turn: Turn, ref: str) -> Crew:
    return find_crew(turn.history, turn.state, ref, turn.actor)


def or_crew(turn: Turn, ref: str, find: Callable[[str], Character]) -> Character:
    if not turn.rules.has_crews:
        return find(ref)
    return sheet_or_crew(turn.history, turn.state, ref, turn.actor, find)


def sheet_or_crew(
    history: History, state: State, ref: str, member: str | None, find: Callable[[str], Character]
) -> Character:
    """Whom `find` finds or, by its whole name or where that finds nobody, a crew."""
    if ref in state.characters:
        return find(ref)
    names = {_ANY_CREW, *map(_bare, _crew_names(history, state).values())}
    if ref in state.crews or (_bare(ref) in names and not is_someones_name(history, state, ref)):
        return find_crew(history, state, ref, member)
    try:
        return find(ref)
    except NotFound as nobody:
        try:
            return find_crew(history, state, ref, member)
        except NotFound:
            raise nobody from None


def is_someones_name(history: History, state: State, ref: str) -> bool:
    """Whether it is the whole name of a character, or of a foe whom the table has met."""
    everyone = (*state.characters.values(), *state.npcs.values())
    names = history.names([one.name for one in everyone if not is_hidden(one)])
    return fold(ref) in map(fold, names.values())


def own_or_crew(turn: Turn, ref: str, foes_too: bool = False) -> Character:
    """A sheet that the actor may change: a character's of theirs, or that character's crew's."""
    sheet = or_crew(turn, ref, partial(own_or_npc, turn) if foes_too else turn.own)
    if isinstance(sheet, Crew) and not acts_for_crew(turn.state, turn.actor, sheet.id):
        raise Forbidden(f"You have no character in {turn.name(sheet)}.")
    return sheet


def acts_for_crew(state: State, member: str | None, crew: str) -> bool:
    players = (one.player for one in state.members_of(crew))
    return state.is_gm(member) or (member is not None and member in players)


def is_hidden(sheet: Character) -> bool:
    return isinstance(sheet, Npc) and not sheet.met


def in_sight(turn: Turn, sheet: Character) -> Character:
    if is_hidden(sheet):
        raise Refused("The table would see that, and this foe is hidden. Reveal it first.")
    return sheet
