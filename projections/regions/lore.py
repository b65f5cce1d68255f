"""The lore that stands, as far as one reader may know it."""

from functools import cached_property
from typing import Any

from ledger.core.event import AnyEvent
from ledger.core.state import Clock
from ledger.domain.rolls.events import QuestionAnswered
from ledger.domain.world.lore import LoreAdded, LoreSuggested
from projections.log.context import LogContext
from projections.log.of_the_world import lore_fields
from projections.pages import page_of_events
from projections.regions.shapes import ClockState, Lore
from projections.view import View

MOST_LEARNED = 100
_MOST_SCANNED = 5000


class KnownLore:
    """What the GM wrote is read whole. What play taught, which never stops growing, is paged."""

    def __init__(self, view: View) -> None:
        self.view, self.reading = view, LogContext(view)
        self._names = self.reading.names

    @cached_property
    def corrected(self) -> set[int]:
        return {one.data.__dict__["event"] for one in self.view.events("type:event.corrected")}

    def _standing(self, event_type: str) -> list[AnyEvent]:
        events = self.view.events(f"type:{event_type}")
        return [event for event in events if event.seq not in self.corrected]

    @cached_property
    def _retired(self) -> dict[int, AnyEvent]:
        return {one.data.__dict__["event"]: one for one in self._standing("lore.retired")}

    def _shared(self, event: AnyEvent) -> dict[str, Any]:
        fields: dict[str, Any] = {"seq": event.seq, "at": event.at}
        if retiring := self._retired.get(event.seq):
            because = self.view.words(retiring.data.__dict__["text"])
            fields |= {"retired_by": retiring.seq, "retired_because": because}
        return fields

    def written(self, region: str | None = None, kinds: tuple[str, ...] = ()) -> list[Lore]:
        """The GM's lore and accepted suggestions: of a region or leading to it, of some kinds."""
        view = self.view
        sources = [(event, event) for event in self._standing("lore.added")]
        sources += [
            (review, view.event(review.data.__dict__["suggestion"]))
            for review in self._standing("suggestion.reviewed")
            if review.data.__dict__["accept"]
        ]
        view.prefetch(source.data.__dict__.get("sealed") for _, source in sources)
        wanted = []
        for event, source in sorted(sources, key=lambda pair: pair[0].seq):
            assert isinstance(source.data, LoreAdded | LoreSuggested)
            fields = lore_fields(view, source.data)
            # Veiled lore has no kind for a reader who may not know of it.
            if not fields["kind"] or (kinds and fields["kind"] not in kinds):
                continue
            if region is None or region in (fields["region"], fields["to"]):
                wanted.append((event, source, fields))
        view.prefetch(fields[name] for *_, fields in wanted for name in ("name", "text"))
        return [self._lore(*one) for one in wanted]

    def _lore(self, event: AnyEvent, source: AnyEvent, fields: dict[str, Any]) -> Lore:
        names, suggested = self._names, source is not event
        return Lore(
            **self._shared(event),
            kind=fields["kind"],
            source="suggestion" if suggested else "gm",
            region=names.region(fields["region"]),
            name=self.view.words(fields["name"]),
            text=self.view.words(fields["text"]),
            to=names.region(fields["to"]) if fields["to"] else None,
            hidden=self.reading.is_secret(event),
            suggested_by=names.member(source.actor) if suggested else None,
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
            fields = event.data.__dict__
            if fields.get("fact"):
                # A clock that is wound back and fills again has still one consequence.
                consequences[fields["clock"]] = self._consequence(event)
            elif "rumours" in fields:
                placed = (seq for seq in fields["rumours"] if seq not in self.corrected)
                found += [self.answer(self.view.event(seq), region) for seq in placed]
            else:
                found.append(self.answer(event, region))
        return [*found, *consequences.values()], older

    def _teaches(self, event: AnyEvent) -> bool:
        fields = event.data.__dict__
        teaches = event.type == "question.answered" or fields.get("fact") or fields.get("rumours")
        return bool(teaches) and event.seq not in self.corrected

    def _consequence(self, event: AnyEvent) -> Lore:
        fields = event.data.__dict__
        return Lore(
            **self._shared(event),
            kind="fact",
            source="clock",
            region=self._names.region(fields["region"]),
            name=self.view.words(self.reading.clock(fields["clock"])["name"]),
            text=self.view.words(fields["fact"]),
        )

    def answer(self, event: AnyEvent, region: str | None) -> Lore:
        data, reading = event.data, self.reading
        assert isinstance(data, QuestionAnswered)
        mark = self.view.sealed(data.sealed)
        return Lore(
            **self._shared(event),
            kind="rumour" if data.sealed else "fact",
            source="answer",
            region=self._names.region(region) if region else None,
            text=self.view.words(data.text),
            question=reading.line(event),
            heard_by=self._names.character(data.character),
            roll=data.roll,
            doubtful=reading.trail(data.roll).outcome.false_answer,
            mark=mark["mark"] if mark else None,
            mark_opened=mark is not None and reading.is_opened(event.seq),
        )

    def clocks(self) -> list[ClockState]:
        known = [
            one for one in self.view.state.clocks.values() if self.view.is_gm or not one.sealed
        ]
        self.view.prefetch(p for one in known for p in (one.name, one.consequence, one.sealed))
        return [self._clock(one) for one in known]

    def _clock(self, clock: Clock) -> ClockState:
        face = self.view.sealed(clock.sealed) or {"size": clock.size, "filled": clock.filled}
        name, size, filled = self.view.words(clock.name), face["size"] or 0, face["filled"] or 0
        return ClockState(
            id=clock.id,
            seq=clock.seq,
            name=name,
            region=self._names.region(clock.region),
            size=size,
            filled=filled,
            full=filled == size,
            consequence=self.view.text(clock.consequence),
            hidden=clock.sealed is not None,
            text=f"{name}: {filled} of {size}",
        )
