"""The commands for whoever runs the server, which work on the database itself."""

import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from ledger.access import START_DAYS, id_of
from ledger.application import Ledger, campaign_name
from ledger_app import backup as backups
from ledger_app.cli import output
from ledger_app.cli.base import PbpTyper
from ledger_app.cli.call import Call
from ledger_app.service.host import Host
from ledger_app.service.operations import USUAL_ADDRESS
from ledger_app.service.settings import Settings
from moves.english import plural

app = PbpTyper("Host")

USUAL_PORT = 8000

Address = Annotated[
    str, typer.Option("--host", metavar="HOST", help="0.0.0.0 opens it to other machines.")
]
PublicUrl = Annotated[
    str | None, typer.Option(metavar="URL", help="Where links point. Or PBP_PUBLIC_URL.")
]
BackupFile = Annotated[str, typer.Argument(metavar="FILE")]
Only = Annotated[
    list[str] | None, typer.Option(metavar="CAMPAIGN", help="Only this one. Repeat it for more.")
]
START_HERE = f"To start a campaign of your own, open this link within {plural(START_DAYS, 'day')}:"


def start_link(host: Host, base_url: str) -> str:
    return f"{base_url}/new/{host.access.renew_start_key()}"


@app.command()
def serve(
    call: Call,
    address: Address = "127.0.0.1",
    port: Annotated[int, typer.Option(metavar="PORT", help="0 takes any free.")] = USUAL_PORT,
    workers: Annotated[int, typer.Option(metavar="N", help="Processes.")] = 1,
    public_url: PublicUrl = None,
) -> None:
    """Serve the pages and the HTTP API.

    While the database has no campaign, it prints a link that starts one.

    pbp serve
    pbp serve --port 8080 --public-url https://ledger.example.org
    """
    from ledger_app.web import server

    settings = Settings.from_environment(db=call.database(create=True), public_url=public_url)

    def announce(url: str) -> None:
        base, start = settings.public_url or url, None
        lines = [f"Serving on {url}", f"The API is described at {base}/api/docs"]
        with closing(Host(settings)) as host:
            if host.ledger.campaigns():
                lines.append("For a link that signs you in, run: pbp invite CAMPAIGN YOUR_NAME")
                lines.append("For a link that starts another campaign, run: pbp host-key")
            elif all(one.expires for one in host.access.host_keys()):
                start = start_link(host, base)
                lines += [START_HERE, f"  {start}"]
        call.tell({"url": url, "start": start}, *lines, "Ctrl-C stops it.")
        sys.stdout.flush()

    server.serve(settings, address, port, workers, announce)


@app.command()
def host_key(
    call: Call,
    label: Annotated[str, typer.Option(metavar="TEXT", help="Whose it is.")] = "",
) -> None:
    """Make a key whose holder may start campaigns on this server.

    pbp host-key --label Ana
    """
    host = call.host(create=True)
    secret = host.access.issue_host_key(label)
    link = f"{host.base_url() or USUAL_ADDRESS}/new/{secret}"
    call.tell({"id": id_of(secret), "secret": secret, "link": link}, secret)
    output.note("It is shown only now. Give it to `pbp new --token`, or open:", f"  {link}")


@app.command()
def host_keys(call: Call) -> None:
    """List the host keys."""
    keys = call.host().access.host_keys()
    rows = [(one.id, one.label, output.when(one.created)) for one in keys]
    empty = "There are none. `pbp host-key` makes one."
    call.table(keys, ("Id", "Label", "Made"), rows, empty)


@app.command()
def revoke_host_key(
    call: Call, id: Annotated[str, typer.Argument(metavar="ID", help="From `pbp host-keys`.")]
) -> None:
    """End a host key. The campaigns that it started stay."""
    call.host().access.revoke_host_key(id.strip().lower())
    call.tell({"revoked": id}, "Revoked.")


@app.command()
def backup(call: Call, file: BackupFile, only: Only = None) -> None:
    """Save the whole database to a file, also while it is being served.

    pbp backup ledger.backup
    pbp backup wastes.backup --only wastes
    """
    with Ledger(call.database(), as_it_is=True) as ledger, output.progress("Saving") as advance:
        saved = backups.backup(ledger, file, advance, only=only)
    call.tell(saved, *saved.lines())


@app.command()
def restore(
    call: Call,
    file: BackupFile,
    newer: Annotated[
        list[str] | None,
        typer.Option("--newer", "--export", metavar="EXPORT", help="Recover later play from it."),
    ] = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace campaigns that are here. Play may be lost.")
    ] = False,
    only: Only = None,
) -> None:
    """Verify a backup and bring it into the database. Nothing is overwritten unasked.

    pbp restore ledger.backup --db new.db
    pbp restore ledger.backup --newer wastes.jsonl
    """
    Path(file).expanduser().stat()  # a mistyped name must not leave an empty database behind
    ledger = call.host(create=True).ledger
    with output.progress("Verifying") as advance:
        done = backups.restore(
            ledger, file, newer=newer or (), overwrite=overwrite, only=only, progress=advance
        )
    call.tell(done, *done.lines())


@app.command()
def rebuild(
    call: Call,
    campaigns: Annotated[
        list[str] | None, typer.Argument(metavar="CAMPAIGN", help="Left out, all of them.")
    ] = None,
) -> None:
    """Make all derived data again from the events, also while they are being played."""
    ledger = call.host().ledger
    names = [campaign_name(one) for one in campaigns or ledger.campaigns()]
    sizes = {name: ledger.store.head(name) for name in names}
    with output.progress("Rebuilding", sum(sizes.values())) as advance:
        for name in names:
            ledger.rebuild(name, advance)
    lines = [f"Rebuilt {name} from its {size:,} events." for name, size in sizes.items()]
    call.tell({"campaigns": sizes}, *lines or ["There are no campaigns to rebuild."])
