"""The changes to a sheet that a pack's effects and costs call for."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from ledger.core.changes import NumberKind
from ledger.core.sheet import Bonus, Progress, SheetCondition, SheetDue, tie_and_other, tie_key
from ledger.domain.characters.draft import Draft, blocker, tie_value, track_value
from ledger.domain.characters.followers import follow
from ledger.domain.characters.owed_dice import dice_for, has_dice, owe_dice
from ledger.domain.characters.progress import end, mark, numbers_of
from ledger.errors import Refused
from moves.dice import amount
from moves.model import Effects
from moves.packs.rulebook import Rulebook


def pack_condition(rules: Rulebook, key: str) -> SheetCondition:
    defined = rules.conditions[key]
    return SheetCondition(id=key, stat=defined.stat, modifier=defined.modifier)


class Occasion(NamedTuple):
    """What effects may draw on, apart from the sheet."""

    total: int | None = None  # of the roll whose outcome they are
    track: Progress | None = None  # that the move is made on, as it stood then
    roller: str | None = None  # who rolls any dice in them, if not whom they befall
    using: tuple[str, ...] = ()  # what that roll was made with

    def values(self, draft: Draft, who: str) -> Mapping[str, int]:
        """A stat or a track wins over one of these names."""
        return {
            "total": self.total or 0,
            **numbers_of(draft.rules, self.track),
            **draft.values(who),
        }


_NO_ROLL = Occasion()


def apply_effects(
    draft: Draft,
    who: str,
    effects: Effects,
    origin: int,
    move: str | None = None,
    aid_from: str | None = None,
    *,
    occasion: Occasion = _NO_ROLL,
) -> None:
    """Every amount is worked out from the sheet as it stood before any of the effects."""
    if who in draft.state.npcs:  # a foe's sheet has room for nothing else
        effects = Effects(ties=effects.ties, conditions=effects.conditions, clears=effects.clears)
    rules, tables = draft.rules, (effects.sets, effects.tracks, effects.stats, effects.ties)
    values = occasion.values(draft, who) if any(tables) or effects.progress else {}
    rolled = {
        key: dice_for(one, values, to=who, move=move, track=key)
        for key, one in sorted(effects.tracks.items())
        if has_dice(one)
    }
    sets, tracks, stats, ties = (
        {key: amount(one, values) for key, one in sorted(amounts.items()) if not has_dice(one)}
        for amounts in tables
    )
    # A wound is cleared before the healing that it would block.
    _clear(draft, who, [key for key in effects.clears if rules.conditions[key].blocks])
    ways = {key: -1 if dice.loses else 1 for key, dice in rolled.items()}
    otherwise = effects.otherwise
    if otherwise and not (effects.tracks or stats or ties):
        otherwise = otherwise if draft.sheet(who).conditions.keys() & effects.conditions else None
    elif otherwise and _is_at_a_bound(draft, who, tracks | ways, stats, ties):
        tracks, stats, ties, rolled = {}, {}, {}, {}
    else:
        otherwise = None
    # A ceiling rises before the track beneath it, even one that follows from the rest.
    late = [key for key in sets | tracks if _ceiling_follows(rules, key)]
    _move_numbers(draft, who, sets, tracks, (sets | tracks).keys() - late)
    for stat, by in stats.items():
        draft.stat(who, stat, by)
    for tie, by in ties.items():
        draft.tie(who, tie, by)
    _clear(draft, who, effects.clears)
    if late:
        follow(draft, who)
        _move_numbers(draft, who, sets, tracks, late)
    for key in effects.conditions:
        draft.condition(who, pack_condition(draft.rules, key), True)
    for key in effects.loses:
        draft.move(who, key, False)
    for key in effects.gains:
        draft.move(who, key, True)
    for key in effects.restores:
        refill(draft, who, key)
    if occasion.track:
        mark(draft, occasion.track, amount(effects.progress, values))
        if effects.closes:
            end(draft, occasion.track)
    for key in occasion.using if effects.forgets else ():
        draft.prepared(who, key, False)
    for pick in (*[None] * effects.advances, *effects.picks):
        due = SheetDue(id=draft.new_id("d"), kind="advance", origin=origin, pick=pick)
        draft.due(who, due, True)
    for dice in rolled.values():
        owe_dice(draft, occasion.roller or who, origin, dice)
    for key in effects.owes:
        draft.due(who, SheetDue(id=draft.new_id("d"), kind="roll", origin=origin, move=key), True)
    if effects.forward or effects.advantage:
        _grant(draft, who, effects, "forward", origin, move, aid_from)
    if effects.ongoing:
        _grant(draft, who, effects, "ongoing", origin, move, aid_from)
    if otherwise:
        apply_effects(draft, who, otherwise, origin, move, aid_from, occasion=occasion)


def _move_numbers(
    draft: Draft, who: str, sets: dict[str, int], tracks: dict[str, int], keys: Iterable[str]
) -> None:
    for key in sorted(keys, key=lambda key: (_ceiling(draft.rules, key) is not None, key)):
        if key in sets:
            draft.put(who, key, sets[key])
        if key in tracks:
            draft.track(who, key, tracks[key])


def _ceiling(rules: Rulebook, key: str) -> str | None:
    return rules.tracks[key].max_track if key in rules.tracks else None


def _ceiling_follows(rules: Rulebook, key: str) -> bool:
    return bool((cap := _ceiling(rules, key)) and rules.tracks[cap].follows)


def _is_at_a_bound(
    draft: Draft, who: str, tracks: dict[str, int], stats: dict[str, int], ties: dict[str, int]
) -> bool:
    """Whether any of those numbers can go no further the way that it is sent."""
    other = draft.other(who)
    sent: list[tuple[NumberKind, str, int]] = [("track", key, by) for key, by in tracks.items()]
    sent += [("stat", key, by) for key, by in stats.items()]
    sent += [("tie", tie_key(key, other), by) for key, by in ties.items() if other]
    for kind, key, by in sent:
        now, (least, most) = draft.value(kind, who, key) or 0, draft.bounds(kind, who, key)
        if by > 0 and (now >= most or blocker(draft.sheet(who), draft.rules, key)):
            return True
        if by < 0 and now <= least:
            return True
    return False


def _clear(draft: Draft, who: str, conditions: Iterable[str]) -> None:
    for key in conditions:
        if condition := draft.sheet(who).conditions.get(key):
            draft.condition(who, condition, False)


def refill(draft: Draft, who: str, move: str) -> None:
    left = draft.value("uses", who, move)
    if left is not None and move in draft.rules.moves:
        draft.uses(who, move, max(0, (draft.rules.moves[move].move.uses or 0) - left))


def _grant(
    draft: Draft,
    who: str,
    effects: Effects,
    lasts: Literal["forward", "ongoing"],
    origin: int,
    move: str | None,
    aid_from: str | None,
) -> None:
    if lasts == "ongoing" and effects.claim:
        # Only one bonus answers a claim, so a fresh one takes the old one's place.
        for old in list(draft.sheet(who).bonuses.values()):
            if (old.lasts, old.claim, old.move) == (lasts, effects.claim, move):
                draft.bonus(who, old, False)
    bonus = Bonus(
        id=draft.new_id("b"),
        origin=origin,
        lasts=lasts,
        amount=effects.forward if lasts == "forward" else effects.ongoing,
        advantage=effects.advantage and lasts == "forward",
        claim=effects.claim,
        when_label=effects.when or None,
        until=effects.until,
        only=effects.only,
        move=move,
        aid_from=aid_from,
    )
    draft.bonus(who, bonus, True)


def pay(draft: Draft, who: str, cost: Mapping[str, int | str], what: str) -> None:
    """Take a cost from tracks and ties, or refuse if any falls short."""
    if not cost:
        return
    values = draft.values(who)
    for tie in sorted(cost.keys() & draft.rules.ties.keys()):
        _spend_tie(draft, who, tie, amount(cost[tie], values), what)
    for track in sorted(cost.keys() - draft.rules.ties.keys()):
        price, defined = amount(cost[track], values), draft.rules.tracks[track]
        has = track_value(draft.sheet(who), draft.rules, track)
        if has - price < defined.min:
            raise Refused(f"{what} costs {price} {defined.name}, and there is only {has}.")
        draft.track(who, track, -price)


def _spend_tie(draft: Draft, who: str, tie: str, price: int, what: str) -> None:
    """A menu asks before anyone is named, and then enough on anyone will do."""
    sheet, defined, other = draft.sheet(who), draft.rules.ties[tie], draft.other(who)
    others = [other] if other else [None, *(tie_and_other(key)[1] for key in sheet.ties)]
    has = max(tie_value(sheet, draft.rules, tie, one) for one in others)
    if has - price < defined.min:
        raise Refused(
            f"{what} costs {price} {defined.name} on that person, and there is only {has}."
        )
    draft.tie(who, tie, -price)
