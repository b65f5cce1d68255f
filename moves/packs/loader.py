"""The loader of packs, each with all that it extends."""

import os
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from moves.english import listed
from moves.errors import MOST_PROBLEMS, PackError, Problem, quoted
from moves.model import Abridged, Pack
from moves.names import fold, suggest
from moves.packs.rulebook import Rulebook
from moves.packs.source.places import Places
from moves.packs.source.shape import read_pack
from moves.packs.source.text import MAX_BYTES, decode, read_toml
from moves.packs.warnings import warnings_for
from moves.packs.writer import dumps

__all__ = ["builtin_names", "dumps", "examine", "json_schema", "load", "loads"]

MAX_PACKS = 32
_BUILT_IN = Path(__file__).with_name("builtin")


def builtin_names() -> list[str]:
    return sorted(path.stem for path in _BUILT_IN.glob("*.toml"))


def load(name_or_path: str | os.PathLike[str], known: Sequence[Pack] = ()) -> list[Pack]:
    """The packs that a built-in pack or a file extends, and then that pack.

    It may extend, by name, one of `known`, a built-in pack or a file beside it. It is checked as
    it would stand in a campaign that already has `known`.
    """
    return _PackReader(known).named(name_or_path)


def examine(name_or_path: str, known: Sequence[Pack] = ()) -> tuple[Pack, list[Problem]]:
    """The pack as `load` reads it, and warnings about likely mistakes in it."""
    reader = _PackReader(known)
    packs = reader.named(name_or_path)
    found = warnings_for(Rulebook([*known, *packs]), pack := packs[-1])
    problems = [Problem(place, None, cause, remedy, pack.id) for place, cause, remedy in found]
    return pack, reader.located(problems[:MOST_PROBLEMS]).problems


def loads(text: str | bytes, known: Sequence[Pack] = ()) -> list[Pack]:
    """As `load`, for an upload: it can extend only `known` and the built-in packs."""
    reader = _PackReader(known)
    reader.text(text, source="", folder=None)
    return reader.checked()


def json_schema() -> dict[str, Any]:
    """The JSON Schema of a pack, for editors that check TOML as it is typed."""
    dialect = "https://json-schema.org/draft/2020-12/schema"
    schema = {"$schema": dialect, **Pack.model_json_schema()}
    # What the model's validators accept besides. Keywords about tables and lists skip a string.
    for model in Abridged.__subclasses__():
        schema["$defs"][model.__name__]["type"] = ["object", "string"]
    for model_schema in (schema, *schema["$defs"].values()):
        for field in model_schema["properties"].values():
            field.pop("title", None)  # only the key again
            if "patternProperties" in field:
                field["additionalProperties"] = False
    schema["properties"]["extends"]["type"] = ["array", "string"]
    schema["properties"]["version"]["type"] = ["string", "number"]
    return schema


def _builtin_name(typed: str) -> str | None:
    return next((name for name in builtin_names() if fold(name) == fold(typed)), None)


@cache
def _builtin(name: str) -> Pack:
    text = (_BUILT_IN / f"{name}.toml").read_text(encoding="utf-8")
    return read_pack(read_toml(text, name), name)


