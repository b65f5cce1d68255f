"""The choice of what a chapter tells, within a number of words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from heapq import heapify, heappop, heappush
from statistics import fmean

from projections.recap import lexicon
from projections.recap.english import length_of
from projections.recap.excerpts import Excerpt
from projections.recap.lines import text_of
from projections.recap.material import Material

THIN = 60  # words, short of which a chapter tells whatever it has
_FLOOR = 0.5  # the least that is worth telling, as a share of the worth of the best few
_THRIFT = 0.3  # how far a short line is preferred to a long one
_SAME_POST = 0.9


@dataclass(frozen=True, slots=True)
class Option:
    """An excerpt, or else the beat's own sentence."""

    material: Material
    excerpt: Excerpt | None
    worth: float
    gist: frozenset[str]
    length: int


class Choice:
    """It marks what it chooses on the material."""

    def __init__(self, words: int) -> None:
        self.left, self.spent = words, 0
        self._gists: list[frozenset[str]] = []
        self._doubts: set[int] = set()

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
        best = sorted((one.worth for one in options), reverse=True)[:5]
        floor = _FLOOR * fmean(best) if best else 0
        queue = [(-self._rate(one), at) for at, one in enumerate(options)]
        heapify(queue)
        while queue and self.left > 2:
            _, at = heappop(queue)
            option = options[at]
            rank = -self._rate(option), at
            if queue and rank > queue[0]:
                heappush(queue, rank)
            elif self._worth(option) >= floor or (self.spent < THIN and _is_untold(option)):
                self._take(option)

    def _worth(self, option: Option) -> float:
        said = max((len(option.gist & gist) for gist in self._gists), default=0)
        # One word in common is a shared subject. More is the same thing said again.
        again = max(0, said - 1) / max(1, min(len(option.gist), 6) - 1)
        return option.worth * max(0.1, 1 - 0.8 * again) * _SAME_POST ** len(option.material.chosen)

    def _rate(self, option: Option) -> float:
        return self._worth(option) / float(max(8, option.length) ** _THRIFT)

    def _take(self, option: Option, *, must: bool = False) -> None:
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
            return
        self.left, self.spent = self.left - cost, self.spent + cost
        self._gists.append(option.gist)
        self._doubts.update(beat.doubt[:1] if beat.doubt else ())


def _is_untold(option: Option) -> bool:
    material = option.material
    return not material.chosen and (option.excerpt is not None or not material.told)


def _options(material: Material) -> Iterator[Option]:
    beat = material.beat
    if beat.rewording or (beat.spare and not beat.pinned):
        return
    yield from (_option(material, one) for one in material.excerpts if one not in material.chosen)
    if beat.told and beat.weight and not (beat.needs_words and material.excerpts):
        yield _option(material, None)


def _option(material: Material, excerpt: Excerpt | None) -> Option:
    beat = material.beat
    told = beat.rewording or f"{beat.lead}{beat.told}{beat.after or ''}"
    if excerpt is None:
        gist = frozenset(map(lexicon.stem, lexicon.words_in(beat.rewording or "")))
        # Beside a player's own account of a roll, the pack's phrases say little.
        worth = beat.weight * (0.6 if beat.result and not material.whole and material.length else 1)
        return Option(material, None, worth, gist, length_of(told))
    length = sum(length_of(one.text) + 2 * bool(one.by) for one in excerpt.extracts)
    worth = excerpt.worth
    if material.attached:
        length += 0 if beat.always else length_of(told)
        worth = max(worth, beat.weight) + 0.3 * min(worth, beat.weight) + 3 * beat.always
    return Option(material, excerpt, worth, excerpt.gist, length)
