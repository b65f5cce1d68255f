"""What a chapter could say of each beat: its own sentence, and excerpts of its words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from projections.prose import Prose
from projections.recap.beats import Beat
from projections.recap.cast import Cast, Reading
from projections.recap.english import SHORT, is_short, length_of
from projections.recap.excerpts import Excerpt, excerpts_of, whole_of
from projections.recap.salience import Salience
from projections.recap.statements import is_english, statements_of

_SUMMED_UP = 6.0  # what it adds to a post's worth that someone thought it worth a summary
_SETTLED = 2.0
_OPENING_POSTS, _CLOSING_POSTS = 2, 2  # of the GM's


@dataclass(slots=True, eq=False)
class Material:
    """A beat, with what could be quoted from it and what has been chosen."""

    beat: Beat
    excerpts: list[Excerpt] = field(default_factory=list)
    sentences: int = 0  # in the words that they come from
    length: int = 0  # of all its words
    whole: bool = False  # its one excerpt is all that there is
    told: bool = False
    chosen: list[Excerpt] = field(default_factory=list)

    @property
    def attached(self) -> bool:
        """Whether its words go with its own sentence, and not by themselves."""
        beat = self.beat
        alone = beat.summary is not None and not beat.always
        return bool(beat.told) and (beat.framed or (self.whole and not alone))


def material_of(beats: Sequence[Beat], known: Iterable[str]) -> list[Material]:
    """`known` are the names of characters and places."""
    posts = {beat: _read(beat, summary=False) for beat in beats if beat.words}
    summaries = {beat: _read(beat, summary=True) for beat in posts if beat.summary}
    readings = [*posts.values(), *summaries.values()]
    recorded = [beat.words for beat in beats if beat.always and beat.words and is_short(beat.words)]
    salience = Salience(readings, Cast(readings, known), recorded)
    lengths = {
        beat: sum(length_of(one.text) for one in reading.statements)
        for beat, reading in posts.items()
    }
    narration = [beat for beat in posts if not beat.speaker and lengths[beat] > SHORT]
    found = []
    for at, beat in enumerate(beats):
        found.append(material := Material(beat, length=lengths.get(beat, 0)))
        reading = summaries.get(beat) or posts.get(beat)
        if not (reading and reading.statements):
            continue
        errand = beat in narration[:_OPENING_POSTS]
        material.sentences = len(reading.statements)
        sound = not any(one.talk for one in reading.statements)
        limit = SHORT * (1.5 if beat.always and beat.told else 1)
        material.whole = beat in summaries or (sound and material.length <= limit)
        if material.whole:
            text = " ".join(" ".join((beat.summary or beat.words or Prose("")).story).split())
            excerpts = [whole_of(reading, salience, text, errand=errand)]
        else:
            excerpts = excerpts_of(reading, salience, errand=errand)
        heft = beat.heft * _standing(beats, at)
        heft *= 1.15 if errand or beat in narration[-_CLOSING_POSTS:] else 1
        material.excerpts = [replace(one, worth=one.worth * heft) for one in excerpts]
        best, bonus = (
            material.excerpts[0],
            _SUMMED_UP * (beat in summaries) + _SETTLED * beat.settles,
        )
        material.excerpts[0] = replace(best, worth=best.worth + bonus)
    return found


def _read(beat: Beat, *, summary: bool) -> Reading:
    statements = statements_of((beat.summary if summary else beat.words) or Prose(""))
    return Reading(beat.speaker, statements, is_english(statements))


def _standing(beats: Sequence[Beat], at: int) -> float:
    """The GM's words settle things, and so do any that a change to the world follows."""
    beat, following = beats[at], beats[at + 1 : at + 2]
    standing = 1.0 if beat.speaker is None or beat.result else 0.9
    standing *= 0.92 + 0.16 * at / len(beats)  # a story builds to its end
    return standing * (1.1 if any(one.always for one in [beat, *following]) else 1)
