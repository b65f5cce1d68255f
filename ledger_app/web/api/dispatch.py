"""Carries a command's request out: in a round with others if it can, else in a thread alone."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TypeVar

from fastapi import Request, Response

from ledger.application import Written
from ledger.core.command import Command
from ledger.core.fields import listing
from ledger.errors import Unusable
from ledger_app.formats.markup import Format
from ledger_app.service.commands import command_from, done_json
from ledger_app.service.host import Host, Reader
from ledger_app.web.api.bodies import json_response, read_json
from ledger_app.web.api.parameters import bearer
from ledger_app.web.extension import base_url_of

_Result = TypeVar("_Result")

_WRITERS = 32  # threads of their own, so that long reads never hold up a roll


@dataclass(frozen=True, slots=True)
class Sent:
    request: Request
    campaign: str
    command: type[Command]
    body: bytes


@dataclass(frozen=True, slots=True)
class _Admitted:
    member: Reader
    wish: Command
    key: str | None
    format: Format | None
    base_url: str

    def answer(self, written: Written) -> Response:
        response = json_response(done_json(written, self.member.actor, self.format, self.base_url))
        if written.repeated:
            response.headers["Idempotent-Replayed"] = "true"
        return response


class Dispatcher:
    """The event loop only passes requests on. It never reads the database or waits for a lock."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._writers = ThreadPoolExecutor(_WRITERS, "pbp-writer")

    async def carry_out(self, sent: Sent) -> Response:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._writers, self._alone, sent)

    def _admit(self, sent: Sent) -> _Admitted:
        request = sent.request
        member = self._host.member(sent.campaign, bearer(request))
        format = _format_of(request)
        wish = command_from(member, sent.command, read_json(sent.body))
        key = request.headers.get("idempotency-key")
        return _Admitted(member, wish, key, format, base_url_of(request))

    def _alone(self, sent: Sent) -> Response:
        one = self._admit(sent)
        return one.answer(self._host.execute(one.member, one.wish, key=one.key))


def _format_of(request: Request) -> Format | None:
    asked = request.scope["query_string"] and request.query_params.get("format")
    try:
        return Format(asked) if asked else None
    except ValueError:
        raise Unusable(f"format: Use {listing(Format)}.") from None
