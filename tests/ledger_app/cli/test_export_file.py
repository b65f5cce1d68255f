"""`pbp export --output`."""

import os
import resource
import stat
from pathlib import Path

import pytest

from tests.support.server import Server


def mode(name):
    return stat.S_IMODE(Path(name).stat().st_mode)


@pytest.fixture
def on_server(pbp):
    token = pbp("token wastes").out.strip()
    with Server(pbp.folder / "ledger.db") as server:
        yield pbp.but(PBP_SERVER=server.url, PBP_TOKEN=token), server


def test_the_file_is_the_export_on_a_database_and_from_a_server(pbp, on_server):
    for place in (pbp, on_server[0]):
        written = place.json("export wastes -o out.jsonl")
        assert written["size"] == Path(written["path"]).stat().st_size
        lines = Path("out.jsonl").read_text("utf-8").splitlines()
        assert lines[1:-1] == place("export wastes").out.splitlines()[1:-1]
        assert pbp.json("verify out.jsonl")["ok"]


def test_the_gms_export_is_private_even_over_a_public_file(pbp):
    Path("out").touch()
    Path("out").chmod(0o664)
    pbp("export wastes --output out")
    assert mode("out") == 0o664
    assert "every secret" in pbp("export wastes --output out --audience gm").out
    assert mode("out") == 0o600


def test_a_failure_leaves_the_earlier_file_and_nothing_else(pbp, on_server):
    Path("kept").mkdir()
    Path("kept/out").write_text("earlier")
    remote, _ = on_server
    pbp("export nowhere -o kept/out", status=2)
    remote.but(PBP_TOKEN=pbp("token wastes Ana").out.strip())(
        "export wastes --audience gm -o kept/out", status=1
    )
    remote("export wastes")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (2000, limits[1]))  # as on a disk that fills up
    try:
        ran = remote("export wastes -o kept/out", status=2)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert "The export can't be written" in ran.err
    assert {one.name: one.read_text() for one in Path("kept").iterdir()} == {"out": "earlier"}


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        *((one, "not a file") for one in (".", "", "new/", "pipe")),
        *((one, "part of a database") for one in ("ledger.db", "ledger.db-wal", "soft", "hard")),
        ("missing/out", "No such file"),
        ("x" * 300, "too long"),
    ],
)
def test_a_bad_place_is_refused(pbp, name, cause):
    Path("soft").symlink_to("ledger.db")
    Path("hard").hardlink_to("ledger.db")
    os.mkfifo("pipe")
    assert cause in pbp("export wastes --output", name, status=2).err
    assert pbp.json("sheet wastes Mei")["name"] == "Mei"


def test_after_an_alarm_both_exports_are_kept(pbp, on_server):
    remote, server = on_server
    pbp("backup old.backup --only wastes")
    remote("play wastes Mei 'roll 2d6'")
    remote("export wastes -o out")
    earlier = Path("out").read_bytes()
    pbp("restore old.backup --overwrite")
    server.restart()
    assert "out.alarm" in remote("export wastes -o out", status=1).err
    assert Path("out").read_bytes() == earlier
    assert pbp.json("verify out.alarm")["ok"]
