"""The lore that stands, as far as one reader may know it."""

from collections.abc import Iterable, Mapping, Sequence
from operator import attrgetter
from typing import Any, get_args

from ledger.core.event import AnyEvent, data_of, only
from ledger.domain.rolls.events import QuestionAnswered
from ledger.domain.rolls.ruling_events import EventCorrected
from ledger.domain.world.clocks import ClockRevealed, ClockTicked
from ledger.domain.world.expeditions import ExpeditionEvent
from ledger.domain.world.lore import (
    LoreAdded,
    LoreEvent,
    LoreKind,
    LoreRetired,
    LoreSuggested,
    SuggestionReviewed,
)
from projections.indexes import EventIndex
from projections.log.context import LogContext
from projections.pages import page_of_events
from projections.regions.model import Lore
from projections.view import View

MOST_LEARNED = 100
OUTLINE = ("terrain", "impulse", "route")  # what a region is, as against what is known of it
_MOST_SCANNED = 5000
_SEQ = attrgetter("seq")

# The event that stands for a piece of written lore, what it says, and who suggested it.
_Written = tuple[AnyEvent, LoreEvent, str | None]


def _keys(event: AnyEvent, sealed: Mapping[str, Any]) -> list[str]:
    lore = data_of(LoreEvent, event)
    ends = filter(None, (lore.region, sealed.get("to", lore.to)))
    return [f"{region}/{sealed.get('kind', lore.kind)}" for region in ends]


_LORE = EventIndex((LoreAdded, LoreSuggested), _keys)


class KnownLore:
    """The lore that one reader may know."""

    def __init__(self, view: View) -> None:
        self.view, self.context = view, LogContext(view)
        self._names = self.context.names

    def stands(self, event: AnyEvent) -> bool:
        later = only(EventCorrected, self.context.later(event.seq))
        return all(one.data.event != event.seq for one in later)

    def _shared(self, event: AnyEvent, text: str | None) -> dict[str, Any]:
        fields: dict[str, Any] = {"seq": event.seq, "at": event.at}
        fields |= {"text": self.view.words(text), "edited": self.context.edited([text])}
        for retiring in filter(self.stands, only(LoreRetired, self.context.later(event.seq))):
            because = self.view.words(retiring.data.text)
            fields |= {"retired_by": retiring.seq, "retired_because": because}
        return fields

    def written(self, regions: Iterable[str], kinds: Sequence[str] = ()) -> list[Lore]:
        """The GM's lore and accepted suggestions: of regions or leading to them, of some kinds."""
        view, filed = self.view, self.view.filed(_LORE)
        keys = (f"{region}/{kind}" for region in regions for kind in kinds or get_args(LoreKind))
        events = view.events_at({seq for key in keys for seq in filed.get(key, ())})
        view.read_ahead(one.seq for one in events)
        later = (
            one for asked in only(LoreSuggested, events) for one in self.context.later(asked.seq)
        )
        events = [*only(LoreAdded, events), *only(SuggestionReviewed, later)]
        view.read_ahead(one.seq for one in events)
        view.prefetch(one.data.common.sealed for one in events)
        found = [one for event in sorted(events, key=_SEQ) if (one := self._written(event))]
        view.prefetch(part for _, lore, _ in found for part in (lore.name, lore.text))
        return [self._lore(*one) for one in found]

    def _written(self, event: AnyEvent) -> _Written | None:
        data = event.data
        if isinstance(data, LoreAdded):
            # Veiled lore has no kind for a reader who may not know of it.
            lore = self.view.unsealed(data)
            return (event, lore, None) if lore.kind and self.stands(event) else None
        if isinstance(data, SuggestionReviewed) and data.accept and self.stands(event):
            suggestion = self.view.event(data.suggestion)
            return event, data_of(LoreSuggested, suggestion), suggestion.actor
        return None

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

    def learned(
        self, region: str, cursor: int | None, most: int | None = None
    ) -> tuple[list[Lore], int | None]:
        """The latest answers about a region and consequences of its clocks, and a cursor.

        With `most`, a page has that many, and its written lore is among them but for the `OUTLINE`.
        """

        def written(event: AnyEvent) -> _Written | None:
            found = self._written(event) if most else None
            return found if found and found[1].kind not in OUTLINE else None

        events, older = page_of_events(
            self.view,
            [[f"{region}/world"]],
            lambda event: self._teaches(event) or bool(written(event)),
            cursor=cursor,
            limit=most or MOST_LEARNED,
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
                placed = filter(self.stands, self.view.events_at(data.rumours))
                found += [self.answer(one, region) for one in placed]
            else:
                lore = written(event)
                found.append(self._lore(*lore) if lore else self.answer(event, region))
        return [*found, *consequences.values()], older

    def _teaches(self, event: AnyEvent) -> bool:
        data = event.data
        filled = isinstance(data, ClockTicked | ClockRevealed) and data.fact is not None
        teaches = filled or isinstance(data, QuestionAnswered | ExpeditionEvent)
        return teaches and self.stands(event)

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
