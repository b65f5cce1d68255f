"""The changes to a sheet that a pack's effects and costs call for."""

from collections.abc import Iterable, Mapping
from typing import Literal

from ledger.core.sheet import Bonus, SheetCondition, SheetDue, tie_and_other
from ledger.domain.characters.amounts import Amounts, Occasion
from ledger.domain.characters.draft import Draft, tie_value, track_value
from ledger.domain.characters.owed_dice import owe_dice
from ledger.domain.characters.progress import end, mark
from ledger.errors import Refused
from moves.dice import amount
from moves.model import Effects
from moves.packs.rulebook import Rulebook


def pack_condition(rules: Rulebook, key: str) -> SheetCondition:
    defined = rules.conditions[key]
    return SheetCondition(id=key, stat=defined.stat, modifier=defined.modifier)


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
    if who in draft.state.npcs:  # a foe's sheet has room for nothing else
        effects = Effects(ties=effects.ties, conditions=effects.conditions, clears=effects.clears)
    amounts = Amounts.of(draft, who, effects, move, occasion)
    # A wound is cleared before the healing that it would block.
    _clear(draft, who, [key for key in effects.clears if draft.rules.conditions[key].blocks])
    otherwise = effects.otherwise and _cannot_be(draft, who, effects, amounts)
    if otherwise:
        amounts = Amounts(sets=amounts.sets, marks=amounts.marks)
    amounts.move_numbers(draft, who)
    _clear(draft, who, effects.clears)
    amounts.move_the_rest(draft, who)
    for key in effects.conditions:
        draft.condition(who, pack_condition(draft.rules, key), True)
    for key in effects.loses:
        draft.move(who, key, False)
    for key in effects.gains:
        draft.move(who, key, True)
    for key in effects.restores:
        refill(draft, who, key)
    if occasion.track:
        mark(draft, occasion.track, amounts.marks)
        if effects.closes:
            end(draft, occasion.track)
    for key in occasion.using if effects.forgets else ():
        draft.prepared(who, key, False)
    for pick in (*[None] * effects.advances, *effects.picks):
        due = SheetDue(id=draft.new_id("d"), kind="advance", origin=origin, pick=pick)
        draft.due(who, due, True)
    for dice in amounts.dice.values():
        owe_dice(draft, occasion.roller or who, origin, dice)
    for key in effects.owes:
        draft.due(who, SheetDue(id=draft.new_id("d"), kind="roll", origin=origin, move=key), True)
    if effects.forward or effects.advantage:
        _grant(draft, who, effects, "forward", origin, move, aid_from)
    if effects.ongoing:
        _grant(draft, who, effects, "ongoing", origin, move, aid_from)
    if otherwise and effects.otherwise:
        apply_effects(draft, who, effects.otherwise, origin, move, aid_from, occasion=occasion)


def _cannot_be(draft: Draft, who: str, effects: Effects, amounts: Amounts) -> bool:
    if effects.tracks or effects.stats or effects.ties:
        return amounts.meet_a_bound(draft, who)
    return not draft.sheet(who).conditions.keys().isdisjoint(effects.conditions)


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
