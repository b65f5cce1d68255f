"""The amounts in a pack's effects: what they come to, and the numbers that they move."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from ledger.core.changes import NumberKind
from ledger.core.sheet import OwedDice, Progress, tie_key
from ledger.domain.characters.draft import Draft, blocker
from ledger.domain.characters.followers import follow
from ledger.domain.characters.owed_dice import dice_for, has_dice
from ledger.domain.characters.progress import numbers_of
from moves.dice import amount
from moves.model import Effects
from moves.packs.rulebook import Rulebook


class Occasion(NamedTuple):
    """What effects may draw on, apart from the sheet."""

    total: int | None = None  # of the roll whose outcome they are
    track: Progress | None = None  # that the move is made on, as it stood then
    roller: str | None = None  # who rolls any dice in them, if not whom they befall
    using: tuple[str, ...] = ()  # what that roll was made with

    def values(self, draft: Draft, who: str) -> Mapping[str, int]:
        """A stat or a track wins over one of these names."""
        given = {"total": self.total or 0, **numbers_of(draft.rules, self.track)}
        return {**given, **draft.values(who)}


@dataclass(slots=True)
class Amounts:
    """Those of one set of effects, all worked out from the sheet as it stood before any."""

    sets: dict[str, int] = field(default_factory=dict)
    tracks: dict[str, int] = field(default_factory=dict)
    stats: dict[str, int] = field(default_factory=dict)
    ties: dict[str, int] = field(default_factory=dict)
    dice: dict[str, OwedDice] = field(default_factory=dict)  # by track
    marks: int = 0

    @classmethod
    def of(
        cls, draft: Draft, who: str, effects: Effects, move: str | None, occasion: Occasion
    ) -> Self:
        tables = (effects.sets, effects.tracks, effects.stats, effects.ties)
        if not (any(tables) or effects.progress):
            return cls()
        values = occasion.values(draft, who)
        sets, tracks, stats, ties = (
            {key: amount(one, values) for key, one in sorted(table.items()) if not has_dice(one)}
            for table in tables
        )
        dice = {
            key: dice_for(one, values, to=who, move=move, track=key)
            for key, one in sorted(effects.tracks.items())
            if has_dice(one)
        }
        return cls(sets, tracks, stats, ties, dice, amount(effects.progress, values))

    def meet_a_bound(self, draft: Draft, who: str) -> bool:
        """Whether any number that they add to can go no further that way."""
        other, ways = draft.other(who), {k: -1 if d.loses else 1 for k, d in self.dice.items()}
        sent: dict[NumberKind, dict[str, int]] = {"track": self.tracks | ways, "stat": self.stats}
        sent["tie"] = {tie_key(key, other): by for key, by in self.ties.items() if other}
        return any(_is_stuck(draft, who, kind, *one) for kind in sent for one in sent[kind].items())

    def move_numbers(self, draft: Draft, who: str) -> None:
        """All but the tracks whose ceilings follow a formula."""
        keys = (key for key in self.sets | self.tracks if not _ceiling_follows(draft.rules, key))
        self._move(draft, who, keys)
        for stat, by in self.stats.items():
            draft.stat(who, stat, by)
        for tie, by in self.ties.items():
            draft.tie(who, tie, by)

    def move_the_rest(self, draft: Draft, who: str) -> None:
        """Those tracks, once their ceilings have followed."""
        if late := [key for key in self.sets | self.tracks if _ceiling_follows(draft.rules, key)]:
            follow(draft, who)
            self._move(draft, who, late)

    def _move(self, draft: Draft, who: str, keys: Iterable[str]) -> None:
        # A ceiling rises before the track beneath it.
        for key in sorted(keys, key=lambda key: (_ceiling(draft.rules, key) is not None, key)):
            if key in self.sets:
                draft.put(who, key, self.sets[key])
            if key in self.tracks:
                draft.track(who, key, self.tracks[key])


def _ceiling(rules: Rulebook, key: str) -> str | None:
    return rules.tracks[key].max_track if key in rules.tracks else None


def _ceiling_follows(rules: Rulebook, key: str) -> bool:
    return bool((cap := _ceiling(rules, key)) and rules.tracks[cap].follows)


def _is_stuck(draft: Draft, who: str, kind: NumberKind, key: str, by: int) -> bool:
    now, (least, most) = draft.value(kind, who, key) or 0, draft.bounds(kind, who, key)
    if by > 0:
        return now >= most or blocker(draft.sheet(who), draft.rules, key) is not None
    return by < 0 and now <= least
