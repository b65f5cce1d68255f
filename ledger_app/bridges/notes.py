"""Notes tell the sender how a post or a slash command is to be answered.

A note is opened before its commands run, so the sender never meets their events without it. If
the worker dies in between, the note lapses and the events are announced like any others.
"""

import secrets
import threading
from collections import OrderedDict
from datetime import datetime, timedelta

from ledger.core import times
from ledger.persistence.campaign import StoredCampaign
from ledger_app.bridges.records import SITES, Note, Outlet, Records

GRACE = timedelta(seconds=30)
MOST_NOTES = 50
_MOST_SEEN = 50
_MOST_REASONS = 1000


class Reasons:
    """Why one worker refused posts. Reasons quote names that may be erased, so none is stored."""

    def __init__(self) -> None:
        self.worker, self._guard = secrets.token_hex(8), threading.Lock()
        self._kept: OrderedDict[tuple[str, str, int], tuple[int, str]] = OrderedDict()

    def remember(self, campaign: StoredCampaign, key: str, post: int, reason: str) -> None:
        with self._guard:
            self._kept[campaign.name, key, post] = campaign.state.erasures, reason
            if len(self._kept) > _MOST_REASONS:
                self._kept.popitem(last=False)

    def recall(self, campaign: StoredCampaign, key: str, note: Note) -> str | None:
        erasures, reason = self._kept.get((campaign.name, key, note.id), (-1, ""))
        return reason if erasures == campaign.state.erasures else None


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
        # A forum's posts each have a record, and one that was queued may come very late.
        forgotten = () if key.partition(":")[0] in SITES else seen[:-_MOST_SEEN]
        return outlet.but(
            notes=(*without(outlet, note.id), *kept),
            seen=tuple(seen[-_MOST_SEEN:]),
            seen_before=max([outlet.seen_before, *forgotten]),
        )

    records.change(Outlet, key, closed)


def add_note(records: Records, key: str, note: Note) -> None:
    """A second reply to a post. If the first has not gone out, it says both."""

    def added(outlet: Outlet) -> Outlet:
        first = next((one for one in outlet.notes if one.id == note.id), note.but(pending=False))
        both = first.but(asks=tuple(dict.fromkeys((*first.asks, *note.asks))))
        return outlet.but(notes=(*without(outlet, note.id), both)[-MOST_NOTES:])

    records.change(Outlet, key, added)


def without(outlet: Outlet, *ids: int) -> tuple[Note, ...]:
    return tuple(note for note in outlet.notes if note.id not in ids)
