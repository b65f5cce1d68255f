"""A player's commands after the dice: swap or keep, choose, ask, spend hold."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field

from ledger.core.command import ProseCommand
from ledger.core.event import Data
from ledger.core.fields import GM, MAX_LIST, Number, Ref, Refs, Seq, Text, listing
from ledger.core.rolls import Owed
from ledger.core.sheet import Character, SheetDue
from ledger.core.turn import Turn
from ledger.domain.characters.draft import Draft
from ledger.domain.characters.effects import apply_effects
from ledger.domain.characters.fates import is_open
from ledger.domain.characters.lookup import foe_in_play
from ledger.domain.rolls.amender import Amender
from ledger.domain.rolls.blows import engage
from ledger.domain.rolls.events import HoldSpent, OptionChosen, Picked, QuestionAsked, SwapDecided
from ledger.domain.rolls.intent import find_move
from ledger.domain.rolls.others import named_for, receiver
from ledger.domain.rolls.outcomes import give, occasion_of
from ledger.domain.rolls.owed_lists import check_lines, lists_owed
from ledger.domain.rolls.record import RollRecord, harm_taken, record_of
from ledger.domain.rolls.roll import Roll
from ledger.errors import Forbidden, Refused, Unusable
from moves.model import Option
from moves.packs.rulebook import Rule


class FollowUpCommand(ProseCommand):
    ARGUMENTS: ClassVar[tuple[str, ...]] = ("character",)

    roll: Seq | None = Field(None, description="Needed where several rolls are open.")
    character: Ref | None = Field(
        None, description="Finds their open roll. Left out, the only one of yours that has one."
    )

    @abstractmethod
    def open_rolls(self, turn: Turn, who: str) -> dict[int, str]:
        """A character's rolls that this command could be about, or the GM's, with their moves."""

    def chooser(self, record: RollRecord) -> str | None:
        """Who does this in the roller's place."""
        return None

    def find(self, turn: Turn, wanted: str) -> RollRecord:
        who = self.character and (turn.character if self.roll else turn.own)(self.character).id
        record = record_of(turn.history, self.roll or self._only_open(turn, who, wanted))
        if record.attempt.character is None or record.rule is None:
            raise Refused(f"#{record.seq} is free dice. Nothing follows from it.")
        sheet, chooser = turn.character(record.attempt.character), self.chooser(record)
        if chooser:
            _check_may_choose(turn, record, chooser)
        else:
            turn.own(sheet.id)
        if who not in (None, sheet.id, chooser):
            turn.own(who or "")
            raise Refused(f"Roll #{record.seq} is {turn.name(sheet)}'s.")
        if record.void or record.unfinished:
            raise Refused(f"Roll #{record.seq} is {'void' if record.void else 'not finished'}.")
        return record

    def _only_open(self, turn: Turn, who: str | None, wanted: str) -> int:
        if who is None:
            own = turn.playable()
            own = [one for one in own if self.open_rolls(turn, one.id)] or own
            if turn.is_gm and len(gms := self.open_rolls(turn, GM)) == 1:
                return next(iter(gms))
            if len(own) != 1:
                whose = f" Yours: {listing(map(turn.name, own))}." if own else ""
                raise Unusable(f"Name the character or the roll.{whose}")
            who = own[0].id
        found, name = self.open_rolls(turn, who), turn.name(turn.state.characters[who])
        if len(found) == 1:
            return next(iter(found))
        if not found:
            raise Refused(f"{name} has no {wanted}. {_what_is_open(turn, who)}")
        rolls = listing(f"#{seq} ({_move_name(turn, move)})" for seq, move in found.items())
        raise Refused(f"Several of {name}'s rolls are open. Name one: {rolls}.")


def _check_may_choose(turn: Turn, record: RollRecord, chooser: str) -> None:
    sheet = turn.state.characters.get(chooser)
    if not (turn.is_gm or (sheet and sheet.player == turn.actor)):
        whose = turn.name(sheet) if sheet else "the GM"
        raise Forbidden(f"The choice on roll #{record.seq} is {whose}'s to make.")


def _move_name(turn: Turn, key: str) -> str:
    rule = turn.rules.moves.get(key)  # it may have left the rules since it was rolled
    return rule.move.name if rule else key


