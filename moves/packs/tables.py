"""Random tables as rules, so that whatever rolls, shows or audits a move does the same for them."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from textwrap import shorten

from moves.engines import FREE_DICE, Terms
from moves.engines.table_dice import TableDice
from moves.english import listed
from moves.model import Move, Outcome, RandomTable, System, TableRow, Tier
from moves.packs.rule import Rule

_LONGEST_NAME = 70  # of a row, so that a result line holds it whole


def dice_of_table(table: RandomTable) -> str:
    return table.roll or f"1d{len(table.rows)}"


@lru_cache(maxsize=64)
def totals_of(formula: str) -> tuple[int, int]:
    """The lowest and the highest. Raises `RulesError` if the dice are too many to count."""
    totals = [result.total for result in FREE_DICE.distribution(Terms(formula=formula)).ways]
    return min(totals), max(totals)


def starts_of(table: RandomTable) -> list[int]:
    """The lowest total of each row."""
    starts, following = [], totals_of(table.roll)[0] if table.roll else 1
    for row in table.rows:
        starts.append(following if row.at_least is None else row.at_least)
        following = starts[-1] + 1
    return starts


def row_of(table: RandomTable, outcome: str) -> TableRow:
    """The id of a row's outcome is its number, counted from 1."""
    return table.rows[int(outcome.removeprefix("row-")) - 1]


class Playable(Mapping[str, Rule]):
    """All that a roll can name: moves, and tables. A table's rule is made when first needed."""

    def __init__(
        self, moves: Mapping[str, Rule], tables: Mapping[str, RandomTable], packs: Mapping[str, str]
    ) -> None:
        self._moves, self._tables, self._packs = moves, tables, packs
        self._made: dict[str, Rule] = {}

    def __getitem__(self, key: str) -> Rule:
        if key in self._moves:
            return self._moves[key]
        if key not in self._made:
            self._made[key] = self._rule(key, self._tables[key])
        return self._made[key]

    def __contains__(self, key: object) -> bool:
        return key in self._moves or key in self._tables

    def __iter__(self) -> Iterator[str]:
        return iter((*self._moves, *self._tables))

    def __len__(self) -> int:
        return len(self._moves) + len(self._tables)

    def _rule(self, key: str, table: RandomTable) -> Rule:
        tiers, roll = [], dice_of_table(table)
        on: dict[str, Outcome] = {}
        for number, (row, start) in enumerate(zip(table.rows, starts_of(table), strict=True), 1):
            outcome, name = f"row-{number}", shorten(row.text, _LONGEST_NAME, placeholder="…")
            # The lowest row also takes whatever a modifier puts below it.
            tiers.append(
                Tier.model_construct(id=outcome, name=name, at_least=start if on else None)
            )
            said = [row.text] if name.endswith("…") else []
            if row.then:
                tables = listed((self._tables[one].name for one in row.then), "and")
                said.append(f"It leads on to {tables}.")
            on[outcome] = Outcome(text=" ".join(said))
        move = Move(name=table.name, group=table.group, text=table.text, roll=roll, on=on)
        engine = TableDice(roll=roll, tiers=tuple(tiers))
        return Rule(key, move, self._packs[key], System(roll=roll), engine, None, {})
