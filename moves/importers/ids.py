"""Ids made from names in any script."""

import re
from collections.abc import Container
from functools import lru_cache

from anyascii import anyascii

from moves.names import fold


@lru_cache(maxsize=8192)
def slug(name: str, most: int = 40) -> str:
    """The name's words in a to z, or "" if it has none."""
    letters = "".join(c if c.isalnum() else " " for c in fold(name[:500].replace("&", " and ")))
    words = re.findall("[a-z0-9]+", anyascii(letters).lower().replace("'", ""))
    return "-".join(words)[:most].strip("-")


def unused(key: str, taken: Container[str]) -> str:
    """The id, numbered if it is taken."""
    free, copies = key, 1
    while free in taken:
        copies += 1
        free = f"{key}-{copies}"
    return free
