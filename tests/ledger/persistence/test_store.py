import pytest

from ledger.persistence import open_store
from ledger.persistence.errors import Conflict
from ledger.persistence.rows import Append, Derived, EventRow, Record, RequestRow
from tests.support.appends import append, event, latest_snapshot, part, seqs_of


def test_all_of_an_append_is_there_after_reopening(db):
    words, request = part(2, audience="gm"), RequestRow("k", b"print", 1, 2)
    first = append(1, 2, parts=[words], seeds=[(2, b"seed")], request=request)
    first.derived.snapshots.append((2, b"state"))
    first.records.append(Record("marches", "token", "t", {"member": "m1"}))
    with open_store(db) as store:
        store.append(first)
    with open_store(db) as store:
        assert store.campaigns() == ["marches"]
        assert store.signing_key("marches") == b"key"
        assert store.head("marches") == 2
        assert store.events("marches") == [event(1), event(2)]
        assert store.nodes("marches", {1, 2, 3}) == {1: b"node1", 2: b"node2"}
        assert latest_snapshot(store, "marches") == (2, b"state")
        assert store.parts("marches", [words.hash, "other"]) == {words.hash: words}
        assert store.seed("marches", 2) == b"seed"
        assert store.seeds("marches") == [(2, b"seed")]
        assert store.request("marches", "k") == request
        assert store.records("marches", None) == [first.records[0]._replace(version=1)]


def test_any_bytes_come_back_unchanged(store):
    row = EventRow(1, 'a "type", (odd) \\ é', bytes(range(256)) * 300)
    store.append(Append("marches", [row]))
    assert store.events("marches") == [row]


@pytest.mark.parametrize(
    "more",
    [
        {"events": [event(2)]},
        {"events": [event(4)]},
        {"events": [event(3), event(5)]},
        {"request": RequestRow("used", b"", 3, 3)},
        {"signing_key": b"another"},
        {"records": [Record("marches", "token", "t", {}, version=7)]},
    ],
    ids=["seq taken", "gap", "inner gap", "request key", "campaign name", "record version"],
)
def test_a_conflict_writes_nothing(store, more):
    store.append(append(1, 2, request=RequestRow("used", b"", 1, 2)))
    refused = append(3, parts=[part(3)], seeds=[(3, b"seed")])
    for name, value in more.items():
        setattr(refused, name, value)
    with pytest.raises(Conflict):
        store.append(refused)
    assert store.head("marches") == 2
    assert store.signing_key("marches") == b"key"
    assert not store.parts_between("marches", 0, 9)
    assert not store.seeds("marches")
    assert not store.nodes("marches", [3])
    store.append(append(3))


def test_ranges_run_from_after_up_to_and_including(store):
    store.append(append(*range(1, 11)))
    store.append(append(*range(1, 21), campaign="other"))
    assert seqs_of(store.events("marches", after=3, upto=6)) == [4, 5, 6]
    assert seqs_of(store.events("marches", after=3, limit=2)) == [4, 5]
    assert seqs_of(store.events("marches", upto=6, limit=2, newest_first=True)) == [6, 5]
    assert store.events_at("marches", [9, 2, 9, 15]) == [event(2), event(9)]
    assert store.tagged("marches", "odd", after=3, upto=7) == [event(5), event(7)]
    assert seqs_of(store.tagged("marches", "even", limit=2, newest_first=True)) == [10, 8]
    assert len(store.tagged("marches", "odd")) == 5
    assert len(store.tagged("marches", "odd", upto=5)) == 3


def test_numbers_out_of_any_range_do_not_crash(store):
    store.append(append(1, 2))
    huge = 10**30
    assert seqs_of(store.events("marches", after=-huge, upto=huge, limit=huge)) == [1, 2]
    assert store.events("marches", after=huge) == store.events("marches", limit=-1) == []
    assert store.events("marches", upto=0) == store.events_at("marches", [huge, -huge]) == []
    assert store.seed("marches", huge) is latest_snapshot(store, "marches", huge) is None


def test_any_text_is_a_key_that_misses_until_it_is_written(store):
    keys = ["marches\0", "\ud800", "marches\\0000", "' OR 1=1 --", "%s?", "MARCHES", "Méi 🎲"]
    store.append(append(1))
    for key in [*keys, "", "x" * 100_000]:
        assert store.head(key) == len(store.tagged("marches", key)) == 0
        assert store.signing_key(key) is latest_snapshot(store, key) is store.seed(key, 1) is None
        assert store.request("marches", key) is store.record(key, key, key) is None
        assert store.events(key) == store.tagged("marches", key) == store.records(key, key) == []
        assert store.parts("marches", [key]) == store.nodes(key, [1]) == {}
        assert not store.delete_record(key, key, key)
    for key in keys:
        store.append(append(1, campaign=key, request=RequestRow(key, b"", 1, 1)))
        record = store.put_record(Record(key, key, key, {"text": key}))
        assert store.records(key, key) == [record]
        assert [request.key for request in store.requests(key)] == [key]
    assert store.campaigns() == sorted([*keys, "marches"])


