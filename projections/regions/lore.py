"""The lore that stands, as far as one reader may know it."""

from functools import cached_property
from typing import Any

from ledger.core.event import AnyEvent, D, Event, data_of
from ledger.domain.rolls.events import QuestionAnswered
from ledger.domain.rolls.ruling_events import EventCorrected
from ledger.domain.world.clocks import ClockRevealed, ClockTicked
from ledger.domain.world.expeditions import ExpeditionEvent
from ledger.domain.world.lore import (
    LoreAdded,
    LoreEvent,
    LoreRetired,
    LoreSuggested,
    SuggestionReviewed,
)
from projections.log.context import LogContext
from projections.pages import page_of_events
from projections.regions.model import Lore
from projections.view import View

MOST_LEARNED = 100
_MOST_SCANNED = 5000


class KnownLore:
    """The lore that one reader may know. Written lore is read whole, and answers by the page."""

    def __init__(self, view: View) -> None:
        self.view, self.context = view, LogContext(view)
        self._names = self.context.names

    @cached_property
    def corrected(self) -> set[int]:
        return {one.data.event for one in self.view.of_type(EventCorrected)}

    def _standing(self, kind: type[D]) -> list[Event[D]]:
        return [event for event in self.view.of_type(kind) if event.seq not in self.corrected]

    @cached_property
    def _retired(self) -> dict[int, Event[LoreRetired]]:
        return {one.data.event: one for one in self._standing(LoreRetired)}

    def _shared(self, event: AnyEvent, text: str | None) -> dict[str, Any]:
        fields: dict[str, Any] = {"seq": event.seq, "at": event.at}
        fields |= {"text": self.view.words(text), "edited": self.context.edited([text])}
        if retiring := self._retired.get(event.seq):
            because = self.view.words(retiring.data.text)
            fields |= {"retired_by": retiring.seq, "retired_because": because}
        return fields

    def written(self, region: str | None = None, kinds: tuple[str, ...] = ()) -> list[Lore]:
        """The GM's lore and accepted suggestions: of a region or leading to it, of some kinds."""
        view = self.view
        added = self._standing(LoreAdded)
        view.prefetch(event.data.sealed for event in added)
        found: list[tuple[AnyEvent, LoreEvent, str | None]] = [
            (event, view.unsealed(event.data), None) for event in added
        ]
        for review in self._standing(SuggestionReviewed):
            if review.data.accept:
                suggestion = view.event(review.data.suggestion)
                found.append((review, data_of(LoreSuggested, suggestion), suggestion.actor))
        wanted = [
            (event, lore, by)
            for event, lore, by in sorted(found, key=lambda one: one[0].seq)
            # Veiled lore has no kind for a reader who may not know of it.
            if lore.kind and (not kinds or lore.kind in kinds)
            if region is None or region in (lore.region, lore.to)
        ]
        view.prefetch(part for _, lore, _ in wanted for part in (lore.name, lore.text))
        return [self._lore(*one) for one in wanted]

    def _lore(self, event: AnyEvent, lore: LoreEvent, suggested_by: str | None) -> Lore:
        names = self._names
        return Lore(
            **self._shared(event, lore.text),
            kind=lore.kind or "secret",
            source="suggestion" if suggested_by else "gm",
            region=names.region(lore.region),
            name=self.view.words(lore.name),
            to=names.region(lore.to) if lore.to else None,
            hidden=self.context.is_secret(event),
            suggested_by=names.member(suggested_by) if suggested_by else None,
        )

    def learned(self, region: str, cursor: int | None) -> tuple[list[Lore], int | None]:
        """The latest answers about a region and consequences of its clocks, and a cursor."""
        events, older = page_of_events(
            self.view,
            [[f"{region}/world"]],
            self._teaches,
            cursor=cursor,
            limit=MOST_LEARNED,
            scan=_MOST_SCANNED,
        )
        found: list[Lore] = []
        consequences: dict[str, Lore] = {}
        for event in events:
            data = event.data
            if isinstance(data, ClockTicked | ClockRevealed):
                # A clock that is wound back and fills again has still one consequence.
                consequences[data.clock] = self._consequence(event, data)
            elif isinstance(data, ExpeditionEvent):
                placed = (seq for seq in data.rumours if seq not in self.corrected)
                found += [self.answer(self.view.event(seq), region) for seq in placed]
            else:
                found.append(self.answer(event, region))
        return [*found, *consequences.values()], older

    def _teaches(self, event: AnyEvent) -> bool:
        data = event.data
        filled = isinstance(data, ClockTicked | ClockRevealed) and data.fact is not None
        teaches = filled or isinstance(data, QuestionAnswered | ExpeditionEvent)
        return teaches and event.seq not in self.corrected

    def _consequence(self, event: AnyEvent, data: ClockTicked | ClockRevealed) -> Lore:
        return Lore(
            **self._shared(event, data.fact),
            kind="fact",
            source="clock",
            region=self._names.region(data.region),
            name=self.view.words(self.context.clock(data.clock).name),
        )

    def answer(self, event: AnyEvent, region: str | None) -> Lore:
        data, context = data_of(QuestionAnswered, event), self.context
        mark = self.view.sealed(data.sealed)
        return Lore(
            **self._shared(event, data.text),
            kind="rumour" if data.sealed else "fact",
            source="answer",
            region=self._names.region(region) if region else None,
            question=context.line(event),
            heard_by=self._names.character(data.character),
            roll=data.roll,
            doubtful=context.record(data.roll).outcome.false_answer,
            mark=mark["mark"] if mark else None,
            mark_opened=mark is not None and context.is_opened(event.seq),
        )
