"""What follows from an event's changes: numbers that follow, thresholds, a foe at 0 HP.

Who is down, and what is owed for it, follows from the numbers as they now stand. So a ruling
need only put the numbers right, and whoever fell by mistake is on their feet again.
"""

from collections.abc import Collection, Iterator

from ledger.core.changes import (
    Change,
    ConditionChange,
    CountChange,
    CrewChange,
    DownChange,
    DueChange,
    GearChange,
    NpcChange,
    NumberChange,
)
from ledger.core.event import AnyEvent, WithChanges
from ledger.core.sheet import Character, Npc, SheetDue
from ledger.core.turn import Turn
from ledger.domain.characters.crews import belongs_on, joined
from ledger.domain.characters.draft import Draft, values_of
from ledger.domain.characters.effects import apply_effects
from ledger.domain.characters.followers import follow, follow_new_formulas
from ledger.domain.characters.vitals import Unseal, changes_to, count_up, own_changes
from moves.dice import amount
from moves.model import Threshold
from moves.packs.rulebook import Rulebook

_FALL = "hp-1"  # every foe has the one threshold
_COUNTED = (ConditionChange, GearChange, CountChange)  # in `conditions` and `weight`


def emit_with_aftermath(turn: Turn, data: WithChanges, unseal: Unseal | None = None) -> AnyEvent:
    """Emit an event that may move a number. `unseal` reads a part that it brings itself."""
    moving = (NumberChange, NpcChange, DueChange, CrewChange, *_COUNTED)
    touched = dict.fromkeys(one.character for one in data.changes if isinstance(one, moving))
    if not touched:
        return turn.emit(data)
    draft = Draft(turn.state, turn.rules)
    for change in data.changes:
        draft.add(change)
    for who in touched:
        if foe := turn.state.npcs.get(who):
            _weigh_foe(turn, draft, foe, unseal or turn.history.sealed)
    _weigh_characters(draft, touched, data.common.character)
    more = draft.changes[len(data.changes) :]
    return turn.emit(data.followed_by(more) if more else data)


def changes_of_thresholds(turn: Turn, rules: Rulebook) -> tuple[Change, ...]:
    """Who is down under new rules, who no longer is, and numbers that follow a new formula."""
    draft = Draft(turn.state, rules)
    for who in turn.state.characters:
        follow_new_formulas(draft, who, turn.rules)
    _weigh_characters(draft, turn.state.characters, None)
    return draft.changes


def _weigh_characters(draft: Draft, touched: Collection[str], actor: str | None) -> None:
    """A crew's threshold befalls one member: whoever acted, or else the first who is in play."""
    state, weighed = draft.state, dict[str, str]()  # their crews, by character

    def weigh(who: str) -> None:
        before, crew = state.characters[who], draft.sheet(who).crew
        if crew in weighed.values() or crew != before.crew:
            shared = draft.sheet(crew)  # as it now is, so that none of its thresholds is new
        else:
            shared = state.crews[crew]
        weighed[who] = crew
        _weigh_character(draft, joined(draft.rules, before, shared))

    def members_to_weigh() -> list[str]:
        crews = state.crews.keys() & {one.character for one in draft.changes}
        members = [one.id for crew in sorted(crews) for one in state.members_of(crew)]
        return sorted((who for who in members if who not in weighed), key=lambda who: who != actor)

    for who in (*members_to_weigh(), *touched):
        if who in state.characters and who not in weighed:
            weigh(who)
    for who in members_to_weigh():  # someone's own threshold may have changed what they share
        weigh(who)


def thresholds_met(sheet: Character, rules: Rulebook) -> Iterator[tuple[str, str, Threshold]]:
    """Each with the id of what it makes owed, and its track."""
    for key, track in sorted(rules.tracks.items()):
        if not track.thresholds or not (track.shared or belongs_on(sheet, rules, track)):
            continue
        values = values_of(sheet, rules)
        for number, threshold in enumerate(track.thresholds, 1):
            if threshold.at_most is not None:
                met = values[key] <= amount(threshold.at_most, values)
            else:
                met = values[key] >= amount(threshold.at_least or 0, values)
            if met:
                yield f"{key}-{number}", key, threshold


def _weigh_character(draft: Draft, before: Character) -> None:
    who, rules = before.id, draft.rules
    seen = {key for key, _, _ in thresholds_met(before, rules)}
    # One threshold's effects may bring on another, but each is reached only once.
    while True:
        follow(draft, who)
        met = list(thresholds_met(draft.sheet(who), rules))
        # New rules can find someone at a threshold that they never crossed.
        new = [one for one in met if one[0] not in seen or _is_overlooked(draft, who, one[2])]
        if not new:
            break
        key, track, threshold = new[0]
        seen.add(key)
        _reach(draft, who, key, track, threshold)
    if draft.sheet(who).down and not any(threshold.down for _, _, threshold in met):
        draft.add(DownChange(character=who, down=False))
    _drop_dues(draft, who, {key for key, _, _ in met})


def _is_overlooked(draft: Draft, who: str, threshold: Threshold) -> bool:
    return threshold.down and not draft.sheet(who).down


def _reach(draft: Draft, who: str, key: str, track: str, threshold: Threshold) -> None:
    if _is_overlooked(draft, who, threshold):
        draft.add(DownChange(character=who, down=True))
    apply_effects(draft, who, threshold, draft.seq)
    if (threshold.roll or threshold.down) and draft.sheet(who).status == "active":
        due = SheetDue(
            id=key,
            kind="roll" if threshold.roll else "word",
            origin=draft.seq,
            move=threshold.roll,
            track=track,
        )
        # Where the effects have moved the track on, as stress that clears, the roll stays owed.
        if key not in {one for one, _, _ in thresholds_met(draft.sheet(who), draft.rules)}:
            due = due.model_copy(update={"id": draft.new_id("d"), "track": None})
        if due.track or due.move:
            draft.due(who, due, True)


def _weigh_foe(turn: Turn, draft: Draft, foe: Npc, unseal: Unseal) -> None:
    down = foe.down
    if pending := own_changes(foe.id, draft.changes):
        if vitals := count_up([*changes_to(turn.history, foe), *pending], unseal):
            down = vitals.fallen
        elif foe.met:
            falls = (one for one in turn.claimed() if isinstance(one, DownChange))
            down = next((one.down for one in falls if one.character == foe.id), down)
    if down != foe.down:
        draft.add(DownChange(character=foe.id, down=down))
        if down and draft.sheet(foe.id).status == "active":
            draft.due(foe.id, SheetDue(id=_FALL, kind="word", origin=draft.seq, track="hp"), True)
    _drop_dues(draft, foe.id, {_FALL} if down else set())


def _drop_dues(draft: Draft, who: str, met: set[str]) -> None:
    for due in list(draft.sheet(who).dues.values()):
        if due.track and due.id not in met:
            draft.due(who, due, False)
