"""Copies of the released database, and an environment with none of the machine's own settings."""

import os

import pytest

from tests.released import frozen
from tests.support.command import Pbp


@pytest.fixture(scope="module", autouse=True)
def _no_settings():
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("PBP_")]:
            patch.delenv(name)
        yield


@pytest.fixture
def released_db(tmp_path):
    return frozen.unpack("sqlite.db", tmp_path)


@pytest.fixture
def pbp(tmp_path):
    return Pbp(tmp_path)
