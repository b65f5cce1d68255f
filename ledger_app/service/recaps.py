"""Which part of the story a recap tells."""

from dataclasses import asdict, dataclass

from projections.recap import Recap, recap
from projections.view import View


@dataclass(frozen=True, slots=True)
class RecapScope:
    session: int | None = None
    expedition: str | None = None
    since: str | None = None
    mine: bool = False
    cursor: int | None = None

    def recap(self, view: View) -> Recap:
        return recap(view, **asdict(self))