def test_a_key_too_long_to_index_is_refused(store):
    with pytest.raises(ValueError, match="at most"):
        store.append(append(1, request=RequestRow("k" * 5000, b"", 1, 1)))
    assert store.campaigns() == []


def test_the_first_opening_of_a_part_stands(store):
    secret, restored = part(1, audience="gm"), part(2, audience="gm")._replace(opened=2)
    store.append(append(1, 2, parts=[secret, restored]))
    store.append(append(3, opens=[(secret.hash, 3)]))
    store.append(append(4, opens=[(secret.hash, 4)]))
    assert store.parts_between("marches", 0, 4) == [secret._replace(opened=3), restored]
    assert store.parts_between("marches", 1, 2) == [restored]
    assert store.parts("other", [secret.hash]) == {}


def test_the_snapshot_is_the_latest_at_or_before(store):
    store.append(append(*range(1, 9), derived=Derived(snapshots=[(3, b"a"), (6, b"b")])))
    found = [latest_snapshot(store, "marches", upto) for upto in (2, 3, 5, 6, None)]
    assert found == [None, (3, b"a"), (3, b"a"), (6, b"b"), (6, b"b")]


def test_a_record_changes_only_from_its_stored_version(store):
    new = Record("", "bridge", "forum", {"position": 1})
    first = store.put_record(new)
    second = store.put_record(first._replace(value={"position": 2}))
    for stale in (new, first):
        with pytest.raises(Conflict):
            store.put_record(stale)
    other = store.put_record(Record("marches", "token", "t", {}))
    assert store.record("", "bridge", "forum") == second == (*new[:3], {"position": 2}, 2)
    assert store.records(None, None) == [second, other]
    assert store.records("", None) == store.records(None, "bridge") == [second]
    assert store.delete_record("", "bridge", "forum")
    with pytest.raises(Conflict):
        store.put_record(second)


def test_a_bulk_load_is_read_back_across_pages(store):
    seqs = range(1, 1201)
    requests = [RequestRow(f"{seq:04}", b"f", seq, seq) for seq in seqs]
    store.append_all(append(seq, parts=[part(seq)], request=requests[seq - 1]) for seq in seqs)
    assert store.events_at("marches", seqs) == [event(seq) for seq in seqs]
    assert len(store.parts("marches", [part(seq).hash for seq in seqs])) == 1200
    assert list(store.requests("marches")) == requests


def test_a_replacement_that_fails_leaves_the_old_campaign(store):
    def damaged_backup():
        yield from (append(seq) for seq in range(1, 300))
        assert store.head("marches") == 2
        raise OSError("cut short")

    store.append(append(1, 2, parts=[part(1)]))
    with pytest.raises(OSError, match="cut short"):
        store.append_all(damaged_backup(), replacing="marches")
    assert store.head("marches") == 2
    assert store.parts_between("marches", 0, 2) == [part(1)]


def test_replacing_a_campaign_leaves_nothing_of_it_and_all_of_others(store):
    for name in ("marches", "other"):
        old = append(1, 2, campaign=name, parts=[part(1), part(2)], seeds=[(2, b"s")])
        old.opens, old.request = [(part(1).hash, 2)], RequestRow("k", b"", 1, 2)
        old.records, old.derived.snapshots = [Record(name, "token", "t", {})], [(2, b"state")]
        store.append(old)
    store.append_all([append(1, parts=[part(1)], signing_key=b"new")], replacing="marches")
    assert (store.head("marches"), store.signing_key("marches")) == (1, b"new")
    assert store.parts_between("marches", 0, 9) == [part(1)]
    assert (
        store.seeds("marches") == store.records("marches") == store.tagged("marches", "even") == []
    )
    assert latest_snapshot(store, "marches") is store.request("marches", "k") is None
    store.append_all((), replacing="marches")
    assert store.campaigns() == ["other"]
    assert (store.head("other"), len(store.parts_between("other", 0, 9))) == (2, 2)


def test_records_can_be_read_by_a_range_of_keys(store):
    for key in ("t:1:09", "t:1:10", "t:1:10:2", "t:1:11", "t:10:10"):
        store.put_record(Record("marches", "post", key, {}))
    found = store.records("marches", "post", ("t:1:10", "t:1:10~"))
    assert [one.key for one in found] == ["t:1:10", "t:1:10:2"]
