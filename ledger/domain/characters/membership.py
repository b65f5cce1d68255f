"""Crews being formed, and characters joining them."""

from pydantic import Field

from ledger.core.changes import CrewChange, NumberChange, PlaybookChange
from ledger.core.command import ProseCommand
from ledger.core.event import AnyEvent, SheetEvent, WithChanges
from ledger.core.fields import FIRST_CREW, Name, Ref, Refs, Text, Words
from ledger.core.sheet import Crew
from ledger.core.state import State
from ledger.core.turn import Turn, check_room, pick_defined
from ledger.domain.characters.aftermath import emit_with_aftermath
from ledger.domain.characters.crews import playbooks_for
from ledger.domain.characters.draft import Draft
from ledger.domain.characters.items import give_gear
from ledger.domain.characters.lookup import check_there_are_crews, crew_named
from ledger.errors import Refused


class CrewFormed(WithChanges):
    """A new crew, or a name for the first. Those of `party` join it in the next events."""

    TYPE = "crew.formed"
    GROUP = "characters"
    INSTEAD = "rename, change-playbook or join-crew"
    character: str
    name: Words
    playbook: str | None = None
    party: tuple[str, ...]
    text: Words | None = None

    def apply(self, state: State, event: AnyEvent) -> None:
        state.crews.setdefault(self.character, Crew(self.character, event.seq, self.name))
        crew = state.sheet(self.character)
        crew.name, crew.description = self.name, self.text


class AddCrew(ProseCommand):
    """Name the crew that everyone is in or, for some characters, form one with its own sheet."""

    NAME = "add-crew"
    RECORDS = (CrewFormed,)
    EXAMPLE = '"The Lampblacks" --party Mei --party Orrin'
    name: Name
    playbook: Ref | None = Field(None, description="The kind of crew, where the rules have kinds.")
    party: Refs = Field((), description="Who leave their crews for it.")
    text: Text = Field("", description="Its description.")

    def decide(self, turn: Turn) -> None:
        state, rules = turn.state, turn.rules
        check_there_are_crews(rules)
        check_room(len(state.crews), "crews", "Rename one that is empty, and use it again")
        turn.check_name_is_free(self.name, state.crews, "crew")
        turn.check_name_is_free(self.name, state.characters, "character")
        party = tuple(dict.fromkeys(turn.character(ref).id for ref in self.party))
        kinds = playbooks_for(rules, crew=True)
        kind = self.playbook and pick_defined(self.playbook, kinds, "kind of crew")
        name, draft, who = turn.write(self.name), Draft(state, rules), FIRST_CREW
        if party or state.crews[who].name:
            who = f"w{len(state.crews) + 1}"
            draft.begin(Crew(who, turn.seq, name))
        if kind and kind != draft.sheet(who).playbook:
            draft.add(PlaybookChange(character=who, before=draft.sheet(who).playbook, after=kind))
            equip(draft, who, kind)
        formed = CrewFormed(
            character=who,
            name=name,
            playbook=kind,
            party=party,
            text=turn.prose(self.text),
            changes=draft.changes,
        )
        if who in state.crews:
            emit_with_aftermath(turn, formed)
        else:
            turn.emit(formed)  # it has no members yet for a threshold to befall
        for member in party:
            turn.run(JoinCrew(character=member, crew=who))


def equip(draft: Draft, crew: str, kind: str) -> None:
    """Give a crew what its kind starts with."""
    playbook = draft.rules.playbooks[kind]
    for key, to in sorted(playbook.tracks.items()):
        if by := to - (draft.value("track", crew, key) or 0):
            draft.add(NumberChange(kind="track", character=crew, key=key, by=by, to=to))
    for move in playbook.moves:
        draft.move(crew, move, True)
    for given in playbook.gear:
        give_gear(draft, crew, given)


class CrewJoined(SheetEvent):
    TYPE = "crew.joined"
    crew: str


class JoinCrew(ProseCommand):
    """Move a character to another crew. What they shared stays with the old one."""

    NAME = "join-crew"
    RECORDS = (CrewJoined,)
    EXAMPLE = 'Mei "The Lampblacks"'
    character: Ref
    crew: Ref
    text: Text = ""

    def decide(self, turn: Turn) -> None:
        check_there_are_crews(turn.rules)
        sheet, crew = turn.character(self.character), crew_named(turn, self.crew)
        if sheet.crew == crew.id:
            raise Refused(f"{turn.name(sheet)} is in {turn.name(crew)} already.")
        change = CrewChange(character=sheet.id, before=sheet.crew, after=crew.id)
        text = turn.prose(self.text)
        emit_with_aftermath(
            turn, CrewJoined(character=sheet.id, crew=crew.id, text=text, changes=(change,))
        )
