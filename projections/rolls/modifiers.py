"""A roll's modifiers, each credited to whoever or whatever gave it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from ledger.core.changes import BonusChange, Change, ConditionChange, cause_tag
from ledger.core.event import holds
from ledger.core.rolls import Intent, Modifier
from ledger.core.sheet import Bonus
from ledger.domain.characters.draft import Draft
from ledger.domain.rolls.events import RollDeclared
from ledger.domain.rolls.record import RollRecord, record_of
from ledger.domain.rolls.requests import RollRequested
from ledger.domain.rolls.ruling_events import RulingMade
from moves.model import Edge
from moves.packs.rulebook import Rulebook
from projections.changes import first_changes
from projections.log.amendments import amended_by
from projections.names import Names, called
from projections.rolls.model import RollModifier
from projections.view import View

# Each roll that a condition bears on shares its tag, so the search for its cause is bounded.
_MOST_SEARCHED = 100
_AMOUNT = re.compile(r"^[+-][0-9]+")


@dataclass(frozen=True, slots=True)
class _Giver:
    """Who set a roll's terms: a member for their own character, or else the GM."""

    member: str | None
    event: int | None  # None where it was the roll itself

    def credit(
        self, view: View, roller: str, amount: int = 0, edge: Edge | None = None
    ) -> RollModifier:
        if self.member is None:
            how = "set by the GM"
        elif self.member != roller:
            how = f"added by {called(Names(view).member(self.member).name)}"
        else:
            how = "as declared" if edge else "added by the roller"
        return RollModifier(
            source="player" if self.member else "request",
            amount=amount,
            edge=edge,
            text=f"{_worth(amount, edge)} {how}",
            event=self.event,
        )


def modifiers_of(view: View, record: RollRecord) -> list[RollModifier]:
    listed, attempt = record.attempt.modifiers or (), record.attempt
    roller = record.opening.actor
    before = explained(
        view, record.rules, attempt, listed, record.seq, attempt.request, roller, record.used
    )
    return [*before, *_ruled(record), *_amended(view, record)]


def _amended(view: View, record: RollRecord) -> Iterator[RollModifier]:
    for seq, one in record.amendments.items():
        if one.modifier:
            text = f"{one.modifier:+} from {amended_by(view, record, one)}, after the dice"
            yield RollModifier(source="amendment", amount=one.modifier, text=text, event=seq)


def explained(
    view: View,
    rules: Rulebook,
    intent: Intent,
    modifiers: Sequence[Modifier],
    seq: int,
    request: int | None,
    roller: str,
    used: Iterable[Change] = (),
) -> list[RollModifier]:
    """`seq` is the roll, or the present for one not yet made."""
    spent = {one.bonus.id: one.bonus for one in used if isinstance(one, BonusChange)}
    shown, own = [], _Giver(roller, None)
    for one in modifiers:
        if one.source == "player":
            shown.append(own.credit(view, roller, one.amount))
        elif one.source == "request":
            shown += _requested(view, request, roller)
            repeated = intent.modifier and all(other.source != "player" for other in modifiers)
            if repeated and shown[-1].source == "request":
                text = f"{shown[-1].text}, which the roller's {one.amount:+} only repeats"
                shown[-1] = shown[-1].model_copy(update={"text": text})
        else:
            text, event = _source(view, rules, intent, one, seq, spent)
            shown.append(
                RollModifier(
                    source=one.source, amount=one.amount, edge=one.edge, text=text, event=event
                )
            )
    for edge in intent.edges or ():
        givers = [giver for giver, asked in _askers(view, request) if edge in (asked.edges or ())]
        shown.append([own, *givers][-1].credit(view, roller, edge=edge))
    # In a pool each point is a die: "+2d Skirmish".
    if unit := rules.engine_for(intent.move).unit:
        texts = (_AMOUNT.sub(rf"\g<0>{unit}", one.text) for one in shown)
        return [
            one.model_copy(update={"text": text}) for one, text in zip(shown, texts, strict=True)
        ]
    return shown


def mode_is_the_gms(view: View, record: RollRecord) -> bool:
    askers = _askers(view, record.attempt.request)
    return any(asked.mode and giver.member is None for giver, asked in askers)


