"""Which events a thread is told of, and in which groups."""

from collections.abc import Sequence
from itertools import groupby

from ledger.application import Written
from ledger.core.event import AnyEvent, holds
from ledger.core.wordings import TextSummarised
from ledger.domain.characters.bonuses import AidGiven
from ledger.domain.rolls.events import RollDeclared
from ledger.domain.rolls.requests import DangersNamed, RollProposed, RollRequested
from ledger.domain.story.narration import Narrated
from ledger.domain.story.sessions import SessionClosed
from ledger.persistence.campaign import StoredCampaign
from ledger_app.bridges.records import Party
from ledger_app.formats.markup import Block
from ledger_app.formats.posts import play_post

Act = Sequence[AnyEvent]

_BEFORE_A_ROLL = RollRequested | RollProposed | DangersNamed | AidGiven


def acts_in(events: Sequence[AnyEvent]) -> list[Act]:
    """What one request did to one roll is one act. Any other event is an act of its own."""
    grouped = groupby(events, lambda event: (event.at, event.actor, event.step_of or -event.seq))
    return [list(act) for _, act in grouped]


def is_news(campaign: StoredCampaign, act: Act, party: Party) -> bool:
    last, roll = act[-1], act[-1].step_of
    # A two-party roll is told once its dice have fallen.
    if holds(last, RollDeclared) or not (roll or isinstance(last.data, _BEFORE_A_ROLL)):
        return False
    if party.is_everyone:
        return True
    who = (campaign.event(roll) if roll else last).data.common.character
    return who in party.members(campaign.state_at(last.seq))


def closed_session(campaign: StoredCampaign, act: Act, party: Party) -> int | None:
    """The number of the session that this act closed, if it was this party's."""
    event = act[-1]
    if not isinstance(event.data, SessionClosed):
        return None
    if party.session:
        return party.session if party.session == event.data.session else None
    if party.expedition:
        # An expedition often comes home before its session is closed.
        opened = campaign.events(f"session:{event.data.session}", limit=1)
        if opened and opened[0].data.common.expedition == party.expedition:
            return event.data.session
    theirs = set(party.members(campaign.state_at(event.seq)))
    return event.data.session if party.is_everyone or theirs & set(event.data.party) else None


def told(
    campaign: StoredCampaign, events: Sequence[AnyEvent], base_url: str, prompt: str = ""
) -> list[Block]:
    """The table's view of one request. A post's own words are not read back to it."""
    acts = [act for act in acts_in(events) if not holds(act[-1], TextSummarised)]
    deeds = [act for act in acts if not holds(act[-1], Narrated)]
    return [
        block
        for act in deeds or acts[-1:]
        for block in play_post(Written(campaign, act), base_url, prompt, with_writing=bool(deeds))
    ]
