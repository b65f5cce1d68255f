"""How much a sentence matters, by its words, its place, and what other posts take up.

Each of those is a sign with a weight, and the commonest words have small weights of their own.
`python -m bench.recaps.fit` writes them to `weights.toml` and `words.toml`.
"""

import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from importlib.resources import files
from itertools import groupby, pairwise, repeat
from math import exp, log, sqrt
from operator import mul

from projections.recap import lexicon
from projections.recap.cast import Cast
from projections.recap.lexicon import bare
from projections.recap.readings import Reading
from projections.recap.statements import Deed, OwnWorth, Statement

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
        statements = [one for reading in readings for one in reading.statements]
        words = set[str]().union(*(one.lower for one in statements))
        # A topic is a name, or a noun: a word that has been seen after an article.
        nouns = words.intersection(map(str.lower, cast.names)) | {
            word
            for one in statements
            for before, word in pairwise(one.lower)
            if before in _ARTICLES
        }
        posts = Counter[str]()
        for reading in readings:
            posts.update(set[str]().union(*(one.gist for one in reading.statements)))
        most = log(max(4, len(readings) / 5))
        self._spread = {stem: min(2, log(count) / most) for stem, count in posts.items()}
        topics = posts.keys() & map(lexicon.stem, nouns)
        self._topics = {stem: min(1, self._spread[stem]) for stem in topics}
        # The names of those who play are in every post, and so tell little.
        for reading in readings:
            for word in lexicon.words_in(reading.speaker or ""):
                self._topics[lexicon.stem(word.lower())] = 0.5
        for word in filter(words.__contains__, lexicon.words_in(" ".join(recorded).lower())):
            for stem in lexicon.gist_in([word]):
                self._topics[stem] = min(1.2, self._topics.get(stem, 0) + 0.4)

    def of(self, reading: Reading, one: Statement) -> float:
        if not reading.english:
            # The signs are English, so another language is told by how its posts end.
            return (1 if one.spoken else 2) + 2 * (one.index + 1) / len(reading.statements)
        given = reading.by_a_player, reading.opens, self.cast.named(one)
        if not (own := one.own_worth) or own.given != given:
            odds = _weighed(self._own_signs(reading, one))
            odds += sum(map(WORDS.get, stems_of(one), _ZEROS))
            own = one.own_worth = OwnWorth(given, odds, tuple(self._deeds(one, reading.opens)))
        odds = own.odds + _weighed(self._signs_in_the_chapter(reading, one, own.deeds))
        return _BEST / sqrt(1 + exp(1 - WEIGHTS["base"] - odds))

    def signs(self, reading: Reading, one: Statement) -> dict[str, float]:
        deeds = self._deeds(one, reading.opens)
        return self._own_signs(reading, one) | self._signs_in_the_chapter(reading, one, deeds)

    def _signs_in_the_chapter(
        self, reading: Reading, one: Statement, deeds: Iterable[Deed]
    ) -> dict[str, float]:
        topics = sorted(map(self._topics.get, one.gist, _ZEROS), reverse=True)
        spread = sorted(map(self._spread.get, one.gist, _ZEROS), reverse=True)
        best, second, *_ = sorted([0, 0, *map(self._done, deeds)], reverse=True)
        return {
            "late_in_the_chapter": reading.through,
            "topics": sum(topics[:4]) / 3,
            "taken_up": sum(spread[:8]) / 4,
            "colour": min(2, spread.count(0) / 5),
            "deeds": min(6, best + 0.35 * second) / 3,
        }

    def _done(self, deed: Deed) -> float:
        to_a_topic = any(self._topics.get(stem, 0) > 0.5 for stem in deed.done_to)
        return deed.weight + to_a_topic * min(0.6, deed.weight)

    def _own_signs(self, reading: Reading, one: Statement) -> dict[str, float]:
        signs = _place(reading, one) | _manner(one) | self._news(reading, one)
        signs["identity"] = signs["identity"] or self._identifies(one)
        return signs

    def _news(self, reading: Reading, one: Statement) -> dict[str, float]:
        mentions = self.cast.mentions
        stems = map(lexicon.stem, one.lower)
        # “Mother Aune” is one name, and says nothing about a mother.
        names = sum(named for named, _ in groupby(one.words, mentions.__contains__))
        common = {stem for stem, word in zip(stems, one.words, strict=True) if word not in mentions}
        return {
            "names": min(3, names) / 2,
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

    def _deeds(self, one: Statement, errand: bool) -> Iterator[Deed]:
        """A verb counts for more with someone to do it, and something that it is done to."""
        names, stems = self.cast.mentions, tuple(map(lexicon.stem, one.lower))
        for at, word in enumerate(one.lower):
            if not _may_be_a_verb(word) or _is_a_noun(one, at) or one.words[at] in names:
                continue
            weight = lexicon.DEEDS.get(stems[at])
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
            if names.keys().isdisjoint(one.words[at + 1 : at + 4]):
                yield Deed(weight, stems[at + 1 : at + 4])
            else:
                yield Deed(weight + min(0.8, weight), ())


def stems_of(one: Statement) -> list[str]:
    """Each once, in the sentence's order, so that their weights always add up alike."""
    return [*dict.fromkeys(map(lexicon.stem, one.lower))]


def _weighed(signs: dict[str, float]) -> float:
    return float(sum(map(mul, map(WEIGHTS.__getitem__, signs), signs.values())))


@lru_cache(maxsize=16384)
def _may_be_a_verb(word: str) -> bool:
    if lexicon.stem(word) in lexicon.DEEDS:
        return True
    idle = word in lexicon.SAYING or word in lexicon.THOUGHTS
    telling = lexicon.gist_in([word]) - lexicon.GESTURES
    return word.endswith(("ed", "s")) and bool(telling) and not idle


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
