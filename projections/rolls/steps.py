"""What was done with a roll after its dice, and the words that went with each step."""

from operator import attrgetter

from ledger.core.event import AnyEvent, holds, only
from ledger.core.fields import GM, listing
from ledger.core.rolls import Listing
from ledger.domain.rolls import events as rolls
from ledger.domain.rolls.amendment_events import AmendmentWithdrawn, RollAmended
from ledger.domain.rolls.record import RollRecord
from ledger.domain.story.narration import Narrated
from ledger.domain.story.secrets import SecretOpened
from projections.changes import armour_in_words
from projections.log.amendments import amended_by, amended_how
from projections.log.closings import let_go_of
from projections.log.context import LogContext
from projections.names import called
from projections.prose import unspoiled
from projections.rolls.model import RollQuestion, RollStep, StepKind
from projections.standing import result_of
from projections.view import View

_SEQ = attrgetter("seq")
_PICKED: dict[Listing, tuple[StepKind, str]] = {
    "options": ("choose", "chose"),
    "questions": ("ask", "asked"),
    "spends": ("spend", "spent 1 hold on"),
}


def steps_of(
    context: LogContext, record: RollRecord, who: str, questions: list[RollQuestion]
) -> list[RollStep]:
    steps = []
    for event in sorted([*record.events, *_unnamed_reply(context.view, record)], key=_SEQ):
        if deed := _deed(context, record, event, who, questions):
            picked = isinstance(event.data, rolls.Picked)
            steps.append(
                RollStep(
                    seq=event.seq,
                    kind=deed[0],
                    text=deed[1],
                    line=context.line(event) if picked else "",
                    words=context.view.words(event.data.common.text),
                    edited=context.edited([event.data.common.text]),
                    taken_back=event.seq in record.struck or _is_corrected(context, event),
                )
            )
    return steps


def said(text: str) -> str:
    return f"“{' '.join(unspoiled(text).split())}”"


def _unnamed_reply(view: View, record: RollRecord) -> list[AnyEvent]:
    """The GM's move for a miss, where revision 1 recorded only whose miss it answered."""
    stated = [one for one in only(rolls.WithOwed, record.events) if one.data.gm_move is not None]
    owing, who = [one.seq for one in stated if one.data.gm_move], record.attempt.character
    if not (owing and who):
        return []
    # A later miss of theirs would come first, and the reply would be to that.
    ended = next((one.seq for one in stated if one.seq > owing[-1]), None)
    following = view.events(rolls.gm_move_tag(who), after=owing[-1], upto=ended, limit=1)
    return [one for one in only(Narrated, following) if not (one.data.roll or one.data.settles)]


def _is_corrected(context: LogContext, event: AnyEvent) -> bool:
    return holds(event, Narrated) and context.taken_back_by(event.seq) is not None


def _deed(
    context: LogContext,
    record: RollRecord,
    event: AnyEvent,
    who: str,
    questions: list[RollQuestion],
) -> tuple[StepKind, str] | None:
    match data := event.data:
        case rolls.Picked():
            # A ruling may have changed the list since, so a pick that fell goes by its number.
            text = "" if event.seq in record.struck else context.line(event).rstrip(".")
            kind, verb = _PICKED[data.LISTING]
            if data.chooser:
                who = "The GM" if data.chooser == GM else context.names.character(data.chooser).name
            told = f"{who} {verb} {said(text) if text else f'no. {data.option}'}"
            foes = (context.names.npc(key).name for key in dict.fromkeys(data.engaged or ()))
            return kind, told + (f" against {listing(foes, 'and')}" if data.engaged else "")
        case rolls.SwapDecided() if result := result_of(record, event.seq):
            return "swap", f"{who} {'swapped' if data.swap else 'kept'} the dice, for {result.text}"
        case RollAmended() if result := result_of(record, event.seq):
            by, how = amended_by(context.view, record, data), amended_how(record, event.seq, data)
            return "amend", f"{by} changed it after the dice ({how}), making it {result.text}"
        case AmendmentWithdrawn() if result := result_of(record, event.seq):
            return "amend", f"The change in #{data.event} was taken back, making it {result.text}"
        case rolls.QuestionAnswered():
            asked = next((one for one in questions if one.answer_seq == event.seq), None)
            words = f": {said(asked.answer)}" if asked and asked.answer else ""
            mark = f", marked {asked.mark}" if asked and asked.mark else ""
            return "answer", f"The GM answered #{data.question}{words}{mark}"
        case rolls.HarmEntered():
            harm = f"{data.dealt} dealt and {data.taken} taken"
            harm += armour_in_words(data.armour, data.pierce) if data.taken else ""
            return "harm", f"The GM set the base harm at {harm}"
        case Narrated() if not context.is_secret(event):
            if data.npc:
                return "say", f"{context.names.npc(data.npc).name} replied"
            if data.character:
                return "say", f"{context.names.character(data.character).name} went on"
            return "say", f"{called(context.names.member(event.actor).name, opening=True)} replied"
        case rolls.HoldLapsed():
            return "other", "The hold that was left lapsed"
        case rolls.RollClosed():
            return "other", f"The GM {let_go_of(data)}" if data.only else "The GM closed the roll"
        case SecretOpened():
            return "other", "The GM opened what was sealed"
    return None
