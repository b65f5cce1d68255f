"""Editing and summing up prose. The words that were first written stay until they are erased."""

from typing import Any, Literal

from pydantic import Field

from ledger.core.command import Command, ProseCommand
from ledger.core.event import AnyEvent, D, Event, holds, only
from ledger.core.fields import TABLE, Markup, RequiredLine, RequiredText, Seq, Words, listing
from ledger.core.state import State
from ledger.core.turn import History, Turn, was_struck
from ledger.core.wordings import (
    Rewording,
    TextEdited,
    TextSummarised,
    readers_of,
    rewordings_of,
)
from ledger.domain.rolls.requests import RollProposed
from ledger.domain.story.passages import WrittenPassage, post_of, unerased
from ledger.errors import Forbidden, Refused

ProseField = Literal["text", "description", "dangers", "consequence", "reason"]


def prose_in(event: AnyEvent) -> dict[str, Words]:
    """The event's own prose, by field. Names, titles and links are not prose."""
    if isinstance(event.data, Rewording):
        return {}
    own, fields = {part.hash for part in event.parts}, event.data.__dict__
    # Beside a secret reason, `text` only says that there is one.
    names = (
        ["reason"] if fields.get("reason") else ["text", "description", "dangers", "consequence"]
    )
    return {name: fields[name] for name in names if fields.get(name) in own}


def post_meant(history: History, seq: int) -> AnyEvent:
    """The event that has the words. An edit stands for its post, and dice for their roll."""
    event = post_of(history, seq)
    if declared := event.data.common.declared:
        event = history.event(declared)
    if event.data.OPENS_ROLL and not prose_in(event) and (request := event.data.common.request):
        asked = history.event(request)
        return asked if holds(asked, RollProposed) else event
    return event


def latest(history: History, kind: type[D], part: Words) -> Event[D] | None:
    """The last edit or summary of a part that has not been taken back."""
    found = reversed(only(kind, rewordings_of(history, part)))
    return next((one for one in found if not was_struck(history, one.seq)), None)


def may_reword(state: State, actor: str | None, event: AnyEvent, readers: str) -> bool:
    """A GM who has stepped down can no longer read the secrets that they wrote."""
    return state.is_gm(actor) or (event.actor == actor and readers in (TABLE, actor))


def _check_it_stands(turn: Turn, event: AnyEvent, part: Words) -> WrittenPassage:
    """The current wording of a part that the actor may reword."""
    history = turn.history
    if not may_reword(turn.state, turn.actor, event, readers_of(history, event, part)):
        raise Forbidden(f"Only their author or a GM may edit or sum up the words of #{event.seq}.")
    if was_struck(history, event.seq):
        raise Refused(f"#{event.seq} was taken back. Post it anew.")
    edit = latest(history, TextEdited, part)
    for passage in unerased(history, edit or event):
        if passage.part == (edit.data.text if edit else part):
            return passage
    raise Refused(f"The words of #{event.seq} were erased, and that is for good. Post anew.")


def _some_prose(event: AnyEvent) -> dict[str, Words]:
    if not (prose := prose_in(event)):
        instead = "Names are changed with rename."
        if event.roll_number:
            instead = f"To add words to the roll, send “say #{event.roll_number}: …”."
        raise Refused(f"#{event.seq} ({event.type}) has no prose. {instead}")
    return prose


def check_it_differs(turn: Turn, event: AnyEvent | None, text: str, markup: Markup | None) -> None:
    """Refuses what a summary or a rewording already says."""
    for passage in unerased(turn.history, event) if event else ():
        if _says(turn.history.sealed(passage.part), text, markup):
            raise Refused(f"#{passage.event.seq} already says just that. Nothing was changed.")


def _says(value: dict[str, Any] | None, text: str, markup: Markup | None) -> bool:
    # An audit reads no words, and so has no value.
    return value is not None and (value["text"], value.get("markup")) == (text, markup)


class Edit(Command):
    """Give new words to a post, a roll, an answer, lore or a description. The old stay in sight."""

    NAME = "edit"
    WHO = "member"
    RECORDS = (TextEdited,)
    EXAMPLE = '42 "I leap from the east wall."'
    event: Seq
    text: RequiredText = Field(description="All of the new words. - reads standard input.")
    markup: Literal[Markup, "plain"] | None = Field(
        None, description="How they are written. Left out, as the old words were."
    )
    field: ProseField | None = Field(None, description="Needed where the event has two texts.")

    def decide(self, turn: Turn) -> None:
        named = turn.history.event(self.event)
        if holds(named, Rewording) and not holds(named, TextEdited):
            raise Refused(
                f"#{named.seq} is a line for recaps. Give another with summarise or steer-recap, "
                f"or edit the post itself, #{named.data.event}."
            )
        event = post_meant(turn.history, self.event)
        field, part = self._which(event, named.data.original if holds(named, TextEdited) else None)
        was = turn.history.sealed(_check_it_stands(turn, event, part).part)
        markup = None if self.markup == "plain" else self.markup or (was or {}).get("markup")
        if _says(was, self.text, markup):
            raise Refused(f"Those are already the words of #{event.seq}. Nothing was changed.")
        text = turn.write(self.text, readers_of(turn.history, event, part), markup)
        turn.emit(TextEdited(event=event.seq, field=field, original=part, text=text))

    def _which(self, event: AnyEvent, edited: Words | None) -> tuple[str, Words]:
        prose = _some_prose(event)
        found = [
            (field, part)
            for field, part in prose.items()
            if (field == self.field if self.field else edited in (None, part))
        ]
        if len(found) != 1:
            raise Refused(f"Name the field of #{event.seq} to edit: {listing(prose)}.")
        return found[0]


class Summarise(ProseCommand):
    """Give the line that recaps use in place of a long post."""

    NAME = "summarise"
    WHO = "player"
    RECORDS = (TextSummarised,)
    EXAMPLE = '42 "Mei steals the key from the warden."'
    event: Seq
    text: RequiredLine = Field(description="One sentence that says who did what.")

    def decide(self, turn: Turn) -> None:
        history, event = turn.history, post_meant(turn.history, self.event)
        part = next(iter(_some_prose(event).values()))
        _check_it_stands(turn, event, part)
        check_it_differs(turn, latest(history, TextSummarised, part), self.text, self.markup)
        text = turn.words(self.text, readers_of(history, event, part))
        turn.emit(TextSummarised(event=event.seq, original=part, text=text))
