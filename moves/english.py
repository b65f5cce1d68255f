"""Counts in English, for every message, page and post."""


def plural(count: int, one: str, many: str = "") -> str:
    """A count with its noun: "1 roll", "1,200 rolls". Give `many` where adding an s won't do."""
    return f"{count:,} {one if count == 1 else many or one + 's'}"
