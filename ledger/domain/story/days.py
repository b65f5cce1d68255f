"""A day to come, as people name it in English: Monday, tomorrow, 14 March or 2027-01-04."""

import re
from datetime import date, timedelta

from moves.english import MONTHS, WEEKDAYS

# Without a year, a day that passed this lately is a slip, and not one of next year.
_LATELY = timedelta(days=31)


def _named(names: tuple[str, ...]) -> str:
    """Each name, or three letters or more of its start."""
    starts = (name[:length] for name in names for length in range(len(name), 2, -1))
    return rf"(?:{'|'.join(starts)})\b"


_WEEKDAY, _MONTH, _NTH = _named(WEEKDAYS), _named(MONTHS), "(?:st|nd|rd|th)"
_YEAR = r"(?:,? (?P<year>[0-9]{4}))?"
_ON = rf"(?:{_WEEKDAY}\.?,? )?(?:the )?"
# The first that fits is taken. No 3/4 is read, since March and April would both be guesses.
_FORMS = [
    re.compile(rf"{form}(?: morning| afternoon| evening| night)?\b", re.IGNORECASE | re.ASCII)
    for form in (
        rf"{_ON}(?P<year>[0-9]{{4}})-(?P<month>[0-9]{{1,2}})-(?P<day>[0-9]{{1,2}})",
        rf"{_ON}(?P<day>[0-9]{{1,2}}){_NTH}?\.? (?:of )?(?P<month>{_MONTH}){_YEAR}",
        rf"{_ON}(?P<month>{_MONTH})\.? (?:the )?(?P<day>[0-9]{{1,2}}){_NTH}?{_YEAR}",
        rf"{_ON}(?P<day>[0-9]{{1,2}}){_NTH}",
        rf"(?:next |this )?(?P<weekday>{_WEEKDAY})",
        "tomorrow",
    )
]


def read_day(words: str, today: date) -> tuple[date | None, str]:
    """The day that the words begin with, if any, and the words after it."""
    for form in _FORMS:
        if found := form.match(words):
            try:
                return _meant(found.groupdict(), today), words[found.end() :]
            except ValueError:  # such as 31 June
                break
    return None, words


def _place(start: str, names: tuple[str, ...]) -> int:
    return [name[:3] for name in names].index(start[:3].title())


def _meant(said: dict[str, str], today: date) -> date:
    if "weekday" in said:
        return today + timedelta((_place(said["weekday"], WEEKDAYS) - today.weekday()) % 7 or 7)
    if "day" not in said:
        return today + timedelta(1)
    day = int(said["day"])
    if "month" not in said:
        return (today if day > today.day else today.replace(day=1) + timedelta(31)).replace(day=day)
    month = int(said["month"]) if said["month"].isdecimal() else _place(said["month"], MONTHS) + 1
    since = today - _LATELY
    return date(
        int(said["year"] or since.year + ((month, day) < (since.month, since.day))), month, day
    )
