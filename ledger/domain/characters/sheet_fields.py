"""The words on a sheet: its description, and fields such as a look, bonds and notes."""

from typing import Any

from pydantic import Field

from ledger.core.changes import FieldChange, cause_tag
from ledger.core.command import ProseCommand
from ledger.core.event import SheetEvent, only
from ledger.core.fields import GM, MAX_TEXT, TABLE, Markup, Name, Ref, Text, Words
from ledger.core.sheet import Character, Crew, FieldValue, Npc
from ledger.core.turn import History, Turn, check_room, was_struck
from ledger.core.wordings import TextEdited, readers_of, rewordings_of
from ledger.domain.characters.crews import belongs_on, crew_of, why_not_on
from ledger.domain.characters.lookup import is_hidden, own_or_crew
from ledger.errors import Refused, Unusable
from moves.model import SheetField
from moves.names import fold
from moves.packs.rulebook import Rulebook

DESCRIPTION = "description"
NPC_MOVES = "moves"
_OF_ANY_SHEET = {DESCRIPTION: SheetField(name="Description")}
_OF_A_FOE = _OF_ANY_SHEET | {
    NPC_MOVES: SheetField(
        name="Moves", text="What it does, one to a line.", list=True, private=True
    )
}


def defined_fields(rules: Rulebook, sheet: Character) -> dict[str, SheetField]:
    """The fields that the sheet has before anyone makes one up."""
    return _OF_A_FOE if isinstance(sheet, Npc) else rules.fields | _OF_ANY_SHEET


class FieldSet(SheetEvent):
    """New words for a field. `name` is there if no pack names it; with no `text` it is cleared."""

    TYPE = "field.set"
    PLAYERS_ACT = True
    field: str
    name: Words | None = None
    list: bool
    private: bool


class SetField(ProseCommand):
    """Write in a field of a sheet: the description, one of the pack's, or any other by name."""

    NAME = "set-field"
    WHO = "player"
    RECORDS = (FieldSet,)
    ARGUMENTS = ("character", "field", "text")
    EXAMPLE = 'Mei look "Grey braid, borrowed boots."'
    character: Ref = Field(description="A character's name or a foe's, or its start.")
    field: Name = Field(description="Such as description, look, pronouns, bonds or notes.")
    text: Text = Field("", description="All of its words. Left empty, the field is cleared.")
    add: bool = Field(False, description="Add the words as a new line, and keep the old.")
    list: bool | None = Field(None, description="Each line is an entry. Left out, as it was.")
    private: bool | None = Field(
        None, description="Only its player and the GM read it. Left out, as it was."
    )

    def decide(self, turn: Turn) -> None:
        sheet, rules = own_or_crew(turn, self.character, foes_too=True), turn.rules
        defined = defined_fields(rules, sheet)
        key, name = self._which(turn, sheet, defined)
        if key in rules.fields and key not in sheet.fields and not isinstance(sheet, Npc):
            if rules.fields[key].shared:
                sheet = turn.state.anyone(crew_of(rules, sheet) or sheet.id)
            if key not in sheet.fields and not belongs_on(sheet, rules, rules.fields[key]):
                raise Refused(why_not_on(sheet, rules, rules.fields[key]))
        old = sheet.fields.get(key)
        was = old or defined.get(key) or SheetField(list=self.add)
        private = was.private if self.private is None else self.private
        is_list = was.list if self.list is None else self.list
        if private and isinstance(sheet, Crew) and not turn.is_gm:
            raise Refused("On a crew's sheet, only the GM would read a private field.")
        if key == DESCRIPTION and (private or is_list):
            raise Refused("A description is one text that the table reads. Use another field.")
        audience = GM if is_hidden(sheet) else (sheet.player or GM) if private else TABLE
        text, markup = self._words(turn, sheet, key, audience)
        if not (text or old):
            raise Refused(f"{name} is empty already. Give it some words.")
        # A made-up name is written each time, so that it has the same readers as its words.
        label = None if key in defined else turn.aside("name", name, audience)
        words = turn.write(text, audience, markup) if text else None
        value = FieldValue(text=words, name=label, list=is_list, private=private) if words else None
        turn.emit(
            FieldSet(
                character=sheet.id,
                field=key,
                name=label,
                text=words,
                list=is_list,
                private=private,
                changes=(FieldChange(character=sheet.id, field=key, value=value),),
            )
        )

    def _which(
        self, turn: Turn, sheet: Character, defined: dict[str, SheetField]
    ) -> tuple[str, str]:
        """The field's id and name. Only a whole name counts, since any other makes a new field."""
        names = turn.directory({key: one.name for key, one in sheet.fields.items()})
        names |= {key: one.name for key, one in defined.items()}
        if self.field in names:
            return self.field, names[self.field]
        for key, name in names.items():
            if fold(self.field) in (fold(key), fold(name)):
                return key, name
        check_room(len(sheet.fields), "fields on a sheet", "Clear some first")
        return f"f{turn.seq}", self.field

    def _words(
        self, turn: Turn, sheet: Character, key: str, audience: str
    ) -> tuple[str, Markup | None]:
        if not self.add:
            return self.text, self.markup
        if not self.text:
            raise Unusable("Give the words to add.")
        before = last_wording(turn.history, sheet, key, audience) if key in sheet.fields else {}
        text = "\n".join(filter(None, [before.get("text"), self.text]))
        if len(text) > MAX_TEXT:
            raise Unusable(f"A field holds at most {MAX_TEXT:,} characters. Start another.")
        return text, self.markup or before.get("markup")


def last_wording(history: History, sheet: Character, key: str, audience: str) -> dict[str, Any]:
    """A field's words as last edited, to be copied for that audience. Empty if they were erased."""
    part = sheet.fields[key].text
    written = history.following(sheet.seq - 1, cause_tag(sheet.id, "field", key))
    event = next(one for one in written if any(own.hash == part for own in one.parts))
    if audience != GM and readers_of(history, event, part) not in (TABLE, audience):
        raise Refused("The words that are there have other readers. Write the whole field anew.")
    edits = only(TextEdited, rewordings_of(history, part))
    part = [part, *(one.data.text for one in edits if not was_struck(history, one.seq))][-1]
    return (history.sealed(part) if history.names([part]) else None) or {}
