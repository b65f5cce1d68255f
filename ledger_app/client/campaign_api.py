"""Operations and commands as requests to one campaign's routes."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from ledger.core.command import Command
from ledger.core.turn import pick
from ledger_app.client.api import ApiClient
from ledger_app.client.arguments import segment
from ledger_app.client.backend import NOW, Audience, Viewpoint
from ledger_app.formats.markup import Format
from ledger_app.service import queries
from ledger_app.service.commands import Done
from ledger_app.service.operations import Operation, P, T


class CampaignApi:
    """One campaign's routes, called with one token. It doesn't check what they answer."""

    def __init__(self, client: ApiClient, campaign: str, token: str | None) -> None:
        self._client, self._home, self.token = client, f"/campaigns/{segment(campaign)}", token

    def call(
        self,
        operation: Operation[P, T],
        seen: Viewpoint = NOW,
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        steps, body = {}, None
        query: dict[str, Any] = {"at": seen.at, "as": seen.by}
        for name, value in operation.signature.bind(*args, **kwargs).arguments.items():
            place = operation.place_of(operation.signature.parameters[name])
            if place == "path":
                steps[name] = segment(self._step_for(name, str(value), seen))
            elif place == "body":
                body = value
            elif isinstance(value, BaseModel):
                query |= value.model_dump(by_alias=True)
            else:
                query[name] = value
        answer: type[T] = operation.signature.return_annotation
        path = self._home + operation.path.format_map(steps)
        return self._client.send(answer, operation.method, path, self.token, query, body)

    def _step_for(self, kind: str, name: str, seen: Viewpoint) -> str:
        """The name or, if it has a slash, which no path can carry even escaped, its id."""
        if kind == "character" and "/" in name:
            names = {one.id: one.name for one in self.call(queries.list_characters, seen)}
        elif kind == "region" and "/" in name:
            names = {one.id: one.name for one in self.call(queries.get_world, seen).regions}
        else:
            return name
        return pick(name, names, kind)

    def send(self, command: Command, key: str | None, format: Format) -> Done:
        path = f"{self._home}/commands/{command.NAME}"
        return self._client.send(Done, "POST", path, self.token, {"format": format}, command, key)

    def export(self, audience: Audience) -> Iterator[bytes]:
        return self._client.stream(f"{self._home}/export", self.token, {"audience": audience})
