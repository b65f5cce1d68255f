"""Progress tracks started, marked, ranked anew and ended by hand."""

from typing import Annotated, Any, ClassVar

from pydantic import Field

from ledger.core.command import ProseCommand
from ledger.core.event import SheetEvent
from ledger.core.fields import Name, Number, Ref, Text, Words
from ledger.core.sheet import Progress
from ledger.core.turn import Turn
from ledger.domain.characters.draft import Draft
from ledger.domain.characters.progress import end, mark, record_step, start
from ledger.domain.characters.progress_lookup import (
    check_name,
    kind_among,
    one_track,
    rank_among,
    rank_name,
    within_reach,
)
from ledger.errors import Forbidden, Refused

NewRank = Annotated[Ref | None, Field(description="A new track's rank, such as dangerous.")]
NewKind = Annotated[Ref | None, Field(description="A new track's kind, where there are several.")]


class ProgressStarted(SheetEvent):
    TYPE = "progress.started"
    name: Words
    kind: str
    rank: str | None = None


class StartProgress(ProseCommand):
    """Start a progress track, such as a vow or a journey, without making a move."""

    NAME = "start-progress"
    WHO = "player"
    RECORDS = (ProgressStarted,)
    EXAMPLE = 'Mei "Find the Bell" --kind vow --rank dangerous'
    character: Ref
    name: Name
    kind: NewKind = None
    rank: NewRank = None
    text: Text = ""

    def decide(self, turn: Turn) -> None:
        sheet, rules = turn.in_play(turn.own(self.character)), turn.rules
        kind = kind_among(rules, self.kind, rules.progress)
        rank = rank_among(rules, self.rank, kind)
        check_name(turn, sheet, self.name)
        new: dict[str, Any] = {"name": turn.write(self.name), "kind": kind, "rank": rank}
        draft = Draft(turn.state, rules)
        start(draft, Progress(id=f"p{turn.seq}", owner=sheet.id, **new))
        text = turn.prose(self.text)
        turn.emit(ProgressStarted(character=sheet.id, **new, text=text, changes=draft.changes))


class ProgressEvent(SheetEvent):
    """`character` is who did it. The track may be a comrade's."""

    progress: str


class ProgressCommand(ProseCommand):
    ARGUMENTS: ClassVar[tuple[str, ...]] = ("character", "progress", "text")
    WHO = "player"

    character: Ref
    progress: Ref | None = Field(None, description="A track's name, or a word of it.")
    text: Text = ""

    def find(self, turn: Turn) -> tuple[str, Progress]:
        sheet = turn.own(self.character)
        if not (tracks := within_reach(turn.state, sheet.id)):
            raise Refused(f"{turn.name(sheet)} has no open track, and no comrade has one.")
        return sheet.id, one_track(turn, sheet.id, self.progress, tracks)

    def find_own(self, turn: Turn) -> tuple[str, Progress]:
        who, track = self.find(turn)
        owner = turn.state.characters[track.owner]
        if owner.player != turn.actor and not turn.is_gm:
            raise Forbidden(f"That track is {turn.name(owner)}'s. Ask their player, or the GM.")
        return who, track

    def fields(self, turn: Turn, who: str, track: Progress, draft: Draft) -> dict[str, Any]:
        text = turn.prose(self.text)
        return {"character": who, "progress": track.id, "text": text, "changes": draft.changes}


class ProgressMarked(ProgressEvent):
    TYPE = "progress.marked"
    marks: int | None = None
    ticks: int | None = None


class MarkProgress(ProgressCommand):
    """Mark progress on a track of yours or a comrade's, or clear some."""

    NAME = "mark-progress"
    RECORDS = (ProgressMarked,)
    EXAMPLE = "Mei bell --marks 2"
    marks: Number | None = Field(None, description="Each is worth what the rank says; 1 if none.")
    ticks: Number | None = Field(None, description="Single ticks, whatever the rank.")

    def decide(self, turn: Turn) -> None:
        (who, track), draft = self.find(turn), Draft(turn.state, turn.rules)
        marks = 1 if self.marks is None and self.ticks is None else self.marks
        mark(draft, track, marks or 0, self.ticks or 0)
        if draft.sheet(track.owner).progress[track.id] == track:
            name, rising = turn.say(track.name, "The track"), (marks or self.ticks or 0) > 0
            state = "is full" if rising else "is empty" if not track.ticks else "stays as it is"
            raise Refused(f"That changes nothing: {name} {state}.")
        fields = self.fields(turn, who, track, draft)
        turn.emit(ProgressMarked(**fields, marks=marks, ticks=self.ticks))


class ProgressRanked(ProgressEvent):
    TYPE = "progress.ranked"
    rank: str


class RankProgress(ProgressCommand):
    """Give a track another rank. Its ticks stay."""

    NAME = "rank-progress"
    RECORDS = (ProgressRanked,)
    ARGUMENTS = ("character", "progress", "rank", "text")
    EXAMPLE = "Mei bell formidable"
    progress: Ref = Field(description="A track's name, or a word of it.")
    rank: Ref

    def decide(self, turn: Turn) -> None:
        (who, track), draft = self.find_own(turn), Draft(turn.state, turn.rules)
        rank = rank_among(turn.rules, self.rank, track.kind) or ""
        if rank == track.rank:
            raise Refused(f"{turn.say(track.name, 'The track')} is {rank_name(rank)} already.")
        record_step(draft, track.model_copy(update={"rank": rank}), step="ranked")
        turn.emit(ProgressRanked(**self.fields(turn, who, track, draft), rank=rank))


class ProgressEnded(ProgressEvent):
    TYPE = "progress.ended"


class EndProgress(ProgressCommand):
    """End a progress track without making a move."""

    NAME = "end-progress"
    RECORDS = (ProgressEnded,)
    EXAMPLE = 'Mei bell "She lets it lie."'

    def decide(self, turn: Turn) -> None:
        (who, track), draft = self.find_own(turn), Draft(turn.state, turn.rules)
        end(draft, track)
        turn.emit(ProgressEnded(**self.fields(turn, who, track, draft)))
