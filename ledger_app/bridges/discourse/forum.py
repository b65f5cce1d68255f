"""A Discourse forum, through its API."""

import math
from dataclasses import dataclass
from typing import Any

import httpx
from pydantic import BaseModel, Field, ValidationError

from ledger_app.bridges.forums.forum import Sent, Topic
from ledger_app.bridges.outbound import PlatformReply, Undelivered, call
from ledger_app.bridges.records import Site
from ledger_app.formats.forums.posts import ForumPost, TopicPage
from ledger_app.formats.markup import Format

# What an English-language Discourse says of a post that it already has.
_ALREADY_POSTED = "too similar to what you recently posted"
_REGULAR = 1  # not a whisper among staff, nor a moderator's notice
_LONGEST_POST = 150_000
_POSTS_A_PAGE = 20


class PostFields(BaseModel):
    id: int = Field(ge=1, lt=2**63)
    topic_id: int
    post_number: int = Field(ge=1, lt=2**31)
    user_id: int | None = None  # None once the account is deleted
    username: str | None = None
    raw: str | None = Field(None, max_length=_LONGEST_POST)  # None of a hidden post
    post_type: int = _REGULAR
    version: int = 1
    hidden: bool = False
    user_deleted: bool = False
    deleted_at: str | None = None

    def on(self, site: Site) -> ForumPost:
        withdrawn = self.hidden or self.user_deleted or bool(self.deleted_at)
        return ForumPost(
            id=self.id,
            author=self.username or "",
            user=self.user_id or 0,
            text=self.raw or "",
            markup="markdown",
            address=f"{site.url}/t/{self.topic_id}/{self.post_number}",
            number=self.post_number,
            held=withdrawn or self.raw is None or self.post_type != _REGULAR,
        )


class _Stream(BaseModel):
    posts: list[PostFields]
    stream: list[int] = Field(default_factory=list)  # every post's id, but in a huge topic


class _Topic(BaseModel):
    post_stream: _Stream
    posts_count: int = 0


@dataclass(frozen=True, slots=True)
class DiscourseForum:
    hosts: tuple[str, ...]
    site: Site

    def page(self, topic: int, number: int | None = None) -> TopicPage:
        """The last page is the last 20 posts, so it may overlap the one before."""
        try:
            said = self._topic(f"{topic}", page=number) if number else self._topic(f"{topic}/last")
        except Undelivered as error:
            if number and error.status in (httpx.codes.MOVED_PERMANENTLY, httpx.codes.NOT_FOUND):
                return self.page(topic)
            raise
        last = math.ceil((len(said.post_stream.stream) or said.posts_count or 1) / _POSTS_A_PAGE)
        return TopicPage(number or last, self._posts(said), (number or last) >= last)

    def post(self, topic: int, post: int) -> ForumPost | None:
        found = self._posts(self._topic(f"{topic}/posts", **{"post_ids[]": post}))
        return next((one for one in found if one.id == post), None)

    def is_own(self, post: ForumPost) -> bool:
        return post.author.casefold() == self.site.username.casefold()

    def send(self, topic: int, text: str, reply_to: int | None) -> Sent:
        body = {"raw": text, "topic_id": topic}
        body |= {"reply_to_post_number": reply_to} if reply_to else {}
        try:
            reply = self._call("POST", "/posts.json", body)
        except Undelivered as error:
            if _ALREADY_POSTED in str(error):  # an earlier try arrived, and its answer was lost
                return Sent()
            raise
        queued = isinstance(reply.body, dict) and reply.body.get("action") == "enqueued"
        return Sent(reply.wait, held=queued)

    def has(self, topic: int, text: str) -> bool:
        """Whether this is among the bridge's latest posts in the topic."""
        try:
            said = self._topic(f"{topic}/last", username_filters=self.site.username)
        except Undelivered as error:
            if error.lasting:  # a key that may post need not be one that may read
                return False
            raise
        return any(post.text.split() == text.split() for post in self._posts(said))

    def _posts(self, topic: _Topic) -> tuple[ForumPost, ...]:
        return tuple(post.on(self.site) for post in topic.post_stream.posts)

    def _topic(self, path: str, **query: Any) -> _Topic:
        asked = httpx.QueryParams(**query, include_raw="true")
        try:
            return _Topic.model_validate(self._call("GET", f"/t/{path}.json?{asked}").body)
        except ValidationError:
            reason = "The forum's answer is not a Discourse topic. Check the forum's address."
            raise Undelivered(reason, lasting=True) from None

    def _call(self, method: str, path: str, body: object = None) -> PlatformReply:
        site = self.site
        headers = {"Api-Key": site.api_key, "Api-Username": site.username}
        return call(self.hosts, method, site.url + path, body, headers, site.api_key)


def discourse_topic(hosts: tuple[str, ...], site: Site, key: str) -> Topic:
    prompt = "Mention me, and write a line such as"
    return Topic(DiscourseForum(hosts, site), site, key, Format.DISCOURSE, prompt)
