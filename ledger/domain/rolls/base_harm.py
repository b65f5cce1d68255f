"""The harm each way that the weapon and the foe give a roll, before the GM has a say."""

from typing import NamedTuple

from ledger.core.changes import GearChange, cause_tag
from ledger.core.sheet import Item
from ledger.core.state import State
from ledger.core.turn import History
from ledger.domain.characters.items import pierce_of
from ledger.domain.characters.vitals import Vitals, vitals_of
from ledger.domain.rolls.damage import damage_die, damage_roll
from ledger.domain.rolls.record import RollRecord
from moves.dice.damage import most_damage
from moves.packs.outcomes import parts_of

_UNARMED = 1


class BaseHarm(NamedTuple):
    """A number, or dice to roll, each way, before options and armour."""

    dealt: str
    taken: str
    pierce: int


def base_harm(history: History, state: State, record: RollRecord) -> BaseHarm | None:
    """What the GM's debt comes filled in with. None unless the roll means blows with a foe."""
    rule, result = record.rule, record.result
    if not (record.attempt.against and rule and rule.violent) or record.swap_owed:
        return None
    outcome = record.outcome
    hit = result is None or record.engine.is_hit(result.outcome)
    attack = result and result.enemy_attack
    dealt = _dealt(history, state, record) if hit and outcome.harm and not attack else "0"
    worst = attack == "severe" or (not attack and outcome.harm and not hit)
    foes = [state.npcs[key] for key in dict.fromkeys(record.foes())]
    # Blows that are traded land together, but one who has fallen makes no later attack.
    exposed = any(one.exposed for one in (*parts_of(outcome), *record.chosen()))
    unharmed = outcome.unharmed and not exposed
    answering = [foe for foe in foes if foe.standing == "active" and not unharmed]
    numbers = [vitals_of(history, foe) or Vitals() for foe in answering if attack != "none"]
    blows = [(_damage(one, bool(worst)), pierce_of(one.tags)) for one in numbers]
    taken, pierce = max(blows, key=lambda blow: most_damage(blow[0]), default=("0", 0))
    return BaseHarm(dealt, taken, pierce)


def _dealt(history: History, state: State, record: RollRecord) -> str:
    if die := damage_die(state, record, damage_roll(history, record)):
        return die
    who, key = record.attempt.character or "", record.attempt.weapon
    weapon = (state.anyone(who).gear.get(key) or _once_carried(history, who, key)) if key else None
    return str(_UNARMED if weapon is None or weapon.max_damage is None else weapon.max_damage)


def _once_carried(history: History, who: str, key: str) -> Item | None:
    tag = cause_tag(who, "gear", key)
    made = (one for event in history.following(0, tag)[:1] for one in event.data.sheet_changes())
    return next(
        (one.item for one in made if isinstance(one, GearChange) and one.tag() == tag), None
    )


def _damage(foe: Vitals, worst: bool) -> str:
    if worst and foe.max_damage is not None:
        return str(foe.max_damage)
    return str(most_damage(foe.damage)) if worst and foe.damage else foe.damage or "0"
