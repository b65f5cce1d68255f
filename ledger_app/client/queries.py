"""Everything that can be read of a campaign: each by its address, and by its projection."""

from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import asdict, replace
from typing import Any, Protocol, Self, TypeVar
from urllib.parse import quote

from ledger.application import campaign_name
from ledger.core.turn import pick
from ledger.errors import Unusable
from ledger_app.client.link import ApiCall, CampaignLink, T
from ledger_app.service.recaps import RecapScope
from projections import log, regions, rolls, sheets, table, waiting
from projections.log import Entry
from projections.model import Page
from projections.recap import Recap
from projections.rolls import DiceStats, MenuMove, RollView, Story
from projections.table import ExpeditionInfo, Rules, SessionInfo, TableState
from projections.view import View
from projections.waiting import Quiet, Waiting


class _Paged(Protocol):
    @property
    def next(self) -> int | None: ...


_Page = TypeVar("_Page", bound=_Paged)


def segment(name: str | int) -> str:
    """A name as one step of an address."""
    if not (words := str(name).strip(" .")):
        raise Unusable("A name is missing. Give a name, or the start of one.")
    return quote(words, safe="", errors="replace")


class CampaignQueries:
    """The methods of a `Campaign` that change nothing."""

    def __init__(self, name: str, link: CampaignLink) -> None:
        self.name, self._link = campaign_name(name), link
        self._seen: dict[str, Any] = {}

    def seen(self, *, at: int | str | None = None, by: str | None = None) -> Self:
        """The campaign as of an event or a date, and as `table` or a member sees it."""
        other = copy(self)
        asked = {"at": at, "as": by}
        other._seen = self._seen | {key: one for key, one in asked.items() if one is not None}
        return other

    def _read(self, answer: type[T], path: str, project: Callable[[View], T], **params: Any) -> T:
        request = ApiCall(path, self._seen | params)
        return self._link.call(answer, request, lambda here: project(here.view))

    def _page(
        self, item: type[T], path: str, project: Callable[..., Page[T]], **params: Any
    ) -> Page[T]:
        answer: Any = Page.__class_getitem__(item)
        return self._read(answer, path, lambda view: project(view, **params), **params)

    def _character(self, name: str) -> str:
        if "/" in name:  # which no address can carry, even escaped
            name = pick(name, {one.id: one.name for one in self.characters()}, "character")
        return f"/characters/{segment(name)}"

    def _region(self, name: str) -> str:
        if "/" in name:
            name = pick(name, {one.id: one.name for one in self.world().regions}, "region")
        return f"/regions/{segment(name)}"

    def table(self) -> TableState:
        return self._read(TableState, "", table.table)

    def rules(self) -> Rules:
        return self._read(Rules, "/rules", table.rules)

    def characters(self) -> list[sheets.CharacterSummary]:
        return self._read(list[sheets.CharacterSummary], "/characters", sheets.characters)

    def sheet(self, character: str) -> sheets.Sheet:
        path = self._character(character)
        return self._read(sheets.Sheet, path, lambda view: sheets.sheet(view, character))

    def causes(
        self, character: str, entry: str, *, cursor: int | None = None, limit: int = 50
    ) -> Page[sheets.Cause]:
        def causes(view: View, **_: Any) -> Page[sheets.Cause]:
            return sheets.causes(view, character, entry, cursor, limit)

        path = f"{self._character(character)}/causes"
        return self._page(sheets.Cause, path, causes, entry=entry, cursor=cursor, limit=limit)

    def moves(self, character: str) -> list[MenuMove]:
        path = f"{self._character(character)}/moves"
        return self._read(list[MenuMove], path, lambda view: rolls.move_menu(view, character))

    def advances(self, character: str) -> sheets.Advances:
        path = f"{self._character(character)}/advances"
        return self._read(sheets.Advances, path, lambda view: sheets.advances(view, character))

    def world(self) -> regions.World:
        return self._read(regions.World, "/regions", regions.world)

    def region(self, region: str) -> regions.RegionState:
        path = self._region(region)
        return self._read(regions.RegionState, path, lambda view: regions.region(view, region))

    def secrets(self, *, cursor: int | None = None, limit: int = 200) -> regions.Secrets:
        def secrets(view: View) -> regions.Secrets:
            return regions.secrets(view, cursor, limit)

        return self._read(regions.Secrets, "/secrets", secrets, cursor=cursor, limit=limit)

    def waiting(self, member: str | None = None) -> Waiting:
        return self._read(
            Waiting, "/waiting", lambda view: waiting.waiting(view, member), member=member
        )

    def quiet(self) -> list[Quiet]:
        return self._link.call(
            list[Quiet],
            ApiCall("/quiet", self._seen),
            lambda here: waiting.quiet(here.view, here.host.ledger.clock()),
        )

    def sessions(self, *, cursor: int | None = None, limit: int = 50) -> Page[SessionInfo]:
        asked = {"cursor": cursor, "limit": limit, "newest_first": True}
        return self._page(SessionInfo, "/sessions", table.sessions, **asked)

    def expeditions(self, *, cursor: int | None = None, limit: int = 50) -> Page[ExpeditionInfo]:
        asked = {"cursor": cursor, "limit": limit, "newest_first": True}
        return self._page(ExpeditionInfo, "/expeditions", table.expeditions, **asked)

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
        about = {"character": character, "region": region, "member": member, "kind": kind}
        during = {"session": session, "expedition": expedition, "after": after}
        paging = {"newest_first": newest_first, "cursor": cursor, "limit": limit}
        return self._page(Entry, "/log", log.log, search=search, **about, **during, **paging)

    def event(self, seq: int) -> Entry:
        return self._read(Entry, f"/log/{segment(seq)}", lambda view: log.entry(view, seq))

    def rolls(
        self, character: str | None = None, *, cursor: int | None = None, limit: int = 50
    ) -> Page[RollView]:
        def history(view: View, **_: Any) -> Page[RollView]:
            return rolls.roll_history(view, character, cursor, limit)

        asked = {"character": character, "cursor": cursor, "limit": limit}
        return self._page(RollView, "/rolls", history, **asked)

    def roll(self, seq: int) -> RollView:
        return self._read(RollView, f"/rolls/{segment(seq)}", lambda view: rolls.roll(view, seq))

    def story(self, seq: int) -> Story:
        path = f"/rolls/{segment(seq)}/story"
        return self._read(Story, path, lambda view: rolls.story(view, seq))

    def luck(self, member: str | None = None) -> DiceStats:
        return self._read(
            DiceStats, "/dice", lambda view: rolls.dice_stats(view, member), member=member
        )

    def recap(
        self,
        *,
        session: int | None = None,
        expedition: str | None = None,
        since: int | str | None = None,
        mine: bool = False,
    ) -> Recap:
        """All of it, however many pages that takes."""

        def page(scope: RecapScope) -> Recap:
            return self._read(Recap, "/recap", scope.recap, **asdict(scope))

        pages = list(recap_pages(page, session, expedition, since, mine))
        chapters = [chapter for one in pages for chapter in one.chapters]
        return pages[-1].model_copy(update={"chapters": chapters})


def recap_pages(
    page: Callable[[RecapScope], _Page],
    session: int | None,
    expedition: str | None,
    since: int | str | None,
    mine: bool,
) -> Iterator[_Page]:
    scope = RecapScope(session, expedition, None if since is None else str(since), mine)
    yield (last := page(scope))
    while last.next is not None:
        yield (last := page(replace(scope, cursor=last.next)))
