"""The beats of narration, journeys, clocks and opened secrets."""

import re

from ledger.core.event import AnyEvent, holds
from ledger.domain.rolls.events import HiddenRollDeclared, QuestionAnswered
from ledger.domain.story.imports import PostImported
from ledger.domain.story.narration import Narrated
from ledger.domain.world.clocks import ClockEvent, ClockRemoved, ClockRevealed, ClockTicked
from ledger.domain.world.expeditions import (
    ExpeditionEnded,
    ExpeditionEvent,
    ExpeditionMoved,
    PartyChanged,
)
from ledger.domain.world.lore import LoreAdded
from moves.english import listed
from projections.recap.answers import mark_of
from projections.recap.beats import BOOKKEEPING, NOTABLE, SLIGHT, USUAL, WEIGHTY, Beat
from projections.recap.english import aside, possessive
from projections.recap.lore import tell_lore
from projections.recap.writer import RecapWriter
from projections.records import events_of, fold

_ADDRESS = re.compile(r"https?://\S+", re.IGNORECASE)


def _post(writer: RecapWriter, seq: int, link: str | None) -> Beat:
    typed = writer.view.text(link) or ""
    return Beat(seq, voice="narration", link=str(typed) if _ADDRESS.fullmatch(typed) else None)


def tell_imported(writer: RecapWriter, seq: int, data: PostImported) -> None:
    beat = _post(writer, seq, data.link)
    beat.imported = writer.names.origin(data)
    if not data.gm:
        beat.speaker = writer.who(data.character) if data.character else beat.imported.author
    writer.add(beat, data.text)


def tell_narration(writer: RecapWriter, event: AnyEvent, data: Narrated) -> None:
    beat = _post(writer, event.seq, data.link)
    if data.character:
        beat.speaker = writer.who(data.character)
    elif data.npc:
        beat.speaker, beat.voiced = writer.who(data.npc), True
    elif writer.view.state.members[event.actor].role != "gm":
        beat.speaker = writer.names.member(event.actor).name
    beat.concerns = frozenset(data.responds_to)
    if data.roll and not holds(writer.view.event(data.roll), HiddenRollDeclared):
        record = writer.record(data.roll)
        beat.concerns |= {*filter(None, [record.attempt.character]), *record.foes()}
        # The GM's reply says what came of a roll, better than what was attempted.
        if not beat.speaker:
            beat.heft = 1.15
            for rolled in writer.beats:
                rolled.heft *= 0.6 if rolled.seq == data.roll and rolled.attempt else 1
    writer.add(beat, data.text)


def tell_journey(writer: RecapWriter, seq: int, data: ExpeditionEvent) -> None:
    party, beat = writer.party(data.party), Beat(seq, weight=NOTABLE, place="scene")
    if isinstance(data, PartyChanged):
        joined = [f"{writer.party(data.join)} joined the party"] if data.join else []
        left = [f"{writer.party(data.leave)} left the party"] if data.leave else []
        beat.told, beat.place = ", and ".join(joined + left), "within"
        beat.always = not writer.reached.issuperset(data.join)
        beat.weight, beat.spare = USUAL, not (beat.always or left)
        beat.concerns = frozenset((*data.join, *data.leave))
    elif isinstance(data, ExpeditionMoved):
        who = party if len(data.party) < 3 else "The party"
        beat.told = f"{who} came to {writer.place(data.region)}"
        beat.always = data.region not in writer.reached
        writer.reached.add(data.region)
        if (last := writer.journey) and " set out" not in last.told:
            beat.shorter = last.seq, f"{who} went on to {writer.place(data.region)}"
        elif last and last.told.endswith(f" for {writer.place(data.region)}"):
            beat.shorter = last.seq, f"{who} arrived"
        writer.journey = beat
    elif isinstance(data, ExpeditionEnded):
        where = data.destination or data.location
        # The dead may be among them, so it is the expedition that ends.
        beat.told = f"So ended the expedition{f' to {writer.place(where)}' if where else ''}"
        beat.weight, beat.place = USUAL, "within"
    else:
        bound = f" for {writer.place(data.destination)}" if data.destination else ""
        beat.told, beat.weight, beat.heft = f"{party} set out{bound}", WEIGHTY, 1.5
        beat.always, writer.journey = True, beat
    beat.travels = not isinstance(data, PartyChanged)
    writer.add(beat, data.text)