def _what_is_open(turn: Turn, who: str) -> str:
    allowed = []
    for seq, roll in turn.state.rolls.items():
        owed, own = roll.owed, roll.character == who
        choose = owed.choose and who == (owed.chooser or roll.character)
        verbs = {"swap or keep": own and owed.swap, "choose": choose, "ask": own and owed.ask}
        allowed += [f"{verb} on #{seq}" for verb, due in verbs.items() if due]
    allowed += [f"spend on #{seq}" for seq in turn.state.characters[who].holds]
    return f"Open now: {listing(allowed, 'and')}." if allowed else "Nothing is open: make a move."


def owing(turn: Turn, who: str, due: Callable[[Owed], int]) -> dict[int, str]:
    rolls = turn.state.rolls.items()
    return {seq: one.move for seq, one in rolls if one.character == who and due(one.owed)}


class Swap(FollowUpCommand):
    """With advantage: swap White and Red, or keep them as they fell."""

    NAME = "swap"
    WHO = "player"
    RECORDS = (SwapDecided,)
    EXAMPLE = "Mei --keep"
    swap: bool = Field(True, description="False keeps the dice.")
    text: Text = ""

    def open_rolls(self, turn: Turn, who: str) -> dict[int, str]:
        return owing(turn, who, lambda owed: owed.swap)

    def decide(self, turn: Turn) -> None:
        record = self.find(turn, "swap to decide")
        if not (record.swap_owed and record.result):
            raise Refused(f"Roll #{record.seq} offers no swap now.")
        offer = record.swap_offer if self.swap else None
        record.result = result = offer or record.result
        record.swap_owed = False
        draft = Draft(turn.state, record.rules)
        give(draft, record.seq, record.attempt, record.rule, record.outcome, result)
        Amender.rules.emit(
            turn,
            record,
            SwapDecided(
                roll=record.seq,
                character=record.attempt.character,
                move=record.attempt.move,
                swap=self.swap,
                result=result,
                text=turn.prose(self.text),
                owed=record.owed(),
                gm_move=record.calls_for_gm_move() or None,
                changes=draft.changes,
            ),
        )


def _menu(options: tuple[Option, ...], numbers: Iterable[int]) -> str:
    return "; ".join(f"{number}. {options[number - 1].text.rstrip('.')}" for number in numbers)


