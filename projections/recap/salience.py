"""How much a sentence matters, by its words, its place, and what other posts take up.

Each of those is a sign with a weight, and the commonest words have small weights of their own.
`python -m bench.recaps.fit` writes them to `weights.toml` and `words.toml`.
"""

import tomllib
from collections import Counter
from collections.abc import Iterable, Sequence
from importlib.resources import files
from itertools import groupby, pairwise, repeat
from math import exp, log, sqrt
from operator import mul

from projections.recap import lexicon
from projections.recap.cast import Cast
from projections.recap.lexicon import bare
from projections.recap.readings import Reading
from projections.recap.statements import Statement

_ARTICLES = frozenset(("the", "a", "an", "that", "his", "her", "my", "your", "their"))
_SUBORDINATORS = frozenset(("where", "which", "who", "as", "when", "while", "like", "because"))
_SHORT, _LONG = 8, 32  # words
_ACTORS = frozenset(("i", "we", "he", "she", "they", "you"))
_ZEROS = repeat(0)  # as the default of a `get` that is mapped, which is quicker than a loop
_BEST = 12  # the worth of a sentence that is sure to matter, on the scale of a beat's weight


def _table(name: str) -> dict[str, float]:
    return tomllib.loads(files(__package__).joinpath(name).read_text("utf-8"))


WEIGHTS, WORDS = _table("weights.toml"), _table("words.toml")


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
            for stem in {stem for one in reading.statements for stem in self.gist(one)}
        )
        most = log(max(4, len(readings) / 5))
        self._spread = {stem: min(2, log(count) / most) for stem, count in posts.items()}
        self._topics = {stem: min(1, self._spread[stem]) for stem in nouns & posts.keys()}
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

    def stems(self, one: Statement) -> list[str]:
        """Each once, in the sentence's order, so that their weights always add up alike."""
        return [*dict.fromkeys(filter(None, map(self._stems.get, one.lower)))]

    def of(self, reading: Reading, one: Statement) -> float:
        if not reading.english:
            # The signs are English, so another language is told by how its posts end.
            return (1 if one.spoken else 2) + 2 * (one.index + 1) / len(reading.statements)
        signs = self.signs(reading, one)
        odds = sum(map(mul, map(WEIGHTS.__getitem__, signs), signs.values()))
        odds += sum(map(WORDS.get, self.stems(one), _ZEROS))
        return _BEST / sqrt(1 + exp(1 - WEIGHTS["base"] - odds))

    def signs(self, reading: Reading, one: Statement) -> dict[str, float]:
        gist = self.gist(one)
        topics = sorted(map(self._topics.get, gist, _ZEROS), reverse=True)
        spread = sorted(map(self._spread.get, gist, _ZEROS), reverse=True)
        signs = _place(reading, one) | {
            "topics": sum(topics[:4]) / 3,
            "taken_up": sum(spread[:8]) / 4,
            "colour": min(2, spread.count(0) / 5),
        }
        own = one.own_signs = one.own_signs or _manner(one)
        signs |= own | self._news(reading, one)
        signs["identity"] = own["identity"] or self._identifies(one)
        return signs

    def _news(self, reading: Reading, one: Statement) -> dict[str, float]:
        mentions = self.cast.mentions
        stems = list(map(self._stems.get, one.lower, one.lower))
        # “Mother Aune” is one name, and says nothing about a mother.
        names = sum(named for named, _ in groupby(one.words, mentions.__contains__))
        common = {stem for stem, word in zip(stems, one.words, strict=True) if word not in mentions}
        return {
            "names": min(3, names) / 2,
            "deeds": min(6, self._deeds(one, stems, reading.opens)) / 3,
            "greatest_deed": max(map(lexicon.DEEDS.get, common, _ZEROS), default=0) / 3,
            "states": min(2, sum(map(lexicon.STATES.get, common, _ZEROS)) / 2),
            "death": not lexicon.DEATHS.isdisjoint(common),
            "errand": reading.opens * min(2, len(lexicon.ERRANDS & common)),
            "gesture": not lexicon.GESTURES.isdisjoint(common),
        }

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


def _place(reading: Reading, one: Statement) -> dict[str, float]:
    """Players build up to the deed, and a GM puts news anywhere, often in someone's mouth."""
    later = reading.statements[one.index + 1 : one.index + 9]
    who = "player" if reading.by_a_player else "gm"
    return {
        "by_a_player": reading.by_a_player,
        "late_in_the_chapter": reading.through,
        "first_sentence": not one.index and bool(later),
        f"{who}_speech": one.spoken,
        f"{who}_late_in_the_post": (one.index + 1) / len(reading.statements),
        f"{who}_last_paragraph": one.paragraph == reading.statements[-1].paragraph,
        f"{who}_last_told": not any(not other.spoken and len(other.words) > 4 for other in later),
    }


def _manner(one: Statement) -> dict[str, float]:
    return {
        "length": log(max(_SHORT, min(_LONG, len(one.words))) / 12),
        "long": len(one.words) > _LONG,
        "commas": min(4, one.text.count(",")) / 2,
        "question": "?" in one.text,
        "turn": bool(lexicon.TURNS.search(one.plain)),
        "identity": bool(lexicon.KINSHIP.search(one.plain)),
        "likeness": bool(lexicon.LIKENESS.search(one.plain)),
        "promise": any(word == "will" or word.endswith("'ll") for word in one.lower),
        "sums_up": one.lower[:1] == ["so"] and not one.spoken,
        "opens_with_it": one.opening in lexicon.POINTERS,
        "opens_with_he": one.opening in lexicon.THIRD_PERSON,
    }
