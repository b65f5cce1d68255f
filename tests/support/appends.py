"""Made-up rows for the store's tests, which need no rule of play."""

from hashlib import sha256

from ledger.persistence.keys import clamp, escape
from ledger.persistence.rows import Append, Derived, EventRow, PartRow


def event(seq):
    return EventRow(seq, "told", b'{"seq":%d}' % seq)


def part(seq, value=b'"words"', audience="table"):
    salt = sha256(b"salt%d" % seq + value).digest()
    return PartRow(sha256(salt + value).hexdigest(), seq, audience, salt, value)


def append(*seqs, campaign="marches", **more):
    """These events, each with a node and a tag, creating the campaign at event 1."""
    derived = Derived(
        nodes=[(seq, b"node%d" % seq) for seq in seqs],
        tags=[("odd" if seq % 2 else "even", seq) for seq in seqs],
    )
    defaults = {"derived": derived, "signing_key": b"key" if 1 in seqs else None}
    return Append(campaign, [event(seq) for seq in seqs], **defaults | more)


def seqs_of(rows):
    return [row.seq for row in rows]


def latest_snapshot(store, campaign, upto=None):
    """The seq and bytes of the latest snapshot at or before `upto`."""
    select = store.snapshot_recorder.select_events
    found = select(escape(campaign), lte=clamp(upto), desc=True, limit=1)
    return (found[0].originator_version, found[0].state) if found else None
