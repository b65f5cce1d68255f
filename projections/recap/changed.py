"""“Changed”: the net effect of a chapter on sheets, the map and clocks, less what it has told."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import TypeGuard, assert_never

from ledger.core import changes as kinds
from ledger.core.event import AnyEvent, data_of, holds
from ledger.domain.characters.creation import CharacterCreated
from ledger.domain.characters.fates import StatusChanged
from ledger.domain.characters.gear import GearCounted
from ledger.domain.characters.handover import HandedOver
from ledger.domain.characters.late_choices import ChoiceMade
from ledger.domain.characters.numbers import TrackChanged
from ledger.domain.characters.sheet_fields import DESCRIPTION, FieldSet
from ledger.domain.story.sessions import XP
from ledger.domain.world.clocks import (
    ClockAdded,
    ClockEvent,
    ClockRemoved,
    ClockRevealed,
    ClockTicked,
)
from ledger.domain.world.expeditions import ExpeditionEvent
from ledger.domain.world.regions import RegionAdded, RegionRevealed
from projections.recap.dealings import is_a_foe
from projections.recap.english import (
    capital,
    counted,
    definite,
    full_stop,
    in_words,
    length_of,
    series,
    the,
)
from projections.recap.model import Sentence
from projections.recap.people import (
    HOARD,
    agreeing,
    condition_phrase,
    is_a_hoard,
    is_an_award,
    item_of,
    number_phrase,
)
from projections.recap.progress import net_of
from projections.recap.rolls import LEVEL
from projections.recap.world import clock_name, keeper_of
from projections.recap.writer import RecapWriter

# What is dropped last, where there is no room for everything, comes first.
_LASTING, _PRESSING, _ROUTINE = range(3)
_STATUS = {
    "dead": ("is", "dead"),
    "retired": ("has", "retired"),
    "active": ("is", "back"),
    "down": ("is", "down"),
    "gone": ("is", "gone"),
}


@dataclass(frozen=True, slots=True)
class News:
    """One thing that is different. `character` is None where `what` is a whole sentence."""

    seqs: tuple[int, ...]
    rank: int
    character: str | None
    verb: str
    what: str
    unit: str = ""  # XP or money, of which everyone's is told together
    keeper: str | None = None  # of a clock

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
        is_a_start = isinstance(event.data, CharacterCreated | ChoiceMade)
        untold = is_a_start or writer.is_of_a_hidden_foe(event)
        for change in () if untold else event.data.sheet_changes():
            gear = _is_gear(change) and writer.gear(item_of(writer, change))
            net = nets.setdefault(
                (change.character, gear or _entry(change)), _Net(change, change, event)
            )
            net.last, net.event, net.by = change, event, net.by + _amount(change)
            net.seqs.append(event.seq)
    found = [one for net in nets.values() if (one := _of_an_entry(writer, net))]
    found.sort(key=lambda one: (_is_no_character(writer, one), _number(one), one.character))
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
        if {one.unit for one in best} & {one.unit for one in ranked[count:] if not one.routine} - {
            ""
        }:
            continue
        sentences = list(_sentences(writer, [one for one in kept if one in best]))
        if sum(length_of(one.text) for one in sentences) <= words:
            return sentences
    return []


def _is_no_character(writer: RecapWriter, news: News) -> bool:
    return news.character not in writer.view.state.characters


def _number(news: News) -> int:
    return int((news.character or "c0")[1:])


def _is_gear(change: kinds.Change) -> TypeGuard[kinds.GearChange | kinds.CountChange]:
    counted = isinstance(change, kinds.CountChange) and change.of == "quantity"
    return counted or isinstance(change, kinds.GearChange)


def _entry(change: kinds.Change) -> str:
    return f"{change.kind} {change.tag()}"


def _amount(change: kinds.Change) -> int:
    if isinstance(change, kinds.GearChange):
        return (change.item.quantity or 1) * (1 if change.gained else -1)
    if isinstance(change, kinds.MoveChange | kinds.ConditionChange):
        return 1 if change.gained else -1
    return (
        change.by
        if isinstance(change, kinds.NumberChange | kinds.CountChange | kinds.ProgressChange)
        else 0
    )


def _of_an_entry(writer: RecapWriter, net: _Net) -> News | None:
    writer.reach(net.event)
    change, rank, verb, what = net.last, _LASTING, "gained" if net.by > 0 else "lost", ""
    match change:
        case kinds.PlaybookChange() | kinds.StatusChange():
            assert isinstance(net.first, kinds.PlaybookChange | kinds.StatusChange)
            # A foe's fate is always in the scenes, unless it is the taking back of one.
            told = is_a_foe(change.character) and holds(net.event, StatusChanged)
            if net.first.before != change.after and not told:
                verb, what = _became(writer, change)
        case kinds.CrewChange():
            assert isinstance(net.first, kinds.CrewChange)
            if net.first.before != change.after:
                verb, what = "joined", writer.whom(change.after)
        case kinds.FieldChange():
            rank, verb, what = _PRESSING, "is now described as", _description(writer, net, change)
        case kinds.PreparedChange():
            return None  # it lasts a day
        case kinds.ProgressChange():
            assert isinstance(net.first, kinds.ProgressChange)
            stands = net_of(writer, net.first, change, net.by)
            return (
                News(tuple(net.seqs), _PRESSING, None, "", stands, keeper=change.character)
                if stands
                else None
            )
        case kinds.DownChange() | kinds.NpcChange() | kinds.FightChange() | kinds.DueChange():
            return None  # the scenes tell of fights and falls, and “Still open” of what is owed
        case _ if not net.by or (net.by < 0 and holds(net.event, HandedOver)):
            return None
        case kinds.NumberChange(kind="stat" | "track" | "tie"):
            return _of_a_number(writer, net, change)
        case kinds.MoveChange():
            what = writer.move(change.move)
            verb = "learned" if net.by > 0 and not writer.is_item(change.move) else verb
        case kinds.GearChange() | kinds.CountChange(of="quantity"):
            rank, verb, what = _of_gear(writer, net, change)
        case kinds.ConditionChange():
            foe = writer.view.state.npcs.get(change.character)
            if not foe or foe.standing == "active":
                verb, what = condition_phrase(writer, change.condition, net.by > 0)
        case kinds.NumberChange() | kinds.CountChange() | kinds.BonusChange() | kinds.HoldChange():
            return None  # uses, forward and hold come and go too fast to be news
        case _:
            assert_never(change)
    verb = agreeing(writer, change.character, verb)
    return News(tuple(net.seqs), rank, change.character, verb, what) if what else None


def _of_a_number(writer: RecapWriter, net: _Net, change: kinds.NumberChange) -> News | None:
    who, key, seqs = change.character, change.key, tuple(net.seqs)
    verb, what = number_phrase(writer, change.kind, key, net.by)
    track = writer.then.rules.tracks.get(key)
    if change.kind == "stat" or (track and track.harm):
        told = writer.costs[who, key] * (change.kind == "track")
        verb, what = number_phrase(writer, change.kind, key, net.by - told)
        what = what.replace(" ", " more ", 1) if told * (net.by - told) > 0 else what
        return News(seqs, _PRESSING, who, verb, what) if net.by != told else None
    if change.kind == "tie":
        return News(seqs, _PRESSING, who, verb, what)
    if key == LEVEL and net.by > 0:
        return News(seqs, _LASTING, who, "reached", f"level {change.to}")
    if key == XP and net.by < 0 and not holds(net.event, TrackChanged):
        return None  # what it bought is the news
    if key == XP:
        pressing = any(is_an_award(writer, writer.view.event(seq)) for seq in seqs)
    else:
        pressing = is_a_hoard(writer, change.model_copy(update={"by": net.by}))
    unit = what.partition(" ")[2] if net.by > 0 and (key == XP or (track and track.money)) else ""
    return News(seqs, _PRESSING if pressing else _ROUTINE, who, verb, what, unit)


def _of_gear(
    writer: RecapWriter, net: _Net, change: kinds.GearChange | kinds.CountChange
) -> tuple[int, str, str]:
    """Supplies come and go, and are news only in plenty or when the last is gone."""
    item, count, gone = item_of(writer, change), abs(net.by), isinstance(change, kinds.GearChange)
    name = writer.gear(item)
    if item.quantity is None:
        times = {1: "", 2: " (twice)"}.get(count, f" ({in_words(count)} times)")
        verb = "gained" if net.by > 0 else "used up" if holds(net.event, GearCounted) else "lost"
        return _LASTING, verb, (name if net.by > 0 else definite(name)) + times
    if net.by > 0:
        new = isinstance(net.first, kinds.GearChange)
        rank = _LASTING if count >= HOARD else _PRESSING if new else _ROUTINE
        return rank, "gained", writer.so_many(item, count) if count > 1 else name
    if gone and holds(net.event, GearCounted):
        return _PRESSING, "used", f"the last of {the(counted(2, name).removeprefix('2 '))}"
    what = writer.so_many(item, count) if gone or count >= HOARD else ""
    return _PRESSING, "lost" if gone else "used", what


def _description(writer: RecapWriter, net: _Net, change: kinds.FieldChange) -> str:
    """No other field is news, and nor is the first description of someone new."""
    sheet = writer.view.state.anyone(change.character)
    events = map(writer.view.event, net.seqs)
    stands = any(holds(one, FieldSet) and not writer.correction(one.seq) for one in events)
    if change.field != DESCRIPTION or not change.value or sheet.seq in writer.seqs or not stands:
        return ""
    words = writer.words(change.value.text)
    return words and f"“{words.removesuffix('.')}”"


def _became(
    writer: RecapWriter, change: kinds.PlaybookChange | kinds.StatusChange
) -> tuple[str, str]:
    if isinstance(change, kinds.StatusChange):
        return _STATUS[change.after]
    return ("is now", writer.playbook(change.after)) if change.after else ("has", "no playbook now")


def _shared(writer: RecapWriter, news: list[News], unit: str) -> Sentence:
    """“Mei and Tal each gained 4 XP, and Orrin 8.”"""
    by_amount: dict[str, list[str]] = {}
    for one in news:
        by_amount.setdefault(one.what.partition(" ")[0], []).append(writer.who(one.character))
    (amount, names), *rest = sorted(by_amount.items(), key=lambda item: -len(item[1]))
    told = [f"{series(names)}{' each' * (len(names) > 1)} gained {amount} {unit}"]
    told += [f"{series(names)} {amount}{' each' * (len(names) > 1)}" for amount, names in rest]
    text = series(told) if len(news) == len(told) else ", and ".join(told)
    return Sentence(seq=max(one.seqs[-1] for one in news), text=f"{text}.")


def _sentences(writer: RecapWriter, news: list[News]) -> Iterator[Sentence]:
    units = Counter(one.unit for one in news if one.unit)
    shared = [unit for unit, count in units.items() if count > 1]
    own = (one for one in news if one.character and one.unit not in shared)
    for character, group in groupby(own, lambda one: one.character):
        theirs = list(group)
        by_verb: dict[str, list[str]] = {}
        for one in theirs:
            by_verb.setdefault(one.verb, []).append(one.what)
        clauses = [f"{verb} {series(what)}".strip() for verb, what in by_verb.items()]
        told = series(clauses)
        if len(clauses) > 1 and any(" and " in clause for clause in clauses):
            mark = ";" if len(clauses) > 2 and any(", " in one for one in clauses) else ","
            told = f"{f'{mark} '.join(clauses[:-1])}{mark} and {clauses[-1]}"
        seq = max(one.seqs[-1] for one in theirs)
        yield Sentence(seq=seq, text=full_stop(f"{writer.who(character)} {told}"))
    for unit in shared:
        yield _shared(writer, [one for one in news if one.unit == unit], unit)
    yield from (Sentence(seq=one.seqs[-1], text=one.what) for one in news if not one.character)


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
            case ClockRemoved() if data.clock and writer.name(writer.clock(data.clock).name):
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
            data = data_of(ClockEvent, writer.view.event(seq))
            keeper = keeper_of(writer, data)
            whose = f" ({writer.whom(keeper)})" if keeper else ""
            told = f"{clock_name(writer, clock)}{whose}: {face}."
            yield News((seq,), _PRESSING, None, "", told, keeper=keeper)
