"""The beats of foes: met, moved and hurt, and the start and the end of a fight."""

from ledger.core.changes import DueChange, NumberChange
from ledger.domain.characters.fates import DueSettled, StatusChanged
from ledger.domain.rolls.harm import HarmDealt
from ledger.domain.world.fights import FightEnded, FightEvent
from ledger.domain.world.npcs import NpcAdded, NpcEvent, NpcPlaced, NpcRevealed
from projections.recap.beats import BOOKKEEPING, NOTABLE, SLIGHT, USUAL, WEIGHTY, Beat, Clash
from projections.recap.dealings import foes_in
from projections.recap.english import is_short, series
from projections.recap.people import number_phrase
from projections.recap.writer import RecapWriter
from projections.sheets.words import description_of

# What follows the foe's name; {was} agrees with it.
_FATES = {"dead": "died", "gone": "{was} gone", "down": "went down", "active": "{was} back"}


def tell_of_a_foe(writer: RecapWriter, seq: int, data: NpcEvent) -> None:
    foe = writer.view.state.npcs[data.npc]
    if isinstance(data, NpcAdded | NpcRevealed) and seq == foe.met:
        _tell_meeting(writer, seq, data)
    elif isinstance(data, NpcPlaced) and data.region:
        now = f"{writer.was(foe.id)} now {'a danger ' * bool(data.danger)}"
        told = f"{writer.who(foe.id)} {now}in {writer.place(data.region)}"
        writer.add(Beat(seq, told, weight=NOTABLE if data.danger else USUAL), data.text)
    else:
        writer.narrate(seq, data.common.text)


def _tell_meeting(writer: RecapWriter, seq: int, data: NpcAdded | NpcRevealed) -> None:
    """With the GM's words if they are few, or else with its description and then the post."""
    foe, revealed = writer.view.state.npcs[data.npc], isinstance(data, NpcRevealed)
    post, described = writer.view.text(data.common.text), foe.description
    if isinstance(data, NpcRevealed) and description_of(foe) in data.opens:
        described = description_of(foe)
    beat = Beat(seq, f"{writer.who(foe.id)} appeared", weight=WEIGHTY, always=revealed)
    beat.clash, beat.framed = Clash("meeting", (foe.id,)), True
    if not (revealed or any(one.seq > seq and foe.id in foes_in(one) for one in writer.events)):
        # It is only written down for later, or for somewhere else.
        beat.weight, beat.heft = USUAL if data.danger or described else SLIGHT, 0.6
        if data.region:
            what = f"{writer.whom(foe.id)}, {'a danger ' * bool(data.danger)}"
            beat.told = f"Word came of {what}in {writer.place(data.region)}"
    if post and is_short(post):
        writer.add(beat, data.common.text)
    else:
        writer.add(beat, described)
        writer.narrate(seq, data.common.text).settles = not beat.words


def tell_fight(writer: RecapWriter, seq: int, data: FightEvent) -> None:
    foes, party = series(map(writer.whom, data.npcs)), writer.party(data.party)
    if isinstance(data, FightEnded):
        beat = Beat(seq, f"The fight with {foes} was broken off", weight=WEIGHTY, always=True)
        # Only its words say whether it was a truce, a flight or a surrender.
        beat.needs_words = bool(writer.view.text(data.text))
        beat.clash = Clash("truce", data.npcs)
    else:
        beat = Beat(seq, f"{party} faced {foes}", clash=Clash("start", data.npcs, data.party))
    writer.add(beat, data.text)


def tell_harm_dealt(writer: RecapWriter, seq: int, data: HarmDealt) -> None:
    hurt, worded = data.character, bool(writer.view.text(data.text))
    beat = Beat(seq, weight=USUAL if worded else SLIGHT)
    if hurt in writer.view.state.npcs:
        by = f" by {writer.whom(data.npc)}" if data.npc else ""
        beat.told = f"{writer.who(hurt)} {writer.was(hurt)} hit{by}"
        beat.clash, beat.spare = Clash("mishap", (hurt,)), not worded
    else:
        moved = [one for one in data.changes if isinstance(one, NumberChange) and one.by][:1]
        cost = [" ".join(number_phrase(writer, one.kind, one.key, one.by)) for one in moved]
        name, result = writer.who(hurt), cost[0] if cost else "was unhurt"
        beat.told, beat.to = f"{name} {result}", name
        if data.npc:
            beat.told = f"{writer.who(data.npc)} struck {name}, who {result}"
            beat.clash = Clash("attack", (data.npc,), (hurt,))
        beat.spare = not (worded or data.npc)  # “Changed” has the number
    writer.add(beat, data.text)


def tell_fate(writer: RecapWriter, seq: int, data: StatusChanged) -> None:
    foe = data.character
    told = f"{writer.who(foe)} {_FATES[data.status].format(was=writer.was(foe))}"
    beat = Beat(seq, told, weight=WEIGHTY, always=True)
    if data.status != "active":
        beat.clash = Clash("fate", (foe,), fate=data.status)
    writer.add(beat, data.text)
    beat.needs_words = bool(beat.words) and data.status == "gone"  # which says too little alone


def tell_let_go(writer: RecapWriter, seq: int, data: DueSettled) -> None:
    who, worded = data.character, bool(writer.view.text(data.text))
    kind = next(one.due.kind for one in data.changes if isinstance(one, DueChange))
    deed = {
        "word": "stayed down",
        "opening": "let an opening go",
        "advance": "let an advance go",
        "roll": "was spared a roll",
    }[kind]
    weight = BOOKKEEPING if not worded else NOTABLE if kind == "word" else SLIGHT
    beat = Beat(seq, f"{writer.who(who)} {deed}", weight=weight)
    if kind == "word" and worded:
        beat.always = beat.needs_words = True
        if who in writer.view.state.npcs:
            beat.clash = Clash("fate", (who,), fate="down")
    writer.add(beat, data.text)
