"""The commands that write an export and audit one."""

import sys
from typing import Annotated

import typer

from ledger.errors import Unusable
from ledger_app.cli import export_file, options, output
from ledger_app.cli.base import PbpTyper
from ledger_app.cli.call import Call
from ledger_app.cli.options import CampaignName, PostFormat
from ledger_app.client.arguments import format_named
from ledger_app.formats import markup

app = PbpTyper("Export and check")


@app.command()
def export(
    call: Call,
    campaign: CampaignName,
    file: Annotated[
        str | None,
        typer.Option("--output", "-o", metavar="FILE", help="Left out, standard output."),
    ] = None,
    audience: Annotated[
        str, typer.Option(metavar="WHO", help="table, or gm to add every secret.")
    ] = "table",
) -> None:
    """Write a campaign to a file, for anyone to check offline.

    pbp export wastes --output wastes.jsonl
    """
    if (audience := audience.strip().lower()) not in ("table", "gm"):
        raise Unusable("--audience is table or gm.")
    path = None if file is None or file == "-" else export_file.checked_path(file)
    chunks = call.campaign(campaign).export("gm" if audience == "gm" else "table")
    with output.progress("Exporting", shown=path is not None or not sys.stdout.isatty()):
        if path is None:
            sys.stdout.buffer.writelines(chunks)
            return
        size = export_file.write(path, chunks, private=audience == "gm")
    advice = "It holds every secret, so keep it to yourself." if audience == "gm" else ""
    data = {"path": str(path).encode(errors="replace").decode(), "audience": audience, "size": size}
    call.tell(data, f"Wrote {file} ({size:,} bytes). {advice}".strip())


@app.command()
def verify(
    call: Call,
    file: Annotated[str, typer.Argument(metavar="EXPORT", help="A file, or - for a pipe.")],
    thread: Annotated[
        list[str] | None,
        typer.Option(metavar="FILE", help="The forum thread, saved or copied. Once for each file."),
    ] = None,
    roll: Annotated[
        int | None,
        typer.Option(metavar="SEQ", parser=options.whole, help="Tell this roll's story."),
    ] = None,
    against: Annotated[
        str | None, typer.Option(metavar="EXPORT", help="Compare with another export.")
    ] = None,
    format: PostFormat = None,
) -> None:
    """Audit an export, and the thread beside it. It needs no database and no network.

    pbp verify wastes.jsonl
    pbp verify wastes.jsonl --thread page1.html --thread page2.html --roll 42
    pbp verify wastes.jsonl --against last-month.jsonl
    """
    from ledger_app.formats.threads import LARGEST_FILE
    from ledger_app.service import verify as auditing

    dialect = format_named(format or "text")
    if [file, against, *(thread or ())].count("-") > 1:
        raise Unusable("Only one file can come from standard input. Name the others.")
    threads = [
        ("standard input", sys.stdin.buffer.read(LARGEST_FILE + 1)) if one == "-" else one
        for one in thread or ()
    ]
    first = sys.stdin.buffer if file == "-" else file
    second = sys.stdin.buffer if against == "-" else against
    with output.progress("Verifying") as advance:
        report = auditing.verify(first, threads, roll, second, advance)
    if dialect == "text":
        call.show(report, lambda: output.say(auditing.report_text(report)))
    else:
        document = auditing.report_document(report)
        call.show(report, lambda: output.post(markup.render(document, dialect)))
    if not report.ok:
        raise typer.Exit(1 if report.faults else 3)


@app.command()
def forget(call: Call, campaign: CampaignName) -> None:
    """After an alarm, take a server's key and history on trust again. The evidence stays.

    pbp forget wastes --server https://ledger.example.org
    """
    if not (url := call.server_url()):
        raise Unusable("Only what a server showed is remembered. Name it with --server.")
    call.connect(url).forget(campaign)
    call.tell({"forgotten": campaign}, "Forgotten. What the server shows next is taken on trust.")
