"""Checks on a pack's random tables."""

from collections.abc import Container, Mapping
from itertools import pairwise

from moves.dice import parse
from moves.errors import Faults, RulesError, quoted
from moves.model import Pack, RandomTable
from moves.packs.checks.scope import unknown
from moves.packs.tables import starts_of, totals_of


def check_tables(pack: Pack, tables: Mapping[str, RandomTable], moves: Container[str]) -> Faults:
    for key, table in pack.tables.items():
        place = f"tables.{key}"
        if key in moves:
            remedy = f"Give the table another id, such as {key}-table."
            yield place, f"{key} is both a move and a table.", remedy
        yield from list(_check_dice(place, table)) or _check_order(place, table)
        for number, row in enumerate(table.rows, 1):
            if not row.text.strip():
                yield f"{place}.rows[{number}]", "This row is empty.", "Write what it gives."
            if row.then:
                yield from unknown(f"{place}.rows[{number}].then", "table", row.then, tables)


def _check_dice(place: str, table: RandomTable) -> Faults:
    if table.roll is None:
        if any(row.at_least not in (None, number) for number, row in enumerate(table.rows, 1)):
            cause = "Its rows give totals, but it doesn't say of which dice."
            yield place, cause, 'Add them, like roll = "2d6".'
        return
    try:
        formula = parse(table.roll)
        if formula.names or not formula.has_dice:
            cause = f"{quoted(table.roll)} {'reads a sheet' if formula.names else 'has no dice'}."
            yield f"{place}.roll", cause, 'A table rolls plain dice, like "2d6" or "d100".'
        else:
            totals_of(table.roll)
    except RulesError as error:
        cause, _, remedy = str(error).rpartition(". ")
        yield f"{place}.roll", f"{cause}.", remedy


def _check_order(place: str, table: RandomTable) -> Faults:
    starts = starts_of(table)
    for number, (before, start) in enumerate(pairwise(starts), 2):
        if start <= before:
            cause = f"This row starts at {start}, but the one before it at {before}."
            yield f"{place}.rows[{number}].at_least", cause, "List the rows from the lowest up."
