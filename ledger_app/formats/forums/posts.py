"""A post on a forum, and a page of them."""

from dataclasses import dataclass
from datetime import datetime

from ledger.core.fields import Markup


@dataclass(frozen=True, slots=True, kw_only=True)
class ForumPost:
    id: int  # the forum's own; a later post has a higher one
    author: str
    user: int  # the forum's id for the author, which outlasts a change of name; 0 for none
    text: str  # with its quotes and code, and without its signature
    markup: Markup
    address: str = ""
    at: datetime | None = None
    number: int | None = None  # its place in the topic, on a forum that numbers posts
    html: str = ""  # its body as the forum shows it, where that is known
    held: bool = False  # it waits for a moderator, or one has hidden it


@dataclass(frozen=True, slots=True)
class TopicPage:
    number: int  # from 1
    posts: tuple[ForumPost, ...]  # oldest first
    is_last: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class SavedTopic:
    """What one saved file holds of a topic."""

    address: str  # the same for each of its pages; empty where the file doesn't say
    title: str
    posts: tuple[ForumPost, ...]
