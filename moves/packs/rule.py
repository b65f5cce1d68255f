"""A move as it stands in one rulebook: with its dice, and its outcomes put together."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from functools import cached_property

from moves.engines import Engine, Result
from moves.model import Edge, Effects, Move, Option, Outcome, System
from moves.packs.outcomes import WholeOutcome, merged


@dataclass(frozen=True)
class Rule:
    id: str
    move: Move
    pack: str
    system: System
    engine: Engine
    harm_track: str | None
    every: Mapping[str, Effects]
    further: tuple[Mapping[str, Effects], ...] = ()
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
    def offered_stats(self) -> tuple[str, ...]:
        """Those that the player picks among. There are none where the sheet picks."""
        return self.move.stats if self.move.takes == "any" else ()

    @property
    def adds(self) -> bool:
        """Whether a stat and modifiers are added to it. A progress roll takes none."""
        return self.engine.adds and not (self.move.roll and self.engine.move_roll == "score")

    @property
    def common(self) -> bool:
        """Whether every character has it."""
        return self.move.kind in ("basic", "special")

    @cached_property
    def amends(self) -> Set[str]:
        """Whose roll it can change after the dice: the `roller`'s own, the `target`'s, or none."""
        move = self.move
        entries: list[Outcome | Option] = [
            *move.on.values(),
            *move.options,
            *move.questions,
            *move.spends,
        ]
        entries += [option for outcome in move.on.values() for option in outcome.options]
        own = {"roller" for one in entries if one.amends}
        return own | {"target" for one in entries if one.target and one.target.amends}

    @property
    def rerolls(self) -> int:
        """How many dice of an earlier roll it lets fall again."""
        amends = None if self.rolled else self.outcome(None).amends
        return amends.reroll if amends else 0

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
            self._outcomes[key] = self._gathered(*key)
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

    def with_further(self, further: Sequence[Mapping[str, Effects]]) -> "Rule":
        """The move as one roll has it, with the `on` of the alterations and conditions in play."""
        return replace(self, further=tuple(further)) if further else self

    def _gathered(self, outcome_id: str | None, complication: bool, twist: str | None) -> Outcome:
        keys = ["hit"] * self.engine.is_hit(outcome_id)
        keys += filter(None, [outcome_id, "complication" * complication, twist])
        # A tier may itself be called `hit`, and must not count twice.
        keys = list(dict.fromkeys(keys))
        tables: list[Mapping[str, Effects]] = [self.move.on]
        tables += [self.every] if keys and self.move.every else []
        own = merged(table[key] for table in tables for key in keys or ["use"] if key in table)
        more = [on[key] for on in self.further for key in ("use", *keys) if key in on]
        return WholeOutcome.model_construct(**dict(own), further=tuple(more)) if more else own
