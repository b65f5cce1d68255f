"""A starting choice that was left out when the character was made."""

from typing import Any, Self

from pydantic import Field

from ledger.core.command import Command
from ledger.core.event import Data, SheetEvent, data_of, only
from ledger.core.fields import Ref
from ledger.core.sheet import Character
from ledger.core.turn import History, Turn, pick_defined, was_struck
from ledger.domain.characters.aftermath import emit_with_aftermath
from ledger.domain.characters.beginnings import (
    TypedPicks,
    choices_for,
    picks_of,
    shared_out,
    staying_unhurt,
    take_offers,
)
from ledger.domain.characters.creation import CharacterCreated
from ledger.domain.characters.draft import Draft
from ledger.domain.characters.followers import follow
from ledger.errors import Refused
from moves.model import StartingChoice
from moves.packs.rulebook import Rulebook


def _choices_tag(character: str) -> str:
    return f"{character}/choices"


class ChoiceMade(SheetEvent):
    """`picks` are the options, counted from 1, or the numbers as they were shared out."""

    TYPE = "choice.made"
    PLAYERS_ACT = True
    playbook: str | None = None
    choice: str
    picks: tuple[int, ...]

    def subjects(self, seq: int) -> set[str]:
        return super().subjects(seq) | {_choices_tag(self.character)}


def open_choices(history: History, rules: Rulebook, sheet: Character) -> dict[str, StartingChoice]:
    """Those of the game and of the first playbook. A number given outright settles its choice."""
    if not (rules.choices or any(one.choices for one in rules.playbooks.values())):
        return {}
    created = data_of(CharacterCreated, history.event(sheet.seq))
    later = only(ChoiceMade, history.following(sheet.seq, _choices_tag(sheet.id)))
    made = {*(created.choices or ())}
    made |= {one.data.choice for one in later if not was_struck(history, one.seq)}
    playbook = created.playbook if created.playbook == sheet.playbook else None
    return {
        key: one
        for key, one in choices_for(rules, playbook).items()
        if key not in made and (created.stats | created.tracks).keys().isdisjoint(one.among)
    }


class MakeChoice(Command):
    """Make a starting choice that is still open, such as a class's gear."""

    NAME = "make-choice"
    WHO = "player"
    RECORDS = (ChoiceMade,)
    ARGUMENTS = ("character", "choice", "picks")
    EXAMPLE = "Brand race dwarf"
    character: Ref
    choice: Ref = Field(description="`pbp choices` lists those that are open.")
    picks: TypedPicks = Field(
        (), description="Options by name or number, or the numbers to share out."
    )

    @classmethod
    def from_event(cls, data: Data, sealed: dict[str, Any] | None) -> Self:
        assert isinstance(data, ChoiceMade)
        return cls.model_validate(cls.mirrored(data) | {"picks": [*map(str, data.picks)]})

    def decide(self, turn: Turn) -> None:
        sheet, rules = turn.in_play(turn.own(self.character)), turn.rules
        left = open_choices(turn.history, rules, sheet)
        if not (every := choices_for(rules, sheet.playbook)):
            raise Refused(f"These rules put no starting choices to {turn.name(sheet)}.")
        key = pick_defined(self.choice, every, "starting choice")
        if key not in left:
            raise Refused(f"{every[key].name} is settled for {turn.name(sheet)}. Ask the GM.")
        choices, picks = {key: left[key]}, {key: picks_of(left[key], self.picks)}
        draft, who = Draft(turn.state, rules), sheet.id
        playbook = rules.playbooks.get(sheet.playbook or "")
        usual = playbook.stats | playbook.tracks if playbook else {}
        with staying_unhurt(draft, who):
            # As a difference, so that whatever play has added since is kept.
            for name, number in shared_out(choices, picks).items():
                change = draft.stat if name in rules.stats else draft.track
                change(who, name, number - usual.get(name, rules.numbers[name].default))
            take_offers(turn, draft, who, choices, picks)
            follow(draft, who)
        made = ChoiceMade(
            character=who,
            playbook=sheet.playbook,
            choice=key,
            picks=picks[key],
            changes=draft.changes,
        )
        emit_with_aftermath(turn, made)
