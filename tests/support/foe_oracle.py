"""A foe's HP worked out afresh from the rolls and harm that stand, with no list of changes read."""

from ledger.domain.rolls.record import record_of
from projections import npcs


def check_foes(table, events):
    view, state = table.view("gm"), table.state
    struck = {seq for event in events for seq in event.data.taken_back()}
    standing = [event for event in events if event.seq not in struck]
    changed = {event.data.npc for event in standing if event.type == "npc.changed"}
    for foe in npcs.npcs(view):
        assert state.npcs[foe.id].down == (foe.hp == 0), foe
        if foe.max_hp and foe.count is None and foe.id not in changed:
            blows = _blows(view, standing, foe.id)
            harm = sum(max(0, amount - max(0, foe.armour - pierce)) for amount, pierce in blows)
            assert foe.hp == max(0, foe.max_hp - harm), foe
    for sheet in (*state.npcs.values(), *state.characters.values()):
        assert sheet.down or not any(due.track for due in sheet.dues.values()), sheet


def _blows(view, events, foe):
    for event in events:
        data = event.data
        if event.type == "harm.dealt" and data.character == foe:
            yield data.amount, data.pierce or 0
        elif event.type in ("roll.declared", "move.used") and data.against:
            record, waits = record_of(view, event.seq), view.state.rolls.get(event.seq)
            settled = not (record.void or (waits and (waits.owed.swap or waits.owed.choose)))
            if settled and foe in record.foes():
                yield record.dealt() or 0, data.pierce or 0
