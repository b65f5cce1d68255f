"""The index: the tags under which an event can be found without reading the whole stream.

| tag | events |
|---|---|
| `c1`, `n9`, `w1`, `r1`, `m1`, `t7` | about that character, foe, crew, region, member or clock |
| `e1`, `session:3` | of that expedition or session |
| `roll:42`, `event:42` | of that roll; that later answer, open, erase or correct that event |
| `c1/track/xp` and the like | that changed or drew on that entry of a sheet (`cause_tag`) |
| `words:HASH` | that edit, sum up, reword or open that part |
| `steered:42`, `introduced:3` | that steer that event's line in recaps; that open that session's |
| `rolls`, `c1/rolls` | that open a roll |
| `r1/world` | that make up the state of a region |
| `r1/story` | of that region, or of a party while it was there |
| `c1/imported`, `m2/imported`, `post:TOPIC:7` | imported posts of theirs; that one post |
| `hidden-ticks` | that moved a hidden clock, without saying which |
| `unaddressed` | narration that could be for any of several parties |
| `type:hold.spent`, `by:m2` | of that type; by that actor |
"""

from bisect import bisect_right
from collections.abc import Sequence

from ledger.core.event import AnyEvent, Data
from ledger.core.state import State

UNADDRESSED = "unaddressed"


def type_tag(kind: type[Data]) -> str:
    return f"type:{kind.TYPE}"


def roll_tag(roll: int) -> str:
    return f"roll:{roll}"


def event_tag(seq: int) -> str:
    """The tag of later events that answer, open, erase or correct this one."""
    return f"event:{seq}"


def story_tag(region: str) -> str:
    return f"{region}/story"


def within(
    seqs: Sequence[int], after: int, upto: int, limit: int | None, from_the_end: bool
) -> Sequence[int]:
    """The first or the last of a tag's events in (after, upto], still in order."""
    low, high = bisect_right(seqs, after), bisect_right(seqs, upto)
    if limit is None:
        return seqs[low:high]
    return (
        seqs[max(low, high - limit) : high] if from_the_end else seqs[low : min(high, low + limit)]
    )


def tags_of(state: State, event: AnyEvent) -> set[str]:
    """`state` is as it stands after the event."""
    data, common = event.data, event.data.common
    tags, region = data.subjects(event.seq), common.region
    characters = [tag for tag in tags if tag in state.characters]
    if not characters and (foe := state.npcs.get(common.npc or common.character or "")):
        # What befalls a foe is news of those who fight it, or else of where it lives.
        characters = [] if common.session or common.expedition else [*foe.opponents]
        region = region or foe.region
    if not characters and common.character in state.crews:
        characters = [one.id for one in state.members_of(common.character)]
    if data.OPENS_ROLL:
        tags.add("rolls")
        if common.character:
            tags.add(f"{common.character}/rolls")
    if changed := data.changed_region():
        tags.add(f"{changed}/world")
    if not (characters or common.expedition):
        if data.FOR_A_PARTY or region:
            characters = state.meant_by(event.actor if data.FOR_A_PARTY else None, region)
        if not characters and data.FOR_A_PARTY and (common.session or not (region or common.roll)):
            out = [one.party[0] for one in state.expeditions.values()]
            out = [who for who in out if state.session_number(who) == common.session]
            if len(out) == 1 and (common.session or not state.sessions):
                characters = out
            elif out or (state.sessions and not common.session):
                tags.add(UNADDRESSED)
        elif not characters and (session := state.sessions.get(common.session or 0)):
            characters = [*state.party_of(session)]
    for who in characters:
        if expedition := state.expedition_of(who):
            tags.add(expedition.id)
        if not common.session and (session := state.session_of(who)):
            tags.add(f"session:{session.number}")
    for_anyone = data.OF_THE_WORLD or data.OPENS_ROLL or common.character in state.npcs
    if not characters and len(state.sessions) == 1 and for_anyone:
        tags.add(f"session:{next(iter(state.sessions))}")
    parties = (out for key, out in state.expeditions.items() if key in tags)
    places = [region] if region else [out.location or out.destination for out in parties]
    tags.update(story_tag(place) for place in places if place)
    tags.add(f"type:{event.type}")
    tags.add(f"by:{event.actor}")
    return tags
