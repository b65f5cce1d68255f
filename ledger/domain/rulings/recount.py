"""The recount of a number, as if the changes being taken back had never been made.

Subtracting is not enough, since numbers stop at their bounds: harm that found no HP left to take
counts again once earlier harm is voided. So the changes are played over, with and without those.
"""

from collections.abc import Iterator, Sequence
from copy import copy

from ledger.core.changes import Change, MoveChange, NumberChange, NumberKind, cause_tag
from ledger.core.event import only
from ledger.core.revisions import revised
from ledger.core.sheet import Character, tie_and_other
from ledger.core.turn import Turn
from ledger.domain.characters.draft import Draft, limit_of, uses_left, within_limit
from ledger.domain.characters.handover import HandedOver
from ledger.domain.rolls.record import is_undone
from ledger.domain.rolls.ruling_events import recount_tag
from ledger.domain.rulings.changes_in_force import Reversal


def recount(reversal: Reversal, draft: Draft, kind: NumberKind, who: str, key: str) -> None:
    """Recount a track's ceiling before the track."""
    if kind == "uses":
        holder, draft = _holder(reversal, who, key), draft_for_uses(reversal.turn, draft)
        before, after = count_uses(reversal, draft, holder, key)
        now = uses_left(draft.state, draft.rules, draft.state.anyone(holder), key)
        if now is not None and before is not None and after is not None:
            draft.settle(kind, holder, key, now + after - before)
        return
    now = _numbers(draft.state.anyone(who), kind).get(key)
    # Later rules may have moved a track to the crew's sheet.
    if now is None or draft.holder(kind, who, key) != who:
        return
    count = _Count(reversal, draft, kind, who, key)
    due = count.replay(with_reversed=False)
    if count.can_be_owed and not any(one.put for one in count.own(reversal.changes)):
        # A debt that was let go earlier is not collected now.
        own = list(count.own(reversal.changes))
        made = sum(one.asked for one in own)
        if kind == "track" and draft.rules.tracks[key].thresholds:
            # What overflowed a track that then cleared was never there to take back.
            made = max(made, sum(one.by for one in own), key=abs)
        by = max(min(-made, 0), min(due - now, max(-made, 0)))
    else:
        by = due - count.replay(with_reversed=True)
    draft.settle(kind, who, key, now + by)


def _numbers(sheet: Character, kind: NumberKind) -> dict[str, int]:
    return {"stat": sheet.stats, "tie": sheet.ties}.get(kind, sheet.tracks)


class _Count:
    """The history of one stat, track or tie, and of the track that caps it."""

    def __init__(
        self, reversal: Reversal, draft: Draft, kind: NumberKind, who: str, key: str
    ) -> None:
        track = draft.rules.tracks.get(key) if kind == "track" else None
        # Healing that finds no harm is wasted, whereas XP that was spent and never had is owed.
        self.can_be_owed = bool(track and not (track.harm or track.max_track))
        if kind == "tie" and (tie := draft.rules.ties.get(tie_and_other(key)[0])):
            self.can_be_owed = tie.max is None  # Strings are spent, whereas Influence is only lost
        self._key, self._tag = key, cause_tag(who, kind, key)
        self._cap = track.max_track if track else None
        keys = [key, self._cap] if self._cap else [key]
        self._bounds = {one: draft.bounds(kind, who, one) for one in keys}
        tags = [cause_tag(who, kind, one) for one in keys]
        history, after = reversal.turn.history, min(reversal.seqs) - 1
        # What was taken back since may have come before, and then the count must start earlier.
        if any(history.following(after, recount_tag(tag)) for tag in tags):
            after = draft.state.anyone(who).seq
        found = {event.seq: event for tag in tags for event in history.following(after, tag)}
        events = [found[seq] for seq in sorted(found)]
        self._steps = [step for event in events for step in reversal.among(event, tags)]
        self._start = dict(_numbers(draft.state.anyone(who), kind))
        for event in reversed(events):
            for one in reversed(event.data.sheet_changes()):
                if isinstance(one, NumberChange) and one.tag() in tags:
                    self._start[one.key] = one.to - one.by

    def own(self, changes: Sequence[Change]) -> Iterator[NumberChange]:
        return (c for c in changes if isinstance(c, NumberChange) and c.tag() == self._tag)

    def replay(self, with_reversed: bool) -> int:
        values = self._start.copy()
        for one, falls in self._steps:
            if isinstance(one, NumberChange) and (with_reversed or not falls):
                values[one.key] = self._after(values[one.key], one)
                if self._cap:
                    ceiling = values.get(self._cap, self._bounds[self._key][1])
                    values[self._key] = min(values[self._key], ceiling)
        return values[self._key]

    def _after(self, value: int, change: NumberChange) -> int:
        # A ceiling that follows a formula is counted by its steps, as its causes may have fallen.
        if change.put == "set" or (change.put and change.key == self._key):
            return change.to
        least, most = self._bounds[change.key]
        # Rules change, so whatever it really stood at was within the bounds of its day.
        stood = change.to, change.to - change.by
        least, most, to = min(least, *stood), max(most, *stood), value + change.asked
        if not (self._cap and change.key == self._key):
            to = min(to, most)
        if self.can_be_owed and change.wanted is None:
            return to
        return max(to, min(least, value))


