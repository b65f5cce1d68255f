"""From a saved file's bytes to its characters."""

import codecs
import re
from contextlib import suppress
from email.parser import BytesHeaderParser

from ledger_app.formats.markup.characters import MOJIBAKE, WINDOWS_1252

LARGEST_FILE = 50_000_000

_REMEDY = "Save the thread from the browser as a web page, or paste it into a plain text file."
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
_BOMS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_CHARSET = re.compile(
    rb"""charset=["']?(windows-\d+|iso-?8859-\d+|koi8-[ru]|shift[-_]jis|euc-..|gb\w+|big5|mac\w+)""",
    re.IGNORECASE,
)
_MHTML = re.compile(
    rb'^content-type:\s{0,9}multipart/related;.{0,400}?boundary="?([^"\s;]{1,200})',
    re.IGNORECASE | re.MULTILINE | re.DOTALL,
)
_JSON = re.compile(r'\s*+\[?\s*+\{\s*+"')
# The result line's dot or a dash, misread once or twice. Without one, look-alikes are left alone.
_MISREAD = re.compile("Â·|â[€\x80]")
_STRAY_BYTES = {0xDC00 + byte: WINDOWS_1252[byte] for byte in range(0x80, 0x100)}
_TO_BYTES = {ord(character): byte for byte, character in enumerate(WINDOWS_1252)}


class ThreadError(ValueError):
    """A file can't be read as a thread. The message names the cause and the remedy."""


def decode(name: str, data: bytes) -> str:
    if len(data) > LARGEST_FILE:
        raise ThreadError(
            f"{name} is over {LARGEST_FILE // 1_000_000} MB. "
            "Save the thread as several files, or as HTML only."
        )
    for start, kind in _FOREIGN.items():
        if data.startswith(start):
            raise ThreadError(f"{name} is {kind}, which can't be read as a thread. {_REMEDY}")
    text = _unpack(name, data) or _characters(data, data[:4096])
    if _JSON.match(text) and text.rstrip("] \r\n").endswith("}"):
        raise ThreadError(
            f"{name} is JSON or an export, which can't be read as a thread. {_REMEDY}"
        )
    for _ in range(2):  # text is sometimes misread, saved and misread again
        if _MISREAD.search(text):
            text = MOJIBAKE.sub(_repair, text)
    return text


def _unpack(name: str, data: bytes) -> str:
    """The pages inside an MHTML file; "" for any other file."""
    start = data[:8192].removeprefix(codecs.BOM_UTF8).lstrip()
    archive = _MHTML.search(re.split(rb"\r?\n\r?\n", start)[0])
    if not archive:
        return ""
    # A player could type the header, but a post ends with the ledger's words.
    if not (name.lower().endswith((".mht", ".mhtml")) or data.rstrip().endswith(b"--")):
        return ""
    pages = []
    for part in data.split(b"--" + archive[1])[1:]:
        if re.search(rb"(?im)^content-type: ?text/(?:html|plain)", part[:4096]):
            body = BytesHeaderParser().parsebytes(part.lstrip()).get_payload(decode=True)
            if isinstance(body, bytes):
                pages.append(_characters(body, part[:1024] + body[:4096]))
    return "\n".join(pages)


def _characters(data: bytes, declarations: bytes) -> str:
    for mark, encoding in _BOMS.items():
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    even, odd = data[0:4096:2].count(0), data[1:4096:2].count(0)
    if abs(even - odd) * 16 > len(data[:4096]):
        return data.decode("utf-16-be" if even > odd else "utf-16-le", "replace")
    # Valid UTF-8 is no accident, while a declaration is often left over from before a re-save.
    with suppress(UnicodeDecodeError):
        return data.decode("utf-8-sig")
    declared = _CHARSET.search(declarations)
    if declared and not re.fullmatch(rb"(?i)iso-?8859-1|windows-1252", declared[1]):
        with suppress(LookupError):
            return data.decode(declared[1].decode(), "replace")
    if b" \xe1 trust: " in data:  # the result line's dot
        return data.decode("mac-roman")
    return data.decode("utf-8-sig", "surrogateescape").translate(_STRAY_BYTES)


def _repair(found: re.Match[str]) -> str:
    try:
        return found[0].translate(_TO_BYTES).encode("latin-1").decode()
    except UnicodeError:
        return found[0]
