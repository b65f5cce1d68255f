"""The debts that only a GM can settle, other than requests for dangers."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from ledger.core.event import holds
from ledger.domain.characters.items import armour_against, armour_of
from ledger.domain.rolls.answers import next_truth
from ledger.domain.rolls.base_harm import base_harm
from ledger.domain.rolls.events import HiddenRollDeclared
from moves.english import listed
from projections.changes import armour_in_words
from projections.log.context import LogContext
from projections.log.line import stop
from projections.log.sentences import tell
from projections.waiting.context import about_roll, in_play
from projections.waiting.model import Debt, DebtKind, FilledHarm
from projections.waiting.obligations import Obligation


def owed_by_the_gm(context: LogContext) -> Iterator[Obligation]:
    view, state = context.view, context.view.state

    def owed(kind: DebtKind, seq: int, since: str, who: str | None = None) -> Obligation:
        return Obligation(kind, seq, since, None, (who,), partial(_TOLD[kind], context, seq))

    for seq, question in state.questions.items():
        yield owed("answer", seq, question.since, question.character)
    for seq, roll in state.rolls.items():
        if roll.owed.harm and in_play(view, roll.character):
            yield owed("harm", seq, roll.since, roll.character)
    for seq, move in state.gm_moves.items():
        if in_play(view, move.character):
            yield owed("gm-move", seq, move.since, move.character)
    yield from (owed("suggestion", seq, one.since) for seq, one in state.suggestions.items())
    yield from (owed("dispute", seq, one.since) for seq, one in state.disputes.items())


def _answer(context: LogContext, seq: int) -> Debt:
    view, question = context.view, context.view.state.questions[seq]
    asked, roll = context.line(view.event(seq)), about_roll(context, question.roll)
    told = view.is_gm and question.rumour
    return Debt(
        kind="answer",
        member=None,
        since=question.since,
        text=stop(f"The GM owes {roll['character'].name} an answer: “{asked}”"),
        command="answer",
        fields={"question": seq},
        line=f"answer #{seq}",
        question=asked,
        rumour=question.rumour,
        truth=next_truth(context.record(question.roll), view.sealed) if told else None,
        **roll | {"seq": seq, "words": view.words(question.text)},
    )


def _harm(context: LogContext, seq: int) -> Debt:
    roll = about_roll(context, seq)
    whose = f"{roll['character'].name}'s {roll['move'].name}"
    return Debt(
        kind="harm",
        member=None,
        since=context.view.state.rolls[seq].since,
        text=f"The GM has to enter the harm of {whose}{_against(roll)}.",
        **roll | _filled_in(context, seq),
    )


def _against(roll: dict[str, Any]) -> str:
    return f" against {roll['npc'].name}" if roll["npc"] else ""


def _filled_in(context: LogContext, seq: int) -> dict[str, Any]:
    """The fields of a debt that `enter-harm` settles."""
    view, record = context.view, context.record(seq)
    debt: dict[str, Any] = {
        "command": "enter-harm",
        "fields": {"roll": seq},
        "line": f"harm #{seq}",
    }
    base = base_harm(view, view.state, record) if view.is_gm and not record.harm else None
    if base is None:
        return debt
    amounts = {"dealt": base.dealt, "taken": base.taken}
    debt["fields"] |= {
        key: int(one) for key, one in amounts.items() if one.isdecimal() and int(one)
    }
    told = [f"{one} {key}" for key, one in amounts.items() if one != "0"]
    armour = armour_of(view.state.characters[record.attempt.character or ""], view.rules)
    text = listed(told, "and") or "no harm"
    if base.taken != "0":
        text += armour_in_words(armour_against(armour, base.pierce), base.pierce)
    return debt | {"harm": FilledHarm(**base._asdict(), text=text)}


def _move(context: LogContext, seq: int) -> Debt:
    roll = about_roll(context, seq)
    how = {"command": "narrate", "fields": {"roll": seq}, "line": f"say #{seq}"}
    if roll["npc"] and (attack := _filled_in(context, seq)).get("harm"):
        how = attack if attack["harm"].taken != "0" else how
    whose = f"{roll['character'].name}'s {roll['move'].name}"
    return Debt(
        kind="gm-move",
        member=None,
        since=context.view.state.gm_moves[seq].since,
        text=f"The GM owes a move after {whose}{_against(roll)}.",
        **roll | how,
    )


def _suggestion(context: LogContext, seq: int) -> Debt:
    suggestion = context.view.state.suggestions[seq]
    told, line = tell(context, context.view.event(seq))
    return Debt(
        kind="suggestion",
        seq=seq,
        member=None,
        since=suggestion.since,
        text=f"The GM has a suggestion to review. {told}",
        command="review-suggestion",
        fields={"suggestion": seq},
        region=context.names.region(suggestion.about),
        raised_by=context.names.member(suggestion.actor),
        words=line.words,
    )


def _dispute(context: LogContext, seq: int) -> Debt:
    view, dispute = context.view, context.view.state.disputes[seq]
    number, member = int(dispute.about), context.names.member(dispute.actor)
    hidden = holds(view.event(number), HiddenRollDeclared)
    roll = {"roll": number} if hidden else about_roll(context, number)
    return Debt(
        kind="dispute",
        member=None,
        since=dispute.since,
        text=f"The GM has to rule on {member.name}'s dispute of roll #{number}.",
        command="ruling",
        fields={"roll": number},
        raised_by=member,
        **roll | {"seq": seq, "words": view.words(dispute.text)},
    )


_TOLD: dict[DebtKind, Callable[[LogContext, int], Debt]] = {
    "answer": _answer,
    "harm": _harm,
    "gm-move": _move,
    "suggestion": _suggestion,
    "dispute": _dispute,
}
