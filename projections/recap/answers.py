"""Hold spent, questions asked, and what was heard in reply."""

import re

from ledger.core.event import Event
from ledger.domain.rolls.events import HoldSpent, Picked, QuestionAnswered
from ledger.domain.rolls.trail import Trail
from moves.model import Option
from projections.recap.deeds import option_phrase, option_quoted
from projections.recap.english import aside, full_stop, in_words, series, with_words
from projections.recap.teller import FULL_SCENE, Teller

ANSWER = 320
_ASKS_ITSELF = re.compile(r"(what|where|who|whom|whose|which|whether|why|when|how|if)\b")
MARKS = {"true": "That proved true.", "false": "That proved false."}


def tell_pick(teller: Teller, trail: Trail, pick: Event[Picked]) -> None:
    option, who = _option(trail, pick), pick.data.character
    if pick.data.asks:
        teller.new_scene(2 * FULL_SCENE)
        if answer := _answer(trail, pick):
            _tell_answer(teller, trail, pick, answer)
        else:
            _tell_unanswered(teller, trail, pick)
    elif isinstance(pick.data, HoldSpent):
        move = teller.names.move(pick.data.move, trail.rules).name
        deed = option_phrase(option, f"drew on {move} for") if option else f"drew on {move}"
        lead = teller.vary("Then ", "Later, ") if teller.subject == who else ""
        words = aside(teller.words(pick.data.text))
        teller.say(pick.seq, full_stop(f"{lead}{teller.who(who)} {deed}{words}"), by=who)


def _option(trail: Trail, pick: Event[Picked]) -> Option | None:
    listed, number = trail.listed(pick.data.LISTING), pick.data.option
    return listed[number - 1] if number <= len(listed) else None


def _answer(trail: Trail, pick: Event[Picked]) -> Event[QuestionAnswered] | None:
    return next((one for one in trail.answers if one.data.question == pick.seq), None)


def _question(teller: Teller, trail: Trail, pick: Event[Picked]) -> str:
    """As it follows “asked”."""
    option, words = _option(trail, pick), aside(teller.words(pick.data.text))
    if option is None:
        return f"a question{words}"
    if not option.recap:
        return f"{option_quoted(option)}{words}"
    return f"{'' if _ASKS_ITSELF.match(option.recap) else 'about '}{option.recap}{words}"


def _tell_unanswered(teller: Teller, trail: Trail, pick: Event[Picked]) -> None:
    """All that wait on one roll are told at once."""
    others = [
        one
        for one in trail.picks
        if one.data.asks and one.seq in teller.seqs and not _answer(trail, one)
    ]
    together = [pick, *(one for one in others if teller.first_time(one.seq))]
    asked = series(_question(teller, trail, one) for one in together)
    who = pick.data.character
    teller.say(pick.seq, full_stop(f"{teller.who(who)} asked {asked}"), by=who)


def _tell_answer(
    teller: Teller, trail: Trail, pick: Event[Picked], answer: Event[QuestionAnswered]
) -> None:
    option, name = _option(trail, pick), teller.who(pick.data.character)
    about = _question(teller, trail, pick)
    topic = about.removeprefix("about ") if option and option.recap else ""
    # Questions on one roll run on from each other, without the name each time.
    thread = f"asking:{trail.seq}"
    runs_on, just_named = teller.subject == thread, teller.subject == pick.data.character
    teller.told.add(answer.seq)
    heard = teller.words(answer.data.text, ANSWER)
    if not heard:
        lead = f"{name} asked {about}, and had an answer"
    elif topic and pick.data.rumour:
        also = teller.vary("There was word, too, of", "And of") if runs_on else ""
        lead = f"{also or f'{name} heard of'} {topic}"
    elif topic and runs_on:
        lead = f"{teller.vary('As for', 'And as to')} {topic}"
    elif just_named and teller.vary("asking", "asked") == "asking":
        lead = f"Asking {about}, {name} {'heard' if pick.data.rumour else 'learned'}"
    else:
        lead = f"{name} asked {about}, and {'heard' if pick.data.rumour else 'learned'}"
    teller.say(answer.seq, with_words(lead, heard), by=thread)
    mark = mark_of(teller, answer.data)
    if mark and (mark == "false" or trail.outcome.false_answer):
        teller.say(answer.seq, MARKS[mark], by=thread)
    _tell_doubt(teller, trail, answer)


def mark_of(teller: Teller, answer: QuestionAnswered) -> str | None:
    """“true” or “false”, once the GM has opened it."""
    opened = teller.view.sealed(answer.sealed)
    return str(opened["mark"]) if opened else None


def _tell_doubt(teller: Teller, trail: Trail, answer: Event[QuestionAnswered]) -> None:
    """Say what the miss itself tells the table. No sealed mark is ever read."""
    outcome, answers = trail.outcome, trail.answers
    last_asked = max(answers, key=lambda one: one.data.question)
    if not outcome.false_answer or trail.void or answer is not last_asked:
        return
    marks = [mark_of(teller, one.data) for one in answers]
    if "false" in marks or None not in marks:
        return
    # A ruling can make a miss of a roll whose answers were already given truly.
    shifted = any(ruling.data.gives is not None for ruling in trail.rulings)
    certain = len(answers) == outcome.hold + outcome.ask and not shifted
    which = f"One of the {in_words(len(answers))}" if len(answers) > 1 else "That"
    teller.say(trail.seq, f"{which} {'is' if certain else 'may be'} false.")
