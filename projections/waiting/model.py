"""Models of debts, with all that a form or a play line needs to settle one."""

from typing import Literal

from ledger.core.rolls import Intent
from ledger.domain.rolls.answers import Truth
from projections.model import Named, Shown
from projections.prose import ProseText
from projections.sheets.model import HoldInfo
from projections.table.move_texts import Choice

DebtKind = Literal[
    "roll",
    "finish",
    "swap",
    "choose",
    "ask",
    "dangers",
    "answer",
    "harm",
    "gm-move",
    "suggestion",
    "dispute",
    "fate",
    "owed-roll",
    "opening",
    "advance",
]


class FilledHarm(Shown):
    """The base harm as the weapon and the foe have it: each a number, or dice to roll."""

    dealt: str
    taken: str
    pierce: int
    text: str


class Debt(Shown):
    """One thing owed. `member` owes it; None is the GM.

    The command named `command` settles it, given `fields` and whatever its owner decides.
    `line` begins the play line that does the same. `seq` is the event that it arises from.
    `count` is how many of `options` are still to pick. Only a GM is told a rumour's `truth`,
    or the `harm` that is filled in. `npc` is the foe concerned, and `let-go` takes `due`.
    `away_until` is the day on which whoever owes it is back, while they are away.
    Where the target owes a choice, `character` is theirs or None, and `roller` made the move.
    """

    kind: DebtKind
    seq: int
    member: Named | None
    since: str
    text: str
    command: str
    fields: dict[str, bool | int | str]
    line: str | None = None
    character: Named | None = None
    move: Named | None = None
    roll: int | None = None
    region: Named | None = None
    raised_by: Named | None = None
    words: ProseText = ""
    dangers: ProseText = ""
    intent: Intent | None = None
    client_commit: str | None = None
    result: str = ""
    if_swapped: str = ""
    outcome_text: str = ""
    count: int = 0
    options: list[Choice] = []  # noqa: RUF012 (pydantic copies it)
    question: str = ""
    rumour: bool = False
    truth: Truth | None = None
    npc: Named | None = None
    harm: FilledHarm | None = None
    due: str | None = None
    dice: str | None = None  # the formula, where dice are owed and not a move
    away_until: str | None = None
    roller: Named | None = None

    @property
    def key(self) -> str:
        """The same for as long as it is owed. One blow can fell several foes."""
        return f"{self.kind}:{self.seq}" + (f":{self.fields['character']}" if self.due else "")


class Absence(Shown):
    """A member who is away. `until` is the day on which they are back, by UTC."""

    member: Named
    until: str
    text: str


class Waiting(Shown):
    """`owed` is oldest first. Hold is owed to nobody, so it stands apart as `may_spend`."""

    member: Named | None
    owed: list[Debt]
    may_spend: list[HoldInfo]
    away: list[Absence] = []  # noqa: RUF012 (pydantic copies it)
