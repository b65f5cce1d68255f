"""A campaign's front page: what waits on the visitor, and then what they have missed."""

import re
import time
from collections.abc import Iterator

from fastapi import APIRouter, Response

from ledger.domain.rulings.amendable import latest_roll
from ledger.domain.story.table_talk import TableTalked
from ledger_app.formats.debt_pages import PLAYERS_DEBTS
from ledger_app.web.pages.play.fights import fights_for
from ledger_app.web.pages.routes import page
from ledger_app.web.pages.visit import Visit
from projections.clocks import OwnedClock, owned_clocks
from projections.log import Entry, log
from projections.log.context import LogContext
from projections.pages import before_the_last
from projections.recap import recap
from projections.recap.last_post import last_post
from projections.rolls import Due, RollView, roll
from projections.rolls.next_steps import offers_on
from projections.rolls.offers import can_amend
from projections.rolls.previews import PreviewTurn
from projections.sheets import characters, sheet
from projections.waiting import waiting

router = APIRouter()

_ONE_VISIT_SECONDS = 30 * 60
_MOST_NEWS = 150  # events; someone who was away for longer is sent to the recaps
_LATELY = 40
_MOST_NOTES = 5


@page(router, "/c/{campaign}")
def home(visit: Visit) -> Response:
    view, member = visit.view, visit.member
    now = visit.host.ledger.clock()
    cast, everyones = characters(view), waiting(view, now=now).owed
    theirs = waiting(view, member, now) if member in view.state.members else None
    owed = theirs.owed if theirs else []
    seen = _last_seen(visit)
    oldest_news = before_the_last(view, _MOST_NEWS)
    news = recap(view, since=max(seen, oldest_news)) if 0 < seen < view.seq else None
    is_news = bool(news and news.chapters)
    own = (one for one in cast if one.player and one.player.id == member)
    return visit.render(
        "play/home.html",
        to_settle=[debt for debt in owed if debt.kind in PLAYERS_DEBTS],
        at_the_desk=[debt for debt in owed if debt.kind not in PLAYERS_DEBTS],
        changeable=list(_changeable(visit)),
        holds=theirs.may_spend if theirs else [],
        others_owe=[debt for debt in everyones if debt not in owed],
        sheets=[sheet(view, one.id) for one in own if one.in_play],
        cast=[one for one in cast if one.in_play],
        fights=fights_for(visit),
        clocks=_clocks(visit),
        story=news if is_news else recap(view, since=before_the_last(view, _LATELY)),
        is_news=is_news,
        seen=seen,
        missed_more=is_news and seen < oldest_news,
        whispers=_whispers(visit, seen),
        table_talk=_table_talk(visit, seen),
    )


def _changeable(visit: Visit) -> Iterator[tuple[RollView, list[Due]]]:
    """The party's latest rolls that the visitor's own characters can still change."""
    view, state = visit.view, visit.view.state
    if not (visit.can_play and can_amend(view.rules)):
        return
    own = {key for key, one in state.characters.items() if one.player == visit.member}
    for who in dict.fromkeys(other for key in sorted(own) for other in state.comrades_of(key)):
        record = latest_roll(PreviewTurn(view), who, aid_too=True)
        offers = offers_on(view, record) if record else []
        if record and (dues := [due for due in offers if due.whose and due.whose.id in own]):
            yield roll(view, record.seq), dues


def _clocks(visit: Visit) -> list[OwnedClock]:
    """Those of the reader's own party, then the campaign's, then those of other parties."""
    state = visit.view.state
    own = {one.id for who in visit.characters if (one := state.expedition_of(who.id))}
    order = [*sorted(own), "campaign", *state.expeditions]
    shown = (one for one in owned_clocks(LogContext(visit.view)) if one.owner.id in order)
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
    told = log(visit.view, after=seen, kind="story.narrated").items
    return [one for one in reversed(told) if one.secret and one.actor.id != visit.member]


def _table_talk(visit: Visit, seen: int) -> list[Entry]:
    """Recaps leave it out, yet “away until Monday” is what the others most need to hear."""
    after = min(seen or visit.view.seq, before_the_last(visit.view, _LATELY))
    said = log(visit.view, after=after, kind=TableTalked.TYPE, limit=_MOST_NOTES).items
    return [one for one in reversed(said) if not (one.corrected_by or one.erased)]
