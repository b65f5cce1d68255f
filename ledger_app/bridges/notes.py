"""Notes tell the sender how a post or a slash command is to be answered.

A note is opened before its commands run, so the sender never meets their events without it. If
the worker dies in between, the note lapses and the events are announced like any others.
"""

from datetime import datetime, timedelta

from ledger.core import times
from ledger_app.bridges.records import Note, Outlet, Records

GRACE = timedelta(seconds=30)
MOST_NOTES = 50
_MOST_SEEN = 50


def has_seen(outlet: Outlet, post: int) -> bool:
    return post in outlet.seen or post <= outlet.seen_before


def is_awaited(note: Note, now: datetime) -> bool:
    return note.pending and note.at > times.stamp(now - GRACE)


def open_note(records: Records, key: str, note: Note) -> bool:
    """False if nothing is sent to that thread, or the post was carried out before."""

    def opened(outlet: Outlet) -> Outlet | None:
        if has_seen(outlet, note.id):
            return None
        # A thread that is stuck forgets its oldest replies. Their rolls are still announced.
        return outlet.but(notes=(*without(outlet, note.id), note)[-MOST_NOTES:])

    return records.change(Outlet, key, opened) is not None


def close_note(records: Records, key: str, note: Note) -> None:
    """The first of two deliveries to finish is the one that is answered."""

    def closed(outlet: Outlet) -> Outlet | None:
        if has_seen(outlet, note.id):
            return None
        seen = sorted((*outlet.seen, note.id))
        kept = (note.but(pending=False),) if note.span or note.asks or note.refused_by else ()
        return outlet.but(
            notes=(*without(outlet, note.id), *kept),
            seen=tuple(seen[-_MOST_SEEN:]),
            seen_before=max([outlet.seen_before, *seen[:-_MOST_SEEN]]),
        )

    records.change(Outlet, key, closed)


def without(outlet: Outlet, *ids: int) -> tuple[Note, ...]:
    return tuple(note for note in outlet.notes if note.id not in ids)
