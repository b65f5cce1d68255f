"""A cast's table, read into one wish for each character. Every fault is kept with its cell."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache

from pydantic import ConfigDict, TypeAdapter, ValidationError

from ledger.core.fields import MAX_LIST, MAX_TEXT, listing
from ledger.core.turn import check_room, pick_defined
from ledger.domain.characters.creation import Numbers, numbers_within
from ledger.domain.characters.items import NewGear
from ledger.errors import LedgerError, Unusable, in_plain_words
from ledger_app.formats.tables.grids import Cell, letters
from ledger_app.formats.tables.table import Line, find_table
from ledger_app.service.cast import cells
from ledger_app.service.cast.columns import LISTS, NAME, OTHERS, ColumnUse, Headings
from ledger_app.service.cast.model import CastColumn, CastFault, CastFile
from moves.errors import printable, quoted
from moves.model import Stat, Track
from moves.names import fold
from moves.packs.rulebook import Rulebook

MAX_CHARACTERS = 100
MOST_FAULTS = 200
_WANTED = "It needs a cell that says Name, with the characters' names below it."
_NUMBERS: TypeAdapter[dict[str, int]] = TypeAdapter(Numbers, config=ConfigDict(defer_build=True))
_TOTALS = re.compile(r"(?:totals?|sum|average):?")


@dataclass(slots=True)
class CastRow:
    """One character, as the table has them."""

    name: Cell
    player: Cell | None = None
    playbook: str | None = None
    stats: dict[str, int] = field(default_factory=dict)
    tracks: dict[str, int] = field(default_factory=dict)
    moves: list[tuple[Cell, str]] = field(default_factory=list)
    conditions: list[tuple[Cell, str]] = field(default_factory=list)
    gear: list[NewGear] | None = None  # None leaves it to the playbook
    fields: list[tuple[Cell, ColumnUse]] = field(default_factory=list)


class CastTable:
    def __init__(self, form: CastFile, rules: Rulebook) -> None:
        self._rules, self._headings = rules, Headings(rules)
        self._moves = {fold(rule.move.name) for rule in rules.moves.values()}
        self._dice = {rule.move.damage_die for rule in rules.moves.values()}
        self._said = {fold(key): self._meant_by(word) for key, word in form.columns.items()}
        meaning = cache(
            lambda text: self._said.get(fold(text[:200])) or self._headings.meaning(text)
        )
        self._table = find_table(
            form.data, lambda texts: Headings.fit(map(meaning, texts)), form.sheet, _WANTED
        )
        self.sheet = self._table.grid.sheet
        self.faults: list[CastFault] = []
        self.columns: list[CastColumn] = []
        self._meanings: dict[int, ColumnUse] = {}
        self._read_headings()

    @contextmanager
    def at(self, cell: Cell) -> Iterator[None]:
        """Keeps a refusal as that cell's fault, and goes on."""
        try:
            yield
        except (LedgerError, ValidationError) as error:
            heading = self._table.headings.get(cell.row if self._table.sideways else cell.column)
            said = in_plain_words(error) if isinstance(error, ValidationError) else str(error)
            self.faults.append(
                CastFault(
                    row=cell.row,
                    column=letters(cell.column),
                    heading=printable(" ".join(heading.text.split())[:40]) if heading else "",
                    message=printable(said),
                )
            )

    @property
    def is_hopeless(self) -> bool:
        return len(self.faults) >= MOST_FAULTS

    def _meant_by(self, word: str) -> ColumnUse:
        if found := OTHERS.get(fold(word)) or self._headings.meaning(word):
            return found
        choices = listing([*OTHERS, *(one.label for one in self._headings.offered)])
        raise Unusable(f"A column can't be read as {quoted(word)}. Choose from: {choices}.")

    def _read_headings(self) -> None:
        table, unused = self._table, set(self._said)
        filled = {place for record in table.records for place in record}
        for place in sorted({*filled, *table.headings}):
            cell, label = table.cell(table.headings, place), table.label(place)
            keys = fold(label), fold(cell.text)
            unused -= set(keys)
            meaning = next(filter(None, map(self._said.get, keys)), None)
            meaning = meaning or self._headings.meaning(cell.text)
            if place not in filled and meaning != NAME:
                continue
            with self.at(cell):
                self._meanings[place] = self._checked(cell.text, label, meaning)
            read_as = meaning.label if meaning and place in self._meanings else None
            self.columns.append(CastColumn(place=label, heading=cell.text[:200], read_as=read_as))
        if unused:
            raise Unusable(f"The table has no column {listing(map(quoted, sorted(unused)))}.")
        if NAME not in self._meanings.values():
            with self.at(next(iter(table.headings.values()))):
                raise Unusable(f"No column holds the characters' names. {_WANTED}")

    def _checked(self, heading: str, label: str, meaning: ColumnUse | None) -> ColumnUse:
        if meaning is None:
            close = self._headings.closest(heading)
            cause = f"These rules have no {quoted(heading)}." if heading else "It has no heading."
            hint = f" Did you mean {listing(close)}?" if close else ""
            raise Unusable(f"{cause}{hint} Say what it holds, or that it is to be left out.")
        if meaning.kind in ("text", "private"):
            own = self._headings.meaning(heading)  # so that “Notes” can be made private
            key = own.key if own and own.kind == "field" else heading or label.capitalize()
            meaning = meaning._replace(key=key)
        if meaning not in (*LISTS, OTHERS["ignore"]):
            for place, other in self._meanings.items():
                if _slot(other) == _slot(meaning):
                    name = meaning.key if meaning.kind in OTHERS else meaning.label
                    raise Unusable(f"{name} is in {self._table.label(place)} too. Leave one out.")
        return meaning

    def rows(self) -> Iterator[CastRow]:
        at = next((place for place, one in self._meanings.items() if one == NAME), None)
        if at is None:
            return
        records = [one for one in self._table.records if self._is_a_character(one, at)]
        if not records:
            raise Unusable("The table has its headings, but no characters below them.")
        if len(records) > MAX_CHARACTERS:
            raise Unusable(
                f"A table holds at most {MAX_CHARACTERS} characters, and this has "
                f"{len(records):,} rows. Import it in parts."
            )
        has_more = any(len(one) > 1 for one in records)
        for record in records:
            row = CastRow(self._table.cell(record, at))
            with self.at(row.name):
                cells.check_calculated(row.name.text)
                if _TOTALS.fullmatch(fold(row.name.text)):
                    raise Unusable("This looks like a row of totals. Delete it.")
                if row.name.text and has_more and len(record) == 1:
                    raise Unusable(
                        f"{quoted(row.name.text)} stands alone. If it is a note, delete it. "
                        "If it is a character, give their player, or GM."
                    )
            for place, cell in record.items():
                if place in self._meanings and not self.is_hopeless:
                    with self.at(cell):
                        self._read(row, cell, self._meanings[place])
            self._check_caps(row, record)
            if self.is_hopeless:
                return
            yield row

    def _is_a_character(self, record: Line, name_at: int) -> bool:
        """Not the headings again, nor a spare row that holds only its formulas' zeros."""
        if name_at in record:
            headings = self._table.headings
            return any(p not in headings or headings[p].text != c.text for p, c in record.items())
        kept = (c for p, c in record.items() if self._meanings.get(p) != OTHERS["ignore"])
        return any(cell.text not in ("0", "FALSE") for cell in kept)

    def _read(self, row: CastRow, cell: Cell, meaning: ColumnUse) -> None:
        kind, text, rules = meaning.kind, cell.text, self._rules
        if kind in ("name", "ignore"):
            return
        cells.check_calculated(text)
        if len(text) > MAX_TEXT:
            raise Unusable(f"A cell holds at most {MAX_TEXT:,} characters.")
        if kind in ("field", "text", "private"):
            row.fields.append((cell, meaning))
        elif cells.is_nothing(text):
            if kind == "gear":
                row.gear = row.gear or []
        elif kind == "player":
            row.player = cell
        elif kind == "playbook":
            row.playbook = pick_defined(text[:200], rules.playbooks, "playbook")
        elif kind == "stat":
            stat = rules.stats[meaning.key]
            number = cells.stat_number(text, stat.min, stat.max)
            row.stats |= _allowed({meaning.key: number}, rules.stats)
        elif kind == "track":
            self._read_track(row, meaning.key, text)
        else:
            self._read_list(row, cell, kind)

    def _read_track(self, row: CastRow, key: str, text: str) -> None:
        """“12/18” gives the track and the one that caps it, and “d8” a die's sides."""
        if key in self._dice:
            text = re.sub("^1?[dD]", "", text)
        track, (now, _, most) = self._rules.tracks[key], text.partition("/")
        if most.count("/") or not (now and most):
            now, most = text, ""
        given = {key: cells.whole_number(now)}
        if most and track.max_track:
            given[track.max_track] = cells.whole_number(most)
        elif most:
            ends = track.max, *(one.at_least for one in track.thresholds)
            if cells.whole_number(most) not in ends:
                raise Unusable(f"{track.name} doesn't end at {most} here. Give one number.")
        for one, value in _allowed(given, self._rules.tracks).items():
            if row.tracks.setdefault(one, value) != value:
                name = self._rules.tracks[one].name
                raise Unusable(f"This row gives {name} as both {row.tracks[one]} and {value}.")

    def _read_list(self, row: CastRow, cell: Cell, kind: str) -> None:
        found = cells.entries(cell.text, {"moves": self._moves, "conditions": ()}.get(kind))
        so_far = {"moves": row.moves, "conditions": row.conditions}.get(kind, row.gear or [])
        check_room(
            len(so_far) + len(found) - 1, "entries in a list", "Add the rest on the sheet", MAX_LIST
        )
        if kind != "gear":
            (row.moves if kind == "moves" else row.conditions).extend((cell, one) for one in found)
            return
        row.gear = row.gear or []
        for entry in found:
            with self.at(cell):
                row.gear.append(cells.gear(entry))

    def _check_caps(self, row: CastRow, record: Line) -> None:
        for place, meaning in self._meanings.items():
            if meaning.kind == "track" and meaning.key in row.tracks:
                cap = self._rules.tracks[meaning.key].max_track
                if cap in row.tracks and row.tracks[meaning.key] > row.tracks[cap]:
                    with self.at(self._table.cell(record, place)):
                        name = self._rules.tracks[cap].name
                        raise Unusable(f"It is more than {name}, which is {row.tracks[cap]}.")


def _allowed(given: dict[str, int], defined: Mapping[str, Stat | Track]) -> dict[str, int]:
    return numbers_within(_NUMBERS.validate_python(given), defined, "number")


def _slot(meaning: ColumnUse) -> tuple[str, str]:
    """Where on a sheet it goes."""
    return "field" if meaning.kind in OTHERS else meaning.kind, fold(meaning.key)
