"""The index: the tags under which an event can be found without reading the whole stream.

| tag | events |
|---|---|
| `c1`, `r1`, `m1`, `t7` | about that character, region, member or clock |
| `e1`, `session:3` | of that expedition or session |
| `roll:42`, `event:42` | of that roll; that later answer, open, erase or correct that event |
| `c1/track/xp` and the like | that changed or drew on that entry of a sheet (`cause_tag`) |
| `words:HASH` | that edit, sum up, reword or open that part |
| `steered:42`, `introduced:3` | that steer that event's line in recaps; that open that session's |
| `rolls`, `c1/rolls` | that open a roll |
| `r1/world` | that make up the state of a region |
| `hidden-ticks` | that moved a hidden clock, without saying which |
| `type:hold.spent`, `by:m2` | of that type; by that actor |
"""

from ledger.core.event import AnyEvent, Data
from ledger.core.state import State


def type_tag(kind: type[Data]) -> str:
    return f"type:{kind.TYPE}"


def roll_tag(roll: int) -> str:
    return f"roll:{roll}"


def event_tag(seq: int) -> str:
    """The tag of later events that answer, open, erase or correct this one."""
    return f"event:{seq}"


def tags_of(state: State, event: AnyEvent) -> set[str]:
    """`state` is as it stands after the event."""
    data, common = event.data, event.data.common
    tags, region = data.subjects(event.seq), common.region
    characters = [tag for tag in tags if tag in state.characters]
    if data.OPENS_ROLL:
        tags.add("rolls")
        if common.character:
            tags.add(f"{common.character}/rolls")
    if changed := data.changed_region():
        tags.add(f"{changed}/world")
    if not characters and region:
        characters = [who for who in state.characters if state.region_of(who) == region]
    if session := state.sessions.get(common.session or 0):
        characters += state.party_of(session)
    for who in characters:
        if expedition := state.expedition_of(who):
            tags.add(expedition.id)
        if not common.session and (session := state.session_of(who)):
            tags.add(f"session:{session.number}")
    if not characters and len(state.sessions) == 1 and (data.OF_THE_WORLD or data.OPENS_ROLL):
        tags.add(f"session:{next(iter(state.sessions))}")
    tags.add(f"type:{event.type}")
    tags.add(f"by:{event.actor}")
    return tags
