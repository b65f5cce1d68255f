"""The fights that are on: who is in each, how hurt, and who has yet to act."""

from collections.abc import Iterator, Sequence

from ledger.core.changes import DueChange, cause_tag
from ledger.core.event import AnyEvent, holds
from ledger.core.fields import listing
from ledger.core.sheet import Character, Npc
from ledger.domain.characters.bonuses import AidGiven
from ledger.domain.characters.crews import has_use_of, with_crew
from ledger.domain.characters.draft import track_ceiling, track_value
from ledger.domain.characters.items import armour_of
from ledger.domain.world.fights import FightStarted
from projections.changes import number_name
from projections.log.context import LogContext
from projections.model import Named
from projections.npcs.builder import npc_summary
from projections.npcs.model import Fight, Fighter
from projections.table.parties import expedition_named
from projections.view import View

# More than this at home together are a pool of players, not a party.
_LARGEST_PARTY = 8


def fights(view: View) -> list[Fight]:
    """One for each party that a foe who still stands has come to blows with, oldest first."""
    state, context = view.state, LogContext(view)
    standing = (foe for foe in state.npcs.values() if foe.standing == "active")
    engaged = (who for foe in standing for who in foe.opponents)
    parties = {
        state.comrades_of(who) for who in engaged if state.characters[who].status == "active"
    }
    return sorted((_fight(context, party) for party in parties), key=lambda one: one.since)


def _fight(context: LogContext, party: Sequence[str]) -> Fight:
    view, state = context.view, context.view.state
    foes, since = _foes(view, party)
    engaged = [who for who in party if any(who in foe.opponents for foe in foes)]
    everyone = len(party) <= _LARGEST_PARTY and not holds(view.event(since), FightStarted)
    sheets = [
        one
        for one in map(state.characters.__getitem__, party)
        if one.id in engaged or (everyone and one.status == "active")
    ]
    able = [one.id for one in sheets if one.standing == "active"]
    number, acted = _round(context, [one.id for one in sheets], able, since)
    waited_for = [context.names.character(who) for who in able if who not in acted]
    summaries = [npc_summary(context, foe) for foe in foes]
    fighters = [_fighter(context, one, one.id in acted) for one in sheets]
    sides = [
        listing((_with_state(one.name, one.status, one.health) for one in side), "and")
        for side in (fighters, summaries)
    ]
    names = listing((one.name for one in waited_for), "and")
    out = state.expedition_of(party[0])
    return Fight(
        since=since,
        round=number,
        expedition=expedition_named(view, out.id) if out else None,
        session=state.session_number(party[0]),
        foes=summaries,
        fighters=fighters,
        yet_to_act=waited_for,
        text=f"Round {number}: {' against '.join(sides)}."
        + f" Yet to act: {names}." * bool(waited_for),
    )


def _with_state(name: str, status: str, health: str) -> str:
    state = health if status == "active" else status
    return f"{name} ({state})" if state else name


def _foes(view: View, party: Sequence[str]) -> tuple[list[Npc], int]:
    """Those who stand, and those who fell in the same fight; and the event at which it began."""
    joined = {
        foe.id: min(since)
        for foe in view.state.npcs.values()
        if (since := [foe.opponents[who] for who in party if who in foe.opponents])
    }
    found = [key for key in joined if view.state.npcs[key].standing == "active"]
    start = min(joined[key] for key in found)
    for key in sorted(joined.keys() - set(found), key=joined.__getitem__, reverse=True):
        if joined[key] < start and not _stood_at(view, key, start):
            break
        found.append(key)
        start = min(start, joined[key])
    return [view.state.npcs[key] for key in sorted(found, key=joined.__getitem__)], start


def _stood_at(view: View, foe: str, seq: int) -> bool:
    """Whether one who no longer stands was still up at that event."""
    events = view.events(cause_tag(foe, "status"))
    if not events or events[-1].seq < seq:
        return False
    then = Npc(foe, 0, "")
    for change in (c for one in events if one.seq < seq for c in one.data.sheet_changes()):
        if change.tag() == cause_tag(foe, "status"):
            change.apply(then)
    return then.standing == "active"


def _round(
    context: LogContext, fighters: Sequence[str], able: Sequence[str], since: int
) -> tuple[int, set[str]]:
    """The round's number, and who has acted in it."""
    acts = sorted((seq, who) for who in fighters for seq in _acts(context, who, since))
    number, acted = 1, set[str]()
    for _, who in acts:
        if who in acted:
            number, acted = number + 1, set()
        acted.add(who)
    return (number + 1, set()) if able and acted >= set(able) else (number, acted)


def _acts(context: LogContext, who: str, since: int) -> Iterator[int]:
    for event in context.view.events(who, after=since - 1):
        if event.data.common.character == who and _is_an_act(context, event):
            yield event.seq


def _is_an_act(context: LogContext, event: AnyEvent) -> bool:
    """Free dice are none, and nor is a roll that was owed or an opening that was offered."""
    if holds(event, AidGiven):
        return not context.taken_back_by(event.seq)
    if not event.data.OPENS_ROLL:
        return False
    record = context.record(event.seq)
    extra = any(isinstance(change, DueChange) for change in record.used)
    return record.rule is not None and not (record.void or extra)


def _fighter(context: LogContext, sheet: Character, has_acted: bool) -> Fighter:
    view, names, rules = context.view, context.names, context.view.rules
    told: list[str] = []
    hp = most = None
    sheet = with_crew(view.state, rules, sheet)
    for key, track in rules.tracks.items():
        if not has_use_of(view.state, rules, sheet, track):
            continue
        value, ceiling = track_value(sheet, rules, key), track_ceiling(sheet, rules, key)
        # Where two games each count harm, the second is told only once it has been used.
        if track.harm and not (told and value == (track.min if track.harm == "up" else ceiling)):
            name = number_name(view, "track", key)
            told.append(f"{value} {name}" if ceiling is None else f"{value} of {ceiling} {name}")
            if track.harm == "down" and hp is None:
                hp, most = value, ceiling
    player: Named | None = names.member(sheet.player) if sheet.player else None
    return Fighter.model_validate(
        {
            **dict(names.character(sheet.id)),
            "player": player,
            "status": sheet.standing,
            "health": ", ".join(told),
            "hp": hp,
            "max_hp": most,
            "armour": armour_of(sheet, view.rules),
            "conditions": list(map(names.condition, sheet.conditions.values())),
            "has_acted": has_acted,
        }
    )
