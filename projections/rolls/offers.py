"""The amendments that a roll's maker or a comrade can afford, and that could better it."""

from collections.abc import Iterator
from contextlib import suppress
from heapq import nlargest
from typing import NamedTuple
from weakref import WeakKeyDictionary

from cachetools import cached

from ledger.core.changes import Change
from ledger.core.state import State
from ledger.core.turn import Turn
from ledger.domain.characters.draft import Draft
from ledger.domain.characters.prerequisites import usable_moves
from ledger.domain.rolls.amendment_events import Amending
from ledger.domain.rolls.outcomes import pay_for
from ledger.domain.rolls.record import RollRecord
from ledger.domain.rulings.amendable import (
    amended,
    check_may_amend,
    check_rerollable,
    in_numbers,
    is_open,
    restated,
    story_has_moved_on,
)
from ledger.errors import Refused
from moves.model import Amendment, Option, Outcome
from moves.packs.rulebook import Rule, Rulebook

MOST_ASKED = 12
# What a roll comes to by a modifier and a total, which is the same whoever gives them.
_Tried = dict[tuple[int | None, int | None], RollRecord]


class AmendingWay(NamedTuple):
    """One way to change a roll. With `sure`, no more dice decide what it comes to."""

    who: str
    rule: Rule
    amending: Amending
    after: RollRecord  # at best
    price: tuple[Change, ...] = ()
    stacks: bool = True

    @property
    def bonus(self) -> int:
        return max(0, self.amending.modifier or 0)

    @property
    def sure(self) -> bool:
        return not (self.rule.rolled or self.rule.rerolls)


@cached(WeakKeyDictionary(), lambda rules: rules)
def _amending_moves(rules: Rulebook) -> dict[str, dict[bool, Amendment | None]]:
    """The most that each can do, by whether the roll is its maker's own."""
    amending = (rule for rule in rules.moves.values() if rule.amends)
    return {rule.id: {own: _best(rule, own) for own in (True, False)} for rule in amending}


def can_amend(rules: Rulebook) -> bool:
    return bool(_amending_moves(rules))


def ways_to_change(turn: Turn, record: RollRecord) -> list[AmendingWay]:
    roller = record.attempt.character
    if not (roller and record.result and can_amend(turn.rules)) or record.closed:
        return []
    if record.result.outcome == next(iter(record.engine.outcomes), None):
        return []  # nothing betters the best
    if not is_open(turn, record) or story_has_moved_on(turn, record):
        return []
    asked, tried = _asked(turn.state, roller), _Tried()
    ways = [way for who in asked for way in _ways_of(turn, record, who, tried)]
    # Help that does nothing alone is offered where all of it together would.
    helps = sorted((way for way in ways if way.bonus), key=lambda way: way.bonus)
    best_of_each = {way.who if way.stacks else way.rule.id: way.amending for way in helps}.values()
    together = record.amendments | {-at: one for at, one in enumerate(best_of_each)}
    adds_up = bool(helps) and _is_better(restated(record, together), record)
    return [way for way in ways if _is_better(way.after, record) or (adds_up and way.bonus)]


def _asked(state: State, roller: str) -> list[str]:
    """The roller and their comrades, who at home can be the whole cast: then the latest to play."""

    def freshness(who: str) -> tuple[bool, int]:
        return who == roller, state.last_acted.get(state.characters[who].player or "", (0,))[0]

    party = dict.fromkeys((roller, *state.comrades_of(roller)))
    able = [who for who in party if state.characters[who].standing == "active"]
    latest = set(nlargest(1 + MOST_ASKED, able, key=freshness))
    return [who for who in able if who in latest]


def _is_better(one: RollRecord, other: RollRecord) -> bool:
    ladder = list(one.engine.outcomes)
    assert one.result and other.result
    return ladder.index(one.result.outcome or "") < ladder.index(other.result.outcome or "")


def _ways_of(turn: Turn, record: RollRecord, who: str, tried: _Tried) -> Iterator[AmendingWay]:
    roller = record.attempt.character
    own = who == roller
    other_crews = turn.state.crews.keys() - {turn.state.characters[roller or ""].crew}
    best = _amending_moves(turn.rules)
    for rule in usable_moves(turn.state, turn.rules, turn.state.characters[who], best).values():
        if not (amends := best[rule.id][own]):
            continue
        source, draft = Amending(by=who, by_move=rule.id, by_roll=0), Draft(turn.state, turn.rules)
        draft.between(who, None if own else roller)
        with suppress(Refused):
            pay_for(draft, who, rule)
            if any(one.character in other_crews for one in draft.changes):
                continue  # they may, but nobody expects it of them
            check_may_amend(turn, record, amends, source)
            if rule.rerolls:
                ways = _rerolls(record, rule, source)
                yield from (way._replace(price=draft.changes) for way in ways)
            else:
                amending = in_numbers(turn, record, amends, source)
                if (numbers := (amending.modifier, amending.total)) not in tried:
                    tried[numbers] = amended(turn, record, amending)
                yield AmendingWay(who, rule, amending, tried[numbers], draft.changes, amends.stacks)


def _best(rule: Rule, own: bool) -> Amendment | None:
    """The most that a move can do, if one tap is enough to make it."""
    asks = len(rule.offered_stats) > 1 or rule.engine.needs_difficulty or rule.move.needs_dangers
    if rule.rolled and asks:
        return None
    outcomes = [*map(rule.outcome_of, rule.engine.outcomes if rule.rolled else [None])]
    entries: list[Outcome | Option] = [*outcomes]
    entries += [one for outcome in outcomes for one in rule.options_of(outcome)]
    effects = (one if own else one.target for one in entries)
    found = (one.amends for one in effects if one and one.amends)
    return max(found, key=lambda amends: amends.modifier, default=None)


def _rerolls(record: RollRecord, rule: Rule, source: Amending) -> Iterator[AmendingWay]:
    """Each die that could better it alone. Of dice that are alike, the first stands for all."""
    dice = record.throw
    for place, die in enumerate(dice, 1):
        if die in dice[: place - 1]:
            continue
        with suppress(Refused):
            check_rerollable(record, (place,), rule.rerolls)
            for face in (die[0], 1):  # which end is the better depends on the die
                amending = source.model_copy(update={"rerolled": ((place, face),)})
                after = restated(record, record.amendments | {0: amending})
                if _is_better(after, record):
                    yield AmendingWay(source.by, rule, amending, after)
                    break
