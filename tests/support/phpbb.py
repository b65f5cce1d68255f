"""A phpBB board for a test: the stand-in, or the real one that PBP_TEST_PHPBB names."""

import os
from contextlib import contextmanager

import pytest

from ledger_app.bridges.phpbb import account
from tests.support.phpbb_real import RealBoard
from tests.support.phpbb_stand_in import StandInBoard


@contextmanager
def open_board(kind, monkeypatch):
    if kind == "stand-in":
        board = StandInBoard()
    elif url := os.environ.get("PBP_TEST_PHPBB"):
        admin = os.environ.get("PBP_TEST_PHPBB_ADMIN", "admin")
        board = RealBoard(url, admin, os.environ["PBP_TEST_PHPBB_PASSWORD"])
    else:
        pytest.skip("PBP_TEST_PHPBB names no board")  # also in CI, which can't install one
    monkeypatch.setattr(account, "sleep", board.wait)
    monkeypatch.setattr(account, "_visits", {})  # an earlier board may have had this port
    with board:
        yield board
