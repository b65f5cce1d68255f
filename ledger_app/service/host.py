"""The open ledger, and the members and strangers who use it."""

import threading
from dataclasses import dataclass
from typing import Literal

from ledger.access import Access
from ledger.application import Ledger, Written
from ledger.core.command import Command
from ledger.core.fields import GM, TABLE
from ledger.domain.story.secrets import Erase
from ledger.errors import Forbidden, NotFound
from ledger.persistence.campaign import StoredCampaign
from ledger_app.service.directory import Directory
from ledger_app.service.errors import Unauthenticated
from ledger_app.service.limits import RateLimit
from ledger_app.service.settings import Settings
from moves.pacing import paced
from projections.names import Names
from projections.view import View


@dataclass(frozen=True, slots=True)
class Reader:
    """Someone who may read a campaign: a member, or with None one who sees the table's view."""

    campaign: StoredCampaign
    member: str | None = None

    @property
    def audience(self) -> str:
        return self.member or TABLE

    @property
    def is_gm(self) -> bool:
        return self.campaign.state.is_gm(self.member)

    @property
    def actor(self) -> str:
        if self.member is None:
            raise Unauthenticated("Only a member may do that. Ask the GM for an invite.")
        return self.member

    def require_gm(self, to: str) -> None:
        if not self.campaign.state.is_gm(self.actor):
            raise Forbidden(f"Only a GM may {to}.")

    def view(self, at: int | str | None = None, seen_as: str | None = None) -> View:
        """Their view. Anyone may look as `table`, and a GM as `gm` or any member."""
        return View(self.campaign, self._audience_for(seen_as), at)

    def _audience_for(self, seen_as: str | None) -> str:
        if not seen_as or seen_as in (TABLE, self.member):
            return seen_as or self.audience
        if seen_as != GM:
            seen_as = Names(View(self.campaign)).find_member(seen_as)
        if seen_as != self.member and not self.is_gm:
            raise Forbidden("Only a GM may read as the GM or as another member.")
        return seen_as


class Host:
    """A process's ledger, settings and rate limits. Call it from a worker thread: it blocks."""

    def __init__(self, settings: Settings, ledger: Ledger | None = None) -> None:
        self.settings = settings
        self.ledger = ledger or Ledger(settings.db)
        self.access = Access(self.ledger)
        self.directory = Directory(self.ledger)
        self.write_rate = RateLimit(settings.writes_per_minute, 60, "writes a minute")
        self._erasures = RateLimit(settings.erasures_per_hour, 3600, "erasures an hour")
        self.mail_bell = threading.Event()  # set so that this process's mailer looks at once

    def close(self) -> None:
        self.ledger.close()

    def base_url(self, asked_at: str = "") -> str:
        """Where links point, with no slash at the end. `asked_at` is a request's own base."""
        return self.settings.public_url or asked_at.rstrip("/") or self.settings.listening_url

    def find(self, campaign: str) -> StoredCampaign | None:
        """The campaign, private or not. Whether it was found is itself a secret."""
        try:
            return self.ledger.campaign(campaign)
        except NotFound:
            return None

    def reader(
        self, campaign: str, secret: str | None, kind: Literal["token", "feed"] = "token"
    ) -> Reader:
        """Whoever holds the secret or, with none, a stranger to a public campaign.

        Raises `NotFound` with no secret, and `Unauthenticated` with a bad one. Both are the same
        for a private campaign as for one that doesn't exist.
        """
        found = self.find(campaign)
        if secret is None:
            if found and found.state.settings.public:
                return Reader(found)
            raise NotFound(
                "There is no public campaign by that name. A private one opens only to its members."
            )
        if found and (held := self.access.check(found, kind, secret)):
            return Reader(found, held.member)
        what = "token" if kind == "token" else "key"
        raise Unauthenticated(
            f"That {what} is revoked, or is not for this campaign. Ask the GM for a new invite."
        )

    def reader_or_stranger(
        self, campaign: str, secret: str | None, kind: Literal["token", "feed"] = "token"
    ) -> Reader:
        """As `reader`, but a public campaign ignores a bad secret, such as an old cookie."""
        try:
            return self.reader(campaign, secret, kind)
        except Unauthenticated:
            if (found := self.find(campaign)) and found.state.settings.public:
                return Reader(found)
            raise

    def member(self, campaign: str, token: str | None) -> Reader:
        """As `reader`, where only a member will do."""
        if token is None:
            raise Unauthenticated("This needs a member's token. Ask the GM for an invite.")
        return self.reader(campaign, token)

    def require_host_key(self, secret: str | None) -> str:
        if secret is None or not self.access.is_host_key(secret):
            raise Unauthenticated("This needs a host key. Ask whoever runs this server for one.")
        return secret

    def count_write(self, member: Reader) -> None:
        """Count a write against the member's rate, or raise `TooFast`."""
        self.write_rate.take((member.campaign.name, member.actor))

    def count_erasure(self, member: Reader) -> None:
        """As `count_write`, for an erasure that is no command."""
        self._erasures.take((member.campaign.name, member.actor))

    @paced(None)
    def execute(self, member: Reader, *commands: Command, key: str | None = None) -> Written:
        """The one write path of every way in: `Ledger.execute`, within the member's rates."""
        name, actor = member.campaign.name, member.actor
        self.count_write(member)
        # Each erasure makes the database rewrite pages, so it has a much lower rate of its own.
        unused = sum(type(command) is Erase for command in commands)
        if not unused:
            return self.ledger.execute(name, actor, *commands, key=key)
        self._erasures.take((name, actor), unused)
        try:
            written = self.ledger.execute(name, actor, *commands, key=key)
            unused = unused if written.repeated else 0
            return written
        finally:
            self._erasures.give_back((name, actor), unused)
