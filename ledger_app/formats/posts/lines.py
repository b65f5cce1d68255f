"""What a post must say of a roll. Writing a post and checking a thread both start here."""

from ledger.core.fields import TABLE
from ledger.domain.rolls.trail import Trail
from ledger_app.formats.markup import ResultLine
from ledger_app.formats.markup.result_line import NAMED_DICE
from projections.records import events_of, fold
from projections.rolls.play import roller_of
from projections.view import View


def result_line(view: View, seq: int) -> ResultLine | None:
    """The roll that event `seq` belongs to, as the table saw it just after that event.

    None where there is no roll, no dice have fallen, or the roll was hidden.
    """
    view = view.for_table(seq) if (view.audience, view.seq) != (TABLE, seq) else view
    if view.event(seq).roll_number is None:
        return None
    return line_of(view, fold(view, events_of(view, seq)))


def line_of(view: View, trail: Trail | None) -> ResultLine | None:
    if not (trail and trail.declared and trail.result and trail.terms):
        return None
    result, rule, engine = trail.result, trail.rule, trail.engine
    outcome = result.outcome and engine.outcome_name(result.outcome)
    return ResultLine(
        roll=trail.seq,
        who=roller_of(view, trail),
        # Labels are prose, which can be erased, so the line has the formula without them.
        move=rule.move.name if rule else trail.attempt.formula or "",
        faces=tuple(trail.faces),
        trust=trail.declared.trust,
        white_red=engine.die_names == NAMED_DICE,
        swapped=bool(result.swapped),
        modifier=trail.terms.modifier,
        total=result.total if engine.has_total else None,
        outcome="void" if trail.void else outcome,
        complication=bool(result.complication) and not trail.void,
        damage=None if trail.void or result.damage is None else trail.dealt(),
        chosen=tuple(trail.picked("options")),
        asked=tuple(trail.picked("questions")),
        bought=tuple(trail.picked("spends")),
    )