class _PackReader:
    """A reader that follows `extends`, and collects each pack after those that it extends."""

    def __init__(self, known: Sequence[Pack]) -> None:
        self.known = {pack.id: pack for pack in known}
        self.packs: dict[str, Pack] = {}
        self.files: dict[Path, str] = {}
        self.texts: dict[str, tuple[str, str]] = {}  # by pack id: where it is from, and its text
        self.unfinished: list[str] = []

    def named(self, name_or_path: str | os.PathLike[str]) -> list[Pack]:
        if isinstance(name_or_path, str) and (name := _builtin_name(name_or_path)):
            self.add(_builtin(name))
        else:
            self.file(Path(name_or_path))
        return self.checked()

    def file(self, path: Path) -> str:
        try:
            if (real := path.resolve()) in self.files:
                return self.files[real]
            with path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
        except (OSError, ValueError, RuntimeError) as error:
            raise PackError([_unreadable(path, error)]) from None
        self.files[real] = self.text(data, str(path), path.parent)
        return self.files[real]

    def text(self, data: str | bytes, source: str, folder: Path | None) -> str:
        text = decode(data, source)
        tables = read_toml(text, source)
        try:
            pack = read_pack(tables, source)
        except PackError as error:
            places = Places(text)
            raise PackError(replace(p, line=places.line(p.place)) for p in error.problems) from None
        self.texts[pack.id] = source, text
        return self.add(pack, folder)

    def add(self, pack: Pack, folder: Path | None = None) -> str:
        if pack.id in self.unfinished:
            circle = " extends ".join([*self.unfinished, pack.id])
            remedy = "Give each pack its own id, and take out one of these links."
            raise self.refusal(self.unfinished[-1], "extends", f"{circle}: a circle.", remedy)
        if pack.id in self.packs:
            cause = f"Two different packs have the id {pack.id}."
            raise self.refusal(pack.id, "id", cause, "Give each its own.")
        if len(self.packs) + len(self.unfinished) >= MAX_PACKS:
            cause = f"More than {MAX_PACKS} packs extend one another."
            raise self.refusal(pack.id, "extends", cause, "Join some of them.")
        self.unfinished.append(pack.id)
        parents = dict.fromkeys(self.parent(pack, name, folder) for name in pack.extends)
        self.unfinished.pop()
        self.packs[pack.id] = pack.model_copy(update={"extends": tuple(parents)})
        return pack.id

    def parent(self, pack: Pack, name: str, folder: Path | None) -> str:
        name = name if name in self.known else _builtin_name(name) or name
        if name in self.packs:
            return name
        if name in self.known:
            return self.add(self.known[name])
        if name in builtin_names():
            return self.add(_builtin(name))
        if folder is not None and not any(char in name for char in "/\\:\0"):
            for path in (folder / name, folder / f"{name}.toml"):
                if os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a long name)
                    return self.file(path)
        names = dict.fromkeys([*self.known, *builtin_names()], "")
        remedy = f"Use {listed(suggest(name, names) or names)}"
        remedy += ", or the name of a file in the same folder." if folder else "."
        raise self.refusal(pack.id, "extends", f"There is no pack {quoted(name)}.", remedy)

    def checked(self) -> list[Pack]:
        try:
            Rulebook([*self.known.values(), *self.packs.values()])
        except PackError as error:
            raise self.located(self.outdated() or error.problems) from None
        return list(self.packs.values())

    def outdated(self) -> list[Problem]:
        """Built-in packs that are in force in an earlier version, if that is all the trouble."""
        shipped = (_builtin(name) for name in builtin_names() if name in self.known)
        newer = {one.id: one for one in shipped if one.version != self.known[one.id].version}
        newer = {key: one for key, one in newer.items() if self.packs.get(key) == self.known[key]}
        try:
            Rulebook([*(self.known | self.packs | newer).values()])
        except PackError:
            return []
        cause = "This needs a later version of the built-in pack {} than the campaign has."
        remedy = "Load that one first, and then this again."
        return [Problem("", None, cause.format(quoted(key)), remedy) for key in newer]

    def refusal(self, pack_id: str, place: str, cause: str, remedy: str) -> PackError:
        return self.located([Problem(place, None, cause, remedy, pack_id)])

    def located(self, problems: list[Problem]) -> PackError:
        """An error with these problems, each given its file and line in place of a pack's id."""
        places = {key: (source, Places(text)) for key, (source, text) in self.texts.items()}
        found = []
        for problem in problems:
            if problem.source in places:
                source, lines = places[problem.source]
                problem = replace(problem, source=source, line=lines.line(problem.place))
            found.append(problem)
        return PackError(sorted(found, key=lambda problem: (problem.source, problem.line or 0)))


def _unreadable(path: Path, error: Exception) -> Problem:
    names = builtin_names()
    if isinstance(error, FileNotFoundError):
        cause = f"There is no built-in pack or file called {quoted(str(path), 200)}."
        names = suggest(path.name, dict.fromkeys(names, "")) or names
    else:
        reason = getattr(error, "strerror", None) or "not a usable path"
        cause = f"Can't read {quoted(str(path), 200)}: {reason.lower()}."
    return Problem("", None, cause, f"Use {listed(names)}, or the path of a .toml file.")
