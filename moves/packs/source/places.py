"""The line numbers of places in a TOML file, such as `moves.leap.options[2].text`.

`tomllib` keeps no positions, so this walks the text again. It is given only valid TOML.
"""

import re
from collections import Counter
from collections.abc import Iterator

_TOKEN = re.compile(
    r'''#[^\n]*|"""(?:\\.|[^\\])*?"{3,5}|\'\'\'.*?\'{3,5}|"(?:\\.|[^"\\])*"|'[^']*'|[\w+:-]+|\S|\n''',
    re.DOTALL,
)
_LAST_STEP = re.compile(r"(\[\d+\]|\.?[^.\[]*|\[)$")


class Places:
    def __init__(self, text: str) -> None:
        self._lines: dict[str, int] = {}
        self._line = 1
        self._items: Counter[str] = Counter()
        self._tokens = self._scan(text)
        table = ""
        for token in self._tokens:
            if token == "[":
                table = self._heading()
            elif token not in ("\n", "]"):
                self._entry(table, token)

    def line(self, place: str) -> int | None:
        """The line of the place, or else of the nearest thing that holds it."""
        while place and place not in self._lines:
            place = _LAST_STEP.sub("", place, count=1)
        return self._lines.get(place)

    def _scan(self, text: str) -> Iterator[str]:
        for found in _TOKEN.finditer(text):
            if not found[0].startswith("#"):
                yield found[0]
            self._line += found[0].count("\n")

    def _note(self, place: str) -> str:
        self._lines.setdefault(place, self._line)
        return place

    def _key(self, place: str, token: str) -> str:
        while token not in ("=", "]"):
            if token != ".":
                if place in self._items:
                    place += f"[{self._items[place]}]"
                place = self._note(f"{place}.{token.strip(chr(34) + chr(39))}".removeprefix("."))
            token = next(self._tokens, "=")
        return place

    def _heading(self) -> str:
        if (token := next(self._tokens, "]")) != "[":
            return self._key("", token)
        place = self._key("", next(self._tokens, "]"))
        self._items[place] += 1
        return self._note(f"{place}[{self._items[place]}]")

    def _entry(self, table: str, token: str) -> None:
        self._value(self._key(table, token), next(self._tokens, ""))

    def _value(self, place: str, token: str) -> None:
        if token == "{":
            while (token := next(self._tokens, "}")) != "}":
                if token not in (",", "\n"):
                    self._entry(place, token)
        elif token == "[":
            item = 1
            while (token := next(self._tokens, "]")) != "]":
                if token == ",":
                    item += 1
                elif token != "\n":
                    self._value(self._note(f"{place}[{item}]"), token)
