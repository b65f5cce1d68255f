"""The backup file: JSON Lines between a header and a digest. docs/backups.md defines it."""

import json
import re
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from hashlib import sha256
from pathlib import Path
from typing import IO

from ledger.errors import Unusable
from ledger.persistence.store import Store

VERSION = 1
FORMAT = f"pbp-ledger-backup/{VERSION}"
_HEADER = re.compile(rb'\s*\{\s*"format"\s*:\s*"pbp-ledger-backup/(\d{1,9})"')
_END = b'{"end":'
_LONGEST_LINE = 64_000_000


def line_of(**fields: object) -> bytes:
    return json.dumps(fields, separators=(",", ":")).encode() + b"\n"


def with_end(lines: Iterable[bytes]) -> Iterator[bytes]:
    digest = sha256()
    for line in lines:
        digest.update(line)
        yield line
    yield line_of(end=digest.hexdigest())


def version_of(file: IO[bytes]) -> int | None:
    """The backup's format version, or None for a file that is no backup."""
    file.seek(0)
    header = _HEADER.match(file.read(200).removeprefix(BOM_UTF8))
    return int(header[1]) if header else None


def damaged(name: str, cause: str) -> Unusable:
    return Unusable(f"{name} is damaged: {cause}. Use another copy, or an earlier backup.")


def read_lines(file: IO[bytes], name: str) -> Iterator[bytes]:
    """The lines between header and end. They are known to be sound only once all are read."""
    if (version := version_of(file)) != VERSION:
        raise Unusable(
            f"{name} is a backup of format {version}, and this release reads format {VERSION}. "
            "Upgrade pbp-ledger to restore it."
        )
    lines = _as_written(file, name)
    digest = sha256(next(lines))
    for line in lines:
        if line.startswith(_END):
            if line != line_of(end=digest.hexdigest()):
                raise damaged(name, "it doesn't match the digest in its last line")
            if next(lines, None):
                raise damaged(name, "it goes on after its last line")
            return
        digest.update(line)
        yield line
    raise damaged(name, "it was cut short, or its last line was changed")


def _as_written(file: IO[bytes], name: str) -> Iterator[bytes]:
    """The lines without what a copy as text may add: byte-order marks, returns, blank lines."""
    file.seek(0)
    while raw := file.readline(_LONGEST_LINE):
        if len(raw) == _LONGEST_LINE:
            raise damaged(name, "one of its lines is far too long")
        if line := raw.removeprefix(BOM_UTF8).strip():
            yield line + b"\n"


def check_apart_from(store: Store, path: Path) -> None:
    """Refuse a file of the database, before opening it: closing one drops our locks on it."""
    for own in store.files:
        if path.resolve() == own or (path.exists() and own.exists() and path.samefile(own)):
            raise Unusable(f"{path} is part of the database itself. Name another file.")
