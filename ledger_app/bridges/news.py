"""Which events a thread is told of, and in which groups."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from ledger.application import Written
from ledger.core.changes import DownChange, DueChange
from ledger.core.event import AnyEvent, holds
from ledger.core.state import State
from ledger.core.wordings import TextSummarised
from ledger.domain.characters.bonuses import AidGiven
from ledger.domain.characters.fates import StatusChanged
from ledger.domain.rolls.amendment_events import RollRestated
from ledger.domain.rolls.events import RollDeclared
from ledger.domain.rolls.harm import HarmDealt
from ledger.domain.rolls.requests import DangersNamed, RollProposed, RollRequested
from ledger.domain.rolls.ruling_events import EventCorrected
from ledger.domain.story.narration import Narrated
from ledger.domain.story.sessions import SessionClosed
from ledger.domain.world.fights import FightEvent
from ledger.domain.world.npcs import NpcChanged, NpcRevealed
from ledger.persistence.campaign import StoredCampaign
from ledger_app.bridges.records import Party
from ledger_app.formats.markup import Block
from ledger_app.formats.posts import play_post
from projections.rolls.damage_dice import damage_dice

Act = Sequence[AnyEvent]

_BEFORE_A_ROLL = RollRequested | RollProposed | DangersNamed | AidGiven
_IN_A_FIGHT = NpcRevealed | FightEvent | HarmDealt


def acts_in(campaign: StoredCampaign, events: Sequence[AnyEvent]) -> list[Act]:
    """What one request did to one roll is one act, and so is harm with its dice.

    Any other event is an act of its own.
    """
    rolled_for = {roll: one for one in events for roll in damage_dice(campaign.event, one)}

    # An amendment is told together with the step that it follows.
    told_with: dict[int, AnyEvent] = {}
    for before, event in pairwise(events):
        if holds(event, RollRestated):
            told_with[event.seq] = told_with.get(before.seq, before)

    def act_of(event: AnyEvent) -> tuple[str, str, int]:
        event = told_with.get(event.seq) or rolled_for.get(event.step_of or 0, event)
        return event.at, event.actor, event.step_of or -event.seq

    return [list(act) for _, act in groupby(events, act_of)]


def is_news(campaign: StoredCampaign, act: Act, party: Party) -> bool:
    last, roll = act[-1], act[-1].step_of
    # A two-party roll is told once its dice have fallen.
    if holds(last, RollDeclared):
        return False
    about = campaign.event(roll) if roll else last
    if isinstance(about.data, EventCorrected):
        about = campaign.event(about.data.event)
    if not (roll or isinstance(last.data, _BEFORE_A_ROLL) or _is_of_a_fight(campaign, about)):
        return False
    if party.is_everyone:
        return True
    state = campaign.state_at(last.seq)
    return not _concerned(state, about).isdisjoint(party.members(state))


def _is_of_a_fight(campaign: StoredCampaign, event: AnyEvent) -> bool:
    """A foe appears, harm lands, someone falls, or a sheet's debt is settled."""
    data = event.data
    foe = campaign.state.npcs.get(data.common.npc or data.common.character or "")
    if foe and not 0 < foe.met <= event.seq:
        return False
    if isinstance(data, NpcChanged) and not (data.sealed and len(data.changes) == 1):
        return True
    if isinstance(data, _IN_A_FIGHT) or (foe and isinstance(data, StatusChanged)):
        return True
    return any(isinstance(one, DownChange | DueChange) for one in data.sheet_changes())


def _concerned(state: State, event: AnyEvent) -> set[str]:
    """The characters that it is about or else, of a foe, who fights it or is where it lives."""
    common = event.data.common
    foe = state.npcs.get(common.character or common.npc or "")
    if foe is None:
        return set(filter(None, (common.character, *common.party)))
    there = (one for one in state.expeditions.values() if foe.region and one.location == foe.region)
    return set(foe.opponents or (who for one in there for who in one.party))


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
    acts = [act for act in acts_in(campaign, events) if not holds(act[-1], TextSummarised)]
    deeds = [act for act in acts if not holds(act[-1], Narrated)]
    return [
        block
        for act in deeds or acts[-1:]
        for block in play_post(Written(campaign, act), base_url, prompt, with_writing=bool(deeds))
    ]
