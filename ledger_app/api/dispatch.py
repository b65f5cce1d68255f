"""Carries a command's request out: in a round with others if it can, else in a thread alone."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from fastapi import Request, Response

from ledger.application import Order, Written
from ledger.command import Command
from ledger.errors import Unusable
from ledger.model import listing
from ledger.story.secrets import Erase
from ledger_app.api.asking import bearer
from ledger_app.api.bodies import json_response, read_json
from ledger_app.api.operations.commands import command_from, done_json
from ledger_app.api.rounds import Rounds
from ledger_app.markup import Format
from ledger_app.server.extension import base_url_of
from ledger_app.server.host import Host, Reader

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

    def order(self) -> Order:
        return Order(self.member.campaign, self.member.actor, self.wish, self.key)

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
        self._rounds = Rounds[Sent, Response | _Admitted](self._together)
        self._in_a_round: set[str] = set()

    async def carry_out(self, sent: Sent) -> Response:
        loop = asyncio.get_running_loop()
        if not self._suits_a_round(sent):
            return await loop.run_in_executor(self._writers, self._alone, sent)
        self._in_a_round.add(sent.campaign)
        try:
            outcome = await self._rounds.join(sent)
        finally:
            self._in_a_round.remove(sent.campaign)
        if isinstance(outcome, Response):
            return outcome
        return await loop.run_in_executor(self._writers, self._left_over, outcome)

    def _suits_a_round(self, sent: Sent) -> bool:
        """Whatever may take long, such as loading rules or a campaign, would hold up the rest."""
        return (
            sent.command.WHO != "gm"
            and sent.command is not Erase
            and sent.campaign not in self._in_a_round
            and self._host.ledger.can_write_together(sent.campaign)
        )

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

    def _count(self, sent: Sent) -> _Admitted:
        one = self._admit(sent)
        self._host.count_write(one.member)
        return one

    def _left_over(self, one: _Admitted) -> Response:
        """Its round has counted it against the member's rate already."""
        name, actor = one.member.campaign.name, one.member.actor
        return one.answer(self._host.ledger.execute(name, actor, one.wish, key=one.key))

    def _together(self, sent: list[Sent]) -> list[Response | _Admitted | Exception]:
        admitted = [_or_its_error(partial(self._count, one)) for one in sent]
        orders = {i: one for i, one in enumerate(admitted) if isinstance(one, _Admitted)}
        results = self._host.ledger.execute_together([one.order() for one in orders.values()])
        outcomes: list[Response | _Admitted | Exception] = [*admitted]
        for (index, one), result in zip(orders.items(), results, strict=True):
            if isinstance(result, Written):
                outcomes[index] = _or_its_error(partial(one.answer, result))
            elif result is not None:
                outcomes[index] = result
        return outcomes


def _or_its_error(work: Callable[[], _Result]) -> _Result | Exception:
    try:
        return work()
    except Exception as error:
        return error


def _format_of(request: Request) -> Format | None:
    asked = request.scope["query_string"] and request.query_params.get("format")
    try:
        return Format(asked) if asked else None
    except ValueError:
        raise Unusable(f"format: Use {listing(Format)}.") from None
