"""Sends what the mailboxes call for, in the background. Every worker runs one."""

import threading
import time
from collections import deque
from datetime import datetime, timedelta

from ledger.core import times
from ledger.persistence.errors import StoreError
from ledger_app.bridges.records import Records
from ledger_app.mail import rates
from ledger_app.mail.dispatch import Dispatch, needs_a_look
from ledger_app.mail.mailbox import Mailbox
from ledger_app.mail.smtp import Postman, Unsent
from ledger_app.service.host import Host
from ledger_app.service.logs import log

POLL_SECONDS = 20
_TICK_SECONDS = 0.25
_REST_FOR_EACH_SECOND_OF_LOOKING = 20
_AFTER_AN_OUTAGE = timedelta(minutes=1)
_MOST_SIGN_INS_WAITING = 1000


class Mailer:
    def __init__(self, host: Host) -> None:
        host.settings.check_mail()
        self.host, self.postman = host, Postman(host.settings)
        self._locked_out: deque[tuple[str, str]] = deque(maxlen=_MOST_SIGN_INS_WAITING)
        self._outage: tuple[str, datetime] | None = None  # its cause, and when to try again
        self._looking_seconds = 0.0

    def ask_to_sign_in(self, address: str, campaign: str = "") -> None:
        """Nothing is looked up yet, so not even the time taken tells if the address is known."""
        self._locked_out.append((address.lower(), campaign))
        self.host.mail_bell.set()

    def run(self, stopping: threading.Event) -> None:
        bell, next_look = self.host.mail_bell, 0.0
        while not stopping.wait(_TICK_SECONDS):
            if bell.is_set() or time.monotonic() >= next_look:
                bell.clear()
                self.send_all(stopping)
                next_look = time.monotonic() + POLL_SECONDS
                # Or strangers could keep it looking, by asking for links.
                stopping.wait(min(self._looking_seconds * _REST_FOR_EACH_SECOND_OF_LOOKING, 5))

    def send_all(self, stopping: threading.Event | None = None) -> None:
        for campaign, member in self._due():
            if (stopping and stopping.is_set()) or self._is_down():
                return
            try:
                while Dispatch(self.host, self.postman, campaign, member).step():
                    self._outage = None
            except Unsent as error:
                self._note(error, campaign)
            except StoreError:
                raise
            except Exception:
                log.exception("Mail of %s failed", campaign)

    def _due(self) -> list[tuple[str, str]]:
        """Two queries, however many campaigns there are. Links come before notices."""
        store, began = self.host.ledger.store, time.monotonic()
        self._note_sign_ins()
        heads, now = store.heads(), times.stamp(self.host.ledger.clock())
        boxes = store.records(kind=Mailbox.KIND)
        due = [one for one in boxes if needs_a_look(one.value, heads.get(one.campaign, 0), now)]
        due.sort(key=lambda one: not one.value.keys() & {"wants_sign_in", "asked"})
        self._looking_seconds = time.monotonic() - began
        return [(one.campaign, one.key) for one in due]

    def _note_sign_ins(self) -> None:
        store, now = self.host.ledger.store, self.host.ledger.clock()
        wanted = {self._locked_out.popleft() for _ in range(len(self._locked_out))}

        def asked(box: Mailbox) -> Mailbox | None:
            if box.wants_sign_in or not rates.may_sign_in(box.sign_ins, now):
                return None
            lately = (*box.sign_ins, times.stamp(now))[-rates.MOST_SIGN_INS :]
            return box.but(wants_sign_in=True, sign_ins=lately, due="")

        for one in store.records(kind=Mailbox.KIND) if wanted else ():
            address = one.value.get("address", "").lower()
            if wanted & {(address, ""), (address, one.campaign)}:
                Records(store, one.campaign).change(Mailbox, one.key, asked)

    def _is_down(self) -> bool:
        return self._outage is not None and self.host.ledger.clock() < self._outage[1]

    def _note(self, error: Unsent, campaign: str) -> None:
        if error.setback != "outage":
            log.warning("Mail to a member of %s was not sent. %s", campaign, error)
            return
        if self._outage is None or self._outage[0] != str(error):
            log.warning("Mail waits. %s", error)
        self._outage = str(error), self.host.ledger.clock() + _AFTER_AN_OUTAGE
