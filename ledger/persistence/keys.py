"""Any Python text or integer as a key that both databases accept."""

import re

MAX_KEY_BYTES = 1200  # two of these fit an entry of a PostgreSQL index
LAST_SEQ = 2**63 - 1

# PostgreSQL's text has no NUL, and UTF-8 no lone surrogates.
_UNSTORABLE = re.compile(r"[\x00\\\ud800-\udfff]")
_ESCAPED = re.compile(r"\\([0-9a-f]{4})")


def escape(key: str) -> str:
    if key.isprintable() and "\\" not in key:
        return key
    return _UNSTORABLE.sub(lambda found: f"\\{ord(found[0]):04x}", key)


def unescape(stored: str) -> str:
    return _ESCAPED.sub(lambda found: chr(int(found[1], 16)), stored) if "\\" in stored else stored


def new_key(key: str) -> str:
    """`escape` for a key about to be written, which has a limit."""
    stored = escape(key)
    if len(stored.encode()) > MAX_KEY_BYTES:
        raise ValueError(f"a name or key is at most {MAX_KEY_BYTES} bytes long")
    return stored


def clamp(number: int | None) -> int:
    """A seq or a limit within the databases' range; None means no bound."""
    return LAST_SEQ if number is None else max(0, min(number, LAST_SEQ))
