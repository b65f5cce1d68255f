"""The progress track that a move is made on, or starts."""

from typing import Any, NamedTuple

from ledger.core.fields import listing
from ledger.core.rolls import Intent
from ledger.core.sheet import Character, Progress
from ledger.core.state import State
from ledger.core.turn import Turn
from ledger.domain.characters.progress import ranks_of
from ledger.domain.characters.progress_lookup import (
    check_name,
    kind_among,
    names_of,
    one_track,
    rank_among,
    rank_name,
    tracks_called,
    within_reach,
)
from ledger.errors import Refused
from moves.model import Effects, Move
from moves.names import fold
from moves.packs.rulebook import Rule, Rulebook


class TrackWords(NamedTuple):
    """What a command says of it: a name and, for a new one, perhaps a rank and a kind."""

    name: str | None
    rank: str | None
    kind: str | None


def track_fields(
    turn: Turn, sheet: Character, rule: Rule, said: TrackWords, asked: Intent
) -> dict[str, Any]:
    """An intent's `progress` and `starts`. A new track has no name until `with_track_named`."""
    move = rule.move
    if not move.progress:
        check_no_track(said, move.name)
        return {}
    tracks = within_reach(turn.state, sheet.id, move.progress)
    if asked.move is None and not any(said):
        # The request that it will answer may name the track.
        waiting = (one.intent for one in turn.state.requests.values())
        asked = next(
            (one for one in waiting if (one.character, one.move) == (sheet.id, rule.id)), asked
        )
    if before := asked.progress:
        if asked.starts and said.name in (None, before.name):
            if said.rank and rank_among(turn.rules, said.rank, before.kind) != before.rank:
                raise Refused(f"It was asked for as {before.rank}. Leave out {said.rank}.")
            return {"progress": before, "starts": True}
        # A request outlives its track, as it does its foe.
        if not any(said) and before.id in (track.id for track in tracks):
            said = TrackWords(before.id, None, None)
    if move.opens and turn.previewing and said.name not in [track.id for track in tracks]:
        return {}  # a new track is empty, whatever it comes to be called
    if move.opens and (same := _to_go_on_with(turn, sheet, move, said, tracks)):
        return {"progress": one_track(turn, sheet.id, None, same)}
    if move.opens:
        return {"progress": _new(turn, sheet, rule, said), "starts": True}
    if said.rank or said.kind:
        raise Refused(f"{move.name} starts no track, so leave out {said.rank or said.kind}.")
    if not tracks:
        raise Refused(none_open(turn.rules, turn.name(sheet), move))
    track = one_track(turn, sheet.id, said.name, tracks)
    if not said.name and track.owner != sheet.id and may_end(move):
        owner, name = turn.name(turn.state.characters[track.owner]), turn.say(track.name, track.id)
        raise Refused(f"{name} is {owner}'s, and {move.name} may end it. Add “on {name}” to go on.")
    return {"progress": track}


def check_no_track(said: TrackWords, what: str) -> None:
    if any(said):
        raise Refused(
            f"{what} isn't made on a progress track. Leave out {next(filter(None, said))}."
        )


def with_track_named(turn: Turn, intent: Intent, name: str | None) -> Intent:
    """The intent as an event holds it, with a new track's name written as a part."""
    if not (intent.starts and intent.progress):
        return intent
    part = intent.progress.name or turn.write(name or "")
    track = intent.progress.model_copy(update={"id": f"p{turn.seq}", "name": part})
    return intent.model_copy(update={"progress": track})


def _effects(move: Move) -> list[Effects]:
    own = [*move.on.values(), *move.options, *move.spends]
    return [*own, *(option for outcome in move.on.values() for option in outcome.options)]


def may_end(move: Move) -> bool:
    return any(one.closes for one in _effects(move))


def goes_on(move: Move) -> bool:
    """Whether a move that starts a track is made on it again, as each leg of a journey is."""
    return any(one.progress for one in _effects(move))


def tracks_for(state: State, who: str, move: Move) -> list[Progress]:
    """The open tracks to offer for a move."""
    if not move.progress or (move.opens and not goes_on(move)):
        return []
    return within_reach(state, who, move.progress)


def _to_go_on_with(
    turn: Turn, sheet: Character, move: Move, said: TrackWords, tracks: list[Progress]
) -> list[Progress]:
    """The open tracks that a move which can start one may mean instead."""
    if said.name is None:
        return tracks if goes_on(move) and not any(said) else []
    names = names_of(turn, tracks)
    same = [one for one in tracks if said.name == one.id or fold(said.name) == fold(names[one.id])]
    if said.rank or said.kind:
        return []
    # With no rank it can be no new track, unless its kind has none.
    ranked = all(turn.rules.progress[kind].ranks for kind in move.progress)
    return same or (tracks_called(turn, said.name, tracks) if ranked and goes_on(move) else [])


def _new(turn: Turn, sheet: Character, rule: Rule, said: TrackWords) -> Progress:
    if said.name is None:
        raise Refused(f"Name what {rule.move.name} starts, as in “{_line(turn.rules, rule)}”.")
    check_name(turn, sheet, said.name)
    kind = kind_among(turn.rules, said.kind, rule.move.progress)
    rank = rank_among(turn.rules, said.rank, kind)
    return Progress(id="", owner=sheet.id, kind=kind, name="", rank=rank)


def _line(rules: Rulebook, rule: Rule, kind: str | None = None) -> str:
    """A play line that starts a track by this move."""
    kind = kind or rule.move.progress[0]
    words = [
        *map(rank_name, ranks_of(rules.progress[kind])[:1]),
        *[kind][: len(rule.move.progress) - 1],
    ]
    brackets = f" ({', '.join(words)})" if words else ""
    return f"{'roll' if rule.rolled else 'use'} {rule.move.name.lower()} on NAME{brackets}"


def none_open(rules: Rulebook, who: str, move: Move) -> str:
    """Why a move can't be made, and how to start a track for it."""
    kinds = listing(rules.progress[kind].name.lower() for kind in move.progress)
    starters = (
        _line(rules, rule, kind)
        for kind in move.progress
        for rule in rules.moves.values()
        if rule.common and rule.move.opens and kind in rule.move.progress
    )
    first = move.progress[0]
    words = ", ".join([*map(rank_name, ranks_of(rules.progress[first])[:1]), first])
    line = next(starters, f"progress start NAME ({words})")
    return (
        f"{move.name} is made on a track ({kinds}), and {who} has none open. Start one: “{line}”."
    )
