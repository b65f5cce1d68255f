"""The commands that issue and revoke invites, tokens and feed keys."""

import re
import shlex
from typing import Annotated
from urllib.parse import unquote

import typer

from ledger.access import KINDS, Kind
from ledger.errors import NotFound, Unusable
from ledger_app.cli import output
from ledger_app.cli.base import PbpTyper
from ledger_app.cli.call import Call
from ledger_app.cli.options import CampaignName
from ledger_app.cli.output import day
from ledger_app.client.campaign import Campaign, needs_a_seat, perform
from ledger_app.service.operations import USUAL_ADDRESS
from ledger_app.service.passes import ISSUE, LIST, REVOKE, Listed, PassWish

app = PbpTyper("Invites and tokens")

Label = Annotated[str, typer.Option(metavar="TEXT", help="To tell it from others: phone.")]
_LINK = re.compile(r"<?(\S+)/c/([^/\s]+)/join/([\w-]+)\S*")


class ListedPass(Listed):
    kind: Kind


def _listed(campaign: Campaign) -> list[ListedPass]:
    found = ((kind, one) for kind in KINDS for one in perform(campaign, LIST[kind]))
    return [ListedPass(**dict(one), kind=kind) for kind, one in found]


@app.command()
def invite(
    call: Call,
    campaign: CampaignName,
    member: Annotated[str, typer.Argument(metavar="MEMBER", help="A new name gets a seat.")],
    label: Label = "",
) -> None:
    """Make a link that signs one member in, once.

    pbp invite wastes Ana
    """
    playing = call.campaign(campaign)
    if needs_a_seat(playing.table(), member):
        output.note(playing.run("add-member", name=member).summary)
    issued = perform(playing, ISSUE["invite"], PassWish(member=member, label=label))
    call.tell(issued, issued.link or "")
    if (issued.link or "").startswith(USUAL_ADDRESS):
        output.note("That link works on this machine only. PBP_PUBLIC_URL sets another address.")


@app.command()
def join(
    call: Call,
    link: Annotated[str, typer.Argument(metavar="LINK", help="The invite that the GM sent.")],
    label: Label = "command line",
) -> None:
    """Use an invite up, and print the settings with which to play.

    pbp join https://ledger.example.org/c/wastes/join/pbpi_...
    """
    if not (found := _LINK.fullmatch(link.strip())):
        raise Unusable("That is no invite. Paste the whole link, which has /join/ in it.")
    server = call.connect(call.server or found[1])
    joined = server.join(unquote(found[2]), found[3], label=label)
    call.tell(
        {"server": server.url, "campaign": joined.name, "token": joined.token},
        f"export PBP_SERVER={shlex.quote(server.url)}",
        f"export PBP_TOKEN={shlex.quote(joined.token or '')}",
    )
    you = joined.table().reader
    output.note(
        f"You are {you and you.name} in {joined.name}. Keep the token: it is shown only now."
    )


@app.command()
def token(
    call: Call,
    campaign: CampaignName,
    member: Annotated[str | None, typer.Argument(metavar="MEMBER", help="Else yourself.")] = None,
    label: Label = "",
) -> None:
    """Make a token that acts as a member, for --token or a script.

    pbp token wastes Ana
    """
    issued = perform(call.campaign(campaign), ISSUE["token"], PassWish(member=member, label=label))
    call.tell(issued, issued.secret)


@app.command()
def feed_key(
    call: Call,
    campaign: CampaignName,
    member: Annotated[
        str | None, typer.Argument(metavar="MEMBER", help="Or `table`. Else yourself.")
    ] = None,
    label: Label = "",
) -> None:
    """Make a key that opens only a private campaign's feeds and cards.

    pbp feed-key wastes table
    """
    issued = perform(call.campaign(campaign), ISSUE["feed"], PassWish(member=member, label=label))
    call.tell(issued, issued.secret)


@app.command()
def passes(call: Call, campaign: CampaignName) -> None:
    """List the invites, tokens and feed keys that still work."""
    found = _listed(call.campaign(campaign))
    rows = (
        (one.id, one.kind, one.member or "table", one.label, day(one.created), day(one.expires))
        for one in found
    )
    columns = "Id", "Kind", "Member", "Label", "Made", "Expires"
    call.table(found, columns, rows, "There are none. `pbp invite` makes one.")


@app.command()
def revoke(
    call: Call,
    campaign: CampaignName,
    id: Annotated[str, typer.Argument(metavar="ID", help="From `pbp passes`.")],
) -> None:
    """End an invite, a token or a feed key at once."""
    playing = call.campaign(campaign)
    gone = next((one for one in _listed(playing) if one.id == id.strip().lower()), None)
    if gone is None:
        raise NotFound("Nothing that you may revoke has that id. `pbp passes` lists the ids.")
    perform(playing, REVOKE[gone.kind], gone.id)
    whose = gone.member.name if gone.member else "the table"
    call.tell(gone, f"That {gone.kind.replace('feed', 'feed key')} of {whose} no longer works.")
