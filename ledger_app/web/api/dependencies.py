"""The API's dependencies: authentication, the view, and the parameters that routes share."""

from typing import Annotated, Any

from fastapi import Depends, Header, Path, Query, Request
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from ledger.application import MAX_KEY
from ledger_app.service.errors import Unauthenticated
from ledger_app.service.host import Reader
from ledger_app.service.idempotency import KeyedRequest
from ledger_app.service.operations import Context
from ledger_app.web.state import base_url_of, host_of


class StrictBearer(HTTPBearer):
    """A bearer scheme that allows a missing header, but not a malformed one."""

    def __init__(self, name: str, description: str) -> None:
        super().__init__(scheme_name=name, description=description, auto_error=False)

    async def __call__(self, request: HTTPConnection) -> HTTPAuthorizationCredentials | None:
        found = await super().__call__(request)
        if found is None and request.headers.get("authorization"):
            raise Unauthenticated("Send the token in a header, as “Authorization: Bearer pbpt_…”.")
        return found


bearer = StrictBearer(
    "token", "A member's token, pbpt_…, from creating a campaign or redeeming an invite."
)
_host_key = StrictBearer("hostKey", "A host key, pbph_…, from whoever runs the server.")

# FastAPI documents every scheme as required. This adds that a route can also be used without it.
OR_ANONYMOUS: dict[str, Any] = {"security": [{}]}

Token = Annotated[HTTPAuthorizationCredentials | None, Depends(bearer)]
HostKey = Annotated[HTTPAuthorizationCredentials | None, Depends(_host_key)]
CampaignName = Annotated[str, Path(description="The campaign's name.", examples=["wastes"])]
IdempotencyKey = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        min_length=1,
        max_length=MAX_KEY,
        description="Random, and new for each request. A repeat gets the first answer.",
    ),
]


def secret_of(sent: HTTPAuthorizationCredentials | None) -> str | None:
    return sent.credentials.strip() if sent else None


def current_host_key(request: Request, sent: HostKey) -> str:
    return host_of(request).require_host_key(secret_of(sent))


def current_reader(request: Request, campaign: CampaignName, token: Token) -> Reader:
    return host_of(request).reader(campaign, secret_of(token))


def current_member(request: Request, campaign: CampaignName, token: Token) -> Reader:
    return host_of(request).member(campaign, secret_of(token))


CurrentReader = Annotated[Reader, Depends(current_reader)]
CurrentMember = Annotated[Reader, Depends(current_member)]


def view_context(
    request: Request,
    reader: CurrentReader,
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
) -> Context:
    return Context(host_of(request), reader, reader.view(at or None, seen_as), base_url_of(request))


def reader_context(request: Request, reader: CurrentReader) -> Context:
    return view_context(request, reader)


def member_context(request: Request, member: CurrentMember) -> Context:
    return view_context(request, member)


def issuer_context(
    request: Request, member: CurrentMember, token: Token, key: IdempotencyKey = None
) -> Context:
    keyed = KeyedRequest(key, token.credentials) if key and token else None
    return Context(host_of(request), member, member.view(), base_url_of(request), keyed)
