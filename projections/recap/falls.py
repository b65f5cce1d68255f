"""The beats of going down and getting up, as far as no ruling or correction has undone them."""

from ledger.core.changes import DownChange, NpcChange, cause_tag
from ledger.core.event import AnyEvent, holds
from ledger.domain.characters.vitals import numbers_tag, own_changes
from ledger.domain.rolls.harm import HarmDealt
from ledger.domain.rolls.ruling_events import UndoEvent
from projections.recap.beats import WEIGHTY, Beat, Clash
from projections.recap.english import is_short
from projections.recap.writer import RecapWriter

_AROUND = 8  # changes of status either side of one, within which it is undone if at all


def tell_falls(writer: RecapWriter, event: AnyEvent) -> None:
    for change in event.data.sheet_changes():
        if isinstance(change, DownChange) and event.seq in _standing(writer, event, change):
            who = change.character
            beat = Beat(event.seq, f"{writer.who(who)} got up again", weight=WEIGHTY, always=True)
            beat.after, beat.concerns = "", frozenset([who])
            if change.down and who in writer.view.state.npcs:
                _of_a_foe(writer, beat, who)
            elif change.down:
                _of_a_character(writer, beat, who, event)
            else:
                beat.clash = Clash("rise", (who,))
            _add(writer, beat)


def _add(writer: RecapWriter, beat: Beat) -> None:
    """Where harm outside any roll felled a foe, its words go with the fall."""
    last = writer.beats[-1] if writer.beats else beat
    if last.seq == beat.seq and last.clash.kind == "mishap":
        writer.beats.pop()
        if last.words:
            beat.words, beat.summary, beat.after = last.words, last.summary, None
            beat.needs_words = is_short(last.words)
    writer.add(beat)


def _standing(writer: RecapWriter, event: AnyEvent, change: DownChange) -> list[int]:
    """The events at which they fell or rose. An undoing cancels the turn that it reverses."""
    view, tag = writer.view, cause_tag(change.character, "status")
    before = view.events(tag, upto=event.seq, limit=_AROUND, newest_first=True)
    turns: list[tuple[AnyEvent, bool]] = []
    for one in (*reversed(before), *view.events(tag, event.seq, limit=_AROUND)):
        for own in one.data.sheet_changes():
            if not (isinstance(own, DownChange) and own.character == change.character):
                continue
            undoes = isinstance(one.data, UndoEvent)
            # A ruling can also be what makes a blow fell someone.
            if undoes and turns and (not own.down or _is_undone(writer, turns[-1][0])):
                turns.pop()
            elif turns and not own.down and _undone_after(writer, turns[-1][0], one.seq):
                turns.pop()  # they were healed first, so the undoing had no fall to reverse
            elif own.down or not undoes:
                turns.append((one, own.down))
    return [one.seq for one, _ in turns]


def _is_undone(writer: RecapWriter, event: AnyEvent) -> bool:
    record = writer.record(event.step_of) if event.step_of else None
    return bool(writer.correction(event.seq) or (record and (record.rulings or record.regiven_at)))


def _undone_after(writer: RecapWriter, event: AnyEvent, seq: int) -> bool:
    record = writer.record(event.step_of) if event.step_of else None
    voiding = record.rulings[-1] if record and record.void else None
    undoing = writer.correction(event.seq) or voiding
    return undoing is not None and undoing.seq > seq


def _of_a_foe(writer: RecapWriter, beat: Beat, foe: str) -> None:
    by = _last_to_strike(writer, foe, beat.seq)
    beat.clash = Clash("fall", (foe,), by=by, fate="down")
    beat.told = f"{writer.who(foe)} went down"
    if by:
        beat.told = f"{writer.who(by)} brought down {the_last_of(writer, foe)}"
        beat.concerns |= {by}


def the_last_of(writer: RecapWriter, foe: str) -> str:
    return f"{'the last of ' * writer.foe(foe).plural}{writer.whom(foe)}"


def _last_to_strike(writer: RecapWriter, foe: str, fell: int) -> str | None:
    """Where the blow that felled it was voided and it stayed down, a later one did the work."""
    view = writer.view
    latest: dict[int, NpcChange] = {}
    landed: dict[int, int] = {}
    for event in view.events(numbers_tag(foe)):
        for change in own_changes(foe, event.data.sheet_changes()):
            latest[change.source] = change
            if change.seq <= fell or change.source not in landed:
                landed[change.source] = change.seq
    blows = [one.source for one in latest.values() if one.blow or one.numbers or one.sealed]
    source = min(
        (one for one in blows if landed[one] >= fell), key=landed.__getitem__, default=None
    )
    if source is None or not latest[source].blow:
        return None
    cause = view.event(source)
    return cause.data.npc if holds(cause, HarmDealt) else cause.data.common.character


def _of_a_character(writer: RecapWriter, beat: Beat, who: str, event: AnyEvent) -> None:
    by, name = event.data.common.npc, writer.who(who)
    if roll := event.step_of:
        record = writer.record(roll)
        alone = len(set(record.foes())) == 1 and record.attempt.character == who
        by = record.attempt.against if alone and record.taken() else None
    beat.told = f"{writer.who(by)} brought {name} down" if by else f"{name} went down"
    beat.clash = Clash("casualty", (by,) if by else (), (who,))
    beat.concerns |= set(beat.clash.foes)
