"""The changes to a sheet that a pack's effects and costs call for."""

from collections.abc import Mapping
from typing import Literal

from ledger.core.sheet import Bonus, SheetCondition, SheetDue, tie_and_other
from ledger.domain.characters.draft import Draft, tie_value, track_value
from ledger.errors import Refused
from moves.dice import amount
from moves.model import Effects
from moves.packs.rulebook import Rulebook


def pack_condition(rules: Rulebook, key: str) -> SheetCondition:
    defined = rules.conditions[key]
    return SheetCondition(id=key, stat=defined.stat, modifier=defined.modifier)


def apply_effects(
    draft: Draft,
    who: str,
    effects: Effects,
    origin: int,
    move: str | None = None,
    aid_from: str | None = None,
) -> None:
    if who in draft.state.npcs:  # a foe's sheet has room for nothing else
        effects = Effects(ties=effects.ties, conditions=effects.conditions, clears=effects.clears)
    if effects.tracks or effects.stats or effects.ties:
        values = draft.values(who)
        # A ceiling rises before the track beneath it.
        for track in sorted(effects.tracks, key=lambda key: _is_capped(draft.rules, key)):
            draft.track(who, track, amount(effects.tracks[track], values))
        for stat in sorted(effects.stats):
            draft.stat(who, stat, amount(effects.stats[stat], values))
        for tie in sorted(effects.ties):
            draft.tie(who, tie, amount(effects.ties[tie], values))
    for key in effects.clears:
        if condition := draft.sheet(who).conditions.get(key):
            draft.condition(who, condition, False)
    for key in effects.conditions:
        draft.condition(who, pack_condition(draft.rules, key), True)
    for key in effects.loses:
        draft.move(who, key, False)
    for key in effects.gains:
        draft.move(who, key, True)
    for key in effects.restores:
        refill(draft, who, key)
    for _ in range(effects.advances):
        draft.due(who, SheetDue(id=draft.new_id("d"), kind="advance", origin=origin), True)
    if effects.forward or effects.advantage:
        _grant(draft, who, effects, "forward", origin, move, aid_from)
    if effects.ongoing:
        _grant(draft, who, effects, "ongoing", origin, move, aid_from)


def _is_capped(rules: Rulebook, track: str) -> tuple[bool, str]:
    return rules.tracks[track].max_track is not None, track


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
