"""Values from files in which any field may be missing, or of another type than it should be."""

import re
from typing import Any

from moves.importers.foundry.items import text_of

Table = dict[str, Any]  # of Foundry's, or of the pack as TOML would give it


def table(value: object) -> Table:
    return {str(key): one for key, one in value.items()} if isinstance(value, dict) else {}


def entries(value: object) -> list[Any]:
    """A list, which Foundry often keeps as an object with the keys 0, 1, 2."""
    return value if isinstance(value, list) else list(table(value).values())


def whole(value: object, *keys: str) -> int | None:
    found = re.fullmatch(r"([-+]?[0-9]{1,4})(\.0)?", text_of(value, *keys))
    return int(found[1]) if found else None


def merged(under: Table, over: Table) -> Table:
    """Tables are laid over one another key by key. Any other value replaces the earlier one."""
    both = {key for key in over if isinstance(over[key], dict) and isinstance(under.get(key), dict)}
    return under | over | {key: merged(under[key], over[key]) for key in both}


def filled(**values: Any) -> Table:
    return {key: value for key, value in values.items() if value}


def joined_lists(first: Table, second: Table, keys: tuple[str, ...]) -> Table:
    return filled(**{key: [*first.get(key, ()), *second.get(key, ())] for key in keys})
