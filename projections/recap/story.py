"""Which events a recap tells, and the function that tells each."""

from ledger.core.event import AnyEvent, SheetEvent
from ledger.domain.characters.bonuses import BonusEnded, BonusGranted
from ledger.domain.characters.creation import CharacterCreated
from ledger.domain.rolls import events as rolls
from ledger.domain.rolls.ruling_events import EventCorrected, RulingMade
from ledger.domain.story.narration import Narrated
from ledger.domain.story.secrets import SecretOpened
from ledger.domain.story.sessions import SessionClosed, SessionEvent
from ledger.domain.world.clocks import ClockEvent
from ledger.domain.world.expeditions import ExpeditionEvent
from ledger.domain.world.lore import LoreAdded, LoreRetired, SuggestionReviewed
from ledger.domain.world.regions import RegionAdded, RegionRevealed
from projections.recap import people, rulings, world
from projections.recap.answers import tell_pick
from projections.recap.deeds import tell_deed
from projections.recap.teller import SHORT_SCENE, Teller


def tell(teller: Teller, event: AnyEvent) -> None:
    """Other events are the table's own business, or are told with what they lead to."""
    seq, data = event.seq, event.data
    if data.UNDO == "correction" and (correction := teller.correction(seq)):
        teller.amendments[correction.seq] = correction
        teller.told.add(seq)
        return
    match data:
        case rolls.RollDeclared() | rolls.RollResolved() | rolls.MoveUsed():
            _roll(teller, event.roll_number or 0)
        case rolls.SwapDecided() | rolls.HarmEntered():
            _roll(teller, data.roll)
        case rolls.Picked():
            if isinstance(data, rolls.OptionChosen):
                _roll(teller, data.roll)
            _pick(teller, data.roll, seq)
        case rolls.QuestionAnswered():
            _pick(teller, data.roll, data.question)
        case rolls.HiddenRollDeclared():
            world.tell_hidden_roll(teller, seq, data)
        case RulingMade():
            rulings.tell_ruling(teller, seq, data)
        case EventCorrected():
            rulings.tell_correction(teller, seq, data)
        case CharacterCreated():
            people.tell_arrival(teller, seq, data)
        case SheetEvent() if not isinstance(data, BonusGranted | BonusEnded):
            people.tell_sheet_event(teller, seq, data)
        case Narrated():
            world.tell_narration(teller, seq, data, event.actor)
        case SessionEvent() | LoreRetired():
            if isinstance(data, SessionClosed) and data.text:
                teller.new_scene(SHORT_SCENE)
            teller.narrate(seq, data.text)
        case ExpeditionEvent():
            world.tell_journey(teller, seq, data)
        case RegionRevealed() | RegionAdded(hidden=False):
            world.tell_region(teller, seq, data.region, found=isinstance(data, RegionRevealed))
        case LoreAdded(sealed=None):
            world.tell_lore(teller, seq, data)
        case SuggestionReviewed(accept=True):
            world.tell_suggestion(teller, seq, data)
        case ClockEvent():
            world.tell_clock(teller, seq, data)
        case SecretOpened():
            for secret in data.events:
                if teller.correction(secret) is None:
                    world.tell_opened(teller, seq, teller.view.event(secret))


def _roll(teller: Teller, roll: int) -> None:
    """A roll is told whole at the first of its events that the chapter holds."""
    if not teller.first_time(roll):
        return
    trail = teller.trail(roll)
    if not trail.void:
        tell_deed(teller, trail)
    for ruling in trail.rulings:
        teller.amendments[ruling.seq] = ruling
        rulings.tell_ruling(teller, ruling.seq, ruling.data)


def _pick(teller: Teller, roll: int, seq: int) -> None:
    trail = teller.trail(roll)
    for pick in trail.picks:
        if pick.seq == seq and teller.first_time(seq):
            tell_pick(teller, trail, pick)
