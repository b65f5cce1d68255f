"""Rolls that are asked for: by the GM, or by a player whose move needs dangers named first."""

from collections.abc import Iterable
from dataclasses import replace

from pydantic import Field

from ledger.core.command import ProseCommand
from ledger.core.event import AnyEvent, Data
from ledger.core.fields import Ref, RequiredText, Seq, Text, Words, listing
from ledger.core.rolls import Intent, RollRequest
from ledger.core.state import State
from ledger.core.turn import Turn
from ledger.domain.rolls.intent import RollCommand
from ledger.domain.rolls.own_stats import own_stats
from ledger.domain.rolls.plan import plan_roll, with_any_difficulty
from ledger.domain.rolls.tracks import with_track_named
from ledger.errors import Forbidden, NotFound, Refused


class RequestEvent(Intent, Data):
    GROUP = "rolls"

    text: Words | None = None

    def waiting(self, event: AnyEvent, dangers: Words | None, needs_dangers: bool) -> RollRequest:
        intent = Intent(**self.model_dump(include=set(Intent.model_fields)))
        return RollRequest(intent, event.actor, event.at, self.text, dangers, needs_dangers)


class RollProposed(RequestEvent):
    """A move that waits for the GM to name its dangers. Nothing is rolled yet."""

    TYPE = "roll.proposed"
    PLAYERS_ACT = True

    def apply(self, state: State, event: AnyEvent) -> None:
        state.requests[event.seq] = self.waiting(event, None, needs_dangers=True)


class RollRequested(RequestEvent):
    TYPE = "roll.requested"
    dangers: Words | None = None
    needs_dangers: bool = False

    def apply(self, state: State, event: AnyEvent) -> None:
        state.requests[event.seq] = self.waiting(event, self.dangers, self.needs_dangers)


class RequestRoll(RollCommand):
    """Ask a player for a roll. Their next roll of that move answers it."""

    NAME = "request-roll"
    RECORDS = (RollRequested,)
    ARGUMENTS = ("character", "move", "text")
    SETTLES_TRACK = False
    EXAMPLE = 'Mei "go into battle" "They are on the stair."'
    character: Ref
    dangers: Text = Field("", description="Named up front, so that the roll need not wait.")

    def decide(self, turn: Turn) -> None:
        intent = self.intent(turn)
        rule = turn.rules.playable[intent.move] if intent.move else None
        if rule is None:
            plan_roll(turn, intent)
        elif intent.stat or intent.modifier or intent.mode or intent.edges:
            # Refuse terms that can't be rolled. The stat and the weapon may be left to the player.
            sheet = turn.state.characters[intent.character or ""]
            weapons = (key for key, item in sheet.gear.items() if item.max_damage is not None)
            offered = own_stats(turn.state, turn.rules, sheet, rule.offered_stats)
            stat = intent.stat or rule.move.stat or next(iter(offered), None)
            sample = {"stat": stat, "weapon": intent.weapon or next(weapons, None), "using": None}
            plan_roll(turn, with_any_difficulty(rule, intent).model_copy(update=sample))
        turn.emit(
            RollRequested(
                **with_track_named(turn, intent, self.progress).__dict__,
                text=turn.prose(self.prose(turn)),
                dangers=turn.prose(self.dangers),
                needs_dangers=bool(rule and rule.move.needs_dangers and not self.dangers),
            )
        )


def requests_in_words(turn: Turn, seqs: Iterable[int]) -> str:
    def told(seq: int) -> str:
        intent = turn.state.requests[seq].intent
        rule, sheet = (
            turn.rules.playable.get(intent.move or ""),
            turn.character(intent.character or ""),
        )
        what = rule.move.name if rule else intent.move or intent.formula
        return f"#{seq} ({turn.name(sheet)}: {what})"

    return listing(map(told, seqs))


