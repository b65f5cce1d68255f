"""What a request costs, counted and not timed.

work = work_of(lambda: client.get("/c/game"))
assert work.events < 200
"""

from dataclasses import dataclass
from unittest.mock import patch

from ledger.domain import codec
from ledger.persistence.reader import StoreReader
from ledger.persistence.sqlite import SQLiteDatabase


@dataclass
class RequestWork:
    queries: int = 0
    events: int = 0  # decoded
    parts: int = 0  # read
    sent: int = 0  # bytes


def work_of(send):
    """`send` makes a request of an app in this process, on SQLite, and returns the response."""
    work = RequestWork()
    kind_of, parts_of, pool = codec.event_class, StoreReader.parts, SQLiteDatabase._require_open

    def decoding(kind):
        work.events += 1
        return kind_of(kind)

    def reading(store, campaign, hashes):
        found = parts_of(store, campaign, hashes)
        work.parts += len(found)
        return found

    def querying(database):  # every query begins with it
        work.queries += 1
        pool(database)

    with (
        patch.object(codec, "event_class", decoding),
        patch.object(StoreReader, "parts", reading),
        patch.object(SQLiteDatabase, "_require_open", querying),
    ):
        response = send()
    assert response.status_code == 200, response.text
    work.sent = len(response.content)
    return work
