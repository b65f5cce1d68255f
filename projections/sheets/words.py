"""The words on the sheet of a character or a foe, as far as the reader may read them."""

from ledger.core.sheet import Character, FieldValue, Npc
from ledger.domain.characters.crews import belongs_on
from ledger.domain.characters.sheet_fields import DESCRIPTION, defined_fields
from moves.model import SheetField
from projections.sheets.model import FieldEntry
from projections.sheets.tracer import Tracer
from projections.view import View


def description_of(sheet: Character) -> str | None:
    """The part that holds it now."""
    return sheet.fields[DESCRIPTION].text if DESCRIPTION in sheet.fields else sheet.description


def field_entries(view: View, tracer: Tracer, sheet: Character) -> list[FieldEntry]:
    """The pack's fields in its order, and then those that were made up."""
    defined = defined_fields(view.rules, sheet)
    view.prefetch(part for one in sheet.fields.values() for part in (one.name, one.text))
    theirs = view.is_gm or (view.member is not None and view.member == sheet.player)
    entries = []
    for key in dict.fromkeys([*defined, *sheet.fields]):
        value, field = sheet.fields.get(key), defined.get(key) or SheetField()
        shape: FieldValue | SheetField = value or field
        readable = value is not None and view.text(value.text) is not None
        if key == DESCRIPTION or (shape.private and not (theirs or readable)):
            continue
        offered = key in defined and (
            isinstance(sheet, Npc) or belongs_on(sheet, view.rules, field)
        )
        if not (readable or offered):
            continue
        traced = tracer.traced("field", key)
        standing = (one.seq for one in traced["causes"] if not one.undone_by)
        entries.append(
            FieldEntry(
                **dict(tracer.context.names.field(sheet.id, key, value)),
                text=view.words(value.text) if value and readable else "",
                prompt=field.text,
                is_list=shape.list,
                private=shape.private,
                seq=next(standing, None) if readable else None,
                edited=tracer.context.edited([value.text]) if value else None,
                **traced,
            )
        )
    return entries


def filled_in(view: View, sheet: Character, entries: list[FieldEntry]) -> dict[str, str]:
    defined = defined_fields(view.rules, sheet)
    return {one.id if one.id in defined else one.name: str(one.text) for one in entries if one.text}
