"""A campaign in a database that this process opened, where the caller is its GM."""

from collections.abc import Iterator

from ledger.core.command import Command
from ledger.core.fields import listing
from ledger.domain.campaign.members import AddMember
from ledger.domain.characters.creation import CreateCharacter
from ledger.errors import NotFound
from ledger_app.client.backend import Audience, Viewpoint
from ledger_app.client.errors import as_ledger_errors
from ledger_app.formats.markup import Format
from ledger_app.formats.posts import Played, played
from ledger_app.service import stream
from ledger_app.service.host import Host, Reader
from ledger_app.service.operations import Context, Operation, P, T


class LocalBackend:
    """A backend that calls the service layer directly."""

    def __init__(self, host: Host, campaign: str) -> None:
        self._host, self._campaign = host, campaign

    def _gm(self) -> Reader:
        """The GM of longest standing: the founder may have left."""
        try:
            campaign = self._host.ledger.campaign(self._campaign)
        except NotFound as error:
            names = self._host.ledger.campaigns()
            remedy = f"There is {listing(names, 'and')}." if names else "Make it with `pbp new`."
            raise NotFound(f"{error} {remedy}") from None
        return Reader(campaign, next(filter(campaign.state.is_gm, campaign.state.members)))

    def call(
        self, operation: Operation[P, T], seen: Viewpoint, /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        with as_ledger_errors():
            gm = self._gm()
            context = Context(self._host, gm, gm.view(seen.at, seen.by), self._host.base_url())
            return operation(context, *args, **kwargs)

    def run(self, command: Command, key: str | None, format: Format) -> Played:
        return self._execute([command], key, format)

    def seat_and_create(
        self, member: AddMember, character: CreateCharacter, key: str | None, format: Format
    ) -> Played:
        return self._execute([member, character], key, format)

    def _execute(self, commands: list[Command], key: str | None, format: Format) -> Played:
        with as_ledger_errors():
            gm = self._gm()
            written = self._host.execute(gm, *commands, key=key)
            return played(written, gm.actor, format, self._host.base_url())

    def finish_rolls(self, format: Format) -> list[Played]:
        return []  # a roll on a database is one transaction

    def export(self, audience: Audience) -> Iterator[bytes]:
        with as_ledger_errors():
            yield from stream.export(self._gm(), audience)
