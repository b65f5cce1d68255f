"""The moments that a page's control for going back in time offers."""

from dataclasses import dataclass
from typing import Any

from ledger_app.web.pages.visit import Visit
from projections.log import log


@dataclass(frozen=True, slots=True)
class Timeline:
    """A subject's first event, and those just before and just after the moment shown."""

    first: int
    before: int | None
    after: int | None


def timeline(visit: Visit, first: int, **subject: Any) -> Timeline:
    """`subject` is a filter of the log, so the steps pass over what this reader may not know."""
    view = visit.view
    present = view.at(view.head) if visit.at else view

    def nearest(**where: Any) -> int | None:
        return next((one.seq for one in log(present, limit=1, **subject, **where).items), None)

    before = nearest(cursor=view.seq, after=first - 1)
    return Timeline(first, before, nearest(after=view.seq, newest_first=False))
