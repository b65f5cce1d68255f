"""The damage die that a hit owes. Its player may roll it; if not, it falls when harm is entered."""

from ledger.core.event import only
from ledger.core.state import State
from ledger.core.turn import History, Turn
from ledger.domain.characters.draft import Draft
from ledger.domain.characters.items import more_damage_of
from ledger.domain.rolls.events import RollDeclared
from ledger.domain.rolls.record import RollRecord, record_of
from moves.dice import amount, parse
from moves.packs.outcomes import parts_of

_MOST = 10_000


def damage_die(state: State, hit: RollRecord, rolled: RollRecord | None = None) -> str | None:
    """With all that the weapon, moves and choices add to it. None where there is none of those.

    What the player `rolled` is all the damage, unless it was the bare die, to which the rest is
    still added.
    """
    track = hit.rule and hit.rule.move.damage_die
    added = [one.damage for one in (*parts_of(hit.outcome), *hit.chosen()) if one.damage]
    if not (track or added):
        return None
    draft, who = Draft(state, hit.rules), hit.attempt.character or ""
    values, weapon = draft.values(who), draft.sheet(who).gear.get(hit.attempt.weapon or "")
    if track:
        sides = values[track]
        added.insert(0, f"1d{sides}" if sides > 1 else str(max(sides, 0)))
    if weapon:
        added.append(str(more_damage_of(weapon.tags) if track else weapon.max_damage or 0))
    parts = [parse(one) for one in added]
    if rolled and rolled.result:
        bare = rolled.attempt.formula == parts[0].bare and not rolled.attempt.modifier
        parts = [parse(str(min(rolled.result.total, _MOST))), *(parts[1:] if bare else ())]
    fixed = sum(amount(one.bare, values) for one in parts if not one.has_dice)
    if not (dice := [one.bare for one in parts if one.has_dice]):
        return str(max(0, min(fixed, _MOST)))
    return "+".join([*dice, str(fixed)] if fixed else dice).replace("+-", "-")


def damage_awaits_a_choice(hit: RollRecord) -> bool:
    owed = hit.owed()
    return bool(owed and owed.choose) and any(one.damage for one in hit.listed("options"))


def damage_roll(history: History, hit: RollRecord) -> RollRecord | None:
    """The free dice that the character rolled against that foe next, unless they are void."""
    for event in only(RollDeclared, history.following(hit.seq, hit.attempt.against or "")):
        if event.data.character == hit.attempt.character:
            rolled = record_of(history, event.seq)
            if not rolled.void:
                return rolled if rolled.rule is None else None
    return None


def owes_damage(turn: Turn, who: str, foe: str) -> bool:
    """Whether the character's last roll against the foe is a hit that waits for its die."""
    history, fought = turn.history, turn.state.npcs[foe].opponents.get(who)
    events = only(RollDeclared, history.following(fought - 1, foe)) if fought else []
    own = (record_of(history, one.seq) for one in reversed(events) if one.data.character == who)
    last = next((record for record in own if not record.void), None)
    owed = last.owed() if last else None
    return bool(last and owed and owed.harm and damage_die(turn.state, last))
