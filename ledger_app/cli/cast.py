"""`pbp cast`: a whole cast from one table."""

import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from ledger.core.fields import listing
from ledger.errors import Unusable
from ledger_app.cli import output
from ledger_app.cli.base import PbpTyper
from ledger_app.cli.call import Call
from ledger_app.cli.options import CampaignName, WrittenIn
from ledger_app.files import write_whole
from ledger_app.formats.tables.grids import read_table
from ledger_app.service.cast.columns import OTHERS
from ledger_app.service.cast.model import CastImport
from ledger_app.service.cast.operations import check_sound
from moves.errors import quoted

app = PbpTyper(
    "The table",
    name="cast",
    help="Bring in a whole cast from a spreadsheet or a CSV file.",
)
_LEFT_OUT = OTHERS["ignore"].label


@app.command("import")
def import_cast(
    call: Call,
    campaign: CampaignName,
    file: Annotated[Path, typer.Argument(metavar="FILE", help=".xlsx, .xls, .ods, CSV or TSV.")],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show what it would do.")] = False,
    sheet: Annotated[str | None, typer.Option(metavar="NAME", help="Of a workbook.")] = None,
    column: Annotated[
        list[str] | None,
        typer.Option(
            metavar="HEADING=WHAT",
            help="What an unknown column holds: a heading of the blank table, `text` or `private` "
            "for a field of its own, or `ignore`. Repeat it for each.",
        ),
    ] = None,
    markup: WrittenIn = None,
) -> None:
    """Create every character in a table and seat their players, or do nothing.

    pbp cast import wastes cast.xlsx --dry-run
    pbp cast import wastes cast.csv --column Age=text --column "Last seen=ignore"
    """
    columns = {}
    for typed in column or ():
        heading, _, what = typed.rpartition("=")
        if not (heading.strip() and what.strip()):
            raise Unusable(f"--column {quoted(typed)} won't do. Write it like Age=text.")
        columns[heading] = what
    playing, data = call.campaign(campaign), read_table(file)
    told = playing.import_cast(data, dry_run=True, sheet=sheet, columns=columns, markup=markup)
    if told.faults:
        try:
            check_sound(told)
        except Unusable as error:
            output.note(f"pbp: {error}", *_for_unknown_columns(told))
            refusal = {"ok": False, "error": "unusable", "detail": str(error)}
            call.show(refusal | told.model_dump() | {"dry_run": dry_run}, lambda: None)
        raise typer.Exit(2)
    if not dry_run:
        told = playing.import_cast(data, sheet=sheet, columns=columns, markup=markup)
    call.tell(told, *_lines(told, playing.name))


@app.command()
def blank(
    call: Call,
    campaign: CampaignName,
    to: Annotated[
        Path | None, typer.Option("--output", metavar="FILE", help="A new file to write.")
    ] = None,
) -> None:
    """Give the headings for this campaign's rules, as a CSV file to fill in.

    pbp cast blank wastes --output cast.csv
    """
    table = call.campaign(campaign).blank_cast()
    if to is None:
        return call.tell(table, table.csv.strip("\ufeff\r\n"))
    if to.exists():
        raise Unusable(f"{to} exists, and may be filled in. Name a new file.")
    write_whole(to, [table.csv.encode()], private=False)
    return call.tell(table, f"Wrote {to}. Give each character a row, then use `pbp cast import`.")


def _for_unknown_columns(told: CastImport) -> Iterator[str]:
    if unknown := [one.heading or one.place for one in told.columns if one.read_as is None]:
        yield (
            f"Say what a column holds like this: --column {shlex.quote(unknown[0] + '=text')}. "
            "For text, you can also put private, ignore, or a heading from `pbp cast blank`."
        )


def _lines(told: CastImport, campaign: str) -> Iterator[str]:
    for one in told.characters:
        playbook = f", {one.playbook}" if one.playbook else ""
        yield f"{one.name}{playbook}, played by {one.player or 'the GM'}"
        numbers = ", ".join(f"{name} {n}" for name, n in (*one.stats.items(), *one.tracks.items()))
        lists = {"Moves": one.moves, "Gear": one.gear, "Conditions": one.conditions}
        lists["Fields"] = [name + " (private)" * (name in one.private) for name in one.fields]
        has = (f"{label}: {'; '.join(some)}" for label, some in lists.items() if some)
        yield from output.indented([numbers, *has, *one.notes])
    if left_out := [one.heading or one.place for one in told.columns if one.read_as == _LEFT_OUT]:
        yield f"Left out: {listing(left_out, 'and')}."
    if told.already_here:
        yield f"Already here, and left as they are: {listing(told.already_here, 'and')}."
    count = f"{told.imported} character{'s' * (told.imported != 1)}"
    count += f" from the sheet {quoted(told.sheet)}" if told.sheet else ""
    seats = f", with seats for {listing(told.new_members, 'and')}" if told.new_members else ""
    if told.dry_run:
        yield f"Would import {count}{seats}. Nothing was written."
        return
    yield f"Imported {count}{seats}."
    if told.new_members:
        yield "Make a link for each, and send it to them privately:"
        yield from (f"    pbp invite {campaign} {shlex.quote(name)}" for name in told.new_members)
