"""The passages of a post that could stand in a recap, each with its subject and its worth."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from projections.recap import lexicon
from projections.recap.cast import Reading, is_called, subject_word
from projections.recap.english import length_of
from projections.recap.lexicon import bare
from projections.recap.salience import Salience
from projections.recap.statements import Statement

NARRATOR = "The GM"
_LONG, _LONGEST = 22, 45  # words in a sentence
_CLAUSE = re.compile(r"; | [—–-] |—|, (?=and |like |which |as |so |with |while )|: ")
_NEW_CLAUSE = re.compile(r"(?:[;:] |, (?=and |but |so ))")
_QUALIFIERS = lexicon.HEDGES | lexicon.NEGATIONS | {"but", "except", "or", "unless", "until"}
_MOST = 4  # excerpts that are offered from one post


@dataclass(frozen=True, slots=True, order=True)
class Extract:
    """A sentence, or part of one. With `by`, it is given as that person's words."""

    index: int
    text: str
    by: str = ""
    spoken: bool = False
    starts: bool = True  # as the sentence does
    ends: bool = True


@dataclass(frozen=True, slots=True)
class Excerpt:
    """A sentence, after any other that it needs to be understood."""

    extracts: tuple[Extract, ...]
    worth: float
    gist: frozenset[str]
    names: frozenset[str]


def excerpts_of(reading: Reading, salience: Salience, *, errand: bool) -> list[Excerpt]:
    """The best few, from the best down."""
    fit = [one for one in reading.statements if one.words and not (one.doubtful or one.talk)]
    ranked = sorted(
        ((salience.of(reading, one, errand=errand), one.index) for one in fit), reverse=True
    )
    found = [
        _excerpt(reading, reading.statements[index], salience, worth, errand)
        for worth, index in ranked[: 2 * _MOST]
    ]
    return sorted(found, key=lambda one: -one.worth)[:_MOST]


def whole_of(reading: Reading, salience: Salience, text: str, *, errand: bool) -> Excerpt:
    """A few words, which are told all together or not at all."""
    statements, cast = reading.statements, salience.cast
    worth = max(salience.of(reading, one, errand=errand) for one in statements)
    first = statements[0]
    said = all(one.spoken for one in statements) and not any(one.around for one in statements)
    by = _voice(reading, first, salience, statements)
    by = by or (reading.speaker or NARRATOR if said else "")
    return Excerpt(
        (Extract(0, text, by),),
        worth,
        frozenset().union(*map(salience.gist, statements)),
        frozenset(name for one in statements for name in cast.named(one)),
    )


def _excerpt(
    reading: Reading, one: Statement, salience: Salience, worth: float, errand: bool
) -> Excerpt:
    cast = salience.cast
    one, extract = _shortened(reading, one, salience, errand)
    used, extracts = [one], [extract]
    if one.spoken:
        speaker = cast.speaker(reading, one) if reading.english else None
        if speaker is None:
            worth *= 0.4 if lexicon.FIRST_PERSON.intersection(map(bare, one.lower)) else 0.7
        extracts = [replace(extract, by=speaker or "Someone", spoken=True)]
    elif _leans_back(reading, one, salience) and (earlier := _antecedent(reading, one, salience)):
        earlier, lead = _shortened(reading, earlier, salience, errand)
        used, worth = [earlier, one], 0.9 * worth
        by = _voice(reading, earlier, salience, used)
        extracts = [replace(lead, by=by), replace(extract, by=by)]
    else:
        extracts = [replace(extract, by=_voice(reading, one, salience, used))]
    if _leans_back(reading, used[0], salience):
        worth *= 0.5
    names = frozenset(name for each in used for name in cast.named(each))
    return Excerpt(tuple(extracts), worth, salience.gist(one), names)


def _leans_back(reading: Reading, one: Statement, salience: Salience) -> bool:
    """Whether its subject is a pronoun that its author's name won't explain."""
    opening = _pronoun(one, salience)
    if not reading.english or opening not in lexicon.THIRD_PERSON | lexicon.POINTERS:
        return False
    return one.spoken or not salience.cast.is_own(reading, one)


