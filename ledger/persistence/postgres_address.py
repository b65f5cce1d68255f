"""A PostgreSQL URL: connecting to it, and telling what went wrong without its password."""

import re
from math import ceil
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from ledger.persistence.errors import Conflict, StoreError, Unavailable, UnusableStore

_MALFORMED = (
    "The PostgreSQL URL is malformed. Write postgresql://USER:PASSWORD@HOST:PORT/DATABASE, "
    "with any @ / ? # or % in the password percent-encoded."
)
# A failed connection carries no SQLSTATE, only the server's words.
_MISCONFIGURED = re.compile(r'" does not exist|authentication failed|no password supplied')
_READ_ONLY, _IDLE_TOO_LONG = "25006", "25P03"


class Address:
    def __init__(self, url: str, wait_seconds: float) -> None:
        try:
            given = conninfo_to_dict(url)
        except (psycopg.Error, ValueError):
            raise UnusableStore(_MALFORMED) from None  # the parser's own message quotes the URL
        host, port, dbname = (str(given.get(part, "")) for part in ("host", "port", "dbname"))
        # An unescaped password spills into these, and from there into messages.
        if "@" in host + dbname or not re.fullmatch(r"[0-9,]*", port):
            raise UnusableStore(_MALFORMED)
        defaults = {
            "connect_timeout": ceil(wait_seconds),
            "application_name": "pbp-ledger",
            # Notice within a minute that a server has vanished without a word.
            "keepalives_idle": 20,
            "keepalives_interval": 10,
            "keepalives_count": 3,
            "tcp_user_timeout": 50_000,
        }
        self.options: dict[str, Any] = defaults | given | {"client_encoding": "UTF8"}
        self.name = self._redacted(f"The PostgreSQL database {dbname}".strip())

    def current_schema(self) -> str:
        """Connect outside the pool, which would keep the cause of a failure to itself."""
        try:
            with psycopg.connect(autocommit=True, **self.options) as connection:
                [(schema,)] = connection.execute("SELECT current_schema()")
        except psycopg.Error as error:
            raise self.explained(error) from None
        if schema is None:
            raise UnusableStore(f"{self.name} has no schema that this user may use.")
        return str(schema)

    def explained(self, error: psycopg.Error) -> StoreError:
        if isinstance(error, psycopg.errors.UniqueViolation):
            return Conflict("Another writer got there first.")
        # Only the first line: the details below it may quote a row.
        cause = self._redacted(str(error).partition("\n")[0])
        passing = isinstance(error, psycopg.OperationalError | psycopg.InterfaceError)
        if error.sqlstate in (_READ_ONLY, _IDLE_TOO_LONG) or (
            passing and not _MISCONFIGURED.search(cause)
        ):
            return Unavailable(f"{self.name} is unavailable ({cause}). Try again soon.")
        return UnusableStore(
            f"{self.name} cannot be used ({cause}). Check the URL, that the database exists, "
            "and that this user may create and change its tables."
        )

    def _redacted(self, text: str) -> str:
        for option in ("password", "sslpassword"):
            if secret := self.options.get(option):
                text = text.replace(secret, "***")
        return text
