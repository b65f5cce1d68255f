"""Limits on mail that nobody has answered. They are stored, so they hold across workers."""

import math
from collections.abc import Callable, Iterable
from datetime import datetime, timedelta

from ledger.persistence.store import Store
from ledger_app.bridges.records import ONLY, BridgeRecord, Records
from ledger_app.mail.mailbox import digest_of
from ledger_app.service.errors import TooFast

MOST_SIGN_INS = 6  # a day
_HOUR, _DAY, _WEEK = timedelta(hours=1), timedelta(days=1), timedelta(days=7)


class AddressAsk(BridgeRecord):
    inbox: str
    campaign: str
    member: str
    at: datetime


class Unanswered(BridgeRecord):
    """The whole host's requests to confirm an address, of the last week."""

    KIND = "mail-unanswered"
    asks: tuple[AddressAsk, ...] = ()


def _inbox(address: str) -> str:
    """The same for the usual spellings of one inbox, and too short to tell an address by."""
    local, _, domain = address.lower().partition("@")
    return digest_of(f"{local.partition('+')[0].replace('.', '')}@{domain}")[:4]


def _wait(moments: Iterable[datetime], most: int, period: timedelta, now: datetime) -> int:
    """The seconds until there is room for one more."""
    latest = sorted(moments)[-most:]
    if len(latest) < most:
        return 0
    return max(0, math.ceil((latest[0] + period - now).total_seconds()))


def count_ask(store: Store, campaign: str, member: str, address: str, now: datetime) -> None:
    """Raises `TooFast`."""
    ask = AddressAsk(inbox=_inbox(address), campaign=campaign, member=member, at=now)

    def counted(asks: Iterable[AddressAsk]) -> list[AddressAsk]:
        recent = [one for one in asks if one.at > now - _WEEK]
        here = [one for one in recent if one.campaign == campaign]
        for some, most, period, what in (
            ([one for one in here if one.member == member], 5, _DAY, "a day from one member"),
            (here, 30, _DAY, "a day from one campaign"),
            ([one for one in recent if one.inbox == ask.inbox], 3, _WEEK, "a week to one address"),
        ):
            if wait := _wait((one.at for one in some), most, period, now):
                raise TooFast(f"{most} unanswered messages {what}", wait)
        return [*recent, ask]

    _change(store, counted)


def count_answer(store: Store, campaign: str, member: str, address: str) -> None:
    """Whoever confirms was not pestered."""
    answered = _inbox(address), campaign, member
    _change(
        store,
        lambda asks: (one for one in asks if (one.inbox, one.campaign, one.member) != answered),
    )


def _change(store: Store, how: Callable[[Iterable[AddressAsk]], Iterable[AddressAsk]]) -> None:
    records = Records(store, "")
    records.add(Unanswered(), ONLY)
    records.change(Unanswered, ONLY, lambda old: Unanswered(asks=tuple(how(old.asks))))


def may_sign_in(before: Iterable[str], now: datetime) -> bool:
    """Anyone who knows an address can ask for a link to it."""
    moments = list(map(datetime.fromisoformat, before))
    return not (_wait(moments, 3, _HOUR, now) or _wait(moments, MOST_SIGN_INS, _DAY, now))
