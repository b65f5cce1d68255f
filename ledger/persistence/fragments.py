"""Words as the index holds them: hashes of the few letters that follow each place in a word.

So any stretch of a word can be looked up, in scripts with spaces or without, and both databases
see the same plain tokens, whatever was typed. A token is the hash of a stem, then that of the stem
with one more letter, and with two. Fewer letters therefore give the start of a token.

An entry is removed by making its tokens again, so a change here needs a new index.
"""

import html
import re
from collections.abc import Iterator
from functools import lru_cache
from hashlib import blake2b

import orjson

from moves.names import fold

# Not \w, which leaves out the vowels of Thai and Hindi, and changes with Python's version.
_LETTER = "[a-z\u00c0-\u1fff\u2c00-\u2dff\u3040-\U0010ffff]"
_FIRST_SIGN = "\u3040"  # from here on, as in Chinese, one character says as much as three letters
_SIGN = f"[{_FIRST_SIGN}-\U0010ffff]"
_WORD = re.compile(f"{_LETTER}{{1,40}}")
_FRAGMENT = re.compile(f"(?=({_SIGN}{_LETTER}{{0,2}}|{_LETTER}{{3,5}}|#[0-9]+))")
# Whatever markup can stand inside a word, as in [size=150]T[/size]he.
_MARKUP = re.compile(r"\]\([^()\n]*\)|\[[^\[\]\n]*\](?!\()|<[^<>\n]*>|[\[*_~`|\\]")
_DIGITS = (6, 3, 2)
TOKEN_LENGTH = sum(_DIGITS)
_PIECE = 20_000  # characters, whose tokens stay within the megabyte of a tsvector
_OVERLAP = 200
_SHORT = 20


def words_in(folded: str) -> list[str]:
    """The runs of letters that the index could be asked for."""
    return _WORD.findall(folded)


def can_be_looked_up(word: str) -> bool:
    return _FRAGMENT.search(word) is not None


def tokens_of_word(campaign: str, word: str) -> list[str]:
    """What a part that holds the word has: these tokens or, for a short one, its continuation."""
    tokens = [_token(campaign, one) for one in _FRAGMENT.findall(word)]
    return [one for one in tokens if len(one) == TOKEN_LENGTH] or tokens[:1]


def tokens_of_part(campaign: str, value: bytes) -> list[str]:
    """Its tokens with spaces between, in pieces that each hold whole words. Most have one."""
    try:
        text = " ".join(_readings(orjson.loads(value)))
    except orjson.JSONDecodeError:
        return []  # the store takes any bytes
    pieces = []
    for start in range(0, len(text), _PIECE):
        tokens: set[str] = set()
        for typed in set(text[start : start + _PIECE + _OVERLAP].split()):
            tokens.update((_remembered if len(typed) < _SHORT else _tokens)(campaign, typed))
        pieces.append(" ".join(tokens))
    return [*filter(None, pieces)]


def strings_in(value: object) -> Iterator[str]:
    """The strings of a JSON value, at any depth, without its keys."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for one in value.values() if isinstance(value, dict) else value:
            yield from strings_in(one)


def _readings(value: object) -> Iterator[str]:
    if not (isinstance(value, dict) and value.get("markup")):
        yield from strings_in(value)
        return
    yield (source := str(value["text"]))
    if (bare := html.unescape(_MARKUP.sub("", source))) != source:
        yield " ".join(sorted(set(bare.split()).difference(source.split())))


def _tokens(campaign: str, typed: str) -> tuple[str, ...]:
    return tuple([_token(campaign, one) for one in _FRAGMENT.findall(fold(typed))])


_remembered = lru_cache(maxsize=2**14)(_tokens)


@lru_cache(maxsize=2**14)
def _token(campaign: str, fragment: str) -> str:
    """Keyed, so that campaigns share no token and none is slowed by the words of another."""
    key = campaign.encode()[: blake2b.MAX_KEY_SIZE]

    def digest(letters: str) -> str:
        return blake2b(letters.encode(), key=key).hexdigest()

    if fragment[0] == "#":
        return digest(fragment)[:TOKEN_LENGTH]
    lengths = range(1 if fragment[0] >= _FIRST_SIGN else 3, len(fragment) + 1)
    return "".join([digest(fragment[:n])[:size] for n, size in zip(lengths, _DIGITS, strict=False)])
