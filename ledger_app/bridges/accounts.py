"""Links between seats and accounts on a platform, made with one-time codes."""

import hashlib
import hmac
import re
import secrets
from datetime import timedelta

from pydantic import Field

from ledger.core import times
from ledger.core.state import State
from ledger.errors import NotFound, Refused, Unusable
from ledger.persistence.campaign import StoredCampaign
from ledger_app.bridges.forms import AccountRef, CodeRequest
from ledger_app.bridges.records import (
    PLATFORM_NAMES,
    Account,
    Code,
    DiscordApp,
    Platform,
    Records,
    place,
)
from ledger_app.service.host import Host, Reader
from ledger_app.service.operations import Context, OperationGroup
from projections.model import Shown
from projections.names import Names

CODE_MINUTES = 30
_LETTERS = "ABCDEFGHJKMNPQRSTVWXYZ23456789"  # none that a reader could take for another
_GROUPS, _GROUP = 3, 4

group = OperationGroup("Bridges", "/bridges", needs="member")


class LinkCode(Shown):
    code: str
    say: str = Field(description="What to type on the platform.")
    expires: str


@group.add("POST", "/codes", 201)
def issue_link_code(context: Context, form: CodeRequest) -> LinkCode:
    """A one-time code that links an account on a platform to a seat. It ends any earlier one."""
    host, reader = context.host, context.reader
    records, member = Records(host.ledger.store, reader.campaign.name), _member(reader, form)
    code = "-".join(
        "".join(secrets.choice(_LETTERS) for _ in range(_GROUP)) for _ in range(_GROUPS)
    )
    if site := records.site(form.platform):
        if not form.username:
            raise Unusable("Give your username on the forum, so that only you can use the code.")
        say, digest = f"@{site.username} link {code}", _digest(code, form.username)
    elif form.platform == "discord" and records.get(DiscordApp):
        say, digest = f"/link code:{code}", _digest(code, "")
    else:
        name = PLATFORM_NAMES[form.platform]
        raise Refused(f"This campaign has no {name} bridge. A GM can set one up.")
    host.count_write(reader)
    expires = times.stamp(host.ledger.clock() + timedelta(minutes=CODE_MINUTES))
    kept = Code(digest=digest, expires=expires, seq=reader.campaign.state.seq)
    records.put(kept, place(form.platform, member))
    return LinkCode(code=code, say=say, expires=expires)


@group.add("POST", "/unlink", 204)
def unlink_account(context: Context, form: AccountRef) -> None:
    """End your own link or, as a GM, anyone's. Any code that is still out ends too."""
    host, reader = context.host, context.reader
    records, member = Records(host.ledger.store, reader.campaign.name), _member(reader, form)
    had_code = records.delete(Code, place(form.platform, member))
    if not _forget(records, form.platform, member) and not had_code:
        raise NotFound(f"No {PLATFORM_NAMES[form.platform]} account is linked to that seat.")


def redeem(
    host: Host,
    campaign: StoredCampaign,
    platform: Platform,
    user: int,
    code: str,
    username: str = "",
) -> str:
    """Use a code up, and return its member. The account takes the place of any they had."""
    records, digest = Records(host.ledger.store, campaign.name), _digest(code, username)
    now = times.stamp(host.ledger.clock())
    for key, kept in records.all(Code, platform).items():
        account = Account(member=key.partition(":")[2], seq=kept.seq)
        good = now <= kept.expires and is_seated(campaign.state, account)
        if good and hmac.compare_digest(kept.digest, digest) and records.delete(Code, key):
            _forget(records, platform, account.member)
            records.put(account, place(platform, user))
            return account.member
    raise NotFound(
        "That code is used, out of date or for another account. "
        "Get a new one from the campaign's pages."
    )


def member_of(host: Host, campaign: StoredCampaign, platform: Platform, user: int) -> str | None:
    account = Records(host.ledger.store, campaign.name).get(Account, place(platform, user))
    return account.member if account and is_seated(campaign.state, account) else None


def is_seated(state: State, account: Account) -> bool:
    seat = state.members.get(account.member)
    return seat is not None and seat.active and seat.left <= account.seq


def _member(reader: Reader, form: AccountRef) -> str:
    actor = reader.actor
    member = Names(reader.view()).find_member(form.member) if form.member else actor
    if member != actor:
        reader.require_gm("link or unlink another member's account")
    return member


def _forget(records: Records, platform: Platform, member: str) -> bool:
    theirs = [key for key, one in records.all(Account, platform).items() if one.member == member]
    for key in theirs:
        records.delete(Account, key)
    return bool(theirs)


def _digest(code: str, username: str) -> str:
    """The username is part of it, so a code posted in public is no use to those who read it."""
    letters = re.sub(r"[\W_]", "", code).upper()
    return hashlib.sha256(f"{letters} {username.casefold()}".encode(errors="replace")).hexdigest()
