"""The sheet changes of an event that is being decided, kept within the rules' bounds."""

from collections.abc import Mapping
from typing import Literal, assert_never

from ledger.core.changes import (
    BonusChange,
    Change,
    ConditionChange,
    CountChange,
    DueChange,
    GearChange,
    HoldChange,
    MoveChange,
    NumberChange,
    NumberKind,
    Possession,
    PreparedChange,
    Put,
)
from ledger.core.revisions import revised
from ledger.core.sheet import (
    Bonus,
    Character,
    Hold,
    Item,
    SheetCondition,
    SheetDue,
    tie_and_other,
    tie_key,
)
from ledger.core.state import State
from ledger.domain.characters.crews import crew_of, is_a_crews_move, joined
from moves.packs.rulebook import Rulebook


def stat_value(sheet: Character, rules: Rulebook, stat: str) -> int:
    """A stat that came with a later pack stands at its default. A move may roll any number."""
    if stat not in rules.stats:
        return values_of(sheet, rules).get(stat, 0)  # `rank` is a track's, and no sheet's
    return sheet.stats[stat] if stat in sheet.stats else rules.stats[stat].default


def track_value(sheet: Character, rules: Rulebook, track: str) -> int:
    return sheet.tracks[track] if track in sheet.tracks else rules.tracks[track].default


def tie_value(sheet: Character, rules: Rulebook, tie: str, other: str | None) -> int:
    return sheet.ties.get(tie_key(tie, other or ""), rules.ties[tie].default)


def track_ceiling(sheet: Character, rules: Rulebook, track: str) -> int | None:
    defined = rules.tracks[track]
    return track_value(sheet, rules, defined.max_track) if defined.max_track else defined.max


def limit_of(rules: Rulebook, move: str) -> int | None:
    return rules.moves[move].move.uses if move in rules.moves else None


@revised
def within_limit(state: State, count: int | None, limit: int | None) -> int | None:
    """Uses left under the limit in force. A move that was never counted has them all."""
    return limit if limit is None or count is None else min(count, limit)


def uses_left(state: State, rules: Rulebook, sheet: Character, move: str) -> int | None:
    """None where the move has no limit, or is neither the character's own nor open to anyone."""
    limit = limit_of(rules, move)
    if move in sheet.moves:
        return within_limit(state, sheet.moves[move], limit)
    if limit is None:
        return None
    shared = rules.moves[move].common or any(move in one.moves for one in state.regions.values())
    return within_limit(state, sheet.shared_uses.get(move), limit) if shared else None


def values_of(sheet: Character, rules: Rulebook, other: str | None = None) -> Mapping[str, int]:
    """Every number that a formula may name, from a sheet `with_crew`. Ties are those on `other`."""
    values = sheet.tracks | sheet.stats
    if len(values) != len(rules.tracks) + len(rules.stats) or not (
        values.keys() >= rules.stats.keys() and values.keys() >= rules.tracks.keys()
    ):
        defined = rules.tracks | rules.stats
        values = {key: values.get(key, one.default) for key, one in defined.items()}
    for key in rules.ties:
        values[key] = tie_value(sheet, rules, key, other)
    if "conditions" not in values:
        had = filter(None, map(rules.conditions.get, sheet.conditions))
        values["conditions"] = sum(one.counts for one in had)
    if "weight" not in values:
        values["weight"] = weight_of(sheet)
    return values


def weight_of(sheet: Character) -> int:
    return sum((item.weight or 0) * (item.quantity or 1) for item in sheet.gear.values())


def blocker(sheet: Character, rules: Rulebook, track: str) -> str | None:
    """The condition that keeps a track from rising."""
    had = (key for key in sheet.conditions if key in rules.conditions)
    return min((key for key in had if track in rules.conditions[key].blocks), default=None)


