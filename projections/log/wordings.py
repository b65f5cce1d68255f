"""The prose of a roll or a post, with every wording that it has had."""

from ledger.core.event import AnyEvent, only
from ledger.core.fields import TABLE
from ledger.core.wordings import TextEdited, TextSummarised, readers_of
from ledger.domain.story.edits import kind_of_prose, prose_in
from ledger.domain.story.passages import whole_of
from projections.log.context import LogContext
from projections.log.erasure import label_of
from projections.model import Edited, Named, Shown
from projections.prose import ProseText
from projections.view import ERASED, View


class Wording(Shown):
    """Words as one event gave them. `source` is as typed, and `erase` takes `part` in `only`."""

    seq: int
    part: str
    by: Named
    at: str
    words: ProseText
    source: str
    markup: str | None
    erased: bool
    taken_back_by: int | None


class Wordings(Shown):
    """One piece of prose. `edit` takes its `seq` and `field`. `wordings` are oldest first."""

    seq: int
    field: str
    label: str
    current: Wording
    wordings: list[Wording]
    edited: Edited | None
    summary: Wording | None
    may_edit: bool

    @property
    def earlier(self) -> list[Wording]:
        return [one for one in self.wordings if one.seq != self.current.seq]

    @property
    def edited_since_summary(self) -> bool:
        return bool(self.summary and self.summary.seq < self.current.seq)


def wordings(view: View, seq: int) -> list[Wordings]:
    """Each piece of prose that the reader may read in the roll or post of this event."""
    context = LogContext(view)
    found = [(one, *piece) for one in whole_of(view, seq) for piece in prose_in(one).items()]
    view.prefetch(part for *_, part in found)
    return [
        _wordings(context, event, field, part)
        for event, field, part in found
        if view.is_gm or readers_of(view, event, part) in (TABLE, view.member)
    ]


def _wordings(context: LogContext, event: AnyEvent, field: str, part: str) -> Wordings:
    view = context.view
    edits = [one for one in only(TextEdited, context.later(event.seq)) if one.data.field == field]
    view.prefetch(one.data.text for one in edits)
    first = _wording(context, event, part)
    every = [first, *(_wording(context, one, one.data.text) for one in edits)]
    current = next(one for one in every if one.part == view.current(part))
    summary = view.later_words(TextSummarised, part)[-1] if view.summary(part) else None
    return Wordings(
        seq=event.seq,
        field=field,
        label=label_of(kind_of_prose(event, field)),
        current=current,
        wordings=every,
        edited=context.edited([part]),
        summary=summary and _wording(context, summary, summary.data.text),
        may_edit=context.may_edit(event, part),
    )


def _wording(context: LogContext, event: AnyEvent, part: str) -> Wording:
    prose = context.view.as_written(part)
    return Wording(
        seq=event.seq,
        part=part,
        by=context.names.member(event.actor),
        at=event.at,
        words=ERASED if prose is None else prose,
        source=prose.source if prose else "",
        markup=prose.markup if prose else None,
        erased=prose is None,
        taken_back_by=context.taken_back_by(event.seq),
    )
