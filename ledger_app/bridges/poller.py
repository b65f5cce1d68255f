"""Reads each forum's topics in turn. Every worker runs one; the first to move `next_at` reads."""

import threading
from collections.abc import Callable, Hashable
from datetime import timedelta
from functools import partial

import httpx

from ledger.core import times
from ledger.persistence.errors import StoreError
from ledger_app.bridges.channels import topic_of
from ledger_app.bridges.forums.hearing import Hearing
from ledger_app.bridges.forums.poll import Poll
from ledger_app.bridges.outbound import Undelivered
from ledger_app.bridges.records import SITES, Failure, Outlet, Party, Polling, Records
from ledger_app.bridges.rounds import Address, Rounds
from ledger_app.bridges.sender import Sender
from ledger_app.service.errors import TooFast
from ledger_app.service.logs import log

# These are in turns of the setting `poll_seconds`.
_PAUSE = 1 / 30
_QUIET = 4
_REVIEW = 10
_LONGEST_WAIT = 30
_LIVELY_FOR = timedelta(days=1)
_LEASE_SECONDS = 120


class _Stopped(Exception):
    """The server is stopping."""


class Poller(Rounds):
    def __init__(self, sender: Sender) -> None:
        super().__init__()
        self.host, self._sender = sender.host, sender
        self._forums: dict[tuple[str, str], str] = {}  # by campaign and platform

    def due(self) -> list[Address]:
        store, now = self.host.ledger.store, self._after(0)
        found = sorted(
            (next_at, record.campaign, record.key)
            for record in store.records(kind=Outlet.KIND)
            if record.key.partition(":")[0] in SITES
            if (next_at := record.value.get("polling", {}).get("next_at", "")) <= now
        )
        if found:
            self._forums = {
                (record.campaign, platform): httpx.URL(record.value["url"]).netloc.decode()
                for platform, site in SITES.items()
                for record in store.records(kind=site.KIND)
            }
        return [(campaign, key) for _, campaign, key in found]

    def lane(self, address: Address) -> Hashable:
        """A forum gets one request at a time, however many games it has."""
        return self._forums.get((address[0], address[1].partition(":")[0]))

    def work(self, address: Address, stopping: threading.Event) -> None:
        (campaign, key), host = address, self.host
        records = Records(host.ledger.store, campaign)
        topic, party = topic_of(host, records, key), records.get(Party, key)
        outlet = records.change(Outlet, key, self._taken)
        if not (topic and party and outlet):
            return

        def note(how: Callable[[Polling], Polling]) -> None:
            records.change(Outlet, key, lambda old: old.but(polling=how(old.polling)))

        def pause() -> None:
            if stopping.wait(self._turns(_PAUSE)):
                raise _Stopped

        was, reasons = outlet.polling, self._sender.reasons
        hearing = Hearing(host, reasons, campaign, topic, party, was.every_post)
        review = was.review_at <= self._after(0)
        try:
            note(partial(self._read, Poll(hearing, pause).run(outlet, review), review))
        except _Stopped:
            note(lambda polling: polling.but(next_at=""))
        except TooFast as error:
            note(partial(self._failed, Undelivered(str(error), lasting=False, wait=error.seconds)))
        except Undelivered as error:
            note(partial(self._failed, error))
        except StoreError:
            raise
        except Exception:
            log.exception("A bridge could not read a topic of %s", campaign)
            reason = "The ledger could not read the topic. The server's log says why."
            note(partial(self._failed, Undelivered(reason, lasting=True)))
        finally:
            self._sender.wake(campaign, key)

    def _turns(self, count: float) -> float:
        return count * self.host.settings.poll_seconds

    def _after(self, seconds: float) -> str:
        return times.stamp(self.host.ledger.clock() + timedelta(seconds=seconds))

    def _taken(self, outlet: Outlet) -> Outlet | None:
        """A lease that lapses does no harm, since no post is carried out twice."""
        if outlet.polling.next_at > self._after(0):
            return None
        return outlet.but(polling=outlet.polling.but(next_at=self._after(_LEASE_SECONDS)))

    def _read(self, read: Polling, reviewed: bool, stored: Polling) -> Polling:
        now = self._after(0)
        lively_at = now if read.newest > stored.newest else stored.lively_at
        lively = lively_at > self._after(-_LIVELY_FOR.total_seconds())
        return read.but(
            every_post=stored.every_post,
            read_at=now,
            lively_at=lively_at,
            next_at=self._after(self._turns(1 if lively else _QUIET)),
            review_at=self._after(self._turns(_REVIEW)) if reviewed else stored.review_at,
            failure=None,
        )

    def _failed(self, error: Undelivered, polling: Polling) -> Polling:
        attempts = polling.failure.attempts + 1 if polling.failure else 1
        failure = Failure(
            at=self._after(0),
            reason=str(error),
            attempts=attempts,
            paused=bool(error.wait),
        )
        wait = error.wait or self._turns(min(1 << min(attempts - 1, 16), _LONGEST_WAIT))
        return polling.but(failure=failure, next_at=self._after(wait))
