"""A recap's chapter, written from one section of events."""

from ledger.core.event import AnyEvent, Event, holds
from ledger.domain.story.sessions import SessionEvent, SessionOpened
from ledger.domain.world.expeditions import ExpeditionStarted
from projections.recap.changed import changed
from projections.recap.english import dates
from projections.recap.model import Chapter, Length
from projections.recap.sections import RecapSection, by_party
from projections.recap.story import tell
from projections.recap.writer import RecapWriter


def chapter_of(
    writer: RecapWriter,
    section: RecapSection,
    length: Length = "standard",
    *,
    words: int | None = None,
    about: str | None = None,
    left_out: bool = False,
) -> Chapter | None:
    """None where nothing happened that the table would call story.

    `words` takes the place of the length's own limit. `about` is the id of a character or a
    region, and keeps to what concerns it. With `left_out`, the chapter lists what it doesn't tell.
    """
    events, opened = section.events, section.opened
    if not events:
        return None
    writer.begin(events)
    if opened and opened.seq in writer.seqs:
        _introduce(writer, opened)
    threads = [events] if section.one_party else by_party(writer.view, events)
    for position, thread in enumerate(threads):
        if position:
            writer.new_scene()
        for event in thread:
            tell(writer, event)
    scenes, changes = writer.scenes(), changed(writer)
    if not (scenes or changes or (opened and opened.seq in writer.seqs)):
        return None
    # Events that go untold, such as the GM's secrets, leave no trace in the dates either.
    cited = {one.seq for scene in scenes for one in scene.sentences} | {one.seq for one in changes}
    shown = [one for one in events if one.seq in cited or holds(one, SessionEvent)] or events
    return Chapter(
        title=_title(writer, opened) if opened else section.title,
        dates=dates(shown[0].at, shown[-1].at, writer.view.state.at),
        session=opened.data.session if opened else None,
        first=shown[0].seq,
        last=shown[-1].seq,
        party=[writer.names.character(who) for who in _party(section, events)],
        scenes=scenes,
        changed=changes,
    )


def _title(writer: RecapWriter, opened: Event[SessionOpened]) -> str:
    title = writer.words(opened.data.title)
    heading = f"Session {opened.data.session}" + (f": {title}" if title else "")
    return heading if opened.seq in writer.seqs else f"{heading}, continued"


def _introduce(writer: RecapWriter, opened: Event[SessionOpened]) -> None:
    """Say who is there, unless the chapter is about to see them set out."""
    party, expedition = opened.data.party, opened.data.expedition
    if expedition is None or not party:
        return
    start = writer.view.first(ExpeditionStarted, expedition)
    if start.seq not in writer.seqs:
        destination = start.data.destination
        where = f" on the expedition to {writer.place(destination)}" if destination else ""
        verb = "were" if len(party) > 1 else "was"
        writer.say(opened.seq, f"{writer.party(party)} {verb} out{where}.")


def _party(section: RecapSection, events: list[AnyEvent]) -> list[str]:
    found = set(section.opened.data.party if section.opened else ())
    for event in events:
        common = event.data.common
        found.update(common.party or filter(None, [common.character]))
    return sorted(found, key=lambda who: int(who[1:]))
