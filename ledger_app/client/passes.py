"""Invites, tokens and feed keys."""

from ledger.access import KINDS, Kind
from ledger.errors import NotFound
from ledger_app.api.operations import passes
from ledger_app.api.operations.passes import Issued, Listed, PassWish
from ledger_app.client.errors import as_ledger_errors
from ledger_app.client.link import Link, Request

USUAL_ADDRESS = "http://127.0.0.1:8000"  # of `pbp serve`, for links made with no public address

_PATHS: dict[Kind, str] = {"invite": "/invites", "token": "/tokens", "feed": "/feed-keys"}


class Held(Listed):
    kind: Kind


def issue(link: Link, kind: Kind, member: str | None, label: str = "") -> Issued:
    with as_ledger_errors():
        wish = PassWish(member=member, label=label)
    return link.call(
        Issued,
        Request(_PATHS[kind], method="POST", body=wish),
        lambda at: passes.issue(at.host, at.reader, kind, wish, at.base_url or USUAL_ADDRESS),
    )


def listed(link: Link) -> list[Held]:
    def of(kind: Kind) -> list[Listed]:
        request = Request(_PATHS[kind])
        return link.call(list[Listed], request, lambda at: passes.listed(at.host, at.reader, kind))

    return [Held(**dict(one), kind=kind) for kind in KINDS for one in of(kind)]


def revoke(link: Link, pass_id: str) -> Held:
    found = next((one for one in listed(link) if one.id == pass_id.strip().lower()), None)
    if found is None:
        raise NotFound("Nothing that you may revoke has that id. `pbp passes` lists the ids.")
    link.call(
        type(None),
        Request(f"{_PATHS[found.kind]}/{found.id}", method="DELETE"),
        lambda at: passes.revoke(at.host, at.reader, found.kind, found.id),
    )
    return found
