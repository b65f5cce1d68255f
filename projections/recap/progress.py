"""Progress tracks in a recap: their starts and ends are told, and their marks are summed up."""

from ledger.core.changes import ProgressChange
from ledger.core.event import SheetEvent
from ledger.core.sheet import Progress
from ledger.domain.rolls.record import RollRecord
from projections.progress import progress_face
from projections.recap.beats import NOTABLE, SLIGHT, Beat
from projections.recap.english import fought, possessive
from projections.recap.writer import RecapWriter


def _quoted(writer: RecapWriter, track: Progress) -> str:
    return f"“{progress_face(writer.then, track).name}”"


def on_its_track(writer: RecapWriter, record: RollRecord, deed: str) -> str:
    """A move's phrase with its track. That of a fight is named after the enemy."""
    if (track := record.attempt.progress) is None:
        return deed
    name = _quoted(writer, track)
    if aimed := fought(deed, name):
        return deed if record.attempt.against else aimed
    is_its_kind = deed.endswith(f" {progress_face(writer.then, track).kind.name.lower()}")
    return f"{deed} {'called' if is_its_kind else 'on'} {name}"


def ends_a_track(record: RollRecord) -> bool:
    picked = (change for pick in record.picks for change in pick.data.changes)
    steps = (one for one in (*record.gave, *picked) if isinstance(one, ProgressChange))
    return any(one.step == "ended" for one in steps)


def tell_by_hand(writer: RecapWriter, seq: int, data: SheetEvent) -> None:
    """A mark with no words is left to “Changed”."""
    change = data.changes[0]
    assert isinstance(change, ProgressChange)
    face, name = progress_face(writer.then, change.track), _quoted(writer, change.track)
    deeds = {
        "started": f"took up {name} ({face.sort})",
        "ended": f"put an end to {name}",
        "ranked": f"found {name} to be {face.sort.removesuffix(face.kind.name.lower()).strip()}",
    }
    deed = (
        deeds.get(change.step) or f"{'made headway' if change.by > 0 else 'lost ground'} on {name}"
    )
    who, minor = writer.who(data.character), change.step in ("marked", "ranked")
    beat = Beat(seq, f"{who} {deed}", weight=SLIGHT if minor else NOTABLE, speaker=who)
    beat.spare = minor and not writer.view.text(data.text)
    writer.add(beat, data.text)


def net_of(writer: RecapWriter, first: ProgressChange, last: ProgressChange, by: int) -> str:
    """A sentence on how a track stands after a chapter, or none if that is as it was."""
    face, name = progress_face(writer.then, last.track), _quoted(writer, last.track)
    whose = f"{possessive(writer.who(last.character))} {face.sort}"
    if last.step in ("ended", "struck"):
        never_was = last.step == "struck" and first.step == "started"
        return (
            ""
            if never_was
            else f"{name} ({whose}) is {'over' if last.step == 'ended' else 'struck out'}."
        )
    same = not by and first.step in ("marked", "ended") and first.track.rank == last.track.rank
    return "" if same else f"{name} ({whose}): {face.standing}."
