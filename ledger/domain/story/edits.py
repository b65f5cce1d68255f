"""Editing and summing up prose. The words that were first written stay until they are erased."""

from typing import Any, Literal

from pydantic import Field

from ledger.core.command import Command, ProseCommand
from ledger.core.event import AnyEvent, D, Event, holds, only
from ledger.core.fields import MAX_TEXT, TABLE, LongText, Markup, RequiredLine, Seq, Words, listing
from ledger.core.rolls import Attempt
from ledger.core.state import State
from ledger.core.turn import History, Turn, was_struck
from ledger.core.wordings import (
    Rewording,
    TextEdited,
    TextSummarised,
    readers_of,
    rewordings_of,
)
from ledger.domain.rolls.requests import DangersNamed, RollProposed
from ledger.domain.story.imports import PostImported
from ledger.domain.story.passages import post_of, unerased, whole_of
from ledger.domain.story.table_talk import TableTalked
from ledger.domain.world.lore import LoreSuggested, SuggestionReviewed
from ledger.errors import Forbidden, Refused, Unusable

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


def kind_of_prose(event: AnyEvent, field: str) -> str:
    """What a person calls a field. Dangers that were named alone are their event's `text`."""
    return "dangers" if holds(event, DangersNamed) else field


def post_meant(history: History, seq: int, field: str | None = None) -> AnyEvent:
    """The event that has the words. An edit stands for its post, and dice for their roll."""
    event = post_of(history, seq)
    if declared := event.data.common.declared:
        event = history.event(declared)
    if field == "dangers" and isinstance(roll := event.data, Attempt):
        return next((one for one in whole_of(history, seq) if _has(one, roll.dangers)), event)
    common = event.data.common
    if not prose_in(event) and (begun := common.request or common.suggestion):
        first = history.event(begun)
        proposed = event.data.OPENS_ROLL and holds(first, RollProposed)
        return first if proposed or common.suggestion else event
    return event


def _has(event: AnyEvent, part: Words | None) -> bool:
    return any(one.hash == part for one in event.parts)


def latest(history: History, kind: type[D], part: Words) -> Event[D] | None:
    """The last edit or summary of a part that has not been taken back."""
    found = reversed(only(kind, rewordings_of(history, part)))
    return next((one for one in found if not was_struck(history, one.seq)), None)


def check_may_reword(
    history: History, state: State, actor: str | None, event: AnyEvent, part: Words
) -> None:
    if not state.is_gm(actor):
        # A GM who has stepped down can no longer read the secrets that they wrote.
        if event.actor != actor or readers_of(history, event, part) not in (TABLE, actor):
            raise Forbidden(
                f"Only their author or a GM may edit or sum up the words of #{event.seq}."
            )
        if _was_accepted(history, event):
            raise Forbidden(
                f"The GM accepted #{event.seq}, so only a GM may change it. Make a new suggestion."
            )
    if was_struck(history, event.seq):
        raise Refused(f"#{event.seq} was taken back. Post it anew.")
    if not _wordings_left(history, event, part):
        raise Refused(f"The words of #{event.seq} were erased, and that is for good. Post anew.")


def _wordings_left(history: History, event: AnyEvent, part: Words) -> list[Words]:
    """Those that are not erased, from the first on."""
    edits = only(TextEdited, rewordings_of(history, part))
    wordings = {part, *(one.data.text for one in edits)}
    left = (one.part for each in (event, *edits) for one in unerased(history, each))
    return [one for one in left if one in wordings]


def _was_accepted(history: History, event: AnyEvent) -> bool:
    later = whole_of(history, event.seq) if holds(event, LoreSuggested) else []
    reviews = only(SuggestionReviewed, later)
    return any(one.data.accept and not was_struck(history, one.seq) for one in reviews)


def _some_prose(event: AnyEvent) -> dict[str, Words]:
    if not (prose := prose_in(event)):
        instead = "Names are changed with rename."
        if event.roll_number:
            instead = f"To add words to the roll, send “say #{event.roll_number}: …”."
        raise Refused(f"#{event.seq} ({event.type}) has no prose. {instead}")
    return prose


def check_it_is_told(event: AnyEvent) -> None:
    if holds(event, TableTalked):
        raise Refused(f"#{event.seq} is out of character, so recaps have no line for it.")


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
    text: LongText = Field(description="All of the new words. - reads standard input.")
    markup: Literal[Markup, "plain"] | None = Field(
        None, description="How they are written. Left out, as the old words were."
    )
    field: ProseField | None = Field(None, description="Which text, such as a roll's dangers.")

    def decide(self, turn: Turn) -> None:
        named = turn.history.event(self.event)
        if holds(named, Rewording) and not holds(named, TextEdited):
            raise Refused(
                f"#{named.seq} is a line for recaps. Give another with summarise or steer-recap, "
                f"or edit the post itself, #{named.data.event}."
            )
        history, event = turn.history, post_meant(turn.history, self.event, self.field)
        field, part = self._which(event, named.data.original if holds(named, TextEdited) else None)
        check_may_reword(history, turn.state, turn.actor, event, part)
        if len(self.text) > MAX_TEXT and not holds(event, PostImported):
            raise Unusable(f"The text is at most {MAX_TEXT:,} characters long. Shorten it.")
        last, left = latest(history, TextEdited, part), _wordings_left(history, event, part)
        current = last.data.text if last else part
        was = history.sealed(current if current in left else left[-1])
        markup = None if self.markup == "plain" else self.markup or (was or {}).get("markup")
        if current in left and _says(was, self.text, markup):
            raise Refused(f"Those are already the words of #{event.seq}. Nothing was changed.")
        text = turn.write(self.text, readers_of(history, event, part), markup)
        turn.emit(TextEdited(event=event.seq, field=field, original=part, text=text))

    def _which(self, event: AnyEvent, edited: Words | None) -> tuple[str, Words]:
        prose = _some_prose(event)
        found = [
            (field, part)
            for field, part in prose.items()
            if (
                self.field in (field, kind_of_prose(event, field))
                if self.field
                else edited in (None, part)
            )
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
        check_may_reword(history, turn.state, turn.actor, event, part)
        check_it_is_told(event)
        check_it_differs(turn, latest(history, TextSummarised, part), self.text, self.markup)
        text = turn.words(self.text, readers_of(history, event, part))
        turn.emit(TextSummarised(event=event.seq, original=part, text=text))
