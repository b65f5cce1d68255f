"""What became of foes, in as few sentences as will say it."""

from dataclasses import replace
from itertools import groupby

from projections.recap.beats import Beat
from projections.recap.english import series
from projections.recap.falls import the_last_of
from projections.recap.writer import RecapWriter

_VERBS = {"dead": "killed", "gone": "saw off", "down": "brought down"}


def join_endings(writer: RecapWriter) -> None:
    """A fall and the GM's word on it are one sentence, as are several of the very same."""
    falls: dict[str, Beat] = {}
    for beat in writer.beats:
        clash = beat.clash
        if clash.kind == "fall":
            falls[clash.foes[0]] = beat
        elif clash.kind in ("fate", "rise"):
            fall = falls.pop(clash.foes[0], None)
            if fall and clash.kind == "fate" and not fall.words:
                _absorb(beat, fall)
                beat.clash = replace(fall.clash, fate=clash.fate)
                beat.told = fall.told if clash.fate == "down" else beat.told
    last: Beat | None = None
    for _, alike in groupby([beat for beat in writer.beats if beat.always], _likeness):
        *earlier, beat = alike
        if beat.clash.kind == "fall" and beat.clash.by:
            for one in earlier:
                _absorb(beat, one)
            foes = tuple(foe for one in (*earlier, beat) for foe in one.clash.foes)
            _word(writer, beat, foes, last)
        last = beat


def _absorb(beat: Beat, other: Beat) -> None:
    other.always, other.spare = False, True
    beat.concerns |= other.concerns


def _likeness(beat: Beat) -> object:
    clash = beat.clash
    return (clash.by, clash.fate) if clash.kind == "fall" and clash.by and not beat.words else beat


def _word(writer: RecapWriter, beat: Beat, foes: tuple[str, ...], last: Beat | None) -> None:
    """`last` is told just before it, and may have named the same foes."""
    name, verb = writer.who(beat.clash.by), _VERBS[beat.clash.fate]
    beat.told = f"{name} {verb} {series(the_last_of(writer, foe) for foe in foes)}"
    if not (last and last.clash.kind == "line" and last.clash.foes == foes):
        return
    if last.clash.fighters == (beat.clash.by,):
        _absorb(beat, last)
        fought = "fought on, and" if last.told.startswith(f"{name} fought on ") else "fought and"
        beat.told = f"{name} {fought} {verb} {series(map(writer.whom, foes))}{last.after}"
    elif len(foes) > 1 or writer.is_plural(foes[0]):
        beat.shorter = last.seq, f"{name} {verb} {'them all' if foes[1:] else 'the last of them'}"
    elif beat.clash.fate == "dead":
        beat.shorter = last.seq, f"{name} struck the killing blow"
