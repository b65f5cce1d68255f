"""The next thing to send to a thread. It is composed when it is sent, from the table's view."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime

from ledger.core import times
from ledger.persistence.campaign import StoredCampaign
from ledger_app.bridges import news
from ledger_app.bridges.notes import GRACE, is_awaited
from ledger_app.bridges.records import AskedToShow, Note, Outlet, Party
from ledger_app.bridges.summaries import shown
from ledger_app.formats.markup import Block, Document, Format, Italic, Link, Paragraph
from projections.names import Names
from projections.view import View

_PAGE = 250  # more than any one act writes
_REASON_LOST = "The ledger refused that, and recorded nothing. Post it again to learn why."


@dataclass(frozen=True, slots=True)
class Message:
    key: str  # the same each time that this message is composed
    compose: Callable[[], Document] = list
    notes: tuple[int, ...] = ()  # those that it settles
    reply_to: int | None = None
    pings: tuple[str, ...] = ()
    then: dict[str, object] = field(default_factory=dict)  # changes to the outlet once it is sent


@dataclass(frozen=True, slots=True)
class BridgedThread:
    """Read `campaign` before `outlet`, so that none of its events comes without its note."""

    campaign: StoredCampaign
    outlet: Outlet
    party: Party
    now: datetime
    base_url: str
    format: Format
    prompt: str
    reason_for: Callable[[Note], str | None]

    def next_message(self) -> Message | None:
        notes, position = self.outlet.notes, self.outlet.position
        if any(is_awaited(note, self.now) for note in notes):
            return None
        if lapsed := [n.id for n in notes if n.pending or (n.span and n.span[1] <= position)]:
            return Message("lapsed", notes=tuple(lapsed))
        ready = [self._reply(note) for note in notes if not note.span and self._can_answer(note)]
        ready += filter(None, [self._from_the_stream()])
        # One that has begun or failed stays first, so that a GM's skip is about that one.
        # Then replies keep the order of their posts.
        return min(ready, key=lambda one: (one.key != self.outlet.sending, one.notes), default=None)

    def _can_answer(self, note: Note) -> bool:
        """The worker that knows a refusal's reason has the first chance to give it."""
        given_up = max(note.at, self.outlet.not_before) < times.stamp(self.now - GRACE)
        return not note.refused_by or given_up or self.reason_for(note) is not None

    def _from_the_stream(self) -> Message | None:
        campaign, position = self.campaign, self.outlet.position
        spans = sorted((note.span, note.id, note) for note in self.outlet.notes if note.span)
        upto = campaign.state.seq
        if spans:
            (first, last), _, note = spans[0]
            if first <= position + 1:
                return self._reply(note) if last <= upto else None
            upto = min(upto, first - 1)
        events = campaign.events(after=position, upto=upto, limit=_PAGE)
        acts = news.acts_in(campaign, events)
        if len(events) == _PAGE and len(acts) > 1:
            acts.pop()  # it may go on past this page
        for act in acts:
            if compose := self._composer(act):
                return Message(f"event:{act[0].seq}", compose, then={"position": act[-1].seq})
        return Message("quiet", then={"position": acts[-1][-1].seq}) if acts else None

    def _composer(self, act: news.Act) -> Callable[[], Document] | None:
        if session := news.closed_session(self.campaign, act, self.party):
            ask = AskedToShow(what="recap", subject=str(session))
            return lambda: self._shown(ask, act[-1].seq)
        if news.is_news(self.campaign, act, self.party):
            return lambda: news.told(self.campaign, act, self.base_url, self.prompt)
        return None

    def _reply(self, note: Note) -> Message:
        return Message(
            f"note:{note.id}",
            list if note.answered else lambda: self._answer(note),
            (note.id,),
            note.reply_to,
            then={"position": note.span[1]} if note.span else {},
        )

    def _answer(self, note: Note) -> Document:
        blocks: list[Block] = []
        if note.address:
            whose = note.member and f"{Names(View(self.campaign)).member(note.member).name}’s"
            post = Link(f"{whose or 'this'} post", note.address)
            blocks.append(Paragraph("In answer to ", post, ":"))
        if note.span:
            events = self.campaign.events(after=note.span[0] - 1, upto=note.span[1])
            blocks += news.told(self.campaign, events, self.base_url, self.prompt)
        elif not note.address:
            # Discourse refuses a post that is the same as a recent one.
            blocks.append(Paragraph(Italic(f"In answer to post {note.reply_to}:")))
        if note.refused_by:
            blocks.append(Paragraph(self.reason_for(note) or _REASON_LOST))
        return [*blocks, *(block for ask in note.asks for block in self._shown(ask))]

    def _shown(self, ask: AskedToShow, at: int | None = None) -> Document:
        view = View(self.campaign, at=at)
        return shown(self.campaign, view, ask, self.base_url, self.format)
