"""The damage die that a hit owes. Its player may roll it; if not, it falls when harm is entered."""

from ledger.core.event import only
from ledger.core.state import State
from ledger.core.turn import History, Turn
from ledger.domain.characters.draft import Draft
from ledger.domain.rolls.events import RollDeclared
from ledger.domain.rolls.record import RollRecord, record_of


def damage_die(state: State, hit: RollRecord) -> str | None:
    """None where the move has none."""
    if not (hit.rule and (track := hit.rule.move.damage_die)):
        return None
    sides = Draft(state, hit.rules).values(hit.attempt.character or "")[track]
    return f"1d{sides}" if sides > 1 else str(max(sides, 0))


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
