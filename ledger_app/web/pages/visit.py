"""One request for a campaign's page: who is there, as whom they look, and as of when."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from fastapi import Request

from ledger.application import Written, campaign_name
from ledger.core.event import AnyEvent
from ledger.core.fields import GM
from ledger.errors import Forbidden, LedgerError
from ledger_app.formats.markup import Document
from ledger_app.formats.posts import played, posted
from ledger_app.service.errors import Unauthenticated
from ledger_app.service.host import Reader
from ledger_app.service.operations import Context
from ledger_app.web.pages.caller import SEAT, Caller
from projections.log import Entry, describe
from projections.model import Named
from projections.names import Names
from projections.rosters import Roster, cast_of, known_regions, played_by, seated_as
from projections.waiting import Absence, absences
from projections.waiting.date_doubts import DateDoubts, date_doubts

_MOST_DONE = 50


@dataclass(frozen=True, slots=True)
class Confirmation:
    """What the form that led here wrote, and the post for it."""

    entries: list[Entry]
    pieces: list[str]


class Visit(Caller):
    """A `Caller` within a campaign, with its reader and view."""

    in_campaign = True

    def __init__(self, request: Request, campaign: str) -> None:
        super().__init__(request)
        self.campaign = campaign_name(campaign)
        self._token = self.cookie(SEAT + self.campaign)
        self.reader = self._admit()
        try:
            self._look(self.text("at"), self.text("as"))
        except LedgerError:
            self._look(None, None)
            request.state.caller = self  # the error page is still within the campaign
            raise

    def _look(self, at: str | None, seen_as: str | None) -> None:
        self.view = self.reader.view(at, seen_as)
        self.context = Context(self.host, self.reader, self.view, self.base_url)
        self.names = Names(self.view)
        self.title = self.names.title()
        self.member, self.is_gm = self.view.member, self.view.is_gm
        self.at = at if self.view.seq < self.view.head else None
        self.seen_as = (self.member or seen_as) if self.member != self.reader.member else None
        self.read_only = bool(self.at or self.seen_as not in (None, GM))

    def _admit(self) -> Reader:
        try:
            reader = self.host.reader_or_stranger(self.campaign, self._token)
        except Unauthenticated:
            raise Unauthenticated("Your seat in this campaign is no longer open.") from None
        if reader.member is None:
            self._token = None
        if self._token:
            self.sign_in(self.campaign, self._token)  # games outlast a cookie that isn't renewed
        return reader

    def _own_secret(self) -> str:
        return self._token or super()._own_secret()

    def url(self, path: str = "", /, **query: object) -> str:
        carried = {"as": query.pop("seen_as", self.seen_as), "at": self.at}
        return self.site(f"/c/{self.campaign}{path}", **carried | query)

    def event_url(self, seq: int) -> str:
        return self.url(f"/e/{seq}")

    @cached_property
    def seat(self) -> Named | None:
        """Whoever the page is seen as, by today's name."""
        return Names(self.reader.view()).member(self.member) if self.member else None

    @property
    def can_play(self) -> bool:
        seat = self.reader.campaign.state.members.get(self.member or "")
        return self.is_gm or (seat is not None and seat.role == "player")

    def plays(self, character: str) -> bool:
        """Whether they may act for the character, as a GM may for all."""
        found = self.view.state.characters.get(character)
        return bool(found and self.can_play and (self.is_gm or found.player == self.member))

    @cached_property
    def cast(self) -> Roster:
        """Every character in play."""
        return cast_of(self.view)

    @cached_property
    def characters(self) -> Roster:
        """Those of the cast that they may act for."""
        if self.is_gm:
            return self.cast
        own = played_by(self.view.state, [self.member]) if self.member and self.can_play else {}
        playing = (one.id for some in own.values() for one in some if one.status == "active")
        return Roster(self.view, playing)

    @cached_property
    def regions(self) -> Roster:
        """Those that they know of."""
        return known_regions(self.view)

    def seated(self, *roles: str) -> Roster:
        return seated_as(self.view, *roles)

    @property
    def date_doubts(self) -> DateDoubts:
        return date_doubts(self.view, self.host.ledger.clock())

    @cached_property
    def away(self) -> dict[str, Absence]:
        """Those who are away, by member."""
        return {one.member.id: one for one in absences(self.view, self.host.ledger.clock())}

    def require_member(self) -> str:
        return self.reader.actor

    def require_gm(self, to: str = "open this page") -> None:
        self.reader.require_gm(to)
        if not self.is_gm:
            raise Forbidden(f"Only a GM may {to}, and you are looking as someone else.")

    def post(self, document: Document) -> list[str]:
        campaign = self.reader.campaign
        return posted(campaign, document, self.format, self.base_url, self.view.seq).pieces

    def post_of(self, events: Sequence[AnyEvent]) -> list[str]:
        """The post for some events, as the table saw them, in their latest words."""
        written = Written(self.reader.campaign, events)
        latest = self.view.seq if self.view.state.rewordings else None
        return played(written, format=self.format, base_url=self.base_url, worded_at=latest).pieces

    @cached_property
    def done(self) -> Confirmation | None:
        """`?done=FIRST-LAST`. Anyone can write an address, so only one's own events count."""
        found = re.fullmatch(r"([1-9][0-9]{0,14})-([1-9][0-9]{0,14})", self.query.get("done", ""))
        if not found:
            return None
        events = self.view.events(after=int(found[1]) - 1, upto=int(found[2]), limit=_MOST_DONE)
        if not events or any(event.actor != self.reader.member for event in events):
            return None
        entries = [describe(self.view, event) for event in events]
        secret = all(entry.secret for entry in entries)
        return Confirmation(entries, [] if secret else self.post_of(events))
