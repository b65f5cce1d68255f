"""The progress track, the kind and the rank that a person's words mean."""

from collections.abc import Collection, Sequence

from ledger.core.fields import MAX_NAME, listing
from ledger.core.sheet import Character, Progress
from ledger.core.state import State
from ledger.core.turn import Turn, pick
from ledger.domain.characters.progress import kind_of, ranks_of
from ledger.errors import Refused, Unusable
from moves.names import fold
from moves.packs.rulebook import Rulebook


def within_reach(state: State, who: str, kinds: Collection[str] = ()) -> list[Progress]:
    """A character's own open tracks, then those of comrades and of anyone out of play."""
    near = {who, *state.comrades_of(who)}
    sheets = (one for one in state.characters.values() if one.id in near or one.status != "active")
    tracks = [track for sheet in sheets for track in sheet.progress.values()]
    found = [track for track in tracks if not kinds or track.kind in kinds]
    return sorted(found, key=lambda track: track.owner != who)


def names_of(turn: Turn, tracks: Sequence[Progress]) -> dict[str, str]:
    return turn.directory({track.id: track.name for track in tracks})


def is_called(name: str, typed: str) -> bool:
    """Whether the words begin the name or any word of it: “bell” will do for Find the Bell."""
    words = fold(typed).removeprefix("the ").removeprefix("my ")
    return bool(words) and f" {words}" in f" {fold(name)}"


def tracks_called(turn: Turn, ref: str, tracks: Sequence[Progress]) -> list[Progress]:
    """An id or a whole name is meant before a part of one."""
    if by_id := [track for track in tracks if track.id == ref]:
        return by_id
    names = names_of(turn, tracks)
    whole = [track for track in tracks if fold(names[track.id]) == fold(ref)]
    return whole or [track for track in tracks if is_called(names[track.id], ref)]


def one_track(turn: Turn, who: str, ref: str | None, tracks: Sequence[Progress]) -> Progress:
    """The one that is named, or else the only one. A character's own come before a comrade's."""
    found = tracks_called(turn, ref, tracks) if ref else tracks
    found = [track for track in found if track.owner == who] or found
    if len(found) == 1:
        return found[0]
    names = names_of(turn, found or tracks)
    if not found:
        pick(ref or "", names, "open track")
    alike = len(set(names.values())) < len(names)
    said = (f"{name} ({key})" if alike else name for key, name in names.items())
    raise Refused(f"Say which track: {listing(said)}.")


def kind_among(rules: Rulebook, ref: str | None, kinds: Collection[str]) -> str:
    names = {key: rules.progress[key].name for key in kinds}
    if not names:
        raise Refused("These rules have no progress tracks. The GM can add a clock instead.")
    if ref is None and len(names) > 1:
        raise Refused(f"Say what kind of track it is: {listing(map(str.lower, names.values()))}.")
    return pick(ref, names, "kind of track here") if ref else next(iter(names))


def rank_name(rank: str) -> str:
    return rank.replace("-", " ").replace("_", " ")


def rank_among(rules: Rulebook, ref: str | None, kind: str) -> str | None:
    defined = kind_of(rules, kind)
    ranks = {key: rank_name(key) for key in ranks_of(defined)}
    if ref and not ranks:
        raise Refused(f"A track of that kind ({defined.name}) has no rank. Leave out {ref}.")
    if ranks and not ref:
        raise Refused(
            f"Give it a rank: {listing(ranks.values())}. "
            f"In a play line that follows its name, as in “({next(iter(ranks.values()))})”."
        )
    return pick(ref, ranks, "rank") if ref else None


def check_name(turn: Turn, sheet: Character, name: str) -> None:
    if len(name) > MAX_NAME:
        raise Unusable(f"A track's name has at most {MAX_NAME} characters.")
    if not fold(name):
        raise Unusable("Give the track a name.")
    turn.check_name_is_free(name, sheet.progress, f"track of {turn.name(sheet)}'s")
