"""A backup writes nothing to the database, so it can be taken when the disk is full."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import ledger_app
from tests.faults.disks import Disk
from tests.released import frozen
from tests.support.table import Table


def exports(db):
    with ledger_app.open_database(db, create=False) as database:
        return [b"".join(database.campaign(one.name).export("gm")) for one in database.campaigns()]


@pytest.mark.parametrize("store", ["sqlite", "sqlite after a crash", "postgres"])
def test_all_play_is_saved_from_a_full_disk(store, request, tmp_path, pbp):
    postgres = request.getfixturevalue("postgres") if store == "postgres" else None
    with Disk(tmp_path, postgres) as disk:
        if not disk.real:
            pytest.skip("A limit on the size of files would stop the backup's own file too")
        crashed = store.endswith("crash")
        played = str(tmp_path / "played.db") if crashed else disk.db
        with Table(played, "west-marches") as table:
            table.do("narrate", text="The ice groans.", secret=True)
            for end in ("", "-wal") * crashed:  # the latest play is in the log alone
                shutil.copy(played + end, disk.db + end)
        with disk.full(server=None):
            pbp("backup", tmp_path / "saved.backup", "--db", disk.db)
        pbp("restore", tmp_path / "saved.backup", "--db", tmp_path / "new.db")
        assert exports(tmp_path / "new.db") == exports(played) == exports(disk.db)


def test_a_released_database_is_saved_whole_and_left_as_it_was(tmp_path, pbp):
    """Opening it for play would change its schema, and make its derived data again."""
    db = frozen.unpack("sqlite.db", tmp_path)
    with closing(sqlite3.connect(db)) as connection, connection:
        connection.execute("INSERT INTO records VALUES ('game', 'mailbox', 'm2', '{}', 1)")
    before = Path(db).read_bytes()
    pbp("backup", tmp_path / "saved.backup", "--db", db, "--only", "game")
    assert Path(db).read_bytes() == before
    saved = (tmp_path / "saved.backup").read_bytes().splitlines()
    assert set(frozen.export("game", "gm").splitlines()[1:]) <= set(saved)
    assert b'{"record":"mailbox","key":"m2","value":{}}' in saved
