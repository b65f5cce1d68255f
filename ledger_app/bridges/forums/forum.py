"""What a bridge needs of a forum."""

from dataclasses import dataclass
from typing import Protocol, cast

from ledger_app.bridges.records import ForumSite, Platform
from ledger_app.formats.forums.posts import ForumPost, TopicPage
from ledger_app.formats.markup import Format


@dataclass(frozen=True, slots=True)
class Sent:
    wait: float = 0  # how many seconds the platform wants before the next message
    held: bool = False  # it waits for a moderator


class Forum(Protocol):
    """A forum, as the bridge's own account sees it. Any call may raise `Undelivered`."""

    def page(self, topic: int, number: int | None = None) -> TopicPage:
        """The last page, with no number or one that is too high."""

    def post(self, topic: int, post: int) -> ForumPost | None:
        """None only when the forum itself says that the topic no longer has it."""

    def is_own(self, post: ForumPost) -> bool:
        """Whether the bridge's account wrote it."""

    def send(self, topic: int, text: str, reply_to: int | None) -> Sent: ...

    def has(self, topic: int, text: str) -> bool:
        """Whether an earlier `send` of this text arrived, though its answer was lost."""


@dataclass(frozen=True, slots=True)
class Topic:
    """One thread of a forum."""

    forum: Forum
    site: ForumSite
    key: str  # its `place`
    format: Format
    prompt: str  # leads the lines that a player may type next

    @property
    def platform(self) -> Platform:
        return cast(Platform, self.key.partition(":")[0])

    @property
    def id(self) -> int:
        return int(self.key.partition(":")[2])

    def send(self, text: str, reply_to: int | None, pings: tuple[str, ...]) -> Sent:
        return self.forum.send(self.id, text, reply_to)

    def has(self, text: str) -> bool:
        return self.forum.has(self.id, text)
