"""Declaring a roll, and letting its dice fall."""

from typing import Annotated, Any, Self

from pydantic import Field

from ledger.core.command import Command
from ledger.core.event import Data, data_of
from ledger.core.fields import GM, Hex32, Ref, Seq, Trust
from ledger.core.rolls import Declaration, Intent, Owed
from ledger.core.turn import Turn
from ledger.core.wordings import Summary, sum_up
from ledger.domain.characters.aftermath import emit_with_aftermath
from ledger.domain.characters.draft import Draft
from ledger.domain.characters.items import pierce_of
from ledger.domain.characters.preparation import (
    as_releasing,
    check_release,
    prepare,
    prepared_last,
    released_by,
    sized_moves,
)
from ledger.domain.characters.progress import start
from ledger.domain.rolls.amender import Amender
from ledger.domain.rolls.bearings import as_borne_on, pay_prices
from ledger.domain.rolls.blows import engage
from ledger.domain.rolls.events import MoveUsed, RollDeclared, RollResolved
from ledger.domain.rolls.intent import RollCommand
from ledger.domain.rolls.others import check_other_is_named
from ledger.domain.rolls.outcomes import answer_dues, give, pay_for
from ledger.domain.rolls.owed_dice import count_hold, settle_dice
from ledger.domain.rolls.plan import RollPlan, plan_roll, plan_use
from ledger.domain.rolls.record import RollRecord, record_of
from ledger.domain.rolls.requests import RollProposed, request_for
from ledger.domain.rolls.tracks import with_track_named
from ledger.domain.rolls.typed_dice import read_dice
from ledger.errors import Forbidden, Refused, Unusable
from ledger.proof.dice import client_commit, drawer, roll_key, server_commit
from moves.engines import Engine, Result
from moves.engines.results import Throw
from moves.errors import RulesError
from moves.packs.rulebook import Rule

Faces = Annotated[tuple[Annotated[int, Field(ge=-1, le=10**9)], ...], Field(max_length=1000)]
Places = Annotated[tuple[Annotated[int, Field(ge=1, le=1000)], ...], Field(max_length=100)]


