"""Invites, tokens and feed keys."""

from ledger.access import KINDS, Kind
from ledger.errors import NotFound
from ledger_app.client.errors import as_ledger_errors
from ledger_app.client.link import ApiCall, CampaignLink
from ledger_app.service import passes
from ledger_app.service.passes import Issued, Listed, PassWish

USUAL_ADDRESS = "http://127.0.0.1:8000"  # of `pbp serve`, for links made with no public address

_PATHS: dict[Kind, str] = {"invite": "/invites", "token": "/tokens", "feed": "/feed-keys"}


class ListedPass(Listed):
    kind: Kind


def issue(link: CampaignLink, kind: Kind, member: str | None, label: str = "") -> Issued:
    with as_ledger_errors():
        wish = PassWish(member=member, label=label)
    return link.call(
        Issued,
        ApiCall(_PATHS[kind], method="POST", body=wish),
        lambda at: passes.issue(at.host, at.reader, kind, wish, at.base_url or USUAL_ADDRESS),
    )


def listed(link: CampaignLink) -> list[ListedPass]:
    def of(kind: Kind) -> list[Listed]:
        request = ApiCall(_PATHS[kind])
        return link.call(list[Listed], request, lambda at: passes.listed(at.host, at.reader, kind))

    return [ListedPass(**dict(one), kind=kind) for kind in KINDS for one in of(kind)]


def revoke(link: CampaignLink, pass_id: str) -> ListedPass:
    found = next((one for one in listed(link) if one.id == pass_id.strip().lower()), None)
    if found is None:
        raise NotFound("Nothing that you may revoke has that id. `pbp passes` lists the ids.")
    link.call(
        type(None),
        ApiCall(f"{_PATHS[found.kind]}/{found.id}", method="DELETE"),
        lambda at: passes.revoke(at.host, at.reader, found.kind, found.id),
    )
    return found
