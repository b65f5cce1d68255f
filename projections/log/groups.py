"""The groups of events that the log can be narrowed to."""

from typing import get_args

from ledger.core.event import Group
from ledger.core.turn import pick
from ledger.domain.catalogue import EVENTS

KINDS: dict[str, tuple[str, ...]] = {
    group: tuple(name for name, data in EVENTS.items() if group == data.GROUP)
    for group in get_args(Group)
}


def types_of(kind: str) -> tuple[str, ...]:
    """The types of event that a group, or one type, stands for."""
    typed = kind.strip().lower()
    groups = {one: (one,) for one in EVENTS} if "." in typed else KINDS
    return groups[pick(typed, {name: name for name in groups}, "kind of event")]
