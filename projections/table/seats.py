"""The campaign's overview: its settings, its members and what is under way."""

from ledger.core.fields import Role
from projections.model import Named, Shown
from projections.names import Names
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
    view.prefetch(one.name for one in state.members.values())
    view.prefetch(one.name for one in state.characters.values())
    played: dict[str | None, list[Named]] = {}
    for character in state.characters.values():
        played.setdefault(character.player, []).append(names.character(character.id))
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
        members=[
            Seat(
                id=key,
                name=names.member(key).name,
                role=member.role,
                active=member.active,
                characters=played.get(key, []),
            )
            for key, member in state.members.items()
        ],
        sessions=open_sessions(view),
        expeditions=expeditions_out(view),
        reader=names.member(view.member) if view.member and view.member in state.members else None,
        is_gm=view.is_gm,
    )
