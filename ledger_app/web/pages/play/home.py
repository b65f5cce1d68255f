"""A campaign's front page: what waits on the visitor, and then what they have missed."""

import re
import time
from collections.abc import Iterator

from fastapi import APIRouter, Response

from ledger.domain.rulings.amendable import latest_roll
from ledger.domain.story.narration import Narrated
from ledger.domain.story.table_talk import TableTalked
from ledger_app.formats.debt_pages import PLAYERS_DEBTS
from ledger_app.web.pages.paging import paged
from ledger_app.web.pages.play.fights import fights_for
from ledger_app.web.pages.routes import page
from ledger_app.web.pages.visit import Visit
from projections.clocks import OwnedClock, owned_clocks
from projections.log import Entry, log
from projections.log.context import LogContext
from projections.log.entries import entry_of
from projections.pages import before_the_last
from projections.recap import news_since
from projections.recap.last_post import last_post
from projections.rolls import Due, RollView, roll
from projections.rolls.next_steps import offers_on
from projections.rolls.offers import can_amend
from projections.rolls.previews import PreviewTurn
from projections.rosters import at_hand
from projections.sheets import characters, sheet
from projections.waiting import Owings

router = APIRouter()

_ONE_VISIT_SECONDS = 30 * 60
_MOST_NEWS = 150  # events; someone who was away for longer is sent to the recaps
_LATELY = 40
_MOST_NOTES, _MOST_WHISPERS = 5, 50
_TO_SETTLE, _OF_THE_DESK, _OF_OTHERS, _OF_THE_CAST = 15, 4, 12, 20


@page(router, "/c/{campaign}")
def home(visit: Visit) -> Response:
    view, member = visit.view, visit.member
    owings = Owings(LogContext(view), visit.host.ledger.clock())
    theirs = owings.of(member) if member in view.state.members else []
    others = [one for one in owings.all if not (theirs and owings.falls_to(member, one.member))]
    to_settle = paged(visit, [one for one in theirs if one.kind in PLAYERS_DEBTS], _TO_SETTLE)
    at_the_desk = [one for one in theirs if one.kind not in PLAYERS_DEBTS]
    own = visit.characters.where(lambda key: view.state.characters[key].player == member)
    seen = _last_seen(visit)
    oldest_news = before_the_last(view, _MOST_NEWS)
    news = news_since(view, max(seen, oldest_news)) if 0 < seen < view.seq else []
    is_news = bool(news)
    return visit.render(
        "play/home.html",
        settling=to_settle,
        to_settle=owings.told(to_settle.every, to_settle.start, to_settle.stop),
        desk_count=len(at_the_desk),
        at_the_desk=owings.told(at_the_desk, stop=_OF_THE_DESK),
        changeable=list(_changeable(visit, own.ids)),
        holds=owings.holds(member) if member in view.state.members else [],
        others_count=len(others),
        others_owe=owings.told(others, stop=_OF_OTHERS),
        sheets=[sheet(view, key, latest={}) for key in own.ids if member],
        cast=characters(view, visit.cast.ids[:_OF_THE_CAST]),
        fights=fights_for(visit),
        clocks=_clocks(visit),
        chapters=news or news_since(view, before_the_last(view, _LATELY)),
        is_news=is_news,
        seen=seen,
        missed_more=is_news and seen < oldest_news,
        whispers=_whispers(visit, seen),
        table_talk=_table_talk(visit, seen),
    )


def _changeable(visit: Visit, own: list[str]) -> Iterator[tuple[RollView, list[Due]]]:
    """The party's latest rolls that the visitor's own characters can still change."""
    view = visit.view
    if not (visit.can_play and can_amend(view.rules)):
        return
    for who in dict.fromkeys(other for key in sorted(own) for other in at_hand(view, key)):
        record = latest_roll(PreviewTurn(view), who, aid_too=True)
        offers = offers_on(view, record) if record else []
        if record and (dues := [due for due in offers if due.whose and due.whose.id in own]):
            yield roll(view, record.seq), dues


def _clocks(visit: Visit) -> list[OwnedClock]:
    """Those of the reader's own party, then the campaign's, then those of other parties."""
    state = visit.view.state
    theirs = set(visit.characters.ids)
    own = [key for key, one in state.expeditions.items() if theirs.intersection(one.party)]
    order = [*sorted(own), "campaign", *state.expeditions]
    shown = owned_clocks(LogContext(visit.view), order)
    return sorted(shown, key=lambda one: order.index(one.owner.id))


def _last_seen(visit: Visit) -> int:
    """Where the visit before this one ended, or 0. A reload, or a turn taken, is the same visit."""
    member, head = visit.member, visit.view.seq
    if member is None:
        return 0
    if visit.read_only:
        return last_post(visit.view, member)
    cookie, now = f"pbp_seen_{visit.campaign}", int(time.time())
    if kept := re.fullmatch(member + r"-([0-9]{1,15})" * 3, visit.cookie(cookie) or ""):
        before, latest, when = map(int, kept.groups())
        seen = before if now - when < _ONE_VISIT_SECONDS else latest
    else:
        seen = last_post(visit.view, member)
    visit.remember(cookie, f"{member}-{seen}-{head}-{now}")
    return min(seen, head)


def _whispers(visit: Visit, seen: int) -> list[Entry]:
    """A recap holds only what the table knows, so what was said to them alone stands apart."""
    if visit.member is None:
        return []
    context = LogContext(visit.view)
    told = visit.view.of_type(Narrated, seen, _MOST_WHISPERS, newest_first=True)
    return [
        entry_of(context, one)
        for one in reversed(told)
        if one.actor != visit.member and context.is_secret(one) and not context.is_sealed(one)
    ]


def _table_talk(visit: Visit, seen: int) -> list[Entry]:
    """Recaps leave it out, yet “away until Monday” is what the others most need to hear."""
    after = min(seen or visit.view.seq, before_the_last(visit.view, _LATELY))
    said = log(visit.view, after=after, kind=TableTalked.TYPE, limit=_MOST_NOTES).items
    return [one for one in reversed(said) if not (one.corrected_by or one.erased)]
