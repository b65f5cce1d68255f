"""Text that a preview's form carries to the next request, since the server keeps nothing."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from ledger.errors import Unusable
from ledger_app.web.pages.submission import Submission
from moves import room

_FIELD = 500_000  # characters, since a form's fields are limited one by one


def packed(text: bytes) -> list[str]:
    """The values of a hidden field that is repeated."""
    whole = urlsafe_b64encode(zlib.compress(text)).decode()
    return [whole[start : start + _FIELD] for start in range(0, len(whole), _FIELD)]


def damaged(what: str) -> Unusable:
    return Unusable(f"The {what} were damaged on their way. Choose them again.")


def unpacked(sent: Submission, what: str, most: int) -> bytes:
    """What the field `_what` carries."""
    try:
        reader = zlib.decompressobj()
        whole = reader.decompress(urlsafe_b64decode("".join(sent.all(f"_{what}"))), most)
    except (ValueError, zlib.error):
        raise damaged(what) from None
    if not reader.eof:
        raise damaged(what)
    room.keep(len, whole)
    return whole
