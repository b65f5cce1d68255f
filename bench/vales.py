"""The requests that the members of a realistic campaign send."""

import json
import secrets
from collections.abc import Iterator
from itertools import count, cycle, repeat
from random import Random

from bench.load import request, visit
from bench.players import Table
from bench.realistic import GM, PARTY, POST, Author, token_of
from bench.setting import VALES

_READER = token_of("m2")  # plays c1, who is out in r1
_OTHER_PARTY = Table(
    VALES, {f"c{n}": token_of(f"m{n + 1}") for n in range(PARTY + 1, 2 * PARTY + 1)}
)
_PATHS = {"home": "", "sheet": "/characters/c1", "map": "/world", "region": "/regions/r1"}


def pages() -> dict[str, Iterator[bytes]]:
    return {name: repeat(visit(VALES, path, _READER)) for name, path in _PATHS.items()}


def desk() -> Iterator[bytes]:
    return repeat(visit(VALES, "/desk", token_of(GM)))


def recap(session: int) -> Iterator[bytes]:
    return repeat(visit(VALES, f"/recaps?session={session}", _READER))


def searches() -> Iterator[bytes]:
    """Each for another word that nobody wrote."""
    return (visit(VALES, f"/log?search=zzzz{number}", _READER) for number in count())


def rolls() -> Iterator[bytes]:
    return _OTHER_PARTY.rolls(texts=_texts(), markup="bbcode")


def posts() -> Iterator[bytes]:
    path = f"{_OTHER_PARTY.address}/commands/narrate"
    for (who, token), text in zip(cycle(_OTHER_PARTY.tokens.items()), cycle(_texts())):
        body = json.dumps({"character": who, "text": text}).encode()
        yield request(path, token, body, secrets.token_hex(16))


def _texts() -> list[str]:
    author = Author(Random(2))
    return [author.text(POST, "bbcode") for _ in range(250)]
