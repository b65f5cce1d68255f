"""The campaign's overview: its settings, its members and what is under way."""

from collections.abc import Collection

from ledger.core.fields import Role
from projections.model import Named, Shown
from projections.names import Names
from projections.rosters import Roster, played_by
from projections.table.parties import ExpeditionInfo, SessionInfo, expeditions_out, open_sessions
from projections.table.rulebook import PackInfo, packs
from projections.view import View


class Seat(Shown):
    """A member who has left keeps a seat, with `active` false."""

    id: str
    name: str
    role: Role
    active: bool
    characters: list[Named]


class TableSettings(Shown):
    public: bool
    players_enter_dice: bool
    patience_days: int
    open_receipts: bool = True  # an older server doesn't say


class TableState(Shown):
    """`seq` is the event that this is as of, and `head` the campaign's latest."""

    campaign: str
    title: str
    origin: str
    key: str
    seq: int
    head: int
    began_at: str
    settings: TableSettings
    packs: list[PackInfo]
    members: list[Seat]
    sessions: list[SessionInfo]
    expeditions: list[ExpeditionInfo]
    reader: Named | None
    is_gm: bool


def table(view: View) -> TableState:
    """Who is at the table, under which rules, and the sessions and expeditions now open."""
    state, names = view.state, Names(view)
    return TableState(
        campaign=view.campaign,
        title=names.title(),
        origin=state.origin,
        key=state.key,
        seq=view.seq,
        head=view.head,
        began_at=view.event(1).at,
        settings=TableSettings.model_validate(state.settings, from_attributes=True),
        packs=packs(view),
        members=seats(view, state.members),
        sessions=open_sessions(view),
        expeditions=expeditions_out(view),
        reader=names.member(view.member) if view.member and view.member in state.members else None,
        is_gm=view.is_gm,
    )


def seats(view: View, members: Collection[str]) -> list[Seat]:
    state, names = view.state, Names(view)
    played = played_by(state, members)
    view.names([one.name for own in played.values() for one in own])
    return [
        Seat(
            **dict(named),
            role=state.members[named.id].role,
            active=state.members[named.id].active,
            characters=[names.character(one.id) for one in played[named.id]],
        )
        for named in Roster(view, members)
    ]
