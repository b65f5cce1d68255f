"""Sentences for rolls, what follows from them, and rulings on them."""

from typing import assert_never

from ledger.core.event import AnyEvent
from ledger.core.fields import listing
from ledger.core.rolls import Declaration
from ledger.domain.rolls import events as rolls
from ledger.domain.rolls.hidden import HiddenRollDeclared, HiddenRollResolved
from ledger.domain.rolls.requests import DangersNamed, RequestWithdrawn, RollProposed, RollRequested
from ledger.domain.rolls.ruling_events import DisputeOpened, EventCorrected, RulingMade
from projections.log.context import LogContext
from projections.log.dice import Dice, dice_of, hidden_dice, intent_in_words, result_in_words
from projections.log.sentences import LogLine, stop, tells


def dice_in(reading: LogContext, event: AnyEvent) -> Dice | None:
    """The dice of the roll that this event declares or resolves, once they have fallen."""
    view, data = reading.view, event.data
    if isinstance(data, HiddenRollResolved):
        return hidden_dice(view, view.event(data.declared).data.__dict__["sealed"], data.sealed)
    if not isinstance(data, rolls.RollDeclared | rolls.RollResolved):
        return None
    trail = reading.trail(data.declared if isinstance(data, rolls.RollResolved) else event.seq)
    if trail.resolved is None or not isinstance(trail.attempt, rolls.RollDeclared):
        return None
    return dice_of(view, trail.attempt, trail.faces, trail.resolved.data.result)


def _attempt(t: LogLine, data: Declaration | rolls.MoveUsed) -> str:
    return intent_in_words(t.reading.view, data, t.reading.view.rulebook(data.rules))


def _roll(t: LogLine, roll: int) -> str:
    """As in "Mei's Go Into Battle (#42)". Of a hidden roll it tells nothing."""
    fields = t.reading.view.event(roll).data.__dict__
    if "character" not in fields:
        return f"the hidden roll #{roll}"
    what = t.move(fields["move"]) if fields["move"] else fields["formula"]
    owner = f"{t.who(fields['character'])}'s" if fields["character"] else "the roll of"
    return f"{owner} {what} (#{roll})"


@tells(RollRequested)
def _requested(t: LogLine, data: RollRequested) -> str:
    t.note("Dangers", t.say(data.dangers))
    asked = intent_in_words(t.reading.view, data)
    return f"{t.actor} asked {t.who(data.character)} to roll {asked}."


@tells(RollProposed)
def _proposed(t: LogLine, data: RollProposed) -> str:
    meant = intent_in_words(t.reading.view, data)
    return f"{t.who(data.character)} meant to roll {meant}, and asked the GM for the dangers."


@tells(DangersNamed)
def _dangers(t: LogLine, data: DangersNamed) -> str:
    return f"{t.actor} named the dangers of {t.who(data.character)}'s {t.move(data.move)}."


@tells(RequestWithdrawn)
def _withdrawn(t: LogLine, data: RequestWithdrawn) -> str:
    what = t.move(data.move) if data.move else "dice"
    return f"{t.actor} withdrew the request that {t.who(data.character)} roll {what}."


@tells(rolls.RollDeclared)
def _declared(t: LogLine, data: rolls.RollDeclared) -> str:
    t.note("Dangers", t.say(data.dangers))
    t.note("Dice", t.say(data.labelled))
    return f"{t.who(data.character)} declared {_attempt(t, data)}."


@tells(rolls.RollResolved)
def _resolved(t: LogLine, data: rolls.RollResolved) -> str:
    trail, dice = t.reading.trail(data.declared), dice_in(t.reading, t.event)
    assert dice
    if trail.rule and not (data.owed and data.owed.swap):
        t.details += filter(None, [trail.rule.outcome(data.result).text])
    what = trail.rule.move.name if trail.rule else trail.attempt.formula
    return f"{t.who(trail.attempt.character)} rolled {what}: {dice.text}."


@tells(rolls.MoveUsed)
def _used(t: LogLine, data: rolls.MoveUsed) -> str:
    return f"{t.who(data.character)} used {_attempt(t, data)}."


@tells(HiddenRollDeclared)
def _hidden_declared(t: LogLine, data: HiddenRollDeclared) -> str:
    if not (sealed := t.reading.view.sealed(data.sealed)):
        return f"{t.actor} declared a hidden roll."
    declared = Declaration.model_validate(sealed)
    return f"{t.who(declared.character)} declared a hidden roll of {_attempt(t, declared)}."


