"""Sentences for what happens to characters between rolls."""

from ledger.core.changes import BonusChange, ConditionChange, GearChange, MoveChange, NumberChange
from ledger.core.event import WithChanges
from ledger.core.fields import listing
from ledger.domain.characters import advancement, bonuses, creation, gear, numbers
from projections.changes import describe_bonus, describe_change, number_name, playbook_name
from projections.log.sentences import LogLine, tells


def _thing(t: LogLine, data: WithChanges) -> str | None:
    """The gear, condition or bonus that the event gave or took."""
    for change in data.changes:
        if isinstance(change, GearChange):
            return t.reading.names.item(change.item).name
        if isinstance(change, ConditionChange):
            return t.reading.names.condition(change.condition).name
        if isinstance(change, BonusChange):
            return describe_bonus(change.bonus)
    return None


@tells(creation.CharacterCreated)
def _created(t: LogLine, data: creation.CharacterCreated) -> str:
    t.words = t.say(data.description)
    playbook = f" ({playbook_name(t.reading.view, data.playbook)})" if data.playbook else ""
    player = f", played by {t.member(data.player)}" if data.player else ""
    _introduce(t, data)
    return f"{t.who(data.character)}{playbook} entered play{player}."


def _introduce(t: LogLine, data: creation.CharacterCreated) -> None:
    """The sheet as it began, in the pack's order, without the tracks that say nothing yet."""
    rules, names, changes = t.reading.view.rules, t.reading.names, data.changes
    start = {(one.kind, one.key): one.to for one in changes if isinstance(one, NumberChange)}
    stats = (
        f"{stat.name} {start['stat', key]:{'+' if stat.min < 0 else ''}}"
        for key, stat in rules.stats.items()
        if ("stat", key) in start
    )
    ceilings = {track.max_track for track in rules.tracks.values()}
    tracks = (
        f"{track.name} {start['track', key]}"
        for key, track in rules.tracks.items()
        if start.get(("track", key)) and key not in ceilings
    )
    moves = (t.move(one.move) for one in changes if isinstance(one, MoveChange))
    gear = (names.item(one.item).name for one in changes if isinstance(one, GearChange))
    for label, items in {
        "Stats": stats,
        "Starts with": tracks,
        "Moves": moves,
        "Gear": gear,
    }.items():
        t.note(label, ", ".join(items))


@tells(creation.PlayerAssigned)
def _assigned(t: LogLine, data: creation.PlayerAssigned) -> str:
    player = t.member(data.player) if data.player else "the GM"
    return f"{t.who(data.character)} is now played by {player}."


@tells(creation.StatusChanged)
def _status(t: LogLine, data: creation.StatusChanged) -> str:
    return f"{t.who(data.character)} {describe_change(t.reading.view, data.changes[0])}."


def _number(t: LogLine, data: WithChanges) -> str:
    change = data.changes[0]
    assert isinstance(change, NumberChange)
    name = number_name(t.reading.view, change.kind, change.key)
    went = f"{'rose' if change.by > 0 else 'fell'} from {change.to - change.by} to {change.to}"
    return f"{t.who(change.character)}'s {name} {went}."


tells(numbers.StatChanged)(_number)
tells(numbers.TrackChanged)(_number)


@tells(numbers.ConditionGained)
def _condition_gained(t: LogLine, data: numbers.ConditionGained) -> str:
    return f"{t.who(data.character)} took the condition {_thing(t, data)}."


@tells(numbers.ConditionCleared)
def _condition_cleared(t: LogLine, data: numbers.ConditionCleared) -> str:
    return f"{t.who(data.character)} cleared the condition {_thing(t, data)}."


@tells(gear.GearGained)
def _gear_gained(t: LogLine, data: gear.GearGained) -> str:
    return f"{t.who(data.character)} gained {_thing(t, data)}."


@tells(gear.GearLost)
def _gear_lost(t: LogLine, data: gear.GearLost) -> str:
    return f"{t.who(data.character)} lost {_thing(t, data)}."


@tells(gear.HandedOver)
def _handed_over(t: LogLine, data: gear.HandedOver) -> str:
    thing = _thing(t, data) or t.move(data.item)
    return f"{t.who(data.character)} handed {thing} to {t.who(data.target)}."


@tells(advancement.MoveGained)
def _move_gained(t: LogLine, data: advancement.MoveGained) -> str:
    who, move = t.who(data.character), t.move(data.move)
    return f"{who} took {move} as an advance." if data.advance else f"{who} gained {move}."


@tells(advancement.MoveLost)
def _move_lost(t: LogLine, data: advancement.MoveLost) -> str:
    return f"{t.who(data.character)} lost {t.move(data.move)}."


@tells(advancement.UsesRestored)
def _restored(t: LogLine, data: advancement.UsesRestored) -> str:
    return f"{t.who(data.character)}'s {t.move(data.move)} has all its uses again."


@tells(advancement.PlaybookChanged)
def _playbook(t: LogLine, data: advancement.PlaybookChanged) -> str:
    t.note("Kept", listing(map(t.move, data.kept), "and") if data.kept else "")
    return f"{t.who(data.character)} {describe_change(t.reading.view, data.changes[0])}."


@tells(bonuses.BonusGranted)
def _granted(t: LogLine, data: bonuses.BonusGranted) -> str:
    return f"{t.actor} gave {t.who(data.character)} {_thing(t, data)}."


@tells(bonuses.BonusEnded)
def _ended(t: LogLine, data: bonuses.BonusEnded) -> str:
    return f"{t.who(data.character)}'s {_thing(t, data)} ended."


@tells(bonuses.AidGiven)
def _aided(t: LogLine, data: bonuses.AidGiven) -> str:
    return f"{t.who(data.character)} aided {t.who(data.target)}."
