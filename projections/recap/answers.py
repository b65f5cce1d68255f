"""Hold spent, questions asked, and what was heard in reply."""

import re

from ledger.event import Event
from ledger.rolls.events import Picked, QuestionAnswered
from ledger.rolls.trail import Trail
from moves.pack import Option
from projections.recap.deeds import OPTION, option_phrase
from projections.recap.teller import FULL_SCENE, Teller
from projections.recap.wording import aside, in_words, trimmed, with_words

ANSWER = 320
_ASKS_ITSELF = re.compile(r"(what|where|who|whom|whose|which|whether|why|when|how|if)\b")
MARKS = {"true": "That proved true.", "false": "That proved false."}


def tell_pick(teller: Teller, trail: Trail, pick: Event[Picked]) -> None:
    listed = trail.listed(pick.data.LISTING)
    number, who = pick.data.option, pick.data.character
    option = listed[number - 1] if number <= len(listed) else None
    if pick.data.asks:
        _tell_question(teller, trail, pick, option)
    elif pick.type == "hold.spent":
        move = teller.names.move(pick.data.move, trail.rules).name
        deed = option_phrase(option, f"drew on {move} for") if option else f"drew on {move}"
        lead = teller.vary("Then ", "Later, ") if teller.subject == who else ""
        words = aside(teller.words(pick.data.text))
        teller.say(pick.seq, f"{lead}{teller.who(who)} {deed}{words}.", by=who)


def _tell_question(
    teller: Teller, trail: Trail, pick: Event[Picked], option: Option | None
) -> None:
    answer = next((one for one in trail.answers if one.data.question == pick.seq), None)
    name, topic = teller.who(pick.data.character), option.recap if option else ""
    # Questions on one roll run on from each other, without the name each time.
    thread = f"asking:{trail.seq}"
    teller.new_scene(2 * FULL_SCENE)
    runs_on, just_named = teller.subject == thread, teller.subject == pick.data.character
    words = aside(teller.words(pick.data.text))
    about = f"{'' if _ASKS_ITSELF.match(topic) else 'about '}{topic}{words}"
    if topic:
        asked = f"{name} asked {about}"
    elif option:
        asked = f"{name} asked “{trimmed(option.text, OPTION).removesuffix('.')}”{words}"
    else:
        asked = f"{name} asked a question{words}"
    if answer is None:
        teller.say(pick.seq, f"{asked}.", by=pick.data.character)
        return
    teller.told.add(answer.seq)
    heard = teller.words(answer.data.text, ANSWER)
    if not heard:
        lead = f"{asked}, and had an answer"
    elif topic and runs_on:
        lead = f"{teller.vary('As for', 'And as to')} {topic}{words}"
    elif topic and just_named and pick.data.rumour:
        lead = f"{teller.vary('There was talk of', 'Somebody knew of')} {topic}{words}"
    elif topic and just_named:
        ways = ("Asking {about}, {name} learned", "The question was {about}, and the answer")
        lead = teller.vary(*ways).format(about=about, name=name)
    elif pick.data.rumour:
        lead = f"{asked}, and {teller.vary('was told', 'heard')}"
    else:
        lead = f"{asked}{teller.vary(', and learned', ', and the answer came', '')}"
    teller.say(answer.seq, with_words(lead, heard), by=thread)
    mark = mark_of(teller, answer)
    if mark and (mark == "false" or trail.outcome.false_answer):
        teller.say(answer.seq, MARKS[mark], by=thread)
    _tell_doubt(teller, trail, answer)


def mark_of(teller: Teller, answer: Event[QuestionAnswered]) -> str | None:
    """“true” or “false”, once the GM has opened it."""
    opened = teller.view.sealed(answer.data.sealed)
    return str(opened["mark"]) if opened else None


def _tell_doubt(teller: Teller, trail: Trail, answer: Event[QuestionAnswered]) -> None:
    """Say what the miss itself tells the table. No sealed mark is ever read."""
    outcome, answers = trail.outcome, trail.answers
    last_asked = max(answers, key=lambda one: one.data.question)
    if not outcome.false_answer or trail.void or answer is not last_asked:
        return
    marks = [mark_of(teller, one) for one in answers]
    if "false" in marks or None not in marks:
        return
    # A ruling can make a miss of a roll whose answers were already given truly.
    shifted = any(ruling.data.gives is not None for ruling in trail.rulings)
    certain = len(answers) == outcome.hold + outcome.ask and not shifted
    which = f"One of the {in_words(len(answers))}" if len(answers) > 1 else "That"
    teller.say(trail.seq, f"{which} {'is' if certain else 'may be'} false.")
