"""A roll's intent, dice and result, in words."""

from ledger.core.event import AnyEvent
from ledger.core.rolls import Intent
from ledger.domain.rolls.events import HiddenRollResolved, RollDeclared, RollResolved
from moves.dice.text import with_clause
from moves.packs.rulebook import Rulebook
from moves.packs.stat_rolls import stat_roll_id
from projections.log.context import LogContext
from projections.model import Shown
from projections.names import Names
from projections.progress import progress_face
from projections.records import events_of, fold
from projections.standing import result_of
from projections.view import View


class Dice(Shown):
    """A roll as it fell, before any swap or ruling. `text` says all of it."""

    faces: list[int]
    total: int
    outcome: str | None
    complication: bool | None
    trust: str
    text: str
    now: str | None = None  # its result, where later play or a ruling has changed it


def intent_in_words(view: View, intent: Intent, rules: Rulebook | None = None) -> str:
    """As in "Defy Danger +dex -1 with advantage for Orrin"."""
    names = Names(view)
    words = [names.move(intent.move, rules).name if intent.move else intent.formula or "dice"]
    rule = (rules or view.rules).moves.get(intent.move or "")
    if (
        intent.move != stat_roll_id(intent.stat or "")
        and intent.stat
        and not (rule and rule.engine.unit and intent.stat == intent.move)
    ):
        under = rule and not rule.engine.adds
        word = "under" if intent.against else "against"
        words.append(f"{word} {intent.stat}" if under else f"+{intent.stat}")
    if intent.modifier:
        words.append(f"{intent.modifier:+}")
    using = [names.move(key, rules).name for key in intent.using or ()]
    if extras := [*using, *(intent.edges or ())]:
        words.append(f"with {', '.join(extras)}")
    if intent.progress:
        words.append(f"on “{progress_face(view, intent.progress).name}”")
    if intent.mode:
        words.append(f"({intent.mode})")
    for word, who in zip(("for", "against"), intent.as_said, strict=True):
        words += [f"{word} {names.character(who).name}"] if who else []
    if intent.difficulty is not None:
        words.append(f"vs {intent.difficulty}")
    return with_clause(words[0], " ".join(words[1:])) if intent.formula else " ".join(words)


def dice_in(context: LogContext, event: AnyEvent) -> Dice | None:
    """The dice of the roll that this event declares or resolves, once they have fallen."""
    record = None
    if isinstance(event.data, HiddenRollResolved):
        record = fold(context.view, events_of(context.view, event.seq))
    elif isinstance(event.data, RollDeclared | RollResolved):
        record = context.record(event.roll_number or 0)
    if not (record and record.declared and record.resolved):
        return None
    declared, result = record.declared, result_of(record, record.resolved.seq)
    faces = [face for _, face in record.resolved.data.dice]
    assert result
    shown = ", ".join(map(str, faces[:20])) + (", …" if len(faces) > 20 else "")
    added = f" {declared.terms.modifier:+}" if declared.terms.modifier else ""
    now = result if record.void else result_of(record) or result
    return Dice(
        faces=faces,
        total=result.total,
        outcome=result.outcome,
        complication=result.complication,
        trust=declared.trust,
        text=f"[{shown}]{added}, {result.reading} ({declared.trust} dice)",
        now=None if now.reading == result.reading else now.text,
    )
