"""What can be read of a campaign as text to post. A post never holds a secret."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from ledger_app.client.formats import format_named
from ledger_app.client.link import ApiCall, Here
from ledger_app.client.queries import CampaignQueries, recap_pages, segment
from ledger_app.formats import posts
from ledger_app.formats.markup import Document
from ledger_app.formats.posts import Post
from ledger_app.service.recaps import RecapScope


class _RecapPost(Post):
    next: int | None


class CampaignPosts(CampaignQueries):
    def recap_post(
        self,
        *,
        session: int | None = None,
        expedition: str | None = None,
        since: int | str | None = None,
        mine: bool = False,
        format: str = "text",
    ) -> Post:
        markup = format_named(format)

        def page(scope: RecapScope) -> _RecapPost:
            def written(here: Here) -> _RecapPost:
                told = scope.recap(here.view)
                post = _posted(here, posts.recap_post(told, here.base_url), markup)
                return _RecapPost(**dict(post), next=told.next)

            request = ApiCall("/recap/post", self._seen | asdict(scope) | {"format": markup})
            return self._link.call(_RecapPost, request, written)

        pages = list(recap_pages(page, session, expedition, since, mine))
        pieces = [piece for one in pages for piece in one.pieces]
        last = pages[-1]
        return Post(receipt=last.receipt, link=last.link, post="\n\n".join(pieces), pieces=pieces)

    def sheet_post(self, character: str, *, format: str = "text") -> Post:
        path = self._character(character)
        return self._post(path, format, lambda here: posts.sheet_post(here.view, character))

    def region_post(self, region: str, *, format: str = "text") -> Post:
        path = self._region(region)
        return self._post(
            path, format, lambda here: posts.region_post(here.view, region, here.base_url)
        )

    def waiting_post(self, member: str | None = None, *, format: str = "text") -> Post:
        def write(here: Here) -> Document:
            return posts.waiting_post(here.view, member, here.base_url)

        return self._post("/waiting", format, write, member=member)

    def story_post(self, seq: int, *, format: str = "text") -> Post:
        path = f"/rolls/{segment(seq)}/story"
        return self._post(path, format, lambda here: posts.story_post(here.view, seq))

    def _post(
        self, path: str, format: str, write: Callable[[Here], Document], **params: Any
    ) -> Post:
        markup = format_named(format)
        request = ApiCall(f"{path}/post", self._seen | params | {"format": markup})
        return self._link.call(Post, request, lambda here: _posted(here, write(here), markup))


def _posted(here: Here, document: Document, format: str) -> Post:
    return posts.posted(here.reader.campaign, document, format, here.base_url, here.view.seq)
