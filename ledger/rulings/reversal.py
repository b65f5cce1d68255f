"""Takes changes back so that the order of rulings and corrections makes no difference.

Reversing a change blindly would bring back a bonus whose roll has since been voided, or give back
a healing of harm that was itself struck out. So each is weighed against what still stands.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import TypeGuard

from ledger.characters.changes import (
    BonusChange,
    Change,
    ConditionChange,
    GearChange,
    HoldChange,
    MoveChange,
    NumberChange,
    PlaybookChange,
    StatusChange,
    cause_tag,
)
from ledger.characters.draft import Draft
from ledger.characters.records import Bonus, Hold
from ledger.event import AnyEvent
from ledger.rolls.trail import trail_of
from ledger.rulings.dependents import CORRECTABLE, OF_THE_DICE, is_undone
from ledger.rulings.events import recount_tag
from ledger.turn import Turn

_Thing = MoveChange | GearChange | ConditionChange | BonusChange


def take_back(
    turn: Turn, draft: Draft, changes: Sequence[Change], seqs: Collection[int]
) -> tuple[str, ...] | None:
    """Reverse `changes`, which the events `seqs` made. Returns the numbers recounted, by tag."""
    reversal = _Reversal(turn, draft, changes, seqs)
    ceilings = {track.max_track for track in draft.rules.tracks.values()}
    recounted: set[str] = set()
    # Last change first, but a ceiling goes back up before the track beneath it.
    lowered = [one for one in changes if _is_number(one) and one.by < 0 and one.key in ceilings]
    for change in (*lowered, *reversed(changes)):
        if isinstance(change, NumberChange):
            if change.tag() not in recounted:
                recounted.add(change.tag())
                reversal.recount(change)
        elif isinstance(change, HoldChange):
            if not has_run_out(turn, change.character, change.hold):
                draft.reverse(change)
        elif isinstance(change, PlaybookChange | StatusChange):
            reversal.return_to_last_standing(change)
        elif reversal.is_due(change):
            draft.reverse(reversal.with_uses_due(change))
    return tuple(sorted(recounted)) or None


def has_run_out(turn: Turn, who: str, hold: Hold) -> bool:
    """Whether hold would have lapsed by now, had any been left."""
    if hold.until == "session":
        return _session_has_closed(turn, who, hold.roll)
    return hold.expedition is not None and hold.expedition != _expedition_id(turn, who)


def _expedition_id(turn: Turn, who: str) -> str | None:
    expedition = turn.state.expedition_of(who)
    return expedition.id if expedition else None


def _session_has_closed(turn: Turn, who: str, since: int) -> bool:
    return bool(turn.history.following(since, cause_tag(who, "session")))


class _Reversal:
    def __init__(
        self, turn: Turn, draft: Draft, changes: Sequence[Change], seqs: Collection[int]
    ) -> None:
        self._turn, self._draft, self._changes, self._seqs = turn, draft, changes, seqs

    def is_due(self, change: _Thing) -> bool:
        """The last word on a thing belongs to the latest change that still stands."""
        standing = (one for one, falls in self._standing(change.tag()) if not falls)
        last = next((one for one in standing if isinstance(one, _Thing)), None)
        if bool(last and last.gained) == change.gained:
            return False
        if isinstance(change, BonusChange) and not change.gained:
            return self._could_still_be_held(change.character, change.bonus)
        return True

    def _could_still_be_held(self, who: str, bonus: Bonus) -> bool:
        if bonus.until == "session" and _session_has_closed(self._turn, who, bonus.origin):
            return False
        if not (bonus.lasts == "ongoing" and bonus.claim and bonus.move):
            return True
        # A fresher one may have taken its place.
        return _kind_of(bonus) not in map(_kind_of, self._draft.sheet(who).bonuses.values())

    def return_to_last_standing(self, change: PlaybookChange | StatusChange) -> None:
        standing = (one for one, falls in self._standing(change.tag()) if not falls)
        values = (one.after for one in standing if isinstance(one, PlaybookChange | StatusChange))
        due = next(values, "active" if change.kind == "status" else None)
        now = getattr(self._draft.sheet(change.character), change.kind)
        if due != now:
            self._draft.add(change.model_copy(update={"before": now, "after": due}))

    def with_uses_due(self, change: _Thing) -> _Thing:
        """A move comes back with any use that was voided while it was away."""
        if not isinstance(change, MoveChange) or change.gained or change.uses is None:
            return change
        uses = NumberChange(
            kind="uses", character=change.character, key=change.move, by=0, to=change.uses
        )
        return change.model_copy(update={"uses": self._count(uses, after=0)})

    def recount(self, change: NumberChange) -> None:
        """Bring a number to where it would stand had the falling changes never been made."""
        sheet, tag = self._draft.sheet(change.character), change.tag()
        numbers = sheet.stats if change.kind == "stat" else sheet.tracks
        now = (sheet.moves if change.kind == "uses" else numbers).get(change.key)
        if now is None:
            return
        # What was taken back since may have come before, and then the count must start earlier.
        after = min(self._seqs) - 1
        if self._turn.history.following(after, recount_tag(tag)):
            after = 0
        without = self._count(change, after)
        made = sum(one.by for one in self._changes if _is_number(one) and one.tag() == tag)
        by = max(min(made, 0), min(now - without, max(made, 0)))
        self._draft.reverse(change.model_copy(update={"by": by}))

    def _count(self, change: NumberChange, after: int) -> int:
        least, most = self._draft.bounds(change.kind, change.character, change.key)
        track = self._draft.rules.tracks.get(change.key) if change.kind == "track" else None
        # Healing that finds no harm is wasted, whereas XP that was spent and never had is owed.
        wasted = change.kind == "uses" or bool(track and track.harm)
        count = None
        for one, falls in reversed(list(self._standing(change.tag(), after))):
            if isinstance(one, MoveChange) and one.gained and not falls:
                count = one.uses
            elif _is_number(one):
                count = (one.to - one.by if count is None else count) + (0 if falls else one.by)
                if wasted:
                    # Bounds change, so whatever it really stood at was within them.
                    stood = one.to, one.to - one.by
                    count = max(min(least, *stood), min(count, max(most, *stood)))
        return change.to - change.by if count is None else count

    def _standing(self, tag: str, after: int = 0) -> Iterator[tuple[Change, bool]]:
        """Changes to one entry that stood until now, newest first, and whether each now falls."""
        for event in reversed(self._turn.history.following(after, tag)):
            made = [one for one in event.data.sheet_changes() if one.tag() == tag]
            for one in reversed(_still_standing(self._turn, event, made) if made else made):
                yield one, event.seq in self._seqs and one in self._changes


def _is_number(change: Change) -> TypeGuard[NumberChange]:
    return isinstance(change, NumberChange)


def _kind_of(bonus: Bonus) -> tuple[str, str | None, str | None]:
    return bonus.lasts, bonus.claim, bonus.move


def _still_standing(turn: Turn, event: AnyEvent, made: list[Change]) -> list[Change]:
    if event.type in OF_THE_DICE:
        trail = trail_of(turn.history, event.seq)
        used = trail.used if event.seq == trail.seq else ()
        # A bonus has an id of its own. Any other change stands only in the outcome's last giving.
        regiven = any(r.seq > event.seq and r.data.gives is not None for r in trail.rulings)
        gave = [one for one in trail.gave if not regiven or isinstance(one, BonusChange)]
        return [] if trail.void else [one for one in made if one in used or one in gave]
    if event.type == "event.corrected" or (event.type in CORRECTABLE and is_undone(turn, event)):
        return []
    return made
