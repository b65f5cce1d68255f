"""A move as it stands in one rulebook: with its dice, and its outcomes put together."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from moves.engines import Engine, Result
from moves.model import Edge, Effects, Move, Option, Outcome, System
from moves.packs.outcomes import merged


@dataclass(frozen=True, slots=True)
class Rule:
    id: str
    move: Move
    pack: str
    system: System
    engine: Engine
    harm_track: str | None
    every: Mapping[str, Effects]
    _outcomes: dict[tuple[str | None, bool, str | None], Outcome] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )

    @property
    def rolled(self) -> bool:
        return bool(self.move.stat or self.move.stats or self.move.roll)

    @property
    def edges(self) -> tuple[Edge, ...]:
        """The edges that it can be rolled with. A move with a formula of its own has none."""
        return () if self.move.roll and not self.engine.move_roll else self.engine.edges

    @property
    def adds(self) -> bool:
        """Whether a stat and modifiers are added to it. A progress roll takes none."""
        return self.engine.adds and not (self.move.roll and self.engine.move_roll == "score")

    @property
    def common(self) -> bool:
        """Whether every character has it."""
        return self.move.kind in ("basic", "special")

    @property
    def violent(self) -> bool:
        """Whether it can deal harm or damage to a foe."""
        return self.move.weapon or any(outcome.harm for outcome in self.move.on.values())

    def outcome(self, result: Result | None) -> Outcome:
        """All that follows from a result, or from using a move that has no roll."""
        if result is None:
            return self.outcome_of(None)
        return self.outcome_of(result.outcome, bool(result.complication), result.twist)

    def outcome_of(
        self, outcome_id: str | None, complication: bool = False, twist: str | None = None
    ) -> Outcome:
        if (key := (outcome_id, complication, twist)) not in self._outcomes:
            self._outcomes[key] = merged(self._entries(*key))
        return self._outcomes[key]

    def options(self, result: Result | None) -> tuple[Option, ...]:
        """The list that this result lets the player choose, ask or spend from."""
        return self.options_of(self.outcome(result))

    def options_of(self, outcome: Outcome) -> tuple[Option, ...]:
        if outcome.options:
            return outcome.options
        if outcome.choose:
            return self.move.options
        if outcome.ask:
            return self.move.questions
        return self.move.spends if outcome.hold else ()

    def _entries(
        self, outcome_id: str | None, complication: bool, twist: str | None
    ) -> list[Effects]:
        if outcome_id is None:
            return [self.move.on["use"]] if "use" in self.move.on else []
        keys = ["hit"] if self.engine.is_hit(outcome_id) else []
        keys += [outcome_id, *["complication"] * complication, *filter(None, [twist])]
        tables: list[Mapping[str, Effects]] = [self.move.on, *[self.every] * self.move.every]
        # A tier may itself be called `hit`, and must not count twice.
        return [table[key] for table in tables for key in dict.fromkeys(keys) if key in table]
