import hmac
from itertools import count

import pytest

from ledger.proof.canonical import canonical
from ledger.proof.dice import client_commit, drawer, roll_key, server_commit
from ledger.proof.errors import ProofError
from ledger.proof.parts import part_hash

LEAF, SERVER, CLIENT, SALT = (bytes([byte]) * 32 for byte in (1, 2, 3, 4))


def test_the_vectors_of_format_1_are_reproduced():
    key = roll_key(LEAF, SERVER, CLIENT)
    assert [
        server_commit(SERVER),
        client_commit(CLIENT),
        key.hex(),
        part_hash(SALT, canonical({"text": "M\u00e9i"})),
    ] == [
        "957fdc00ba84c00ea982657fc61329df0e01905c02ba947be8c323f8e999393b",
        "a4ae2e681896fc1cd1865271cac621d9234d267fab99b4b9053ec211d589720f",
        "2d4735a338782a019ec27d444a542219f80e74662e9b7170acec71d878a39a83",
        "898745517baf7047e70b20cc30af845c48460a16f5356bf96d1172bfd9115604",
    ]
    assert list(map(drawer(key), [6, 6, 20, 20])) == [2, 3, 14, 14]


def test_a_draw_that_would_be_biased_goes_to_the_next_attempt():
    sides = 2**31 + 1  # nearly half of all attempts are rejected
    draw = drawer(LEAF)
    for die in range(50):
        messages = (b"pbp1/die\0" + die.to_bytes(4) + attempt.to_bytes(4) for attempt in count())
        attempts = (int.from_bytes(hmac.digest(LEAF, each, "sha256")[:4]) for each in messages)
        assert draw(sides) == next(x for x in attempts if x < sides) + 1


@pytest.mark.parametrize(
    "call",
    [
        lambda: client_commit(b"short"),
        lambda: server_commit(SERVER + b"x"),
        lambda: roll_key(LEAF, SERVER[:31], CLIENT + b"\2"),
        lambda: part_hash(SALT + b"1", b"23"),
        lambda: drawer(LEAF)(0),
        lambda: drawer(LEAF)(2**32 + 1),
    ],
)
def test_seeds_salts_and_dice_of_the_wrong_size_are_refused(call):
    with pytest.raises(ProofError):
        call()
