"""The choice of what a chapter tells, within a number of words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from heapq import heapify, heappop, heappush

from projections.recap import lexicon
from projections.recap.english import length_of
from projections.recap.excerpts import Excerpt
from projections.recap.lines import text_of
from projections.recap.material import Material

THIN = 60  # words, short of which a chapter tells whatever it has
_FLOOR = 0.6  # the least that is worth telling, as a share of the worth of the best
_ENOUGH = 3.6  # a worth that is never too little
_THRIFT = 0.6  # how far a short line is preferred to a long one
_SAME_POST = 0.95


@dataclass(frozen=True, slots=True)
class Candidate:
    """An excerpt, or else the beat's own sentence."""

    material: Material
    excerpt: Excerpt | None
    worth: float
    gist: frozenset[str]
    length: int


class Selection:
    """It marks what it chooses on the material."""

    def __init__(self, words: int) -> None:
        self.left, self.spent = words, 0
        self._gists: dict[Material, frozenset[str]] = {}
        self._doubts: set[int] = set()
        self._bare: set[str] = set()  # lines told with nobody's words, for which once is enough

    def insist(self, material: Material) -> None:
        """Tell it, whatever room there is, and with its words where they are the point."""
        beat = material.beat
        wordy = beat.needs_words or not beat.told or not beat.always
        best = material.excerpts[0] if material.excerpts and wordy else None
        if beat.told and (beat.always or not best):
            self._take(_option(material, None), must=True)
        if best or beat.rewording:
            self._take(_option(material, best), must=True)

    def fill(self, materials: Sequence[Material]) -> None:
        """Take the best of what is left, again and again, as each makes its like worth less."""
        options = [one for material in materials for one in _options(material)]
        floor = min(_ENOUGH, _FLOOR * max((one.worth for one in options), default=0))
        crowded = 0.0
        queue = [(-_rate(one, self._worth(one)), at) for at, one in enumerate(options)]
        heapify(queue)
        while queue and self.left > 2:
            _, at = heappop(queue)
            option = options[at]
            # An excerpt costs the reader more effort than a line that is whole.
            part = option.excerpt and not option.material.whole
            least = max(crowded, floor if part else 0.6 * floor)
            if option.worth < least and self.spent >= THIN:
                continue  # it can only have lost worth since
            worth = self._worth(option)
            rank = -_rate(option, worth), at
            if queue and rank > queue[0]:
                heappush(queue, rank)
                continue
            wanted = worth >= least or (self.spent < THIN and _is_untold(option))
            if option.excerpt is None and _sentence(option.material) in self._bare:
                continue
            if wanted and not self._take(option):
                # What room is left is not for something much worse that happens to fit.
                crowded = max(crowded, 0.75 * worth)

    def _worth(self, option: Candidate) -> float:
        alike = (one for one in self._gists.items() if not one[1].isdisjoint(option.gist))
        said = max((_said_by(material, gist, option) for material, gist in alike), default=0)
        return option.worth * (1 - said) * _SAME_POST ** len(option.material.chosen)

    def _take(self, option: Candidate, *, must: bool = False) -> bool:
        material, excerpt = option.material, option.excerpt
        beat, told, chosen = material.beat, material.told, material.chosen
        before = length_of(text_of(material)) if told or chosen else 0
        material.told |= excerpt is None or material.attached
        material.chosen = [*chosen, excerpt] if excerpt and excerpt not in chosen else chosen
        cost = length_of(text_of(material)) - before
        if beat.doubt and beat.doubt[0] not in self._doubts:
            cost += length_of(beat.doubt[1]) + 1
        if cost > self.left and not must:
            material.told, material.chosen = told, chosen
            return False
        self.left, self.spent = self.left - cost, self.spent + cost
        self._gists[material] = self._gists.get(material, frozenset()) | option.gist
        if excerpt is None:
            self._bare.add(_sentence(material))
        self._doubts.update(beat.doubt[:1] if beat.doubt else ())
        return True


def _rate(option: Candidate, worth: float) -> float:
    return worth / float(max(8, option.length) ** _THRIFT)


def _sentence(material: Material) -> str:
    beat = material.beat
    return f"{beat.told}{beat.after or ''}{beat.tail}"


def _said_by(told: Material, gist: frozenset[str], option: Candidate) -> float:
    """How much of the option is in what has been told of a beat, from 0 to 1.

    An event often records just what a post said, in other words. But posts come back to the same
    people and deeds with more to tell, so one repeats another only if most of its words do.
    """
    same = option.material is told
    if told.beat.always:
        return _likeness(option.gist, gist) * (0.3 if same else 0.85)
    shared = len(option.gist & gist) / max(1, len(option.gist))
    return shared**2 * (0.3 if same else 0.6)


def _likeness(new: frozenset[str], old: frozenset[str]) -> float:
    """The same people and things come up all the time. With the same deed, it is said again."""
    shared = new & old
    if not shared:
        return 0
    deeds = sum(lexicon.DEEDS.get(stem, 0) > 1 for stem in shared - lexicon.DEATHS)
    deaths = bool(new & lexicon.DEATHS and old & lexicon.DEATHS)
    others = len(shared - lexicon.DEATHS) - deeds
    if (deeds or deaths) and others:
        likeness = min(1, 0.3 * deaths + (deeds + deaths + others) / min(len(new) + 1, 5))
        fresh = any(lexicon.DEEDS.get(stem, 0) > 2 for stem in new - old - lexicon.DEATHS)
        return likeness / 3 if fresh and not deeds else likeness
    return max(0, others - 1) / max(len(new), 5)


def _is_untold(option: Candidate) -> bool:
    material = option.material
    if option.excerpt and not option.excerpt.worth:
        return False
    return not material.chosen and (option.excerpt is not None or not material.told)


def _options(material: Material) -> Iterator[Candidate]:
    beat = material.beat
    if beat.rewording or (beat.spare and not beat.pinned):
        return
    yield from (_option(material, one) for one in material.excerpts if one not in material.chosen)
    instead = beat.needs_words or (beat.summary and not material.attached)
    if beat.told and beat.weight and not (instead and material.excerpts):
        yield _option(material, None)


def _option(material: Material, excerpt: Excerpt | None) -> Candidate:
    beat = material.beat
    told = beat.rewording or beat.told + (beat.after or "")
    if excerpt is None:
        gist = lexicon.gist_of(told) if beat.always or beat.rewording else frozenset()
        # Beside a player's own account of a roll, the pack's phrases say little.
        worth = beat.weight * (
            0.6 if beat.result and not (material.whole or beat.attempt) and material.length else 1
        )
        return Candidate(material, None, worth, gist, length_of(told))
    length = sum(length_of(one.text) + 2 * bool(one.by) for one in excerpt.extracts)
    worth = excerpt.worth
    if material.attached:
        length += 0 if beat.always else length_of(told)
        # A few words come with their line, but an excerpt has to earn its place in it.
        worth = max(worth, beat.weight) if material.whole or beat.needs_words else worth
        worth += 0.3 * min(excerpt.worth, beat.weight)
        worth += 3 * (beat.always and beat.heft >= 1)
    return Candidate(material, excerpt, worth, excerpt.gist, length)
