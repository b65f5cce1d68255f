"""Validation of TOML's tables as a pack, with pydantic's errors put into a GM's words."""

import re
import reprlib
from collections.abc import Mapping
from typing import Any, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from moves.errors import MOST_PROBLEMS, PackError, Problem, quoted
from moves.model import Pack
from moves.names import fold
from moves.packs.source.hints import OUTCOMES_BY_NAME, example_for, other_key
from moves.validation import demand

_TABLE = "This should be a table.", "Give it a [heading] of its own, or write {{ key = value }}."
_NUMBER = "This should be a whole number.", "Write it like 2 or -1."
_BOOLEAN = "This should be true or false.", "Write one of them, without quotes."
_EXPLANATIONS = {
    "string_type": ("This should be text.", 'Put it in "quotes".'),
    "tuple_type": ("This should be a list.", 'Write it like ["one", "two"].'),
    "dict_type": _TABLE,
    "model_type": _TABLE,
    "int_type": _NUMBER,
    "int_parsing": _NUMBER,
    "int_from_float": _NUMBER,
    "finite_number": _NUMBER,
    "bool_type": _BOOLEAN,
    "bool_parsing": _BOOLEAN,
    "greater_than_equal": ("This number is too low.", "Use {ge} or more."),
    "less_than_equal": ("This number is too high.", "Use {le} or less."),
    "string_too_long": ("This text is too long.", "Keep it within {max_length} characters."),
    "string_too_short": ("This text is empty.", "Write something here."),
    "too_long": ("There are too many entries here.", "Keep to {max_length}."),
    "too_short": ("There are too few entries here.", "Give at least {min_length}."),
}


def read_pack(tables: Mapping[str, Any], source: str = "") -> Pack:
    """The pack that these tables describe. Its references are the rulebook's to check."""
    try:
        return Pack.model_validate(tables)
    except ValidationError as error:
        problems: dict[str, Problem] = {}
        for details in error.errors(include_url=False)[:MOST_PROBLEMS]:
            place, holder = _locate(details["loc"])
            # A union complains once for each of its members; the first is enough.
            cause, remedy = _explain(details, place, holder)
            problems.setdefault(place, Problem(place, None, cause, remedy, source))
        raise PackError(problems.values()) from None


def _locate(steps: tuple[int | str, ...]) -> tuple[str, type[BaseModel]]:
    """The place in the file, and the model of the table that holds it."""
    place = ""
    holder: type[BaseModel] = Pack
    kind: Any = Pack
    for step in steps:
        if step == "[key]":
            break
        if isinstance(kind, type) and issubclass(kind, BaseModel):
            holder = kind
            field = kind.model_fields.get(str(step))
            kind = _required(field.annotation) if field else None
        elif getattr(kind, "__origin__", None) in (dict, tuple):
            kind = get_args(kind)[1 if kind.__origin__ is dict else 0]
        else:
            break
        place += f"[{step + 1}]" if isinstance(step, int) else f".{step[:80]}"
    return place.removeprefix("."), holder


def _required(annotation: Any) -> Any:
    members = get_args(annotation)
    return members[0] if type(None) in members else annotation


def _explain(details: ErrorDetails, place: str, holder: type[BaseModel]) -> tuple[str, str]:
    key = str(details["loc"][-1]) if details["loc"] else ""
    given = quoted(reprlib.repr(details["input"]).strip("'"))
    context = details.get("ctx", {})
    match details["type"]:
        case "missing":
            where = " at the top of the file" if holder is Pack else ""
            return f"{quoted(key)} is missing.", f'Add {key} = "…"{where}.'
        case "extra_forbidden":
            return f"{quoted(key)} means nothing here.", other_key(key, details["input"], holder)
        case "literal_error":
            return f"{given} is not allowed here.", f"Use {context['expected']}.".replace("'", '"')
        case "string_pattern_mismatch" if re.search(r"\.on\.\d", place):
            return f"{given} can't be an id.", OUTCOMES_BY_NAME
        case "tuple_type" if isinstance(details["input"], str) and len(details["input"]) < 60:
            return "This should be a list.", f"Put it in brackets: [{given}]."
        case "string_pattern_mismatch":
            words = re.findall("[a-z0-9]+", fold(str(details["input"])[:64]))
            example = "-".join(words) or "leap-the-gap"
            remedy = f"Use lower-case letters, digits and hyphens, as in {quoted(example)}."
            return f"{given} can't be an id.", remedy
        case kind if kind in _EXPLANATIONS:
            cause, remedy = _EXPLANATIONS[kind]
            how = example_for(place) if kind.endswith("_type") else None
            return cause, how or remedy.format(**context)
        case _:
            return f"This {demand(details)}.", "Correct the value, or leave it out."
