"""From a strand of events to a chapter."""

from ledger.core.event import AnyEvent, Event, holds
from ledger.domain.story.sessions import SessionEvent, SessionOpened
from ledger.domain.world.expeditions import ExpeditionStarted
from projections.recap.changed import changed
from projections.recap.english import dates
from projections.recap.model import Chapter
from projections.recap.story import tell
from projections.recap.strands import Strand, by_party
from projections.recap.teller import Teller


def chapter_of(teller: Teller, strand: Strand) -> Chapter | None:
    """None where nothing happened that the table would call story."""
    events, opened = strand.events, strand.opened
    if not events:
        return None
    teller.begin(events)
    if opened and opened.seq in teller.seqs:
        _introduce(teller, opened)
    threads = [events] if strand.one_party else by_party(teller.view, events)
    for position, thread in enumerate(threads):
        if position:
            teller.new_scene()
        for event in thread:
            tell(teller, event)
    scenes, changes = teller.scenes(), changed(teller)
    if not (scenes or changes or (opened and opened.seq in teller.seqs)):
        return None
    # Events that go untold, such as the GM's secrets, leave no trace in the dates either.
    cited = {one.seq for scene in scenes for one in scene.sentences} | {one.seq for one in changes}
    shown = [one for one in events if one.seq in cited or holds(one, SessionEvent)] or events
    return Chapter(
        title=_title(teller, opened) if opened else strand.title,
        dates=dates(shown[0].at, shown[-1].at, teller.view.state.at),
        session=opened.data.session if opened else None,
        first=shown[0].seq,
        last=shown[-1].seq,
        party=[teller.names.character(who) for who in _party(strand, events)],
        scenes=scenes,
        changed=changes,
    )


def _title(teller: Teller, opened: Event[SessionOpened]) -> str:
    title = teller.words(opened.data.title)
    heading = f"Session {opened.data.session}" + (f": {title}" if title else "")
    return heading if opened.seq in teller.seqs else f"{heading}, continued"


def _introduce(teller: Teller, opened: Event[SessionOpened]) -> None:
    """Say who is there, unless the chapter is about to see them set out."""
    party, expedition = opened.data.party, opened.data.expedition
    if expedition is None or not party:
        return
    start = teller.view.first(ExpeditionStarted, expedition)
    if start.seq not in teller.seqs:
        destination = start.data.destination
        where = f" on the expedition to {teller.place(destination)}" if destination else ""
        verb = "were" if len(party) > 1 else "was"
        teller.say(opened.seq, f"{teller.party(party)} {verb} out{where}.")


def _party(strand: Strand, events: list[AnyEvent]) -> list[str]:
    found = set(strand.opened.data.party if strand.opened else ())
    for event in events:
        common = event.data.common
        found.update(common.party or filter(None, [common.character]))
    return sorted(found, key=lambda who: int(who[1:]))
