"""Fights with named foes, found among a chapter's beats."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from projections.recap.beats import Beat, Clash, ClashKind

ENGAGING: tuple[ClashKind, ...] = ("start", "blow", "attack")
ENDING: tuple[ClashKind, ...] = ("fall", "fate", "truce")
_LULL, _BREATHER = 5, 2  # posts that part two fights, if the first was not over, and if it was


@dataclass(slots=True)
class Bout:
    """One fight, or as much of it as a chapter holds. `beats` run from its first to its last."""

    beats: list[Beat] = field(default_factory=list)
    foes: dict[str, bool] = field(default_factory=dict)  # to whether each fights on
    left: bool = False  # the story went on without it

    def of_kind(self, *kinds: ClashKind) -> list[Beat]:
        return [one for one in self.beats if one.clash.kind in kinds]

    def fighters(self, *kinds: ClashKind) -> list[str]:
        return [*dict.fromkeys(who for one in self.of_kind(*kinds) for who in one.clash.fighters)]

    def seqs(self, *kinds: ClashKind) -> set[int]:
        return {one.seq for one in self.of_kind(*kinds)}


def bouts_in(beats: Sequence[Beat]) -> list[Bout]:
    """A party is in one fight at a time."""
    starts = [0, *(at for at, one in enumerate(beats) if one.place == "thread")]
    threads = (beats[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True))
    return [bout for thread in threads for bout in _of_a_party(thread)]


def _of_a_party(beats: Sequence[Beat]) -> Iterator[Bout]:
    bout, since = Bout(), list[Beat]()
    for beat in beats:
        clash = beat.clash
        if clash.kind in ENGAGING:
            if bout.beats and _is_another(bout, clash, since):
                bout.left = True
                yield bout
                bout = Bout()
            bout.foes |= {foe: bout.foes.get(foe, True) for foe in clash.foes}
        elif bout.foes.keys().isdisjoint(clash.foes) or clash.kind == "meeting":
            since.append(beat)
            continue
        elif clash.kind in (*ENDING, "rise"):
            bout.foes |= {foe: clash.kind == "rise" for foe in clash.foes if foe in bout.foes}
        bout.beats += [*since, beat] if bout.beats else [beat]
        since = []
    if bout.beats:
        bout.left = _has_moved_on(since, _LULL)
        yield bout


def _is_another(bout: Bout, clash: Clash, since: Sequence[Beat]) -> bool:
    known = not bout.foes.keys().isdisjoint(clash.foes)
    if any(bout.foes.values()):
        return any(one.travels for one in since) or (not known and _has_moved_on(since, _LULL))
    met = any(one.clash.kind == "meeting" for one in since)
    return known or met or _has_moved_on(since, _BREATHER)


def _has_moved_on(since: Sequence[Beat], posts: int) -> bool:
    return sum(bool(one.words) for one in since) > posts or any(one.travels for one in since)
