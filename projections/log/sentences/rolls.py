"""Sentences for rolls, and for what follows from them."""

from ledger.core.event import Data, data_of
from ledger.core.fields import GM, listing
from ledger.core.rolls import Attempt, Declaration
from ledger.domain.rolls import events, requests
from ledger.domain.rolls.amendment_events import AmendmentWithdrawn, RollAmended, RollRestated
from projections.changes import armour_in_words
from projections.log.amendments import amended_by, amended_how
from projections.log.closings import let_go_of
from projections.log.dice import dice_in, intent_in_words
from projections.log.line import LogLine, stop
from projections.progress import progress_face
from projections.standing import result_of

_PICKED = {"options": "chose from", "questions": "asked, from", "spends": "spent 1 hold from"}


def sentence(line: LogLine, data: Data) -> str | None:
    who = line.who(data.common.character)
    match data:
        case events.RollDeclared():
            line.note("Dangers", line.say(data.dangers))
            line.note("Dice", line.say(data.labelled))
            return f"{who} declared {_attempt(line, data)}."
        case events.RollResolved():
            return _resolved(line, data)
        case events.MoveUsed():
            return f"{who} used {_attempt(line, data)}."
        case events.SwapDecided():
            did = "swapped the dice" if data.swap else "kept the dice as they fell"
            return f"{who} {did}: {line.result(data.roll).reading}."
        case events.Picked():
            target = f" for {line.who(data.target)}" if data.target else ""
            target += f" against {line.party(dict.fromkeys(data.engaged))}" if data.engaged else ""
            told = f"{who} {_PICKED[data.LISTING]} {line.move(data.move)}{target}"
            if data.chooser:
                chooser = line.actor if data.chooser == GM else line.who(data.chooser)
                told = f"{chooser} chose from {who}'s {line.move(data.move)}"
            option = line.context.line(line.event)
            _note_damage(line, data.roll)
            return stop(f"{told}: “{option}”" if option else told)
        case RollRestated():
            return _restated(line, data)
        case events.QuestionAnswered():
            if mark := line.view.sealed(data.sealed):
                line.note_secret("Mark", mark["mark"])
            how, question = " with a rumour" if data.sealed else "", line.context.line(line.event)
            return stop(f"{line.actor} answered {who}{how}, on “{question}”")
        case events.HarmEntered():
            harm = f"{data.dealt} dealt and {data.taken} taken"
            harm += armour_in_words(data.armour, data.pierce) if data.taken else ""
            return f"{line.actor} entered the base harm of {line.roll(data.roll)}: {harm}."
        case events.HoldLapsed():
            ended = "expedition" if data.expedition else "session"
            return f"{who}'s hold from {line.move(data.move)} lapsed with the {ended}."
        case events.RollClosed(only=str()):
            return f"{line.actor} {let_go_of(data)}, on {line.roll(data.roll)}."
        case events.RollClosed():
            return f"{line.actor} let go of what {line.roll(data.roll)} still waited for."
        case events.HiddenRollDeclared():
            if not (sealed := line.view.sealed(data.sealed)):
                return f"{line.actor} declared a hidden roll."
            roll = Declaration.model_validate(sealed)
            return f"{line.who(roll.character)} declared a hidden roll of {_attempt(line, roll)}."
        case events.HiddenRollResolved():
            dice = dice_in(line.context, line.event)
            return f"The hidden roll #{data.declared} fell" + (f": {dice.text}." if dice else ".")
        case requests.RollRequested():
            line.note("Dangers", line.say(data.dangers))
            return f"{line.actor} asked {who} to roll {intent_in_words(line.view, data)}."
        case requests.RollProposed():
            meant = intent_in_words(line.view, data)
            return f"{who} meant to roll {meant}, and asked the GM for the dangers."
        case requests.DangersNamed():
            return f"{line.actor} named the dangers of {who}'s {line.move(data.move)}."
        case requests.RequestWithdrawn():
            what = line.move(data.move) if data.move else "dice"
            return f"{line.actor} withdrew the request that {who} roll {what}."
    return None


def _restated(line: LogLine, data: RollRestated) -> str:
    record, seq = line.context.record(data.roll), line.event.seq
    for label, seqs in (("Taken back with it", data.struck), ("Left standing", data.kept)):
        line.note(label, listing((f"#{one}" for one in seqs), "and") if seqs else "")
    if data.gives is not None and record.rule and not (data.owed and data.owed.swap):
        line.details += filter(None, [record.rule.outcome(data.result).text])
    before, roll = result_of(record, seq - 1), line.roll(data.roll)
    now = f"Now {line.result(data.roll).reading} (was {before and before.reading})."
    if isinstance(data, AmendmentWithdrawn):
        gone = data_of(RollAmended, line.view.event(data.event))
        return f"{amended_by(line.view, record, gone)} no longer counts for {roll}. {now}"
    assert isinstance(data, RollAmended)
    by, how = amended_by(line.view, record, data), amended_how(record, seq, data)
    return f"{by} changed {roll}: {how}. {now}"


def _note_damage(line: LogLine, roll: int) -> None:
    record, seq = line.context.record(roll), line.event.seq
    if record.result and record.result.damage is not None:
        result = line.result(roll)
        if result != result_of(record, seq - 1):
            line.note("Now", result.text)


def _attempt(line: LogLine, data: Attempt) -> str:
    return intent_in_words(line.view, data, line.view.rulebook(data.rules))


def _resolved(line: LogLine, data: events.RollResolved) -> str:
    record, dice = line.context.record(data.declared), dice_in(line.context, line.event)
    assert dice
    if record.rule and not (data.owed and data.owed.swap):
        line.details += filter(None, [record.rule.outcome(data.result).text])
    what = record.rule.move.name if record.rule else record.attempt.formula
    against = f" against {line.who(record.attempt.against)}" if record.attempt.against else ""
    if track := record.attempt.progress:
        against = f" on “{progress_face(line.view, track).name}”{against}"
    return f"{line.who(data.character)} rolled {what}{against}: {dice.text}."
