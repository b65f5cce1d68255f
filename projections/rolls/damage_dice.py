"""The dice that were rolled for some harm, each a roll of its own just before the harm itself."""

from collections.abc import Callable

from ledger.core.event import AnyEvent, holds, only
from ledger.core.fields import listing
from ledger.core.turn import History
from ledger.domain.rolls.damage import damage_awaits_a_choice, damage_die
from ledger.domain.rolls.events import (
    HarmEntered,
    HiddenRollDeclared,
    HiddenRollResolved,
    RollDeclared,
    RollResolved,
)
from ledger.domain.rolls.harm import HarmDealt
from ledger.domain.rolls.record import record_of
from projections.view import View


def damage_dice(event_at: Callable[[int], AnyEvent], harm: AnyEvent) -> list[int]:
    """Their numbers, in order. No event names them, so they are known by their place and total."""
    data = harm.data
    if not isinstance(data, HarmEntered | HarmDealt):
        return []
    amounts = [data.amount] if isinstance(data, HarmDealt) else [data.dealt, data.taken]
    rolls, seq = list[int](), harm.seq - 1
    while len(rolls) < len(amounts) and _fell_with(harm, fall := event_at(seq), amounts):
        rolls.insert(0, seq - 1)
        seq = fall.seq - 2
    return rolls


def damage_dice_in_words(history: History, rolls: list[int]) -> str:
    """As in “Damage was rolled in #43 and #45 (hidden).”"""
    hidden = [holds(history.event(roll), HiddenRollDeclared) for roll in rolls]
    told = (f"#{roll}{' (hidden)' * secret}" for roll, secret in zip(rolls, hidden, strict=True))
    return f"Damage was rolled in {listing(told, 'and')}." if rolls else ""


def damage_to_roll(view: View, roll: int) -> str | None:
    """The die that this hit owes, for as long as its player can roll it before the GM does."""
    hit = record_of(view, roll)
    who, foe, owed = hit.attempt.character, hit.attempt.against, hit.owed()
    if not (who and foe and owed and owed.harm) or view.state.npcs[foe].standing != "active":
        return None
    if damage_awaits_a_choice(hit):
        return None
    since = only(RollDeclared, view.following(roll, foe))
    if any(one.data.character == who and not record_of(view, one.seq).void for one in since):
        return None
    die = damage_die(view.state, hit)
    return None if die is None or die.isdecimal() else die


def _fell_with(harm: AnyEvent, fall: AnyEvent, amounts: list[int]) -> bool:
    data = fall.data
    if (fall.at, fall.actor, fall.step_of) != (harm.at, harm.actor, fall.seq - 1):
        return False
    if isinstance(data, RollResolved):
        return data.move is None and max(0, data.result.total) in amounts
    return isinstance(data, HiddenRollResolved)
