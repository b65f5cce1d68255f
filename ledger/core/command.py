"""The base classes of every command."""

from abc import abstractmethod
from typing import Any, ClassVar, Self

from pydantic import Field

from ledger.core.event import Data
from ledger.core.fields import Frozen, Markup
from ledger.core.turn import Turn, Who


class Command(Frozen):
    """A member's request to change a campaign. `decide` refuses it, or emits its events."""

    NAME: ClassVar[str]
    # The least role that may send it. A player is also held to their own characters.
    WHO: ClassVar[Who] = "gm"
    # The types of event that can open its record. An audit decides the command again from there.
    RECORDS: ClassVar[tuple[type[Data], ...]] = ()
    # The fields that follow CAMPAIGN on the command line; the others are options. Left out, they
    # are the required fields and, if there are any, `text`: `character` first and `text` last.
    ARGUMENTS: ClassVar[tuple[str, ...] | None] = None
    # What follows CAMPAIGN in the example of its help, such as "Mei force +1".
    EXAMPLE: ClassVar[str] = ""

    @property
    def written_in(self) -> Markup | None:
        return None

    @abstractmethod
    def decide(self, turn: Turn) -> None: ...

    @classmethod
    def from_event(cls, data: Data, sealed: dict[str, Any] | None) -> Self:
        """The command that would have written this event, with hashes standing in for words.

        `sealed` is the event's part of mechanics, where the audit can read it.
        """
        return cls.model_validate(cls.mirrored(data))

    @classmethod
    def mirrored(cls, data: Frozen) -> dict[str, Any]:
        """The fields of an event that repeat this command's, under the same names."""
        fields = cls.__pydantic_fields__
        return {
            name: value
            for name, value in data.__dict__.items()
            if value is not None and name in fields
        }


class ProseCommand(Command):
    """A command that takes prose, which `turn.words` keeps together with its markup."""

    markup: Markup | None = Field(
        None, description="How the prose is written. Left out, it is plain text."
    )

    @property
    def written_in(self) -> Markup | None:
        return self.markup
