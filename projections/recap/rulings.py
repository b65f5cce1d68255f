"""Short notes on what the GM ruled or took back."""

from typing import assert_never

from ledger.core.event import holds
from ledger.domain.rolls.events import HiddenRollDeclared, QuestionAnswered
from ledger.domain.rolls.ruling_events import EventCorrected, RulingMade
from projections.recap.english import with_words
from projections.recap.teller import Teller

REASON = 160


def tell_ruling(teller: Teller, seq: int, ruling: RulingMade) -> None:
    if not teller.first_time(seq):
        return
    roll, now = "a hidden roll", ""
    if not holds(teller.view.event(ruling.roll), HiddenRollDeclared):
        trail = teller.trail(ruling.roll)
        what = f"{trail.rule.move.name} roll" if trail.rule else "roll"
        roll = f"{teller.who(ruling.character)}’s {what}" if ruling.character else f"a {what}"
        if ruling.result and ruling.result.outcome:
            now = trail.engine.outcome_name(ruling.result.outcome)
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
    teller.say(seq, with_words(f"{lead} {note}", teller.words(ruling.text, REASON)), "note")


def tell_correction(teller: Teller, seq: int, correction: EventCorrected) -> None:
    """Only for a slip that the reader may have been told of in an earlier recap."""
    slip = teller.view.event(correction.event)
    if slip.seq not in teller.told and (not slip.has_secret or holds(slip, QuestionAnswered)):
        reason = teller.words(correction.text, REASON)
        teller.say(seq, with_words(f"The GM took back #{slip.seq}", reason), "note")
