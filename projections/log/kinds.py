"""The friendly groups that the log can be narrowed to."""

from typing import Literal

from ledger.core.turn import pick
from ledger.domain.catalogue import EVENTS

Kind = Literal["rolls", "story", "characters", "world", "rulings", "table"]

# By the first word of an event's type.
_SUBJECTS: dict[Kind, str] = {
    "rolls": "roll hidden_roll dangers request option question hold harm",
    "story": "story session expedition",
    "characters": "character stat track condition move playbook gear item bonus aid",
    "world": "region lore suggestion clock secret",
    "rulings": "dispute ruling event",
    "table": "campaign member name rules text",
}
_KIND_OF_SUBJECT = {word: kind for kind, words in _SUBJECTS.items() for word in words.split()}


def kind_of(event_type: str) -> Kind:
    return "rolls" if event_type == "move.used" else _KIND_OF_SUBJECT[event_type.split(".")[0]]


KINDS: dict[Kind, tuple[str, ...]] = {
    kind: tuple(one for one in EVENTS if kind_of(one) == kind) for kind in _SUBJECTS
}


def types_of(kind: str) -> tuple[str, ...]:
    """The types of event that a group, or one type, stands for."""
    typed = kind.strip().lower()
    if typed in EVENTS:
        return (typed,)
    groups: dict[str, tuple[str, ...]] = {str(name): KINDS[name] for name in KINDS}
    if "." in typed:
        groups = {one: (one,) for one in EVENTS}
    return groups[pick(typed, {name: name for name in groups}, "kind of event")]
