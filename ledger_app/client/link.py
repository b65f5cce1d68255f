"""What a campaign's methods need, wherever it is kept."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol, TypeAlias, TypeVar

from ledger.core.command import Command
from ledger.core.fields import Frozen
from ledger.domain.campaign.members import AddMember
from ledger.domain.characters.creation import CreateCharacter
from ledger_app.formats.markup import Format
from ledger_app.formats.posts import Played
from ledger_app.service.host import Host, Reader
from moves.model import Pack
from moves.packs.loader import load
from projections.view import View

T = TypeVar("T")
PackName: TypeAlias = str | os.PathLike[str]
Audience = Literal["table", "gm"]


@dataclass(frozen=True, slots=True)
class ApiCall:
    """A call as the HTTP API takes it. `path` follows the campaign's own address."""

    path: str
    params: Mapping[str, Any] = field(default_factory=dict)
    method: str = "GET"
    body: Frozen | None = None


@dataclass(frozen=True, slots=True)
class Here:
    """What the same call has to work with on a database."""

    host: Host
    reader: Reader
    view: View
    base_url: str


class CampaignLink(Protocol):
    def call(self, answer: type[T], request: ApiCall, here: Callable[[Here], T]) -> T:
        """A server is sent `request`. A database gives `here` what it needs."""

    def run(self, command: Command, key: str | None, format: Format) -> Played: ...

    def seat_and_create(
        self, member: AddMember, character: CreateCharacter, key: str | None, format: Format
    ) -> Played: ...

    def finish_rolls(self, format: Format) -> list[Played]: ...

    def export(self, audience: Audience) -> Iterator[bytes]: ...


def read_packs(names: PackName | Sequence[PackName], known: Sequence[Pack] = ()) -> list[Pack]:
    """Built-in packs and files on this machine, each after those that it extends."""
    packs: dict[str, Pack] = {}
    for name in [names] if isinstance(names, str | os.PathLike) else names:
        so_far = {pack.id: pack for pack in known} | packs
        packs |= {pack.id: pack for pack in load(name, list(so_far.values()))}
    return list(packs.values())
