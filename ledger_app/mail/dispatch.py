"""One worker's turn at one mailbox.

Each step swaps the record only if it is still as the step before left it. So of several workers
one sends, and a member who stops or leaves meanwhile gets nothing.
"""

from collections.abc import Callable, Mapping
from datetime import timedelta

from ledger.access import new_secret
from ledger.core import times
from ledger_app.bridges.records import Records
from ledger_app.mail.letters import CONFIRM_DAYS, SIGN_IN_MINUTES, Letter, LetterWriter
from ledger_app.mail.mailbox import Mailbox, digest_of, new_link_secret
from ledger_app.mail.notices import news_for
from ledger_app.mail.smtp import Postman, Unsent
from ledger_app.service.host import Host
from projections.view import View

LEASE = timedelta(minutes=5)
_FIRST_WAIT, _LONGEST_WAIT = timedelta(minutes=1), timedelta(hours=6)
_GIVEN_UP = {"stopped": True, "wants_sign_in": False}
_MOST_ATTEMPTS = 28  # about five days, after which a delay is a refusal


def needs_a_look(box: Mapping[str, object], head: int, now: str) -> bool:
    """Of a mailbox as it is stored, since reading thousands into models would be slow."""
    if "address" not in box and "asked" not in box:
        return False
    return str(box.get("due", "")) <= now or (box["position"] != head and "held" not in box)


class Dispatch:
    def __init__(self, host: Host, postman: Postman, campaign: str, member: str) -> None:
        self._host, self._postman, self._member = host, postman, member
        self._records = Records(host.ledger.store, campaign)
        # In this order, so that the campaign is no older than the mailbox.
        self._box = self._records.get(Mailbox, member)
        self._campaign, self._now = host.ledger.campaign(campaign), host.ledger.clock()

    def step(self) -> bool:
        """Send a letter, or else note when to look again. True if it sent one. Raises `Unsent`."""
        box, campaign, member = self._box, self._campaign, self._member
        store, now = self._host.ledger.store, times.stamp(self._now)
        if not box or not needs_a_look(
            box.model_dump(exclude_defaults=True), campaign.state.seq, now
        ):
            return False
        # A restore may have brought back the address of someone who has since gone.
        later = campaign.events(member, after=box.position)
        if member not in campaign.state.members or any(one.data.forgets() for one in later):
            store.erase_record(campaign.name, Mailbox.KIND, member)
            return False
        if box.asked and "" < box.asked_until <= now:
            box = box.but(asked="", asked_until="", code="")
            if not self._swap(box):
                return False
            store.scrub_records()
        return self._next_letter(box.but(position=campaign.state.seq, held=False))

    def _next_letter(self, box: Mailbox) -> bool:
        table = View(self._campaign)
        write = LetterWriter(table, self._member, box, self._host.settings.public_url)
        if box.wants_sign_in:
            invite = new_secret("invite")
            letter = write.sign_in(invite)
            return self._send(box, letter, {"wants_sign_in": False}, lambda: self._issue(invite))
        if box.asked and not box.asked_until:
            secret = new_link_secret()
            asked = {"code": digest_of(secret), "asked_until": self._after(timedelta(CONFIRM_DAYS))}
            return self._send(box, write.confirmation(secret), asked)
        news = news_for(table, self._member, box, self._now)
        if news.new or news.late:
            return self._send(news.box, write.notice(news), news.once_told(self._now))
        # What was put off may have been settled since.
        calm = news.box.but(attempts=0, trouble="") if box.attempts else news.box
        self._swap(calm.but(due=min(calm.due, box.asked_until or calm.due)))
        return False

    def _issue(self, invite: str) -> None:
        lasts = timedelta(minutes=SIGN_IN_MINUTES)
        self._host.access.issue(
            self._campaign, "invite", self._member, "link by e-mail", invite, lasts=lasts
        )

    def _send(
        self,
        box: Mailbox,
        letter: Letter,
        then: Mapping[str, object],
        prepare: Callable[[], None] = lambda: None,
    ) -> bool:
        def go() -> bool:
            prepare()
            # Noted before it goes, so that a worker which is killed leaves no second copy.
            return self._swap(box.but(**then, due="", attempts=0, trouble=""))

        if not self._swap(box.but(held=True, due=self._after(LEASE))):
            return False
        try:
            return self._postman.send(letter, self._now, go)
        except Unsent as error:
            self._failed(box, then, error)
            raise

    def _failed(self, before: Mailbox, then: Mapping[str, object], error: Unsent) -> None:
        def noted(box: Mailbox) -> Mailbox | None:
            if (box.address, box.asked) != (before.address, before.asked):
                return None
            box = box.but(**{name: getattr(before, name) for name in then}, held=False)
            if error.setback == "refusal" or before.attempts >= _MOST_ATTEMPTS:
                ended = {"asked_until": then["asked_until"]} if "code" in then else _GIVEN_UP
                return box.but(**ended, due="", attempts=0, trouble=str(error))
            if error.setback == "outage":  # its cause is for the host's log
                return box.but(due="", trouble="The mail server is down. Your mail is kept for it.")
            wait = min(_FIRST_WAIT * 2**before.attempts, _LONGEST_WAIT)
            trouble = f"{error} It will be tried again."
            return box.but(
                held=True, due=self._after(wait), attempts=before.attempts + 1, trouble=trouble
            )

        self._records.change(Mailbox, self._member, noted)

    def _after(self, wait: timedelta) -> str:
        return times.stamp(self._now + wait)

    def _swap(self, new: Mailbox) -> bool:
        if not self._records.change(
            Mailbox, self._member, lambda old: new if old == self._box else None
        ):
            return False
        self._box = new
        return True
