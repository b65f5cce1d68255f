"""The result line of a roll, for writing a post and for checking a thread."""

from ledger.core.fields import TABLE
from ledger.domain.rolls.record import RollRecord
from ledger_app.formats.markup import ResultLine
from ledger_app.formats.markup.result_line import NAMED_DICE
from projections.records import events_of, fold
from projections.rolls.play import roller_of
from projections.standing import result_of
from projections.view import View


def result_line(view: View, seq: int) -> ResultLine | None:
    """The roll that event `seq` belongs to, as the table saw it just after that event.

    None where there is no roll, no dice have fallen, or the roll was hidden.
    """
    view = view.for_table(seq) if (view.audience, view.seq) != (TABLE, seq) else view
    if view.event(seq).roll_number is None:
        return None
    return line_of(view, fold(view, events_of(view, seq)))


def line_of(view: View, record: RollRecord | None) -> ResultLine | None:
    result = result_of(record) if record else None
    if not (record and record.declared and record.resolved and result and record.terms):
        return None
    rule, engine = record.rule, record.engine
    return ResultLine(
        roll=record.seq,
        who=roller_of(view, record),
        # Labels are prose, which can be erased, so the line has the formula without them.
        move=rule.move.name if rule else engine.formula_of(record.terms),
        faces=tuple(face for _, face in record.resolved.data.dice),
        trust=record.declared.trust,
        white_red=engine.die_names == NAMED_DICE,
        swapped=result.swapped,
        modifier=record.terms.modifier,
        total=result.total if engine.has_total and not result.totals else None,
        totals=tuple(result.totals or ()),
        difficulty=record.terms.difficulty,
        outcome="void" if record.void else result.outcome_name,
        complication=bool(result.complication) and not record.void,
        twist=None if record.void else result.twist,
        amended=bool(record.amendments),
        damage=None if record.void else result.damage_dealt,
        chosen=tuple(record.picked("options")),
        asked=tuple(record.picked("questions")),
        bought=tuple(record.picked("spends")),
    )
