"""Projections of the table, its characters and its world."""

from typing import Annotated

from fastapi import Depends, Query

from ledger.core.fields import MAX_SEQ
from ledger_app.service.recaps import RecapScope
from ledger_app.web.api.bodies import json_router
from ledger_app.web.api.parameters import (
    Cursor,
    EventNumber,
    Filter,
    Limit,
    Reference,
    SessionFilter,
    Viewer,
)
from projections import log, regions, sheets, table, waiting
from projections.model import Page
from projections.recap import Recap

router = json_router("Reading")

NewestFirst = Annotated[bool, Query(description="Otherwise oldest first.")]


async def _scope(
    session: SessionFilter = None,
    expedition: Filter = None,
    since: Annotated[
        str | None, Query(max_length=64, description="After this event, or from this date on.")
    ] = None,
    mine: Annotated[bool, Query(description="All since your last post.")] = False,
    cursor: Cursor = None,
) -> RecapScope:
    return RecapScope(session, expedition or None, since or None, mine, cursor)


Scope = Annotated[RecapScope, Depends(_scope)]


@router.get("")
def get_campaign(viewer: Viewer) -> table.TableState:
    """Its settings and members, and the sessions and expeditions now open."""
    return table.table(viewer.view())


@router.get("/rules")
def get_rules(viewer: Viewer) -> table.Rules:
    """The stats, tracks, conditions, playbooks and moves in force."""
    return table.rules(viewer.view())


@router.get("/characters")
def list_characters(viewer: Viewer) -> list[sheets.CharacterSummary]:
    """All of them, the dead and the retired included."""
    return sheets.characters(viewer.view())


@router.get("/characters/{character}")
def get_sheet(viewer: Viewer, character: Reference) -> sheets.Sheet:
    """A character's sheet."""
    return sheets.sheet(viewer.view(), character)


@router.get("/characters/{character}/causes")
def list_causes(
    viewer: Viewer,
    character: Reference,
    entry: Annotated[
        str, Query(max_length=200, description="A sheet entry's `key`, or a stat or a track.")
    ],
    cursor: Cursor = None,
    limit: Limit = 50,
) -> Page[sheets.Cause]:
    """The events that made one number on a sheet, newest first."""
    return sheets.causes(viewer.view(), character, entry, cursor, limit)


@router.get("/characters/{character}/advances")
def list_advances(viewer: Viewer, character: Reference) -> sheets.Advances:
    """The moves that could be taken, and what each other playbook brings."""
    return sheets.advances(viewer.view(), character)


@router.get("/regions")
def get_world(viewer: Viewer) -> regions.World:
    """The regions that you know of, their routes, and where the parties are."""
    return regions.world(viewer.view())


@router.get("/regions/{region}")
def get_region(viewer: Viewer, region: Reference, cursor: Cursor = None) -> regions.RegionState:
    """A region's lore and clocks."""
    return regions.region(viewer.view(), region, cursor)


@router.get("/secrets")
def list_secrets(viewer: Viewer, cursor: Cursor = None, limit: Limit = 200) -> regions.Secrets:
    """For GMs: all that is still kept from the table."""
    return regions.secrets(viewer.view(), cursor, limit)


@router.get("/waiting")
def get_waiting(viewer: Viewer, member: Filter = None) -> waiting.Waiting:
    """Who owes what, and since when."""
    return waiting.waiting(viewer.view(), member or None)


@router.get("/overdue")
def list_overdue(viewer: Viewer) -> list[waiting.Overdue]:
    """What has been owed for longer than the campaign allows, oldest first."""
    return waiting.overdue(viewer.view(), viewer.host.ledger.clock())


@router.get("/quiet")
def list_quiet_players(viewer: Viewer) -> list[waiting.Quiet]:
    """Those who have done nothing for longer than the campaign allows."""
    return waiting.quiet(viewer.view(), viewer.host.ledger.clock())


@router.get("/sessions")
def list_sessions(
    viewer: Viewer, cursor: Cursor = None, limit: Limit = 50, newest_first: NewestFirst = True
) -> Page[table.SessionInfo]:
    """Open and closed."""
    return table.sessions(viewer.view(), cursor=cursor, limit=limit, newest_first=newest_first)


@router.get("/expeditions")
def list_expeditions(
    viewer: Viewer, cursor: Cursor = None, limit: Limit = 50, newest_first: NewestFirst = True
) -> Page[table.ExpeditionInfo]:
    """Out and home."""
    return table.expeditions(viewer.view(), cursor=cursor, limit=limit, newest_first=newest_first)


@router.get("/recap")
def get_recap(viewer: Viewer, scope: Scope) -> Recap:
    """The story of the campaign, a session or an expedition, as the whole table knows it."""
    return scope.recap(viewer.view())


@router.get("/log")
def search_log(
    viewer: Viewer,
    character: Filter = None,
    region: Filter = None,
    session: SessionFilter = None,
    expedition: Filter = None,
    member: Filter = None,
    kind: Annotated[
        str | None,
        Query(max_length=64, description=f"A type of event, or one of: {', '.join(log.KINDS)}."),
    ] = None,
    search: Annotated[str | None, Query(max_length=200, description="Words, all found.")] = None,
    after: Annotated[int, Query(ge=0, le=MAX_SEQ, description="Only after this event.")] = 0,
    cursor: Cursor = None,
    limit: Limit = 50,
    newest_first: NewestFirst = True,
) -> Page[log.Entry]:
    """Each event in a sentence. A page of a search can be empty and still have a `next`."""
    return log.log(
        viewer.view(),
        character=character or None,
        region=region or None,
        session=session,
        expedition=expedition or None,
        member=member or None,
        kind=kind or None,
        search=search or None,
        after=after,
        cursor=cursor,
        limit=limit,
        newest_first=newest_first,
    )


@router.get("/log/{seq}")
def get_log_entry(viewer: Viewer, seq: EventNumber) -> log.Entry:
    """One event in words, with what has since become of it."""
    return log.entry(viewer.view(), seq)
