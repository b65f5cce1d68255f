"""Tests that need a program which this machine may lack."""

import os

import pytest


def skip_or_fail(reason):
    """Skip, unless PBP_REQUIRE_ALL=1 says that everything should be installed, as in CI."""
    if os.environ.get("PBP_REQUIRE_ALL") == "1":
        pytest.fail(f"{reason} (PBP_REQUIRE_ALL=1 lets nothing skip)", pytrace=False)
    pytest.skip(reason)
