"""JSON Schema in a reader's terms: a type, its limits, and an example."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

Schema = dict[str, Any]

_BOUNDS = (
    ("minimum", "maximum", ""),
    ("minLength", "maxLength", " characters"),
    ("minItems", "maxItems", " items"),
)
_UNBOUNDED = 10**12  # a limit this far off tells a reader nothing
_NULL = {"type": "null"}
_BLANKS = {"string": "…", "boolean": False, "array": [], "object": {}}


@dataclass(frozen=True, slots=True)
class Row:
    """A field or a parameter."""

    name: str
    type: Markup
    required: bool
    description: str
    limits: str
    place: str = ""


def row(name: str, schema: Schema, required: bool, description: str = "", place: str = "") -> Row:
    words = description or schema.get("description", "")
    return Row(name, type_of(schema), required, words, "; ".join(_limits(schema)), place)


def fields(schema: Schema) -> list[Row]:
    required = schema.get("required", ())
    return [row(key, one, key in required) for key, one in schema.get("properties", {}).items()]


def name_of(reference: Schema) -> str:
    return str(reference["$ref"]).rpartition("/")[2]


def _choices(schema: Schema) -> list[Schema]:
    return list(schema.get("anyOf") or schema.get("oneOf") or ())


def type_of(schema: Schema) -> Markup:
    if "$ref" in schema:
        name = name_of(schema)
        return Markup('<a href="#type-{}">{}</a>').format(name, shown_name(name))
    if choices := _choices(schema):
        return Markup(" | ").join(dict.fromkeys(map(type_of, choices)))
    if values := schema.get("enum") or ([schema["const"]] if "const" in schema else None):
        return Markup(" | ").join(json.dumps(value) for value in values)
    if "prefixItems" in schema:
        return Markup("[{}]").format(Markup(", ").join(map(type_of, schema["prefixItems"])))
    if schema.get("type") == "array":
        return Markup("list of {}").format(type_of(schema.get("items", {})))
    held = next(iter(schema.get("patternProperties", {}).values()), None)
    if isinstance(held := held or schema.get("additionalProperties"), dict):
        return Markup("map of {}").format(type_of(held))
    return Markup.escape(schema.get("type", "anything"))


def shown_name(name: str) -> str:
    """Pydantic writes `Page[Entry]` as `Page_Entry_`, and a twice-used name with its module."""
    name = ".".join(name.split("__")[-2:])
    return name[:-1].replace("_", " of ", 1) if name.endswith("_") else name


def _limits(schema: Schema) -> Iterator[str]:
    for one in (schema, *_choices(schema)):
        for least, most, unit in _BOUNDS:
            low, high = one.get(least), one.get(most, _UNBOUNDED)
            if high < _UNBOUNDED:
                span = "at most" if low is None else f"{low:,.0f} to"
                yield f"{span} {high:,.0f}{unit}"
        if "pattern" in one:
            yield f"matches `{one['pattern']}`"
    if schema.get("default") not in (None, "", [], {}):
        yield f"default `{json.dumps(schema['default'])}`"


def example(schema: Schema, schemas: dict[str, Schema]) -> Any:
    """The least that has the right shape."""
    if "$ref" in schema:
        return example(schemas[name_of(schema)], schemas)
    if given := schema.get("examples") or schema.get("enum"):
        return given[0]
    if choices := [one for one in _choices(schema) if one != _NULL]:
        return example(choices[0], schemas)
    if "properties" in schema:
        required = schema.get("required", ())
        return {key: example(schema["properties"][key], schemas) for key in required}
    if schema.get("minItems"):
        return [example(schema.get("items", {}), schemas)]
    if schema.get("type") in ("integer", "number"):
        return max(1, int(schema.get("minimum", 1)))
    return _BLANKS.get(schema.get("type", ""))
