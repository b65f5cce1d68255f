"""Short notes on what the GM ruled or took back."""

from typing import assert_never

from ledger.core.event import holds
from ledger.domain.rolls.events import HiddenRollDeclared, QuestionAnswered
from ledger.domain.rolls.ruling_events import EventCorrected, RulingMade
from projections.recap.beats import NOTABLE, SLIGHT, USUAL, Beat
from projections.recap.writer import RecapWriter


def tell_ruling(writer: RecapWriter, seq: int, ruling: RulingMade) -> None:
    if not writer.first_time(seq):
        return
    roll, now = "a hidden roll", ""
    if not holds(writer.view.event(ruling.roll), HiddenRollDeclared):
        record = writer.record(ruling.roll)
        what = f"{record.rule.move.name} roll" if record.rule else "roll"
        roll = f"{writer.who(ruling.character)}’s {what}" if ruling.character else f"a {what}"
        if ruling.result and ruling.result.outcome:
            now = record.engine.outcome_name(ruling.result.outcome)
    match ruling.verdict:
        case "uphold":
            note = f"upheld {roll}"
        case "correct":
            by = f"by {ruling.modifier:+}" if ruling.modifier else f"for {ruling.edge}"
            changed = now and ruling.gives is not None
            note = f"corrected {roll} {by}" + (f", which made it a {now}" if changed else "")
        case "shift":
            note = f"ruled {roll} a {now}"
        case "reroll":
            note = f"set aside {roll}, to be rolled again"
        case "void":
            note = f"voided {roll}"
        case _:
            assert_never(ruling.verdict)
    lead = "After a dispute, the GM" if ruling.settles else "The GM"
    beat = Beat(seq, f"{lead} {note}", framed=True, voice="note", heft=0.5)
    # It matters most where an earlier recap may have told the roll otherwise.
    stands = ruling.verdict == "uphold"
    beat.weight = SLIGHT if stands else USUAL if ruling.roll in writer.seqs else NOTABLE
    writer.add(beat, ruling.text)


def tell_correction(writer: RecapWriter, seq: int, correction: EventCorrected) -> None:
    """Only for a slip that the reader may have been told of in an earlier recap."""
    slip = writer.view.event(correction.event)
    if (
        slip.data.GROUP != "table"
        and slip.seq not in writer.told
        and (not slip.has_secret or holds(slip, QuestionAnswered))
    ):
        beat = Beat(seq, f"The GM took back #{slip.seq}", framed=True, voice="note", heft=0.5)
        writer.add(beat, correction.text)
