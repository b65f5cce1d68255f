"""A roll's follow-ups: picks, questions and answers, disputes and rulings."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from ledger.core.event import AnyEvent, only
from ledger.core.rolls import Listing
from ledger.domain.rolls.events import Picked
from ledger.domain.rolls.outcomes import hold_given
from ledger.domain.rolls.record import RollRecord
from ledger.domain.rolls.ruling_events import DisputeOpened, RulingMade
from projections.changes import sheet_changes
from projections.log.amendments import amended_by, amended_how
from projections.log.sentences.rulings import ruled
from projections.names import Names
from projections.rolls.landings import is_a_foes_harm, undone_on_foes
from projections.rolls.model import RollAmendment, RollDispute, RollOption, RollQuestion, RollRuling
from projections.standing import RollResult, result_of
from projections.view import View

Verb = Literal["choose", "ask", "spend"]
_LISTINGS: dict[Verb, Listing] = {"choose": "options", "ask": "questions", "spend": "spends"}
_option = lru_cache(maxsize=1024)(RollOption)  # every roll of a move lists the same


def options_of(record: RollRecord, holding: bool) -> tuple[Verb | None, list[RollOption]]:
    """The list now being picked from. An outcome with several takes them in turn."""
    outcome, owed, hold = record.outcome, record.owed(), hold_given(record)
    offered: dict[Verb, int] = {"choose": outcome.choose, "ask": outcome.ask, "spend": hold}
    still = {"choose": owed and owed.choose, "ask": owed and owed.ask, "spend": holding}
    verbs = [verb for verb, count in offered.items() if count]
    if not verbs:
        return None, []
    verb = next((verb for verb in verbs if still[verb]), verbs[0])
    picked = record.picked(_LISTINGS[verb])
    return verb, [
        _option(
            number=number,
            text=option.text,
            picked=picked.count(number),
            opening=bool(option.opening),
            several=option.several,
        )
        for number, option in enumerate(record.listed(_LISTINGS[verb]), 1)
    ]


def picked_text(record: RollRecord, pick: Picked) -> str:
    listed = record.listed(pick.LISTING)
    return listed[pick.option - 1].text if pick.option <= len(listed) else ""


def questions_of(view: View, record: RollRecord) -> list[RollQuestion]:
    answers = {answer.data.question: answer for answer in record.answers}
    questions = []
    for pick in record.picks:
        if pick.data.asks:
            answer = answers.get(pick.seq)
            sealed = view.sealed(answer.data.sealed) if answer else None
            questions.append(
                RollQuestion(
                    seq=pick.seq,
                    text=picked_text(record, pick.data),
                    words=view.words(pick.data.text),
                    answer=view.words(answer.data.text) if answer else None,
                    answer_seq=answer.seq if answer else None,
                    rumour=pick.data.rumour,
                    mark=sealed["mark"] if sealed else None,
                )
            )
    return questions


def amendments_of(view: View, record: RollRecord) -> list[RollAmendment]:
    names, made = Names(view), []
    for seq, one in record.amendments.items():
        source, before = view.event(one.pick or one.by_roll), result_of(record, seq - 1)
        assert before
        made.append(
            RollAmendment(
                seq=seq,
                source=source.seq,
                by=names.character(one.by),
                move=names.move(one.by_move, view.under_rules_of(source).rules),
                text=f"{amended_by(view, record, one)}: {amended_how(record, seq, one)}",
                words=view.words(source.data.common.text),
                before=before,
            )
        )
    return made


def disputes_of(view: View, events: Sequence[AnyEvent]) -> list[RollDispute]:
    return [
        RollDispute(
            seq=event.seq,
            at=event.at,
            by=Names(view).member(event.actor),
            text=view.words(event.data.text),
            open=event.seq in view.state.disputes,
        )
        for event in only(DisputeOpened, events)
    ]


def rulings_of(
    view: View, events: Sequence[AnyEvent], record: RollRecord | None
) -> list[RollRuling]:
    rulings = []
    for event in only(RulingMade, events):
        ruling, changed = event.data, record if event.data.verdict != "uphold" else None
        rulings.append(
            RollRuling(
                seq=event.seq,
                at=event.at,
                by=Names(view).member(event.actor),
                verdict=ruling.verdict,
                effect=_effect(ruling, result_of(changed, event.seq) if changed else None),
                reason=view.words(ruling.text),
                before=result_of(changed, event.seq - 1) if changed else None,
                changes=sheet_changes(
                    view, (one for one in ruling.changes if not is_a_foes_harm(view, one))
                ),
                on_foes=list(undone_on_foes(view, event)),
            )
        )
    return rulings


def _effect(ruling: RulingMade, result: RollResult | None) -> str:
    now = result.text if result else ""
    if ruling.verdict == "shift":
        return f"shifted the result to {now}"
    return ruled(ruling, "the roll") + (f", making it {now}" if ruling.verdict == "correct" else "")
