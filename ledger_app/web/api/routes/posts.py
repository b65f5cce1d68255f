"""Text for a forum thread. Each post ends with a receipt for the moment that it shows."""

from collections.abc import Callable
from typing import Annotated

from fastapi import Depends
from pydantic import Field

from ledger_app.formats import posts
from ledger_app.formats.markup import Document, Format
from ledger_app.formats.posts import EventReceipt, Post
from ledger_app.web.api.bodies import json_router
from ledger_app.web.api.parameters import Caller, EventNumber, Filter, PostFormat, Reference, Viewer
from ledger_app.web.api.routes.queries import Scope
from projections.view import View

router = json_router("Posts")


class RecapPost(Post):
    next: int | None = Field(description="Pass it as `cursor` for more. Null on the last page.")


class _Poster:
    def __init__(self, viewer: Viewer, format: Format) -> None:
        self.viewer, self.format, self.base_url = viewer, format, viewer.base_url

    def post(self, write: Callable[[View], Document]) -> Post:
        reader = self.viewer.reader()
        view = self.viewer.view(reader)
        return posts.posted(reader.campaign, write(view), self.format, self.base_url, view.seq)


async def _poster(viewer: Viewer, format: PostFormat = Format.TEXT) -> _Poster:
    return _Poster(viewer, format)


Poster = Annotated[_Poster, Depends(_poster)]


@router.get("/characters/{character}/post")
def write_sheet_post(poster: Poster, character: Reference) -> Post:
    """A character's sheet."""
    return poster.post(lambda view: posts.sheet_post(view, character))


@router.get("/regions/{region}/post")
def write_region_post(poster: Poster, region: Reference) -> Post:
    """What the table knows of a region."""
    return poster.post(lambda view: posts.region_post(view, region, poster.base_url))


@router.get("/waiting/post")
def write_waiting_post(poster: Poster, member: Filter = None) -> Post:
    """Who owes what."""
    return poster.post(lambda view: posts.waiting_post(view, member or None, poster.base_url))


@router.get("/rolls/{seq}/story/post")
def write_story_post(poster: Poster, seq: EventNumber) -> Post:
    """One roll's story, for settling a dispute."""
    return poster.post(lambda view: posts.story_post(view, seq))


@router.get("/recap/post")
def write_recap_post(poster: Poster, scope: Scope) -> RecapPost:
    """One page of a recap."""
    reader, base_url = poster.viewer.reader(), poster.base_url
    page = scope.recap(poster.viewer.view(reader))
    document = posts.recap_post(page, base_url)
    post = posts.posted(reader.campaign, document, poster.format, base_url, page.seq)
    return RecapPost(**dict(post), next=page.next)


@router.get("/events/{seq}/receipt")
def get_receipt(caller: Caller, seq: EventNumber) -> EventReceipt:
    """The code and the signed link that a post of this event carries."""
    return posts.receipt(caller.reader().campaign, seq, caller.base_url)
