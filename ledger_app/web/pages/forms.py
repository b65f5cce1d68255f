"""A form as a page draws it: fresh, or as it was when it was refused or previewed."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field

from ledger_app.web.pages.submission import Submission
from projections.log import Entry
from projections.prose import Prose


@dataclass(slots=True)
class Refusal:
    """A form that was not carried out, with what was typed and the reason."""

    sent: Submission
    message: str
    dependents: list[Entry] = field(default_factory=list)  # later events that rest on it
    key_is_spent: bool = False
    previewed: Prose | None = None  # if nothing is wrong, and only a preview was asked for
    shown: bool = False  # false to the end if its form is no longer on the page

    @property
    def do(self) -> str:
        return self.sent.get("_do")

    @property
    def words(self) -> list[str]:
        """What would hurt to type again."""
        names = dict.fromkeys(["line", "name", "text", *self.sent.all("_prose"), "summary"])
        return [text for name in names for text in self.sent.all(name)]


class Form:
    """The ids, values and idempotency key of one form on a page."""

    def __init__(self, name: str, number: int, refusal: Refusal | None) -> None:
        self.name, self.refusal, self._number = name, refusal, number
        # After a failure that may have been half heard, the same key makes a second try safe.
        kept = refusal.sent.key if refusal and not refusal.key_is_spent else None
        self.key = kept or secrets.token_urlsafe(18)

    def id(self, name: str) -> str:
        return f"f{self._number}-{name}"

    def value(self, name: str, default: object = "") -> str:
        if self.refusal:
            return self.refusal.sent.get(name)
        return "" if default is None else str(default)

    def has(self, name: str, value: object, defaults: object = ()) -> bool:
        """Whether a box is ticked or an option chosen. `defaults` is one value or several."""
        return str(value) in self.chosen(name, defaults)

    def chosen(self, name: str, defaults: object = ()) -> list[str]:
        if self.refusal:
            return self.refusal.sent.values.get(name, [""])
        if isinstance(defaults, str) or not isinstance(defaults, Iterable):
            defaults = ["" if defaults is None else defaults]
        return list(map(str, defaults))
