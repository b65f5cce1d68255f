"""Models that many projections share. Field names here and in every projection are public."""

from typing import Generic, TypeVar

from pydantic import BaseModel, ConfigDict

T = TypeVar("T")


class Shown(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Named(Shown):
    id: str
    name: str


class Edited(Shown):
    """The latest edit of some words: its event, who made it, and when."""

    seq: int
    by: Named
    at: str


class PostOrigin(Shown):
    """Who wrote an imported post on its forum, and when. The ledger vouches for neither."""

    author: str
    at: str | None  # None where its page gave no date that could be read

    @property
    def text(self) -> str:
        return f"by {self.author}" + (f" on {self.at[:10]}" if self.at else "")


class Page(Shown, Generic[T]):
    """Pass `next` as `cursor` for the page after this one. It is None on the last."""

    items: list[T]
    next: int | None = None
