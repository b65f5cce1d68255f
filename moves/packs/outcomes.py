"""The merger of the entries that apply to one result (`hit`, its own, `every`)."""

from collections.abc import Callable, Iterable, Mapping
from functools import reduce
from typing import Any, TypeVar

from moves.model import Effects, Outcome

E = TypeVar("E", bound=Effects)

_BONUS_TERMS = ("claim", "when", "until", "only")
_NEVER_JOINED = (*_BONUS_TERMS, "options", "sets", "total", "chooser")
_JOINTS = {"text": " ", "recap": " and "}


class ClashError(Exception):
    """Two entries disagree on a field of which an outcome has only one. It names the field."""


class WholeOutcome(Outcome):
    """An outcome, with what alterations and conditions add to it.

    They stay apart, since no check of a pack could foresee every clash between them.
    """

    further: tuple[Effects, ...] = ()


def parts_of(outcome: Outcome) -> tuple[Effects, ...]:
    """All that happens to the roller's sheet, in order."""
    return (outcome, *outcome.further) if isinstance(outcome, WholeOutcome) else (outcome,)


def with_further_changed(
    outcome: Outcome, changes: Callable[[Effects], Mapping[str, Any]]
) -> Outcome:
    further = tuple(part.model_copy(update=changes(part)) for part in parts_of(outcome)[1:])
    return outcome.model_copy(update={"further": further}) if further else outcome


def merged(entries: Iterable[Effects]) -> Outcome:
    """The entries as one outcome: numbers add, texts and lists join. Raises `ClashError`."""
    return reduce(_merge, entries, Outcome())


def gives_bonus(effects: Effects) -> bool:
    return bool(effects.forward or effects.ongoing or effects.advantage)


def _merge(first: E, second: Effects) -> E:
    if gives_bonus(first) and gives_bonus(second):
        for field in ("claim", "until", "only"):
            if getattr(first, field) != getattr(second, field):
                raise ClashError(field)
    changes = {}
    for field, info in type(second).model_fields.items():
        old, new = getattr(first, field), getattr(second, field)
        if new != info.default:
            changes[field] = new if old == info.default else _join(field, old, new)
    return first.model_copy(update=changes)


def _join(field: str, old: Any, new: Any) -> Any:
    if field in _NEVER_JOINED:
        if old != new:
            raise ClashError(field)
        return old
    if field in ("hold", "progress", "damage"):
        return _add(old, new)
    match old:
        case bool():
            return old or new
        case int():
            return old + new
        case str():
            return f"{old}{_JOINTS[field]}{new}"
        case tuple():
            return tuple(dict.fromkeys(old + new))
        case dict():
            return old | new | {key: _add(old[key], new[key]) for key in old if key in new}
        case _:
            return _merge(old, new)


def _add(first: int | str, second: int | str) -> int | str:
    if isinstance(first, int) and isinstance(second, int):
        return first + second
    return f"{first}+{second}".replace("+-", "-")
