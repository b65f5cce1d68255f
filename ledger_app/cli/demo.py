"""The command that plays the sample campaigns and prints links into them."""

import sys
from typing import Annotated, Any

import typer

from ledger.errors import Unusable
from ledger_app.cli import options, output
from ledger_app.cli.base import EVERYDAY, PbpTyper
from ledger_app.cli.call import Call
from ledger_app.cli.host import START_HERE, USUAL_PORT, Address, PublicUrl, start_link
from ledger_app.demo import SAMPLES, PlayedSample, play_long, play_samples
from ledger_app.service.host import Host
from ledger_app.service.passes import invite_link
from ledger_app.service.settings import Settings

app = PbpTyper(EVERYDAY)

_MOST_OWN = 5  # with more, the database is a forum's, and its campaigns are other people's


@app.command()
def demo(
    call: Call,
    serving: Annotated[
        bool, typer.Option("--serve/--no-serve", help="Serve them too, as is usual.")
    ] = True,
    events: Annotated[
        int | None,
        typer.Option(metavar="N", parser=options.count, help="Add `long`, of about N events."),
    ] = None,
    address: Address = "127.0.0.1",
    port: Annotated[
        int | None, typer.Option(metavar="PORT", help=f"{USUAL_PORT}, or if that is busy any free.")
    ] = None,
    public_url: PublicUrl = None,
) -> None:
    """Serve two sample campaigns, with links into them and one that starts your own.

    Run again, it keeps the campaigns as they are and prints fresh links.

    pbp demo
    pbp demo --no-serve --events 10000 --db demo.db
    """
    host = call.host(create=True)
    settings = Settings.from_environment(db=host.settings.db, public_url=public_url)
    with output.progress("Playing the samples", len(SAMPLES)) as advance:
        played = play_samples(host.ledger, advance)
    if events:
        with output.progress("Playing a long campaign", events) as advance:
            played.append(play_long(host.ledger, "long", events, advance))
    announced = False

    def announce(url: str) -> None:
        nonlocal announced
        announced, base = True, settings.public_url or url
        campaigns = [_with_links(host, one, base) for one in played]
        last = (
            f"Serving on {url}. Ctrl-C stops it." if serving else "`pbp serve` opens these links."
        )
        lines = [line for one in campaigns for line in _told(one)]
        start, own = start_link(host, base), _own_campaigns(host, played, base)
        for name, link in own.items():
            lines += [f"To sign in as the GM of your campaign {name}:", f"  {link}", ""]
        lines += [START_HERE, f"  {start}", "", last]
        call.tell({"url": url, "campaigns": campaigns, "own": own, "start": start}, *lines)
        sys.stdout.flush()

    if not serving:
        announce(f"http://127.0.0.1:{port or USUAL_PORT}")
        return
    from ledger_app.web import server

    try:
        server.serve(settings, address, USUAL_PORT if port is None else port, 1, announce)
    except Unusable:
        if announced or port is not None:
            raise
        server.serve(settings, address, 0, 1, announce)


def _own_campaigns(host: Host, played: list[PlayedSample], base: str) -> dict[str, str]:
    """A link that signs in the GM of each campaign that is no sample."""
    samples = {one.name for one in played if one.status != "taken"} | {"long"}
    names, links = [name for name in host.ledger.campaigns() if name not in samples], {}
    for name in names if len(names) <= _MOST_OWN else ():
        campaign = host.ledger.campaign(name)
        gm = next(filter(campaign.state.is_gm, campaign.state.members))
        links[name] = invite_link(base, name, host.access.issue(campaign, "invite", gm, "demo"))
    return links


def _with_links(host: Host, played: PlayedSample, base: str) -> dict[str, Any]:
    campaign = host.ledger.campaign(played.name)
    seats = [
        {
            "name": seat.name,
            "role": seat.role,
            "characters": [one.name for one in seat.characters[:3]],
            "link": invite_link(
                base, played.name, host.access.issue(campaign, "invite", seat.id, "demo")
            ),
        }
        for seat in played.seats
    ]
    told = {"name": played.name, "title": played.title, "status": played.status}
    return told | {"url": f"{base}/c/{played.name}", "seats": seats}


def _told(campaign: dict[str, Any]) -> list[str]:
    if campaign["status"] == "taken":
        return [f"{campaign['name']} is a campaign of your own, so it was left alone.", ""]
    lines = [f"{campaign['title']} ({campaign['name']})", f"  Anyone may read {campaign['url']}"]
    for seat in campaign["seats"]:
        plays = ", ".join(seat["characters"]) if seat["role"] == "player" else ""
        role = "GM" if seat["role"] == "gm" else seat["role"]
        who = f"{seat['name']} ({role}{plays and ': '}{plays})" if seat["name"] != role else role
        lines += [f"  Join as {who}", f"    {seat['link']}"]
    return [*lines, ""]
