"""The file of `pbp export --output`, which is written whole or not at all."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from ledger.errors import Unusable
from ledger_app.cli import output
from ledger_app.client.errors import Alarm
from ledger_app.files import write_whole

_SQLITE = b"SQLite format 3\0"
_SIDE_FILE = re.compile(r"-(wal|shm|journal)$")


@contextmanager
def _explained(path: str | Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Unusable(
            f"The export can't be written to {path}: {error.strerror}. "
            "Check that the folder is there, may be written and has room."
        ) from error


def checked_path(typed: str) -> Path:
    """The path to write, unless it is a folder, a device or a file of any SQLite database.

    Call it before opening the database: closing one of its files drops this process's locks.
    """
    with _explained(typed):
        path = Path(os.path.realpath(os.path.expanduser(typed)))  # noqa: PTH111 (Path can raise)
        if typed.endswith(("/", os.sep)) or (path.exists() and not path.is_file()):
            raise Unusable(f"“{typed}” is not a file. Give a file's path, such as marsh.jsonl.")
        if path.exists() and not os.access(path, os.W_OK):
            raise Unusable(f"{typed} is read-only. Name another file.")
        for database in filter(Path.is_file, {path, Path(_SIDE_FILE.sub("", str(path)))}):
            with database.open("rb") as file:
                if file.read(len(_SQLITE)) == _SQLITE:
                    raise Unusable(f"{typed} is part of a database. Name another file.")
    return path


def write(path: Path, chunks: Iterable[bytes], private: bool) -> int:
    """Replace `path` once the export is whole and on disk, and return its size."""
    alarm = None

    def received() -> Iterator[bytes]:
        nonlocal alarm, path
        try:
            yield from chunks
        except Alarm as raised:  # it comes after the last chunk
            alarm = raised
            while path.exists():  # this export and any earlier one are both evidence
                path = path.with_name(f"{path.name}.alarm")

    with _explained(path):
        size = write_whole(path, received(), private=private, destination=lambda: path)
    if alarm:
        output.note(f"The server's export is in {path}.")
        raise alarm
    return size
