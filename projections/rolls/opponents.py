"""The foes that a character can move against, with the likeliest first."""

from collections import Counter
from typing import Literal

from ledger.core.sheet import Npc
from moves.names import fold
from projections.log.context import LogContext
from projections.model import Named
from projections.npcs.builder import npc_summary
from projections.view import View

_ROLLS_RECALLED = 10
_AT_HAND = 5

Nearness = Literal["fight", "region", "elsewhere"]
_NEAREST_FIRST: tuple[Nearness, ...] = ("fight", "region", "elsewhere")


class Opponent(Named):
    """`note` is how hurt it is and where. Those `at_hand` are few enough to show at once."""

    nearness: Nearness
    at_hand: bool
    note: str = ""
    may_be_several: bool = False  # a group, for all that the reader knows


def opponents(view: View, character: str) -> list[Opponent]:
    """Only those who stand and whom the table has met, even for a GM. Whoever is down has none."""
    state = view.state
    standing = [one for one in state.npcs.values() if one.met and one.standing == "active"]
    if not standing or state.characters[character].down:
        return []
    view.names([one.name for one in standing])
    party, here = set(state.comrades_of(character)), state.region_of(character)
    last, context = _last_fought(view, character), LogContext(view)

    def nearness(foe: Npc) -> Nearness:
        if party & foe.opponents.keys():
            return "fight"
        return "region" if here and foe.region == here else "elsewhere"

    def likelihood(foe: Npc) -> tuple[int, bool, bool, int]:
        rank = _NEAREST_FIRST.index(nearness(foe))
        if nearness(foe) == "fight":
            return rank, foe.id != last, character not in foe.opponents, foe.met
        return rank, bool(foe.opponents), bool(foe.region), -foe.met

    standing.sort(key=likelihood)
    shown = _how_many_at_hand(Counter(map(nearness, standing)))
    # Whoever the GM has just brought in is likely meant, wherever they are said to live.
    newest = max(standing, key=lambda one: one.met)
    if not newest.opponents and newest in standing[shown:]:
        standing.insert(shown, standing.pop(standing.index(newest)))
        shown += 1
    others = [
        Opponent(**dict(context.names.npc(one.id)), nearness=nearness(one), at_hand=False)
        for one in standing[shown:]
    ]
    others.sort(key=lambda one: (_NEAREST_FIRST.index(one.nearness), fold(one.name)))
    return [*(_at_hand(context, one, nearness(one)) for one in standing[:shown]), *others]


def _how_many_at_hand(found: Counter[Nearness]) -> int:
    """All, if they are few. Else the whole fight and some of the region, or the latest met."""
    if found.total() <= _AT_HAND:
        return found.total()
    return max(found["fight"], min(found["fight"] + found["region"], _AT_HAND)) or _AT_HAND


def _last_fought(view: View, character: str) -> str | None:
    rolls = view.events(f"{character}/rolls", limit=_ROLLS_RECALLED, newest_first=True)
    return next(filter(None, (one.data.common.against for one in rolls)), None)


def _at_hand(context: LogContext, npc: Npc, nearness: Nearness) -> Opponent:
    foe = npc_summary(context, npc)
    where = f"in {foe.region.name}" if foe.region else ""
    if foe.opponents:
        where = "in your fight" if nearness == "fight" else "in another fight"
    return Opponent(
        id=foe.id,
        name=foe.name,
        nearness=nearness,
        at_hand=True,
        note=" · ".join(filter(None, [foe.health, where])),
        may_be_several=(foe.count or 1) > 1 or (foe.numbers_hidden and not context.view.is_gm),
    )
