"""Copies of the release's database with one of its campaigns, and a look inside them."""

import shutil
import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

from tests.faults.simulation.drivers import sabotaged_postgres, sabotaged_sqlite
from tests.released import frozen

CAMPAIGN = "game"
_OTHERS = [
    f"DELETE FROM {table} WHERE {column} NOT IN ('', '{CAMPAIGN}')"
    for column, tables in {
        "campaign": "campaigns parts openings seeds requests nodes tags records",
        "originator_id": "stored_events stored_snapshots",
    }.items()
    for table in tables.split()
]
_numbers = count(1)


class SQLiteCopy:
    sabotaged = staticmethod(sabotaged_sqlite)

    @staticmethod
    def original(folder):
        path = frozen.unpack("sqlite.db", folder)
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.executescript(";".join([*_OTHERS, "VACUUM"]))
        return path

    def __init__(self, original):
        self.db = Path(shutil.copy(original, original.with_name(f"copy-{next(_numbers)}.db")))
        # While this is open, a worker that dies doesn't tidy the files as the last to leave would.
        self._connection = sqlite3.connect(self.db, isolation_level=None)
        self.rows("PRAGMA journal_mode = WAL")

    def rows(self, sql):
        return self._connection.execute(sql).fetchall()

    def file_bytes(self):
        return b"".join(path.read_bytes() for path in self.db.parent.glob(f"{self.db.name}*"))

    def close(self):
        self._connection.close()
        self.db.unlink()


class PostgresCopy:
    sabotaged = staticmethod(sabotaged_postgres)

    @staticmethod
    def original(cluster):
        import psycopg

        url = cluster.new_database()
        with psycopg.connect(url, autocommit=True) as connection:
            connection.execute(frozen.content("postgres.sql"))
            for statement in ("SET search_path = public", *_OTHERS, "VACUUM FULL parts"):
                connection.execute(statement)
        return cluster, url.rpartition("/")[2]

    def __init__(self, original):
        import psycopg

        (self._cluster, template), self._name = original, f"copy_{next(_numbers)}"
        self._cluster.sql(f"CREATE DATABASE {self._name} TEMPLATE {template}")
        self.db = self._cluster.url(self._name)
        self._connection = psycopg.connect(self.db, autocommit=True)

    def rows(self, sql):
        return self._connection.execute(sql).fetchall()

    def file_bytes(self):
        """Those of every table and index that is not PostgreSQL's own."""
        self._connection.execute("CHECKPOINT")
        paths = self.rows("SELECT pg_relation_filepath(oid) FROM pg_class WHERE oid >= 16384")
        return b"".join((self._cluster.data / path).read_bytes() for (path,) in paths if path)

    def close(self):
        self._connection.close()
        self._cluster.sql(f"DROP DATABASE {self._name} WITH (FORCE)")
