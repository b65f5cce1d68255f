"""A phpBB board as a `Forum`."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from time import monotonic

import httpx

from ledger_app.bridges.forums.forum import Sent
from ledger_app.bridges.outbound import CALL_SECONDS, Undelivered
from ledger_app.bridges.phpbb.account import BoardAccount
from ledger_app.bridges.phpbb.bodies import own_part
from ledger_app.bridges.phpbb.screen import Screen
from ledger_app.formats.forums.bbcode import bbcode_of
from ledger_app.formats.forums.elements import NoTopic, find, inner_html
from ledger_app.formats.forums.phpbb import read_tree
from ledger_app.formats.forums.posts import ForumPost, TopicPage

_PAST_THE_END = 999_999_999
_YEAR = 365  # the longest of the spans of days that a topic can be limited to
_FLOOD_SECONDS = 15  # phpBB's default. It doesn't tell a member its own.
_SAVING_SECONDS = 60
_PAGES_SEARCHED = 30
_EDITOR = "form#postform"
_COMPLAINT = f"{_EDITOR} p.error"
# Without the first, phpBB doesn't stop to show what others have posted meanwhile.
_LEFT_OUT = ("topic_cur_post_id", "disable_bbcode", "attach_sig", "notify")


class Board:
    def __init__(
        self, hosts: tuple[str, ...], url: str, username: str, password: str, unqueued: bool = False
    ) -> None:
        """`unqueued`: the account's last reply in the topic did not wait for a moderator."""
        self._account = BoardAccount(hosts, url, username, password)
        self._visit, self._unqueued = self._account.visit, unqueued

    def sign_in(self) -> int:
        """The account's user id. This alone tries a password again that the board has refused."""
        return self._account.sign_in()

    def is_own(self, post: ForumPost) -> bool:
        return post.user == self._account.user()

    def page(self, topic: int, number: int | None = None) -> TopicPage:
        days, size = self._days(topic), self._visit.page_size
        start = _PAST_THE_END if number is None else min((number - 1) * size, _PAST_THE_END)
        screen = self._view(f"t={topic}&start={start}", days)
        shown = screen.page_size
        self._visit.page_size = shown or size
        if number and 0 < start < _PAST_THE_END and shown != size:
            self._read(screen)
            # With no link that tells the size, there is no page after the second.
            start = (number - 1) * shown if shown else _PAST_THE_END
            screen = self._view(f"t={topic}&start={start}", days)
        return self._read(screen)

    def post(self, topic: int, post: int) -> ForumPost | None:
        screen = self._view(f"p={post}", self._days(topic))
        denied = screen.reply.status in (httpx.codes.NOT_FOUND, httpx.codes.FORBIDDEN)
        near: list[int | None]
        if (denied and screen.notice) or screen.shows("form#login_forum"):
            # The topic must still open. The account's own queued posts show only there.
            near = [None]
        elif screen.topic not in (topic, None):
            return None
        else:
            page = self._read(screen)
            if found := _among(page, post):
                return found
            # It is soft-deleted, or queued posts have pushed it over the page's edge.
            near = [page.number - 1] * (page.number > 1 and post < page.posts[0].id)
            near += [page.number + 1] * (not page.is_last and post > page.posts[-1].id)
        return next(filter(None, (_among(self.page(topic, one), post) for one in near)), None)

    def send(self, topic: int, text: str, reply_to: int | None) -> Sent:
        """phpBB has no replies to one post, so `reply_to` is not used."""
        with self._visit.lock:  # two forms of the same second would be taken for one
            try:
                fields = self._draft(topic, text)
            except Undelivered as error:
                error.unsent = True
                raise
            began = monotonic()
            try:
                screen = self._account.submit(_reply(topic), fields | {"post": "1"})
            finally:
                if monotonic() - began >= CALL_SECONDS:
                    self._visit.saving_until = monotonic() + _SAVING_SECONDS
            if screen.shows(_COMPLAINT):
                raise self._turned_down(topic, fields, screen)
            return self._sent(topic, screen)

    def has(self, topic: int, text: str) -> bool:
        saving = monotonic() < self._visit.saving_until
        # Replies go in order, and at most one other comes between two tries of one.
        latest: list[ForumPost] = []
        for page in self._newest_pages(topic):
            latest += filter(self.is_own, reversed(page.posts))
            if len(latest) >= 2:
                break
        shown = latest and own_part(replace(latest[0], html=self._as_shown(topic, text)))
        if shown and _words(shown) in map(_words, latest[:2]):
            return True
        if saving:
            raise Undelivered(f"{self._account.host} may still be saving a post.", lasting=False)
        searched = bool(latest) or page.number == 1
        shows_queue = any(one.held for one in latest) and self._days(topic)
        if searched and (shows_queue or self._unqueued):
            return False
        raise Undelivered(
            f"The answer of {self._account.host} to this post was lost, and the bridge can't see "
            "the post. Look in the topic and in the moderation queue. "
            "Skip it if it is there, and retry if it is not.",
            lasting=True,
            unsent=True,  # so that the GM's retry is sent
        )

    def _view(self, which: str, days: int) -> Screen:
        """In the order of time, whatever the account prefers."""
        return self._account.get(f"viewtopic.php?{which}&st={days}&sk=t&sd=a")

    def _read(self, screen: Screen) -> TopicPage:
        try:
            page = read_tree(screen.root, f"{self._account.url}/viewtopic.php")
        except NoTopic:
            raise self._account.unexpected(screen) from None
        # Only a member has a count of posts.
        if screen.shows(".postprofile .profile-posts") and not any(one.user for one in page.posts):
            raise Undelivered(
                f"{self._account.host} doesn't tell the bridge who wrote each post. "
                f"Ask the board's admin to let {self._account.username} view profiles.",
                lasting=True,
            )
        return replace(page, posts=tuple(map(own_part, page.posts)))

    def _days(self, topic: int) -> int:
        """The span of days to ask for, or 0 for all.

        phpBB shows members their own queued posts, but counts those only within a span. Without
        one, they push other posts off every page. So a topic gets a span for as long as it fits.
        """
        if topic not in self._visit.began:
            first = self._read(self._view(f"t={topic}", 0))
            self._visit.began[topic] = first.posts[0].at
        began = self._visit.began[topic]
        return _YEAR if began and datetime.now(UTC) - began < timedelta(days=_YEAR - 1) else 0

    def _newest_pages(self, topic: int) -> Iterator[TopicPage]:
        last = self.page(topic)
        yield last
        for number in range(last.number - 1, max(last.number - _PAGES_SEARCHED, 0), -1):
            yield self.page(topic, number)

    def _draft(self, topic: int, text: str) -> dict[str, str]:
        screen = self._account.get(_reply(topic))
        if not screen.shows(f"{_EDITOR} textarea[name=message]"):
            raise self._no_editor(topic, screen)
        fields = self._account.filled(screen, _EDITOR)
        kept = {name: value for name, value in fields.items() if name not in _LEFT_OUT}
        return kept | {"message": text, "disable_smilies": "1", "disable_magic_url": "1"}

    def _no_editor(self, topic: int, screen: Screen) -> Undelivered:
        error = self._account.unexpected(screen)
        if screen.notice and screen.reply.status == httpx.codes.OK:
            # A locked topic and a closed board look alike, but only the topic can still be read.
            self.page(topic)
            error.lasting = True
        return error

    def _sent(self, topic: int, screen: Screen) -> Sent:
        held = bool(screen.notice) and screen.shows("head meta[http-equiv=refresh]")
        onward = screen.reply.headers.get("Location", "")
        if not (held or onward):
            error = self._no_editor(topic, screen)
            error.unsent = error.lasting or bool(error.wait)
            raise error
        if onward and not re.search(r"#p[0-9]+$", onward):
            raise Undelivered(f"{self._account.host} did not say that it posted.", lasting=False)
        return Sent(held=held)

    def _turned_down(self, topic: int, fields: dict[str, str], screen: Screen) -> Undelivered:
        """A preview makes the same checks of the text, and none of the flood limit."""
        try:
            fault = self._preview(topic, fields).says(_COMPLAINT)
        except Undelivered:
            fault = ""
        return Undelivered(
            f"{self._account.host} says: {fault or screen.says(_COMPLAINT)}",
            lasting=bool(fault),
            wait=0 if fault else _FLOOD_SECONDS,
            unsent=True,
        )

    def _preview(self, topic: int, fields: dict[str, str]) -> Screen:
        return self._account.submit(_reply(topic), fields | {"preview": "1"})

    def _as_shown(self, topic: int, text: str) -> str:
        """The body of such a post, after the board's own tags and its censor."""
        screen = self._preview(topic, self._draft(topic, text))
        if fault := screen.says(_COMPLAINT):
            raise Undelivered(f"{self._account.host} says: {fault}", lasting=True)
        body = find(screen.root, "#preview .postbody div.content")
        if body is None:
            raise self._no_editor(topic, screen)
        return inner_html(body)


def _reply(topic: int) -> str:
    return f"posting.php?mode=reply&t={topic}"


def _among(page: TopicPage, post: int) -> ForumPost | None:
    return next((one for one in page.posts if one.id == post), None)


def _words(post: ForumPost) -> list[str]:
    return bbcode_of(post.html).split()
