"""The base class and field types that the pack model and the engines share."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

SLUG = r"^[a-z0-9][a-z0-9_-]*$"
Slug = Annotated[str, StringConstraints(pattern=SLUG, max_length=64)]
Prose = Annotated[str, StringConstraints(max_length=20_000)]
Small = Annotated[int, Field(ge=-10_000, le=10_000)]
Mode = Literal["controlled", "risky"]
Edge = Literal["advantage", "disadvantage"]


class PackModel(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
