"""One worker's turn at one thread: take the lease, send in order, note each step, let go."""

import threading
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial

from ledger.core import times
from ledger.errors import LedgerError
from ledger.persistence.errors import StoreError
from ledger_app.bridges.channels import Channel, channel_of
from ledger_app.bridges.discord.reminders import reminder
from ledger_app.bridges.forums.forum import Sent
from ledger_app.bridges.messages import BridgedThread, Message
from ledger_app.bridges.notes import Reasons, without
from ledger_app.bridges.outbound import CALL_SECONDS, Undelivered
from ledger_app.bridges.records import Failure, Outlet, Party, Records
from ledger_app.bridges.summaries import pieces_of
from ledger_app.service.host import Host
from ledger_app.service.logs import log

LEASE = timedelta(seconds=6 * CALL_SECONDS)
_MESSAGES_A_TURN = 50
_ROOM_BESIDE_PINGS = 1500
_FIRST_WAIT, _LONGEST_WAIT = 2, 900


def is_free(outlet: Outlet, now: datetime) -> bool:
    stuck = outlet.failure is not None and outlet.failure.stuck
    return not stuck and max(outlet.held_until, outlet.not_before) <= times.stamp(now)


class Delivery:
    def __init__(self, host: Host, reasons: Reasons, campaign: str, key: str) -> None:
        self._host, self._worker, self._campaign, self._key = host, reasons.worker, campaign, key
        self._records, self._reasons = Records(host.ledger.store, campaign), reasons

    def run(self, stopping: threading.Event) -> None:
        if stopping.is_set() or not self._records.change(Outlet, self._key, self._taken):
            return
        try:
            for _ in range(_MESSAGES_A_TURN):
                if stopping.is_set() or not self._step(stopping):
                    break
        finally:
            self._note(lambda outlet: outlet.but(holder=None, held_until=""))

    def _after(self, seconds: float) -> str:
        return times.stamp(self._host.ledger.clock() + timedelta(seconds=seconds))

    def _taken(self, outlet: Outlet) -> Outlet | None:
        if not is_free(outlet, self._host.ledger.clock()):
            return None
        return outlet.but(holder=self._worker, held_until=self._after(LEASE.total_seconds()))

    def _note(self, how: Callable[[Outlet], Outlet]) -> bool:
        """Renews the lease. False if it has passed to another worker, or the thread is gone."""

        def held(outlet: Outlet) -> Outlet | None:
            if outlet.holder != self._worker:
                return None
            return how(outlet.but(held_until=self._after(LEASE.total_seconds())))

        return self._records.change(Outlet, self._key, held) is not None

    def _step(self, stopping: threading.Event) -> bool:
        """Deal with one message. True if another may follow at once."""
        host, records = self._host, self._records
        campaign = host.ledger.campaign(self._campaign)
        outlet, channel = records.get(Outlet, self._key), channel_of(host, records, self._key)
        if not (outlet and channel) or outlet.not_before > self._after(0):
            return False
        thread = BridgedThread(
            campaign,
            outlet,
            records.get(Party, self._key) or Party(),
            host.ledger.clock(),
            host.base_url(),
            channel.format,
            channel.prompt,
            partial(self._reasons.recall, campaign, self._key),
        )
        message = thread.next_message() or reminder(thread, records, self._key)
        if message is None:
            return False
        resumed = outlet.sending == message.key
        try:
            if not (resumed and outlet.skip) and not self._send(thread, channel, message, stopping):
                return False
        except StoreError:
            raise
        except Exception as error:
            self._note(partial(self._failed, message, _as_undelivered(error)))
            return False
        return self._note(partial(_settled, message))

    def _send(
        self,
        thread: BridgedThread,
        channel: Channel,
        message: Message,
        stopping: threading.Event,
    ) -> bool:
        """True once every piece is out."""
        document, limit = message.compose(), _ROOM_BESIDE_PINGS if message.pings else None
        pieces = pieces_of(document, channel.format, self._campaign, thread.base_url, limit)
        resumed = thread.outlet.sending == message.key
        sent = thread.outlet.pieces_sent if resumed else 0
        # The last try may have arrived, though its answer was lost or its worker died.
        if (
            resumed
            and not thread.outlet.unsent
            and sent < len(pieces)
            and channel.has(pieces[sent])
        ):
            sent += 1
        for count, piece in enumerate(pieces[sent:], sent + 1):
            if not self._note(partial(_begun, message, count)):
                return False
            done = channel.send(piece, message.reply_to, message.pings if count == 1 else ())
            if not self._note(partial(self._advanced, count, done)):
                return False
            if count < len(pieces) and (done.wait or stopping.is_set()):
                return False
        return True

    def _advanced(self, count: int, done: Sent, outlet: Outlet) -> Outlet:
        return outlet.but(
            pieces_sent=count,
            unsent=True,
            held_at=self._after(0) if done.held else None,
            unqueued=not done.held,
            failure=None,
            last_sent=self._after(0),
            not_before=self._after(done.wait) if done.wait else outlet.not_before,
        )

    def _failed(self, message: Message, error: Undelivered, outlet: Outlet) -> Outlet:
        attempts = outlet.failure.attempts + 1 if outlet.failure else 1
        wait = error.wait or min(_FIRST_WAIT << min(attempts - 1, 16), _LONGEST_WAIT)
        failure = Failure(
            at=self._after(0),
            reason=str(error),
            attempts=attempts,
            stuck=error.lasting,
            paused=bool(error.wait),
        )
        return outlet.but(
            sending=message.key,
            pieces_sent=outlet.pieces_sent if outlet.sending == message.key else 0,
            skip=False,
            unsent=outlet.unsent or error.unsent,
            failure=failure,
            not_before=self._after(wait),
        )


def _begun(message: Message, count: int, outlet: Outlet) -> Outlet:
    return outlet.but(sending=message.key, pieces_sent=count - 1, skip=False, unsent=False)


def _settled(message: Message, outlet: Outlet) -> Outlet:
    outlet = outlet.but(notes=without(outlet, *message.notes), **message.then)
    if message.key == "lapsed":  # it may come between two pieces of another message
        return outlet
    return outlet.but(sending=None, pieces_sent=0, skip=False, unsent=False, failure=None)


def _as_undelivered(error: Exception) -> Undelivered:
    if isinstance(error, Undelivered):
        return error
    if not isinstance(error, LedgerError):
        log.exception("A bridge could not compose a message")
    return Undelivered("The ledger could not compose this message. Skip it.", lasting=True)
