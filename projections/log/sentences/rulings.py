"""Sentences for disputes, rulings and corrections."""

from typing import assert_never

from ledger.core.event import Data
from ledger.core.fields import listing
from ledger.domain.rolls.ruling_events import DisputeOpened, EventCorrected, RulingMade, UndoEvent
from projections.log.dice import result_in_words
from projections.log.line import LogLine


def sentence(line: LogLine, data: Data) -> str | None:
    if isinstance(data, UndoEvent) and (reason := line.view.text(data.reason)):
        line.note_secret("Reason", reason)
    match data:
        case DisputeOpened():
            return f"{line.actor} disputed {line.roll(data.roll)}."
        case RulingMade():
            line.note("Taken back with it", _numbers(data.struck))
            line.note("Left standing", _numbers(data.kept))
            return f"{line.actor} {_ruled(line, data)}."
        case EventCorrected():
            line.note("Left standing", _numbers(data.kept))
            return f"{line.actor} took back #{data.event} as a slip."
    return None


def _numbers(seqs: tuple[int, ...]) -> str:
    return listing((f"#{seq}" for seq in seqs), "and") if seqs else ""


def _ruled(line: LogLine, data: RulingMade) -> str:
    roll, now = line.roll(data.roll), ""
    if data.result:
        now = f": now {result_in_words(data.result, line.context.record(data.roll).engine)}"
    match data.verdict:
        case "uphold":
            return f"upheld {roll}"
        case "correct":
            forgotten = filter(None, (data.modifier and f"{data.modifier:+}", data.edge))
            return f"corrected {roll} with {listing(forgotten, 'and')}{now}"
        case "shift":
            return f"shifted the outcome of {roll}{now}"
        case "reroll":
            return f"voided {roll} and granted a reroll"
        case "void":
            return f"voided {roll}"
        case _:
            assert_never(data.verdict)
