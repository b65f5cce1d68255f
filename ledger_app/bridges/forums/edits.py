"""Where a post's words are in the stream, and their following of its edits on the forum."""

import zlib
from itertools import chain, repeat

from pydantic import ValidationError

from ledger.application import Written
from ledger.core.event import holds
from ledger.domain.story.edits import Edit
from ledger.domain.story.narration import Narrated
from ledger.errors import LedgerError
from ledger_app.bridges.forums.post import TypedPost
from ledger_app.bridges.forums.post_text import PostText
from ledger_app.bridges.records import HeardPost, KeptWords
from ledger_app.formats.forums.posts import ForumPost
from ledger_app.service.errors import TooFast
from ledger_app.service.host import Reader
from moves.names import fold
from projections.view import View


def checksum(reading: PostText) -> int:
    """Of what the lines do, and not of their prose. It is 0 for no lines."""
    return _crc("\n".join(fold(line.partition(":")[0]) for line in reading.lines))


def body_of(post: ForumPost) -> int:
    return _crc(post.text + post.html)


def _crc(text: str) -> int:
    return zlib.crc32(text.encode(errors="replace"))


def located(heard: HeardPost, reading: PostText, written: Written | None) -> HeardPost:
    """The record, with the events that hold what was just written."""
    if written is None:
        return heard
    view, story = View(written.campaign), []
    prose: dict[str, list[KeptWords]] = {}
    for event in written.events:
        kept = KeptWords(event=event.seq, worded=event.seq)
        if holds(event, Narrated) and event.data.link:
            story.append(kept)
        elif text := view.as_written(event.data.common.text):
            prose.setdefault(text.source, []).append(kept)
    unused = {text: iter(events) for text, events in prose.items()}
    of_lines = (next(unused.get(_prose(line), iter(())), None) for line in reading.lines)
    return heard.but(
        story=(*heard.story, *story),
        prose=heard.prose or tuple(of_lines),
        rolls=heard.rolls or tuple(one.seq for one in written.events if one.data.OPENS_ROLL),
    )


def followed(typed: TypedPost, heard: HeardPost) -> HeardPost:
    """Edits whatever the forum now words otherwise. An edit on the campaign's pages stands."""
    reading, parts = typed.reading, typed.reading.parts
    story = zip(heard.story, chain(parts, repeat("")), strict=False)
    heard = heard.but(story=tuple(_edited(typed, kept, text) for kept, text in story))
    if len(reading.lines) != len(heard.prose):  # then there is no telling which line is which
        return heard
    prose = zip(heard.prose, map(_prose, reading.lines), strict=True)
    return heard.but(prose=tuple(kept and _edited(typed, kept, text) for kept, text in prose))


def _prose(line: str) -> str:
    return line.partition(":")[2].strip()


def _edited(typed: TypedPost, kept: KeptWords, text: str) -> KeptWords:
    view, text = View(typed.campaign), text or "…"  # an event can't be left with no words
    was = view.as_written(view.event(kept.worded).data.common.text)
    if was is None or was.source.split() == text.split():
        return kept
    try:
        edit = Edit(event=kept.event, text=text, field="text")
        key = f"{typed.key}:{kept.worded}"
        written = typed.host.execute(Reader(typed.campaign, typed.member), edit, key=key)
    except TooFast:
        raise
    except (LedgerError, ValidationError):  # it was taken back, or already says so
        return kept
    return kept.but(worded=written.seq)
