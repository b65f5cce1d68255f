"""A pack as TOML that a person would want to edit."""

from collections.abc import Iterator
from typing import Any

import tomli_w

from moves.model import Pack

# Small tables that read best on one line: `tracks = { xp = 1 }`.
_INLINE = {"tracks", "stats", "cost", "target", "requires", "alters"}


def dumps(pack: Pack) -> str:
    """TOML that loads as the same pack."""
    tables = {"format": pack.format, **pack.model_dump(mode="json", exclude_defaults=True)}
    return "\n".join(_table((), tables)).lstrip("\n") + "\n"


def _table(path: tuple[str, ...], table: dict[str, Any]) -> Iterator[str]:
    sections = {
        key: value
        for key, value in table.items()
        if isinstance(value, dict) and not (len(path) > 1 and key in _INLINE)
    }
    if path and (not sections or len(sections) < len(table)):
        yield f"\n[{'.'.join(path)}]"
    for key, value in table.items():
        if key in sections:
            continue
        if isinstance(value, list) and any(isinstance(item, dict) for item in value):
            yield f"{key} = ["
            # Tables have thousands of rows, most of which are only words.
            bare = (one["text"] if key == "rows" and len(one) == 1 else one for one in value)
            yield from (f"    {_inline(item)}," for item in bare)
            yield "]"
        elif isinstance(value, str) and "\r" not in value:
            yield tomli_w.dumps({key: value}, multiline_strings=True).removesuffix("\n")
        else:
            yield f"{key} = {_inline(value)}"
    for key, value in sections.items():
        yield from _table((*path, key), value)


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        entries = ", ".join(f"{key} = {_inline(item)}" for key, item in value.items())
        return f"{{ {entries} }}" if entries else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    return tomli_w.dumps({"value": value}).removeprefix("value = ").removesuffix("\n")
