"""A change of rules, told in sentences. They quote the pack's prose, unescaped."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from moves.engines import engine_of
from moves.english import listed
from moves.errors import quoted
from moves.model import Abridged, Effects, Move, Pack

_SECTIONS = {
    "stats": "stat",
    "tracks": "track",
    "conditions": "condition",
    "playbooks": "playbook",
    "moves": "move",
    "fields": "field",
    "npcs": "foe",
    "ties": "tie",
    "progress": "progress track",
    "tables": "table",
    "gear": "item",
}
_ITEMS = {"options": "option", "questions": "question", "spends": "spend", "tiers": "tier"}
_LONGEST_QUOTE = 160
_MOST_NAMED = 60  # an imported game has hundreds of each


def difference(old: Pack | None, new: Pack) -> list[str]:
    """A sentence for each change from `old` to `new`. With no `old`, for what `new` adds."""
    title = new.name or new.id
    if old is None:
        return list(_added_pack(new, title))
    sentences: list[str] = []
    for key in Pack.model_fields:
        before, after = getattr(old, key), getattr(new, key)
        if key in _SECTIONS:
            sentences += _section(_SECTIONS[key], before, after)
        else:
            sentences += (f"{title}: {change}." for change in _changes((key,), before, after))
    return sentences


def _added_pack(pack: Pack, title: str) -> Iterator[str]:
    extending = f", which extends {listed(pack.extends, 'and')}" if pack.extends else ""
    yield f"Added the pack {title}{extending}."
    if pack.dice:
        yield f"Its moves roll {engine_of(pack.dice).summary}."
    for outcome, effects in pack.every.items():
        yield f"Every {outcome} gives {_effects(effects)}."
    if pack.aid:
        yield f"Aid gives {_effects(pack.aid)}."
    if costs := [f"{amount} {track}" for track, amount in (pack.advance_cost or {}).items()]:
        yield f"A new move costs {listed(costs, 'and')}."
    for key, noun in _SECTIONS.items():
        if names := [entry.name or name for name, entry in getattr(pack, key).items()]:
            if len(names) > _MOST_NAMED:
                yield f"Added {len(names):,} {noun}s."
            else:
                yield f"Added the {noun}{'s' if len(names) > 1 else ''} {listed(names, 'and')}."


def _effects(effects: Effects) -> str:
    given = effects.model_dump(exclude_defaults=True)
    amounts = given.pop("tracks", {}) | given.pop("stats", {})
    amounts |= {key: given.pop(key) for key in ("forward", "ongoing") if key in given}
    told = [
        f"{by:+} {key}" if isinstance(by, int) else f"{by} {key}" for key, by in amounts.items()
    ]
    told += ["advantage forward"] if given.pop("advantage", False) else []
    told += [_shown(given)] if given else []
    return listed(told, "and") if told else "nothing"


def _section(noun: str, old: dict[str, Any], new: dict[str, Any]) -> Iterator[str]:
    for key, entry in new.items():
        if key not in old:
            yield f"Added the {_noun(noun, entry)} {entry.name or key}."
        else:
            name = old[key].name or key
            yield from (f"{name}: {change}." for change in _changes((), old[key], entry))
    for key, entry in old.items():
        if key not in new:
            yield f"Removed the {_noun(noun, entry)} {entry.name or key}."


def _noun(noun: str, entry: object) -> str:
    named_by_kind = ("advance", "spell", "item", "ritual")
    return entry.kind if isinstance(entry, Move) and entry.kind in named_by_kind else noun


def _changes(path: tuple[str, ...], old: Any, new: Any) -> Iterator[str]:
    if old == new:
        return
    if isinstance(old, BaseModel | dict) and isinstance(new, BaseModel | dict):
        old, new = dict(old), dict(new)
        for key in old | new:
            yield from _changes((*path, key), old.get(key), new.get(key))
    elif isinstance(old, tuple) and isinstance(new, tuple) and path[-1] in _ITEMS:
        for number in range(max(len(old), len(new))):
            item = (*path[:-1], f"{_ITEMS[path[-1]]} {number + 1}")
            before, after = (next(iter(items[number:]), None) for items in (old, new))
            yield from _changes(item, before, after)
    elif old in (None, "", ()):
        yield f"{_subject(path)} is now {_shown(new)}"
    elif new in (None, "", ()):
        yield f"{_subject(path)} is gone (was {_shown(old)})"
    else:
        if isinstance(old, str) and isinstance(new, str):
            old, new = _from_first_change(old, new)
        yield f"{_subject(path)} is now {_shown(new)} (was {_shown(old)})"


def _from_first_change(old: str, new: str) -> tuple[str, str]:
    """Both texts from near where they differ, since long ones are quoted only in part."""
    shared = min(len(old), len(new))
    same = next((at for at in range(shared) if old[at] != new[at]), shared)
    if same < _LONGEST_QUOTE // 2 or max(len(old), len(new)) <= _LONGEST_QUOTE:
        return old, new
    start = same - _LONGEST_QUOTE // 4
    return f"…{old[start:]}", f"…{new[start:]}"


def _subject(path: tuple[str, ...]) -> str:
    words = [step.replace("_", " ") for step in path]
    if words[0] == "on" and len(words) > 2:
        return f"on {words[1]}, {' '.join(words[2:])}"
    return " ".join(words)


def _shown(value: Any) -> str:
    match value:
        case BaseModel():
            given = value.model_dump(exclude_defaults=True)
            if isinstance(value, Abridged) and set(given) <= {value.bare_key}:
                return _shown(getattr(value, value.bare_key))
            return _shown(given) if given else "empty"
        case dict():
            entries = (f"{_subject((key,))} {_shown(item)}" for key, item in value.items())
            return f"({', '.join(entries)})"
        case tuple():
            return listed(map(_shown, value), "and")
        case bool():
            return "yes" if value else "no"
        case str():
            return quoted(value, _LONGEST_QUOTE)
        case _:
            return str(value)
