"""A recap's chapter, written from one section of events."""

from ledger.core.changes import DueChange
from ledger.core.event import AnyEvent, Event, holds
from ledger.domain.story.narration import Narrated
from ledger.domain.story.sessions import SessionEvent, SessionOpened
from ledger.domain.world.expeditions import ExpeditionStarted
from projections.log.steering import introductions
from projections.prose import unspoiled, without_notes
from projections.recap.abridgement import (
    BRIEF,
    abridge,
    length_under_a_heading,
    lines_left_out,
    material_about,
    standard_length,
)
from projections.recap.beats import NOTABLE, Beat
from projections.recap.bout_lines import sum_up_bouts
from projections.recap.changed import changed, news_of
from projections.recap.dealings import characters_in, is_a_foe
from projections.recap.english import dates, length_of
from projections.recap.fights import sum_up_fights
from projections.recap.loose_ends import still_open
from projections.recap.model import Chapter, Length, Sentence
from projections.recap.scenes import scenes_of, whole_scenes
from projections.recap.sections import RecapSection, by_party
from projections.recap.steering import steer
from projections.recap.story import tell
from projections.recap.writer import RecapWriter

_DATES = 5  # words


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

    `words` takes the place of the length's own limit. `about` is the id of a character or
    a foe, and keeps to what concerns them. With `left_out`, the chapter lists what it doesn't tell.
    """
    events, opened = section.events, section.opened
    if not events:
        return None
    _gather(writer, section, whole=length == "full")
    title = _title(writer, opened) if opened else section.title
    opens = opened is not None and opened.seq in writer.seqs and not about
    opening = _opening(writer, opened) if opened and opens else None
    omitted = {beat.seq for beat in writer.beats if beat.omitted or beat.rewording}
    news = [
        one
        for one in news_of(writer)
        if omitted.isdisjoint(one.seqs) and about in (None, one.character, one.keeper)
    ]
    party = _party(section, events)
    materials = material_about(writer, about) if length != "full" or about or left_out else []
    if length == "full":
        beats = [one.beat for one in materials] if about else writer.beats
        scenes = whole_scenes(beats)
        said = {beat.seq for beat in beats if beat.after is None and (beat.weight or beat.always)}
        changes = changed(writer, news, said, None)
        untold = [one for one in materials if one.beat.omitted]
    else:
        limit = words or (BRIEF if length == "brief" else standard_length(materials))
        ends = still_open(writer, [about] if about else party, events[-1].seq)
        ends = [one for one in ends if one.seq in writer.seqs]
        around = length_of(title) + _DATES + min(limit // 5, length_under_a_heading(ends))
        around += min(limit // 2, length_under_a_heading([opening] if opening else []))
        changes = abridge(writer, materials, news, limit, around)
        scenes, untold = scenes_of(materials), [m for m in materials if not (m.told or m.chosen)]
    rest = lines_left_out(untold) if left_out else []
    if not (scenes or changes or opens or any(one.omitted for one in rest)):
        return None
    # Events that have no beat, such as the GM's secrets, leave no trace in the dates either.
    cited = {beat.seq for beat in writer.beats} | {one.seq for one in changes}
    cited |= {seq for one in news for seq in one.seqs}  # whether or not there is room to tell it
    shown = [one for one in events if one.seq in cited or holds(one, SessionEvent)] or events
    return Chapter(
        title=title,
        dates=section.dates or dates(shown[0].at, shown[-1].at, writer.view.state.at),
        session=opened.data.session if opened else None,
        first=shown[0].seq,
        last=shown[-1].seq,
        party=[writer.names.character(who) for who in party],
        scenes=scenes,
        changed=changes,
        opening=opening,
        left_out=rest,
        authors=_authors(writer.beats),
    )


def _gather(writer: RecapWriter, section: RecapSection, *, whole: bool) -> None:
    """The chapter's beats, a party at a time."""
    events, opened = section.events, section.opened
    writer.begin(events)
    if opened and opened.seq in writer.seqs:
        _introduce(writer, opened)
    threads = [] if section.one_party else by_party(writer.view, events)
    # Someone who arrives or leaves is in no party just then, and is no second story.
    if sum(any(map(_is_play, thread)) for thread in threads) < 2:
        threads = [events]
    for position, thread in enumerate(threads):
        start = len(writer.beats)
        for event in thread:
            tell(writer, event)
        if position and writer.beats[start:]:
            writer.beats[start].place = "thread"
    if not whole:
        sum_up_fights(writer, writer.beats)
        sum_up_bouts(writer)
    steer(writer)


def _authors(beats: list[Beat]) -> list[str]:
    return list(dict.fromkeys(beat.imported.author for beat in beats if beat.imported))


def _is_play(event: AnyEvent) -> bool:
    return event.data.OPENS_ROLL or isinstance(event.data, Narrated | ExpeditionStarted)


def _opening(writer: RecapWriter, opened: Event[SessionOpened]) -> Sentence | None:
    session = opened.data.session
    if not (given := introductions(writer.view, [session]).get(session)):
        return None
    if not (words := without_notes(given.text)):
        return None
    return Sentence(seq=given.seq, text=str(unspoiled(words)), voice="narration", prose=words)


def _title(writer: RecapWriter, opened: Event[SessionOpened]) -> str:
    title = writer.name(opened.data.title)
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
        writer.add(Beat(opened.seq, f"{writer.party(party)} {verb} out{where}", weight=NOTABLE))


def _party(section: RecapSection, events: list[AnyEvent]) -> list[str]:
    found = set(section.opened.data.party if section.opened else ())
    for event in events:
        found.update(characters_in(event))
        owed = (one.character for one in event.data.sheet_changes() if isinstance(one, DueChange))
        found.update(who for who in owed if not is_a_foe(who))
    return sorted(found, key=lambda who: int(who[1:]))
