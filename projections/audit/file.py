"""The reader of an export on disk or from a pipe, in order or by offset."""

import gc
import os
import re
import shutil
import tempfile
from codecs import BOM_UTF8
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import islice
from pathlib import Path
from typing import IO, Self, TypeAlias, TypeVar

from ledger.errors import Unusable
from ledger.export import FORMAT
from ledger.proof.canonical import strict_loads
from ledger.proof.checkpoints import parse_note
from ledger.proof.errors import ProofError
from moves import room
from projections.audit.bulk import as_line, with_room
from projections.audit.entries import ExportEntry, MalformedLine, read_line
from projections.audit.saved_files import LARGEST_RECODED, LONGEST_LINE, SAMPLE, is_plain, recode

Readable: TypeAlias = "str | os.PathLike[str] | IO[bytes] | ExportFile"

_Read: TypeAlias = Callable[[bytes], ExportEntry | MalformedLine]
_Item = TypeVar("_Item")
_AHEAD = 128
_OBJECTS_BETWEEN_COLLECTIONS = 20_000
_REMEDY = "Get a fresh copy with `pbp export CAMPAIGN`, or from the campaign's pages."
_MISREAD = "was garbled when it was saved. Export it again with `--output FILE`."
_FOREIGN = {
    b"SQLite format": "a database or a backup",
    b"PK\x03\x04": "a ZIP archive",
    b"%PDF-": "a PDF",
    b"<": "a web page",
}


def read_ahead(items: Iterator[_Item]) -> Iterator[_Item]:
    """The items, fetched in batches so that each stage of work stays in the processor's caches."""
    while batch := list(islice(items, _AHEAD)):
        yield from batch


@contextmanager
def seldom_collecting() -> Iterator[None]:
    """Raises the garbage collector's threshold, which each batch of events would else pass."""
    usual = gc.get_threshold()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


class ExportFile:
    """An open export whose header has been read. Nothing in it has been audited yet."""

    def __init__(
        self,
        source: str | os.PathLike[str] | IO[bytes],
        name: str = "",
        most_unpacked: int = LARGEST_RECODED,
    ) -> None:
        path = os.fspath(source) if isinstance(source, (str, os.PathLike)) else None
        self.name = name or path or "The export"
        self.path: Path | None = None  # where another process can read it too
        with ExitStack() as stack:
            try:
                if isinstance(source, (str, os.PathLike)):
                    real = Path(os.path.realpath(source))
                    source = stack.enter_context(Path(source).open("rb"))
                    self.path = real if real.is_file() else None
                self._file = self._plain(source, stack, most_unpacked)
                self._read_header()
            except OSError as error:
                raise Unusable(f"{self.name} can't be read: {error.strerror or error}.") from None
            self._stack = stack.pop_all()

    def close(self) -> None:
        self._stack.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _plain(self, file: IO[bytes], stack: ExitStack, most_unpacked: int) -> IO[bytes]:
        if not file.seekable():
            piped, file = file, stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
            shutil.copyfileobj(piped, file)
            file.seek(0)
        position, start = file.tell(), file.read(SAMPLE)
        file.seek(position)
        if not is_plain(start):
            saved, file = file, stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
            recode(saved, file, self.name, most_unpacked)
            file.seek(0)
        return file

    def _read_header(self) -> None:
        self._first_line, line = 1, b""
        while not line and (raw := self._file.readline(LONGEST_LINE)):
            self._first_line, line = self._first_line + 1, raw.removeprefix(BOM_UTF8).strip()
        self._first_offset = self._file.tell()
        if not line:
            raise Unusable(f"{self.name} is empty. {_REMEDY}")
        if b"pbp-ledger/" not in line.replace(b"\\/", b"/") or not line.startswith(b"{"):
            kind = next((kind for start, kind in _FOREIGN.items() if line.startswith(start)), None)
            cause = f"it is {kind}" if kind else "it doesn't start with an export's header"
            raise Unusable(f"{self.name} is not a pbp-ledger export: {cause}. {_REMEDY}")
        room.need(as_line, line)
        try:
            header = strict_loads(line, floats=True)
            if header.get("format") != FORMAT:
                raise Unusable(
                    f"{self.name} is in the format {header.get('format')!a:.40}, and this version "
                    f"reads {FORMAT}. Upgrade pbp-ledger."
                )
            if not isinstance(header.get("checkpoint"), str):
                raise ProofError("it holds no checkpoint")
            self.note: str = header["checkpoint"]
            if "—" not in self.note and not self.note.isascii():
                raise Unusable(f"{self.name} {_MISREAD}")
            self.checkpoint = parse_note(self.note)
        except ProofError as error:
            raise self._damaged("its header", error) from None
        self.campaign = _word(header.get("campaign")) or "campaign"
        self.audience = _word(header.get("audience")) or "table"

    def _damaged(self, place: str, cause: object) -> Unusable:
        return Unusable(f"{self.name} is damaged at {place}: {cause}. {_REMEDY}")

    def _raw_lines(self) -> Iterator[tuple[int, int, bytes]]:
        file, offset, number = self._file, self._first_offset, self._first_line
        while True:
            file.seek(offset)  # a look back, or another reading, may have moved it
            line = file.readline(LONGEST_LINE)
            if not line:
                return
            if len(line) == LONGEST_LINE:
                raise self._damaged(f"line {number}", "it is far longer than any event")
            if not line.isspace() and line != b"\x1a":
                yield number, offset, line
            offset, number = offset + len(line), number + 1

    def lines(
        self, after: int = 0, read: _Read = read_line
    ) -> Iterator[tuple[int, ExportEntry | MalformedLine]]:
        """Each event's line, with the offset at which `entry_at` finds it again."""
        return read_ahead(self._lines(after, read))

    def _lines(self, after: int, read: _Read) -> Iterator[tuple[int, ExportEntry | MalformedLine]]:
        for number, offset, line in with_room(islice(self._raw_lines(), after, None)):
            try:
                yield offset, read(line)
            except ProofError as error:
                cause = error if line.endswith((b"\n", b"}}")) else "the file is cut short"
                raise self._damaged(f"line {number}", cause) from None

    def entries(self, after: int = 0) -> Iterator[ExportEntry]:
        """The events after the first `after`, of an export that has passed its audit."""
        for _, line in self.lines(after):
            if isinstance(line, MalformedLine):
                raise self._damaged("an event", line.reason.rstrip("."))
            yield line

    def entry_at(self, offset: int) -> ExportEntry:
        self._file.seek(offset)
        try:
            line = read_line(self._file.readline(LONGEST_LINE))
        except ProofError:
            line = None
        if not isinstance(line, ExportEntry):
            raise Unusable(f"{self.name} changed while it was being checked. Try again.")
        return line


def _word(value: object) -> str | None:
    return value if isinstance(value, str) and re.fullmatch(r"[a-z0-9_-]{1,63}", value) else None


@contextmanager
def opened(source: Readable) -> Iterator[ExportFile]:
    """The source as an `ExportFile`, which is closed afterwards only if it was opened here."""
    if isinstance(source, ExportFile):
        yield source
    else:
        with ExportFile(source) as export:
            yield export
