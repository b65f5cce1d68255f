"""Suggestions for a key or a value that the pack format doesn't take."""

import re

from pydantic import BaseModel

from moves.english import listed
from moves.model import Effects, Move, Outcome, Pack
from moves.names import suggest

OUTCOMES_BY_NAME = (
    "Outcomes go by name: on.full for 10+, on.partial for 7-9 and on.miss for 6 or less, "
    "or the ids of your own tiers."
)
_OTHER_WORDS = {
    "text": ("description", "effect", "details"),
    "name": ("title",),
    "trigger": ("when",),
    "kind": ("type",),
    "playbook": ("class",),
    "options": ("choices",),
    "choose": ("pick",),
    "on": ("results", "outcomes"),
    "requires": ("prerequisites",),
    "at_least": ("min", "from"),
    "default": ("start", "value"),
}
_USUAL_OUTCOMES = ("full", "partial", "miss", "hit", "use")
_EXAMPLES = {
    r"moves(\.[^.]+)?": "Start each move with a heading of its own, like [moves.leap-the-gap].",
    r"stats(\.[^.]+)?": "Under [stats], write each like cool = { default = 0, min = -1, max = 3 }.",
    r"tracks(\.[^.]+)?": "Under [tracks], write each like fuel = { default = 6, max = 6 }.",
    r"(.+\.(cost|tracks))|advance_cost": "Name the track, like { xp = 1 }.",
    r"moves\.[^.]+\.requires": 'Write it like { min_level = 2, moves = ["go-into-battle"] }.',
    r"moves\.[^.]+\.alters": 'Write it like { move = "go-into-battle", modifier = 1 }.',
    r"moves\.[^.]+\.stat": 'Name one stat in quotes, or offer several: stats = ["one", "two"].',
    r"moves\.[^.]+\.on\.[^.]+\.harm": "For a fixed amount, write tracks = { harm = 2 }. "
    "With harm = true, the GM enters it.",
}


def example_for(place: str) -> str | None:
    """How to write what belongs at a place that people often get wrong."""
    return next((how for where, how in _EXAMPLES.items() if re.fullmatch(where, place)), None)


def other_key(key: str, value: object, holder: type[BaseModel]) -> str:
    keys = holder.model_fields
    if holder is Move and key in _USUAL_OUTCOMES:
        return f"Did you mean on.{key}?"
    if holder is Move and key in Outcome.model_fields and key != "when":
        return f"It belongs to an outcome. Write it like on.partial.{key}."
    meant = [own for own in keys if key.lower() in _OTHER_WORDS.get(own, ())]
    if close := meant or suggest(key, dict.fromkeys(keys, "")):
        return f"Did you mean {listed(close)}?"
    if holder is Move and key == "id":
        return "A move's id is in its heading, like [moves.leap-the-gap]. Leave this out."
    if issubclass(holder, Effects) and type(value) is int:
        return f"If it is a track, write tracks = {{ {key[:64]} = {value} }}."
    if key in Pack.model_fields and not issubclass(holder, Effects):
        return "Move it to the top of the file, above the first [heading]."
    if holder is Pack and (key in Move.model_fields or isinstance(value, dict)):
        return "A move goes under a heading like [moves.leap-the-gap]."
    return f"Check that it is under the right heading. This one takes {listed(keys)}."
