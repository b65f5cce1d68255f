"""A SQLite file or a PostgreSQL database, opened by this process."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from platformdirs import user_data_path

from ledger.errors import NotFound
from ledger_app.client.campaign import Campaign
from ledger_app.client.errors import as_ledger_errors
from ledger_app.client.local import LocalBackend
from ledger_app.client.packs import PackName, read_packs
from ledger_app.service.directory import CampaignEntry
from ledger_app.service.host import Host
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


class Database:
    """An open database. Whoever can open it is the GM of every campaign in it."""

    def __init__(self, host: Host) -> None:
        self._host = host

    def close(self) -> None:
        self._host.close()

    def __enter__(self) -> Self:
        return self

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
        unlimited = {"writes_per_minute": 0, "erasures_per_hour": 0}
        return Host(Settings.from_environment(os.environ, db=locate(db, create), **unlimited))


def open_database(db: str | os.PathLike[str] | None = None, *, create: bool = True) -> Database:
    """A file's path or a postgresql:// URL. By default PBP_DB, or else the command's own file."""
    return Database(open_host(db, create))