class Pick(FollowUpCommand):
    """The base of choose, ask and spend. Each line picked is an event of its own."""

    EVENT: ClassVar[type[Picked]]
    WANTED: ClassVar[str]
    WHO = "player"
    ARGUMENTS = ("character", "options")
    options: Annotated[tuple[Number, ...], Field(min_length=1, max_length=MAX_LIST)] = Field(
        description="Lines of the move's list, counted from 1."
    )
    target: Ref | None = Field(None, description="The character that an option is for.")
    text: Text = ""
    against: Refs = Field((), description="More foes, for an option that engages several.")

    @classmethod
    def from_event(cls, data: Data, sealed: dict[str, Any] | None) -> Self:
        assert isinstance(data, Picked)
        picked = {"options": [data.option], "against": data.engaged or ()}
        return cls.model_validate(cls.mirrored(data) | picked)

    def _due(self, owed: Owed) -> int:
        return owed.ask if self.EVENT is QuestionAsked else owed.choose

    def left(self, turn: Turn, record: RollRecord) -> int:
        owed = record.owed()
        return self._due(owed) if owed else 0

    def open_rolls(self, turn: Turn, who: str) -> dict[int, str]:
        return owing(turn, who, self._due)

    def decide(self, turn: Turn) -> None:
        record = self.find(turn, self.WANTED)
        self._check(turn, record)
        for position, number in enumerate(self.options):
            self._pick(turn, record, number, "" if position else self.text)

    def _check(self, turn: Turn, record: RollRecord) -> None:
        if record.swap_owed:
            raise Refused(f"Roll #{record.seq} waits for “swap” or “keep” first.")
        left, options = self.left(turn, record), record.listed(self.EVENT.LISTING)
        if not left:
            who = record.attempt.character or ""
            raise Refused(f"Roll #{record.seq} has no {self.WANTED}. {_what_is_open(turn, who)}")
        repeatable = self.EVENT is HoldSpent
        taken = [] if repeatable else record.picked(self.EVENT.LISTING)

        def refusal(cause: str) -> Refused:
            free = [number for number in range(1, len(options) + 1) if number not in taken]
            how = f"of: {_menu(options, free)}" if options else "with “spend 1”"
            return Refused(f"{cause} {self.NAME.capitalize()} {left} {how}.")

        if len(self.options) > left:
            raise refusal(f"That is {len(self.options)}, which is too many.")
        for position, number in enumerate(self.options):
            if number in taken or (not repeatable and number in self.options[:position]):
                raise refusal(f"Option {number} can't be picked twice.")
            # Hold with no list is spent on whatever the move's text says.
            if not 1 <= number <= max(len(options), repeatable):
                raise refusal(f"There is no option {number}.")
        engages = any(options[number - 1].several for number in self.options if options)
        if self.against and not (engages and record.attempt.against):
            raise Refused(
                "Name foes only with an option that engages several, on a move against a foe."
            )

    def _pick(self, turn: Turn, record: RollRecord, number: int, text: str) -> None:
        who, rule = record.attempt.character, record.rule
        assert who and rule
        options = record.listed(self.EVENT.LISTING)
        option = options[number - 1] if options else Option(text="")
        target = record.attempt.target
        if self.target and (named := named_for(turn, self.target, option)).id != target:
            target = turn.in_play(named).id
        if (chooser := self.chooser(record)) and target != record.attempt.target:
            raise Refused("The target makes this choice, so it is for nobody else. Name nobody.")
        if target == who:
            raise Refused("An option is for another character. Name someone else, or nobody.")
        draft, foe = Draft(turn.state, record.rules), record.attempt.against
        other = target or (option.target and receiver(record.rules, record.attempt, option.target))
        if not chooser and ((option.target and not other) or (option.ties and not (target or foe))):
            self._check_nobody_could_take_it(turn, who, number)
        if option.opening and foe and (target := target or self._comrade(turn, who, number)):
            offer = SheetDue(
                id=draft.new_id("d"),
                kind="opening",
                origin=record.seq,
                move=option.opening,
                against=foe,
            )
            if target not in turn.state.comrades_of(who):
                name = turn.name(turn.state.characters[target])
                raise Refused(f"{name} is with another party. Name a comrade who is there.")
            for old in list(draft.sheet(target).dues.values()):
                if not is_open(turn.state, target, old):
                    draft.due(target, old, False)
            draft.due(target, offer, True)
        engaged = None
        if option.several and foe:
            # With none named, it is more of the same group.
            engaged = tuple(
                foe if ref == foe else foe_in_play(turn, ref).id for ref in self.against or [foe]
            )
            for other in engaged:
                engage(draft, other, [who])
        if self.EVENT is HoldSpent:
            draft.hold(who, draft.sheet(who).holds[record.seq].hold, -1)
        draft.between(who, target or foe)
        occasion = occasion_of(record.attempt, record.result)
        apply_effects(draft, who, option, record.seq, rule.id, occasion=occasion)
        if option.target and (other := target or other):
            apply_effects(draft, other, option.target, record.seq, rule.id, occasion=occasion)
        if self.EVENT is OptionChosen and record.harm and option.taken:
            due = harm_taken(record.harm.data, (*record.chosen(), option))
            draft.harm(who, rule.harm_track, due - (record.taken() or 0))
        asks = option.asks or self.EVENT is QuestionAsked
        lies = any(outcome.false_answer for outcome in rule.move.on.values())
        event = Amender.rules.emit(
            turn,
            record,
            self.EVENT(
                roll=record.seq,
                character=who,
                move=rule.id,
                option=number,
                target=target,
                text=turn.prose(text),
                asks=asks,
                rumour=asks and (lies or rule.move.answers == "rumours"),
                region=record.attempt.region if asks else None,
                engaged=engaged,
                chooser=chooser,
                owed=record.owed(picking=self.EVENT.LISTING),
                changes=draft.changes,
            ),
        )
        record.absorb(event)

    def _comrade(self, turn: Turn, who: str, number: int) -> str | None:
        """Whom an opening is for where nobody is named: the only other one who could take it."""
        state = turn.state
        able = [one for one in state.characters.values() if one.standing == "active"]
        others = [one for one in able if one.id != who and one.id in state.comrades_of(who)]
        if len(others) > 1:
            line = f"{self.NAME} {number} for {turn.name(others[0])}"
            names = listing(map(turn.name, others))
            raise Refused(f"Say who the opening is for, as in “{line}”: {names}.")
        return others[0].id if others else None

    def _check_nobody_could_take_it(self, turn: Turn, who: str, number: int) -> None:
        for other in turn.state.characters.values():
            if other.id != who and other.status == "active":
                line = f"{self.NAME} {number} for {turn.name(other)}"
                raise Refused(f"Option {number} is for another character. Say who, as in “{line}”.")


