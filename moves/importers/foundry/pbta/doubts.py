"""Notes for the GM, grouped so that each kind of doubt takes one line."""

_MOST_NAMES = 80


class Doubts:
    def __init__(self) -> None:
        self._names: dict[str, dict[str, None]] = {}

    def add(self, doubt: str, name: str) -> None:
        self._names.setdefault(doubt, {})[name[:60]] = None

    def lines(self) -> list[str]:
        return [f"{doubt}: {_some(list(names))}." for doubt, names in self._names.items()]


def _some(names: list[str]) -> str:
    if len(names) > _MOST_NAMES:
        names[_MOST_NAMES:] = [f"and {len(names) - _MOST_NAMES:,} more"]
    return "; ".join(names)  # some names have commas in them
