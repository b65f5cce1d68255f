"""Posts from before the ledger. They are story and nothing else: no roll, no move, no session's."""

from typing import Annotated, Any, Self

from pydantic import AwareDatetime, Field, StringConstraints

from ledger.core import times
from ledger.core.command import Command
from ledger.core.event import AnyEvent, Data
from ledger.core.fields import (
    MAX_SEQ,
    TABLE,
    Frozen,
    LongText,
    Markup,
    Name,
    OptionalName,
    Ref,
    Words,
)
from ledger.core.state import State
from ledger.core.turn import Turn
from ledger.errors import Refused, Unusable

MAX_POSTS = 20_000


def imported_tag(character_or_member: str) -> str:
    return f"{character_or_member}/imported"


def _post_tag(topic: str, number: int) -> str:
    return f"post:{topic}:{number}"


class PostImported(Data):
    """`topic` and `number` outlast an erasure, so that no later import brings the post back."""

    TYPE = "story.imported"
    UNDO = "correction"
    text: Words
    author: Words  # their name on the forum
    link: Words | None = None
    title: Words | None = None  # the topic's, with the first of its posts in each import
    topic: str
    number: int
    posted: str | None = None
    character: str | None = None
    gm: bool | None = None
    writer: str | None = None  # the member whose forum name it bears, if that is known

    def apply(self, state: State, event: AnyEvent) -> None:
        first, last = next(reversed(state.imports.items()), (0, 0))
        state.imports[first if last == event.seq - 1 else event.seq] = event.seq

    def subjects(self, seq: int) -> set[str]:
        # The character's own tag would put it in whichever session they are in now.
        theirs = map(imported_tag, filter(None, (self.character, self.writer)))
        return {_post_tag(self.topic, self.number), *theirs}


class OldPost(Frozen):
    text: LongText
    markup: Markup | None = None
    author: Name
    link: Annotated[str, StringConstraints(max_length=2000)] = ""
    title: OptionalName = ""
    topic: Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{16}$")]
    number: Annotated[int, Field(ge=0, le=MAX_SEQ)]  # a later post of the topic has a higher one
    posted: AwareDatetime | None = None
    character: Ref | None = None
    gm: bool = False
    writer: Ref | None = None


class ImportPosts(Command):
    """Add a forum's posts to the story. It is sent for a GM, once their files have been read."""

    NAME = "import-posts"
    RECORDS = (PostImported,)
    posts: Annotated[tuple[OldPost, ...], Field(min_length=1, max_length=MAX_POSTS)]

    @classmethod
    def from_event(cls, data: Data, sealed: dict[str, Any] | None) -> Self:
        return cls.model_validate({"posts": [data.model_dump(exclude_none=True)]})

    def decide(self, turn: Turn) -> None:
        # All are looked up first, since a look-up also goes through the turn's new events.
        tags = {_post_tag(post.topic, post.number) for post in self.posts}
        again = turn.state.imports and any(turn.history.following(0, tag) for tag in tags)
        if again or len(tags) < len(self.posts):
            raise Refused("One of those posts was just imported. Import the files again.")
        for post in self.posts:
            if post.gm and post.character:
                raise Unusable("A post is the GM's or a character's, and not both.")
            turn.emit(
                PostImported(
                    text=turn.write(post.text, TABLE, post.markup),
                    author=turn.write(post.author),
                    link=turn.label(post.link),
                    title=turn.label(post.title),
                    topic=post.topic,
                    number=post.number,
                    posted=post.posted and times.stamp(post.posted),
                    character=post.character and turn.character(post.character).id,
                    gm=post.gm or None,
                    writer=post.writer and turn.member(post.writer).id,
                )
            )