def _open_request(turn: Turn, seq: int) -> RollRequest:
    if seq not in turn.state.requests:
        waiting = requests_in_words(turn, turn.state.requests)
        raise NotFound(f"#{seq} is not an open request for a roll. Open requests: {waiting}.")
    return turn.state.requests[seq]


def request_for(turn: Turn, command: RollCommand, seq: int | None) -> tuple[int | None, Intent]:
    """The request that a roll answers, which it may name as `seq`, and the roll's intent."""
    requests = turn.state.requests
    if seq is None:
        intent = command.intent(turn)
        matching = [key for key, one in requests.items() if _same_roll(one.intent, intent)]
        if not matching:
            return None, intent
        # New rules may call for dangers that an older request never named.
        if intent.move and turn.rules.playable[intent.move].move.needs_dangers:
            matching = [key for key in matching if requests[key].dangers] or matching
        seq = min(matching, key=lambda key: (requests[key].needs_dangers, key))
    request = _open_request(turn, seq)
    intent = command.intent(turn, request.intent)
    if not _same_roll(request.intent, intent):
        asked = request.intent.move or request.intent.formula
        raise Refused(f"Request #{seq} is for another roll: {asked}.")
    if request.needs_dangers:
        raise Refused(f"That move (#{seq}) already waits for the GM to name the dangers.")
    return seq, intent


def _same_roll(one: Intent, other: Intent) -> bool:
    return (one.character, one.move, one.formula) == (other.character, other.move, other.formula)


class DangersNamed(Data):
    TYPE = "dangers.named"
    GROUP = "rolls"
    UNDO = "correction"
    request: int
    character: str
    move: str
    text: Words

    def apply(self, state: State, event: AnyEvent) -> None:
        state.requests[self.request] = replace(
            state.requests[self.request], dangers=self.text, needs_dangers=False, since=event.at
        )


class NameDangers(ProseCommand):
    """Name the dangers of a move that waits for them. The player then rolls."""

    NAME = "name-dangers"
    RECORDS = (DangersNamed,)
    EXAMPLE = '"The ice is thin."'
    text: RequiredText
    request: Seq | None = Field(None, description="Needed where several moves wait.")
    character: Ref | None = None

    def decide(self, turn: Turn) -> None:
        who = self.character and turn.character(self.character).id
        waiting = [
            seq
            for seq, one in turn.state.requests.items()
            if one.needs_dangers and who in (None, one.intent.character)
        ]
        found = [seq for seq in waiting if self.request in (None, seq)]
        if len(found) != 1:
            numbers = requests_in_words(turn, waiting)
            raise Refused(f"Name a move that waits for its dangers. Waiting: {numbers}.")
        intent = turn.state.requests[found[0]].intent
        turn.emit(
            DangersNamed(
                request=found[0],
                character=intent.character or "",
                move=intent.move or "",
                text=turn.words(self.text),
            )
        )


class RequestWithdrawn(Data):
    TYPE = "request.withdrawn"
    GROUP = "rolls"
    UNDO = "correction"
    request: int
    character: str | None = None
    move: str | None = None
    text: Words | None = None

    def apply(self, state: State, event: AnyEvent) -> None:
        del state.requests[self.request]


class WithdrawRequest(ProseCommand):
    """Take back a request for a roll. A player may back out of a move that they proposed."""

    NAME = "withdraw-request"
    WHO = "player"
    RECORDS = (RequestWithdrawn,)
    EXAMPLE = "42"
    request: Seq = Field(description="The request's number, as in `pbp waiting`.")
    text: Text = ""

    def decide(self, turn: Turn) -> None:
        request = _open_request(turn, self.request)
        if request.actor != turn.actor and not turn.is_gm:
            raise Forbidden("Only a GM may withdraw a request that isn't yours.")
        turn.emit(
            RequestWithdrawn(
                request=self.request,
                character=request.intent.character,
                move=request.intent.move,
                text=turn.prose(self.text),
            )
        )
