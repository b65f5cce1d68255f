"""A recap's sentences for hold spent, questions asked and their answers."""

import re

from ledger.core.event import Event
from ledger.domain.rolls.events import HoldSpent, Picked, QuestionAnswered
from ledger.domain.rolls.record import RollRecord
from moves.model import Option
from projections.recap.english import aside, full_stop, in_words, series, with_words
from projections.recap.rolls import option_phrase, option_quoted
from projections.recap.writer import FULL_SCENE, RecapWriter

ANSWER = 320
_ASKS_ITSELF = re.compile(r"(what|where|who|whom|whose|which|whether|why|when|how|if)\b")
MARKS = {"true": "That proved true.", "false": "That proved false."}


def tell_pick(writer: RecapWriter, record: RollRecord, pick: Event[Picked]) -> None:
    option, who = _option(record, pick), pick.data.character
    if pick.data.asks:
        writer.new_scene(2 * FULL_SCENE)
        if answer := _answer(record, pick):
            _tell_answer(writer, record, pick, answer)
        else:
            _tell_unanswered(writer, record, pick)
    elif isinstance(pick.data, HoldSpent):
        move = writer.names.move(pick.data.move, record.rules).name
        deed = option_phrase(option, f"drew on {move} for") if option else f"drew on {move}"
        lead = writer.vary("Then ", "Later, ") if writer.subject == who else ""
        words = aside(writer.words(pick.data.text))
        writer.say(pick.seq, full_stop(f"{lead}{writer.who(who)} {deed}{words}"), by=who)


def _option(record: RollRecord, pick: Event[Picked]) -> Option | None:
    listed, number = record.listed(pick.data.LISTING), pick.data.option
    return listed[number - 1] if number <= len(listed) else None


def _answer(record: RollRecord, pick: Event[Picked]) -> Event[QuestionAnswered] | None:
    return next((one for one in record.answers if one.data.question == pick.seq), None)


def _question(writer: RecapWriter, record: RollRecord, pick: Event[Picked]) -> str:
    """As it follows “asked”."""
    option, words = _option(record, pick), aside(writer.words(pick.data.text))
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
    who = pick.data.character
    writer.say(pick.seq, full_stop(f"{writer.who(who)} asked {asked}"), by=who)


def _tell_answer(
    writer: RecapWriter, record: RollRecord, pick: Event[Picked], answer: Event[QuestionAnswered]
) -> None:
    option, name = _option(record, pick), writer.who(pick.data.character)
    about = _question(writer, record, pick)
    topic = about.removeprefix("about ") if option and option.recap else ""
    # Questions on one roll run on from each other, without the name each time.
    thread = f"asking:{record.seq}"
    runs_on, just_named = writer.subject == thread, writer.subject == pick.data.character
    writer.told.add(answer.seq)
    heard = writer.words(answer.data.text, ANSWER)
    if not heard:
        lead = f"{name} asked {about}, and had an answer"
    elif topic and pick.data.rumour:
        also = writer.vary("There was word, too, of", "And of") if runs_on else ""
        lead = f"{also or f'{name} heard of'} {topic}"
    elif topic and runs_on:
        lead = f"{writer.vary('As for', 'And as to')} {topic}"
    elif just_named and writer.vary("asking", "asked") == "asking":
        lead = f"Asking {about}, {name} {'heard' if pick.data.rumour else 'learned'}"
    else:
        lead = f"{name} asked {about}, and {'heard' if pick.data.rumour else 'learned'}"
    writer.say(answer.seq, with_words(lead, heard), by=thread)
    mark = mark_of(writer, answer.data)
    if mark and (mark == "false" or record.outcome.false_answer):
        writer.say(answer.seq, MARKS[mark], by=thread)
    _tell_doubt(writer, record, answer)


def mark_of(writer: RecapWriter, answer: QuestionAnswered) -> str | None:
    """“true” or “false”, once the GM has opened it."""
    opened = writer.view.sealed(answer.sealed)
    return str(opened["mark"]) if opened else None


def _tell_doubt(writer: RecapWriter, record: RollRecord, answer: Event[QuestionAnswered]) -> None:
    """Say what the miss itself tells the table. No sealed mark is ever read."""
    outcome, answers = record.outcome, record.answers
    last_asked = max(answers, key=lambda one: one.data.question)
    if not outcome.false_answer or record.void or answer is not last_asked:
        return
    marks = [mark_of(writer, one.data) for one in answers]
    if "false" in marks or None not in marks:
        return
    # A ruling can make a miss of a roll whose answers were already given truly.
    shifted = any(ruling.data.gives is not None for ruling in record.rulings)
    certain = len(answers) == outcome.hold + outcome.ask and not shifted
    which = f"One of the {in_words(len(answers))}" if len(answers) > 1 else "That"
    writer.say(record.seq, f"{which} {'is' if certain else 'may be'} false.")
