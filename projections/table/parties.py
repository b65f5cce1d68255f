"""Sessions and expeditions, open and past."""

import re

from ledger.core.event import AnyEvent, D, Event, data_of, only
from ledger.core.tags import type_tag
from ledger.core.turn import pick
from ledger.domain.story.sessions import SessionClosed, SessionOpened
from ledger.domain.world.expeditions import ExpeditionEnded, ExpeditionStarted
from ledger.errors import NotFound
from projections.model import Named, Page, Shown
from projections.names import Names
from projections.pages import page_of_events
from projections.view import View


class SessionInfo(Shown):
    """`name` reads "Session 3: The Salt Stair". One `for_everyone` has all who are in no other."""

    number: int
    title: str
    name: str
    party: list[Named]
    for_everyone: bool = False
    expedition: Named | None
    open: bool
    seq: int
    opened_at: str
    closed_seq: int | None
    closed_at: str | None


class ExpeditionInfo(Shown):
    """`region` is where the party is, or where it last was."""

    id: str
    name: str
    party: list[Named]
    destination: Named | None
    region: Named | None
    out: bool
    seq: int
    started_at: str
    ended_seq: int | None
    ended_at: str | None


def sessions(
    view: View, *, cursor: int | None = None, limit: int = 50, newest_first: bool = True
) -> Page[SessionInfo]:
    """Every session, open or closed."""
    events, following = page_of_events(
        view, [[type_tag(SessionOpened)]], cursor=cursor, limit=limit, newest_first=newest_first
    )
    return Page(items=[session_info(view, event) for event in events], next=following)


def expeditions(
    view: View, *, cursor: int | None = None, limit: int = 50, newest_first: bool = True
) -> Page[ExpeditionInfo]:
    """Every expedition, out or home."""
    events, following = page_of_events(
        view, [[type_tag(ExpeditionStarted)]], cursor=cursor, limit=limit, newest_first=newest_first
    )
    return Page(items=[expedition_info(view, event) for event in events], next=following)


def open_sessions(view: View) -> list[SessionInfo]:
    return [session_info(view, view.event(one.seq)) for one in view.state.sessions.values()]


def expeditions_out(view: View) -> list[ExpeditionInfo]:
    return [expedition_info(view, view.event(one.seq)) for one in view.state.expeditions.values()]


def session_info(view: View, opening: AnyEvent) -> SessionInfo:
    data, names, closing = data_of(SessionOpened, opening), Names(view), None
    if still_open := view.state.sessions.get(data.session):
        party = view.state.party_of(still_open)
    else:
        closing = _last(view, f"session:{data.session}", SessionClosed)
        party = closing.data.party
    title = view.words(data.title)
    return SessionInfo(
        number=data.session,
        title=title,
        name=f"Session {data.session}" + (f": {title}" if title else ""),
        party=names.of_all(party),
        expedition=expedition_named(view, data.expedition) if data.expedition else None,
        for_everyone=not data.party,
        open=closing is None,
        seq=opening.seq,
        opened_at=opening.at,
        closed_seq=closing.seq if closing else None,
        closed_at=closing.at if closing else None,
    )


def expedition_info(view: View, start: AnyEvent) -> ExpeditionInfo:
    data, names = data_of(ExpeditionStarted, start), Names(view)
    out = view.state.expeditions.get(data.expedition)
    ending = None if out else _last(view, data.expedition, ExpeditionEnded)
    stands = ending.data if ending else out
    assert stands
    region = stands.location or stands.destination
    return ExpeditionInfo(
        id=data.expedition,
        name=_expedition_name(view, data.expedition, data.name),
        party=[names.character(who) for who in stands.party],
        destination=names.region(stands.destination) if stands.destination else None,
        region=names.region(region) if region else None,
        out=ending is None,
        seq=start.seq,
        started_at=start.at,
        ended_seq=ending.seq if ending else None,
        ended_at=ending.at if ending else None,
    )


def _last(view: View, tag: str, kind: type[D]) -> Event[D]:
    """The event that ended something. Only lapses of hold follow it under the same tag."""
    upto = view.seq
    while True:
        events = view.events(tag, upto=upto, limit=8, newest_first=True)
        if found := only(kind, events):
            return found[0]
        upto = events[-1].seq - 1


def _expedition_name(view: View, key: str, name: str | None) -> str:
    return view.text(name) or f"Expedition {key[1:]}"


def expedition_named(view: View, key: str) -> Named:
    out = view.state.expeditions.get(key)
    name = out.name if out else view.first(ExpeditionStarted, key).data.name
    return Named(id=key, name=_expedition_name(view, key, name))


def find_expedition(view: View, ref: str) -> str:
    """The id of an expedition, out or home, from its id, its number or its name."""
    if number := re.fullmatch(r"e?([0-9]{1,9})", ref.strip().lower()):
        if 1 <= int(number[1]) <= view.state.expeditions_started:
            return f"e{int(number[1])}"
        raise NotFound(
            f"There is no expedition {number[0]}. {view.state.expeditions_started} have set out."
        )
    started = [event.data for event in view.of_type(ExpeditionStarted)]
    view.prefetch(one.name for one in started)
    names = {one.expedition: _expedition_name(view, one.expedition, one.name) for one in started}
    return pick(ref, names, "expedition")
