"""How much a sentence matters, by its words, its place, and what other posts take up."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise
from math import log, sqrt

from projections.recap import lexicon
from projections.recap.cast import Cast, Reading
from projections.recap.lexicon import bare
from projections.recap.statements import Statement

_ARTICLES = frozenset(("the", "a", "an", "that", "his", "her", "my", "your", "their"))
_SUBORDINATORS = frozenset(("where", "which", "who", "as", "when", "while", "like", "because"))
_DEED = 1.6  # less is no more than business with the furniture
_LAST_FEW = 5  # sentences
_ACTORS = frozenset(("i", "we", "he", "she", "they", "you"))


class Salience:
    def __init__(self, readings: Sequence[Reading], cast: Cast, recorded: Iterable[str]) -> None:
        """`recorded` is what the events say, whose words are topics too."""
        self.cast = cast
        # The least worth that stands a chance. A few posts have less to compete with.
        self.likely = 3.4 if len(readings) > 10 else 2.2
        words = {word for reading in readings for one in reading.statements for word in one.lower}
        self._stems = {word: lexicon.stem(word) for word in words}
        self._telling = {
            word: stem
            for word, stem in self._stems.items()
            if bare(word) not in lexicon.GRAMMAR and stem not in lexicon.COMMONPLACES
        }
        idle = lexicon.SAYING | lexicon.THOUGHTS
        self._verbs = {word for word, stem in self._stems.items() if stem in lexicon.DEEDS} | {
            word
            for word, stem in self._telling.items()
            if word.endswith(("ed", "s")) and stem not in lexicon.GESTURES and word not in idle
        }
        statements = [one for reading in readings for one in reading.statements]
        # A topic is a name, or a noun: a word that has been seen after an article.
        nouns = {self._stems.get(name.lower(), "") for name in cast.names} | {
            self._stems[word]
            for one in statements
            for before, word in pairwise(one.lower)
            if before in _ARTICLES
        }
        posts = Counter(
            stem
            for reading in readings
            for stem in {stem for one in reading.statements for stem in self.gist(one)} & nouns
        )
        most = log(max(4, len(readings) / 5))
        self._topics = {stem: min(1, log(count) / most) for stem, count in posts.items()}
        self._known = {stem for stem, count in posts.items() if count > 1} | lexicon.TELLING
        # The names of those who play are in every post, and so tell little.
        for reading in readings:
            for word in lexicon.words_in(reading.speaker or ""):
                self._topics[lexicon.stem(word.lower())] = 0.5
        for word in lexicon.words_in(" ".join(recorded).lower()):
            if word in self._telling:
                stem = self._telling[word]
                self._topics[stem] = min(1.2, self._topics.get(stem, 0) + 0.4)

    def gist(self, one: Statement) -> frozenset[str]:
        """What a sentence is about, for telling whether another says the same."""
        return frozenset(filter(None, map(self._telling.get, one.lower)))

    def of(self, reading: Reading, one: Statement, *, errand: bool) -> float:
        """With `errand`, what someone is asked to do counts as much as a deed."""
        place = _place(reading, one)
        if not reading.english:
            return (1 if one.spoken else 2) + place
        gist, mentions = self.gist(one), self.cast.mentions
        # “Mother Aune” is one name, and says nothing about a mother.
        names = sum(named for named, _ in groupby(one.words, mentions.__contains__))
        stems = [self._stems.get(word, word) for word in one.lower]
        common = [stem for stem, word in zip(stems, one.words, strict=True) if word not in mentions]
        topics = sorted((self._topics.get(stem, 0) for stem in gist), reverse=True)
        # A long sentence meets more topics by chance.
        about = 0.4 * min(2, names) + 0.8 * sum(topics[:4])
        about *= sqrt(min(1, 15 / len(stems)))
        deeds = self._deeds(one, stems, errand) + _states(one, common)
        deeds += 1.2 * self._identifies(one)
        asked = len(lexicon.ERRANDS.intersection(stems)) if errand else 0
        deeds += 3 if asked > 1 else asked
        # A deed matters as far as it is done by or to something that the story is about.
        worth = place + about + deeds * (0.6 + 0.2 * min(2.5, about))
        if deeds < _DEED:
            worth *= 0.7 if lexicon.GESTURES.isdisjoint(stems) else 0.6
        # What a player says of nobody in particular is musing or scenery.
        if reading.speaker and not (names or one.spoken or _ACTORS.intersection(one.lower)):
            worth *= 0.7
        # A player builds up to the deed, so what comes long before the end is the build-up.
        if reading.speaker and len(reading.statements) - one.index > _LAST_FEW:
            worth *= 0.6
        # What matters is said plainly. Detail that nothing else takes up is colour.
        colour = len(gist - self._known)
        return worth * _plainness(one, errand) * 0.95 ** max(0, colour - 2)

    def _identifies(self, one: Statement) -> bool:
        """Whether it says who or what someone is: “Wen is the thief”, or “The thief was Wen”."""
        names = self.cast.mentions
        for at, word in enumerate(one.lower[:7]):
            if word in ("is", "was", "are", "were", "am") and at:
                after = "".join(one.words[at + 1 : at + 2])
                named = one.words[at - 1] in names or word == "am"
                return after in names or (named and after in ("the", "not", "no"))
        return False

    def _deeds(self, one: Statement, stems: list[str], errand: bool) -> float:
        """A verb counts for more with someone to do it, and something that it is done to."""
        names, found = self.cast.mentions, [0.0, 0.0]
        for at, word in enumerate(one.lower):
            if word not in self._verbs:
                continue
            stem = stems[at]
            weight = lexicon.DEEDS.get(stem)
            if _is_a_noun(one, at) or one.words[at] in names:
                continue
            before = at - 1
            while before >= 0 and one.lower[before] in lexicon.AUXILIARIES:
                before -= 1
            doer = one.lower[before] if before >= 0 else ""
            named, helped = (
                bool(doer) and one.words[before] in self.cast.names,
                one.lower[before + 1 : at],
            )
            if weight is None:
                # A verb that isn't listed is known by its ending and its subject.
                if not (named or doer in _ACTORS):
                    continue
                weight = 1.0
            if doer in lexicon.NEGATIONS or doer.endswith("n't"):
                weight *= 0.6
            elif doer in lexicon.UNREAL or doer.endswith(("'ll", "'d")):
                weight *= 1 if errand else 0.7
            elif word.endswith("ing") and not {"is", "are", "been"}.intersection(helped):
                weight *= 0.4
            elif named:
                weight *= 1.4
            elif doer in _ACTORS or doer == "and" or helped:
                weight *= 1.2
            if not _SUBORDINATORS.isdisjoint(one.lower[max(1, at - 6) : at]):
                weight *= 0.75
            done_to = range(at + 1, min(at + 4, len(stems)))
            if any(one.words[n] in names for n in done_to):
                weight += min(0.8, weight)
            elif any(self._topics.get(stems[n], 0) > 0.5 for n in done_to):
                weight += min(0.6, weight)
            found.append(weight)
        best, second, *_ = sorted(found, reverse=True)
        return best + 0.35 * second


def _is_a_noun(one: Statement, at: int) -> bool:
    """As “cut” is in “the cut” and in “Wen's short cut”."""
    before, further = ["", "", *one.lower[:at]][:-3:-1]
    owned = further.endswith("'s") and bare(further) not in lexicon.GRAMMAR
    return before in lexicon.DETERMINERS or (owned and one.lower[at] in lexicon.DEEDS)


def _states(one: Statement, stems: list[str]) -> float:
    weights = sorted(map(lexicon.STATES.__getitem__, lexicon.STATES.keys() & stems), reverse=True)
    plain = one.plain
    turns = 1.8 * bool(lexicon.TURNS.search(plain)) + 5 * bool(lexicon.KINSHIP.search(plain))
    sums_up = one.lower[0] == "so" and not one.spoken
    return 0.8 * sum(weights[:2]) + turns + 1.5 * sums_up


def _place(reading: Reading, one: Statement) -> float:
    """Writers build up to the deed, and often round it off with a line of speech."""
    later = reading.statements[one.index + 1 : one.index + 9]
    told_later = any(not other.spoken and len(other.words) > 4 for other in later)
    ends_paragraph = not later or later[0].paragraph != one.paragraph
    last_paragraph = one.paragraph == reading.statements[-1].paragraph
    through = (one.index + 1) / len(reading.statements)
    return ends_paragraph + 0.3 * last_paragraph + 0.7 * (not told_later) + 0.5 * through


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
    if one.opening == "there":
        share *= 0.75
    if one.spoken:
        share *= 0.85
    return share * min(1, 0.5 + len(one.words) / 10)
