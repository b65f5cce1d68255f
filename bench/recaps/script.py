"""A session's file: the commands that play it, and the facts that its recap should tell."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from pydantic import BeforeValidator, Field, ValidationError

from ledger.core.fields import Frozen
from ledger.errors import in_plain_words

SESSIONS = Path(__file__).with_name("sessions")


class ScriptError(Exception):
    """A session's file can't be read or played."""


def _case_blind(pattern: object) -> re.Pattern[str]:
    try:
        return re.compile(str(pattern), re.IGNORECASE)
    except re.error as error:
        raise ValueError(f"is not a pattern: {error}") from error


class KeyFact(Frozen):
    """Something that a player who was away must be told."""

    fact: str
    source: Literal["prose", "events"]  # `events` if a mechanic records it too
    words: list[Annotated[re.Pattern[str], BeforeValidator(_case_blind)]] = Field(min_length=1)

    def told_in(self, paragraphs: list[str]) -> bool:
        return any(all(word.search(one) for word in self.words) for one in paragraphs)


class Script(Frozen):
    """A step is `COMMAND: FIELDS`, perhaps with `by` (the GM if left out) and `as`.

    `as: leap` makes `$leap`, in later fields, the number of the step's first event.
    """

    title: str
    voice: str
    rules: list[str]
    markup: Literal["bbcode", "markdown"] | None = None
    players: list[str]
    steps: list[dict[str, Any]]
    facts: list[KeyFact] = Field(default_factory=list)


def read_script(path: Path) -> Script:
    try:
        return Script.model_validate(yaml.safe_load(path.read_text("utf-8")))
    except ValidationError as error:
        raise ScriptError(in_plain_words(error)) from error
    except (OSError, UnicodeError, yaml.YAMLError) as error:
        raise ScriptError(str(error)) from error
