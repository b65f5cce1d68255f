"""Operations and commands as requests to one campaign's routes."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from ledger.core.command import Command
from ledger.core.turn import pick
from ledger_app.client.api import ApiClient, check_key
from ledger_app.client.backend import NOW, Audience, Viewpoint, segment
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
            match operation.place_of(operation.signature.parameters[name]):
                case "path":
                    steps[name] = segment(
                        self._id_of(name, value, seen) if "/" in str(value) else value
                    )
                case "body":
                    body = value.model_dump(mode="json", exclude_defaults=True)
                case "query":
                    query |= (
                        value.model_dump(by_alias=True)
                        if isinstance(value, BaseModel)
                        else {name: value}
                    )
        answer: type[T] = operation.signature.return_annotation
        path = self._home + operation.path.format_map(steps)
        key = check_key(None) if operation.method == "POST" else None
        return self._client.send(answer, operation.method, path, self.token, query, body, key)

    def _id_of(self, kind: str, name: str, seen: Viewpoint) -> str:
        """For a name with a slash in it, which no path can carry, even escaped."""
        if kind == "character":
            return pick(
                name, {one.id: one.name for one in self.call(queries.list_characters, seen)}, kind
            )
        if kind == "region":
            return pick(
                name, {one.id: one.name for one in self.call(queries.get_world, seen).regions}, kind
            )
        return name

    def send(self, command: Command, key: str, format: Format) -> Done:
        path = f"{self._home}/commands/{command.NAME}"
        body = command.model_dump(mode="json", exclude_defaults=True)
        return self._client.send(Done, "POST", path, self.token, {"format": format}, body, key)

    def export(self, audience: Audience) -> Iterator[bytes]:
        return self._client.stream(f"{self._home}/export", self.token, {"audience": audience})
