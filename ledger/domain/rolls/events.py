"""The events of a roll, from its declaration to the last thing owed."""

from typing import ClassVar, Literal

from ledger.core.changes import cause_tag
from ledger.core.event import AnyEvent, Data, Group, WithChanges
from ledger.core.fields import Sealed, Words
from ledger.core.revisions import revised
from ledger.core.rolls import (
    Attempt,
    Declaration,
    GmMove,
    Listing,
    Modifier,
    OpenRoll,
    Owed,
    Question,
    Unfinished,
)
from ledger.core.state import State
from ledger.core.tags import roll_tag
from moves.engines import Result

RollDebt = Literal["choose", "ask", "answer", "harm", "gm-move"]


def gm_move_tag(character: str) -> str:
    """The tag of events that call for a move against the character, and of those moves."""
    return cause_tag(character, "gm-move")


@revised
def owe_gm_move(state: State, roll: int, owed: GmMove) -> None:
    state.gm_moves[roll] = owed


class WithOwed(WithChanges):
    """An event that says what its roll waits for from now on."""

    GROUP: ClassVar[Group] = "rolls"

    character: str | None = None
    move: str | None = None
    owed: Owed | None = None
    gm_move: bool | None = None  # None: as before

    def owe(self, state: State, roll: int, at: str) -> None:
        if self.character is None or self.move is None:
            return
        if self.owed:
            before = state.rolls.get(roll)
            since = before.since if before else at
            state.rolls[roll] = OpenRoll(self.character, self.move, self.owed, since)
        else:
            state.rolls.pop(roll, None)
        if self.gm_move:
            owe_gm_move(state, roll, GmMove(self.character, self.move, at))
        elif self.gm_move is not None:
            state.gm_moves.pop(roll, None)

    def subjects(self, seq: int) -> set[str]:
        tags = super().subjects(seq)
        if self.gm_move and self.character:
            tags.add(gm_move_tag(self.character))
        return tags


def _drawn_on(attempt: Attempt, seq: int) -> set[str]:
    tags = {roll_tag(seq)}
    if who := attempt.character:
        tags.update(cause_tag(who, "move", key) for key in (attempt.move, *(attempt.using or ())))
        tags.update(cause_tag(who, "prepared", key) for key in attempt.using or ())
        if attempt.weapon:
            tags.add(cause_tag(who, "gear", attempt.weapon))
    if track := attempt.progress:
        tags.add(cause_tag(track.owner, "progress", track.id))
    return tags


class RollDeclared(Declaration, WithChanges):
    """A roll before its dice fall. `changes` is what it used: forward, uses and costs."""

    TYPE = "roll.declared"
    GROUP = "rolls"
    UNDO = "ruling"
    OPENS_ROLL = True
    PLAYERS_ACT = True
    USES_SHEET = True

    def apply(self, state: State, event: AnyEvent) -> None:
        # A plain Declaration, as a snapshot would give it back.
        fields = self.__dict__.copy()
        del fields["changes"]
        state.unfinished[event.seq] = Unfinished(Declaration(**fields), event.actor, event.at)
        if self.request:
            state.requests.pop(self.request, None)

    def subjects(self, seq: int) -> set[str]:
        tags = super().subjects(seq) | _drawn_on(self, seq)
        for one in self.modifiers:
            if self.character and one.source in ("ongoing", "condition"):
                kind = "bonus" if one.source == "ongoing" else "condition"
                tags.add(cause_tag(self.character, kind, one.id))
        return tags


class RollResolved(WithOwed):
    """A roll's dice and result. `changes` is what it gave: nothing yet, while a swap is owed."""

    TYPE = "roll.resolved"
    UNDO = "ruling"
    PLAYERS_ACT = True
    declared: int
    client_seed: str | None = None
    server_seed: str | None = None
    dice: tuple[tuple[int, int], ...]
    result: Result

    def apply(self, state: State, event: AnyEvent) -> None:
        state.unfinished.pop(self.declared, None)
        if self.owed or self.gm_move:
            self.owe(state, self.declared, event.at)

    def subjects(self, seq: int) -> set[str]:
        return super().subjects(seq) | {roll_tag(self.declared)}


class MoveUsed(Attempt, WithOwed):
    """A move with no roll. It counts as a roll for choices, hold and rulings."""

    TYPE = "move.used"
    UNDO = "ruling"
    OPENS_ROLL = True
    PLAYERS_ACT = True
    USES_SHEET = True
    paid: int  # how many of `changes`, from the first, are its price
    modifiers: tuple[Modifier, ...] | None = None  # conditions and moves that add to its effects

    def apply(self, state: State, event: AnyEvent) -> None:
        self.owe(state, event.seq, event.at)
        if self.request:
            state.requests.pop(self.request, None)

    def subjects(self, seq: int) -> set[str]:
        return super().subjects(seq) | _drawn_on(self, seq)


