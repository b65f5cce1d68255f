"""What a bridge needs of a forum."""

from dataclasses import dataclass
from typing import Protocol

from ledger_app.formats.forums.posts import ForumPost, TopicPage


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
