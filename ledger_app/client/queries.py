"""The methods of a `Campaign` that read it. Each calls a query of the service layer."""

from collections.abc import Callable
from copy import copy
from typing import Self, TypeVar

from ledger.application import campaign_name
from ledger_app.client.backend import NOW, Backend, Viewpoint, segment
from ledger_app.client.formats import format_named
from ledger_app.formats.posts import Post
from ledger_app.service import queries
from ledger_app.service.operations import Operation, P, T
from projections import regions, sheets
from projections.log import Entry
from projections.model import Page
from projections.recap import Recap
from projections.rolls import DiceStats, MenuMove, RollView, Story
from projections.table import ExpeditionInfo, Rules, SessionInfo, TableState
from projections.waiting import Quiet, Waiting

_Page = TypeVar("_Page", Recap, queries.RecapPost)


class CampaignQueries:
    """A campaign to read, at one moment and for one reader."""

    def __init__(self, name: str, backend: Backend) -> None:
        self.name, self._backend, self._seen = campaign_name(name), backend, NOW

    def seen(self, *, at: int | str | None = None, by: str | None = None) -> Self:
        """The campaign as of an event or a date, and as `table` or a member sees it."""
        other, before = copy(self), self._seen
        other._seen = Viewpoint(before.at if at is None else at, before.by if by is None else by)
        return other

    def _read(self, query: Operation[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        for name, value in query.signature.bind(*args, **kwargs).arguments.items():
            if query.place_of(query.signature.parameters[name]) == "path":
                segment(value)  # a database refuses what no address could carry, as a server does
        return self._backend.call(query, self._seen, *args, **kwargs)

    def table(self) -> TableState:
        return self._read(queries.get_campaign)

    def rules(self) -> Rules:
        return self._read(queries.get_rules)

    def characters(self) -> list[sheets.CharacterSummary]:
        return self._read(queries.list_characters)

    def sheet(self, character: str) -> sheets.Sheet:
        return self._read(queries.get_sheet, character)

    def causes(
        self, character: str, entry: str, *, cursor: int | None = None, limit: int = 50
    ) -> Page[sheets.Cause]:
        return self._read(queries.list_causes, character, entry, cursor, limit)

    def moves(self, character: str) -> list[MenuMove]:
        return self._read(queries.list_moves, character)

    def advances(self, character: str) -> sheets.Advances:
        return self._read(queries.list_advances, character)

    def world(self) -> regions.World:
        return self._read(queries.get_world)

    def region(self, region: str) -> regions.RegionState:
        return self._read(queries.get_region, region)

    def secrets(self, *, cursor: int | None = None, limit: int = 200) -> regions.Secrets:
        return self._read(queries.list_secrets, cursor, limit)

    def waiting(self, member: str | None = None) -> Waiting:
        return self._read(queries.get_waiting, member)

    def quiet(self) -> list[Quiet]:
        return self._read(queries.list_quiet_players)

    def sessions(self, *, cursor: int | None = None, limit: int = 50) -> Page[SessionInfo]:
        return self._read(queries.list_sessions, cursor, limit)

    def expeditions(self, *, cursor: int | None = None, limit: int = 50) -> Page[ExpeditionInfo]:
        return self._read(queries.list_expeditions, cursor, limit)

    def log(
        self,
        *,
        character: str | None = None,
        region: str | None = None,
        session: int | None = None,
        expedition: str | None = None,
        member: str | None = None,
        kind: str | None = None,
        search: str | None = None,
        after: int = 0,
        newest_first: bool = True,
        cursor: int | None = None,
        limit: int = 50,
    ) -> Page[Entry]:
        return self._read(
            queries.search_log,
            character=character,
            region=region,
            session=session,
            expedition=expedition,
            member=member,
            kind=kind,
            search=search,
            after=after,
            newest_first=newest_first,
            cursor=cursor,
            limit=limit,
        )

    def event(self, seq: int) -> Entry:
        return self._read(queries.get_log_entry, seq)

    def rolls(
        self, character: str | None = None, *, cursor: int | None = None, limit: int = 50
    ) -> Page[RollView]:
        return self._read(queries.list_rolls, character, cursor, limit)

    def roll(self, seq: int) -> RollView:
        return self._read(queries.get_roll, seq)

    def story(self, seq: int) -> Story:
        return self._read(queries.get_story, seq)

    def luck(self, member: str | None = None) -> DiceStats:
        return self._read(queries.get_dice_statistics, member)

    def sheet_post(self, character: str, *, format: str = "text") -> Post:
        return self._read(queries.write_sheet_post, character, format_named(format))

    def region_post(self, region: str, *, format: str = "text") -> Post:
        return self._read(queries.write_region_post, region, format_named(format))

    def waiting_post(self, member: str | None = None, *, format: str = "text") -> Post:
        return self._read(queries.write_waiting_post, member, format_named(format))

    def story_post(self, seq: int, *, format: str = "text") -> Post:
        return self._read(queries.write_story_post, seq, format_named(format))

    def recap(
        self,
        *,
        session: int | None = None,
        expedition: str | None = None,
        since: int | str | None = None,
        mine: bool = False,
    ) -> Recap:
        """All of it, however many pages that takes."""
        scope = session, expedition, None if since is None else str(since), mine
        pages = _every_page(lambda cursor: self._read(queries.get_recap, *scope, cursor))
        chapters = [chapter for one in pages for chapter in one.chapters]
        return pages[-1].model_copy(update={"chapters": chapters})

    def recap_post(
        self,
        *,
        session: int | None = None,
        expedition: str | None = None,
        since: int | str | None = None,
        mine: bool = False,
        format: str = "text",
    ) -> Post:
        scope = session, expedition, None if since is None else str(since), mine
        markup = format_named(format)
        pages = _every_page(
            lambda cursor: self._read(queries.write_recap_post, *scope, cursor, markup)
        )
        pieces, last = [piece for one in pages for piece in one.pieces], pages[-1]
        return Post(receipt=last.receipt, link=last.link, post="\n\n".join(pieces), pieces=pieces)


def _every_page(read: Callable[[int | None], _Page]) -> list[_Page]:
    pages = [read(None)]
    while pages[-1].next is not None:
        pages.append(read(pages[-1].next))
    return pages
