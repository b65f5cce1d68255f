"""The operations on a member's seat and on its invites, tokens and feed keys."""

from typing import Annotated

from pydantic import Field

from ledger.access import Kind
from ledger_app.service import passes
from ledger_app.service.operations import Context, Operation, OperationGroup
from ledger_app.service.passes import Issued, Listed, OwnSeat, PassWish

group = OperationGroup("Invites and tokens", needs="member")

ISSUE: dict[Kind, Operation[[PassWish], Issued]] = {}
LIST: dict[Kind, Operation[[], list[Listed]]] = {}
REVOKE: dict[Kind, Operation[[str], None]] = {}


@group.get("/me")
def get_own_seat(context: Context) -> OwnSeat:
    """Whose token this is."""
    return passes.seat(context.reader)


def _declare(kind: Kind, noun: str, purpose: str) -> None:
    def issue(context: Context, form: PassWish) -> Issued:
        url = context.server_url
        return passes.issue(context.host, context.reader, kind, form, url, context.keyed)

    def listed(context: Context) -> list[Listed]:
        """Those still good, without their secrets: your own, or for a GM everyone's."""
        return passes.listed(context.host, context.reader, kind)

    def revoke(context: Context, id: Annotated[str, Field(description="As listed.")]) -> None:
        """One of your own, or for a GM anyone's. It stops working at once."""
        passes.revoke(context.host, context.reader, kind, id)

    issue.__doc__, path = purpose, f"/{noun.replace('_', '-')}s"
    ISSUE[kind] = group.add("POST", path, 201, needs="issuer", name=f"issue_{noun}")(issue)
    LIST[kind] = group.add("GET", path, name=f"list_{noun}s")(listed)
    REVOKE[kind] = group.add("DELETE", path + "/{id}", 204, name=f"revoke_{noun}")(revoke)


_declare("invite", "invite", "A link good for one use. Seat a new member first, by add-member.")
_declare("token", "token", "Another token, such as for a script, to be revoked on its own.")
_declare("feed", "feed_key", "A key that opens only a private campaign's feeds and cards.")
