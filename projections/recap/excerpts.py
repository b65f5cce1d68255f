"""The passages of a post that could stand in a recap, each with its subject and its worth."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from projections.recap import lexicon
from projections.recap.cast import is_called
from projections.recap.english import length_of, trimmed
from projections.recap.lexicon import bare
from projections.recap.readings import Reading
from projections.recap.salience import Salience
from projections.recap.statements import Statement

NARRATOR = "The GM"
_LONG, _LONGEST = 16, 45  # words in a sentence
_CLAUSE = re.compile(r"; | [—–-] |—|, (?=and |like |which |as |so |with |while )|: ")
_NEW_CLAUSE = re.compile(r"[;:] |, (?:and|so) |, (?=but )")
_QUALIFIERS = lexicon.HEDGES | lexicon.NEGATIONS | {"but", "except", "or", "unless", "until"}
_REPORTING = lexicon.HEDGES | lexicon.THOUGHTS | lexicon.SAYING | {"claims", "claimed", "unless"}
_QUOTED = re.compile("“[^”]*”")
_ALSO_ARTICLES = frozenset(("this", "that", "these", "those", "one", "both", "another", "neither"))
_VERBS = lexicon.AUXILIARIES - {"all"} | lexicon.UNREAL | {"of"}
_MOST = 5  # excerpts that are offered from one post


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


def excerpts_of(reading: Reading, salience: Salience) -> list[Excerpt]:
    """The best few, from the best down."""
    statements = [_read_out(reading, one) for one in reading.statements]
    fit = [one for one in statements if one.words and not (one.doubtful or one.talk)]
    if not fit:
        # Its opening, as its author's words, is all that can safely be told.
        extract = Extract(0, trimmed(reading.statements[0].text, 200), reading.speaker or NARRATOR)
        return [Excerpt((extract,), 0, frozenset(), frozenset())]
    ranked = sorted(((salience.of(reading, one), one.index) for one in fit), reverse=True)
    # Nearly all of a post is never told, so only what has a chance is worked on.
    likely = ranked[:1] + [
        one for one in ranked[1 : _MOST + 1] if reading.english and one[0] > salience.likely
    ]
    found = [_excerpt(reading, statements[index], salience, worth) for worth, index in likely]
    return sorted(found, key=lambda one: -one.worth)


def whole_of(reading: Reading, salience: Salience, text: str) -> Excerpt:
    """A few words, which are told all together or not at all."""
    statements, cast = reading.statements, salience.cast
    worth = max(salience.of(reading, one) for one in statements)
    first = statements[0]
    said = all(one.spoken for one in statements) and not any(one.around for one in statements)
    by = _voice(reading, first, salience, statements)
    by = by or (
        reading.speaker or NARRATOR if said or any(one.doubtful for one in statements) else ""
    )
    return Excerpt(
        (Extract(0, text, by),),
        worth,
        frozenset().union(*(one.gist for one in statements)),
        frozenset(name for one in statements for name in cast.named(one)),
    )


def _read_out(reading: Reading, one: Statement) -> Statement:
    """The GM's documents are told as speech is. A player's italics are more often thoughts."""
    if one.document and not reading.by_a_player:
        return replace(one, spoken=True, doubtful=False)
    return one


def _excerpt(reading: Reading, one: Statement, salience: Salience, worth: float) -> Excerpt:
    cast = salience.cast
    one, extract = _shortened(reading, one, salience)
    if not (extract.starts and extract.ends):
        worth = salience.of(reading, one)
    worth *= 0.6 if length_of(one.text) >= _LONGEST else 1
    used, extracts = [one], [extract]
    if one.spoken:
        speaker = one.document or (cast.speaker(reading, one) if reading.english else None)
        if speaker is None:
            worth *= 0.75 if lexicon.FIRST_PERSON.intersection(map(bare, one.lower)) else 0.9
        extracts = [replace(extract, by=speaker or "Someone", spoken=True)]
    elif _leans_back(reading, one, salience) and (earlier := _antecedent(reading, one, salience)):
        earlier, lead = _shortened(reading, earlier, salience)
        used, worth = [earlier, one], 0.9 * worth
        by = _voice(reading, earlier, salience, used)
        extracts = [replace(lead, by=by), replace(extract, by=by)]
    else:
        extracts = [replace(extract, by=_voice(reading, one, salience, used))]
    if _leans_back(reading, used[0], salience):
        worth *= 0.8 if cast.named(one) else 0.5
    names = frozenset(name for each in used for name in cast.named(each))
    return Excerpt(tuple(extracts), worth, one.gist, names)


def _leans_back(reading: Reading, one: Statement, salience: Salience) -> bool:
    """Whether its subject is a pronoun that its author's name won't explain."""
    opening = _pronoun(one, salience)
    if not reading.english or opening not in lexicon.THIRD_PERSON | lexicon.POINTERS:
        return False
    return one.spoken or not salience.cast.is_own(reading, one, opening)


def _pronoun(one: Statement, salience: Salience) -> str:
    """The word that opens it or, in “When the door gave, he ran”, the pronoun that comes first."""
    opening = one.opening
    following = one.lower[one.lower.index(opening) + 1 :][:1] if opening in one.lower else ["is"]
    if opening in _ALSO_ARTICLES and not _VERBS.intersection(following):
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
            someone = earlier.opening in ("the", "a", "an") and earlier.paragraph == one.paragraph
            if salience.cast.subject(earlier) or (adjacent and (named or someone)):
                return earlier
            if named or _pronoun(one, salience) in lexicon.POINTERS:
                return None
    return None


def _voice(reading: Reading, first: Statement, salience: Salience, all_of: list[Statement]) -> str:
    """Nobody's, if the words can stand in the story by themselves."""
    told = _QUOTED.sub("", " ".join(one.text for one in all_of if not one.spoken))
    words = set(map(bare, lexicon.words_in(told.lower())))
    personal = reading.english and not words.isdisjoint(lexicon.FIRST_PERSON)
    if reading.speaker:
        # A player speaks only for their own character.
        own = is_called(reading.speaker, salience.cast.subject(first)) and not first.spoken
        return "" if own and not personal else reading.speaker
    addressed = first.opening in lexicon.SECOND_PERSON and not first.spoken
    leans = not first.spoken and _leans_back(reading, first, salience)
    return NARRATOR if personal or addressed or leans else ""


