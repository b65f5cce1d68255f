"""Which events a recap can tell, and the function that makes the beats of each."""

from ledger.core.event import AnyEvent, SheetEvent, only
from ledger.domain.characters.creation import CharacterCreated
from ledger.domain.characters.fates import DueSettled, StatusChanged
from ledger.domain.characters.late_choices import ChoiceMade
from ledger.domain.characters.membership import CrewFormed
from ledger.domain.characters.progress_by_hand import ProgressEvent, ProgressStarted
from ledger.domain.characters.sheet_fields import FieldSet
from ledger.domain.rolls import events
from ledger.domain.rolls.amendment_events import RollRestated
from ledger.domain.rolls.harm import HarmDealt
from ledger.domain.rolls.requests import RollProposed
from ledger.domain.rolls.ruling_events import EventCorrected, RulingMade
from ledger.domain.story.imports import PostImported
from ledger.domain.story.narration import Narrated
from ledger.domain.story.secrets import SecretOpened
from ledger.domain.story.sessions import SessionEvent
from ledger.domain.world.clocks import ClockEvent
from ledger.domain.world.expeditions import ExpeditionEvent
from ledger.domain.world.fights import FightEvent
from ledger.domain.world.lore import LoreAdded, LoreRetired, SuggestionReviewed
from ledger.domain.world.npcs import NpcAdded, NpcEvent
from ledger.domain.world.regions import RegionAdded, RegionRevealed
from projections.recap import foes, people, rulings, world
from projections.recap.answers import tell_pick
from projections.recap.dealings import foes_in
from projections.recap.falls import tell_falls
from projections.recap.lore import tell_lore, tell_region, tell_retirement, tell_suggestion
from projections.recap.progress import tell_by_hand
from projections.recap.rolls import tell_harm, tell_proposal, tell_roll
from projections.recap.writer import RecapWriter


def tell(writer: RecapWriter, event: AnyEvent) -> None:
    writer.reach(event)
    if writer.view.state.npcs and writer.is_of_a_hidden_foe(event):
        writer.told.add(event.seq)
        return
    start, of = len(writer.beats), event.data.common
    if event.data.UNDO == "correction" and (correction := writer.correction(event.seq)):
        writer.amendments[correction.seq] = correction
        writer.told.add(event.seq)
    else:
        _tell(writer, event)
    for beat in writer.beats[start:]:
        beat.concerns |= {*filter(None, (of.character, of.target, of.owner)), *of.party}
        beat.concerns |= set(foes_in(event))
        beat.roll = None if beat.voice == "note" else event.roll_number
    tell_falls(writer, event)


def _tell(writer: RecapWriter, event: AnyEvent) -> None:
    """Other events are the table's own business, or are told with what they lead to."""
    seq, data = event.seq, event.data
    match data:
        case events.RollDeclared() | events.RollResolved() | events.MoveUsed():
            _roll(writer, event.roll_number or 0)
        case events.SwapDecided() | RollRestated():
            _roll(writer, data.roll)
        case events.HarmEntered():
            _roll(writer, data.roll)
            tell_harm(writer, seq, writer.record(data.roll))
        case events.Picked():
            if isinstance(data, events.OptionChosen):
                _roll(writer, data.roll)
            _pick(writer, data.roll, seq)
        case events.QuestionAnswered():
            _pick(writer, data.roll, data.question)
        case RollProposed() if seq in writer.view.state.requests:
            tell_proposal(writer, seq, data)
        case events.HiddenRollDeclared():
            world.tell_hidden_roll(writer, seq, data)
        case RulingMade():
            rulings.tell_ruling(writer, seq, data)
        case EventCorrected():
            rulings.tell_correction(writer, seq, data)
        case CrewFormed():
            people.tell_crew(writer, seq, data)
        case CharacterCreated():
            people.tell_arrival(writer, seq, data)
        case FieldSet() | ChoiceMade() | NpcAdded(hidden=True):
            pass  # “Changed” has a new description, and a hidden foe is met when it is revealed
        case NpcEvent():
            foes.tell_of_a_foe(writer, seq, data)
        case FightEvent():
            foes.tell_fight(writer, seq, data)
        case HarmDealt():
            foes.tell_harm_dealt(writer, seq, data)
        case StatusChanged() if data.character in writer.view.state.npcs:
            foes.tell_fate(writer, seq, data)
        case DueSettled():
            foes.tell_let_go(writer, seq, data)
        case ProgressStarted() | ProgressEvent():
            tell_by_hand(writer, seq, data)
        case SheetEvent():
            people.tell_sheet_event(writer, event, data)
        case Narrated():
            world.tell_narration(writer, event, data)
        case PostImported():
            world.tell_imported(writer, seq, data)
        case SessionEvent():
            writer.narrate(seq, data.text).place = "scene"
        case ExpeditionEvent():
            world.tell_journey(writer, seq, data)
        case RegionRevealed() | RegionAdded(hidden=False):
            tell_region(writer, seq, data)
        case LoreAdded(sealed=None):
            tell_lore(writer, seq, data)
        case LoreRetired() if not writer.is_secret(event):
            tell_retirement(writer, seq, data)
        case SuggestionReviewed(accept=True):
            tell_suggestion(writer, seq, data)
        case ClockEvent():
            world.tell_clock(writer, seq, data)
        case SecretOpened():
            for secret in data.events:
                if writer.correction(secret) is None:
                    world.tell_opened(writer, seq, writer.view.event(secret))


def _roll(writer: RecapWriter, roll: int) -> None:
    """A roll is told at the first of its events that the chapter holds."""
    if not writer.first_time(roll):
        return
    record = writer.record(roll)
    if not record.void:
        tell_roll(writer, record)
    writer.amendments |= {one.seq: one for one in only(RollRestated, record.events)}
    for ruling in record.rulings:
        writer.amendments[ruling.seq] = ruling
        rulings.tell_ruling(writer, ruling.seq, ruling.data)


def _pick(writer: RecapWriter, roll: int, seq: int) -> None:
    record = writer.record(roll)
    for pick in record.picks:
        if pick.seq == seq and (pick.data.asks or not record.void) and writer.first_time(seq):
            tell_pick(writer, record, pick)
