"""Times as events write them: UTC, to the millisecond, in an order that sorts as text."""

from datetime import UTC, datetime, timedelta

LEEWAY = timedelta(minutes=10)  # by which the clocks of a host's machines may differ
LONG_REST = timedelta(days=60)


def now() -> datetime:
    return datetime.now(UTC)


def stamp(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def is_ahead(time: str, of: str, by: timedelta = LEEWAY) -> bool:
    return time > of and datetime.fromisoformat(time) - datetime.fromisoformat(of) > by
