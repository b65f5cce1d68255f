"""The records of a compendium as Foundry 11 and later keep it: a LevelDB folder."""

import json
import struct
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from chromium_reader.leveldb import KeyState, LdbFile, LogFile, Record

from moves import room
from moves.errors import RulesError
from moves.importers.files import MAX_TOTAL_BYTES, SourceFile, shown

_MOST_UNPACKED = 22  # times its size, for a block of Snappy
_LEAST_BYTES = 100  # counted for each record, so that empty ones can't go on for ever


class LevelDbReader:
    """A reader of any number of compendiums, which together may unpack to only so much."""

    def __init__(self) -> None:
        self.unpacked = 0

    def records(self, files: Sequence[SourceFile]) -> list[dict[str, Any]]:
        """What one folder's files hold now, with each actor's items inside it."""
        latest: dict[bytes, tuple[int, Any]] = {}
        for file in files:
            try:
                for record in self._in_file(file):
                    if record.seq >= latest.get(record.user_key, (0,))[0]:
                        deleted = record.state == KeyState.DELETED
                        room.keep(room.as_json, record.value)
                        value = None if deleted else json.loads(record.value)
                        latest[record.user_key] = record.seq, value
            except (ValueError, LookupError, OSError, ArithmeticError, RuntimeError, struct.error):
                raise RulesError(
                    f"{shown(file.path)} is part of a LevelDB compendium, and is cut short or "
                    "damaged. Close Foundry, and get a fresh copy."
                ) from None
        return _nested({key: value for key, (_, value) in sorted(latest.items())})

    def _in_file(self, file: SourceFile) -> Iterator[Record]:
        room.need(lambda data: _MOST_UNPACKED * len(data), file.data)
        reader = LogFile if file.path.suffix == ".log" else LdbFile
        with TemporaryDirectory() as folder:  # the library reads only from a path
            (copy := Path(folder, "1")).write_bytes(file.data)
            opened: LogFile | LdbFile = reader(copy)
            with closing(opened):
                for record in opened:
                    self.unpacked += max(_LEAST_BYTES, len(record.key) + len(record.value))
                    if self.unpacked > MAX_TOTAL_BYTES:
                        raise RulesError(
                            f"The compendiums unpack to over {MAX_TOTAL_BYTES:,} bytes. Import a "
                            "smaller part of them."
                        )
                    yield record


def _nested(values: dict[bytes, Any]) -> list[dict[str, Any]]:
    """Keys are `!items!ID`, and `!actors.items!ACTOR.ID` for what is inside another record."""
    tables = {key: value for key, value in values.items() if isinstance(value, dict)}
    records = []
    for key, table in tables.items():
        collection, _, ids = key.removeprefix(b"!").partition(b"!")
        outer, _, field = collection.rpartition(b".")
        if not outer:
            records.append(table)
        elif owner := tables.get(b"!%b!%b" % (outer, ids.rpartition(b".")[0])):
            name = field.decode(errors="replace")
            if isinstance(inside := owner.get(name), list):
                owner[name] = [table if one == table.get("_id") else one for one in inside]
    return records