class Roll(RollCommand):
    """Make a move, or roll free dice."""

    NAME = "roll"
    WHO = "player"
    RECORDS = (RollDeclared, MoveUsed, RollProposed)
    EXAMPLE = 'Mei "go into battle" --modifier +1'
    request: Seq | None = Field(None, description="By default, the oldest request that matches.")
    more: bool = Field(False, description="The modifier adds to the request's, even if they match.")
    faces: Faces | None = Field(None, description="Real dice, typed in: an `entered` roll.")
    client_commit: Hex32 | None = Field(
        None, description="Makes it a `two-party` roll, which finish-roll completes."
    )
    summary: Summary = ""
    due: Ref | None = Field(None, description="Which owed dice these are, if not the oldest.")
    amends: Seq | None = Field(None, description="The roll that it changes, if not the latest.")
    reroll: Places = Field((), description="The dice that it rolls again, counted from 1.")

    @classmethod
    def from_event(cls, data: Data, sealed: dict[str, Any] | None) -> Self:
        fields = cls.mirrored(data)
        if not (isinstance(data, RollDeclared) and data.trust == "two-party"):
            fields.pop("client_commit", None)
        if isinstance(data, RollDeclared):
            fields["more"] = any(one.source == "player" for one in data.modifiers)
            fields["due"] = data.settles and data.settles.id
        return cls.model_validate(fields)

    def decide(self, turn: Turn) -> None:
        seq = turn.seq
        self._make(turn)
        sum_up(turn, seq, self.summary)

    def _make(self, turn: Turn) -> None:
        request, intent = request_for(turn, self, self.request)
        rule = turn.rules.playable[intent.move] if intent.move else None
        check_no_roll_is_open(turn, intent.character)
        if self.amends:
            intent = Amender.rules.aim(turn, intent, rule, self.amends)
        if self.reroll and not (rule and rule.rerolls):
            raise Refused("That rolls no die again. Leave out the dice that you named.")
        intent = with_track_named(turn, intent, self.progress)
        draft = Draft(turn.state, turn.rules)
        if rule and rule.move.releases:
            check_release(draft.sheet(intent.character or ""), turn.rules, rule, intent.using or ())
            rule = as_releasing(rule, released_by(turn.rules, rule, intent.using or ()))
        if rule:
            check_other_is_named(turn.rules, rule, intent)
        draft.between(intent.character, intent.other)
        if rule and intent.character:
            pay_for(draft, intent.character, rule)
            answer_dues(draft, intent.character, intent)
            if intent.against and rule.violent:
                engage(draft, intent.against, [intent.character])
        dangers = turn.state.requests[request].dangers if request else None
        if rule and rule.move.needs_dangers and not dangers:
            if rule.rolled:
                plan_roll(turn, intent)  # refuse now what would be refused after the wait
            turn.emit(RollProposed(**intent.__dict__, text=turn.prose(self.text)))
            return
        fields = {**intent.__dict__, "rules": turn.state.rules, "request": request}
        fields |= {"dangers": dangers, "amends": self.amends}
        fields["settles"] = settle_dice(turn, draft, intent, self.due)
        if intent.starts and intent.progress:
            start(draft, intent.progress)
        fields["pierce"] = (rule.move.pierce if rule and intent.against else 0) or None
        if rule and rule.rerolls:
            _check_unmodified(rule, intent, intent.using)
            named, terms = Amender.rules.plan_reroll(turn, intent, rule, self.amends, self.reroll)
            fields |= {"amends": named, "reroll": self.reroll}
            self._declare(turn, intent, RollPlan(terms, ()), draft, fields)
        elif rule and not rule.rolled:
            self._use(turn, intent, rule, draft, fields)
        else:
            plan = plan_roll(turn, intent, request, more=self.more)
            self._declare(turn, intent, plan, draft, fields)

    def _use(
        self, turn: Turn, intent: Intent, rule: Rule, draft: Draft, fields: dict[str, Any]
    ) -> None:
        modifiers = plan_use(turn, intent)
        unused = set(intent.using or ()) - {one.id for one in modifiers}
        sheet = draft.sheet(intent.character or "")
        named = unused & sized_moves(sheet, turn.rules, rule).keys()
        _check_unmodified(rule, intent, unused - named or self.faces)
        pay_prices(draft, intent, modifiers)
        paid, outcome = len(draft.changes), as_borne_on(turn.rules, rule, modifiers).outcome(None)
        if rule.move.prepares:
            named = named or {*prepared_last(turn.history, sheet, rule)}
            fields["using"] = tuple(sorted(named.union(intent.using or ()))) or None
            prepare(draft, sheet.id, rule, named)
        give(draft, turn.seq, intent, rule, outcome)
        owed = Owed(choose=outcome.choose, ask=outcome.ask, harm=outcome.harm)
        if outcome.choose and outcome.chooser == "target":
            owed = owed.model_copy(update={"chooser": intent.target or GM})
        Amender.rules.emit(
            turn,
            None,
            MoveUsed(
                **fields,
                text=turn.prose(self.text),
                paid=paid,
                modifiers=modifiers or None,
                changes=draft.changes,
                owed=None if owed == Owed() else owed,
                gm_move=outcome.gm_move or None,
            ),
        )

    def _declare(
        self, turn: Turn, intent: Intent, plan: RollPlan, draft: Draft, fields: dict[str, Any]
    ) -> None:
        for bonus in plan.forward:
            draft.bonus(intent.character or "", bonus, False)
        pay_prices(draft, intent, plan.modifiers)
        trust = trust_of(turn, self.faces, self.client_commit)
        if trust != "entered":
            fields["client_commit"], fields["server_commit"] = turn.commit_seeds(self.client_commit)
        fields.update(stat=plan.stat, weapon=plan.weapon, text=turn.prose(self.prose(turn)))
        if intent.against and plan.weapon:
            weapon = turn.state.characters[intent.character or ""].gear[plan.weapon]
            fields["pierce"] = max(pierce_of(weapon.tags), fields["pierce"] or 0) or None
        if self.formula:
            written = read_dice(turn, self.formula).text
            fields["labelled"] = turn.aside(
                "labelled", "" if written == intent.formula else written
            )
        declared = emit_with_aftermath(
            turn,
            RollDeclared(
                **fields,
                trust=trust,
                terms=plan.terms,
                modifiers=plan.modifiers,
                faces=self.faces,
                changes=draft.changes,
            ),
        )
        if trust != "two-party":
            resolve(turn, RollRecord.fold(declared, turn.rules), None)


