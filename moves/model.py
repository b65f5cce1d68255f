"""The data model of a rule pack. Packs are data: nothing in one is executed."""

# Pydantic copies defaults.
# ruff: noqa: RUF012

from typing import Annotated, ClassVar, Literal, Self

from pydantic import (
    BeforeValidator,
    Field,
    ModelWrapValidatorHandler,
    StrictBool,
    StringConstraints,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_core import PydanticKnownError

from moves.engines.dice_sum import Tier as Tier
from moves.engines.registry import DEFAULT_ENGINE, ENGINES
from moves.english import listed
from moves.errors import MOST_LISTED
from moves.fields import Edge as Edge
from moves.fields import Mode as Mode
from moves.fields import PackModel, Prose, Small
from moves.fields import Slug as Slug

Count = Annotated[int, Field(ge=0, le=100)]
# A number, or a formula over a sheet's numbers, such as "level+7". Only an effect's may have dice.
Amount = Small | Annotated[str, StringConstraints(max_length=200)]
Formula = Annotated[str, StringConstraints(max_length=500)]
MoveKind = Literal["basic", "special", "playbook", "advance", "spell", "item", "ritual", "region"]
# Each list of a move, and the field of an outcome that offers it.
LISTS = {"options": "choose", "questions": "ask", "spends": "hold"}


def _registered(name: object) -> object:
    if name not in list(ENGINES):
        raise PydanticKnownError("literal_error", {"expected": listed(map(repr, ENGINES))})
    return name


# A `Literal` of the registry's names.
EngineName = Annotated[
    str,
    BeforeValidator(_registered),
    Field(json_schema_extra=lambda schema: schema.update(enum=list(ENGINES))),
]


class Abridged(PackModel):
    """A table that may be written as a bare string, which then stands for one of its keys."""

    bare_key: ClassVar[str]

    @model_validator(mode="before")
    @classmethod
    def _from_string(cls, given: object) -> object:
        return {cls.bare_key: given} if isinstance(given, str) else given


class System(Abridged):
    """How a pack's moves are rolled."""

    bare_key = "roll"

    engine: EngineName = DEFAULT_ENGINE
    roll: Formula = "2d6"
    advantage: Formula | None = None
    disadvantage: Formula | None = None
    tiers: Annotated[tuple[Tier, ...], Field(min_length=1, max_length=50)] = (
        Tier(id="full", name="full hit", at_least=10, hit=True),
        Tier(id="partial", name="partial hit", at_least=7, hit=True),
        Tier(id="miss"),
    )
    twenties: Literal["as-rolled", "after-mode"] = "as-rolled"
    min_modifier: Small | None = None  # these bound the stat and all modifiers together
    max_modifier: Small | None = None
    cancelled_by: Slug | None = None  # a track that, below 0, cancels an action die of its number


class Stat(PackModel):
    """A number that moves are rolled with."""

    name: Prose = ""
    default: Small = 0
    min: Small = -3
    max: Small = 4
    follows: Formula | None = None  # it takes this value whenever a number named there changes


class Amendment(PackModel):
    """A change to a roll whose dice have fallen. The original stays in sight."""

    modifier: Small = 0
    total: Amount | None = None  # the total counts as this: 12, or "momentum"
    reroll: Count = 0  # up to so many of its dice, which the player names
    only: tuple[Slug, ...] = ()  # it applies to rolls of these moves alone
    waits: bool = False  # with no roll to change, the modifier is taken forward
    stacks: bool = True  # if not, a roll gets this modifier once, however many make the move


class MovePick(PackModel):
    """An advance that may be spent only on some moves: a spell, or another playbook's move."""

    kinds: Annotated[tuple[MoveKind, ...], Field(min_length=1)] = ("advance",)
    of: Literal["own", "other", "any"] = "own"  # whose playbook offers the move
    playbooks: tuple[Slug, ...] = ()  # in place of `of`
    levels_lower: Count = 0  # the character counts as so much lower for its `requires`


class Effects(PackModel):
    """What happens to one character's sheet."""

    tracks: dict[Slug, Amount] = {}
    stats: dict[Slug, Amount] = {}
    forward: Small = 0
    ongoing: Small = 0
    advantage: bool = False  # advantage, taken forward
    claim: Slug | None = None  # the bonus applies only to rolls made `with` this word
    when: Prose = ""  # when it may be claimed, in the players' words
    until: Literal["ended", "session", "prepared"] = "ended"
    only: tuple[Slug, ...] = ()  # the bonus applies to these moves alone
    conditions: tuple[Slug, ...] = ()
    clears: tuple[Slug, ...] = ()
    gains: tuple[Slug, ...] = ()
    loses: tuple[Slug, ...] = ()
    restores: tuple[Slug, ...] = ()  # moves whose uses are refilled
    advances: Count = 0  # the player is owed the pick of so many new moves, at no cost
    picks: tuple[MovePick, ...] = ()  # as `advances`, each with its limits
    forgets: bool = False  # the prepared move that the roll released is no longer prepared
    damage: Formula | None = None  # added to the damage that the roll deals: "1d4", "-1d6"
    exposed: bool = False  # the foe deals its harm, though the outcome is `unharmed`
    sets: dict[Slug, Amount] = {}  # stats and tracks that are put at a number
    ties: dict[Slug, Amount] = {}  # added to what they hold on the other person in the move
    progress: Amount = 0  # marks on the progress track that the move is made on
    closes: bool = False  # that track ends
    owes: tuple[Slug, ...] = ()  # moves or tables that the player then owes
    amends: Amendment | None = None  # changes their latest roll
    # Happens in place of `tracks` and `stats`, if one of those is already at its bound.
    # With none of those, it happens if one of `conditions` is held already.
    otherwise: "Effects | None" = None


class Condition(PackModel):
    """A state that a character is in until it is cleared."""

    name: Prose = ""
    text: Prose = ""
    stat: Slug | None = None  # None: it bears on rolls of any stat
    modifier: Small = 0
    only: tuple[Slug, ...] = ()  # it bears on these moves alone
    edge: Edge | None = None
    on: dict[Slug, Effects] = {}  # more effects of the rolls that it bears on, by outcome
    blocks: tuple[Slug, ...] = ()  # tracks that can't rise while it lasts
    counts: bool = True  # towards `conditions` in a formula
    shared: bool = False  # it is on the crew's sheet, and so bears on each member


class Threshold(Effects):
    """What happens, or is owed, when a track comes to a number. Give `at_most` or `at_least`."""

    at_most: Amount | None = None
    at_least: Amount | None = None
    text: Prose = ""
    down: bool = False  # out of the fight while it lasts; with no `roll`, the GM owes a word
    roll: Slug | None = None  # a move that the player owes


class Track(PackModel):
    """A number that play moves: harm, hit points, XP, level."""

    name: Prose = ""
    default: Small = 0
    min: Small = 0
    max: Small | None = None
    max_track: Slug | None = None  # another track that caps this one
    harm: Literal["up", "down"] | None = None  # which way harm taken moves it
    gm_only: bool = False  # players can't change it by hand
    money: bool = False  # it can be handed over
    thresholds: Annotated[tuple[Threshold, ...], Field(max_length=20)] = ()
    follows: Formula | None = None  # it takes this value whenever a number named there changes
    shared: bool = False  # it is on the crew's sheet
    goes_with: Slug | None = None  # only a sheet with this playbook or move shows it


class Tie(PackModel):
    """A number that one person holds on another: bonds, Strings, Influence."""

    name: Prose = ""
    text: Prose = ""
    default: Small = 0
    min: Small = 0
    max: Small | None = None
    modifier: Small = 0  # for each point, on moves made for or against that person
    optional: bool = False  # a move that rolls it may name nobody, and then adds its `default`


class ProgressKind(PackModel):
    """A kind of track that players start and name: a vow, a journey, a project."""

    name: Prose = ""
    text: Prose = ""
    boxes: Annotated[int, Field(ge=1, le=100)] = 10
    ticks: Annotated[int, Field(ge=1, le=100)] = 1  # in a box
    ranks: Annotated[dict[Slug, Count], Field(max_length=20)] = {}  # the ticks in one mark


class TableRow(Abridged):
    """One result of a random table. With no `at_least`, it follows the row before by 1."""

    bare_key = "text"

    text: Prose
    at_least: Small | None = None
    then: tuple[Slug, ...] = ()  # tables that it sends the reader on to


class RandomTable(PackModel):
    """A table that anyone may roll on, such as an oracle."""

    name: Prose = ""
    text: Prose = ""
    group: Prose = ""
    roll: Formula | None = None  # None: one die, with a side for each row
    rows: Annotated[tuple[TableRow, ...], Field(min_length=1, max_length=1_000)]


class SheetField(Abridged):
    """A place on the sheet for words: a look, pronouns, bonds."""

    bare_key = "name"

    name: Prose = ""
    text: Prose = ""  # what to write there
    list: bool = False  # each line is an entry
    private: bool = False  # for the player and the GM alone
    shared: bool = False  # it is on the crew's sheet
    goes_with: Slug | None = None  # only a sheet with this playbook or move offers it


class Option(Effects, Abridged):
    """One line of a list to choose from, ask from or spend hold on."""

    bare_key = "text"

    text: Prose
    recap: Prose = ""  # a past-tense phrase with no subject: "drove the enemy back"
    target: Effects | None = None  # for the character the move is made for
    dealt: Small = 0  # changes the harm or damage dealt
    taken: Small = 0  # changes the harm taken
    dealt_per_point_over: Small | None = None  # +1 damage for each point of White over this
    asks: bool = False  # picking it puts a question to the GM
    several: bool = False  # the harm dealt reaches more foes, whom the player names
    opening: Slug | None = None  # a move that a comrade is offered against the same foe

    def more_dealt(self, total: int) -> int:
        """How much picking it changes the harm or damage dealt by a roll with that total."""
        over = self.dealt_per_point_over
        return self.dealt + (0 if over is None else max(0, total - over))


class Outcome(Effects, Abridged):
    """What follows from one result of a move."""

    bare_key = "text"

    text: Prose = ""
    recap: Prose = ""  # a past-tense phrase with no subject: "paid for it"
    target: Effects | None = None
    choose: Count = 0
    ask: Count = 0
    hold: Count | Formula = 0
    chooser: Literal["roller", "target"] = "roller"  # who owes the choice
    options: tuple[Option, ...] = ()  # in place of the move's own list
    false_answer: bool = False  # the GM answers one of the hold's questions falsely
    harm: StrictBool = False  # the GM enters base harm each way; `harm = 1` must not pass for it
    unharmed: bool = False  # with `harm`: the foe deals none back
    gm_move: bool = False  # the GM owes a move


class Requirements(PackModel):
    """What a character needs before taking a move."""

    min_level: Small | None = None
    max_level: Small | None = None
    moves: tuple[Slug, ...] = ()
    stats: dict[Slug, Small] = {}


class Alteration(PackModel):
    """What having one move does to others. With no `move` or `moves`, it bears on any roll."""

    move: Slug | Literal[""] = ""  # never null, which programs that read packs don't expect
    moves: tuple[Slug, ...] = ()
    always: bool = False  # otherwise the player asks for it: `with finesse`
    weapon_tag: Slug | None = None
    stat: Slug | None = None
    white_stat: Slug | None = None
    modifier: Small = 0
    edge: Edge | None = None
    mode: Mode | None = None
    when: Prose = ""  # when it may be asked for, in the players' words
    price: Effects | None = None  # before the dice, each time that it is used
    on: dict[Slug, Effects] = {}  # more effects of the altered move, by outcome
    excludes: tuple[Slug, ...] = ()  # altering moves that can't be used on the same roll


class Preparation(PackModel):
    """Which of a character's moves a move prepares, in place of those that were prepared."""

    kind: MoveKind = "spell"
    budget: Amount  # what their `size`s may add up to


class Move(PackModel):
    """A move is rolled if it has a `stat`, `stats` or `roll`. Otherwise `on.use` happens."""

    name: Prose
    kind: MoveKind = "basic"  # everyone has the basic and special moves
    playbook: Slug | None = None
    group: Prose = ""  # its heading in lists of moves
    trigger: Prose = ""
    text: Prose = ""
    recap: Prose = ""  # a past-tense phrase with no subject: "went into battle"
    stat: Slug | None = None
    stats: tuple[Slug, ...] = ()  # the player picks one of these
    takes: Literal["any", "highest", "lowest"] = "any"  # or the sheet picks among them
    roll: Formula | None = None  # a formula in place of the pack's dice: "2d6", "2d6+level"
    dice: System | None = None  # in place of the pack's system
    mode: Mode | None = None
    weapon: bool = False  # needs a weapon; in roll-under, deals its damage
    damage_die: Slug | None = None  # a track that gives the sides of the die that a hit deals
    weapon_tags: tuple[Slug, ...] = ()  # gear with one of these is a weapon for it
    pierce: Count = 0  # how much of a foe's armour it passes
    armour: Count = 0  # whoever has the move has this much more
    prepares: Preparation | None = None
    releases: MoveKind | None = None  # made `with` a prepared move, whose `on.use` a hit brings
    size: Count | None = None  # it must be prepared, and takes this much of the budget
    fallback: bool = False  # it gives way to an earlier pack's move of the same id
    needs_dangers: bool = False
    needs_target: bool = False
    progress: tuple[Slug, ...] = ()  # it is made on a progress track of one of these kinds
    opens: bool = False  # it starts that track
    every: bool = True  # False: the pack's `every` passes it by
    final: bool = False  # no amendment changes its roll
    about: Literal["here", "destination"] = "here"
    options: tuple[Option, ...] = ()
    questions: tuple[Option, ...] = ()
    spends: tuple[Option, ...] = ()  # what one hold buys
    hold_until: Literal["spent", "session", "expedition"] = "spent"
    answers: Literal["facts", "rumours"] = "facts"  # rumours carry a sealed true-or-false mark
    uses: Count | None = None
    consumed: bool = False  # lost with its last use
    cost: dict[Slug, Amount] = {}  # paid from tracks before the dice; refused if short
    requires: Requirements = Requirements()
    price: dict[Slug, Amount] | None = None  # as an advance, in place of the pack's `advance_cost`
    replaces: Slug | None = None
    alters: Alteration | None = None
    # Keys are outcome ids, and also `hit`, `complication` and `use`.
    on: dict[Slug, Outcome] = {}


class Gear(Abridged):
    """A thing carried. With `max_damage` it is a weapon."""

    bare_key = "name"

    name: Prose
    max_damage: Count | None = None
    tags: tuple[Slug, ...] = ()
    quantity: Annotated[int, Field(ge=1, le=10_000)] | None = None
    uses: Annotated[int, Field(ge=1, le=10_000)] | None = None
    weight: Count | None = None  # of each
    armour: Count | None = None
    does: Prose = ""
    price: Annotated[int, Field(ge=0, le=1_000_000)] | None = None  # for readers
    adds: dict[Slug, Small] = {}  # to tracks, for each that is gained: rations, ammo


class NpcTemplate(Abridged):
    """A foe, or anyone else whom the GM plays, ready to be brought in."""

    bare_key = "name"

    name: Prose
    text: Prose = ""
    hp: Annotated[int, Field(ge=1, le=10_000)] | None = None
    armour: Count | None = None
    damage: Count | Formula | None = None
    max_damage: Count | None = None
    count: Annotated[int, Field(ge=1, le=10_000)] | None = None
    tags: Annotated[tuple[Slug, ...], Field(max_length=20)] = ()
    moves: Annotated[tuple[Prose, ...], Field(max_length=20)] = ()  # what it does, for the GM


class Offer(Abridged):
    """One thing that a new character may pick."""

    bare_key = "name"

    name: Prose
    text: Prose = ""
    stats: dict[Slug, Small] = {}  # added to what they start with
    tracks: dict[Slug, Small] = {}
    moves: tuple[Slug, ...] = ()
    gear: tuple[Gear, ...] = ()


class StartingChoice(PackModel):
    """One step in making a character: picking among `options`, or sharing out `numbers`."""

    id: Slug
    name: Prose = ""
    text: Prose = ""
    options: Annotated[tuple[Offer, ...], Field(max_length=500)] = ()
    pick: Count = 1  # how many of them
    up_to: bool = False  # or fewer
    field: Slug | None = None  # where the picks are written on the sheet
    numbers: Annotated[tuple[Small, ...], Field(max_length=100)] = ()  # one for each of `among`
    among: Annotated[tuple[Slug, ...], Field(max_length=100)] = ()  # stats or tracks


StartingChoices = Annotated[tuple[StartingChoice, ...], Field(max_length=50)]


class Playbook(PackModel):
    """A kind of character, and what one starts with."""

    name: Prose
    text: Prose = ""
    stats: dict[Slug, Small] = {}
    tracks: dict[Slug, Small] = {}
    moves: tuple[Slug, ...] = ()  # starting moves; the rest name it in their own `playbook`
    gear: tuple[Gear, ...] = ()
    choices: StartingChoices = ()
    shared: bool = False  # it is a kind of crew, not of character


class Pack(PackModel):
    """A game, or house rules for one."""

    format: Literal[1] = 1
    id: Slug
    name: Prose = ""
    version: Prose = ""
    credit: Prose = ""
    licence: Prose = ""
    extends: tuple[Annotated[str, StringConstraints(max_length=255)], ...] = ()
    dice: System | None = None  # None: that of the pack it extends or follows, else 2d6
    stats: Annotated[dict[Slug, Stat], Field(max_length=100)] = {}
    tracks: Annotated[dict[Slug, Track], Field(max_length=100)] = {}
    conditions: Annotated[dict[Slug, Condition], Field(max_length=200)] = {}
    every: dict[Slug, Effects] = {}  # by outcome id, on every rolled move: XP on a miss
    aid: Effects | None = None  # what plain aid gives a comrade; None: there is no such aid
    advance_cost: dict[Slug, Amount] | None = None  # None: only the GM grants moves
    moves: Annotated[dict[Slug, Move], Field(max_length=2_500)] = {}
    playbooks: Annotated[dict[Slug, Playbook], Field(max_length=200)] = {}
    fields: Annotated[dict[Slug, SheetField], Field(max_length=100)] = {}
    npcs: Annotated[dict[Slug, NpcTemplate], Field(max_length=2_000)] = {}
    ties: Annotated[dict[Slug, Tie], Field(max_length=20)] = {}
    progress: Annotated[dict[Slug, ProgressKind], Field(max_length=50)] = {}
    tables: Annotated[dict[Slug, RandomTable], Field(max_length=2_000)] = {}
    gear: Annotated[dict[Slug, Gear], Field(max_length=2_000)] = {}  # ready to be gained
    choices: StartingChoices = ()  # for every new character, before the playbook's

    @model_validator(mode="wrap")
    @classmethod
    def _few_faults(cls, given: object, validate: ModelWrapValidatorHandler[Self]) -> Self:
        try:
            return validate(given)
        except ValidationError as error:
            if error.error_count() > MOST_LISTED:
                raise ValueError(f"has {error.error_count():,} faults, too many to list") from None
            raise

    @field_validator("extends", mode="before")
    @classmethod
    def _one_or_several(cls, given: object) -> object:
        return (given,) if isinstance(given, str) else given

    @field_validator("version", mode="before")
    @classmethod
    def _number_as_text(cls, given: object) -> object:
        return str(given) if type(given) in (int, float) else given
