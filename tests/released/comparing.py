"""Compares JSON with what the release gave. Fields may be added, and wrong results corrected."""

import re

from tests.released.corrections import is_corrected

_HASH = re.compile(r"[0-9a-f]{64}")


def differences(then, now, place=""):
    """A sentence for each value of `then` that `now` lacks or has changed."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            if key in now:
                yield from differences(value, now[key], f"{place}.{key}")
            else:
                yield f"{place}.{key} is gone"
    elif isinstance(then, list) and isinstance(now, list):
        if len(then) != len(now):
            if not is_corrected(place, then, now):
                yield f"{place} had {len(then)} items, and has {len(now)}"
        else:
            for index, (old, new) in enumerate(zip(then, now, strict=True)):
                yield from differences(old, new, f"{place}[{index}]")
    elif not (_same(then, now) or is_corrected(place, then, now)):
        yield f"{place} was {then!r:.200}, and is {now!r:.200}"


def _same(then, now):
    if isinstance(then, float) and isinstance(now, float):
        return abs(then - now) < 1e-9
    return then == now and isinstance(then, bool) == isinstance(now, bool)


def shape(value, place=""):
    """Every key's path, and every value's type unless it is null: `.events[].event.seq:int`."""
    found = {place} if value is None else {place, f"{place}:{type(value).__name__}"}
    if isinstance(value, dict):
        for key, inner in value.items():
            found |= shape(inner, f"{place}.{'HASH' if _HASH.fullmatch(key) else key}")
    elif isinstance(value, list):
        for inner in value:
            found |= shape(inner, f"{place}[]")
    return found
