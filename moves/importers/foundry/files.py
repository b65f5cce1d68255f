"""The reader of Foundry's YAML, JSON and .db files, which lists their moves and spells."""

import json
import os
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from moves.errors import RulesError, quoted
from moves.importers.foundry.markup import one_line
from moves.names import fold
from moves.packs.source.text import decode

MAX_FILES = 5_000
MAX_FILE_BYTES = 1_000_000
MAX_ITEMS = 2_000
_SUFFIXES = (".yml", ".yaml", ".json", ".db")
_KINDS = ("move", "spell")


@dataclass(frozen=True)
class FoundryItem:
    """A move or spell as Foundry stored it."""

    name: str
    kind: str  # move or spell
    fields: dict[str, Any]  # Foundry's `system`, once called `data`
    path: Path

    def text(self, *keys: str) -> str:
        """A field as text. Foundry keeps some as `{value: ...}`, and leaves others out."""
        value: Any = self.fields
        for key in keys:
            value = value.get(key) if isinstance(value, dict) else None
        if isinstance(value, dict):
            value = value.get("value")
        return str(value).strip() if isinstance(value, str | int | float) else ""


def read_items(path: Path, notes: list[str]) -> list[FoundryItem]:
    items = []
    others: Counter[str] = Counter()
    for file in _files(path):
        for record in _current(_records(file)):
            kind = record.get("type")
            kind = fold(kind) if isinstance(kind, str) else ""
            if kind not in _KINDS:
                others[quoted(kind, 20) if kind else "no type"] += 1
                continue
            layouts = [record.get("system"), record.get("data")]
            fields = next((x for x in layouts if isinstance(x, dict) and x), {})
            name = record.get("name")
            name = one_line(str(name)) if isinstance(name, str | int | float) else ""
            if not name:
                name = "Unnamed move"
                notes.append(f"{quoted(file.name)}: a {kind} has no name, and is called {name}.")
            items.append(FoundryItem(name, kind, fields, file))
        if len(items) > MAX_ITEMS:
            raise RulesError(f"That is over {MAX_ITEMS:,} moves. Import one class at a time.")
    if others:
        counts = ", ".join(f"{kind} ({count})" for kind, count in others.most_common(12))
        notes.append(f"Left out, as they are neither moves nor spells: {counts}.")
    if not items:
        raise RulesError(
            f"There are no moves or spells in {_shown(path)}. Name a folder, or a .yml, .json or "
            '.db file, of Foundry\'s Dungeon World items whose type is "move" or "spell".'
        )
    return items


def _shown(path: Path) -> str:
    return quoted(str(path), 300)


def _files(path: Path) -> list[Path]:
    if not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a long name)
        return [path]
    files: list[Path] = []
    for folder, inner, names in os.walk(path, onerror=_refuse_folder):
        inner[:] = sorted(name for name in inner if not name.startswith((".", "__MACOSX")))
        if "CURRENT" in names and any(name.startswith("MANIFEST-") for name in names):
            raise RulesError(
                f"{_shown(Path(folder))} is a LevelDB compendium. Unpack it to YAML or JSON with "
                "Foundry's `fvtt package unpack`, and import that."
            )
        files += [
            Path(folder, name)
            for name in sorted(names)
            if name.lower().endswith(_SUFFIXES) and not name.startswith((".", "Thumbs."))
        ]
        if len(files) > MAX_FILES:
            raise RulesError(f"{_shown(path)} has over {MAX_FILES:,} files. Name a smaller folder.")
    return files


def _refuse_folder(error: OSError) -> None:
    raise _unreadable(Path(error.filename), error)


def _unreadable(path: Path, error: Exception) -> RulesError:
    reason = getattr(error, "strerror", None) or "not a usable path"
    return RulesError(f"Can't read {_shown(path)}: {reason.lower()}. Check the path.")


def _records(path: Path) -> Iterator[dict[str, Any]]:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        raise _unreadable(path, error) from None
    if len(data) > MAX_FILE_BYTES:
        raise RulesError(f"{_shown(path)} is over {MAX_FILE_BYTES:,} bytes. Split it in two.")
    for document in _documents(decode(data, str(path)).rstrip("\x1a"), path):
        for record in document if isinstance(document, list) else [document]:
            if isinstance(record, dict):
                yield record
                # An exported character or compendium carries its items inside it.
                inside = record.get("items")
                if isinstance(inside, list):
                    yield from (item for item in inside[: MAX_ITEMS + 1] if isinstance(item, dict))


def _documents(text: str, path: Path) -> list[Any]:
    suffix = path.suffix.lower()
    as_json = suffix in (".json", ".db") or text.lstrip().startswith(('{"', "[{"))
    try:
        return list(_json_values(text) if as_json else yaml.load_all(text, _Loader))
    except json.JSONDecodeError as error:
        fault = f", line {error.lineno}, is not valid JSON: {error.msg.removesuffix(' at')}"
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}," if error.problem_mark else ""
        fault = f"{line} is not valid YAML: {one_line(str(error.problem))[:200]}"
    except (yaml.YAMLError, ValueError, RecursionError):
        fault = " has an unreadable character or number in it, or is nested too deeply"
    raise RulesError(f"{_shown(path)}{fault}. Mend it, or export it from Foundry again.")


class _Loader(yaml.SafeLoader):
    def compose_node(self, parent: Any, index: Any) -> Any:
        # Foundry writes no aliases, and a few lines of them can stand for gigabytes.
        if self.check_event(yaml.AliasEvent):
            mark = self.get_mark()
            raise yaml.MarkedYAMLError(problem="write out the *alias in full", problem_mark=mark)
        return super().compose_node(parent, index)


# A move called No, or 2024-01-01, is a name all the same.
for _tag in ("bool", "timestamp"):
    _Loader.add_constructor(f"tag:yaml.org,2002:{_tag}", lambda _, node: node.value)


def _json_values(text: str) -> Iterator[Any]:
    """The JSON values in the text: one, or one after another as in a .db."""
    decoder, start, at = json.JSONDecoder(strict=False), re.compile(r"[^\s\ufeff]"), 0
    while found := start.search(text, at):
        value, at = decoder.raw_decode(text, found.start())
        yield value


def _current(records: Iterator[dict[str, Any]]) -> list[dict[str, Any]]:
    """The records that no later one with the same `_id` replaces or deletes, as in a .db."""
    latest: dict[object, dict[str, Any]] = {}
    for number, record in enumerate(records):
        if number > MAX_ITEMS * 10:
            raise RulesError("A file holds too many items. Import one class at a time.")
        key = record.get("_id")
        latest[key if key and isinstance(key, str) else number] = record
    return [
        record
        for record in latest.values()
        if not (record.get("$$deleted") or "$$indexCreated" in record)
    ]
