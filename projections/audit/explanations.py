"""Sentences for a moderator on how an event differs from what the rules give."""

from typing import Any

import orjson

from ledger.core.event import Data

# A cause is named before its effects: wrong dice explain a wrong total.
_SENTENCES = {
    "dice": "The dice are recorded as {}, but the roll gives {}.",
    "modifiers": "The modifiers are recorded as {}, but the sheet gives {}.",
    "terms.modifier": "The modifier is {}, but the sheet and the declaration give {}.",
    "result.total": "The total is {}, but the dice and modifiers give {}.",
    "result.outcome": "The outcome is {}, but the dice and the rules give {}.",
    "result.complication": "A complication is recorded as {}, but the dice give {}.",
    "result.damage": "The damage is {}, but the dice and the weapon give {}.",
    "trust": "The trust label is {}, but the way it was rolled makes it {}.",
    "changes": "The changes to sheets are recorded as {}, but the rules give {}.",
    "owed": "What the roll waits for is recorded as {}, but the rules give {}.",
}
_TOLD_IN_FULL = {
    *("stat", "track", "uses", "tie", "count", "hold", "playbook", "status"),
    *("move", "gear", "condition", "bonus", "due"),
}


def fields_of(data: Data) -> dict[str, Any]:
    return data.model_dump(mode="json", exclude_none=True)


def difference(recorded: Any, due: Any) -> str:
    for path, sentence in _SENTENCES.items():
        # Where both would read alike, the exact field is named instead.
        ours, theirs = _told(path, _at(recorded, path)), _told(path, _at(due, path))
        if ours != theirs:
            return sentence.format(ours, theirs)
    path, ours, theirs = _first_difference("", recorded, due)
    return f"Its `{path or 'secret'}` is {_shown(ours)}, but the rules give {_shown(theirs)}."


def _at(value: Any, path: str) -> Any:
    for key in path.split("."):
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _first_difference(path: str, recorded: Any, due: Any) -> tuple[str, Any, Any]:
    if isinstance(recorded, list) and isinstance(due, list) and len(recorded) == len(due):
        recorded, due = dict(enumerate(recorded, 1)), dict(enumerate(due, 1))
    if isinstance(recorded, dict) and isinstance(due, dict):
        for key in sorted(recorded.keys() | due.keys()):
            if recorded.get(key) != due.get(key):
                inner = f"{path}.{key}" if path else key
                return _first_difference(inner, recorded.get(key), due.get(key))
    return path, recorded, due


def _told(path: str, value: Any) -> str:
    if not value or path not in _ITEMS:
        return _shown(value)
    items = value.items() if isinstance(value, dict) else value
    return ", ".join(filter(None, map(_ITEMS[path], items))) or "nothing"


def _shown(value: Any) -> str:
    if value is None or value == []:
        return "nothing"
    if isinstance(value, bool):
        return "yes" if value else "no"
    text = f"“{value}”" if isinstance(value, str) else orjson.dumps(value).decode()
    return text if len(text) <= 120 else text[:120] + "…"


def _modifier(one: dict[str, Any]) -> str:
    source = " ".join(filter(None, (one["source"], one.get("id"))))
    return f"{one.get('edge') or format(one['amount'], '+')} ({source})"


def _change(one: dict[str, Any]) -> str:
    who, kind = one["character"], one["kind"]
    if kind not in _TOLD_IN_FULL:
        return f"a change to {who}'s {kind}"  # the field that differs is then named
    if "by" in one:
        return f"{who}'s {one.get('key', kind)} {one['by']:+} (to {one['to']})"
    if "gained" not in one:
        return f"{who}'s {kind} becomes {one.get('after')}"
    thing = one.get("item") or one[kind]
    if kind == "bonus":
        thing = f"{thing['amount']:+} {thing['lasts']}"
    else:
        thing = f"the {kind} {thing if isinstance(thing, str) else thing['id']}"
    return f"{who} {'gains' if one['gained'] else 'loses'} {thing}"


def _owing(item: tuple[str, Any]) -> str:
    what, count = item
    return "" if not count else what if count is True else f"{what} {count}"


_ITEMS: dict[str, Any] = {
    "dice": lambda die: f"{die[1]} (d{die[0]})",
    "modifiers": _modifier,
    "changes": _change,
    "owed": _owing,
}
