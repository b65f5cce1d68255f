"""An export as people save it, turned back into UTF-8 with one JSON value a line."""

import codecs
import gzip
import io
import zlib
from collections.abc import Iterator
from typing import IO

from ledger.errors import Unusable

LONGEST_LINE = 16_000_000
LARGEST_RECODED = 8_000_000_000
SAMPLE = 4096

_GZIP = b"\x1f\x8b"
_BOMS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    b"{\0": "utf-16-le",
    b"\0{": "utf-16-be",
}
# Windows PowerShell's `>` reads a command's output in the console's code page before saving it.
# Every checkpoint holds a dash, which tells the code page.
_CODE_PAGES = ("cp437", "cp850", "cp852", "cp866", "cp1252", "latin-1")
_MISREAD_DASH = {f"\\n\\n{'—'.encode().decode(page)} ": page for page in _CODE_PAGES}


def is_plain(start: bytes) -> bool:
    """Whether a file that starts so can be read where it lies."""
    if start.startswith((_GZIP, *_BOMS)):
        return False
    first = start.decode("utf-8-sig", "replace").lstrip().split("\n")[0].rstrip()
    return first != "{" and "\r" not in first and _code_page(first) is None


def recode(source: IO[bytes], target: IO[bytes], name: str, most: int) -> None:
    """`source` must be seekable. Past `most` characters, blank ones too, it is refused."""
    try:
        if _peek(source).startswith(_GZIP):
            source = gzip.GzipFile(fileobj=source, mode="rb")  # type: ignore[assignment]
        page, read, written = None, 0, 0
        for line in _joined(_text_lines(source)):
            if line.strip() and not written:
                page = _code_page(line)
            if line.strip() or written:
                written += target.write(line.encode(page or "utf-8", "surrogateescape"))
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
    position, start = file.tell(), file.read(4)
    file.seek(position)
    return start


def _code_page(header: str) -> str | None:
    return next((page for dash, page in _MISREAD_DASH.items() if dash in header), None)


def _text_lines(source: IO[bytes]) -> Iterator[str]:
    start = _peek(source)
    encoding = next((name for mark, name in _BOMS.items() if start.startswith(mark)), "utf-8-sig")
    text = io.TextIOWrapper(source, encoding, "surrogateescape")
    try:
        while line := text.readline(LONGEST_LINE):
            yield line
    finally:
        text.detach()


def _joined(lines: Iterator[str]) -> Iterator[str]:
    """A pretty-printer gives each value's outer braces lines of their own."""
    inside = False
    for line in lines:
        if line.rstrip() in ("{", "}"):
            inside = line.startswith("{")
        yield line.rstrip("\n") if inside else line
