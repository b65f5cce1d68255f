"""Pydantic's errors in plain words. None repeats the input, which may be long or secret."""

import re
from collections.abc import Callable, Sequence

from pydantic_core import ErrorDetails

from moves.english import plural
from moves.fields import SLUG

Location = Sequence[int | str]

_DEMANDS = {
    "missing": "must be given",
    "extra_forbidden": "means nothing here. Check its spelling",
    "string_too_long": "must be at most {max_length} characters long",
    "string_too_short": "must not be blank",
    "string_pattern_mismatch": "doesn't look right. Copy it again, whole and with nothing added",
    "string_unicode": "has a character that can't be stored. Type it again",
    "greater_than": "must be more than {gt}",
    "greater_than_equal": "must be {ge} or more",
    "less_than": "must be less than {lt}",
    "less_than_equal": "must be {le} or less",
    "int_parsing_size": "has too many digits",
    "literal_error": "must be {expected}",
    "enum": "must be {expected}",
    "value_error": "{error}",
    # Any other error is judged by the first word of its type.
    "string": "must be text",
    "int": "must be a whole number, such as 2 or -1",
    "float": "must be a number",
    "bool": "must be true or false",
    "tuple": "must be a list",
    "list": "must be a list",
    "dict": "must be a set of names with values",
    "model": "must be a set of names with values",
}
# The fields whose own names would mean little to a person.
_SPOKEN = {
    "api_key": "API key",
    "api_url": "API address",
    "by": "amount",
    "client_commit": "commitment",
    "dealt": "harm dealt",
    "faces": "dice",
    "filled": "segments filled",
    "formula": "dice",
    "gm_name": "GM's name",
    "guild": "server id",
    "lasts": "kind of bonus",
    "later": "choice for later events",
    "line": "play line",
    "max_damage": "maximum damage",
    "patience_days": "days of patience",
    "seq": "event's number",
    "taken": "harm taken",
    "to": "destination",
    "until": "end",
    "url": "address",
    "using": "extras",
}
# A step that names a member of a union, and not a field.
_TYPE = re.compile(r"int|str|bool|constrained-\w+|.*\[.*|[A-Z][a-z]+(?:[A-Z][a-z]+)*")


def demand(problem: ErrorDetails) -> str:
    """The rest of a sentence that starts with the field: "must be 365 or less"."""
    kind, context = problem["type"], problem.get("ctx", {})
    if kind in ("too_long", "too_short"):
        bound, key = ("most", "max_length") if kind == "too_long" else ("least", "min_length")
        return f"must have at {bound} {plural(context[key], 'entry', 'entries')}"
    if context.get("pattern") == SLUG:
        return "must have only the letters a to z, digits and hyphens"
    words = _DEMANDS.get(kind) or _DEMANDS.get(kind.partition("_")[0], "can't be used as it is")
    return re.sub(r"'([\w-]+)'", r"“\1”", words.format(**context))


def _fields(location: Location) -> Location:
    return [*location[:1], *(step for step in location[1:] if not _TYPE.fullmatch(str(step)))]


def spoken(location: Location) -> str:
    """A field as a person would name it: "The days of patience"."""
    location = _fields(location)
    names = [step for step in location if isinstance(step, str)]
    name = names[-1][:40] if names else "request"
    words = _SPOKEN.get(name, name.replace("_", " "))
    if location and isinstance(location[-1], int):
        return f"Each of the {words}"
    rows = [step for step in location if isinstance(step, int)]
    return f"The {words}" + (f" in row {rows[-1] + 1}" if rows else "")


def exact(location: Location) -> str:
    """A field as it is written in JSON: "“gear.0.name”"."""
    return f"“{'.'.join(map(str, _fields(location)))[:80]}”" if location else "It"


def explain(problems: Sequence[ErrorDetails], name: Callable[[Location], str] = spoken) -> str:
    """A sentence for each field at fault."""
    sentences: dict[str, str] = {}
    for one in problems:
        # A list whose entries were all refused is also reported as too short.
        depth = len(one["loc"])
        if not any(other["loc"][:depth] == one["loc"] != other["loc"] for other in problems):
            sentences.setdefault(name(one["loc"]), demand(one))
    return " ".join(f"{field} {words}." for field, words in sentences.items())
