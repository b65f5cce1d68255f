"""The context of one run of a command: where it acts, and how it answers."""

import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from itertools import groupby
from typing import TYPE_CHECKING

import typer

from ledger.core.fields import listing
from ledger.errors import Unusable
from ledger_app.cli import output
from ledger_app.client.campaign import Campaign
from ledger_app.client.database import Database, locate, open_database, open_host
from ledger_app.client.errors import Unreachable
from ledger_app.formats.posts import Played
from ledger_app.formats.posts.notes import lines_to_type
from ledger_app.service.host import Host

if TYPE_CHECKING:
    from ledger_app.client.server import Server


class Call(typer.Context):
    """Typer's context, with the common options and the database or server that they name.

    An option comes before the environment. There, a server comes before a database.
    """

    db: str | None
    server: str | None
    token: str | None
    json: bool

    def place(self, create: bool = False) -> "Database | Server":
        if self.db is not None and self.server is not None:
            raise Unusable("Give --db or --server, not both.")
        if url := self.server_url():
            return self.connect(url)
        if self.token is not None:
            raise Unusable("A token is for a server. Give --server too, or leave out --token.")
        return self.with_resource(open_database(self.db, create=create))

    def server_url(self) -> str | None:
        if self.server is not None and not self.server.strip():
            raise Unusable("--server is empty. Give an address such as https://ledger.example.org.")
        return self.server or (None if self.db is not None else os.environ.get("PBP_SERVER"))

    def connect(self, url: str) -> "Server":
        from ledger_app.client.server import connect  # here, because httpx is slow to load

        token = self.token or os.environ.get("PBP_TOKEN") or None
        return self.with_resource(connect(url, token, on_finished=_tell_of))

    def database(self, create: bool = False) -> str:
        """The database's path or URL, for the host's own commands. Refuses --server."""
        if self.server is not None:
            raise Unusable("This works on the database itself. Run it on the host, with --db.")
        return locate(self.db, create)

    def host(self, create: bool = False) -> Host:
        return self.with_resource(closing(open_host(self.database(create), create)))

    def campaign(self, name: str) -> Campaign:
        return self.place().campaign(name)

    def reading(self, name: str, at: str | None = None, by: str | None = None) -> Campaign:
        campaign = self.campaign(name)
        try:
            for played in campaign.finish_rolls():
                _tell_of(played)
        except Unreachable as error:  # a server that takes no writes may still be read
            output.note(f"A roll is still unfinished. {error}")
        return campaign.seen(at=at, by=by)

    def show(self, data: object, for_people: Callable[[], None]) -> None:
        if self.json:
            output.json(data)
        else:
            for_people()

    def table(
        self,
        data: object,
        columns: Sequence[str],
        rows: Iterable[Sequence[object]],
        empty: str = "",
    ) -> None:
        self.show(data, lambda: output.table(columns, rows, empty))

    def tell(self, data: object, *lines: str) -> None:
        self.show(data, lambda: output.say(*lines))

    def played(self, played: Played, secret: bool = False) -> None:
        """Print an action's post. A secret result is left out of it, and goes to standard error."""
        self.show(played, lambda: output.post(played.pieces, played.link))
        if self.json:
            return
        if aside := played.summary if secret else played.aside:
            output.note(f"Not for the post: {aside}")
        offers = [due for due in played.owed if due.kind == "amend"]
        owed = (due for due in played.owed if due.kind != "amend")
        for whose, dues in groupby(owed, lambda due: due.whose):
            if lines := [f"“{line}”" for line in lines_to_type(list(dues))]:
                of = f" for {whose.name}" if whose else ""
                output.note(f"Next, play a line{of} such as {listing(lines)}.")
        if lines := [f"“{line}”" for line in lines_to_type(offers)]:
            output.note(f"To change the roll, play a line such as {listing(lines)}.")


def _tell_of(played: Played) -> None:
    output.note("An interrupted roll is now finished. Post it:", "", played.post, "")
