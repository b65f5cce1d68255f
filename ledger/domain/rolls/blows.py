"""What a roll does to the foes that it is made against."""

from collections import Counter
from collections.abc import Iterable

from ledger.core.changes import Blow, FightChange, NpcChange
from ledger.core.event import AnyEvent, Event, WithChanges
from ledger.core.sheet import Npc
from ledger.core.turn import Turn
from ledger.domain.characters.aftermath import emit_with_aftermath
from ledger.domain.characters.draft import Draft
from ledger.domain.rolls.record import RollRecord


def engage(draft: Draft, foe: str, characters: Iterable[str]) -> None:
    for who in characters:
        sheet = draft.sheet(foe)
        assert isinstance(sheet, Npc)
        if who not in sheet.opponents:
            draft.add(FightChange(character=foe, opponent=who, since=draft.seq))


def blows_due(record: RollRecord) -> dict[str, Blow]:
    """By foe. Nothing lands until any swap and every choice is settled."""
    owed = record.owed()
    if record.void or (owed and (owed.swap or owed.choose)) or not (amount := record.dealt()):
        return {}
    return {
        foe: Blow(amount=amount, pierce=record.attempt.pierce, times=times if times > 1 else None)
        for foe, times in Counter(record.foes()).items()
    }


def blows_landed(record: RollRecord) -> dict[str, NpcChange]:
    """The changes by which the roll's blows stand, by foe."""
    changes = (change for event in record.events for change in event.data.sheet_changes())
    last = {one.character: one for one in changes if isinstance(one, NpcChange)}
    return {foe: change for foe, change in last.items() if change.blow}


def emit_step(turn: Turn, record: RollRecord, data: WithChanges) -> AnyEvent:
    """Emit any event of a roll, and so bring its blows into line with how it then stands."""
    if record.attempt.against:
        step = Event.model_construct(seq=turn.seq, data=data)  # type: ignore[call-arg]
        after = RollRecord.fold(record.opening, record.rules, [*record.events[1:], step])
        due = blows_due(after)
        landed = {foe: change.blow for foe, change in blows_landed(record).items()}
        data = data.followed_by(
            tuple(
                NpcChange(character=foe, seq=turn.seq, source=record.seq, blow=due.get(foe))
                for foe in landed | due
                if landed.get(foe) != due.get(foe)
            )
        )
    return emit_with_aftermath(turn, data)