def _ruled(record: RollRecord) -> Iterator[RollModifier]:
    for ruling in record.rulings:
        amount, edge = ruling.data.modifier or 0, ruling.data.edge
        if amount or edge:
            text = f"{_worth(amount, edge)} by the GM's ruling"
            yield RollModifier(
                source="ruling", amount=amount, edge=edge, text=text, event=ruling.seq
            )


def _askers(view: View, request: int | None) -> Iterator[tuple[_Giver, Intent]]:
    """The request that a roll answers, with its terms. A reroll's are those of the rolls before."""
    while request:
        event = view.event(request)
        if isinstance(event.data, RulingMade):
            event = view.event(event.data.roll)
        asked = event.data
        assert isinstance(asked, Intent)
        yield _Giver(None if holds(event, RollRequested) else event.actor, event.seq), asked
        request = event.data.common.request


def _requested(view: View, request: int | None, roller: str) -> list[RollModifier]:
    """A request holds one sum, which for a reroll is made of what several people gave."""
    shown: list[RollModifier] = []
    for giver, asked in _askers(view, request):
        if isinstance(asked, RollDeclared):
            ruled = [one for one in _ruled(record_of(view, giver.event or 0)) if one.amount]
            typed = sum(one.amount for one in asked.modifiers if one.source == "player")
        else:
            ruled, typed = [], asked.modifier or 0
        shown[:0] = [*([giver.credit(view, roller, typed)] if typed else []), *ruled]
    return shown


def _source(
    view: View, rules: Rulebook, intent: Intent, one: Modifier, seq: int, spent: dict[str, Bonus]
) -> tuple[str, int | None]:
    worth, key = _worth(one.amount, one.edge), one.id or ""
    who = intent.character or ""
    match one.source:
        case "stat" | "tie" if key in rules.ties and intent.other:
            tie = f"{rules.ties[key].name} with {Names(view).character(intent.other).name}"
            return f"{one.amount:+} {'for ' * (one.source == 'tie')}{tie}", None
        case "stat":
            name = rules.numbers[key].name if key in rules.numbers else key
            return f"{one.amount:+} {name}", None
        case "base":
            number = rules.numbers.get(rules.moves[intent.move or ""].move.roll or "")
            return f"{worth} {number.name if number else 'from the move itself'}", None
        case "cap":
            return f"{worth} to keep within the game's limit", None
        case "forward" | "ongoing":
            bonus = spent.get(key) or _bonus(view, who, key)
            return f"{worth} {one.source}{_bonus_from(view, rules, bonus)}", one.origin
        case "condition":
            name, event = _condition(view, who, key, seq)
            how = f"{worth} for" if one.amount or one.edge else "with"
            return f"{how} the condition {name}", event
    name = Names(view).move(key, rules).name
    return f"{worth} from {name}" if one.amount or one.edge else f"with {name}", None


def _worth(amount: int, edge: Edge | None) -> str:
    return f"{amount:+} and {edge}" if amount and edge else edge or f"{amount:+}"


def _bonus(view: View, who: str, key: str) -> Bonus | None:
    if bonus := view.state.characters[who].bonuses.get(key):
        return bonus
    changes = first_changes(view, cause_tag(who, "bonus", key))
    return next((one.bonus for one in changes if isinstance(one, BonusChange)), None)


def _bonus_from(view: View, rules: Rulebook, bonus: Bonus | None) -> str:
    if bonus is None:
        return ""
    claimed = f", claimed with {bonus.claim}" if bonus.claim else ""
    if bonus.aid_from:
        return f" from {Names(view).character(bonus.aid_from).name}'s aid{claimed}"
    if bonus.move:
        return f" from {Names(view).move(bonus.move, rules).name}{claimed}"
    return claimed


def _condition(view: View, who: str, key: str, seq: int) -> tuple[str, int | None]:
    if view.rules.has_crews:
        who = Draft(view.state_at(seq), view.rules).holder("condition", who, key)
    tag, names = cause_tag(who, "condition", key), Names(view)
    for event in view.events(tag, upto=seq, limit=_MOST_SEARCHED, newest_first=True):
        for change in event.data.sheet_changes():
            if isinstance(change, ConditionChange) and change.gained and change.tag() == tag:
                return names.condition(change.condition).name, event.seq
    condition = view.state_at(seq).anyone(who).conditions.get(key)
    return names.condition(condition).name if condition else key, None
