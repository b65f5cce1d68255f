"""Short notes on what the GM ruled or took back."""

from typing import assert_never

from ledger.core.event import holds
from ledger.domain.characters.sheet_fields import FieldSet
from ledger.domain.rolls.events import HiddenRollDeclared, QuestionAnswered
from ledger.domain.rolls.ruling_events import EventCorrected, RulingMade
from ledger.domain.story.imports import PostImported
from projections.recap.beats import NOTABLE, SLIGHT, USUAL, Beat
from projections.recap.english import with_article
from projections.recap.writer import RecapWriter


def tell_ruling(writer: RecapWriter, seq: int, ruling: RulingMade) -> None:
    if not writer.first_time(seq):
        return
    roll, now, in_a_fight = "a hidden roll", "", False
    if not holds(writer.view.event(ruling.roll), HiddenRollDeclared):
        record = writer.record(ruling.roll)
        in_a_fight = bool(record.attempt.against and record.rule and record.rule.violent)
        what = record.rule.move.name + " roll" * record.rule.rolled if record.rule else "roll"
        roll = f"{writer.who(ruling.character)}’s {what}" if ruling.character else f"a {what}"
        if ruling.result and ruling.result.outcome:
            now = with_article(record.engine.outcome_name(ruling.result.outcome))
    match ruling.verdict:
        case "uphold":
            note = f"upheld {roll}"
        case "correct":
            by = f"by {ruling.modifier:+}" if ruling.modifier else f"for {ruling.edge}"
            changed = now and ruling.gives is not None
            note = f"corrected {roll} {by}" + (f", which made it {now}" if changed else "")
        case "shift":
            note = f"ruled {roll} {now}"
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
    # A fight is told as it came out, so only a blow that no longer counts needs a note.
    beat.spare = in_a_fight and ruling.roll in writer.seqs and not record.void
    writer.add(beat, ruling.text)


def tell_correction(writer: RecapWriter, seq: int, correction: EventCorrected) -> None:
    """Only for a slip that the reader may have been told of in an earlier recap."""
    slip = writer.view.event(correction.event)
    if (
        slip.data.GROUP != "table"
        and slip.seq not in writer.told
        and not (isinstance(slip.data, FieldSet | PostImported) or writer.is_of_a_hidden_foe(slip))
        and (not slip.has_secret or holds(slip, QuestionAnswered))
    ):
        beat = Beat(seq, f"The GM took back #{slip.seq}", framed=True, voice="note", heft=0.5)
        writer.add(beat, correction.text)
