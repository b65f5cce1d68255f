"""What a `Campaign` needs of the database or the server that keeps it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, Protocol

from ledger.core.command import Command
from ledger.domain.campaign.members import AddMember
from ledger.domain.characters.creation import CreateCharacter
from ledger_app.formats.markup import Format
from ledger_app.formats.posts import Played
from ledger_app.service.operations import Operation, P, T

Audience = Literal["table", "gm"]


@dataclass(frozen=True, slots=True)
class Viewpoint:
    """As of which event or date a campaign is read, and as whom."""

    at: int | str | None = None
    by: str | None = None


NOW = Viewpoint()


class Backend(Protocol):
    """A database or a server, as one campaign's methods use it."""

    def call(
        self, operation: Operation[P, T], seen: Viewpoint, /, *args: P.args, **kwargs: P.kwargs
    ) -> T: ...

    def run(self, command: Command, /, *, key: str | None, format: Format) -> Played: ...

    def seat_and_create(
        self, member: AddMember, character: CreateCharacter, key: str | None, format: Format
    ) -> Played: ...

    def finish_rolls(self, format: Format) -> list[Played]: ...

    def export(self, audience: Audience) -> Iterator[bytes]: ...
