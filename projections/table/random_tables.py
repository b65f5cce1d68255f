"""Random tables, laid out for reading."""

from ledger.core.turn import pick
from moves.engines import FREE_DICE, Terms
from moves.packs.rulebook import Rulebook
from moves.packs.tables import dice_of_table, starts_of
from projections.model import Named, Shown
from projections.view import View


class ListedTable(Shown):
    id: str
    name: str
    group: str
    dice: str


class RowInfo(Shown):
    """`when` is the totals that give it, such as "7–9". `then` are the tables that it leads to."""

    when: str
    text: str
    ways: int
    then: list[Named]


class TableInfo(ListedTable):
    """Each row's `ways` is out of `of` equally likely throws."""

    text: str
    of: int
    rows: list[RowInfo]


def listed_table(book: Rulebook, key: str) -> ListedTable:
    table = book.tables[key]
    return ListedTable(id=key, name=table.name, group=table.group, dice=dice_of_table(table))


def random_table(view: View, ref: str) -> TableInfo:
    """A table with its rows and their exact odds, by its id or the start of its name."""
    book = view.rules
    listed = listed_table(book, pick(ref, book.table_names, "table"))
    table, starts = book.tables[listed.id], starts_of(book.tables[listed.id])
    results = FREE_DICE.distribution(Terms(formula=listed.dice)).ways
    totals = {result.total: ways for result, ways in results.items()}
    starts[0] = min(starts[0], *totals)
    ends = [*(start - 1 for start in starts[1:]), max(starts[-1], *totals)]
    rows = [
        RowInfo(
            when=str(start) if start == end else f"{start}–{end}",
            text=row.text,
            ways=sum(totals.get(total, 0) for total in range(start, end + 1)),
            then=[Named(id=key, name=book.tables[key].name) for key in row.then],
        )
        for row, start, end in zip(table.rows, starts, ends, strict=True)
    ]
    return TableInfo(**dict(listed), text=table.text, of=sum(totals.values()), rows=rows)