class Choose(Pick):
    """Choose among a move's options."""

    NAME = "choose"
    EVENT = OptionChosen
    WANTED = "choice to make"
    RECORDS = (OptionChosen,)
    EXAMPLE = "Mei 1 3"
    use: Ref | None = Field(
        None, description="A move that is only a list, made by this choice. Left out, one owed."
    )

    def decide(self, turn: Turn) -> None:
        if (owed := self._list_to_use(turn)) is None:
            super().decide(turn)
            return
        (sheet, rule), seq = owed, turn.seq
        check_lines(turn, sheet, rule, self.options)
        turn.run(Roll(character=sheet.id, move=rule.id, target=self.target))
        self.model_copy(update={"roll": seq, "use": None}).decide(turn)

    def offered(self, turn: Turn) -> tuple[Option, ...]:
        """The list that this would choose from."""
        if owed := self._list_to_use(turn):
            return owed[1].options(None)
        return self.find(turn, self.WANTED).listed(self.EVENT.LISTING)

    def _list_to_use(self, turn: Turn) -> tuple[Character, Rule] | None:
        """A roll that waits for a choice comes before a list that is owed."""
        if self.roll and self.use:
            raise Unusable("Name a roll or a move to use, not both.")
        if self.roll:
            return None
        own = [turn.own(self.character)] if self.character else turn.playable()
        if self.use and len(own) != 1:
            raise Unusable("Name the character who makes that move.")
        if self.use:
            return own[0], find_move(turn, own[0], self.use)
        if any(self.open_rolls(turn, one.id) for one in own):
            return None
        owed = [(one, turn.rules.moves[key]) for one in own for key in lists_owed(turn.rules, one)]
        if len(owed) > 1:
            ways = (f"{turn.name(one)}: “use {rule.move.name.lower()} 1”" for one, rule in owed)
            raise Refused(f"Several lists are owed. Say which, as in {listing(ways)}.")
        return owed[0] if owed else None

    def chooser(self, record: RollRecord) -> str | None:
        return record.chooser

    def open_rolls(self, turn: Turn, who: str) -> dict[int, str]:
        """Those whose choice is theirs or, with none, their own that wait on another's."""
        rolls = turn.state.rolls.items()
        theirs = (one for one in rolls if who == (one[1].owed.chooser or one[1].character))
        due = {seq: one.move for seq, one in theirs if one.owed.choose}
        return due or super().open_rolls(turn, who)


class Ask(Pick):
    """Ask a move's questions. Each then waits on the GM."""

    NAME = "ask"
    EVENT = QuestionAsked
    WANTED = "question to ask"
    RECORDS = (QuestionAsked,)
    EXAMPLE = "Mei 2 5"


class Spend(Pick):
    """Spend hold, one for each option named."""

    NAME = "spend"
    EVENT = HoldSpent
    WANTED = "hold to spend"
    RECORDS = (HoldSpent,)
    EXAMPLE = "Mei 4"

    def left(self, turn: Turn, record: RollRecord) -> int:
        sheet = turn.in_play(turn.state.characters[record.attempt.character or ""])
        held = sheet.holds.get(record.seq)
        return held.left if held else 0

    def open_rolls(self, turn: Turn, who: str) -> dict[int, str]:
        holds = {} if who == GM else turn.state.characters[who].holds
        return {seq: held.hold.move for seq, held in holds.items()}
