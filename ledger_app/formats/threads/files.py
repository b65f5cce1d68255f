"""The text of a saved thread's file, unpacked if it is MHTML and mended if it was misread."""

import email
import os
import re
from codecs import BOM_UTF8
from pathlib import Path
from typing import TypeAlias

from ledger.errors import Unusable
from ledger_app.formats.markup.characters import WINDOWS_1252
from moves import room
from moves.charsets import decode_text, repair_for

LARGEST_FILE = 50_000_000

# A path, or a name and the file's bytes.
ThreadFile: TypeAlias = str | os.PathLike[str] | tuple[str, bytes]

_REMEDY = "Save the thread from the browser as a web page."
_FOREIGN = {
    b"%PDF-": "a PDF",
    b"PK\x03\x04": "a ZIP archive or a word processor's document",
    b"\xd0\xcf\x11\xe0": "a word processor's document",
    b"{\\rtf": "rich text",
    b"bplist0": "a Safari web archive",
    b"\x1f\x8b": "compressed",
    b"\x89PNG": "an image",
    b"\xff\xd8\xff": "an image",
}
_JSON = re.compile(r'\s*+\[?\s*+\{\s*+"')
# Browsers read all of these as Windows-1252, once the bytes have proved not to be Unicode.
_WESTERN = (None, "ascii", "cp1252", "utf_8", "utf_16", "utf_16_le", "utf_16_be")
# A result line's dot, or a dash, misread as Windows-1252. Without one, look-alikes are left alone.
_MISREAD = re.compile("Â·|â[€\x80]")
# Forums mix misread posts with sound text, so each stretch between tags is judged by itself.
_STRETCH = re.compile(r"[^<>\r\n]+")
# Signs of Mac Roman, of broken UTF-8 and of UTF-16. Reading on would accuse an honest post.
_NOT_WESTERN = re.compile("(?:á|Â·) trust: |\0.\0")


class ThreadError(ValueError):
    """The error for a file that can't be read as a thread, with the cause and the remedy."""


def thread_file(given: ThreadFile) -> tuple[str, bytes]:
    if isinstance(given, tuple):
        return given
    try:
        with Path(given).open("rb") as file:
            return os.fspath(given), file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise Unusable(f"{os.fspath(given)} can't be read: {error.strerror}.") from None


def decode(name: str, data: bytes) -> str:
    """The file's text. Raises `ThreadError` if it is too large or of another kind."""
    if len(data) > LARGEST_FILE:
        raise ThreadError(
            f"{name} is over {LARGEST_FILE // 1_000_000} MB. "
            "Save the thread as several files, or as HTML only."
        )
    for start, kind in _FOREIGN.items():
        if data.startswith(start):
            raise ThreadError(f"{name} is {kind}, which can't be read as a thread. {_REMEDY}")
    room.need(_as_file, data)
    text = _unpack(name, data) or _text(name, data)
    if _JSON.match(text) and text.rstrip("] \r\n").endswith("}"):
        raise ThreadError(
            f"{name} is JSON or an export, which can't be read as a thread. {_REMEDY}"
        )
    return text


def _as_file(data: bytes) -> int:
    """Its copies while it is decoded, and a web archive's lines and parts."""
    return 3 * room.as_text(data) + 150 * data.count(b"\n") + 500 * data.count(b"\n--")


def _unpack(name: str, data: bytes) -> str:
    """The pages inside an MHTML file, or "" for any other file."""
    # A player could type the header, but a post ends with the ledger's words.
    if not (name.lower().endswith((".mht", ".mhtml")) or data.rstrip().endswith(b"--")):
        return ""
    try:
        archive = email.message_from_bytes(data.removeprefix(BOM_UTF8).lstrip())
        parts = list(archive.walk()) if archive.get_content_type() == "multipart/related" else []
    except (RecursionError, ValueError):
        raise ThreadError(f"{name} is a damaged web archive. {_REMEDY}") from None
    return "\n".join(
        _text(name, body, str(part["content-type"]))
        for part in parts
        if part.get_content_type() in ("text/html", "text/plain")
        and isinstance(body := part.get_payload(decode=True), bytes)
    )


def _text(name: str, data: bytes, header: str = "") -> str:
    from charset_normalizer.utils import any_specified_encoding

    declared = any_specified_encoding(f"{header}\n".encode(errors="replace") + data[:4096])
    if decoded := decode_text(data, "latin_1" if declared in _WESTERN else str(declared)):
        text = decoded.text
        if _MISREAD.search(text):
            text = _STRETCH.sub(_mended, text)
        if decoded.encoding != "latin_1":
            return text
        if not _NOT_WESTERN.search(text):
            return text.translate(WINDOWS_1252)
    raise ThreadError(
        f"{name} is damaged, or is not in Unicode, Windows-1252 or an encoding that it declares. "
        "Save it again as UTF-8."
    )


def _mended(stretch: re.Match[str]) -> str:
    repair = None if stretch[0].isascii() else repair_for(stretch[0])
    return repair(stretch[0]) if repair else stretch[0]
