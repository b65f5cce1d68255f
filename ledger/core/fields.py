"""The field types that commands and events share, with their limits."""

import re
import unicodedata
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints

from moves.english import listing as listing

MAX_TEXT = 20_000
MAX_POST = 200_000  # an imported one, which its forum let be longer
MAX_LINE = 1000
MAX_NAME = 120
MAX_LIST = 100
MAX_SEQ = 2**53 - 1

TABLE = "table"
GM = "gm"
FOUNDER = "m1"
FIRST_CREW = "w1"  # every campaign has it, and every new character is in it

_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


def tidy_text(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text.strip()
    lines = text.replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", _CONTROLS.sub("", lines)).strip()


def _tidy_name(name: str) -> str:
    return " ".join(tidy_text(name).split())


def _not_blank(text: str) -> str:
    if not text:
        raise ValueError("must not be blank")
    return text


Text = Annotated[str, StringConstraints(max_length=MAX_TEXT), AfterValidator(tidy_text)]
RequiredText = Annotated[Text, AfterValidator(_not_blank)]
LongText = Annotated[
    str,
    StringConstraints(max_length=MAX_POST),
    AfterValidator(tidy_text),
    AfterValidator(_not_blank),
]
Line = Annotated[str, StringConstraints(max_length=MAX_LINE), AfterValidator(tidy_text)]
RequiredLine = Annotated[Line, AfterValidator(_not_blank)]
OptionalName = Annotated[str, StringConstraints(max_length=MAX_NAME), AfterValidator(_tidy_name)]
Name = Annotated[OptionalName, AfterValidator(_not_blank)]
# An id, a name, or an unambiguous start of a name.
Ref = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
Refs = Annotated[tuple[Ref, ...], Field(max_length=MAX_LIST)]
Seq = Annotated[int, Field(ge=1, le=MAX_SEQ)]
Number = Annotated[int, Field(ge=-10_000, le=10_000)]
Amount = Annotated[int, Field(ge=0, le=10_000)]
Hex32 = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{64}$")]

# In an event, the hash of a part. Words can be erased; mechanics, always in a field named
# `sealed`, can't.
Words = str
Sealed = str

Markup = Literal["bbcode", "markdown"]
Role = Literal["gm", "player", "spectator"]
# Only a foe is gone. `down` is stored only where the GM has put a foe down by hand.
Status = Literal["active", "dead", "retired", "down", "gone"]
Trust = Literal["two-party", "host", "entered"]
