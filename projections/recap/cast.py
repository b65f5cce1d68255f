"""Who a chapter's posts are about: their names, whom a pronoun means, and who is speaking."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import takewhile

from projections.recap import lexicon
from projections.recap.lexicon import bare
from projections.recap.readings import Reading
from projections.recap.statements import Statement

_AHEAD_OF_A_NAME = lexicon.OPENERS | lexicon.TITLES
_PRONOUNS = {"he": "he", "his": "he", "she": "she", "her": "she", "they": "they", "their": "they"}


class Cast:
    def __init__(
        self, readings: Sequence[Reading], known: Iterable[str], foes: Iterable[str] = ()
    ) -> None:
        given = _capitalised(tuple(known))
        self.names = _names_in(readings) | given
        # Some never use a capital.
        speaking = {w for one in readings for w in lexicon.words_in((one.speaker or "").lower())}
        theirs = (word for word in given if word.lower() in speaking)
        self.names |= {word.lower() for word in theirs if _uncapitalised(readings, word)}
        self.names |= {word for word in foes if word.lower() not in lexicon.NOT_NAMES}
        self.mentions = {f"{name}{ending}": name for name in self.names for ending in ("", "'s")}
        used: defaultdict[str | None, Counter[str]] = defaultdict(Counter)
        voices: defaultdict[tuple[str | None, str], set[str]] = defaultdict(set)
        for reading in readings:
            for one in reading.statements:
                if not one.spoken and (opening := one.opening) in ("i", "he", "she"):
                    used[reading.speaker][opening] += 1
                if one.colour and (name := self._tagged(one)):
                    voices[reading.speaker, one.colour].add(name)
        self._pronouns = {who: count.most_common(1)[0][0] for who, count in used.items()}
        self._voices = {key: min(names) for key, names in voices.items() if len(names) == 1}

    def named(self, one: Statement) -> list[str]:
        return [*filter(None, map(self.mentions.get, one.words))]

    def subject(self, one: Statement) -> str:
        """The name that a sentence opens with, if it does."""
        start = len(list(takewhile(_AHEAD_OF_A_NAME.__contains__, one.lower)))
        while start and one.words[start - 1] in self.names:
            start -= 1
        return " ".join(takewhile(self.names.__contains__, map(bare, one.words[start:])))

    def is_own(self, reading: Reading, one: Statement, pronoun: str = "") -> bool:
        """Whether the subject of a player's sentence is their own character."""
        opening, speaker = pronoun or one.opening, reading.speaker
        if speaker is None:
            return False
        if opening not in _PRONOUNS:
            return opening in lexicon.FIRST_PERSON or is_called(speaker, self.subject(one))
        if any(is_called(speaker, name) for name in self.named(one)):
            return False  # “He stabs Orrin”
        return self._means_own(reading, one, _PRONOUNS[opening])

    def speaker(self, reading: Reading, one: Statement) -> str | None:
        """Who says this, where the post leaves no doubt. A paragraph has one speaker."""
        paragraph = [other for other in reading.statements if other.paragraph == one.paragraph]
        tagged = {name for other in paragraph if (name := self._tagged(other))}
        if tagged:
            return tagged.pop() if len(tagged) == 1 else None
        if name := self._voices.get((reading.speaker, one.colour)):
            return name
        tags = {bare(word) for other in paragraph for word in other.around.lower().split()}
        told = [other for other in paragraph if not other.spoken]
        if reading.voiced:
            others = (self.subject(other) for other in told)
            alone = all(not name or is_called(reading.speaker, name) for name in others)
            return reading.speaker if alone else None
        if reading.speaker:
            if "i" in tags:
                return reading.speaker
            if pronouns := tags & {"he", "she", "they"}:
                own = len(pronouns) == 1 and self._means_own(reading, one, pronouns.pop())
                return reading.speaker if own else None
            if told and all(self.is_own(reading, other) for other in told):
                return reading.speaker
            return (
                reading.speaker if len(paragraph) == len(reading.statements) > len(told) else None
            )
        # Whoever the narration was last about speaks, unless a pronoun says otherwise.
        start = paragraph[0].index
        if tags & {"he", "she"} and not told and start:
            before = reading.statements[start - 1].paragraph
            told = [other for other in reading.statements[:start] if other.paragraph == before]
        if not told or told[0].index > one.index or any(other.spoken for other in told):
            return None
        subjects = {self.subject(other) for other in told if other.opening not in _PRONOUNS}
        meant = {_PRONOUNS.get(word) for other in told for word in other.lower} | tags
        if len(subjects) != 1 or {"he", "she"} <= meant:
            return None
        name = subjects.pop()
        return name if name and not any(is_called(who, name) for who in self._pronouns) else None

    def _means_own(self, reading: Reading, one: Statement, pronoun: str) -> bool:
        if pronoun == "they" or self._pronouns.get(reading.speaker, pronoun) != pronoun:
            return False
        for earlier in reversed(reading.statements[: one.index]):
            name = "" if earlier.spoken else self.subject(earlier)
            if is_called(reading.speaker or "", name):
                break
            if name and earlier.paragraph == one.paragraph:
                theirs = (used for who, used in self._pronouns.items() if is_called(who, name))
                if next(theirs, pronoun) == pronoun:
                    return False
        return True

    def _tagged(self, one: Statement) -> str | None:
        """The name in “said Jory” or “the Provost said”."""
        if one.label:
            return one.label.title() if one.label.isupper() else one.label
        words = lexicon.words_in(one.around)
        for at, word in enumerate(words):
            if word in lexicon.SAYING:
                before, after = words[:at], words[at + 1 :]
                side = before or after
                article = side[:1] in (["the"], ["The"])
                name = list(takewhile(self.names.__contains__, side[article:]))
                if article and (name or len(side) == 2):
                    return " ".join(["The", *(name or side[1:])])
                return " ".join(name) or None
        return None


def is_called(person: str | None, name: str) -> bool:
    """Whether it is the person's name, or a part of it."""
    return bool(person and name) and {*name.lower().split()} <= {
        *lexicon.words_in((person or "").lower())
    }


@lru_cache(maxsize=32)
def _capitalised(names: tuple[str, ...]) -> frozenset[str]:
    words = map(bare, lexicon.words_in(" ".join(names)))
    return frozenset(w for w in words if w[0].isupper() and w.lower() not in lexicon.NOT_NAMES)


def _uncapitalised(readings: Sequence[Reading], name: str) -> bool:
    own = (
        one
        for reading in readings
        if is_called(reading.speaker, name)
        for one in reading.statements
    )
    return any(one.words[:1] in (["i"], [name.lower()]) for one in own)


def _names_in(readings: Sequence[Reading]) -> set[str]:
    """Words with a capital that their place in a sentence doesn't explain."""
    statements = [one for reading in readings if reading.english for one in reading.statements]
    anywhere = Counter(word for one in statements for word in one.words)
    inner = Counter(word for one in statements for word in one.words[1:])
    inner.update(word for one in statements for word in lexicon.words_in(one.around)[1:])
    return {
        name
        for word in anywhere | inner
        if word[0].isupper() and not (name := bare(word)).isupper()
        if (lower := name.lower()) not in lexicon.NOT_NAMES
        if inner[word] > anywhere[lower] / 3 or (anywhere[word] > 1 and not anywhere[lower])
    }
