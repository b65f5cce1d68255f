"""The forms for a sheet's fields that need more than their command: lists, and new fields."""

from ledger.domain.characters.sheet_fields import DESCRIPTION, SetField
from ledger.errors import Refused
from ledger_app.web.pages.environment import TEMPLATES
from ledger_app.web.pages.routes import Action
from ledger_app.web.pages.submission import Submission
from ledger_app.web.pages.visit import Visit
from moves.names import fold
from projections.prose import Prose, as_prose
from projections.sheets.model import FieldEntry
from projections.sheets.tracer import Tracer
from projections.sheets.words import field_entries


def list_lines(field: FieldEntry) -> list[Prose]:
    """Each line with its formatting, or none where that runs across lines, as a spoiler may."""
    text = as_prose(field.text)
    typed = filter(None, map(str.strip, text.source.splitlines()))
    lines = [Prose(line, text.markup) for line in typed]
    return lines if field.is_list and lines == field.lines else []


TEMPLATES.globals["list_lines"] = list_lines


def _fields_now(visit: Visit, sent: Submission) -> list[FieldEntry]:
    visit.require_member()
    tracer = Tracer(visit.view, sent.get("character"))
    return field_entries(visit.view, tracer, visit.view.state.anyone(tracer.who))


def _remove_line(visit: Visit, sent: Submission, **_: str) -> SetField:
    """From the list as it is now, so that a line added since the page was drawn is kept."""
    for field in _fields_now(visit, sent):
        lines = [line.source for line in list_lines(field)]
        if field.id == sent.get("field") and sent.get("_line") in lines:
            lines.remove(sent.get("_line"))
            return sent.command(SetField, text="\n".join(lines), markup=as_prose(field.text).markup)
    raise Refused("That line has already been changed or removed.")


def _new_field(visit: Visit, sent: Submission, **_: str) -> SetField:
    """Under a name in use, the command would replace that field's words and its privacy."""
    command = sent.command(SetField)
    taken = {fold(name) for one in _fields_now(visit, sent) for name in (one.id, one.name)}
    if fold(command.field) in {*taken, DESCRIPTION}:
        raise Refused(f"The sheet has {command.field} already. Write there, or pick another name.")
    return command


FIELD_ACTIONS: dict[str, Action] = {"remove-line": _remove_line, "new-field": _new_field}
