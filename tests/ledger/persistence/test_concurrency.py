import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from ledger.persistence import open_store
from ledger.persistence.errors import Conflict
from ledger.persistence.rows import Record, RequestRow
from tests.support.appends import append, seqs_of


def together(count, work):
    """The results of `work(0)`, `work(1)`... begun at one moment; a `Conflict` gives None."""
    barrier = Barrier(count)

    def run(number):
        barrier.wait()
        try:
            return work(number) or True
        except Conflict:
            return None

    with ThreadPoolExecutor(count) as threads:
        return list(threads.map(run, range(count)))


def test_workers_may_set_up_one_database_at_the_same_moment(db):
    def start(number):
        with open_store(db) as store:
            store.append(append(1, campaign=f"c{number}"))

    assert all(together(8, start))
    with open_store(db) as store:
        assert len(store.campaigns()) == 8


def test_of_racers_for_one_seq_on_two_workers_one_wins(db, store):
    def race(number):
        request = RequestRow(f"racer {number}", b"", 2, 2)
        (store, second)[number % 2].append(append(2, request=request))

    store.append(append(1))
    with open_store(db) as second:
        won = together(32, race)
    assert won.count(True) == 1
    assert [request.key for request in store.requests("marches")] == [f"racer {won.index(True)}"]


def test_of_racers_for_one_record_one_wins(store):
    lease = store.put_record(Record("", "lease", "forum", {}))
    won = together(12, lambda number: store.put_record(lease._replace(value={"by": number})))
    assert [record for record in won if record] == store.records("", "lease")


def test_campaigns_written_at_once_lose_nothing(store):
    def play(number):
        for seq in range(1, 16):
            store.append(append(seq, campaign=f"c{number}"))
            assert store.head(f"c{number}") == seq

    assert all(together(16, play))
    for name in store.campaigns():
        assert seqs_of(store.events(name)) == list(range(1, 16))


def test_waiting_appends_share_one_commit_and_only_the_faulty_fail(sqlite_db):
    with open_store(sqlite_db) as store, ThreadPoolExecutor(8) as threads:
        statements, stale = [], [Record("bad", "token", "t", {}, version=3)]
        appends = [append(1, campaign=f"c{number}") for number in range(7)]
        appends.insert(3, append(1, campaign="bad", records=stale))
        with store._database.write_transaction() as held:
            results = [threads.submit(store.append, each) for each in appends]
            while len(store._group._waiting) < 8:
                time.sleep(0.005)
            assert held.query("PRAGMA synchronous") == [(2,)]  # FULL
            assert held.query("PRAGMA journal_mode") == [("wal",)]
            held._raw.connection.set_trace_callback(statements.append)
        errors = [result.exception() for result in results]
        assert isinstance(errors.pop(3), Conflict)
        assert not any(errors)
        assert statements.count("BEGIN IMMEDIATE") == 1
        assert (len(store.campaigns()), store.head("bad")) == (7, 0)


def test_on_postgres_an_open_write_holds_up_no_other_campaign(postgres_db):
    def slow_restore():
        yield from (append(seq) for seq in range(1, 150))
        store.append(append(1, campaign="other"))
        assert store.campaigns() == ["other"]

    with open_store(postgres_db, wait_seconds=1) as store:
        store.append_all(slow_restore())
        assert store.campaigns() == ["marches", "other"]
