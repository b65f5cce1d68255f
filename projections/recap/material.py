"""What a chapter could say of each beat: its own sentence, and excerpts of its words."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from projections.prose import Prose
from projections.recap.beats import Beat
from projections.recap.cast import Cast
from projections.recap.english import SHORT, is_short
from projections.recap.excerpts import Excerpt, excerpts_of, whole_of
from projections.recap.readings import Reading, readings_of
from projections.recap.salience import Salience

_SUMMED_UP = 6.0  # what it adds to a post's worth that someone thought it worth a summary
_LANDMARK = 2.0  # and that it begins the story, ends it, or ends a fight
_DICE = re.compile(
    r"\b[0-9]*d[0-9]|·|pbp-[0-9]|\[/?(?:roll|dice)"
    r"|\b(?:roll(?:ed|s)?|dice|total)\W{1,3}(?:an? )?[0-9]",
    re.IGNORECASE,
)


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


def _drop_dice(post: Reading) -> bool:
    """Whether it had any. A forum's own dice are no story, and could pass for the ledger's."""
    told = post.statements
    post.statements = [one for one in told if not _DICE.search(one.text)]
    for index, one in enumerate(post.statements):
        one.index = index
    return len(post.statements) < len(told)


def material_of(beats: Sequence[Beat], known: Iterable[str], foes: Iterable[str]) -> list[Material]:
    """`known` are the names of characters, and `foes` the words by which foes are called."""
    wordy = {beat: (beat.speaker, beat.words) for beat in beats if beat.words}
    posts = dict(zip(wordy, readings_of([*wordy.values()]), strict=True))
    for beat, post in posts.items():
        post.voiced = beat.voiced
    diced = {beat for beat, post in posts.items() if beat.imported and _drop_dice(post)}
    summaries = {beat: posts[beat].with_words(beat.summary) for beat in posts if beat.summary}
    readings = [*posts.values(), *summaries.values()]
    recorded = [beat.words for beat in beats if beat.always and beat.words and is_short(beat.words)]
    salience = Salience(readings, Cast(readings, known, foes), recorded)
    found = []
    for at, beat in enumerate(beats):
        found.append(material := Material(beat, length=posts[beat].length if beat in posts else 0))
        reading = summaries.get(beat) or posts.get(beat)
        if not (reading and reading.statements):
            continue
        material.sentences = len(reading.statements)
        sound = beat not in diced and not any(one.talk for one in reading.statements)
        limit = SHORT * (1.5 if beat.always and beat.told else 1)
        material.whole = beat in summaries or (sound and material.length <= limit)
        if material.whole:
            text = " ".join(" ".join((beat.summary or beat.words or Prose("")).story).split())
            excerpts = [whole_of(reading, salience, text)]
        else:
            excerpts = excerpts_of(reading, salience)
        # Words count for more where a change to the world follows them.
        heft = beat.heft * (1.1 if any(one.always for one in beats[at : at + 2]) else 1)
        material.excerpts = [replace(one, worth=one.worth * heft) for one in excerpts]
        best, landmark = material.excerpts[0], beat.settles or reading.opens or reading.closes
        bonus = _SUMMED_UP * (beat in summaries) + _LANDMARK * landmark
        material.excerpts[0] = replace(best, worth=best.worth + bonus)
    return found
