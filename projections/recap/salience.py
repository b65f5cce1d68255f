"""How much a sentence matters, by its words, its place, and what other posts take up."""

from collections import Counter
from collections.abc import Sequence
from math import log

from projections.recap import lexicon
from projections.recap.cast import Cast, Reading, subject_word
from projections.recap.lexicon import bare
from projections.recap.statements import Statement

_ACTORS = frozenset(("i", "we", "he", "she", "they", "you"))


class Salience:
    def __init__(self, readings: Sequence[Reading], cast: Cast) -> None:
        self.cast = cast
        words = {word for reading in readings for one in reading.statements for word in one.lower}
        self._stems = {word: lexicon.stem(word) for word in words}
        self._telling = {
            word: stem
            for word, stem in self._stems.items()
            if bare(word) not in lexicon.GRAMMAR and stem not in lexicon.COMMONPLACES
        }
        posts = Counter(
            stem
            for reading in readings
            for stem in {stem for one in reading.statements for stem in self.gist(one)}
        )
        most = log(max(4, len(readings) / 4))
        self._topics = {stem: min(1, log(count) / most) for stem, count in posts.items()}

    def gist(self, one: Statement) -> frozenset[str]:
        """What a sentence is about, for telling whether another says the same."""
        return frozenset(filter(None, map(self._telling.get, one.lower)))

    def of(self, reading: Reading, one: Statement, *, errand: bool) -> float:
        """With `errand`, what someone is asked to do counts as much as a deed."""
        place = _place(reading, one)
        if not reading.english:
            return 2 + 2 * place
        names = set(self.cast.named(one))
        stems = [self._stems.get(word, word) for word in one.lower]
        topics = sorted((self._topics.get(stem, 0) for stem in self.gist(one)), reverse=True)
        worth = place + 0.5 * min(2, len(names)) + 0.6 * sum(topics[:4])
        worth += self._deeds(one, stems, errand) + _states(one, stems)
        if errand:
            worth += 1.5 * min(2, len(lexicon.ERRANDS.intersection(stems)))
        return worth * _plainness(one, errand)

    def _deeds(self, one: Statement, stems: list[str], errand: bool) -> float:
        """A verb counts for more with someone to do it, and something that it is done to."""
        names, found = self.cast.names, [0.0, 0.0]
        for at, stem in enumerate(stems):
            weight, word = lexicon.DEEDS.get(stem), one.lower[at]
            if not weight or (at and one.lower[at - 1] in lexicon.DETERMINERS):
                continue
            if one.words[at] in names:
                continue
            before = at - 1
            while before >= 0 and one.lower[before] in lexicon.AUXILIARIES:
                before -= 1
            doer = one.lower[before] if before >= 0 else ""
            helped = before < at - 1
            if doer in lexicon.NEGATIONS or doer.endswith("n't"):
                weight *= 0.6
            elif doer in lexicon.UNREAL or doer.endswith(("'ll", "'d")):
                weight *= 1 if errand else 0.6
            elif word.endswith("ing") and not helped:
                weight *= 0.4
            elif doer and bare(one.words[before]) in names:
                weight += 1
            elif doer in _ACTORS or doer == "and":
                weight += 0.4
            done_to = range(at + 1, min(at + 4, len(stems)))
            if any(bare(one.words[n]) in names for n in done_to):
                weight += 0.7
            elif any(self._topics.get(stems[n], 0) > 0.5 for n in done_to):
                weight += 0.4
            found.append(weight)
        best, second, *_ = sorted(found, reverse=True)
        return best + 0.35 * second


def _states(one: Statement, stems: list[str]) -> float:
    weights = sorted((lexicon.STATES.get(stem, 0) for stem in set(stems)), reverse=True)
    return 0.7 * sum(weights[:2]) + 1.2 * bool(lexicon.TURNS.search(one.plain))


def _place(reading: Reading, one: Statement) -> float:
    """Writers build up to the deed, and often round it off with a line of speech."""
    later = reading.statements[one.index + 1 :]
    told_later = [other for other in later if not other.spoken and len(other.words) > 4]
    ends_paragraph = not later or later[0].paragraph != one.paragraph
    last_paragraph = one.paragraph == reading.statements[-1].paragraph
    through = (one.index + 1) / len(reading.statements)
    return 0.7 * ends_paragraph + 0.3 * last_paragraph + 0.7 * (not told_later) + 0.6 * through


def _plainness(one: Statement, errand: bool) -> float:
    """Less for each sign of musing, likeness, habit or chatter."""
    words, share = set(one.lower), 1.0
    for signs, factor in (
        (lexicon.HEDGES, 0.9 if errand else 0.7),
        (lexicon.THOUGHTS, 0.7),
        (lexicon.HABITS, 0.8),
    ):
        share *= factor ** min(2, len(words & signs))
    if lexicon.LIKENESS.search(one.plain):
        share *= 0.8
    if "?" in one.text:
        share *= 0.4
    if subject_word(one) == "there":
        share *= 0.75
    if one.spoken:
        share *= 0.85
    return share * min(1, 0.3 + len(one.words) / 7)
