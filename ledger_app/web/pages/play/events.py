"""The page of one event, where receipts link.

Any event of a roll shows the whole roll, and an edit or a summary shows the post that it is of.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import pairwise

from fastapi import APIRouter, Response

from ledger.core.event import AnyEvent, holds
from ledger.core.wordings import TextEdited, TextSummarised
from ledger.domain.rolls.amendment_events import RollRestated
from ledger.domain.rolls.events import HiddenRollResolved, RollResolved
from ledger.domain.rolls.requests import RollProposed
from ledger.domain.story.passages import post_of, whole_of
from ledger.domain.story.secrets import SecretOpened
from ledger_app.formats.debt_pages import PLAYERS_DEBTS
from ledger_app.web.pages.play.editing import edit
from ledger_app.web.pages.play.fates import FATES
from ledger_app.web.pages.play.receipts import receipt_alone, verdict_on
from ledger_app.web.pages.routes import page
from ledger_app.web.pages.visit import Visit
from projections.log import describe
from projections.log.context import LogContext
from projections.log.wordings import wordings
from projections.records import events_of
from projections.rolls import roll, story
from projections.rolls.play import roll_events
from projections.view import View
from projections.waiting import Owings

router = APIRouter()

_ONE_SITTING = timedelta(hours=1)


@page(router, "/c/{campaign}/e/{seq:seq}", actions={"edit": edit, **FATES}, shut_out=receipt_alone)
def event_page(visit: Visit, seq: int) -> Response:
    view, token = visit.view, visit.query.get("cp")
    receipt = verdict_on(visit.reader.campaign, seq, token) if token else None
    if receipt and receipt.tone == "bad" and seq > view.head:
        return visit.render("play/missing.html", 404, seq=seq, receipt=receipt)
    event, table = view.event(seq), view.for_table()
    entry, rewording = describe(view, event), None
    if isinstance(event.data, TextEdited | TextSummarised) and not entry.sealed:
        event = _reworded(view, seq)
        entry, rewording = describe(view, event), entry
    prose = [] if entry.sealed else wordings(view, event.seq)
    shared = {
        "seq": seq,
        "entry": entry,
        "rewording": rewording,
        "prose": prose,
        "receipt": receipt,
    }
    seq = event.seq
    if not roll_events(view, [event]):
        done = visit.done if visit.done and visit.done.entries[-1].seq == seq else None
        secret = entry.secret or entry.sealed
        return visit.render(
            "play/event.html",
            public=describe(table, event),
            pieces=done.pieces if done else [] if secret else visit.post_of([event]),
            **shared,
        )
    told, owings = story(view, seq), Owings(LogContext(view))
    unfinished = told.roll.status == "unfinished"
    events = [one for one in events_of(view, seq) if one.step_of]
    seqs = {told.seq, *(one.seq for one in events)}
    owed = owings.told([one for one in owings.all if one.seq in seqs])
    return visit.render(
        "play/result.html",
        roll=told.roll,
        story=told,
        public=roll(table, seq),
        entries=[describe(view, one) for one in events],
        debts=[debt for debt in owed if debt.kind in PLAYERS_DEBTS],
        fates=[debt for debt in owed if debt.kind == "fate"],
        holds=owings.holds(roll=told.seq),
        pieces=[] if unfinished else visit.post_of(_posted(view, events, event)),
        **shared,
    )


def _reworded(view: View, seq: int) -> AnyEvent:
    """The post that an edit is of. Words that waited for the dangers belong to their roll."""
    post = post_of(view, seq)
    later = whole_of(view, post.seq) if holds(post, RollProposed) else []
    return next((one for one in reversed(later) if one.data.OPENS_ROLL), post)


def _posted(view: View, events: Sequence[AnyEvent], event: AnyEvent) -> list[AnyEvent]:
    """An amendment is posted together with what its maker did to bring it about."""
    if not holds(event, RollRestated):
        return _sitting(events, event.seq) or [event]
    before = view.event(event.seq - 1)
    steps = [one for one in events_of(view, before.seq) if one.step_of and one.seq < event.seq]
    return [*_posted(view, steps, before), event]


def _sitting(events: Sequence[AnyEvent], seq: int) -> list[AnyEvent]:
    """What one member did with a roll at one go, so that dice and choices make a single post."""
    sittings = [[events[0]]]
    for before, event in pairwise(events):
        pause = datetime.fromisoformat(event.at) - datetime.fromisoformat(before.at)
        same = event.actor == before.actor and pause < _ONE_SITTING
        same = same and not (_is_posted_alone(event) or _is_posted_alone(before))
        if same or isinstance(event.data, RollResolved | HiddenRollResolved):
            sittings[-1].append(event)
        else:
            sittings.append([event])
    return next((one for one in sittings if any(event.seq == seq for event in one)), [])


def _is_posted_alone(event: AnyEvent) -> bool:
    return event.data.GROUP == "rulings" or isinstance(event.data, SecretOpened | RollRestated)
