"""Sets of invisible, control and look-alike characters, and text cleaned of them."""

import re

# Invisible, and enough to stop a forum from seeing a tag or a mention.
BREAK = "\u200b"
DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe63\uff0d"
DOTS = "\u00b7\u0387\u2022\u2027\u2219\u22c5\u2e31\u30fb\uff65\u1427\ua78f"

_NEWLINE = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_SPACES = re.compile(r"[^\S\n]{2,}|[^\S\n ]")
# Controls, direction marks, lone surrogates and fillers. Joiners stay: scripts need them.
_UNSAFE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u061c\u180e\u200e\u200f\u202a-\u202e"
    "\u2060-\u206f\ud800-\udfff\ufeff\ufff9-\ufffb\ufffe\uffff]"
)

# Windows-1252 as browsers read it, in which every byte is a character.
WINDOWS_1252 = "".join(bytes([b]).decode("cp1252", "ignore") or chr(b) for b in range(256))
_TRAIL = f"[\x80-\xbf{WINDOWS_1252[0x80:0xA0]}]"
# One UTF-8 character that was read as Windows-1252 or Latin-1.
MOJIBAKE = re.compile(f"[\xc2-\xdf]{_TRAIL}|[\xe0-\xef]{_TRAIL}{{2}}|[\xf0-\xf4]{_TRAIL}{{3}}")


def clean(text: str, *, keep_breaks: bool = False) -> str:
    """The text with plain line ends, single spaces and nothing that steers a display."""
    if text.isascii() and text.isprintable() and "  " not in text:
        return text
    text = text if keep_breaks else text.replace(BREAK, "")
    return _SPACES.sub(" ", _UNSAFE.sub("", _NEWLINE.sub("\n", text)))


def plain(text: str) -> str:
    """The text on one line, safe to show where there is no markup."""
    return " ".join(clean(text).split())