@tells(HiddenRollResolved)
def _hidden_resolved(t: LogLine, data: HiddenRollResolved) -> str:
    dice = dice_in(t.reading, t.event)
    return f"The hidden roll #{data.declared} fell" + (f": {dice.text}." if dice else ".")


@tells(rolls.SwapDecided)
def _swap(t: LogLine, data: rolls.SwapDecided) -> str:
    did = "swapped the dice" if data.swap else "kept the dice as they fell"
    result = result_in_words(data.result, t.reading.trail(data.roll).engine)
    return f"{t.who(data.character)} {did}: {result}."


def _picked(t: LogLine, data: rolls.Picked, verb: str) -> str:
    line, target = t.reading.line(t.event), f" for {t.who(data.target)}" if data.target else ""
    told = f"{t.who(data.character)} {verb} {t.move(data.move)}{target}"
    return stop(f"{told}: “{line}”" if line else told)


@tells(rolls.OptionChosen)
def _chosen(t: LogLine, data: rolls.OptionChosen) -> str:
    return _picked(t, data, "chose from")


@tells(rolls.QuestionAsked)
def _asked(t: LogLine, data: rolls.QuestionAsked) -> str:
    return _picked(t, data, "asked, from")


@tells(rolls.HoldSpent)
def _spent(t: LogLine, data: rolls.HoldSpent) -> str:
    return _picked(t, data, "spent 1 hold from")


@tells(rolls.QuestionAnswered)
def _answered(t: LogLine, data: rolls.QuestionAnswered) -> str:
    if mark := t.reading.view.sealed(data.sealed):
        t.note("Mark" if t.reading.is_opened(t.event.seq) else "Sealed mark", mark["mark"])
    how = " with a rumour" if data.sealed else ""
    return stop(f"{t.actor} answered {t.who(data.character)}{how}, on “{t.reading.line(t.event)}”")


@tells(rolls.HarmEntered)
def _harm(t: LogLine, data: rolls.HarmEntered) -> str:
    harm = f"{data.dealt} dealt and {data.taken} taken"
    return f"{t.actor} entered the base harm of {_roll(t, data.roll)}: {harm}."


@tells(rolls.HoldLapsed)
def _lapsed(t: LogLine, data: rolls.HoldLapsed) -> str:
    ended = "expedition" if data.expedition else "session"
    return f"{t.who(data.character)}'s hold from {t.move(data.move)} lapsed with the {ended}."


@tells(rolls.RollClosed)
def _closed(t: LogLine, data: rolls.RollClosed) -> str:
    return f"{t.actor} let go of what {_roll(t, data.roll)} still waited for."


@tells(DisputeOpened)
def _disputed(t: LogLine, data: DisputeOpened) -> str:
    return f"{t.actor} disputed {_roll(t, data.roll)}."


def _numbers(seqs: tuple[int, ...]) -> str:
    return listing((f"#{seq}" for seq in seqs), "and") if seqs else ""


def _note_reason(t: LogLine, reason: str | None) -> None:
    if text := t.reading.view.text(reason):
        t.note("Reason" if t.reading.is_opened(t.event.seq) else "Sealed reason", text)


@tells(RulingMade)
def _ruled(t: LogLine, data: RulingMade) -> str:
    _note_reason(t, data.reason)
    t.note("Taken back with it", _numbers(data.struck))
    t.note("Left standing", _numbers(data.kept))
    roll, now = _roll(t, data.roll), ""
    if data.result:
        now = f": now {result_in_words(data.result, t.reading.trail(data.roll).engine)}"
    match data.verdict:
        case "uphold":
            return f"{t.actor} upheld {roll}."
        case "correct":
            forgotten = filter(None, (data.modifier and f"{data.modifier:+}", data.edge))
            return f"{t.actor} corrected {roll} with {listing(forgotten, 'and')}{now}."
        case "shift":
            return f"{t.actor} shifted the outcome of {roll}{now}."
        case "reroll":
            return f"{t.actor} voided {roll} and granted a reroll."
        case "void":
            return f"{t.actor} voided {roll}."
        case _:
            assert_never(data.verdict)


@tells(EventCorrected)
def _corrected(t: LogLine, data: EventCorrected) -> str:
    _note_reason(t, data.reason)
    t.note("Left standing", _numbers(data.kept))
    return f"{t.actor} took back #{data.event} as a slip."
