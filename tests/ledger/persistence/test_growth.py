"""No query's work grows with the campaign. Work is counted by the database, not timed."""

from contextlib import nullcontext

import pytest

from ledger.persistence.rows import Record, RequestRow
from tests.support.appends import append, latest_snapshot, part

_ROWS_READ = """
    SELECT sum(pg_stat_get_xact_tuples_returned(oid)) FROM pg_class
    WHERE relnamespace = current_schema()::regnamespace
"""


def grow(store, campaign, seqs):
    def full(seq):
        each = append(seq, campaign=campaign, parts=[part(seq)._replace(opened=seq)])
        each.request, each.seeds = RequestRow(f"k{seq}", b"", seq, seq), [(seq, b"seed")]
        each.derived.snapshots.append((seq, b"state"))
        if seq % 10 == 0:
            each.records.append(Record(campaign, "token", f"t{seq}", {}))
        return each

    store.append_all(map(full, seqs))


def work_of(store, call):
    database = store._database
    if database.one_writer:
        steps = []
        for connection in database.pool._pool:
            connection._sqlite_conn.set_progress_handler(lambda: steps.append(1), 1)
        call()
        return len(steps)
    with database.write_transaction() as cursor, pytest.MonkeyPatch.context() as patch:
        # The counts are one connection's, and are kept until its transaction ends.
        patch.setattr(database, "get_connection", lambda: nullcontext(cursor.cursor.connection))
        [(before,)] = database.query(_ROWS_READ)
        call()
        [(after,)] = database.query(_ROWS_READ)
    return after - before


def calls(store, last):
    near = [last - 2, last - 1, last]
    return {
        "head": lambda: store.head("marches"),
        "events": lambda: store.events("marches", after=last - 3),
        "newest": lambda: store.events("marches", limit=3, newest_first=True),
        "last_body": lambda: store.last_body("marches"),
        "select_events": lambda: store.select_events("marches", gt=last - 3, lte=10**9, limit=99),
        "events_at": lambda: store.events_at("marches", near),
        "tagged": lambda: store.tagged("marches", "odd", after=last - 6),
        "newest tagged": lambda: store.tagged("marches", "odd", limit=3, newest_first=True),
        "nodes": lambda: store.nodes("marches", near),
        "snapshot": lambda: latest_snapshot(store, "marches", last - 1),
        "parts": lambda: store.parts("marches", [part(seq).hash for seq in near]),
        "parts_between": lambda: store.parts_between("marches", last - 3, last),
        "seed": lambda: store.seed("marches", last),
        "request": lambda: store.request("marches", f"k{last}"),
        "record": lambda: store.record("marches", "token", f"t{last}"),
        "records": lambda: store.records(None, "bridge"),
    }


@pytest.mark.parametrize(
    ("db", "stale_statistics"),
    [("sqlite", False), ("postgres", False), ("postgres", True)],
    indirect=["db"],
)
def test_a_campaign_fifty_times_longer_takes_no_more_work(store, stale_statistics):
    grow(store, "other", range(1, 21))
    if stale_statistics:
        for (table,) in store._database.query(store._database.list_tables):
            store._database.query(f"ANALYZE {table}")
    grow(store, "marches", range(1, 21))
    for call in [*calls(store, 20).values()] * 12:  # until PostgreSQL settles on a plan
        call()
    small = {name: work_of(store, call) for name, call in calls(store, 20).items()}
    grow(store, "marches", range(21, 1001))
    large = {name: work_of(store, call) for name, call in calls(store, 1000).items()}
    assert small["events"] > 0
    assert {name: work for name, work in large.items() if work > 2 * small[name]} == {}