class FollowUp(WithOwed):
    roll: int

    def apply(self, state: State, event: AnyEvent) -> None:
        self.owe(state, self.roll, event.at)


class SwapDecided(FollowUp):
    TYPE = "roll.swap_decided"
    UNDO = "ruling"
    PLAYERS_ACT = True
    swap: bool
    result: Result
    text: Words | None = None


class Picked(FollowUp):
    """One line picked from one of a move's lists, counted from 1."""

    LISTING: ClassVar[Listing]
    UNDO = "correction"
    PLAYERS_ACT = True
    character: str
    move: str
    option: int
    target: str | None = None
    text: Words | None = None
    asks: bool = False  # it now waits on the GM's answer
    rumour: bool = False
    region: str | None = None
    engaged: tuple[str, ...] | None = None  # more foes that the roll's harm reaches
    chooser: str | None = None  # as in `Owed`

    def question(self, since: str) -> Question:
        return Question(
            roll=self.roll,
            character=self.character,
            move=self.move,
            listing=self.LISTING,
            option=self.option,
            rumour=self.rumour,
            region=self.region,
            text=self.text,
            since=since,
        )

    def apply(self, state: State, event: AnyEvent) -> None:
        self.owe(state, self.roll, event.at)
        if self.asks:
            state.questions[event.seq] = self.question(event.at)


class OptionChosen(Picked):
    TYPE = "option.chosen"
    LISTING = "options"


class QuestionAsked(Picked):
    TYPE = "question.asked"
    LISTING = "questions"


class HoldSpent(Picked):
    TYPE = "hold.spent"
    LISTING = "spends"


class QuestionAnswered(WithChanges):
    """The GM's answer. A rumour's `sealed` part is {"mark": "true"} or {"mark": "false"}."""

    TYPE = "question.answered"
    GROUP = "rolls"
    UNDO = "correction"
    SECRET = "part"
    OF_THE_WORLD = True
    IF_LOST = "leave it sealed, and close its roll (close-roll) if answers are owed"
    question: int
    roll: int
    character: str
    move: str
    listing: Listing
    option: int
    region: str | None = None
    text: Words
    sealed: Sealed | None = None

    def apply(self, state: State, event: AnyEvent) -> None:
        state.questions.pop(self.question, None)
        if self.sealed and self.region is None:
            state.unplaced[event.seq] = self.character


class HarmEntered(FollowUp):
    """The base harm each way, before the options chosen change it."""

    TYPE = "harm.entered"
    UNDO = "correction"
    dealt: int
    taken: int
    text: Words | None = None
    pierce: int | None = None  # how much of the character's armour it passes
    armour: int | None = None  # what is left to take off it


class HoldLapsed(WithChanges):
    TYPE = "hold.lapsed"
    GROUP = "rolls"
    ONLY_MENTIONS_ROLL = True
    roll: int
    character: str
    move: str
    expedition: str | None = None
    session: int | None = None


class RollClosed(FollowUp):
    """The GM lets go of all that a roll waits for, or `only` of one kind, or of one `question`."""

    TYPE = "roll.closed"
    UNDO = "correction"
    only: RollDebt | None = None
    question: int | None = None
    questions: tuple[int, ...]
    text: Words | None = None

    def apply(self, state: State, event: AnyEvent) -> None:
        self.owe(state, self.roll, event.at)
        for question in self.questions:
            state.questions.pop(question, None)


class HiddenRollEvent(Data):
    GROUP = "rolls"

    sealed: Sealed


class HiddenRollDeclared(HiddenRollEvent):
    """A hidden roll before its dice fall. `sealed` holds its whole `Declaration`."""

    TYPE = "hidden_roll.declared"
    OPENS_ROLL = True
    text: Words  # always there, if only empty, so that every hidden roll looks the same

    def subjects(self, seq: int) -> set[str]:
        return {roll_tag(seq)}


class HiddenRollResolved(HiddenRollEvent):
    """A hidden roll's dice. `sealed` holds `dice`, `result` and the seeds, which give them away."""

    TYPE = "hidden_roll.resolved"
    declared: int

    def subjects(self, seq: int) -> set[str]:
        return {roll_tag(self.declared)}
