"""The values in a source's YAML, JSON, .db and TOML files."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import Any

import yaml
from yaml._yaml import CParser
from yaml.composer import Composer
from yaml.constructor import SafeConstructor
from yaml.resolver import Resolver

from moves import room
from moves.errors import RulesError, printable
from moves.importers.files import LEVELDB, MAX_FILE_BYTES, NOTICE, SourceFile, shown
from moves.importers.leveldb import LevelDbReader
from moves.importers.scripts import sheet_configs
from moves.packs.source.text import decode, read_toml

MAX_ALIASED = 2_000_000  # the characters that a file's aliases may stand for
# Of memory: for each byte of a script, each node of YAML while it is read, and each value.
_TREE_BYTES, _NODE_BYTES, _VALUE_BYTES = 250, 800, 100
_SHEET = re.compile(rb"\.sheetConfig\s*=\s*\{|\[character\.stats\]|\[rollResults")


@dataclass(frozen=True)
class Document:
    """One file, parsed."""

    path: PurePath
    values: list[Any]  # one, or several as in a .db

    @property
    def tables(self) -> list[dict[str, Any]]:
        """Its objects, whether they stand alone or in a list."""
        lists = (value if isinstance(value, list) else [value] for value in self.values)
        return [one for items in lists for one in items if isinstance(one, dict)]


@dataclass(frozen=True)
class ImportSource:
    """All that was given to be imported."""

    name: str  # of the folder or the file, with no suffix
    documents: list[Document]
    sheets: list[Document] = field(default_factory=list)  # configurations of the PbtA system
    notices: list[SourceFile] = field(default_factory=list)  # README and LICENSE, outermost first


def read_source(name: str, files: list[SourceFile]) -> ImportSource:
    source = ImportSource(name, [])
    compendiums: dict[PurePath, list[SourceFile]] = {}
    for file in files:
        if LEVELDB.fullmatch(file.path.name):
            compendiums.setdefault(file.path.parent, []).append(file)
        elif NOTICE.fullmatch(file.path.name):
            source.notices.append(file)
        elif file.path.suffix.lower() not in (".toml", ".js", ".mjs"):
            source.documents.append(read_document(file))
        elif _SHEET.search(file.data.replace(b"\0", b"")):  # in any width of Unicode
            source.sheets.append(read_document(file))
        else:
            source.documents.append(Document(file.path, []))  # a pack, or some other script
    reader = LevelDbReader()
    source.documents.extend(Document(at, reader.records(all_)) for at, all_ in compendiums.items())
    source.notices.sort(key=lambda file: len(file.path.parts))
    return source


def read_document(file: SourceFile) -> Document:
    path, suffix = file.path, file.path.suffix.lower()
    text = decode(file.data, str(path), MAX_FILE_BYTES).rstrip("\x1a")
    if suffix == ".toml":
        room.keep(room.as_toml, text)
        return Document(path, [read_toml(text, str(path))])
    as_json = suffix in (".json", ".db") or text.lstrip().startswith(('{"', "[{"))
    try:
        if suffix in (".js", ".mjs"):
            room.need(lambda script: _TREE_BYTES * len(script), text)
            room.keep(room.as_json, text)
            return Document(path, sheet_configs(text))
        room.keep(room.as_json if as_json else room.as_text, text)
        values = _json_values(text) if as_json else _YamlReader(text).values()
        return Document(path, list(room.each(values, _VALUE_BYTES)))
    except json.JSONDecodeError as error:
        fault = f", line {error.lineno}, is not valid JSON: {error.msg.removesuffix(' at')}"
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}," if error.problem_mark else ""
        fault = f"{line} is not valid YAML: {printable(str(error.problem))[:200]}"
    except _EndlessAliasesError:
        fault = f" has aliases (*name) that stand for over {MAX_ALIASED:,} characters"
    except (yaml.YAMLError, ValueError, RecursionError):
        fault = " has an unreadable character or number in it, or is nested too deeply"
    raise RulesError(f"{shown(path)}{fault}. Mend it, or get a fresh copy.")


def _json_values(text: str) -> Iterator[Any]:
    """The JSON values in the text: one, or one after another as in a .db."""
    decoder, start, at = json.JSONDecoder(strict=False), re.compile(r"[^\s\ufeff]"), 0
    while found := start.search(text, at):
        value, at = decoder.raw_decode(text, found.start())
        yield value


class _EndlessAliasesError(Exception):
    """A few lines of aliases can stand for gigabytes."""


class _YamlReader(Composer, CParser, SafeConstructor, Resolver):
    """libyaml's fast parser under Python's composer, which deep nesting can't crash."""

    def __init__(self, text: str) -> None:
        CParser.__init__(self, text)
        Composer.__init__(self)
        SafeConstructor.__init__(self)
        Resolver.__init__(self)
        self.size = self.aliased = self.nodes = 0
        self.sizes: dict[yaml.Node | None, int] = {}  # of each finished node with an anchor

    def values(self) -> Iterator[Any]:
        while self.check_data():  # type: ignore[no-untyped-call]
            yield self.get_data()

    def compose_node(self, parent: Any, index: Any) -> Any:
        event, before = self.peek_event(), self.size
        if upload := room.current_room():
            self.nodes += 1
            upload.keep(_VALUE_BYTES)
            upload.need(_NODE_BYTES * self.nodes)
        node = super().compose_node(parent, index)
        if isinstance(event, yaml.AliasEvent):
            size = self.sizes.get(node, MAX_ALIASED + 1)  # an unfinished one holds itself
            self.size += size
            self.aliased += size
            if self.aliased > MAX_ALIASED:
                raise _EndlessAliasesError
        else:
            self.size += 1 + len(getattr(event, "value", ""))
            if getattr(event, "anchor", None):
                self.sizes[node] = self.size - before
        return node


# A move called No, or 2024-01-01, is a name all the same.
_TRUTHS = {"true": True, "false": False}
_YamlReader.add_constructor("tag:yaml.org,2002:timestamp", lambda _, node: node.value)
_YamlReader.add_constructor(
    "tag:yaml.org,2002:bool", lambda _, node: _TRUTHS.get(node.value, node.value)
)
