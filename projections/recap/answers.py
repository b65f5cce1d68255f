"""The beats of hold spent, questions asked and their answers."""

import re

from ledger.core.event import Event
from ledger.domain.rolls.events import HoldSpent, Picked, QuestionAnswered
from ledger.domain.rolls.outcomes import hold_given
from ledger.domain.rolls.record import RollRecord
from moves.model import Option
from projections.recap.beats import SLIGHT, USUAL, Beat
from projections.recap.english import aside, in_words, is_short, series
from projections.recap.rolls import option_phrase, option_quoted
from projections.recap.writer import RecapWriter

_ASKS_ITSELF = re.compile(r"(what|where|who|whom|whose|which|whether|why|when|how|if)\b")
MARKS = {"true": "That proved true.", "false": "That proved false."}


def tell_pick(writer: RecapWriter, record: RollRecord, pick: Event[Picked]) -> None:
    option, name = _option(record, pick), writer.who(pick.data.character)
    if pick.data.asks:
        words = writer.view.text(pick.data.text)
        if words and not is_short(words) and all(words != one.words for one in writer.beats):
            writer.add(Beat(pick.seq, speaker=name, voice="narration", heft=0.7), pick.data.text)
        if answer := _answer(record, pick):
            _tell_answer(writer, record, pick, answer)
        else:
            _tell_unanswered(writer, record, pick)
    elif isinstance(pick.data, HoldSpent):
        move = writer.names.move(pick.data.move, record.rules).name
        deed = option_phrase(option, f"drew on {move} for") if option else f"drew on {move}"
        writer.add(Beat(pick.seq, f"{name} {deed}", after="", speaker=name), pick.data.text)


def _option(record: RollRecord, pick: Event[Picked]) -> Option | None:
    listed, number = record.listed(pick.data.LISTING), pick.data.option
    return listed[number - 1] if number <= len(listed) else None


def _answer(record: RollRecord, pick: Event[Picked]) -> Event[QuestionAnswered] | None:
    return next((one for one in record.answers if one.data.question == pick.seq), None)


def _question(writer: RecapWriter, record: RollRecord, pick: Event[Picked]) -> str:
    """As it follows “asked”."""
    option, own = _option(record, pick), writer.view.text(pick.data.text)
    words = aside(" ".join(own.story)) if own and is_short(own) else ""
    if option is None:
        return f"a question{words}"
    if not option.recap:
        return f"{option_quoted(option)}{words}"
    return f"{'' if _ASKS_ITSELF.match(option.recap) else 'about '}{option.recap}{words}"


def _tell_unanswered(writer: RecapWriter, record: RollRecord, pick: Event[Picked]) -> None:
    """All that wait on one roll are told at once."""
    others = [
        one
        for one in record.picks
        if one.data.asks and one.seq in writer.seqs and not _answer(record, one)
    ]
    together = [pick, *(one for one in others if writer.first_time(one.seq))]
    asked = series(_question(writer, record, one) for one in together)
    writer.add(Beat(pick.seq, f"{writer.who(pick.data.character)} asked {asked}", weight=SLIGHT))


def _tell_answer(
    writer: RecapWriter, record: RollRecord, pick: Event[Picked], answer: Event[QuestionAnswered]
) -> None:
    name = writer.who(pick.data.character)
    about = _question(writer, record, pick)
    doubtful = pick.data.rumour or record.outcome.false_answer
    beat = Beat(answer.seq, weight=USUAL, framed=doubtful, needs_words=True, to=name)
    if not writer.view.text(answer.data.text):
        beat.told, beat.weight = f"{name} asked {about}, and had an answer", SLIGHT
    elif pick.data.rumour:
        beat.told = f"{name} heard a rumour"
    else:
        beat.told = f"{name} asked {about}, and {'heard' if doubtful else 'learned'}"
    beat.heft = 0.7 if doubtful else 1.25  # someone spent a question on it
    beat.weight *= max(1, beat.heft)
    mark = mark_of(writer, answer.data)
    if mark and (mark == "false" or record.outcome.false_answer):
        beat.tail, beat.framed = MARKS[mark], True
    beat.doubt = _doubt(writer, record)
    writer.told.add(answer.seq)
    writer.add(beat, answer.data.text)


def mark_of(writer: RecapWriter, answer: QuestionAnswered) -> str | None:
    """“true” or “false”, once the GM has opened it."""
    opened = writer.view.sealed(answer.sealed)
    return str(opened["mark"]) if opened else None


def _doubt(writer: RecapWriter, record: RollRecord) -> tuple[int, str] | None:
    """What the miss itself tells the table. No sealed mark is ever read."""
    outcome, answers = record.outcome, record.answers
    marks = [mark_of(writer, one.data) for one in answers]
    if not outcome.false_answer or "false" in marks or None not in marks:
        return None
    # A ruling can make a miss of a roll whose answers were already given truly.
    shifted = any(ruling.data.gives is not None for ruling in record.rulings)
    certain = len(answers) == hold_given(record) + outcome.ask and not shifted
    which = f"One of the {in_words(len(answers))}" if len(answers) > 1 else "That"
    return record.seq, f"{which} {'is' if certain else 'may be'} false."
