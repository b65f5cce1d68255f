"""The rules of one campaign: its packs, laid over one another and checked as a whole."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import TypeVar

from moves.engines import FREE_DICE, Engine, engine_of
from moves.model import (
    Alteration,
    Amount,
    Condition,
    Effects,
    Gear,
    NpcTemplate,
    Pack,
    Playbook,
    ProgressKind,
    RandomTable,
    SheetField,
    StartingChoice,
    Stat,
    Tie,
    Track,
)
from moves.packs.alterations import is_altered
from moves.packs.checks.packs import check
from moves.packs.checks.scope import Scope
from moves.packs.lineage import Lineages, in_order
from moves.packs.rule import Rule
from moves.packs.stat_rolls import stat_roll
from moves.packs.tables import Playable

__all__ = ["Rule", "Rulebook"]

Named = TypeVar(
    "Named",
    Stat,
    Track,
    Condition,
    Playbook,
    SheetField,
    NpcTemplate,
    Tie,
    ProgressKind,
    RandomTable,
    Gear,
    StartingChoice,
)

# What the ledger counts on any sheet. Moves roll them, and formulas name them, as they do stats.
_COUNTS = {
    "conditions": Stat(name="Conditions", min=0, max=5),
    "weight": Stat(name="Weight", min=0, max=20),
}


class Rulebook:
    """A campaign's packs, later ones overriding earlier ones by id. Shared, so never change it.

    A pack given twice keeps its first place and its last contents. Raises `PackError`.
    """

    def __init__(self, packs: Sequence[Pack]) -> None:
        self.packs = packs = in_order(packs)
        self.stats = _overlaid(pack.stats for pack in packs)
        self.tracks = _overlaid(pack.tracks for pack in packs)
        self.conditions = _overlaid(pack.conditions for pack in packs)
        self.playbooks = _overlaid(pack.playbooks for pack in packs)
        self.fields = _overlaid(pack.fields for pack in packs)
        self.npcs = _overlaid(pack.npcs for pack in packs)
        self.ties = _overlaid(pack.ties for pack in packs)
        self.numbers: dict[str, Stat | Track | Tie] = {**self.stats, **self.tracks, **self.ties}
        shareable = (self.tracks, self.conditions, self.fields, self.playbooks)
        self.has_crews = any(one.shared for table in shareable for one in table.values())
        self.progress = _overlaid(pack.progress for pack in packs)
        self.tables = _overlaid(pack.tables for pack in packs)
        self.gear = _overlaid(pack.gear for pack in packs)
        self.choices = _overlaid({one.id: one for one in pack.choices} for pack in packs)
        self.numbers |= {key: one for key, one in _COUNTS.items() if key not in self.numbers}
        if kinds := self.progress.values():
            ranks, boxes = max(len(one.ranks) for one in kinds), max(one.boxes for one in kinds)
            self.numbers.setdefault("rank", Stat(name="Rank", default=1, min=1, max=ranks or 1))
            self.numbers.setdefault("progress", Stat(name="Progress", min=0, max=boxes))
        self.aid: Effects | None = None
        self.advance_cost: dict[str, Amount] | None = None
        self.moves: dict[str, Rule] = {}
        lineages = Lineages(packs)
        for pack in packs:
            if pack.aid is not None:
                self.aid = pack.aid
            if pack.advance_cost is not None:
                self.advance_cost = pack.advance_cost
            system, every = lineages.system(pack), lineages.every(pack)
            harm_track = self._harm_track(lineages.family(pack))
            for key, move in pack.moves.items():
                if move.fallback and key in self.moves:
                    continue
                dice = move.dice or system
                self.moves[key] = Rule(key, move, pack.id, dice, engine_of(dice), harm_track, every)
        scope = Scope(
            self.stats,
            self.tracks,
            self.conditions,
            self.playbooks,
            self.moves,
            self.fields,
            self.ties,
            self.progress,
            self.tables,
        )
        check(packs, lineages, scope)
        sources = {key: pack.id for pack in packs for key in pack.tables}
        owners = {key: pack for pack in packs for key in pack.stats}
        alone = (
            stat_roll(key, self.stats[key], pack.id, lineages.system(pack), self.moves.values())
            for key, pack in owners.items()
        )
        self.stat_rolls = {rule.id: rule for rule in alone}
        rolls = self.moves | self.stat_rolls
        self.playable: Mapping[str, Rule] = Playable(rolls, self.tables, sources)

    @cached_property
    def damage_dice(self) -> frozenset[str]:
        """The tracks that hold the sides of a die."""
        return frozenset(filter(None, (rule.move.damage_die for rule in self.moves.values())))

    @cached_property
    def table_names(self) -> dict[str, str]:
        return {key: table.name for key, table in self.tables.items()}

    @cached_property
    def playable_names(self) -> dict[str, str]:
        """The names of moves and tables, by id."""
        return {key: rule.move.name for key, rule in self.moves.items()} | self.table_names

    def engine_for(self, move: str | None) -> Engine:
        """The engine that rolls a move or a table, or else free dice."""
        rule = self.playable[move] if move else None
        return rule.engine if rule and not rule.rerolls else FREE_DICE

    def alterations_of(self, move: str) -> dict[str, Alteration]:
        """What other moves do to this one's roll, by their ids."""
        if (rule := self.moves.get(move)) is None:
            return {}
        return {key: one for key, one in self._alterations.items() if is_altered(rule, one)}

    @cached_property
    def _alterations(self) -> dict[str, Alteration]:
        return {key: rule.move.alters for key, rule in self.moves.items() if rule.move.alters}

    def game_of(self, key: str) -> str:
        """The name of the pack that brought a stat or a track, if another has the same name."""
        name = self.numbers[key].name
        if sum(one.name == name for one in self.numbers.values()) == 1:
            return ""
        pack = next(one for one in self.packs if key in (*one.stats, *one.tracks, *one.ties))
        return pack.name or pack.id

    def _harm_track(self, family: list[Pack]) -> str | None:
        nearest_first = [key for pack in reversed(family) for key in pack.tracks]
        return next((key for key in (*nearest_first, *self.tracks) if self.tracks[key].harm), None)


def _overlaid(tables: Iterable[Mapping[str, Named]]) -> dict[str, Named]:
    return {
        key: entry if entry.name else entry.model_copy(update={"name": _display_name(key)})
        for table in tables
        for key, entry in table.items()
    }


def _display_name(key: str) -> str:
    words = key.replace("-", " ").replace("_", " ").capitalize().split(" ")
    return " ".join(word.upper() if word.lower() in ("xp", "hp") else word for word in words)
