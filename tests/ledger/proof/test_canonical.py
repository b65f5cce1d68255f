import json

import pytest
import rfc8785
from hypothesis import given
from hypothesis import strategies as st

from ledger.proof.canonical import MAX_DEPTH, canonical, canonical_trusted, strict_loads
from ledger.proof.errors import ProofError

values = st.recursive(
    st.none() | st.booleans() | st.integers(1 - 2**53, 2**53 - 1) | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(st.characters(codec="ascii")), inner),
    max_leaves=12,
)


def nested(depth):
    return json.loads("[" * depth + "0" + "]" * depth)


@given(values)
def test_bytes_are_those_of_rfc_8785_however_the_value_was_spelled(value):
    assert canonical(value) == canonical_trusted(value) == rfc8785.dumps(value)
    respelled = b"\xef\xbb\xbf" + json.dumps(value, indent=2).encode() + b"\r\n"
    assert canonical(strict_loads(respelled)) == canonical(value)


def test_every_character_is_escaped_as_rfc_8785_does():
    text = "".join(chr(code) for code in range(0x11000) if not 0xD800 <= code <= 0xDFFF)
    assert canonical(text) == rfc8785.dumps(text)


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ({"a": [1.0]}, "float"),
        ({"é": 1}, "ASCII"),
        ({1: 1}, "ASCII"),
        (2**53, "integers"),
        (-(2**53), "integers"),
        (["\ud800"], "surrogate"),
        (b"bytes", "bytes"),
        (nested(MAX_DEPTH + 1), "nested"),
    ],
)
def test_values_outside_the_subset_are_refused(value, cause):
    with pytest.raises(ProofError, match=cause):
        canonical(value)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'{"a":{"b":1,"\\u0062":1}}', "duplicate key 'b'"),
        (b"[1.0]", "float"),
        (b"1e2", "float"),
        (b"NaN", "float"),
        (b"-Infinity", "float"),
        (b"[" * 100 + b"]" * 100, "nested"),
        (b"[" * 100_000, "nested"),
        (b"9" * 100_000, "digits"),
        (b'"\xff"', "UTF-8"),
        (b'{"a":1} x', "not valid JSON"),
        (b"", "not valid JSON"),
    ],
    ids=lambda given: str(given)[:20],
)
def test_ambiguous_or_damaged_json_is_refused(data, cause):
    with pytest.raises(ProofError, match=cause):
        strict_loads(data)


def test_the_deepest_value_can_be_read_back_inside_an_export_line():
    line = b'{"open":{"hash":{"value":%s}},"wide":[%s[]]}'
    read = strict_loads(line % (canonical(nested(MAX_DEPTH)), b"[]," * 200))
    assert read["open"]["hash"]["value"] == nested(MAX_DEPTH)
