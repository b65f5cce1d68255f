"""Checks that the ledger says no in the right words, and appends nothing."""

from contextlib import contextmanager

import pytest

from ledger.errors import Refused


@contextmanager
def refused(table, words="", error=Refused):
    before = table.state.seq
    with pytest.raises(error) as caught:
        yield caught
    assert words in str(caught.value)
    assert table.state.seq == before
