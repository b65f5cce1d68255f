"""One reading of a topic: its new posts, and now and then an older page."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ledger.persistence.errors import StoreError
from ledger_app.bridges.forums.hearing import Hearing
from ledger_app.bridges.forums.pastes import receipt_in
from ledger_app.bridges.forums.quotes import source_of
from ledger_app.bridges.forums.watch import is_genuine
from ledger_app.bridges.outbound import Undelivered
from ledger_app.bridges.records import HeardPost, Outlet, Polling, post_place
from ledger_app.formats.forums.posts import ForumPost, TopicPage
from ledger_app.formats.markup.receipt import ROLL_LABEL
from ledger_app.service.errors import TooFast
from ledger_app.service.logs import log

_MOST_MISSING = 10  # looked up one by one in a reading


@dataclass(slots=True)
class Poll:
    hearing: Hearing
    pause: Callable[[], None]  # between two requests
    unanswered: bool = False  # the topic has not yet been shown some roll's result
    last_result: int = 0  # the bridge's latest post with one
    played: int = 0  # posts up to this one had their rolls, from a ledger that was since restored

    def run(self, outlet: Outlet, review: bool) -> Polling:
        """How far the topic has now been read."""
        polling, self.unanswered = outlet.polling, any(note.span for note in outlet.notes)
        pages = [self._page()]
        if polling.since is None:
            polling = begun(polling, pages[0])
        while pages[0].number > 1 and (
            (review and len(pages) == 1) or all(one.id > polling.newest for one in pages[0].posts)
        ):
            self.pause()
            pages.insert(0, self._page(pages[0].number - 1))
        posts = list({one.id: one for page in pages for one in page.posts}.values())
        own = [one for one in posts if self.hearing.topic.forum.is_own(one)]
        self.last_result = max((one.id for one in own if ROLL_LABEL in one.text), default=0)
        new = (one for one in own if one.id > polling.newest)
        self.played = max((one.id for one in new if self._is_from_a_lost_stream(one)), default=0)
        if outlet.held_at and own and not own[-1].held and not self.hearing.known(own[-1].id):
            self.hearing.records.change(Outlet, self.hearing.topic.key, _approved)
        self._read(posts, polling, first=pages[0].number == 1)
        polling = polling.but(newest=max([polling.newest, *(one.id for one in posts)]))
        if not (review and posts and pages[0].number > 1):
            return polling
        if not 0 < polling.review_page < pages[0].number:
            polling = polling.but(review_page=pages[0].number - 1, review_before=posts[0].id)
        self.pause()
        older = self._page(polling.review_page)
        self._read(older.posts, polling, older.number == 1, polling.review_before - 1)
        before = older.posts[0].id if older.posts else polling.review_before
        return polling.but(review_page=older.number - 1, review_before=before)

    def _page(self, number: int | None = None) -> TopicPage:
        return self.hearing.topic.forum.page(self.hearing.topic.id, number)

    def _is_from_a_lost_stream(self, own: ForumPost) -> bool:
        """Whether it ends in a receipt of this campaign's that the ledger doesn't have."""
        name, source = self.hearing.campaign, source_of(own.text, own.markup)
        code = receipt_in(source.bare(source.rows[-1]))
        if not code or f"/c/{name}/e/" not in source.rows[-1]:
            return False
        campaign = self.hearing.host.ledger.campaign(name)
        return not is_genuine(campaign, int(code["seq"]), code[0])

    def _read(
        self, posts: Sequence[ForumPost], polling: Polling, first: bool, last: int | None = None
    ) -> None:
        """These are all that the topic shows from the first of them, or its start, to `last`."""
        hearing, topic = self.hearing, self.hearing.topic
        start = posts[0].id if posts and not first else 0
        known = hearing.records.of_posts(HeardPost, topic.key, start, last) if posts else {}
        for post in posts:
            heard = known.pop(post_place(topic.key, post.id), None) or hearing.known(post.id)
            try:
                self._take(post, heard, polling.since or 0)
            except (Undelivered, TooFast, StoreError):
                raise
            except Exception:
                log.exception("A bridge of %s could not read post %d", hearing.campaign, post.id)
                hearing.pass_over(post)
        missing = [(int(key.rpartition(":")[2]), one) for key, one in known.items() if one.matters]
        for number, heard in missing[:_MOST_MISSING]:
            # It may only have moved to another page, or have been posted since this one was read.
            self.pause()
            if found := topic.forum.post(topic.id, number):
                self._take(found, heard, 0)
            else:
                hearing.lose(number, heard, hidden=False)

    def _take(self, post: ForumPost, heard: HeardPost | None, since: int) -> None:
        hearing = self.hearing
        if post.held:
            if heard and not heard.gone:
                hearing.lose(post.id, heard, hidden=True)
        elif heard:
            hearing.follow(post, heard)
        elif post.id <= since:
            hearing.watch(post)
        else:
            # A GM who had not seen a miss was not making the move that it waits for.
            saw_it = not self.unanswered and post.id > self.last_result
            heard, _ = hearing.hear(post, hard_move=saw_it, play=post.id > self.played)
            self.unanswered = self.unanswered or bool(heard.rolls)


def _approved(outlet: Outlet) -> Outlet:
    return outlet.but(held_at=None)


def begun(polling: Polling, last_page: TopicPage) -> Polling:
    """What the topic already holds is never played."""
    newest = max((one.id for one in last_page.posts), default=0)
    return polling.but(since=newest, newest=newest)
