"""Importing a cast, and the blank table to fill in for it."""

from ledger.application import MAX_COMMANDS
from ledger.errors import Unusable
from ledger_app.formats.tables.grids import as_csv
from ledger_app.service.cast.columns import Headings
from ledger_app.service.cast.model import BlankCast, CastFile, CastImport
from ledger_app.service.cast.plan import CastPlan
from ledger_app.service.cast.rows import MOST_FAULTS, CastTable
from ledger_app.service.operations import Context, OperationGroup
from ledger_app.service.weights import IMPORT, heavy

group = OperationGroup("Moving in", "/cast", needs="member")


@group.get("/blank", needs="reader")
def get_blank_cast(context: Context) -> BlankCast:
    """The headings of a table of characters, for this campaign's rules."""
    headings = [one.label for one in Headings(context.view.rules).offered]
    return BlankCast(headings=headings, csv="\ufeff" + as_csv(headings))


@group.add("POST", "/import")
@heavy(IMPORT)
def import_cast(context: Context, form: CastFile) -> CastImport:
    """For a GM. Creates every character of a table and seats their players, or does nothing.

    A character who is here already is skipped, so the same file can be sent again.
    """
    gm = context.reader
    gm.require_gm("import a cast")
    context.host.count_write(gm)
    table = CastTable(form, context.view.rules)
    plan = CastPlan(gm, table, form.markup)
    faults = sorted(table.faults, key=lambda one: (one.row, len(one.column), one.column))
    if len(plan.commands) > MAX_COMMANDS and not faults:
        raise Unusable(
            f"One import makes at most {MAX_COMMANDS:,} changes, and this table has "
            f"{len(plan.commands):,}. Import it in parts."
        )
    told = CastImport(
        dry_run=form.dry_run,
        imported=0 if faults else len(plan.characters),
        skipped=len(plan.already_here),
        characters=plan.characters,
        already_here=plan.already_here,
        new_members=plan.new_members,
        sheet=table.sheet,
        columns=table.columns,
        faults=faults[:MOST_FAULTS],
    )
    if not form.dry_run:
        check_sound(told)
        if plan.commands:
            context.host.execute(gm, *plan.commands)
    return told


def check_sound(told: CastImport) -> None:
    """Refuses with every fault, one to a line."""
    if told.faults:
        more = [f"Those are the first {MOST_FAULTS}."] * (len(told.faults) == MOST_FAULTS)
        raise Unusable("\n".join(["Nothing was imported.", *map(str, told.faults), *more]))
