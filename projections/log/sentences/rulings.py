"""Sentences for disputes, rulings and corrections."""

from typing import assert_never

from ledger.core.event import Data
from ledger.core.fields import listing
from ledger.domain.rolls.ruling_events import DisputeOpened, EventCorrected, RulingMade, UndoEvent
from projections.log.line import LogLine


def sentence(line: LogLine, data: Data) -> str | None:
    if isinstance(data, UndoEvent) and (reason := line.view.text(data.reason)):
        line.note_secret("Reason", reason)
    if isinstance(data, UndoEvent) and data.restores:
        again = (seq for _, debts in data.restores for seq, _ in debts)
        line.note("Owed again", _numbers(tuple(again)))
    match data:
        case DisputeOpened():
            return f"{line.actor} disputed {line.roll(data.roll)}."
        case RulingMade():
            line.note("Taken back with it", _numbers(data.struck))
            line.note("Left standing", _numbers(data.kept))
            told = f"{line.actor} {ruled(data, line.roll(data.roll))}"
            if data.result and data.verdict in ("correct", "shift"):
                told += f": now {line.result(data.roll).reading}"
            return f"{told}."
        case EventCorrected():
            line.note("Left standing", _numbers(data.kept))
            return f"{line.actor} took back #{data.event} as a slip."
    return None


def _numbers(seqs: tuple[int, ...]) -> str:
    return listing((f"#{seq}" for seq in seqs), "and") if seqs else ""


def ruled(data: RulingMade, roll: str) -> str:
    """What a ruling did to the roll so named, without the result that it came to."""
    match data.verdict:
        case "uphold":
            return f"upheld {roll}"
        case "correct":
            forgotten = filter(None, (data.modifier and f"{data.modifier:+}", data.edge))
            return f"corrected {roll} with {listing(forgotten, 'and')}"
        case "shift":
            return f"shifted the outcome of {roll}"
        case "reroll":
            return f"voided {roll} and granted a reroll"
        case "void":
            return f"voided {roll}"
        case _:
            assert_never(data.verdict)