@revised
def draft_for_uses(turn: Turn, draft: Draft, /) -> Draft:
    """The same list of changes, under the limits in force and not those of an old roll."""
    today = copy(draft)
    today.rules = turn.rules
    return today


def _holder(reversal: Reversal, who: str, move: str) -> str:
    """An item that was handed on since takes the recount with it."""
    turn, after = reversal.turn, min(reversal.seqs)
    while True:
        later = turn.history.following(after, cause_tag(who, "move", move))
        event = next((one for one in only(HandedOver, later) if not is_undone(turn, one)), None)
        if event is None or event.data.character != who:
            return who
        who, after = event.data.target, event.seq


def count_uses(
    reversal: Reversal, draft: Draft, who: str, move: str
) -> tuple[int | None, int | None]:
    """A move's uses left, with the changes being taken back and without them."""
    draft = draft_for_uses(reversal.turn, draft)
    full = draft.bounds("uses", who, move)[1]
    before = after = None
    for one, falls in reversed(list(_back_to_its_gain(reversal, who, move))):
        if after is None and isinstance(one, NumberChange):
            # No gain gave it uses, so they were the whole of the limit of that day.
            after = within_limit(draft.state, None, one.to - one.by)
        before = _uses_after(before, one, full)
        after = after if falls else _uses_after(after, one, full)
    limit = limit_of(draft.rules, move)
    return within_limit(draft.state, before, limit), within_limit(draft.state, after, limit)


def _back_to_its_gain(reversal: Reversal, who: str, move: str) -> Iterator[tuple[Change, bool]]:
    """The changes to a move, newest first, through the hands of all who had it."""
    history, tag = reversal.turn.history, cause_tag(who, "move", move)
    events = list(history.following(0, tag))
    while events:
        event = events.pop()
        for one, falls in reversed(list(reversal.among(event, [tag]))):
            gained = isinstance(one, MoveChange) and one.gained and not falls
            if gained and isinstance(event.data, HandedOver):
                tag = cause_tag(event.data.character, "move", move)
                events = [old for old in history.following(0, tag) if old.seq < event.seq]
                continue
            yield one, falls
            if gained:
                return


def _uses_after(left: int | None, change: Change, full: int) -> int | None:
    if isinstance(change, MoveChange) and change.gained:
        return change.uses
    if not isinstance(change, NumberChange):
        return left
    if change.by > 0 and change.wanted is None:  # a refill is always whole, unlike a new limit
        return min(full, change.to)
    return max(0, (change.to - change.by if left is None else left) + change.asked)
