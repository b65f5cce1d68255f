"""A SQLite file or a PostgreSQL database that this process opened, and its campaigns."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from pathlib import Path

from platformdirs import user_data_path

from ledger.core.command import Command
from ledger.core.fields import listing
from ledger.domain.campaign.members import AddMember
from ledger.domain.characters.creation import CreateCharacter
from ledger.errors import NotFound
from ledger_app.client.arguments import PackName, read_packs
from ledger_app.client.backend import Audience, Viewpoint
from ledger_app.client.campaign import Campaign
from ledger_app.client.errors import as_ledger_errors
from ledger_app.formats.markup import Format
from ledger_app.formats.posts import Played, played
from ledger_app.service import stream
from ledger_app.service.directory import CampaignEntry
from ledger_app.service.host import Host, Reader
from ledger_app.service.operations import Context, Operation, P, T
from ledger_app.service.settings import Settings

_URL = re.compile(r"\s*[\w+]{2,}:/")
_ALL = 10**9


def locate(db: str | os.PathLike[str] | None, create: bool = True) -> str:
    """The path or URL to open. Without `create`, a file must be there already."""
    named = os.environ.get("PBP_DB") or None if db is None else os.fspath(db)
    if named is not None and (_URL.match(named) or not named.strip()):
        return named  # the store opens it, or says what is wrong with it
    default = user_data_path("pbp-ledger", appauthor=False) / "ledger.db"
    path = os.path.expanduser(named or default)  # noqa: PTH111 (Path raises on an unknown user)
    if not create and not os.path.exists(path):  # noqa: PTH110 (and on a name too long)
        raise NotFound(
            f"There is no database at {path}. Name yours with --db, or start one with `pbp new` "
            "or `pbp demo`."
        )
    if named is None:
        Path(path).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    return path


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

    def run(self, *commands: Command, key: str | None, format: Format) -> Played:
        with as_ledger_errors():
            gm = self._gm()
            written = self._host.execute(gm, *commands, key=key)
            return played(written, gm.actor, format, self._host.base_url())

    def seat_and_create(
        self, member: AddMember, character: CreateCharacter, key: str | None, format: Format
    ) -> Played:
        return self.run(member, character, key=key, format=format)

    def finish_rolls(self, format: Format) -> list[Played]:
        return []  # a roll on a database is one transaction

    def export(self, audience: Audience) -> Iterator[bytes]:
        with as_ledger_errors():
            yield from stream.export(self._gm(), audience)


class Database(AbstractContextManager["Database"]):
    """An open database. Whoever can open it is the GM of every campaign in it."""

    def __init__(self, host: Host) -> None:
        self._host = host

    def close(self) -> None:
        self._host.close()

    def __exit__(self, *_: object) -> None:
        self.close()

    def campaigns(self) -> list[CampaignEntry]:
        with as_ledger_errors():
            return self._host.directory.page(private_too=True, limit=_ALL).items

    def campaign(self, name: str) -> Campaign:
        return Campaign(name, LocalBackend(self._host, name))

    def create(
        self,
        name: str,
        rules: PackName | Sequence[PackName],
        *,
        title: str = "",
        gm_name: str = "GM",
        public: bool = False,
    ) -> Campaign:
        """Each of `rules` is a built-in pack's name or a file."""
        with as_ledger_errors():
            written = self._host.ledger.create(
                name, read_packs(rules), title=title, gm_name=gm_name, public=public
            )
        return self.campaign(written.campaign.name)


def open_host(db: str | os.PathLike[str] | None, create: bool) -> Host:
    """A `Host` with no rate limits, which guard a server and not its owner's database."""
    with as_ledger_errors():
        path = locate(db, create)
        return Host(Settings.from_environment(db=path, writes_per_minute=0, erasures_per_hour=0))


def open_database(db: str | os.PathLike[str] | None = None, *, create: bool = True) -> Database:
    """A file's path or a postgresql:// URL. By default PBP_DB, or else the command's own file."""
    return Database(open_host(db, create))