def _shortened(reading: Reading, one: Statement, salience: Salience) -> tuple[Statement, Extract]:
    """The fewest clauses of a long sentence that keep nearly all of its worth."""
    best = one, Extract(one.index, one.text)
    if length_of(one.text) <= _LONG:
        return best
    cuts = _cuts(one, salience) if reading.english and "“" not in one.text else []
    enough = 0.9 * salience.of(reading, one) if cuts else 0
    for start, end in sorted(cuts, key=lambda cut: cut[1] - cut[0])[:_MOST]:
        part = one.part(start, end)
        if len(part.words) >= 4 and salience.of(reading, part) >= enough:
            best = part, Extract(one.index, part.text, starts=not start, ends=end == len(one.text))
            break
    if length_of(best[0].text) > _LONGEST:
        words = best[0].text.split()
        text = " ".join(words[-_LONGEST:])[-(8 if len(words) > _LONGEST else 2) * _LONGEST :]
        return replace(one, text=text), replace(best[1], text=text, starts=False)
    return best


def _cuts(one: Statement, salience: Salience) -> list[tuple[int, int]]:
    """Runs of clauses that leave out nothing which could change their sense."""
    text = one.text
    if len(one.words) > 3 * _LONGEST:
        return []
    starts, ends = [0], [len(text)]
    for found in _NEW_CLAUSE.finditer(text):
        before = one.part(0, found.start())
        rest = one.part(found.end())
        reported = lexicon.FANCIES.search(before.plain) or _holds(before, _REPORTING)
        if salience.cast.subject(rest) and not reported and _holds(rest, lexicon.GRAMMAR):
            starts.append(found.end())
    for found in _CLAUSE.finditer(text):
        rest = one.part(found.end())
        if len(rest.words) > 3 and not _bears_on_it(rest):
            ends.append(found.start())
    return [(start, end) for start in starts for end in ends if 0 < end - start < len(text)]


def _bears_on_it(rest: Statement) -> bool:
    """Whether the end of a sentence qualifies its start, or has news of its own."""
    if rest.lower[0] == "like":
        return _holds(rest, frozenset(("but", "except")))
    qualifiers = _QUALIFIERS if rest.lower[0] == "and" else _QUALIFIERS | _REPORTING
    news = any(lexicon.DEEDS.get(stem, 0) >= 2 or stem in lexicon.STATES for stem in rest.gist)
    return news or _holds(rest, qualifiers) or bool(lexicon.FANCIES.search(rest.plain))


def _holds(one: Statement, words: frozenset[str]) -> bool:
    return any(word in words or word.endswith("n't") for word in one.lower)


def in_order(excerpts: Sequence[Excerpt]) -> list[Extract]:
    """Their sentences as the post has them, each once."""
    return sorted({one.index: one for excerpt in excerpts for one in excerpt.extracts}.values())