def _check_unmodified(rule: Rule, intent: Intent, more: object) -> None:
    if any((intent.stat, intent.modifier, intent.mode, intent.edges, more)):
        raise Refused(f"{rule.move.name} has no roll. Use it without dice or modifiers.")


def check_no_roll_is_open(turn: Turn, who: str | None) -> None:
    for seq, unfinished in turn.state.unfinished.items():
        if unfinished.declaration.character == who:
            raise Refused(f"Roll #{seq} is still open. Finish it, or ask the GM to void it.")


def trust_of(turn: Turn, faces: tuple[int, ...] | None, commit: str | None) -> Trust:
    if faces is None:
        return "two-party" if commit else "host"
    if commit:
        raise Unusable("Entered dice have no seeds. Send the faces or a commitment, not both.")
    if not turn.is_gm and not turn.state.settings.players_enter_dice:
        raise Forbidden("Only the GM may type in dice in this campaign. Let the ledger roll.")
    return "entered"


class FinishRoll(Command):
    """Send your seed, and so let the dice of a two-party roll fall."""

    NAME = "finish-roll"
    WHO = "player"
    RECORDS = (RollResolved,)
    declared: Seq
    client_seed: Hex32

    def decide(self, turn: Turn) -> None:
        record = record_of(turn.history, self.declared)
        if record.attempt.character:
            turn.own(record.attempt.character)
        elif not turn.is_gm:
            raise Forbidden("That roll is the GM's.")
        if not record.unfinished:
            raise Refused(f"Roll #{record.seq} is already {'void' if record.void else 'finished'}.")
        with turn.finishing(record.seq):
            resolve(turn, record, self.client_seed)


def throw(
    turn: Turn, seq: int, declared: Declaration, engine: Engine, client_seed: str | None
) -> tuple[Throw, Result, dict[str, str]]:
    """The dice of roll `seq` with their result, and the seeds that gave them, as fields."""
    if declared.faces is not None:
        try:
            engine.judge(declared.terms, declared.faces)
        except RulesError as error:
            raise Unusable(str(error)) from error
        typed = iter(declared.faces)
        return *engine.throw(declared.terms, lambda _sides: next(typed)), {}
    if not (seeds := turn.reveal_seeds(seq, client_seed)):
        raise Refused(f"The seeds of roll #{seq} are missing. The GM can void it.")
    client, server = seeds
    if client_commit(client) != declared.client_commit:
        raise Refused(f"That is not the seed that the roller committed to in #{seq}.")
    if server_commit(server) != declared.server_commit:
        raise Refused(f"That is not the seed that the host committed to in #{seq}.")
    thrown = engine.throw(declared.terms, drawer(roll_key(turn.history.leaf(seq), server, client)))
    return *thrown, {"client_seed": client.hex(), "server_seed": server.hex()}


def resolve(turn: Turn, record: RollRecord, client_seed: str | None) -> None:
    declared, engine = data_of(RollDeclared, record.opening), record.engine
    dice, result, seeds = throw(turn, record.seq, declared, engine, client_seed)
    record.result = result
    record.swap_owed = engine.swap_offer(declared.terms, [face for _, face in dice]) is not None
    draft = Draft(turn.state, record.rules)
    give(draft, record.seq, declared, record.rule, record.outcome, result)
    count_hold(turn, draft, record)
    Amender.rules.emit(
        turn,
        record,
        RollResolved(
            declared=record.seq,
            character=declared.character,
            move=declared.move,
            client_seed=seeds.get("client_seed"),
            server_seed=seeds.get("server_seed"),
            dice=dice,
            result=result,
            owed=record.owed(),
            gm_move=record.calls_for_gm_move() or None,
            changes=draft.changes,
        ),
    )
