"""Who made a Datasworn source, and under what terms each part of it is shared."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from moves.english import listed, plural
from moves.importers.datasworn.markup import one_line
from moves.importers.datasworn.oracles import oracles_of
from moves.importers.datasworn.schema import SwornCredit, SwornEntry, SwornPackage, entries

_COMMONS = re.compile(r"creativecommons\.org/licenses/([a-z-]+)/([\d.]*\d)")


def _sources(package: SwornPackage) -> Iterator[tuple[str, SwornCredit]]:
    """The kind of each entry that is imported, with its own credit or else the package's."""
    kinds: dict[str, Sequence[SwornEntry]] = {
        "move": [one for *_, one in entries(package.moves)],
        "asset": [one for *_, one in entries(package.assets)],
        "oracle": [one.oracle for one in oracles_of(package)],
        "NPC": [one for *_, one in entries(package.npcs)],
    }
    for kind, found in kinds.items():
        yield from ((kind, one.source or package) for one in found)


def credit_of(packages: Sequence[SwornPackage]) -> str:
    works: dict[str, str] = {}
    for package in packages:
        for work in (package, *(source for _, source in _sources(package))):
            authors = listed((one.name for one in work.authors), "and")
            title = work.title or package.title or package.id
            works.setdefault(title + f", by {authors}" * bool(authors), work.url)
    named = (work + f" ({url})" * bool(url) for work, url in works.items())
    return one_line(f"{'; '.join(named)}. Converted from Datasworn's files, with changes of form.")


def licence_of(packages: Sequence[SwornPackage]) -> tuple[str, bool]:
    """In words, and whether any of it is other than free for all uses."""
    counts: dict[str, Counter[str]] = {}
    for package in packages:
        for kind, source in _sources(package):
            counts.setdefault(source.license or package.license, Counter())[kind] += 1
    urls = list(counts or [packages[0].license])
    limited = any(not url or "-nc" in url for url in urls)
    if len(urls) == 1:
        return _named(urls[0]), limited
    parts = (
        f"{_named(url)} for {listed((plural(n, kind) for kind, n in kinds.items()), 'and')}"
        for url, kinds in counts.items()
    )
    return "; ".join(parts), limited


def _named(url: str) -> str:
    if not (found := _COMMONS.search(url)):
        return one_line(url) or "No licence is stated"
    name = f"CC {found[1].upper()} {found[2]}"
    return f"{name}{', non-commercial' * ('-nc' in found[1])} ({one_line(url)})"
