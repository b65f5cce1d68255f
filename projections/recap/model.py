"""A recap: chapters of scenes of sentences, each sentence tied to its event."""

from typing import Literal

from pydantic import Field

from ledger.core.fields import listing
from projections.model import Named, PostOrigin, Shown

Length = Literal["brief", "standard", "full"]
Voice = Literal["told", "narration", "note"]


class Sentence(Shown):
    """Plain text, never markup. Link it to the event `seq`, by which a GM also steers it.

    `told` is composed from events, `narration` is a member's own prose, and a `note` is about the
    game and not the story, such as a ruling. `link` is the http or https address of the forum
    post that the words come from.
    """

    seq: int
    text: str
    voice: Voice = "told"
    link: str | None = None
    cut: bool = False  # its event has more words than these
    pinned: bool = False
    reworded: bool = False
    omitted: bool = False  # by the GM, and so only ever among a chapter's `left_out`
    # A whole post, in a `full` recap. `text` reads the same, after the speaker's name.
    prose: str | None = None
    speaker: str | None = None  # None for the GM's narration
    imported: PostOrigin | None = None


class Scene(Shown):
    """One paragraph or, in a `full` recap, one post with the lines that follow from it."""

    sentences: list[Sentence]

    @property
    def text(self) -> str:
        return _joined(self.sentences)


class Chapter(Shown):
    """A session, an expedition, or a stretch of play outside any session."""

    title: str  # "Session 3: The Salt Stair"
    dates: str  # "2 to 19 March"
    session: int | None
    first: int
    last: int
    party: list[Named]
    scenes: list[Scene]
    changed: list[Sentence]
    opening: Sentence | None = None  # the GM's own, which comes before the scenes
    left_out: list[Sentence] = Field(default_factory=list)  # the untold events, if asked for
    authors: list[str] = Field(default_factory=list)  # on their forum, if its posts were imported

    @property
    def caption(self) -> str:
        return self.dates + (f"; by {listing(self.authors, 'and')}" if self.authors else "")

    @property
    def text(self) -> str:
        blocks = [f"{self.title} ({self.caption})"]
        blocks += [one.text for one in (self.opening, *self.scenes) if one]
        if self.changed:
            blocks.append(f"Changed: {_joined(self.changed)}")
        return "\n\n".join(blocks)


class Recap(Shown):
    """Pass `next` as `cursor` for more. It is None on the last page, which has `still_open`."""

    campaign: str
    title: str
    seq: int  # the last event that it knows of
    chapters: list[Chapter]
    nothing: str | None = None  # what to say where there is no story to tell
    still_open: list[Sentence]
    next: int | None = None
    length: Length = "standard"
    about: Named | None = None  # the character or region whose story it is

    @property
    def text(self) -> str:
        blocks = [self.nothing] if self.nothing else [one.text for one in self.chapters]
        if self.still_open:
            blocks.append(f"Still open: {_joined(self.still_open)}")
        return "\n\n".join(blocks)


def _joined(sentences: list[Sentence]) -> str:
    """A whole post ends its line."""
    return "".join(one.text + ("\n" if one.prose else " ") for one in sentences)[:-1]
