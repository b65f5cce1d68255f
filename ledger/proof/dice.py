"""Two-party dice: the commitments to both seeds, and the faces that follow from them."""

import hmac
from collections.abc import Callable
from hashlib import sha256
from itertools import count
from struct import Struct

from ledger.proof.errors import ProofError

SEED_BYTES = 32
_RANGE = 2**32
_die_and_attempt = Struct(">II").pack


def client_commit(seed: bytes) -> str:
    return sha256(b"pbp1/client\0" + _checked(seed)).hexdigest()


def server_commit(seed: bytes) -> str:
    return sha256(b"pbp1/server\0" + _checked(seed)).hexdigest()


def roll_key(leaf: bytes, server_seed: bytes, client_seed: bytes) -> bytes:
    """The key of the roll whose `roll.declared` event has the leaf hash `leaf`."""
    return sha256(b"pbp1/roll\0" + leaf + _checked(server_seed) + _checked(client_seed)).digest()


def drawer(key: bytes) -> Callable[[int], int]:
    """A function that gives, at each call, the face of the roll's next die of so many sides."""
    dice = count()

    def draw(sides: int) -> int:
        if not 1 <= sides <= _RANGE:
            raise ProofError(f"a die has from 1 to {_RANGE} sides, not {sides}")
        die, attempt = next(dice), 0
        unbiased = _RANGE - _RANGE % sides
        while True:
            mac = hmac.digest(key, b"pbp1/die\0" + _die_and_attempt(die, attempt), "sha256")
            x = int.from_bytes(mac[:4], "big")
            if x < unbiased:
                return x % sides + 1
            attempt += 1

    return draw


def _checked(seed: bytes) -> bytes:
    if len(seed) != SEED_BYTES:
        raise ProofError(f"a seed is {SEED_BYTES} bytes, not {len(seed)}")
    return seed
