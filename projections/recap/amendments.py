"""What a recap says of a roll that was changed after its dice."""

from ledger.domain.rolls.record import RollRecord
from ledger.domain.rulings.amendable import amendments_made
from projections.recap.english import series, with_article
from projections.recap.writer import RecapWriter
from projections.standing import result_of


def how_it_was_changed(writer: RecapWriter, record: RollRecord) -> str:
    """A sentence, where amendments have given it another outcome."""
    first = min(record.amendments, default=0)
    was, now = first and result_of(record, first - 1), result_of(record)
    if not (was and now) or was.outcome == now.outcome:
        return ""
    by_move: dict[str, dict[str, None]] = {}
    for one in record.amendments.values():
        by_move.setdefault(one.by_move, {})[writer.who(one.by)] = None
    used = (f"{series(people)} used {writer.move(move)}" for move, people in by_move.items())
    return f"It was {with_article(was.outcome_name or '')} until {series(used)}."


def is_told_with_its_roll(writer: RecapWriter, record: RollRecord) -> bool:
    """Whether a move with no outcome of its own has changed a roll, which then tells of it."""
    only_amends = record.rule and record.rule.amends and not record.rule.rolled
    return bool(only_amends and amendments_made(writer.view, record.seq))