class Draft:
    """A list of sheet changes in the making. One that would do nothing is left out.

    Whatever a character shares is changed on their crew's sheet.
    """

    def __init__(self, state: State, rules: Rulebook) -> None:
        self.state, self.rules = state, rules
        self.seq = state.seq + 1
        self._changes: list[Change] = []
        self._sheets: dict[str, Character] = {}
        self._others: dict[str, str] = {}

    @property
    def changes(self) -> tuple[Change, ...]:
        return tuple(self._changes)

    def sheet(self, character: str) -> Character:
        """The character with the changes so far, and with what their crew shares."""
        own, crew = self._own(character), self._crew(character)
        return joined(self.rules, own, self._own(crew)) if crew else own

    def _own(self, who: str) -> Character:
        return self._sheets.get(who) or self.state.anyone(who)

    def _crew(self, who: str) -> str | None:
        return crew_of(self.rules, self._own(who))

    def holder(self, kind: str, who: str, key: str) -> str:
        """Whose sheet keeps a track, a condition, a move or its uses: theirs or the crew's."""
        crew, rules = self._crew(who), self.rules
        if crew is None:
            return who
        if kind == "track":
            return crew if key in rules.tracks and rules.tracks[key].shared else who
        if kind == "condition":
            shared = key in rules.conditions and rules.conditions[key].shared
            mine, theirs = (key in self._own(one).conditions for one in (who, crew))
        else:
            shared = kind == "move" and key in rules.moves and is_a_crews_move(rules, key)
            mine, theirs = (key in self._own(one).moves for one in (who, crew))
        return crew if kind != "stat" and not mine and (shared or theirs) else who

    def between(self, who: str | None, other: str | None) -> None:
        """Say who the two people in the move are, for its ties."""
        self._others = {who: other, other: who} if who and other else {}

    def other(self, who: str) -> str | None:
        return self._others.get(who)

    def values(self, who: str) -> Mapping[str, int]:
        return values_of(self.sheet(who), self.rules, self.other(who))

    def begin(self, sheet: Character) -> None:
        """Draft for a character who is not in the state yet."""
        self._sheets[sheet.id] = sheet

    def add(self, change: Change) -> None:
        if change.character not in self._sheets:
            self._sheets[change.character] = self.state.anyone(change.character).copy()
        change.apply(self._sheets[change.character])
        self._changes.append(change)

    def new_id(self, prefix: str) -> str:
        return f"{prefix}{self.seq}-{len(self._changes) + 1}"

    def value(self, kind: NumberKind, who: str, key: str) -> int | None:
        """None for a number that the rules or the sheet no longer have."""
        sheet, rules = self.sheet(who), self.rules
        if kind == "stat":
            return stat_value(sheet, rules, key) if key in rules.stats else None
        if kind == "track":
            return track_value(sheet, rules, key) if key in rules.tracks else None
        if kind == "tie":
            tie, other = tie_and_other(key)
            return tie_value(sheet, rules, tie, other) if tie in rules.ties else None
        return uses_left(self.state, rules, sheet, key)

    def _adjust(self, kind: NumberKind, who: str, key: str, by: int) -> None:
        now = self.value(kind, who, key)
        if now is not None and by:
            to = _bounded(now, by, *self.bounds(kind, who, key))
            wanted = None if to - now == by else max(-_LARGEST, min(by, _LARGEST))
            who = self.holder(kind, who, key)
            self.add(
                NumberChange(kind=kind, character=who, key=key, by=to - now, to=to, wanted=wanted)
            )

    def settle(self, kind: NumberKind, who: str, key: str, due: int) -> None:
        """Put a number where a recount says, as far as its bounds allow."""
        now = self.value(kind, who, key)
        if now is not None:
            to = _bounded(now, due - now, *self.bounds(kind, who, key))
            if to != now:
                who = self.holder(kind, who, key)
                self.add(NumberChange(kind=kind, character=who, key=key, by=to - now, to=to))

    def stat(self, who: str, stat: str, by: int) -> None:
        self._adjust("stat", who, stat, by)

    def track(self, who: str, track: str, by: int) -> None:
        if by > 0 and self._is_blocked(who, track):
            return
        who = self.holder("track", who, track)
        self._adjust("track", who, track, by)
        if by < 0:
            self._keep_beneath(who, track)

    def put(self, who: str, key: str, value: int, how: Put = "set") -> None:
        """Put a stat or a track at a number, as far as its bounds allow."""
        kind: NumberKind = "stat" if key in self.rules.stats else "track"
        now = self.value(kind, who, key)
        if now is None or (how == "set" and value > now and self._is_blocked(who, key)):
            return
        to = _bounded(now, value - now, *self.bounds(kind, who, key))
        who = self.holder(kind, who, key)
        # Setting it where it stands still counts, once an earlier change is taken back.
        if to != now or how == "set":
            self.add(NumberChange(kind=kind, character=who, key=key, by=to - now, to=to, put=how))
        if to < now:
            self._keep_beneath(who, key)

    def _is_blocked(self, who: str, track: str) -> bool:
        """If so, the draft says by what."""
        if condition := blocker(self.sheet(who), self.rules, track):
            now = track_value(self.sheet(who), self.rules, track)
            who = self.holder("track", who, track)
            self.add(
                NumberChange(
                    kind="track", character=who, key=track, by=0, to=now, blocked=condition
                )
            )
        return condition is not None

    def _keep_beneath(self, who: str, track: str) -> None:
        for key in self.capped_by(track):
            now, to = (track_value(self.sheet(who), self.rules, one) for one in (key, track))
            if to < now:
                self.add(
                    NumberChange(kind="track", character=who, key=key, by=to - now, to=to, wanted=0)
                )

    def tie(self, who: str, tie: str, by: int) -> None:
        """Change what they hold on the other person in the move, if there is one."""
        if other := self.other(who):
            self._adjust("tie", who, tie_key(tie, other), by)

    def capped_by(self, cap: str) -> list[str]:
        return [key for key, track in self.rules.tracks.items() if track.max_track == cap]

    def harm(self, who: str, track: str | None, amount: int) -> None:
        if track in self.rules.tracks:
            self.track(who, track, amount if self.rules.tracks[track].harm == "up" else -amount)

    def uses(self, who: str, move: str, by: int) -> None:
        self._adjust("uses", who, move, by)

    def bounds(self, kind: NumberKind, who: str, key: str) -> tuple[int, int]:
        least, most = 0, None
        if kind == "stat" and key in self.rules.stats:
            least, most = self.rules.stats[key].min, self.rules.stats[key].max
        elif kind == "track" and key in self.rules.tracks:
            least, most = (
                self.rules.tracks[key].min,
                track_ceiling(self.sheet(who), self.rules, key),
            )
        elif kind == "tie" and (tie := self.rules.ties.get(tie_and_other(key)[0])):
            least, most = tie.min, tie.max
        elif kind == "uses":
            most = limit_of(self.rules, key)
        return least, _LARGEST if most is None else most

    def move(self, who: str, move: str, gained: bool, uses: int | None = None) -> None:
        who = self.holder("move", who, move)
        moves = self.sheet(who).moves
        if gained and move not in moves and move in self.rules.moves:
            uses = self.rules.moves[move].move.uses if uses is None else uses
            self.add(MoveChange(character=who, gained=True, move=move, uses=uses))
        elif not gained and move in moves:
            self.add(MoveChange(character=who, gained=False, move=move, uses=moves[move]))

    def prepared(self, who: str, move: str, gained: bool) -> None:
        if gained != (move in self.sheet(who).prepared):
            self.add(PreparedChange(character=who, gained=gained, move=move))

    def gear(self, who: str, item: Item, gained: bool) -> None:
        if gained != (item.id in self.sheet(who).gear):
            self.add(GearChange(character=who, gained=gained, item=item))

    def count(self, who: str, key: str, of: Literal["quantity", "left"], by: int) -> None:
        """Change the quantity or the uses left of gear, as far as there is any to change."""
        if item := self.sheet(who).gear.get(key):
            now = (item.quantity or 1) if of == "quantity" else item.left or 0
            least, most = (1, _LARGEST) if of == "quantity" else (0, item.uses or 0)
            if (to := _bounded(now, by, least, most)) != now:
                self.add(CountChange(character=who, item=key, of=of, by=to - now, to=to))

    def due(self, who: str, due: SheetDue, gained: bool) -> None:
        if gained != (due.id in self.sheet(who).dues):
            self.add(DueChange(character=who, gained=gained, due=due))

    def condition(self, who: str, condition: SheetCondition, gained: bool) -> None:
        who = self.holder("condition", who, condition.id)
        if gained != (condition.id in self.sheet(who).conditions):
            self.add(ConditionChange(character=who, gained=gained, condition=condition))

    def bonus(self, who: str, bonus: Bonus, gained: bool) -> None:
        if gained != (bonus.id in self.sheet(who).bonuses):
            self.add(BonusChange(character=who, gained=gained, bonus=bonus))

    def hold(self, who: str, hold: Hold, by: int, granted: int | None = None) -> None:
        held = self.sheet(who).holds.get(hold.roll)
        now = held.left if held else 0
        to = max(0, now + by)
        if to != now or granted is not None:
            hold = held.hold if held else hold
            self.add(HoldChange(character=who, hold=hold, by=to - now, to=to, granted=granted))

    def reverse(self, change: Possession | HoldChange) -> None:
        """Take back as much of a change as can still be taken back."""
        who = change.character
        match change:
            case MoveChange():
                self.move(who, change.move, not change.gained, change.uses)
            case PreparedChange():
                self.prepared(who, change.move, not change.gained)
            case GearChange():
                self.gear(who, change.item, not change.gained)
            case ConditionChange():
                self.condition(who, change.condition, not change.gained)
            case BonusChange():
                self.bonus(who, change.bonus, not change.gained)
            case DueChange():
                self.due(who, change.due, not change.gained)
            case HoldChange():
                self.hold(who, change.hold, -change.by)
            case _:
                assert_never(change)


# Far past any game's numbers, and far within what format 1 can store.
_LARGEST = 1_000_000_000


def _bounded(now: int, by: int, least: int, most: int) -> int:
    """A number that new rules left outside its bounds may stay there, but goes no further."""
    return max(min(least, now), min(now + by, max(most, now)))
