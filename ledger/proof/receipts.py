"""The two marks that a pasted post carries: a visible code, and a signed token in its link."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from struct import Struct

from ledger.proof.checkpoints import Checkpoint
from ledger.proof.errors import ProofError

_LAYOUT = Struct(">Q32s64s")  # size, root, signature
_TOKEN = re.compile(r"([A-Za-z0-9_-]{139})(?:=|%3[Dd])?")


def receipt_code(size: int, root: bytes) -> str:
    return f"pbp-{size}-{root[:10].hex()}"


def receipt_token(checkpoint: Checkpoint) -> str:
    """The value of `cp=` in a link to an event."""
    packed = _LAYOUT.pack(checkpoint.size, checkpoint.root, checkpoint.signature)
    return urlsafe_b64encode(packed).decode().rstrip("=")


def read_token(text: str) -> tuple[int, bytes, bytes]:
    """The size, root and signature that a token claims. `Verifier.verifies` checks them."""
    match = _TOKEN.fullmatch(text.strip())
    if not match:
        raise ProofError("the receipt in the link is cut short or damaged; copy the whole link")
    size, root, signature = _LAYOUT.unpack(urlsafe_b64decode(match[1] + "="))
    return size, root, signature
