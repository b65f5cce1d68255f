import json
from base64 import b64decode
from functools import cache
from hashlib import sha256

import pytest

from ledger.proof.errors import ProofError
from ledger.proof.merkle import Frontier, Tree, leaf_hash, verify_consistency, verify_inclusion

BODIES = tuple(b"event %d" % seq for seq in range(1, 41))


def halves(bodies):
    split = 1 << (len(bodies) - 1).bit_length() - 1
    return split, bodies[:split], bodies[split:]


# The recursive definitions of RFC 6962, section 2.1, are the oracle.
@cache
def root(bodies):
    if len(bodies) < 2:
        return sha256(b"\0" + bodies[0] if bodies else b"").digest()
    _, left, right = halves(bodies)
    return sha256(b"\1" + root(left) + root(right)).digest()


def path(index, bodies):
    if len(bodies) == 1:
        return []
    split, left, right = halves(bodies)
    if index < split:
        return [*path(index, left), root(right)]
    return [*path(index - split, right), root(left)]


def subproof(old, bodies, whole=True):
    if old == len(bodies):
        return [] if whole else [root(bodies)]
    split, left, right = halves(bodies)
    if old <= split:
        return [*subproof(old, left, whole), root(right)]
    return [*subproof(old - split, right, False), root(left)]


def tree_of(bodies, fetches=None):
    frontier = Frontier()
    rows = {seq: frontier.append(leaf_hash(body)) for seq, body in enumerate(bodies, 1)}

    def fetch(seqs):
        if fetches is not None:
            fetches.append(len(seqs))
        return {seq: rows[seq] for seq in seqs if seq in rows}

    return Tree(fetch)


def test_every_root_and_proof_is_that_of_rfc_6962():
    tree = tree_of(BODIES)
    for size in range(len(BODIES) + 1):
        bodies = BODIES[:size]
        assert tree.root(size) == root(bodies)
        for seq in range(1, size + 1):
            inclusion, consistency = tree.inclusion(seq, size), tree.consistency(seq, size)
            assert inclusion == path(seq - 1, bodies)
            assert consistency == subproof(seq, bodies)
            assert verify_inclusion(
                leaf_hash(bodies[seq - 1]), seq - 1, size, inclusion, root(bodies)
            )
            assert not verify_inclusion(leaf_hash(b"other"), seq - 1, size, inclusion, root(bodies))
            assert verify_consistency(seq, size, consistency, root(bodies[:seq]), root(bodies))
            assert not verify_consistency(seq, size, consistency, leaf_hash(b"x"), root(bodies))


def test_a_frontier_from_stored_rows_grows_on_and_leaves_its_original_alone():
    tree = tree_of(BODIES)
    for size, body in enumerate(BODIES):
        original = tree.frontier(size)
        grown = original.copy()
        grown.append(leaf_hash(body))
        assert (grown.size, grown.root()) == (size + 1, root(BODIES[: size + 1]))
        assert original.root() == root(BODIES[:size])


def test_each_operation_is_one_fetch_of_few_rows():
    fetches = []
    tree = tree_of([b""] * 4095, fetches)
    tree.root(4095), tree.inclusion(1000, 4095), tree.consistency(1365, 4095)
    assert len(fetches) == 3
    assert max(fetches) <= 2 * 12


@pytest.mark.parametrize(
    "call",
    [
        ("root", 41),
        ("root", -1),
        ("inclusion", 6, 5),
        ("inclusion", 0, 5),
        ("consistency", 0, 5),
        ("consistency", 6, 5),
    ],
)
def test_nothing_is_proved_beyond_the_tree(call):
    with pytest.raises(ProofError):
        getattr(tree_of(BODIES), call[0])(*call[1:])


@pytest.mark.parametrize(
    ("name", "verify", "arguments"),
    [
        ("inclusion", verify_inclusion, "leafHash leafIdx treeSize proof root"),
        ("consistency", verify_consistency, "size1 size2 proof root1 root2"),
    ],
)
def test_the_public_cases_give_their_expected_verdicts(pytestconfig, name, verify, arguments):
    def decoded(value):
        if isinstance(value, int):
            return value
        return b64decode(value) if isinstance(value, str) else [b64decode(v) for v in value or []]

    file = pytestconfig.rootpath.parent / "shared" / "data" / "merkle" / f"{name}.jsonl"
    if not file.exists():
        pytest.skip("the test cases of transparency-dev/merkle are not beside this checkout")
    cases = [json.loads(line) for line in file.read_text().splitlines()]
    assert len(cases) == 98
    for case in cases:
        assert verify(*(decoded(case[key]) for key in arguments.split())) != case["wantErr"], case
