"""What a chapter could say of each beat: its own sentence, and excerpts of its words."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached

from projections.prose import Prose
from projections.recap.beats import Beat
from projections.recap.cast import Cast
from projections.recap.english import SHORT, is_short
from projections.recap.excerpts import Excerpt, excerpts_of, whole_of
from projections.recap.readings import Reading, readings_of
from projections.recap.salience import Salience

_EXCERPTS_KEPT = 6000  # about 12 MB, or 40 sessions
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


class Weighable(NamedTuple):
    """All of a beat that the weighing of words may depend on."""

    words: Prose | None
    summary: Prose | None
    speaker: str | None
    voiced: bool
    imported: bool
    always: bool
    has_a_line: bool
    heft: float
    settles: bool


class Weighed(NamedTuple):
    """The fields of a `Material` that follow from the words."""

    excerpts: tuple[Excerpt, ...] = ()
    sentences: int = 0
    length: int = 0
    whole: bool = False


def material_of(beats: Sequence[Beat], known: Iterable[str], foes: Iterable[str]) -> list[Material]:
    """`known` are the names of characters, and `foes` the words by which foes are called."""
    passages = [
        Weighable(
            *(one.words, one.summary, one.speaker, one.voiced, one.imported is not None),
            *(one.always, bool(one.told), one.heft, one.settles),
        )
        for one in beats
    ]
    weighed = _weigh(passages, tuple(known), tuple(foes))
    return [
        Material(beat, list(one.excerpts), one.sentences, one.length, one.whole)
        for beat, one in zip(beats, weighed, strict=True)
    ]


def _digest(passages: Sequence[Weighable], known: Sequence[str], foes: Sequence[str]) -> bytes:
    """Only the very same words find what was kept, so no edit or erasure is missed."""
    said = [(*(words and words.digest for words in one[:2]), *one[2:]) for one in passages]
    return sha256(repr((said, "\n".join(known), foes)).encode()).digest()


def _size(weighed: Sequence[Weighed]) -> int:
    return 1 + len(weighed) // 8 + sum(len(one.excerpts) for one in weighed)


@cached(LRUCache(_EXCERPTS_KEPT, _size), _digest, Lock())
def _weigh(
    passages: Sequence[Weighable], known: Sequence[str], foes: Sequence[str]
) -> list[Weighed]:
    wordy = {at: (one.speaker, one.words) for at, one in enumerate(passages) if one.words}
    posts = dict(zip(wordy, readings_of([*wordy.values()]), strict=True))
    for at, post in posts.items():
        post.voiced = passages[at].voiced
    diced = {at for at, post in posts.items() if passages[at].imported and _drop_dice(post)}
    summaries = {at: posts[at].with_words(line) for at in posts if (line := passages[at].summary)}
    readings = [*posts.values(), *summaries.values()]
    recorded = [one.words for one in passages if one.always and one.words and is_short(one.words)]
    salience = Salience(readings, Cast(readings, known, foes), recorded)
    found = []
    for at, passage in enumerate(passages):
        length = posts[at].length if at in posts else 0
        reading = summaries.get(at) or posts.get(at)
        if not (reading and reading.statements):
            found.append(Weighed(length=length))
            continue
        sound = at not in diced and not any(one.talk for one in reading.statements)
        limit = SHORT * (1.5 if passage.always and passage.has_a_line else 1)
        if whole := at in summaries or (sound and length <= limit):
            text = " ".join(" ".join((passage.summary or passage.words or Prose("")).story).split())
            excerpts = [whole_of(reading, salience, text)]
        else:
            excerpts = excerpts_of(reading, salience)
        # Words count for more where a change to the world follows them.
        heft = passage.heft * (1.1 if any(one.always for one in passages[at : at + 2]) else 1)
        best, *rest = (replace(one, worth=one.worth * heft) for one in excerpts)
        landmark = passage.settles or reading.opens or reading.closes
        bonus = _SUMMED_UP * (at in summaries) + _LANDMARK * landmark
        best = replace(best, worth=best.worth + bonus)
        found.append(Weighed((best, *rest), len(reading.statements), length, whole))
    return found


def _drop_dice(post: Reading) -> bool:
    """Whether it had any. A forum's own dice are no story, and could pass for the ledger's."""
    told = post.statements
    kept = (one for one in told if not _DICE.search(one.text))
    post.statements = [replace(one, index=index) for index, one in enumerate(kept)]
    return len(post.statements) < len(told)