def clock_name(writer: RecapWriter, clock: str) -> str:
    return writer.name(writer.clock(clock).name) or "A clock"


def keeper_of(writer: RecapWriter, data: ClockEvent) -> str | None:
    """The character or the foe whose clock it is."""
    owner, state = data.owner or "", writer.view.state
    return owner if owner in state.characters or owner in state.npcs else None


def tell_clock(writer: RecapWriter, seq: int, data: ClockEvent) -> None:
    if not data.clock:
        return
    name, keeper = clock_name(writer, data.clock), keeper_of(writer, data)
    clock = f"{possessive(writer.who(keeper)) if keeper else 'The'} clock “{name}”"
    if isinstance(data, ClockRemoved) and writer.name(writer.clock(data.clock).name):
        weight = USUAL if data.text else BOOKKEEPING
        writer.add(Beat(seq, f"{clock} stopped", weight=weight), data.text)
    if not isinstance(data, ClockTicked | ClockRevealed) or data.size is None:
        return
    where = f" in {writer.place(data.region)}" if data.region else ""
    full = data.filled == data.size
    if isinstance(data, ClockRevealed):
        if not full:
            where = f" for {writer.whom(keeper)}" if keeper else where
            told = f"Something had been under way{where} all along: {name}"
            writer.add(Beat(seq, f"{told} ({data.filled} of {data.size})", always=True))
    elif data.text or not full:
        told = f"{clock} moved to {data.filled} of {data.size}"
        # The note on the last tick says what brought it about.
        weight = NOTABLE if full else SLIGHT if data.text else BOOKKEEPING
        writer.add(Beat(seq, told, weight=weight, heft=0.55, needs_words=full), data.text)
    if full:
        # A region's clock is a threat, but anyone else's may count towards something good.
        told = f"Time ran out{where} ({name})" if where else f"{clock} filled"
        writer.add(Beat(seq, told, weight=WEIGHTY, always=True, needs_words=True), data.fact)


def tell_hidden_roll(writer: RecapWriter, seq: int, data: HiddenRollDeclared) -> None:
    record = fold(writer.view, events_of(writer.view, seq))
    if not (record and record.result) or record.void or not writer.first_time(seq):
        return
    what = record.rule.move.name if record.rule else record.attempt.formula
    told = f"{writer.who(record.attempt.character)} had rolled {what} in secret"
    outcome = record.result.outcome
    totals = listed(map(str, record.result.totals or [record.result.total]), "and")
    got = f"a {record.engine.outcome_name(outcome)}" if outcome else totals
    beat = Beat(seq, told, after=f", and got {got}", framed=True, voice="note")
    writer.add(beat, data.text)


def tell_opened(writer: RecapWriter, seq: int, secret: AnyEvent) -> None:
    match data := secret.data:
        case Narrated():
            # Now that it can be read, it has been told where it stands.
            if told := [beat for beat in writer.beats if beat.seq == secret.seq]:
                told[0].always = True
            elif writer.view.text(data.text):
                whose = f" by {writer.who(data.character)}" if data.character else ""
                beat = Beat(seq, f"Something kept quiet{whose} came out", always=True)
                beat.framed = beat.needs_words = True
                writer.add(beat, data.text)
        case HiddenRollDeclared():
            tell_hidden_roll(writer, secret.seq, data)
        case QuestionAnswered() if secret.seq not in writer.seqs:
            heard = f"What {writer.who(data.character)} had heard{aside(writer.words(data.text))}"
            writer.add(Beat(seq, f"{heard} proved {mark_of(writer, data)}", always=True))
        case QuestionAnswered():
            # That an answer was true is news only where it was in doubt.
            for beat in writer.beats:
                beat.always |= beat.seq == secret.seq and bool(beat.tail)
        case LoreAdded():
            tell_lore(writer, seq, writer.view.unsealed(data), secret=True)
