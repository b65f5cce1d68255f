"""“Changed”: the net effect of a chapter on sheets, the map and clocks, less what it has told."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby

from ledger.core import changes as kinds
from ledger.core.event import AnyEvent, holds
from ledger.domain.characters.creation import CharacterCreated
from ledger.domain.characters.gear import HandedOver
from ledger.domain.world.clocks import ClockAdded, ClockRemoved, ClockRevealed, ClockTicked
from ledger.domain.world.expeditions import ExpeditionEvent
from ledger.domain.world.regions import RegionAdded, RegionRevealed
from projections.recap.english import capital, definite, in_words, length_of, series
from projections.recap.model import Sentence
from projections.recap.people import condition_phrase, number_phrase
from projections.recap.world import clock_name
from projections.recap.writer import RecapWriter

# What is dropped last, where there is no room for everything, comes first.
_LASTING, _PRESSING, _ROUTINE = range(3)
_STATUS = {"dead": "is dead", "retired": "has retired", "active": "is back"}


@dataclass(frozen=True, slots=True)
class News:
    """One thing that is different. `character` is None where `what` is a whole sentence."""

    seqs: tuple[int, ...]
    rank: int
    character: str | None
    verb: str
    what: str

    @property
    def routine(self) -> bool:
        return self.rank == _ROUTINE


@dataclass(slots=True)
class _Net:
    """The changes to one entry. Something gained and lost again comes to nothing."""

    first: kinds.Change
    last: kinds.Change
    event: AnyEvent
    by: int = 0
    seqs: list[int] = field(default_factory=list)


def news_of(writer: RecapWriter) -> list[News]:
    """A ruling counts with the roll that it amends, even if it was made in a later session."""
    events = {event.seq: event for event in writer.events} | writer.amendments
    counting = [events[seq] for seq in sorted(events) if seq not in writer.counted]
    writer.counted.update(events)
    nets: dict[tuple[str, str], _Net] = {}
    for event in counting:
        writer.reach(event)
        for change in () if holds(event, CharacterCreated) else event.data.sheet_changes():
            gear = isinstance(change, kinds.GearChange) and writer.gear(change.item)
            net = nets.setdefault(
                (change.character, gear or _entry(change)), _Net(change, change, event)
            )
            net.last, net.event, net.by = change, event, net.by + _amount(change)
            net.seqs.append(event.seq)
    found = [one for net in nets.values() if (one := _of_an_entry(writer, net))]
    found.sort(key=lambda one: int((one.character or "c0")[1:]))
    writer.reach(None)
    return [*found, *_of_the_world(writer, counting)]


def changed(
    writer: RecapWriter, news: Iterable[News], told: Collection[int], words: int | None
) -> list[Sentence]:
    """Without what the events `told` have said already, and within a number of words."""
    kept = [one for one in news if not all(seq in told for seq in one.seqs)]
    if words is None:
        return list(_sentences(writer, kept))
    ranked = sorted(kept, key=lambda one: (one.rank, -one.seqs[-1]))[:words]
    routine = sum(one.routine for one in ranked)
    # Everyone's experience is told, or nobody's.
    for count in [len(ranked), *range(len(ranked) - routine, 0, -1)]:
        best = set(ranked[:count])
        sentences = list(_sentences(writer, [one for one in kept if one in best]))
        if sum(length_of(one.text) for one in sentences) <= words:
            return sentences
    return []


def _entry(change: kinds.Change) -> str:
    lasting = isinstance(change, kinds.PlaybookChange | kinds.StatusChange)
    return type(change).__name__ if lasting else change.tag()


def _amount(change: kinds.Change) -> int:
    if isinstance(change, kinds.MoveChange | kinds.GearChange | kinds.ConditionChange):
        return 1 if change.gained else -1
    return change.by if isinstance(change, kinds.NumberChange) else 0


def _of_an_entry(writer: RecapWriter, net: _Net) -> News | None:
    writer.reach(net.event)
    change, rank, verb, what = net.last, _LASTING, "gained" if net.by > 0 else "lost", ""
    match change:
        case kinds.PlaybookChange() | kinds.StatusChange():
            assert isinstance(net.first, kinds.PlaybookChange | kinds.StatusChange)
            if net.first.before != change.after:
                verb, what = "", _became(writer, change)
        case _ if not net.by or (net.by < 0 and holds(net.event, HandedOver)):
            return None
        case kinds.NumberChange(kind="stat" | "track"):
            verb, what = number_phrase(writer, change.kind, change.key, net.by)
            track = writer.then.rules.tracks.get(change.key)
            rank = _PRESSING if change.kind == "stat" or (track and track.harm) else _ROUTINE
        case kinds.MoveChange():
            what = writer.move(change.move)
            verb = "learned" if net.by > 0 and not writer.is_item(change.move) else verb
        case kinds.GearChange():
            what = writer.gear(change.item) if net.by > 0 else definite(writer.gear(change.item))
            what += {1: "", 2: " (twice)"}.get(abs(net.by), f" ({in_words(abs(net.by))} times)")
        case kinds.ConditionChange():
            verb, what = condition_phrase(writer, change.condition, net.by > 0)
        case kinds.NumberChange() | kinds.BonusChange() | kinds.HoldChange():
            return None  # uses, forward and hold come and go too fast to be news
        case _:
            return None
    return News(tuple(net.seqs), rank, change.character, verb, what) if what else None


def _became(writer: RecapWriter, change: kinds.PlaybookChange | kinds.StatusChange) -> str:
    if isinstance(change, kinds.StatusChange):
        return _STATUS[change.after]
    return f"is now {writer.playbook(change.after)}" if change.after else "has no playbook now"


def _sentences(writer: RecapWriter, news: list[News]) -> Iterator[Sentence]:
    for character, group in groupby(news, lambda one: one.character):
        theirs = list(group)
        if character is None:
            yield from (Sentence(seq=one.seqs[-1], text=one.what) for one in theirs)
            continue
        by_verb: dict[str, list[str]] = {}
        for one in theirs:
            by_verb.setdefault(one.verb, []).append(one.what)
        clauses = [f"{verb} {series(what)}".strip() for verb, what in by_verb.items()]
        told = series(clauses)
        if len(clauses) > 1 and any(" and " in clause for clause in clauses):
            mark = ";" if len(clauses) > 2 and any(", " in one for one in clauses) else ","
            told = f"{f'{mark} '.join(clauses[:-1])}{mark} and {clauses[-1]}"
        seq = max(one.seqs[-1] for one in theirs)
        yield Sentence(seq=seq, text=f"{writer.who(character)} {told}.")


def _of_the_world(writer: RecapWriter, events: list[AnyEvent]) -> Iterator[News]:
    mapped: dict[str, int] = {}
    faces: dict[str, tuple[str, int]] = {}
    moved: dict[str, int] = {}
    for event in events:
        match data := event.data:
            case RegionRevealed() | RegionAdded(hidden=False):
                mapped[data.region] = event.seq
            case ExpeditionEvent():
                mapped.pop(data.common.region or "", None)  # the story has come to it
            case ClockRemoved() if writer.name(writer.clock(data.clock).name):
                faces[data.clock], moved[data.clock] = ("stopped", event.seq), 1_000
            case ClockAdded() | ClockTicked() | ClockRevealed() if data.size:
                if not writer.correction(event.seq):
                    faces[data.clock] = f"{data.filled} of {data.size}", event.seq
                    # A clock that is new to the table is news wherever it stands.
                    by = (data.by or 0) if isinstance(data, ClockTicked) else 1_000
                    moved[data.clock] = moved.get(data.clock, 0) + by
    if mapped:
        places = capital(series(map(writer.place, mapped)))
        told = f"{places} {'are' if len(mapped) > 1 else 'is'} on the map."
        yield News(tuple(mapped.values()), _LASTING, None, "", told)
    for clock, (face, seq) in faces.items():
        if moved[clock]:
            yield News((seq,), _PRESSING, None, "", f"{clock_name(writer, clock)}: {face}.")
