"""Notes for the GM, grouped so that each kind of doubt takes one line."""


class Doubts:
    def __init__(self) -> None:
        self._names: dict[str, dict[str, None]] = {}

    def add(self, doubt: str, name: str) -> None:
        self._names.setdefault(doubt, {})[name[:150]] = None

    def lines(self) -> list[str]:
        # Semicolons, since some names have commas in them.
        found = self._names.items()
        return [f"{doubt} ({len(names)}): {'; '.join(names)}." for doubt, names in found]
