"""The reversal of sheet changes, whose result is the same in any order of rulings.

Reversing a change blindly would bring back a bonus whose roll has since been voided, or give back
a healing of harm that was itself struck out. So each is weighed against what still stands.
"""

from collections.abc import Collection, Sequence

from ledger.core.changes import (
    BonusChange,
    Change,
    CountChange,
    CrewChange,
    DueChange,
    FieldChange,
    FightChange,
    GearChange,
    HoldChange,
    MoveChange,
    NumberChange,
    NumberKind,
    PlaybookChange,
    Possession,
    ProgressChange,
    StatusChange,
    cause_tag,
)
from ledger.core.event import only
from ledger.core.fields import FIRST_CREW
from ledger.core.sheet import Bonus, Hold
from ledger.core.turn import Turn
from ledger.domain.characters.draft import Draft
from ledger.domain.characters.followers import follow
from ledger.domain.rolls.record import is_undone
from ledger.domain.rulings.changes_in_force import Reversal
from ledger.domain.rulings.progress import recount_progress
from ledger.domain.rulings.recount import count_uses, recount
from ledger.domain.rulings.stock import is_counted, recount_gear
from ledger.domain.story.sessions import SessionClosed

_Standing = PlaybookChange | StatusChange | CrewChange
_AT_FIRST = {"playbook": None, "status": "active", "crew": FIRST_CREW}


def take_back(
    turn: Turn, draft: Draft, changes: Sequence[Change], seqs: Collection[int]
) -> tuple[str, ...] | None:
    """Reverse `changes`, which the events `seqs` made. Returns the numbers recounted, by tag."""
    reversal = Reversal(turn, changes, seqs)
    for change in reversed(changes):
        if isinstance(change, HoldChange):
            if not has_run_out(turn, change.character, change.hold):
                draft.reverse(change)
        elif isinstance(change, _Standing):
            _return_to_last_standing(reversal, draft, change)
        elif isinstance(change, ProgressChange):
            recount_progress(reversal, draft, change)
        elif isinstance(change, FieldChange):
            _return_to_last_words(reversal, draft, change)
        elif isinstance(change, FightChange):
            _leave_the_fight(reversal, draft, change)
        elif isinstance(change, CountChange | GearChange) and is_counted(reversal, change):
            recount_gear(reversal, draft, change)
        elif isinstance(change, DueChange) and change.due.track:
            # The aftermath drops whatever the numbers no longer call for.
            if not change.gained:
                draft.reverse(change)
        elif isinstance(change, Possession) and _is_due(reversal, draft, change):
            draft.reverse(_with_uses_due(reversal, draft, change))
    numbers = _numbers_of(draft, changes)
    for kind, who, key in numbers:
        if kind == "track" and key in draft.rules.tracks and draft.rules.tracks[key].max_track:
            follow(draft, who)  # its ceiling may follow from what has been taken back
        recount(reversal, draft, kind, who, key)
    tags = (cause_tag(who, "move" if kind == "uses" else kind, key) for kind, who, key in numbers)
    return tuple(sorted(tags)) or None


def _numbers_of(draft: Draft, changes: Sequence[Change]) -> list[tuple[NumberKind, str, str]]:
    """The numbers that the changes touch. The tracks beneath a ceiling follow it, and come last.

    One that only followed its formula is left to follow it back.
    """
    moved = [one for one in changes if isinstance(one, NumberChange)]
    touched = [(one.kind, one.character, one.key) for one in moved if one.put != "follows"]
    beneath = [
        (kind, who, key)
        for kind, who, cap in ((one.kind, one.character, one.key) for one in moved)
        if kind == "track"
        for key in draft.capped_by(cap)
    ]
    return list(dict.fromkeys([*(one for one in touched if one not in beneath), *beneath]))


def has_run_out(turn: Turn, who: str, hold: Hold) -> bool:
    """Whether hold would have lapsed by now, had any been left."""
    if hold.until == "session":
        return session_has_closed(turn, who, hold.roll)
    expedition = turn.state.expedition_of(who)
    return hold.expedition not in (None, expedition and expedition.id)


def session_has_closed(turn: Turn, who: str, since: int) -> bool:
    """Whether a session has closed that the character was in, at that event or after it."""
    closed = only(SessionClosed, turn.history.following(since, cause_tag(who, "session")))
    return any(since < dict(one.data.left or ()).get(who, one.seq) for one in closed)


def _is_due(reversal: Reversal, draft: Draft, change: Possession) -> bool:
    """The last word on a thing belongs to the latest change that still stands."""
    standing = reversal.left_standing(change.tag())
    last = next((one for one in standing if isinstance(one, Possession)), None)
    if bool(last and last.gained) == change.gained:
        return False
    if isinstance(change, BonusChange) and not change.gained:
        return _could_still_be_held(reversal.turn, draft, change.character, change.bonus)
    return True


def _could_still_be_held(turn: Turn, draft: Draft, who: str, bonus: Bonus) -> bool:
    if bonus.until == "session" and session_has_closed(turn, who, bonus.origin):
        return False
    if not (bonus.lasts == "ongoing" and bonus.claim and bonus.move):
        return True
    # A fresher one may have taken its place.
    return _kind_of(bonus) not in map(_kind_of, draft.sheet(who).bonuses.values())


def _kind_of(bonus: Bonus) -> tuple[str, str | None, str | None]:
    return bonus.lasts, bonus.claim, bonus.move


def _return_to_last_standing(reversal: Reversal, draft: Draft, change: _Standing) -> None:
    standing = reversal.left_standing(change.tag())
    values = (one.after for one in standing if isinstance(one, _Standing))
    due = next(values, _AT_FIRST[change.kind])
    now = getattr(draft.sheet(change.character), change.kind)
    if due != now:
        draft.add(change.model_copy(update={"before": now, "after": due}))


def _leave_the_fight(reversal: Reversal, draft: Draft, change: FightChange) -> None:
    """A foe that was drawn in by mistake is out of it again, unless they have met since."""
    turn, foe, who = reversal.turn, change.character, change.opponent
    if not change.since or turn.state.npcs[foe].opponents.get(who) != change.since:
        return
    for event in turn.history.following(change.since, foe):
        common = event.data.common
        theirs = common.character == who and foe in (common.against, common.npc)
        if theirs and event.seq not in reversal.seqs and not is_undone(turn, event):
            return
    draft.add(FightChange(character=foe, opponent=who))


def _return_to_last_words(reversal: Reversal, draft: Draft, change: FieldChange) -> None:
    standing = (one for one in reversal.left_standing(change.tag()) if isinstance(one, FieldChange))
    due = next((one.value for one in standing), None)
    if due != draft.sheet(change.character).fields.get(change.field):
        draft.add(change.model_copy(update={"value": due}))


def _with_uses_due(reversal: Reversal, draft: Draft, change: Possession) -> Possession:
    """A move comes back with any use that was voided while it was away."""
    if not isinstance(change, MoveChange) or change.gained or change.uses is None:
        return change
    _, left = count_uses(reversal, draft, change.character, change.move)
    return change if left is None else change.model_copy(update={"uses": left})
