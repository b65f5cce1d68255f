"""Models of one roll as a reader sees it."""

# Pydantic copies defaults.
# ruff: noqa: RUF012

from typing import Literal

from ledger.core.fields import Trust
from ledger.domain.rolls.ruling_events import Verdict
from moves.engines.results import RollDie
from moves.model import Edge, Mode
from projections.changes import SheetChange
from projections.model import Edited, Named, Shown
from projections.names import byline
from projections.progress import ProgressFace
from projections.prose import ProseText
from projections.standing import RollResult

# unfinished: the dice have not fallen. waiting: someone owes it something. sealed: a hidden roll
# that this reader may not read.
RollStatus = Literal["unfinished", "waiting", "settled", "void", "sealed"]
ModifierSource = Literal[
    "stat",
    "player",
    "request",
    "forward",
    "ongoing",
    "condition",
    "move",
    "ruling",
    "base",
    "cap",
    "tie",
    "amendment",
]
DueKind = Literal[
    "finish",
    "swap",
    "choose",
    "ask",
    "spend",
    "roll",
    "dangers",
    "answer",
    "harm",
    "move",
    "ruling",
    "fate",
    "owed-roll",
    "opening",
    "advance",
    "amend",
]
# These stand on a sheet. A roll can bring one about, but does not wait for it.
ON_SHEETS: tuple[DueKind, ...] = ("fate", "owed-roll", "opening", "advance")
# A roll allows these, and keeps nobody waiting for them.
ALLOWED: tuple[DueKind, ...] = ("spend", "amend")
StepKind = Literal["swap", "choose", "ask", "spend", "answer", "harm", "say", "amend", "other"]


class RollModifier(Shown):
    """`text` is whole: "+1 forward from Ask Around". `event` is where it came from."""

    source: ModifierSource
    amount: int = 0
    edge: Edge | None = None
    text: str
    event: int | None = None


class RollOption(Shown):
    number: int
    text: str
    picked: int = 0  # how many times: hold can buy one thing twice
    opening: bool = False  # it makes one for a comrade, who is named with `for`
    several: bool = False  # it takes on more foes, who are named with `against`


class RollStep(Shown):
    """Something done after the dice. `text` tells it, and `line` is the option that was picked."""

    seq: int
    kind: StepKind
    text: str
    line: str = ""
    words: ProseText = ""  # what was written with it
    taken_back: bool = False
    edited: Edited | None = None


class RollQuestion(Shown):
    seq: int
    text: str
    words: ProseText = ""  # the asker's own
    answer: ProseText | None = None
    answer_seq: int | None = None
    rumour: bool = False
    mark: Literal["true", "false"] | None = None  # only where the reader may read it


class Due(Shown):
    """Something that a roll waits for, or allows. `line` is a play line to copy and adapt.

    `whose` is the character or foe, who may not be the roller, where it stands on a sheet, is
    the target's choice, or is an amendment that they could make.
    """

    kind: DueKind
    by: Literal["player", "gm"]
    count: int = 1
    text: str
    line: str | None = None
    whose: Named | None = None
    move: Named | None = None  # that an amendment is made with, or whose list is owed
    rolled: bool = False  # the amendment is a move with dice of its own
    options: list[RollOption] = []  # of a list that is owed


class Landing(Shown):
    """Harm that reached a foe or a character. `text` says all of it in a sentence.

    `amount` is before armour, and `harm` after: None where a foe's numbers are kept from the
    reader. `events` are those that made it what it is, and `track` is a character's.
    """

    to: Named
    events: list[int]
    amount: int
    harm: int | None
    track: str | None = None
    fell: bool
    text: str


class RollAmendment(Shown):
    """A change after the dice. `source` is the event that paid for it, and `words` are its."""

    seq: int
    source: int
    by: Named
    move: Named
    text: str  # "Orrin's Spend Team: +1"
    words: ProseText = ""
    before: RollResult


class RollDispute(Shown):
    seq: int
    at: str
    by: Named
    text: ProseText
    open: bool


class RollRuling(Shown):
    seq: int
    at: str
    by: Named
    verdict: Verdict
    effect: str  # "corrected it by +1, making it 10, full hit"
    reason: ProseText
    before: RollResult | None = None  # the result that it changed or voided
    changes: list[SheetChange] = []
    on_foes: list[str] = []  # a sentence for each blow that it took back or changed


class RollView(Shown):
    """One roll as it now stands. A sealed one has only its number, actor, time and rulings."""

    seq: int
    last_seq: int  # its latest event
    at: str
    actor: Named
    status: RollStatus
    hidden: bool = False
    rolled: bool = True  # false for a move that has no dice
    title: str  # the move's name, or the formula
    who: str  # the character's name, or else the actor's
    summary: str
    character: Named | None = None
    for_player: bool = False  # the actor is not the character's player
    acting_for: Named | None = None  # that player
    move: Named | None = None
    formula: str | None = None  # with its labels
    text: ProseText = ""
    edited: Edited | None = None  # of `text`
    rewritten: bool = False  # `text` or `dangers` is not what it was declared with
    dangers: ProseText = ""
    request: int | None = None
    target: Named | None = None
    region: Named | None = None
    weapon: Named | None = None
    against: Named | None = None  # a foe
    track: ProgressFace | None = None  # the progress track that it is made on, as it stood then
    owed_for: str = ""  # where its dice were owed, what for: "Orrin's HP (Mend)"
    engaged: list[Named] = []  # the other foes that its options took on
    modifiers: list[RollModifier] = []
    modifier: int = 0  # their sum, as added to the dice
    mode: Mode | None = None
    edge: Edge | None = None
    dice: list[RollDie] = []
    working: str = ""  # from the dice to the result, in a line
    trust: Trust | None = None
    trust_text: str = ""
    result: RollResult | None = None
    original: RollResult | None = None  # before any ruling or amendment, where one has changed it
    swap_offer: RollResult | None = None
    outcome_text: str = ""
    leads_to: list[Named] = []  # the tables that a table's row sends the reader on to
    options: list[RollOption] = []
    picking: Literal["choose", "ask", "spend"] | None = None  # the verb for `options`
    questions: list[RollQuestion] = []
    steps: list[RollStep] = []
    hold_left: int = 0
    hold_lapsed: bool = False
    dealt: int | None = None  # harm or damage, with the options chosen
    taken: int | None = None
    landed: list[Landing] = []  # against a foe: what these tell is not also in `gave`
    owed: list[Due] = []
    used: list[SheetChange] = []
    gave: list[SheetChange] = []
    amends: int | None = None  # the latest change that it has made to another roll
    amendments: list[RollAmendment] = []  # those in force
    disputes: list[RollDispute] = []
    rulings: list[RollRuling] = []

    @property
    def before_ruling(self) -> RollResult | None:
        """What the latest ruling to change or void it found."""
        return next((one.before for one in reversed(self.rulings) if one.before), None)

    @property
    def by(self) -> str:
        return byline(self.actor, self.acting_for)

    @property
    def stand_in(self) -> str:
        """A sentence, where a GM acted in a player's place."""
        if not self.for_player:
            return ""
        name = self.actor.name
        gm = "The GM" if name == "GM" else f"{name}, as GM,"
        return f"{gm} {'rolled' if self.rolled else 'acted'} for {self.who}'s player."
