"""Refusals that only a server makes."""

from ledger.errors import Forbidden, Refused, Unusable
from moves.english import plural


class Unauthenticated(Forbidden):
    """No token or key was sent where one is needed, or it is not good."""


class Malformed(Unusable):
    """The request's body is not what its route reads."""


class TooFast(Refused):
    """A limit on a rate was reached."""

    def __init__(self, what: str, seconds: int) -> None:
        self.seconds = seconds
        wait = plural(seconds, "second") if seconds <= 3600 else plural(-(-seconds // 3600), "hour")
        super().__init__(f"That is more than {what}. Try again in {wait}.")


class Crowded(Refused):
    """There is no room for more heavy work just now."""

    seconds = 3  # the release's client tries five times, and waits for no more than ten

    def __init__(self) -> None:
        super().__init__(
            "Too many searches, recaps, cards and other long jobs are under way just now, so this "
            "one was not done. Rolls and sheets work as usual. Try again in a few seconds."
        )
