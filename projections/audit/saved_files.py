"""The conversion of a packed or re-saved export to UTF-8 with one JSON value a line."""

import gzip
import io
import zlib
from collections.abc import Callable, Iterator
from typing import IO

from ledger.errors import Unusable
from moves import room
from moves.charsets import decode_text, repair_for

LONGEST_LINE = 16_000_000
LARGEST_RECODED = 8_000_000_000
SAMPLE = 4096
_PIECE_OF_AN_UPLOAD = 6_000_000  # characters, which may take four bytes each

_GZIP = b"\x1f\x8b"
# An export starts with ASCII, so this many bytes show its encoding and split no character.
_START = 32
# PowerShell's `>` reads output in the console's code page, which ftfy can't undo. Release 1 told
# people to save exports so, and the checkpoint's dash shows which page it was.
_CONSOLE_PAGES = {
    f"\\n{'—'.encode().decode(page)} ": page for page in ("cp437", "cp850", "cp852", "cp866")
}


def is_plain(start: bytes) -> bool:
    """Whether a file that starts so can be read where it lies."""
    if start.startswith(_GZIP) or _encoding(start) != "utf_8":
        return False
    first = start.decode("utf-8-sig", "replace").lstrip().split("\n")[0].rstrip()
    return first != "{" and "\r" not in first and not _repair(first)


def recode(source: IO[bytes], target: IO[bytes], name: str, most: int) -> None:
    """Writes the seekable `source` in plain form, refusing it past `most` characters."""
    try:
        if _peek(source).startswith(_GZIP):
            source = gzip.GzipFile(fileobj=source, mode="rb")  # type: ignore[assignment]
        repair, read, written = None, 0, 0
        for line in _joined(_text_lines(source)):
            room.need(lambda text: 5 * room.as_text(text), line)
            if line.strip() and not written:
                repair = _repair(line)
            if line.strip() or written:
                text = repair(line) if repair else line
                written += target.write(text.encode(errors="surrogateescape"))
            if (read := read + max(len(line), 1)) > most:
                raise Unusable(
                    f"{name} unpacks to over {most // 1_000_000:,} MB. "
                    "Unpack it first, then check it with `pbp verify`."
                )
    except (EOFError, zlib.error, gzip.BadGzipFile, UnicodeError):
        raise Unusable(
            f"{name} is cut short, or was damaged when it was packed or saved. Get a fresh copy."
        ) from None


def _peek(file: IO[bytes]) -> bytes:
    position, start = file.tell(), file.read(_START)
    file.seek(position)
    return start


def _encoding(start: bytes) -> str:
    decoded = decode_text(start[:_START])
    return decoded.encoding if decoded else "utf_8"  # whose reader will say what is wrong


def _repair(header: str) -> Callable[[str], str] | None:
    """The repair for a whole export, judged by its checkpoint's dash and never by users' text."""
    for dash, page in _CONSOLE_PAGES.items():
        if dash in header:
            return lambda line: line.encode(page).decode()
    return None if header.isascii() or "—" in header else repair_for(header)


def _text_lines(source: IO[bytes]) -> Iterator[str]:
    encoding = _encoding(_peek(source)).replace("utf_8", "utf_8_sig")
    text = io.TextIOWrapper(source, encoding, "surrogateescape")
    try:
        while line := text.readline(_PIECE_OF_AN_UPLOAD if room.current_room() else LONGEST_LINE):
            yield line
    finally:
        text.detach()


def _joined(lines: Iterator[str]) -> Iterator[str]:
    """The lines with each pretty-printed value, whose outer braces stand alone, made one."""
    inside = False
    for line in lines:
        if line.rstrip() in ("{", "}"):
            inside = line.startswith("{")
        yield line.rstrip("\n") if inside else line
