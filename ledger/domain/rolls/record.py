"""One roll as it now stands, folded from its own events. Rules and projections share it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import cast

from ledger.core.changes import Change
from ledger.core.event import AnyEvent, Event, holds, only
from ledger.core.fields import GM
from ledger.core.rolls import Attempt, Listing, Owed
from ledger.core.tags import roll_tag
from ledger.core.turn import History, Turn, was_struck
from ledger.domain.rolls.amendment_events import Amending, RollAmended, RollRestated
from ledger.domain.rolls.bearings import as_borne_on
from ledger.domain.rolls.events import (
    HarmEntered,
    HoldLapsed,
    MoveUsed,
    Picked,
    QuestionAnswered,
    RollClosed,
    RollDebt,
    RollDeclared,
    RollResolved,
    SwapDecided,
)
from ledger.domain.rolls.ruling_events import DisputeOpened, RulingMade
from ledger.errors import NotFound
from moves.engines import Engine, Result, Terms
from moves.engines.results import Throw
from moves.model import Option, Outcome
from moves.packs.rulebook import Rule, Rulebook

_NOTHING = Outcome()
_owed = lru_cache(maxsize=256)(Owed)  # there are few, and they never change


@dataclass(slots=True)
class RollRecord:
    """One roll as it now stands. `events` has all its events; the other fields, what stands."""

    opening: Event[RollDeclared | MoveUsed]
    rules: Rulebook  # those it was made under
    rule: Rule | None  # None for free dice
    events: list[AnyEvent]
    used: tuple[Change, ...]
    gave: tuple[Change, ...] = ()
    terms: Terms | None = None
    resolved: Event[RollResolved] | None = None
    result: Result | None = None
    swap_owed: bool = False
    picks: list[Event[Picked]] = field(default_factory=list)
    answers: list[Event[QuestionAnswered]] = field(default_factory=list)
    harm: Event[HarmEntered] | None = None
    disputes: list[Event[DisputeOpened]] = field(default_factory=list)
    rulings: list[Event[RulingMade]] = field(default_factory=list)
    closings: list[Event[RollClosed]] = field(default_factory=list)
    amendments: dict[int, Amending] = field(default_factory=dict)  # by their events
    struck: set[int] = field(default_factory=set)
    void: bool = False
    closed: bool = False  # nothing can be owed on it
    lapsed: bool = False

    @classmethod
    def fold(
        cls, opening: AnyEvent, rules: Rulebook, later: Iterable[AnyEvent] = ()
    ) -> "RollRecord":
        event = cast("Event[RollDeclared | MoveUsed]", opening)
        data = event.data
        rule = as_borne_on(rules, rules.playable[data.move], data.modifiers) if data.move else None
        record = cls(event, rules, rule, [event], ())
        if type(data) is RollDeclared:
            record.used, record.terms = data.changes, data.terms
        elif type(data) is MoveUsed:
            record.used, record.gave = data.changes[: data.paid], data.changes[data.paid :]
        for following in later:
            record.absorb(following)
        return record

    def absorb(self, event: AnyEvent) -> None:
        self.events.append(event)
        data = event.data
        if holds(event, RollResolved):
            self.resolved, self.result, self.gave = event, event.data.result, event.data.changes
            self.swap_owed = bool(event.data.owed and event.data.owed.swap)
        elif holds(event, Picked):
            self.picks.append(event)
        elif holds(event, QuestionAnswered):
            self.answers.append(event)
        elif holds(event, HarmEntered):
            self.harm = event
        elif isinstance(data, SwapDecided):
            self.result, self.gave, self.swap_owed = data.result, data.changes, False
        elif isinstance(data, HoldLapsed):
            self.lapsed = True
        elif holds(event, RollClosed):
            self.closings.append(event)
        elif holds(event, DisputeOpened):
            self.disputes.append(event)
        elif holds(event, RulingMade):
            self._absorb_ruling(event)
        elif isinstance(data, RollRestated):
            self._restate(data)
            if isinstance(data, RollAmended):
                self.amendments[event.seq] = data
        if struck := data.taken_back():
            self.strike(struck)

    def _absorb_ruling(self, event: Event[RulingMade]) -> None:
        ruling = event.data
        self.rulings.append(event)
        self._restate(ruling)
        if ruling.verdict in ("void", "reroll"):
            self.void = True

    def _restate(self, data: RulingMade | RollRestated) -> None:
        self.terms, self.result = data.terms or self.terms, data.result or self.result
        self.swap_owed = bool(data.owed and data.owed.swap)
        if data.gives is not None:
            self.gave, self.closings = data.gives, []

    def strike(self, seqs: Iterable[int]) -> None:
        self.struck.update(seqs)
        self.picks = [pick for pick in self.picks if pick.seq not in self.struck]
        self.answers = [answer for answer in self.answers if answer.seq not in self.struck]
        self.closings = [one for one in self.closings if one.seq not in self.struck]
        self.amendments = {k: one for k, one in self.amendments.items() if k not in self.struck}
        if self.harm and self.harm.seq in self.struck:
            self.harm = None

    @property
    def seq(self) -> int:
        return self.opening.seq

    @property
    def attempt(self) -> RollDeclared | MoveUsed:
        return self.opening.data

    @property
    def declared(self) -> RollDeclared | None:
        """None for a move that has no dice."""
        return self.attempt if isinstance(self.attempt, RollDeclared) else None

    @property
    def engine(self) -> Engine:
        return self.rules.engine_for(self.attempt.move)

    @property
    def graded(self) -> bool:
        """Whether its dice hit or miss. Free dice do only with a number to reach."""
        if self.rule is None:
            return self.attempt.difficulty is not None
        return self.rule.rolled and self.engine.graded

    @property
    def unfinished(self) -> bool:
        return self.terms is not None and self.resolved is None and not self.void

    @property
    def throw(self) -> Throw:
        """The dice as they stand, with the new face of any that was rolled again."""
        dice = self.resolved.data.dice if self.resolved else ()
        new = dict(die for one in self.amendments.values() for die in one.rerolled or ())
        return tuple((sides, new.get(at, face)) for at, (sides, face) in enumerate(dice, 1))

    @property
    def faces(self) -> list[int]:
        return [face for _, face in self.throw]

    @property
    def counts_as(self) -> int | None:
        """The total that an amendment has put in place of its own."""
        totals = (one.total for one in reversed(self.amendments.values()))
        return next((total for total in totals if total is not None), None)

    @property
    def regiven_at(self) -> int:
        """The last event that took back its outcome and gave another, or else 0."""
        restating = (one for one in self.events if isinstance(one.data, RulingMade | RollRestated))
        return max(
            (one.seq for one in restating if one.data.__dict__["gives"] is not None), default=0
        )

    @property
    def chooser(self) -> str | None:
        """Who owes its choices, if not the roller: the target, or else the GM."""
        return (self.attempt.target or GM) if self.outcome.chooser == "target" else None

    @property
    def swap_offer(self) -> Result | None:
        """The other result that the player may take, while they have yet to decide."""
        if self.void or not (self.swap_owed and self.terms):
            return None
        return self.engine.swap_offer(self.terms, self.faces)

    @property
    def outcome(self) -> Outcome:
        """What the pack says follows. Nothing does until the dice fall and any swap is settled."""
        if self.rule is None or self.swap_owed or (self.terms and self.result is None):
            return _NOTHING
        return self.rule.outcome(self.result)

    def listed(self, listing: Listing) -> tuple[Option, ...]:
        if self.rule is None:
            return ()
        if listing == "options":
            return self.rule.options(self.result)
        # An outcome's own list stands in for whichever list that outcome draws on.
        outcome = self.rule.outcome(self.result)
        drawn_on = "options" if outcome.choose else "questions" if outcome.ask else "spends"
        if outcome.options and listing == drawn_on:
            return outcome.options
        return self.rule.move.questions if listing == "questions" else self.rule.move.spends

    def picked(self, listing: Listing) -> list[int]:
        return [pick.data.option for pick in self.picks if listing == pick.data.LISTING]

    def chosen(self) -> list[Option]:
        options = self.listed("options")
        return [options[n - 1] for n in self.picked("options") if n <= len(options)]

    def is_let_go(self, debt: RollDebt) -> bool:
        return any(one.data.only in (None, debt) for one in self.closings)

    def owed(self, picking: Listing | None = None) -> Owed | None:
        """What the roll waits for, once one more line is picked from `picking`."""
        if self.void or self.closed:
            return None
        outcome = self.outcome
        picks = [picking, *(pick.data.LISTING for pick in self.picks)]
        choose = max(0, outcome.choose - picks.count("options"))
        ask = max(0, outcome.ask - picks.count("questions"))
        harm = outcome.harm and self.harm is None
        if self.closings:
            if any(one.data.only is None for one in self.closings):
                return None
            choose = 0 if self.is_let_go("choose") else choose
            ask = 0 if self.is_let_go("ask") else ask
            harm = harm and not self.is_let_go("harm")
        if not (self.swap_owed or choose or ask or harm):
            return None
        chooser = self.chooser if choose else None
        return _owed(swap=self.swap_owed, choose=choose, ask=ask, harm=harm, chooser=chooser)

    def calls_for_gm_move(self) -> bool:
        attacked = self.result is not None and self.result.enemy_attack not in (None, "none")
        return not self.void and not self.swap_owed and (self.outcome.gm_move or attacked)

    def dealt(self) -> int | None:
        """Harm or damage dealt, with the options chosen; None until it is known."""
        result = self.result
        if result and result.damage is not None:
            return max(0, result.damage + sum(o.more_dealt(result.total) for o in self.chosen()))
        if self.harm is None:
            return None
        return max(0, self.harm.data.dealt + sum(o.dealt for o in self.chosen()))

    def taken(self) -> int | None:
        if self.harm is None:
            return None
        return harm_taken(self.harm.data, self.chosen())

    def foes(self) -> list[str]:
        """Whom it is made against. A group is there once for each member that is engaged."""
        engaged = (foe for pick in self.picks for foe in pick.data.engaged or ())
        return [self.attempt.against, *engaged] if self.attempt.against else []


def harm_taken(entry: HarmEntered, chosen: Iterable[Option]) -> int:
    return max(0, entry.taken + sum(option.taken for option in chosen) - (entry.armour or 0))


def opening_of(history: History, seq: int) -> AnyEvent:
    event = history.event(seq)
    number = event.roll_number
    if number is None:
        raise NotFound(f"Event #{seq} is not part of a roll. The log gives each roll's number.")
    return event if number == seq else history.event(number)


def record_of(history: History, seq: int) -> RollRecord:
    """The roll that the event belongs to."""
    opening = opening_of(history, seq)
    if not isinstance(opening.data, Attempt):
        raise NotFound(f"#{opening.seq} is a hidden roll. Nothing follows from it on a sheet.")
    rules = history.rulebook(opening.data.rules)
    return RollRecord.fold(opening, rules, history.following(opening.seq, roll_tag(opening.seq)))


def rulings_on(history: History, roll: int) -> list[Event[RulingMade]]:
    """Those of any roll, hidden or not."""
    return only(RulingMade, history.following(roll, roll_tag(roll)))


def is_undone(turn: Turn, event: AnyEvent) -> bool:
    if event.data.UNDO == "ruling":
        return record_of(turn.history, event.seq).void
    return was_struck(turn.history, event.seq)
