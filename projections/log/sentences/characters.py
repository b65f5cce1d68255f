"""Sentences for what happens to characters between rolls."""

from ledger.core.changes import (
    BonusChange,
    CountChange,
    DueChange,
    GearChange,
    MoveChange,
    NumberChange,
    ProgressChange,
)
from ledger.core.event import Data, WithChanges
from ledger.core.fields import FIRST_CREW, listing
from ledger.core.sheet import Character
from ledger.domain.characters import advancement, bonuses, creation, fates, gear, handover, numbers
from ledger.domain.characters.beginnings import choices_for, offers_taken
from ledger.domain.characters.crews import belongs_on
from ledger.domain.characters.late_choices import ChoiceMade
from ledger.domain.characters.membership import CrewFormed, CrewJoined
from ledger.domain.characters.progress_by_hand import ProgressEvent, ProgressStarted
from ledger.domain.characters.sheet_fields import FieldSet
from ledger.domain.characters.ties import TieChanged
from ledger.domain.rolls.harm import HarmDealt
from moves.english import plural
from projections.changes import (
    armour_in_words,
    describe_bonus,
    describe_change,
    describe_due,
    gear_once_held,
    number_name,
    playbook_name,
)
from projections.log.line import LogLine
from projections.progress import progress_deed


def sentence(line: LogLine, data: Data) -> str | None:
    who = line.who(data.common.character)
    match data:
        case creation.CharacterCreated():
            line.words = line.say(data.description)
            playbook = f" ({playbook_name(line.view, data.playbook)})" if data.playbook else ""
            player = f", played by {line.member(data.player)}" if data.player else ""
            _introduce(line, data)
            return f"{who}{playbook} entered play{player}."
        case ChoiceMade():
            return f"{who} settled {_chosen(line, data)}."
        case creation.PlayerAssigned():
            player = line.member(data.player) if data.player else "the GM"
            return f"{who} is now played by {player}."
        case numbers.StatChanged() | numbers.TrackChanged() | TieChanged():
            change = data.changes[0]
            assert isinstance(change, NumberChange)
            name = number_name(line.view, change.kind, change.key)
            went = "rose" if change.by > 0 else "fell"
            whose = line.who(change.character)
            return f"{whose}'s {name} {went} from {change.to - change.by} to {change.to}."
        case advancement.PlaybookChanged():
            line.note("Kept", listing(map(line.move, data.kept), "and") if data.kept else "")
            return f"{who} {describe_change(line.view, data.changes[0])}."
        case fates.StatusChanged() | numbers.ConditionGained() | numbers.ConditionCleared():
            first = data.changes[0]
            return f"{line.who(first.character)} {describe_change(line.view, first)}."
        case ProgressStarted() | ProgressEvent():
            [step] = (one for one in data.changes if isinstance(one, ProgressChange))
            return f"{who} {progress_deed(line.view, step)}."
        case CrewJoined():
            return f"{who} joined {line.who(data.crew)}."
        case CrewFormed():
            kind = f" ({playbook_name(line.view, data.playbook)})" if data.playbook else ""
            did = "named the" if data.character == FIRST_CREW else "formed a"
            return f"{line.actor} {did} crew: {who}{kind}."
        case gear.GearGained() | gear.GearLost() | advancement.MoveLost():
            line.note("It does", line.say(data.does) if isinstance(data, gear.GearGained) else "")
            return f"{who} {describe_change(line.view, data.changes[0])}."
        case gear.GearCounted():
            return f"{who} {_counted(data, _thing(line, data) or 'gear')}."
        case handover.HandedOver():
            thing = _thing(line, data) or line.move(data.item)
            if isinstance(data.changes[0], NumberChange):
                thing = f"{data.quantity} {number_name(line.view, 'track', data.item)}"
            elif data.quantity and data.quantity > 1:
                thing += f" ×{data.quantity}"
            return f"{who} handed {thing} to {line.who(data.target)}."
        case FieldSet():
            made_up = line.view.as_written(data.name)
            name = made_up or line.context.names.field(data.character, data.field, None).name
            return f"{line.actor} {'wrote in' if data.text else 'cleared'} {who}'s field {name}."
        case fates.DueSettled():
            return _let_go(line, who, data)
        case HarmDealt():
            by = f"{line.who(data.npc)} dealt" if data.npc else f"{line.actor} dealt"
            return f"{by} {data.amount} harm to {who}{armour_in_words(data.armour, data.pierce)}."
        case advancement.MoveGained():
            move = line.move(data.move)
            return f"{who} took {move} as an advance." if data.advance else f"{who} gained {move}."
        case advancement.UsesRestored():
            return f"{who}'s {line.move(data.move)} has all its uses again."
        case bonuses.BonusGranted():
            return f"{line.actor} gave {who} {_thing(line, data)}."
        case bonuses.BonusEnded():
            return f"{who}'s {_thing(line, data)} ended."
        case bonuses.AidGiven():
            return f"{who} aided {line.who(data.target)}."
    return None


