"""Durable storage on SQLite or PostgreSQL, through `eventsourcing`."""

import re
from pathlib import Path

from ledger.persistence.errors import UnusableStore
from ledger.persistence.store import Store


def open_store(db: str | Path, *, wait_seconds: float = 5.0, as_it_is: bool = False) -> Store:
    """Open a SQLite file or a postgresql:// URL, and set it up if it is new.

    `wait_seconds` is how long a call waits for a lock before it raises `Unavailable`.
    `as_it_is` opens it only to be copied: that writes nothing, and leaves an older schema alone.
    """
    db = str(db)
    if url := re.match(r"\s*postgres(?:ql)?://(.*)", db, re.IGNORECASE | re.DOTALL):
        try:
            from ledger.persistence.postgres import PostgresStore
        except ModuleNotFoundError:
            raise UnusableStore(
                "PostgreSQL needs an extra package: pip install 'pbp-ledger[postgres]'"
            ) from None
        return PostgresStore("postgresql://" + url[1].strip(), wait_seconds, as_it_is)
    # Not echoed: a mistyped URL may hold a password.
    if not db.strip() or db == ":memory:" or re.match(r"\s*[\w+]{2,}:/", db):
        raise UnusableStore("The database must be a file's path or a postgresql:// URL.")
    from ledger.persistence.sqlite import SQLiteStore

    return SQLiteStore(Path(db), wait_seconds, as_it_is)
