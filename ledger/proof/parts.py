"""The salted hash by which an event lists a part."""

from hashlib import sha256

from ledger.proof.errors import ProofError

SALT_BYTES = 32


def part_hash(salt: bytes, value: bytes) -> str:
    """The hex hash of a part whose `value` is canonical bytes."""
    # With a salt of any length, 123 could be opened as 23 by moving a byte across.
    if len(salt) != SALT_BYTES:
        raise ProofError(f"a salt is {SALT_BYTES} bytes, not {len(salt)}")
    return sha256(b"pbp1/part\0" + salt + value).hexdigest()
