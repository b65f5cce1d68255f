"""Datasworn's oracles as random tables."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from moves.errors import RulesError, quoted
from moves.importers.datasworn.index import SwornIndex, key_of
from moves.importers.datasworn.markup import LINK, name_of, one_line, plain
from moves.importers.datasworn.notes import Doubt
from moves.importers.datasworn.packages import title_of
from moves.importers.datasworn.schema import SwornOracle, SwornPackage, SwornRow, entries
from moves.importers.doubts import Doubts
from moves.importers.ids import slug, unused
from moves.model import RandomTable, TableRow
from moves.packs.tables import totals_of

_MATCHES = (*range(11, 100, 11), 100)  # of a d100: its two d10 show the same


@dataclass(frozen=True)
class PlacedOracle:
    oracle: SwornOracle
    path: tuple[str, ...]  # the names of what holds it, outermost first

    def name(self, depth: int) -> str:
        """With the names of so many of those, where they say something more."""
        above = (one.removesuffix(" Oracles") for one in self.path[len(self.path) - depth :])
        parts = [*above, self.oracle.name]
        return name_of(*(one for one, inner in pairwise([*parts, ""]) if one not in inner))


def oracles_of(package: SwornPackage) -> Iterator[PlacedOracle]:
    yield from (PlacedOracle(one, path) for _, path, one in entries(package.oracles))
    for _, _, move in entries(package.moves):
        if isinstance(move.oracles, dict):
            yield from (PlacedOracle(one, ("Moves", move.name)) for one in move.oracles.values())
    for _, _, asset in entries(package.assets):
        for ability in asset.abilities:
            own = [one.oracles for one in ability.moves.values() if isinstance(one.oracles, dict)]
            held = (one for table in (ability.oracles, *own) for one in table.values())
            yield from (PlacedOracle(one, ("Assets", asset.name)) for one in held)


def read_tables(
    packages: Sequence[SwornPackage], taken: Container[str], doubts: Doubts
) -> tuple[dict[str, RandomTable], SwornIndex]:
    """Names and ids are given package by package, so that an expansion changes none."""
    index = SwornIndex()
    named: dict[str, tuple[str, PlacedOracle]] = {}
    for package in packages:
        found = [one for one in oracles_of(package) if _can_be_rolled(one, doubts)]
        keys = Counter(key_of(one.oracle) for one in found)
        for placed, name in zip(found, _distinct_names(found), strict=True):
            if key := index.replaced_by(placed.oracle):
                doubts.add(Doubt.REPLACED, f"the table {(name := named[key][0])}")
            else:
                if any(name == other for other, _ in named.values()):
                    name = name_of(title_of(package), name)
                key = key_of(placed.oracle)
                if keys[key] > 1 or key in named or key in taken or len(key) < 3:
                    key = slug(name, 52) or key
                if slug(name) in taken:  # or “roll” and its name would make the move
                    name = f"{name} Table"
                    key = slug(name, 52)
                key = unused(f"{key}-table" if key in taken else key, named)
            named[key] = name, placed
            index.add(placed.oracle, key)
    tables = {key: _table(name, one, index, doubts) for key, (name, one) in named.items()}
    return tables, index


def _distinct_names(found: Sequence[PlacedOracle]) -> list[str]:
    """A column's name says little by itself, but for the odds of a yes, which alone can match."""
    depths = [int("column" in one.oracle.oracle_type and not one.oracle.match) for one in found]
    while True:
        names = [one.name(depth) for one, depth in zip(found, depths, strict=True)]
        counts = Counter(names)
        alike = [at for at, name in enumerate(names) if counts[name] > 1]
        if not (deeper := [at for at in alike if depths[at] < len(found[at].path)]):
            return names
        for at in deeper:
            depths[at] += 1


def _spans(oracle: SwornOracle) -> list[tuple[int, int, SwornRow]]:
    spans = [(r.min, r.max, r) for r in oracle.rows if r.min is not None and r.max is not None]
    return sorted(spans, key=lambda span: span[0])


def _can_be_rolled(placed: PlacedOracle, doubts: Doubts) -> bool:
    spans = _spans(placed.oracle)
    if spans and all(one[1] < after[0] for one, after in pairwise(spans)):
        return True
    doubts.add(Doubt.NO_ROWS, placed.name(1))
    return False


def _table(name: str, placed: PlacedOracle, index: SwornIndex, doubts: Doubts) -> RandomTable:
    oracle, spans = placed.oracle, _spans(placed.oracle)
    if len(spans) < len(oracle.rows):
        doubts.add(Doubt.UNROLLED_ROWS, name)
    try:
        least, most = totals_of(oracle.dice)
    except RulesError as error:
        raise RulesError(f"The dice of the oracle {quoted(name)} can't be read. {error}") from None
    results: dict[int, tuple[str, tuple[str, ...]]] = {}
    for start, end, row in spans:
        named = [row.embed_table, *(one.oracle or oracle.id for one in row.oracle_rolls)]
        then = [index.get(one) for one in named if one]
        if None in then:
            doubts.add(Doubt.LOST_TABLES, name)
        then = then or [index.get(target) for _, target in LINK.findall(row.text)]
        text = " – ".join(filter(None, map(one_line, (row.text, row.text2, row.text3))))
        totals = range(max(start, least), min(end, most) + 1)
        results |= dict.fromkeys(totals, (text or "Nothing", (*dict.fromkeys(filter(None, then)),)))
    if len(results) <= most - least:
        doubts.add(Doubt.GAPS, name)

    def result(total: int) -> tuple[str, tuple[str, ...]]:
        text, then = results.get(total, ("No result", ()))
        matched = oracle.match and most == _MATCHES[-1] and total in _MATCHES
        return f"{text} (a match)" if matched else text, then

    rows, following = [], least
    for (text, leads), run in groupby(range(least, most + 1), result):
        start = next(run)
        rows.append(TableRow(text=text, at_least=None if start == following else start, then=leads))
        following = start + 1
    said = (oracle.summary, oracle.description, oracle.match and f"On a match: {oracle.match}")
    return RandomTable(
        name=name,
        text=plain("\n\n".join(said)),
        group=one_line(placed.path[0]),
        roll=oracle.dice,
        rows=tuple(rows),
    )
