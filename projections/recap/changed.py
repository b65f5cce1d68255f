"""“Changed”: the net effect of a chapter on sheets, the map and clocks."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import assert_never

from ledger.core import changes as kinds
from ledger.core.event import AnyEvent, holds
from ledger.domain.characters.creation import CharacterCreated
from ledger.domain.world.clocks import ClockAdded, ClockRemoved, ClockRevealed, ClockTicked
from ledger.domain.world.regions import RegionAdded, RegionRevealed
from moves.model import Track
from projections.recap.english import capital, series
from projections.recap.model import Sentence
from projections.recap.world import clock_name
from projections.recap.writer import RecapWriter


@dataclass(slots=True)
class _Net:
    """One character's changes. Something gained and lost again comes to nothing."""

    seq: int = 0
    numbers: Counter[tuple[str, str]] = field(default_factory=Counter)
    things: Counter[str] = field(default_factory=Counter)
    skills: Counter[str] = field(default_factory=Counter)  # moves that are no item
    conditions: Counter[str] = field(default_factory=Counter)
    playbook: tuple[str | None, str | None, int] | None = None  # before, after, and the event
    status: tuple[str, str, int] | None = None


def changed(writer: RecapWriter) -> list[Sentence]:
    """A ruling counts with the roll that it amends, even if it was made in a later session."""
    events = {event.seq: event for event in writer.events} | writer.amendments
    counting = [events[seq] for seq in sorted(events) if seq not in writer.counted]
    writer.counted.update(events)
    nets: dict[str, _Net] = {}
    for event in counting:
        writer.reach(event)
        if not holds(event, CharacterCreated):
            for change in event.data.sheet_changes():
                _add(writer, nets.setdefault(change.character, _Net()), change, event.seq)
    in_order = sorted(nets.items(), key=lambda item: int(item[0][1:]))
    sheets = [sentence for who, net in in_order for sentence in _of_a_sheet(writer, who, net)]
    writer.reach(None)
    return [*sheets, *_of_the_world(writer, counting)]


def _add(writer: RecapWriter, net: _Net, change: kinds.Change, seq: int) -> None:
    match change:
        case kinds.NumberChange(kind="stat" | "track"):
            net.numbers[change.kind, change.key] += change.by
        case kinds.MoveChange():
            held = net.things if writer.is_item(change.move) else net.skills
            held[writer.move(change.move)] += 1 if change.gained else -1
        case kinds.GearChange():
            net.things[writer.gear(change.item)] += 1 if change.gained else -1
        case kinds.ConditionChange():
            name = writer.names.condition(change.condition).name.lower()
            net.conditions[name] += 1 if change.gained else -1
        case kinds.PlaybookChange():
            net.playbook = (net.playbook[0] if net.playbook else change.before, change.after, seq)
            return
        case kinds.StatusChange():
            net.status = (net.status[0] if net.status else change.before, change.after, seq)
            return
        case kinds.NumberChange() | kinds.BonusChange() | kinds.HoldChange():
            return  # uses, forward and hold come and go too fast to be news
        case _:
            assert_never(change)
    net.seq = seq


def _of_a_sheet(writer: RecapWriter, who: str, net: _Net) -> Iterator[Sentence]:
    name = writer.who(who)
    if net.playbook and net.playbook[0] != net.playbook[1]:
        before, after, seq = net.playbook
        now = f"is now {writer.playbook(after)}" if after else "has no playbook now"
        was = f" (was {writer.playbook(before)})" if before else ""
        yield Sentence(seq=seq, text=f"{name} {now}{was}.")
    if clauses := _clauses(writer, net):
        told = series(clauses)
        if len(clauses) > 1 and any(" and " in clause for clause in clauses):
            mark = ";" if len(clauses) > 2 and any(", " in one for one in clauses) else ","
            told = f"{f'{mark} '.join(clauses[:-1])}{mark} and {clauses[-1]}"
        yield Sentence(seq=net.seq, text=f"{name} {told}.")
    if net.status and net.status[0] != net.status[1]:
        now = {"dead": "is dead", "retired": "has retired", "active": "is back"}[net.status[1]]
        yield Sentence(seq=net.status[2], text=f"{name} {now}.")


def _clauses(writer: RecapWriter, net: _Net) -> list[str]:
    rules = writer.then.rules
    verbs = "took", "healed", "gained", "learned", "lost"
    by_verb: dict[str, list[str]] = {verb: [] for verb in verbs}
    for (kind, key), by in net.numbers.items():
        defined = rules.stats.get(key) if kind == "stat" else rules.tracks.get(key)
        name = defined.name if defined else key
        up, down = "gained", "lost"
        if isinstance(defined, Track) and (harm := defined.harm):
            up, down = ("took", "healed") if harm == "up" else ("healed", "lost")
        if by:
            unit = " ".join(word if word.isupper() else word.lower() for word in name.split())
            unit = unit.removesuffix("s") if abs(by) == 1 and unit.endswith("ions") else unit
            by_verb[up if by > 0 else down].append(f"{abs(by)} {unit}")
    by_verb["gained"] += +net.things
    by_verb["learned"] += +net.skills
    by_verb["lost"] += [*-net.things, *-net.skills]
    by_verb["is now"], by_verb["is no longer"] = list(+net.conditions), list(-net.conditions)
    return [f"{verb} {series(what)}" for verb, what in by_verb.items() if what]


def _of_the_world(writer: RecapWriter, events: list[AnyEvent]) -> Iterator[Sentence]:
    mapped: dict[str, int] = {}
    faces: dict[str, tuple[str, int]] = {}
    moved: Counter[str] = Counter()
    for event in events:
        match data := event.data:
            case RegionRevealed() | RegionAdded(hidden=False):
                mapped[writer.place(data.region)] = event.seq
            case ClockRemoved() if writer.view.text(writer.clock(data.clock).name):
                faces[data.clock], moved[data.clock] = ("stopped", event.seq), 1_000
            case ClockAdded() | ClockTicked() | ClockRevealed() if data.size:
                if not writer.correction(event.seq):
                    faces[data.clock] = f"{data.filled} of {data.size}", event.seq
                    # A clock that is new to the table is news wherever it stands.
                    moved[data.clock] += (data.by or 0) if isinstance(data, ClockTicked) else 1_000
    if mapped:
        verb = "are" if len(mapped) > 1 else "is"
        yield Sentence(
            seq=max(mapped.values()), text=f"{capital(series(mapped))} {verb} on the map."
        )
    for clock, (face, seq) in faces.items():
        if moved[clock]:
            yield Sentence(seq=seq, text=f"{clock_name(writer, clock)}: {face}.")
