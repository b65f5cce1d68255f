"""Invites, tokens and feed keys. A GM handles anyone's, and a member their own."""

from collections.abc import Container
from typing import Annotated

from pydantic import Field

from ledger.access import KINDS, Kind, Pass, id_of
from ledger.application import campaign_name
from ledger.core.fields import TABLE, Frozen, OptionalName, Ref, Role
from ledger.core.turn import check_room
from ledger.errors import NotFound
from ledger_app.service.errors import Unauthenticated
from ledger_app.service.host import Host, Reader
from ledger_app.service.idempotency import KeyedRequest, idempotent_secret
from ledger_app.service.operations import Context, Operation, OperationGroup
from projections.model import Named, Shown
from projections.names import Names

MAX_PASSES = 100


class PassWish(Frozen):
    member: Ref | None = Field(
        None, description="Yourself by default. A GM may name anyone, or `table` for a feed key."
    )
    label: OptionalName = Field("", description="To tell it from others, such as “phone”.")


class Joining(Frozen):
    invite: Ref = Field(description="The invite's secret, or its whole link.")
    label: OptionalName = Field("", description="For the new token.")


class Listed(Shown):
    id: str = Field(description="Enough to revoke it, and good for nothing else.")
    member: Named | None = Field(description="Null for a feed key that sees what the table sees.")
    label: str
    created: str
    expires: str | None


class Issued(Shown):
    id: str
    member: Named | None
    secret: str = Field(description="Only its hash is stored, so keep it.")
    link: str | None = Field(description="For an invite: the address to send to its member.")


class OwnSeat(Shown):
    campaign: str
    member: Named
    role: Role
    characters: list[Named] = Field(description="Those in play.")


class Admitted(OwnSeat):
    token: str = Field(description="Only its hash is stored, so keep it.")


def invite_link(base_url: str, campaign: str, secret: str) -> str:
    return f"{base_url}/c/{campaign}/join/{secret}"


def seat(member: Reader) -> OwnSeat:
    names, state = Names(member.view()), member.campaign.state
    played = (one for one in state.characters.values() if one.player == member.actor)
    return OwnSeat(
        campaign=member.campaign.name,
        member=names.member(member.actor),
        role=state.members[member.actor].role,
        characters=[names.character(one.id) for one in played if one.status == "active"],
    )


def issue(
    host: Host,
    issuer: Reader,
    kind: Kind,
    form: PassWish,
    base_url: str,
    keyed: KeyedRequest | None = None,
) -> Issued:
    host.count_write(issuer)
    campaign, names = issuer.campaign, Names(issuer.view())
    for_table = kind == "feed" and form.member == TABLE
    member = None if for_table else names.find_member(form.member or issuer.actor)
    if member != issuer.actor:
        issuer.require_gm("issue that for anyone but themself")

    def save(secret: str) -> None:
        held = sum(one.member == member for one in host.access.passes(campaign))
        check_room(held, "invites, tokens and keys for a seat", "Revoke some first", MAX_PASSES)
        host.access.issue(campaign, kind, member, form.label, secret, issuer.actor)

    secret = idempotent_secret(host, campaign.name, kind, form, keyed, save)
    return Issued(
        id=id_of(secret),
        member=names.member(member) if member else None,
        secret=secret,
        link=invite_link(base_url, campaign.name, secret) if kind == "invite" else None,
    )


def redeem(host: Host, campaign: str, form: Joining, key: str | None = None) -> Admitted:
    """Fails alike for a bad invite and for a campaign that doesn't exist."""
    name, invite = campaign_name(campaign), form.invite.rstrip("/").rpartition("/")[2]
    spent = NotFound("This invite is used, revoked or out of date. Ask the GM for a new one.")

    def save(token: str) -> None:
        found = host.find(name)
        if found is None or host.access.check(found, "invite", invite) is None:
            raise spent
        host.access.redeem(found, invite, form.label, token)

    keyed = None if key is None else KeyedRequest(key, invite)
    token = idempotent_secret(host, name, "token", form, keyed, save)
    try:
        return Admitted(**dict(seat(host.member(name, token))), token=token)
    except Unauthenticated:
        raise spent from None


def listed(host: Host, member: Reader, kind: Kind) -> list[Listed]:
    names = Names(member.view())
    return [_listed(names, one) for one in _handled_by(host, member, kind)]


def held_by(host: Host, gm: Reader, members: Container[str | None]) -> list[tuple[Kind, Listed]]:
    """The passes of some members, by kind. None stands for the whole table."""
    gm.require_gm("list everyone's passes")
    names = Names(gm.view())
    passes = [one for one in host.access.passes(gm.campaign) if one.member in members]
    return [(kind, _listed(names, one)) for kind in KINDS for one in passes if one.kind == kind]


def _listed(names: Names, one: Pass) -> Listed:
    return Listed(
        id=one.id,
        member=names.member(one.member) if one.member else None,
        label=one.label,
        created=one.created,
        expires=one.expires,
    )


def revoke(host: Host, member: Reader, kind: Kind, pass_id: str) -> None:
    host.count_write(member)
    if all(one.id != pass_id for one in _handled_by(host, member, kind)):
        raise NotFound("Nothing that you may revoke has that id. List them to see their ids.")
    host.access.revoke(member.campaign.name, pass_id)


def _handled_by(host: Host, member: Reader, kind: Kind) -> list[Pass]:
    actor, passes = member.actor, host.access.passes(member.campaign)
    return [one for one in passes if one.kind == kind and (member.is_gm or one.member == actor)]


group = OperationGroup("Invites and tokens", needs="member")

ISSUE: dict[Kind, Operation[[PassWish], Issued]] = {}
LIST: dict[Kind, Operation[[], list[Listed]]] = {}
REVOKE: dict[Kind, Operation[[str], None]] = {}


@group.get("/me")
def get_own_seat(context: Context) -> OwnSeat:
    """Whose token this is."""
    return seat(context.reader)


def _declare(kind: Kind, noun: str, purpose: str) -> None:
    def issue_one(context: Context, form: PassWish) -> Issued:
        return issue(context.host, context.reader, kind, form, context.server_url, context.keyed)

    def list_all(context: Context) -> list[Listed]:
        """Those still good, without their secrets: your own, or for a GM everyone's."""
        return listed(context.host, context.reader, kind)

    def revoke_one(context: Context, id: Annotated[str, Field(description="As listed.")]) -> None:
        """One of your own, or for a GM anyone's. It stops working at once."""
        revoke(context.host, context.reader, kind, id)

    issue_one.__doc__, path = purpose, f"/{noun.replace('_', '-')}s"
    ISSUE[kind] = group.add("POST", path, 201, needs="issuer", name=f"issue_{noun}")(issue_one)
    LIST[kind] = group.add("GET", path, name=f"list_{noun}s")(list_all)
    REVOKE[kind] = group.add("DELETE", path + "/{id}", 204, name=f"revoke_{noun}")(revoke_one)


_declare("invite", "invite", "A link good for one use. Seat a new member first, by add-member.")
_declare("token", "token", "Another token, such as for a script, to be revoked on its own.")
_declare("feed", "feed_key", "A key that opens only a private campaign's feeds and cards.")
