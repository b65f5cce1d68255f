"""Hooks in `sqlite3` and `psycopg` that take each statement past a saboteur to a real database."""

import os
import socket
import sqlite3
from contextlib import ExitStack, contextmanager
from functools import partial
from unittest.mock import patch

_SQLITE_ERRORS = {
    sqlite3.SQLITE_FULL: "database or disk is full",
    sqlite3.SQLITE_IOERR: "disk I/O error",
    sqlite3.SQLITE_BUSY: "database is locked",
}
_DISK_FULL = "DO $$ BEGIN RAISE 'could not extend file' USING ERRCODE = 'disk_full'; END $$"
_COMMIT_MESSAGE = b"Q\0\0\0\x0bCOMMIT\0"


def _plain(sql):
    return " ".join(sql.split())


class SQLiteLink:
    CAN_BE_LATE = False

    def __init__(self, connection):
        self._connection = connection
        self.in_transaction = connection.in_transaction
        self.has_written = connection.total_changes > connection.changes_at_begin

    def drop(self):
        self._connection.rollback()

    def fail(self, sql, random):
        code = random.choice(list(_SQLITE_ERRORS))
        if code != sqlite3.SQLITE_BUSY and random.random() < 0.5:
            self.drop()  # SQLite may or may not roll back by itself after these
        error = sqlite3.OperationalError(_SQLITE_ERRORS[code])
        error.sqlite_errorcode = code
        raise error


@contextmanager
def sabotaged_sqlite(saboteur):
    def carry(connection, sql, send):
        if not connection.in_transaction:
            connection.changes_at_begin = connection.total_changes
        if sql.startswith("PRAGMA busy_timeout"):  # a setting in memory, which can't fail
            return send()
        return saboteur.carry(SQLiteLink(connection), _plain(sql), send)

    class SabotagedCursor(sqlite3.Cursor):
        def execute(self, sql, *params):
            return carry(self.connection, sql, partial(super().execute, sql, *params))

        def executemany(self, sql, rows):
            return carry(self.connection, sql, partial(super().executemany, sql, rows))

    class SabotagedConnection(sqlite3.Connection):
        def cursor(self):
            return super().cursor(SabotagedCursor)

        def execute(self, sql, *params):
            return self.cursor().execute(sql, *params)

        def commit(self):
            return carry(self, "COMMIT", super().commit)

    with patch("sqlite3.connect", partial(sqlite3.connect, factory=SabotagedConnection)):
        yield


class PostgresLink:
    """Its errors are the server's and the driver's own. `ask` gets past the hooks."""

    CAN_BE_LATE = True

    def __init__(self, connection, execute):
        self._connection = connection
        self._ask = lambda sql: execute(connection.cursor(), sql, prepare=False)
        self.in_transaction = connection.info.transaction_status.name != "IDLE"
        self._is_cut = connection.closed

    @property
    def has_written(self):
        return self._ask("SELECT 1 WHERE txid_current_if_assigned() IS NOT NULL").rowcount > 0

    def _cut(self):
        """Leave the driver a dead socket, and return the live one."""
        ours = self._connection.fileno()
        live, (dead, peer) = socket.socket(fileno=os.dup(ours)), socket.socketpair()
        with dead, peer:
            os.dup2(dead.fileno(), ours, inheritable=False)
        self._is_cut = True
        return live

    def delay_commit(self):
        return partial(_hang_up, self._cut(), _COMMIT_MESSAGE)

    def drop(self):
        self._end_session()
        self._connection.close()

    def _end_session(self):
        if not self._is_cut:
            _hang_up(self._cut())

    def fail(self, sql, random):
        if sql in ("BEGIN", "COMMIT") or random.random() < 0.15:
            self._end_session()
        self._ask(_DISK_FULL)


def _hang_up(live, last_words=b""):
    """Wait until the server has ended the session, so that the same seed gives the same run."""
    with live:
        live.settimeout(60)
        live.sendall(last_words)
        live.shutdown(socket.SHUT_WR)
        while live.recv(4096):
            pass


@contextmanager
def sabotaged_postgres(saboteur):
    from psycopg import Cursor, Transaction

    execute, begin, end = Cursor.execute, Transaction.__enter__, Transaction.__exit__

    def carry(connection, sql, send):
        if connection.closed:
            return send()
        return saboteur.carry(PostgresLink(connection, execute), _plain(sql), send)

    def hooked(real):
        def run(cursor, query, *args, **options):
            sql = query if isinstance(query, str) else query.as_string()
            return carry(cursor.connection, sql, partial(real, cursor, query, *args, **options))

        return run

    def on_begin(transaction):
        return carry(transaction.connection, "BEGIN", partial(begin, transaction))

    def on_end(transaction, kind, error, trace):
        send = partial(end, transaction, kind, error, trace)
        if error or transaction.savepoint_name:
            return send()
        return carry(transaction.connection, "COMMIT", send)

    with ExitStack() as stack:
        hooks = {name: hooked(getattr(Cursor, name)) for name in ("execute", "executemany")}
        stack.enter_context(patch.multiple(Cursor, **hooks))
        stack.enter_context(patch.multiple(Transaction, __enter__=on_begin, __exit__=on_end))
        yield
