from pathlib import Path

import pytest

from ledger.persistence import open_store


@pytest.fixture
def store(db):
    with open_store(db) as opened:
        yield opened


@pytest.fixture
def file_bytes(db, request):
    """Reads the database's files: on PostgreSQL, all that this test wrote but the server's log."""
    if not db.startswith("postgresql:"):
        return lambda: b"".join(path.read_bytes() for path in Path(db).parent.iterdir())
    postgres = request.getfixturevalue("postgres")

    def flushed():
        postgres.sql("CHECKPOINT")
        return {(path, path.stat().st_mtime_ns) for path in postgres.data.glob("base/*/*")}

    before = flushed()
    return lambda: b"".join(path.read_bytes() for path, _ in flushed() - before)
