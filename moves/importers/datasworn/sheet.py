"""The sheet of a Datasworn game: what its `rules` give, and what all such games take as read."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from moves.importers.datasworn.markup import heading, one_line
from moves.importers.datasworn.schema import SwornPackage, entries
from moves.importers.ids import slug
from moves.model import (
    Amendment,
    Condition,
    Move,
    Outcome,
    SheetField,
    StartingChoice,
    Stat,
    Threshold,
    Track,
)

RANKS = {"troublesome": 12, "dangerous": 8, "formidable": 4, "extreme": 2, "epic": 1}  # ticks
BOXES, TICKS = 10, 4
MOMENTUM, XP, WEAPON_HARM = "momentum", "xp", "weapon-harm"
_STARTING_STATS = (3, 2, 2, 1, 1)

BURN_MOMENTUM = Move(
    name="Burn Momentum",
    group="Momentum",
    trigger="When your momentum would beat a challenge die that your action roll didn't",
    recap="burned momentum",
    on={
        "use": Outcome(
            text="Your momentum stands in for the score, and then resets.",
            amends=Amendment(total=MOMENTUM),
            sets={MOMENTUM: "momentum_reset"},
        )
    },
)
ASSUMED = (
    "Datasworn doesn't state these, so they are as in Ironsworn: momentum (-6 to 10, starting at "
    "2, with a maximum and a reset that each impact lowers) and Burn Momentum; progress tracks of "
    "10 boxes and five ranks, which end with a hit on their progress move; stats of 3, 2, 2, 1 "
    "and 1; three starting assets; and 3 XP for an asset or 2 for an ability."
)


@dataclass
class SwornSheet:
    stats: dict[str, Stat] = field(default_factory=dict)
    tracks: dict[str, Track] = field(default_factory=dict)
    conditions: dict[str, Condition] = field(default_factory=dict)
    fields: dict[str, SheetField] = field(default_factory=dict)
    meters: dict[str, str] = field(default_factory=dict)  # by the word that texts use
    special: dict[str, str] = field(default_factory=dict)  # likewise, tracks that count ticks
    xp_a_box: int = 0

    def choices(self) -> list[StartingChoice]:
        if len(self.stats) != len(_STARTING_STATS):
            return []
        among = tuple(self.stats)
        return [StartingChoice(id="stats", name="Stats", numbers=_STARTING_STATS, among=among)]


def read_sheet(packages: Sequence[SwornPackage]) -> SwornSheet:
    sheet, rules = SwornSheet(), [package.rules for package in packages]
    moves = (move for package in packages for *_, move in entries(package.moves))
    text = "\n".join(one_line(move.text).lower() for move in moves)
    for key, stat in (item for one in rules for item in one.stats.items()):
        sheet.stats[slug(key)] = Stat(name=heading(stat.label), default=1, min=0, max=5)
    for key, meter in (item for one in rules for item in one.condition_meters.items()):
        sheet.meters[meter.label.lower()] = key = slug(key)
        sheet.tracks[key] = Track(
            name=heading(meter.label),
            default=meter.value,
            min=meter.min,
            max=meter.max,
            shared=meter.shared,
            harm="down" if key == "health" else None,
        )
    for group in (group for one in rules for group in one.impacts.values()):
        for key, impact in group.contents.items():
            sheet.conditions[slug(key)] = Condition(
                name=heading(impact.label),
                text=one_line(impact.description),
                blocks=tuple(map(slug, impact.prevents_recovery)),
                shared=impact.shared,
            )
    _add_exhaustion(sheet, text)
    sheet.meters[MOMENTUM] = MOMENTUM
    sheet.tracks |= {
        MOMENTUM: Track(default=2, min=-6, max=10, max_track="momentum-max"),
        "momentum-max": Track(default=10, max=10, follows="10-conditions"),
        "momentum-reset": Track(default=2, follows="max(0,2-conditions)"),
        XP: Track(),
    }
    if "inflict your harm" in text:
        sheet.tracks[WEAPON_HARM] = Track(default=2, min=1, max=5)
    if earned := re.search(r"fill a box[^.\n]{0,40} legacy track, take (\d) experience", text):
        sheet.xp_a_box = int(earned[1])
    for key, special in (item for one in rules for item in one.special_tracks.items()):
        word = special.label.lower().removesuffix(" track")
        sheet.special[word.removesuffix("s")] = key = slug(key)
        gain = {XP: sheet.xp_a_box} if key.endswith("legacy") and sheet.xp_a_box else None
        boxes = range(1, BOXES + 1)
        sheet.tracks[key] = Track(
            name=f"{heading(word)} ticks",
            max=BOXES * TICKS,
            shared=special.shared,
            thresholds=[Threshold(at_least=box * TICKS, tracks=gain) for box in boxes if gain],
        )
    return sheet


def _add_exhaustion(sheet: SwornSheet, text: str) -> None:
    for word, impact in re.findall(r"your (\w+) is exhausted \(reduced to 0\), mark (\w+)", text):
        if (key := sheet.meters.get(word)) and impact in sheet.conditions:
            empty = Threshold(at_most=0, conditions=(impact,))
            sheet.tracks[key] = sheet.tracks[key].model_copy(update={"thresholds": (empty,)})
