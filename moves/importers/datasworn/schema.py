"""The parts of a Datasworn file that are read, under the names of its versions 0.0.5 to 0.1."""

# Pydantic copies defaults.

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Generic, Literal, Self, TypeVar

from pydantic import AliasChoices, AliasPath, BaseModel, ConfigDict, Field, model_validator


def _named(*names: str | AliasPath, **more: Any) -> Any:
    return Field(validation_alias=AliasChoices(*names), **more)


class SwornModel(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, given: object) -> object:
        if isinstance(given, dict):
            return {key: value for key, value in given.items() if value is not None}
        return given


class SwornAuthor(SwornModel):
    name: str


class SwornCredit(SwornModel):
    title: str = ""
    authors: list[SwornAuthor] = []
    url: str = ""
    license: str = ""


class SwornEntry(SwornModel):
    id: str = _named("_id", "id")
    name: Annotated[str, Field(pattern=r"\S", max_length=500)]
    source: SwornCredit | None = _named("_source", "source", default=None)
    replaces: list[str] | str = []


Held = TypeVar("Held", bound=SwornEntry)


class SwornCollection(SwornModel, Generic[Held]):
    name: str = ""
    contents: dict[str, Held] = {}
    collections: dict[str, Self] = {}


def entries(
    collections: Mapping[str, SwornCollection[Held]], above: tuple[str, ...] = ()
) -> Iterator[tuple[str, tuple[str, ...], Held]]:
    """Each entry, after its collection's key and the names of all that hold it, outermost first."""
    for key, collection in collections.items():
        path = (*above, collection.name)
        yield from ((key, path, entry) for entry in collection.contents.values())
        yield from entries(collection.collections, path)


# Oracles


class SwornFurtherRoll(SwornModel):
    oracle: str = ""  # by default, the same table


class SwornRow(SwornModel):
    min: int | None = _named("min", AliasPath("roll", "min"), default=None)
    max: int | None = _named("max", AliasPath("roll", "max"), default=None)
    text: str = _named("text", "result")
    text2: str = _named("text2", "detail", default="")
    text3: str = ""
    embed_table: str = ""
    oracle_rolls: list[SwornFurtherRoll] = []


class SwornOracle(SwornEntry):
    oracle_type: str = ""
    dice: str = "1d100"
    summary: str = ""
    description: str = ""
    match: str = _named(AliasPath("match", "text"), default="")
    rows: list[SwornRow]


# Moves


class SwornRollOption(SwornModel):
    using: str
    key: str = _named("stat", "condition_meter", "control", "option", "label", default="")
    assets: list[str] = []
    value: int = 0


class SwornCondition(SwornModel):
    text: str = ""
    method: str = ""
    roll_options: list[SwornRollOption] = []


class SwornTrigger(SwornModel):
    text: str = ""
    conditions: list[SwornCondition] = []


class SwornOutcome(SwornModel):
    text: str


class SwornMove(SwornEntry):
    text: str = ""
    roll_type: str
    trigger: SwornTrigger = Field(default_factory=SwornTrigger)
    outcomes: dict[Literal["strong_hit", "weak_hit", "miss"], SwornOutcome] = {}
    track: str = _named(AliasPath("tracks", "category"), default="")
    oracles: dict[str, SwornOracle] | list[str] = []
    allow_momentum_burn: bool = True


# Assets


class SwornControl(SwornModel):
    label: str = ""
    field_type: str = ""
    min: int = 0
    max: int | None = None
    value: int | str = Field("", union_mode="left_to_right")  # a number, a tick or a choice
    choices: dict[str, dict[str, Any]] = {}
    controls: dict[str, Self] = {}


class SwornEnhancement(SwornModel):
    enhances: list[str] = []  # by default, any move
    roll_type: str = ""
    trigger: SwornTrigger = Field(default_factory=SwornTrigger)


class SwornAbility(SwornModel):
    name: str = ""
    text: str
    enabled: bool = False
    moves: dict[str, SwornMove] = {}
    oracles: dict[str, SwornOracle] = {}
    enhance_moves: list[SwornEnhancement] = []
    enhance_asset: dict[str, Any] = {}
    controls: dict[str, SwornControl] = {}
    options: dict[str, SwornControl] = {}


class SwornAsset(SwornEntry):
    category: str = ""
    requirement: str = ""
    shared: bool = False
    count_as_impact: bool = False
    abilities: Annotated[list[SwornAbility], Field(min_length=1, max_length=10)]
    controls: dict[str, SwornControl] = {}
    options: dict[str, SwornControl] = {}


class SwornNpc(SwornEntry):
    rank: Annotated[int, Field(ge=1, le=5)]
    nature: str = ""
    summary: str = ""
    description: str = ""
    features: list[str] = []
    drives: list[str] = []
    tactics: list[str] = []
    quest_starter: str = ""
    your_truth: str = ""
    variants: dict[str, "SwornNpc"] = {}


# The package


class SwornRule(SwornModel):
    """A stat, a condition meter, a special track or an impact."""

    label: str = ""
    description: str = ""
    min: int = 0
    max: int | None = None
    value: int = 0
    shared: bool = False
    prevents_recovery: list[str] = []


class SwornImpacts(SwornModel):
    contents: dict[str, SwornRule] = {}


class SwornRules(SwornModel):
    stats: dict[str, SwornRule] = {}
    condition_meters: dict[str, SwornRule] = {}
    special_tracks: dict[str, SwornRule] = {}
    impacts: dict[str, SwornImpacts] = {}


class SwornPackage(SwornCredit):
    """A ruleset, or an expansion of the `ruleset` that it names."""

    model_config = ConfigDict(extra="allow")  # so that what isn't read can be told

    id: str = _named("_id", "id")
    datasworn_version: str
    ruleset: str = ""
    date: str = ""
    rules: SwornRules = Field(default_factory=SwornRules)
    moves: dict[str, SwornCollection[SwornMove]] = {}
    assets: dict[str, SwornCollection[SwornAsset]] = {}
    oracles: dict[str, SwornCollection[SwornOracle]] = {}
    npcs: dict[str, SwornCollection[SwornNpc]] = {}
