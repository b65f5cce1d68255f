"""A member asks for e-mail, confirms their address, stops it or erases it."""

import hmac
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from pydantic import AfterValidator, ConfigDict, Field, StringConstraints

from ledger.core import times
from ledger.core.fields import Frozen, Ref
from ledger.errors import NotFound, Refused
from ledger.persistence.campaign import StoredCampaign
from ledger_app.bridges.records import Records
from ledger_app.mail import rates
from ledger_app.mail.mailbox import Mailbox, digest_of, masked, new_link_secret
from ledger_app.service.host import Host
from ledger_app.service.mail_addresses import public_address
from ledger_app.service.operations import Context, OperationGroup
from ledger_app.service.settings import Settings
from projections.model import Shown
from projections.names import Names

group = OperationGroup("E-mail", "/mail", needs="member")

_AFRESH = {"due": "", "attempts": 0, "trouble": ""}


class MailWish(Frozen):
    model_config = ConfigDict(hide_input_in_errors=True)

    address: Annotated[str, StringConstraints(max_length=400), AfterValidator(public_address)] = (
        Field(examples=["ana@example.org"], repr=False)
    )


class NoticesWish(Frozen):
    on: bool


class MailStatus(Shown):
    offered: bool = Field(description="Whether this server sends e-mail.")
    address: str | None = Field(description="The confirmed one, with part of it left out.")
    notices: bool = Field(description="Whether it is told what waits on you.")
    unconfirmed: str | None = Field(description="An address that you have yet to confirm.")
    trouble: str | None = Field(description="Why the last message was delayed or refused.")
    text: str


def require_mail(settings: Settings) -> None:
    if not settings.smtp_url:
        raise Refused("This server sends no e-mail. Whoever runs it can set PBP_SMTP_URL.")


def _records(context: Context) -> Records:
    return Records(context.host.ledger.store, context.reader.campaign.name)


@group.get("")
def get_mail(context: Context) -> MailStatus:
    """How your own e-mail stands. Nobody can read another member's."""
    box = _records(context).get(Mailbox, context.reader.actor) or Mailbox(position=0)
    offered, address, told = bool(context.host.settings.smtp_url), masked(box.address), []
    if box.address and box.stopped:
        told.append(f"Notices are stopped. {address} can still get a link to sign in.")
    elif box.address:
        told.append(f"Notices go to {address}.")
    if box.asked and box.asked_until and not box.code:
        told.append(f"Nothing could be sent to {box.asked}. Check it, and ask again.")
    elif box.asked:
        sent = "was sent" if box.code else "is on its way"
        told.append(f"A message {sent} to {box.asked}. Open its link to confirm that it is yours.")
    return MailStatus(
        offered=offered,
        address=address if box.address else None,
        notices=offered and bool(box.address) and not box.stopped,
        unconfirmed=box.asked or None,
        trouble=box.trouble or None,
        text=" ".join(told or ["You have given no address."])
        if offered
        else "This server sends no e-mail.",
    )


@group.add("PUT", "")
def ask_for_mail(context: Context, form: MailWish) -> MailStatus:
    """Send an address the link that confirms it. Until then, any earlier address stays in use."""
    host, campaign, member = context.host, context.reader.campaign, context.reader.actor
    require_mail(host.settings)
    host.count_write(context.reader)
    records = _records(context)
    before = records.get(Mailbox, member) or Mailbox(position=campaign.state.seq)
    # A second tap finds the first one's message still to be sent.
    if before.asked != form.address or before.asked_until:
        rates.count_ask(host.ledger.store, campaign.name, member, form.address, host.ledger.clock())
    records.add(Mailbox(position=campaign.state.seq), member)
    asking = _AFRESH | {"asked": form.address, "asked_until": "", "code": ""}
    records.change(Mailbox, member, lambda box: box.but(**asking))
    host.mail_bell.set()
    if before.asked not in ("", form.address):
        host.ledger.store.scrub_records()
    return get_mail(context)


@group.add("PUT", "/notices")
def set_notices(context: Context, form: NoticesWish) -> MailStatus:
    """Stop notices, or start them again. The address stays, for signing in."""
    context.host.count_write(context.reader)
    if not _records(context).change(
        Mailbox, context.reader.actor, lambda box: _switched(box, form.on) if box.address else None
    ):
        raise Refused("You have no confirmed address. Give one first.")
    context.host.mail_bell.set()
    return get_mail(context)


@group.add("DELETE", "", 204)
def erase_address(
    context: Context,
    member: Annotated[Ref | None, Field(description="Yourself by default.")] = None,
) -> None:
    """Delete your address for good. A GM may delete anyone's, and isn't told if there was one."""
    reader = context.reader
    whose = Names(reader.view()).find_member(member or reader.actor)
    if whose != reader.actor:
        reader.require_gm("erase another member's address")
    context.host.count_erasure(reader)
    context.host.ledger.store.erase_record(reader.campaign.name, Mailbox.KIND, whose)


def _switched(box: Mailbox, on: bool) -> Mailbox:
    return box.but(stopped=not on, **_AFRESH)


@dataclass(frozen=True, slots=True)
class MailLink:
    """The mailbox that a message's link is for. Finding it changes nothing."""

    host: Host
    campaign: StoredCampaign
    member: str
    box: Mailbox

    def confirm(self) -> None:
        def confirmed(box: Mailbox) -> Mailbox | None:
            if not box.asked or box.code != self.box.code:
                return None
            # Whoever reads the address before can no longer stop or erase this one.
            stop = box.stop if box.asked == box.address else new_link_secret()
            new = Mailbox(address=box.asked, stop=stop, code=box.code, position=box.position)
            return new.but(sign_ins=box.sign_ins)

        store = self.host.ledger.store
        if box := self._change(confirmed):
            rates.count_answer(store, self.campaign.name, self.member, box.address)
            self.host.mail_bell.set()
            if self.box.address not in ("", box.address):
                store.scrub_records()

    def stop(self) -> None:
        self._change(lambda box: None if box.stopped else _switched(box, False))

    def erase(self) -> None:
        self.host.ledger.store.erase_record(self.campaign.name, Mailbox.KIND, self.member)

    def _change(self, how: Callable[[Mailbox], Mailbox | None]) -> Mailbox | None:
        return Records(self.host.ledger.store, self.campaign.name).change(Mailbox, self.member, how)


def link_to_confirm(host: Host, campaign: str, secret: str) -> MailLink:
    now = times.stamp(host.ledger.clock())
    return _link(
        host,
        campaign,
        secret,
        lambda box: box.code if not box.asked or now < box.asked_until else "",
        "This link is out of date, or a newer one has replaced it. Ask again on your own page.",
    )


def link_to_stop(host: Host, campaign: str, secret: str) -> MailLink:
    return _link(
        host,
        campaign,
        secret,
        lambda box: box.stop and digest_of(box.stop),
        "This link's address has been erased or replaced, so it gets no more from this campaign.",
    )


def _link(
    host: Host, name: str, secret: str, digest_in: Callable[[Mailbox], str], otherwise: str
) -> MailLink:
    """Fails alike for a bad secret and for a campaign that doesn't exist."""
    if campaign := host.find(name):
        for member, box in Records(host.ledger.store, campaign.name).all(Mailbox).items():
            if hmac.compare_digest(digest_in(box), digest_of(secret)):
                return MailLink(host, campaign, member, box)
    raise NotFound(otherwise)
