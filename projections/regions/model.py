"""Models of regions, lore and clocks. `hidden` is true only for a GM."""

from typing import Literal

from ledger.domain.world.lore import LoreKind
from projections.clocks import ClockState, OwnedClock
from projections.log import Entry
from projections.model import Edited, Named, Shown
from projections.npcs import NpcSummary
from projections.prose import ProseText
from projections.table import ExpeditionInfo, MoveInfo


class Lore(Shown):
    """One thing known of a region. `seq` is the event to retire, correct or open it by.

    A route joins `region` and `to`; on a region's page, `to` is always the far end.
    An answer has its `question`, who it was `heard_by` and its `roll`. A rumour is `doubtful` if
    that roll called for a false answer, and has its `mark` where the reader may know it.
    """

    seq: int
    at: str
    kind: LoreKind
    source: Literal["gm", "suggestion", "answer", "clock"]
    region: Named | None
    name: str = ""
    text: ProseText = ""
    edited: Edited | None = None
    to: Named | None = None
    hidden: bool = False
    suggested_by: Named | None = None
    question: str = ""
    heard_by: Named | None = None
    roll: int | None = None
    doubtful: bool = False
    mark: Literal["true", "false"] | None = None
    mark_opened: bool = False
    retired_by: int | None = None
    retired_because: ProseText = ""


class RegionSummary(Shown):
    id: str
    name: str
    description: ProseText
    hidden: bool
    terrain: list[Lore]
    impulses: list[Lore]
    clocks: list[ClockState]
    parties: list[ExpeditionInfo]
    edited: Edited | None = None  # of `description`


class RegionState(RegionSummary):
    """`past` is lore that is no longer so, and `history` the latest events, newest first.

    Where play has taught more than a page holds, pass `older` as `cursor` for earlier answers.
    """

    gm_moves: list[Lore]
    moves: list[MoveInfo]
    sites: list[Lore]
    routes: list[Lore]
    dangers: list[Lore]
    rumours: list[Lore]
    facts: list[Lore]
    secrets: list[Lore]
    past: list[Lore]
    history: list[Entry]
    older: int | None
    npcs: list[NpcSummary]  # who lives there; those with `danger` are among its dangers
    past_npcs: list[NpcSummary]  # the dead and the gone


class World(Shown):
    """`unplaced` are rumours heard before there was a destination to tell them of."""

    regions: list[RegionSummary]
    routes: list[Lore]
    parties: list[ExpeditionInfo]
    clocks: list[ClockState]
    unplaced: list[Lore]
    other_clocks: list[OwnedClock]

    def ways(self) -> dict[str, list[tuple[Named, bool]]]:
        """Where each region's routes lead, and whether in secret. A route runs both ways."""
        found: dict[str, dict[tuple[Named, bool], None]] = {one.id: {} for one in self.regions}
        for route in self.routes:
            if route.region and route.to:
                for here, there in ((route.region, route.to), (route.to, route.region)):
                    found.setdefault(here.id, {})[there, route.hidden] = None
        return {key: list(ways) for key, ways in found.items()}
