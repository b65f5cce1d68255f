"""Counts, lists and days in English, for every message, page and post."""

from collections.abc import Iterable
from datetime import date

# Not the `calendar` module's, which follow the process's locale.
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)


def plural(count: int, one: str, many: str = "") -> str:
    """A count with its noun: "1 roll", "1,200 rolls". Give `many` where adding an s won't do."""
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def listed(words: Iterable[str], joiner: str = "or") -> str:
    """All the words as "a, b or c", or "" if there are none."""
    *first, last = list(words) or [""]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def listing(items: Iterable[object], joiner: str = "or", most: int = 20) -> str:
    """As `listed`, but a long list ends in "or 5 more" and an empty one is "none"."""
    words = [str(item) for item in items]
    if len(words) > most:
        words[most:] = [f"{len(words) - most} more"]
    return listed(words, joiner) or "none"


def day_in_words(day: date) -> str:
    """As in "Monday 4 January"."""
    return f"{WEEKDAYS[day.weekday()]} {day.day} {MONTHS[day.month - 1]}"