def _pronoun(one: Statement, salience: Salience) -> str:
    """The word that opens it or, in “When the door gave, he ran”, the pronoun that comes first."""
    opening = subject_word(one)
    if opening in ("this", "that", "one", "both") and not lexicon.AUXILIARIES & {*one.lower[1:3]}:
        opening = ""
    for word in map(bare, one.words):
        if word in salience.cast.names:
            break
        if word in ("he", "she"):
            return word
    return opening


def _antecedent(reading: Reading, one: Statement, salience: Salience) -> Statement | None:
    """The last sentence to name anyone, if it is close enough to be whom the pronoun means."""
    for earlier in reversed(reading.statements[max(0, one.index - 3) : one.index]):
        if earlier.spoken or earlier.doubtful or earlier.talk:
            return None
        adjacent = earlier.index == one.index - 1
        if not (adjacent or earlier.paragraph == one.paragraph):
            return None
        named = salience.cast.named(earlier)
        if not _leans_back(reading, earlier, salience):
            if salience.cast.subject(earlier) or (adjacent and named):
                return earlier
            if named or _pronoun(one, salience) in lexicon.POINTERS:
                return None
    return None


def _voice(reading: Reading, first: Statement, salience: Salience, all_of: list[Statement]) -> str:
    """Nobody's, if the words can stand in the story by themselves."""
    words = {bare(word) for one in all_of if not one.spoken for word in one.lower}
    personal = reading.english and not words.isdisjoint(lexicon.FIRST_PERSON)
    if reading.speaker:
        # A player speaks only for their own character.
        own = is_called(reading.speaker, salience.cast.subject(first)) and not first.spoken
        return "" if own and not personal else reading.speaker
    addressed = subject_word(first) in lexicon.SECOND_PERSON and not first.spoken
    leans = not first.spoken and _leans_back(reading, first, salience)
    return NARRATOR if personal or addressed or leans else ""


def _shortened(
    reading: Reading, one: Statement, salience: Salience, errand: bool
) -> tuple[Statement, Extract]:
    """The fewest clauses of a long sentence that keep nearly all of its worth."""
    best = one, Extract(one.index, one.text)
    if length_of(one.text) <= _LONG:
        return best
    enough = 0.9 * salience.of(reading, one, errand=errand)
    for start, end in _cuts(one, salience) if reading.english and "“" not in one.text else ():
        part = replace(one, text=one.text[start:end])
        fits = 6 <= len(part.words) < len(best[0].words)
        if fits and salience.of(reading, part, errand=errand) >= enough:
            best = part, Extract(one.index, part.text, starts=not start, ends=end == len(one.text))
    if length_of(best[0].text) > _LONGEST:
        words = best[0].text.split()
        text = " ".join(words[-_LONGEST:])[-(8 if len(words) > _LONGEST else 2) * _LONGEST :]
        return replace(one, text=text), replace(best[1], text=text, starts=False)
    return best


def _cuts(one: Statement, salience: Salience) -> Iterator[tuple[int, int]]:
    """Runs of clauses that leave out nothing which could change their sense."""
    text = one.text
    starts, ends = [0], [len(text)]
    for found in _NEW_CLAUSE.finditer(text):
        before = replace(one, text=text[: found.start()])
        rest = replace(one, text=text[found.end() :])
        reported = lexicon.FANCIES.search(before.plain) or _holds(before, _REPORTING)
        if salience.cast.subject(rest) and not reported:
            starts.append(found.end())
    for found in _CLAUSE.finditer(text):
        if not _holds(replace(one, text=text[found.end() :]), _REPORTING | _QUALIFIERS):
            ends.append(found.start())
    return ((start, end) for start in starts for end in ends if start < end)


_REPORTING = lexicon.HEDGES | lexicon.THOUGHTS | lexicon.SAYING | {"claims", "claimed", "unless"}


def _holds(one: Statement, words: frozenset[str]) -> bool:
    return any(word in words or word.endswith("n't") for word in one.lower)


def in_order(excerpts: Sequence[Excerpt]) -> list[Extract]:
    """Their sentences as the post has them, each once."""
    return sorted({one.index: one for excerpt in excerpts for one in excerpt.extracts}.values())
