"""The parameters that many routes share. They only collect: no database is read on the loop."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends, Header, Path, Query, Request

from ledger.application import MAX_KEY
from ledger.core.fields import MAX_SEQ
from ledger_app.formats.markup import Format
from ledger_app.service.errors import Unauthenticated
from ledger_app.service.host import Host, Reader
from ledger_app.service.idempotency import Repeatable
from ledger_app.web.extension import base_url_of, host_of
from projections.view import View

MAX_PAGE = 200

# What a route asks of its caller, for its `openapi_extra`.
MEMBER: dict[str, Any] = {"security": [{"token": []}]}
HOST_KEY: dict[str, Any] = {"security": [{"hostKey": []}]}
ANYONE: dict[str, Any] = {"security": []}

CampaignName = Annotated[str, Path(description="The campaign's name.", examples=["wastes"])]
EventNumber = Annotated[int, Path(ge=1, le=MAX_SEQ, description="An event's number.")]
Reference = Annotated[
    str, Path(max_length=200, description="An id, a name, or an unambiguous start of a name.")
]
Filter = Annotated[str | None, Query(max_length=200, description="Only this one, by id or name.")]
SessionFilter = Annotated[int | None, Query(ge=1, le=MAX_SEQ, description="Only this session.")]
Limit = Annotated[int, Query(ge=1, le=MAX_PAGE, description="The most items on a page.")]
Cursor = Annotated[
    int | None, Query(ge=0, le=MAX_SEQ, description="The `next` of the page before.")
]
PostFormat = Annotated[Format, Query(description="The markup of the text to post.")]
Key = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        min_length=1,
        max_length=MAX_KEY,
        description="Random, and new for each request. A repeat gets the first answer.",
    ),
]


def bearer(request: Request) -> str | None:
    sent = request.headers.get("authorization", "").split()
    if not sent:
        return None
    if len(sent) != 2 or sent[0].lower() != "bearer":
        raise Unauthenticated("Send the token in a header, as “Authorization: Bearer pbpt_…”.")
    return sent[1]


def repeatable(request: Request, key: str | None) -> Repeatable | None:
    return None if key is None else Repeatable(key, bearer(request) or "")


@dataclass(frozen=True, slots=True)
class _Caller:
    request: Request
    campaign: str
    at: str | None = None
    seen_as: str | None = None

    @property
    def host(self) -> Host:
        return host_of(self.request)

    @property
    def base_url(self) -> str:
        return base_url_of(self.request)

    def reader(self) -> Reader:
        return self.host.reader(self.campaign, bearer(self.request))

    def member(self) -> Reader:
        return self.host.member(self.campaign, bearer(self.request))

    def view(self, reader: Reader | None = None) -> View:
        return (reader or self.reader()).view(self.at or None, self.seen_as)


async def _caller(request: Request, campaign: CampaignName) -> _Caller:
    return _Caller(request, campaign)


async def _viewer(
    request: Request,
    campaign: CampaignName,
    at: Annotated[
        str | None,
        Query(max_length=64, description="As of an event's number, a date or a time. Else now."),
    ] = None,
    seen_as: Annotated[
        str | None,
        Query(
            alias="as",
            max_length=200,
            description="`table` leaves out every secret. A GM may also name a member.",
        ),
    ] = None,
) -> _Caller:
    return _Caller(request, campaign, at, seen_as)


Caller = Annotated[_Caller, Depends(_caller)]
Viewer = Annotated[_Caller, Depends(_viewer)]
