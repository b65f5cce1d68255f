"""Joining a campaign, and its invites, tokens and feed keys."""

from typing import Annotated

from fastapi import Path

from ledger.access import Kind
from ledger_app.service import passes
from ledger_app.service.passes import Admitted, Issued, Joining, Listed, OwnSeat, PassWish
from ledger_app.web.api.bodies import json_router
from ledger_app.web.api.parameters import ANYONE, MEMBER, Caller, Key, repeatable

router = json_router("Invites and tokens")


@router.post("/join", status_code=201, openapi_extra=ANYONE)
def redeem_invite(caller: Caller, wish: Joining, key: Key = None) -> Admitted:
    """Use an invite up, and get its member's token."""
    return passes.redeem(caller.host, caller.campaign, wish, key)


@router.get("/me", openapi_extra=MEMBER)
def get_own_seat(caller: Caller) -> OwnSeat:
    """Whose token this is."""
    return passes.seat(caller.member())


def _add_routes(kind: Kind, noun: str, purpose: str) -> None:
    path, name = f"/{noun.replace('_', '-')}s", noun

    @router.post(
        path, status_code=201, name=f"issue_{name}", description=purpose, openapi_extra=MEMBER
    )
    def issue(caller: Caller, wish: PassWish, key: Key = None) -> Issued:
        again = repeatable(caller.request, key)
        return passes.issue(caller.host, caller.member(), kind, wish, caller.base_url, again)

    @router.get(path, name=f"list_{name}s", openapi_extra=MEMBER)
    def listed(caller: Caller) -> list[Listed]:
        """Those still good, without their secrets: your own, or for a GM everyone's."""
        return passes.listed(caller.host, caller.member(), kind)

    @router.delete(path + "/{id}", status_code=204, name=f"revoke_{name}", openapi_extra=MEMBER)
    def revoke(caller: Caller, id: Annotated[str, Path(description="As listed.")]) -> None:
        """One of your own, or for a GM anyone's. It stops working at once."""
        passes.revoke(caller.host, caller.member(), kind, id)


_add_routes("invite", "invite", "A link good for one use. Seat a new member first, by add-member.")
_add_routes("token", "token", "Another token, such as for a script, to be revoked on its own.")
_add_routes("feed", "feed_key", "A key that opens only a private campaign's feeds and cards.")