def _counted(data: gear.GearCounted, name: str) -> str:
    if data.uses:
        return (
            f"{'got back' if data.uses > 0 else 'spent'} {plural(abs(data.uses), 'use')} of {name}"
        )
    if data.quantity > 0:
        return f"gained {data.quantity} more of {name}"
    return f"used up {name} ×{-data.quantity}"


def _let_go(line: LogLine, who: str, data: fates.DueSettled) -> str:
    [due] = (one.due for one in data.changes if isinstance(one, DueChange))
    if due.kind == "word":
        return f"{line.actor} left {who} down."
    if due.kind == "roll":
        what = due.dice.formula if due.dice else line.move(due.move or "")
        return f"{line.actor} waived {who}'s roll of {what}."
    return f"{who} let go of {describe_due(line.view, data.character, due)}."


def _thing(line: LogLine, data: WithChanges) -> str | None:
    """The gear or bonus that the event gave or took."""
    for change in data.changes:
        if isinstance(change, GearChange):
            return line.context.names.item(change.item).name
        if isinstance(change, CountChange):
            item = gear_once_held(line.view, change.character, change.item)
            return line.context.names.item(item).name if item else None
        if isinstance(change, BonusChange):
            return describe_bonus(change.bonus)
    return None


def _introduce(line: LogLine, data: creation.CharacterCreated) -> None:
    """The sheet as it began, in the pack's order, without the tracks that say nothing yet."""
    rules, names, changes = line.view.rules, line.context.names, data.changes
    start = {(one.kind, one.key): one.to for one in changes if isinstance(one, NumberChange)}
    stats = (
        f"{stat.name} {start['stat', key]:{'+' if stat.min < 0 else ''}}"
        for key, stat in rules.stats.items()
        if ("stat", key) in start
    )
    sheet = Character(data.character, line.event.seq, data.name)
    for change in changes:
        change.apply(sheet)
    ceilings = {track.max_track for track in rules.tracks.values()}
    tracks = (
        f"{track.name} {start['track', key]}"
        for key, track in rules.tracks.items()
        if start.get(("track", key)) and key not in ceilings and belongs_on(sheet, rules, track)
    )
    moves = (line.move(one.move) for one in changes if isinstance(one, MoveChange))
    gear = (names.item(one.item).name for one in changes if isinstance(one, GearChange))
    for label, items in {
        "Stats": stats,
        "Starts with": tracks,
        "Moves": moves,
        "Gear": gear,
    }.items():
        line.note(label, ", ".join(items))
    # Other picks show as the numbers, moves and gear above.
    for one in choices_for(rules, data.playbook).values():
        if one.field:
            line.note(
                one.name, ", ".join(offer.name for offer in offers_taken(one, data.choices or {}))
            )


def _chosen(line: LogLine, data: ChoiceMade) -> str:
    rules = line.view.rules
    choice = choices_for(rules, data.playbook)[data.choice]
    picks = [offer.name for offer in offers_taken(choice, {data.choice: data.picks})]
    picks += [
        f"{rules.numbers[key].name} {n}" for key, n in zip(choice.among, data.picks, strict=False)
    ]
    return f"{choice.name}: {listing(picks, 'and')}"
