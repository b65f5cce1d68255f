"""The contributors' worked example, applied to a copy of the source and then played."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.api import Caller
from tests.support.server import Server

ROOT = Path(__file__).parents[1]
EXAMPLE = ROOT / "tests" / "note-weather.diff"


@pytest.fixture
def pbp(tmp_path, monkeypatch):
    for package in ("moves", "ledger", "projections", "ledger_app"):
        shutil.copytree(ROOT / package, tmp_path / package)
    subprocess.run(["git", "init", "--quiet"], cwd=tmp_path, check=True)
    subprocess.run(["git", "apply", EXAMPLE], cwd=tmp_path, check=True)
    monkeypatch.chdir(tmp_path)  # so that each new process imports the copy
    monkeypatch.setenv("PBP_DB", str(tmp_path / "ledger.db"))

    def run(*words):
        done = subprocess.run(
            [sys.executable, "-m", "ledger_app", *words], capture_output=True, encoding="utf-8"
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


def test_four_source_files_give_a_new_event_everything(pbp, tmp_path):
    assert EXAMPLE.read_text().count("diff --git") == 4
    pbp("new", "wastes", "--rules", "west-marches")
    token = re.search(r"pbpt_[\w-]+", pbp("token", "wastes", "GM"))[0]
    pbp("add-region", "wastes", "Glass Marsh")
    post = pbp("note-weather", "wastes", "Glass", "Sleet from the north.")
    assert "The weather turned in Glass Marsh." in post and "Sleet from the north." in post

    with Server(tmp_path / "ledger.db") as server:
        gm = Caller(server.client(), "wastes", token)
        slip = gm.do("note-weather", region="Glass", text="Frogs.")["seq"]
        gm.do("correct", event=slip, text="Wrong marsh.")
        gm.do("erase", event=gm.do("note-weather", region="Glass", text="Rude words.")["seq"])
        entries = gm.read("/log", kind="weather.noted", region="Glass Marsh")["items"]
        assert [(one["kind"], one["words"], bool(one["corrected_by"])) for one in entries] == [
            ("world", "[erased]", False),
            ("world", "Frogs.", True),
            ("world", "Sleet from the north.", False),
        ]

    recap = pbp("recap", "wastes")
    assert "Sleet from the north." in recap and "Frogs" not in recap and "Rude" not in recap
    pbp("export", "wastes", "--output", "wastes.jsonl")
    verdict = json.loads(pbp("verify", "wastes.jsonl", "--json"))
    assert verdict["integrity"] and verdict["rules_followed"]
