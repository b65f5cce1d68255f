"""What format 1 fixes of every event, whatever its type and the revision of the rules."""

from pydantic import BaseModel, ConfigDict


class _Exact(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class DiceFields(BaseModel):
    """Those of a roll's declaration and of its fall. A hidden roll has them in its secrets."""

    model_config = ConfigDict(extra="ignore")

    client_commit: str | None = None
    server_commit: str | None = None
    faces: tuple[int, ...] | None = None
    client_seed: str = ""
    server_seed: str = ""
    dice: tuple[tuple[int, int], ...] = ()


class ProofFields(DiceFields):
    """The fields of `data` that mean the same in every event that has them."""

    declared: int | None = None
    sealed: str | None = None
    opens: tuple[str, ...] = ()
    fact: str | None = None
    erases: tuple[str, ...] = ()
    revision: int | None = None


class ListedPart(_Exact):
    hash: str
    audience: str


class Envelope(_Exact):
    seq: int
    type: str
    v: int
    at: str
    actor: str
    data: ProofFields
    parts: tuple[ListedPart, ...]
