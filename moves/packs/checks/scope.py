"""The checks that every part of a pack shares: names, formulas and effects."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import get_args

from moves.dice import parse
from moves.engines import Engine
from moves.english import listed
from moves.errors import Faults, RulesError, quoted
from moves.model import (
    Amendment,
    Amount,
    Condition,
    Edge,
    Effects,
    Mode,
    Option,
    Outcome,
    Playbook,
    ProgressKind,
    RandomTable,
    SheetField,
    Stat,
    Tie,
    Track,
)
from moves.names import suggest
from moves.packs.rule import Rule

_FEW_ENOUGH_TO_LIST = 12
# Numbers that the ledger works out: of any sheet, of a move's progress track, and of its roll.
_OF_A_SHEET, _OF_A_TRACK, _OF_A_ROLL = ("conditions", "weight"), ("progress", "rank"), ("total",)
_ROLL_WORDS = (*get_args(Edge), *get_args(Mode))


def unknown(place: str, what: str, names: Iterable[str | None], known: Iterable[str]) -> Faults:
    """A fault for each name that is given but not known."""
    for name in names:
        if name is not None and name not in known:
            yield place, f"There is no {what} {quoted(name)}.", _other_names(name, list(known))


def _other_names(name: str, known: list[str]) -> str:
    if close := suggest(name, dict.fromkeys(known, "")):
        return f"Did you mean {listed(close)}?"
    if 0 < len(known) <= _FEW_ENOUGH_TO_LIST:
        return f"Use {listed(known)}."
    return 'Define it, or name the pack that has it at the top, like extends = "west-marches".'


def outcome_keys(engine: Engine) -> list[str]:
    """The keys of `on` and `every` that a roll by this engine can reach."""
    hit = any(kind.hit for kind in engine.outcomes.values())
    besides = [*["complication"] * engine.complications, *engine.twists]
    return [*engine.outcomes, *["hit"] * hit, *besides]


@dataclass(frozen=True)
class Scope:
    """All that a pack's entries may refer to."""

    stats: Mapping[str, Stat]
    tracks: Mapping[str, Track]
    conditions: Mapping[str, Condition]
    playbooks: Mapping[str, Playbook]
    moves: Mapping[str, Rule]
    fields: Mapping[str, SheetField]
    ties: Mapping[str, Tie]
    progress: Mapping[str, ProgressKind]
    tables: Mapping[str, RandomTable]
    in_hand: tuple[str, ...] = ()  # numbers that only the move being checked has

    def within(self, rule: Rule) -> "Scope":
        """The scope of one move's own entries."""
        track, roll = bool(rule.move.progress), rule.rolled
        return replace(self, in_hand=_OF_A_TRACK * track + _OF_A_ROLL * roll)

    @property
    def of_any_move(self) -> "Scope":
        """The scope of effects that other moves' outcomes bring about."""
        return replace(self, in_hand=_OF_A_TRACK + _OF_A_ROLL)

    @cached_property
    def _numbers(self) -> list[str]:
        return [*self.stats, *self.tracks, *self.ties, *self.in_hand]

    def values(self, place: str, names: Iterable[str | None]) -> Faults:
        given = (name for name in names if name not in _OF_A_SHEET)
        yield from unknown(place, "stat or track", given, self._numbers)

    def formula(self, place: str, text: str, *, dice: bool | None) -> Faults:
        """`dice` says whether it must have dice or may not; None lets it do either."""
        try:
            expression = parse(text)
        except RulesError as error:
            cause, _, remedy = str(error).rpartition(". ")
            yield place, f"{cause}.", remedy
            return
        if dice and not expression.has_dice:
            remedy = 'Write it like "2d6+level". To roll a stat, a move needs only `stat`.'
            yield place, f"{quoted(text)} has no dice.", remedy
            return
        if expression.has_dice and dice is False:
            remedy = 'Use numbers and stats, like "level+1", or put the dice in the text.'
            yield place, f"{quoted(text)} has dice.", remedy
        known = [key.replace("-", "_") for key in self._numbers]
        typed = sorted(name.replace("-", "_") for name in expression.names - {*_OF_A_SHEET})
        yield from unknown(place, "stat or track", typed, known)

    def amount(self, place: str, amount: Amount | None, dice: bool | None = False) -> Faults:
        if isinstance(amount, str):
            yield from self.formula(place, amount, dice=dice)

    def amounts(
        self,
        place: str,
        amounts: Mapping[str, Amount],
        what: str = "track",
        dice: bool | None = False,
    ) -> Faults:
        kinds: dict[str, Iterable[str]] = {
            "track": self.tracks,
            "stat": self.stats,
            "tie": self.ties,
        }
        for key, amount in amounts.items():
            known = [one for kind in what.split(" or ") for one in kinds[kind]]
            yield from unknown(f"{place}.{key}", what, [key], known)
            yield from self.amount(f"{place}.{key}", amount, dice)

    def modifier(self, place: str, modifier: int) -> Faults:
        if not modifier:
            return
        engines = [rule.engine for rule in self.moves.values() if rule.rolled]
        if engines and not any(engine.adds for engine in engines):
            yield place, *engines[0].objection("modifier")

    def effects(self, place: str, effects: Effects) -> Faults:
        yield from self.amounts(f"{place}.tracks", effects.tracks, dice=None)
        yield from self.amounts(f"{place}.sets", effects.sets, "stat or track")
        yield from self.amounts(f"{place}.ties", effects.ties, "tie")
        yield from self.amount(f"{place}.progress", effects.progress)
        if (effects.progress or effects.closes) and "progress" not in self.in_hand:
            remedy = 'Say which kinds the move is made on, like progress = ["vow"].'
            yield place, "There is no progress track here to mark or close.", remedy
        yield from self.amount(f"{place}.damage", effects.damage, dice=None)
        for pick in effects.picks:
            yield from unknown(f"{place}.picks", "playbook", pick.playbooks, self.playbooks)
        if effects.owes:
            yield from unknown(f"{place}.owes", "move", effects.owes, [*self.moves, *self.tables])
        if effects.amends:
            yield from self._amendment(f"{place}.amends", effects.amends)
            if not (isinstance(effects, Outcome | Option) or place.endswith(".target")):
                remedy = "Put it in one of a move's outcomes or options, or in their `target`."
                yield f"{place}.amends", "Only a move can change a roll.", remedy
        if effects.otherwise:
            if not (effects.tracks or effects.stats or effects.ties or effects.conditions):
                cause = "No number changes here, so none can be at its bound."
                remedy = "Put it beside `tracks`, `stats`, `ties` or `conditions`."
                yield f"{place}.otherwise", cause, remedy
            yield from self.effects(f"{place}.otherwise", effects.otherwise)
        yield from self.amounts(f"{place}.stats", effects.stats, "stat")
        for key in ("conditions", "clears"):
            yield from unknown(
                f"{place}.{key}", "condition", getattr(effects, key), self.conditions
            )
        for key in ("only", "gains", "loses", "restores"):
            yield from unknown(f"{place}.{key}", "move", getattr(effects, key), self.moves)
        yield from self.modifier(f"{place}.forward", effects.forward)
        yield from self.modifier(f"{place}.ongoing", effects.ongoing)
        if effects.advantage and not any(
            "advantage" in rule.engine.edges for rule in self.moves.values()
        ):
            remedy = 'Give forward instead, or add advantage = "3d6kh2" under [dice].'
            yield f"{place}.advantage", "These dice have no advantage.", remedy
        if effects.claim in _ROLL_WORDS:
            cause = f"`with {effects.claim}` already means something else."
            yield f"{place}.claim", cause, "Pick another word."
        if target := getattr(effects, "target", None):
            yield from self.effects(f"{place}.target", target)

    def _amendment(self, place: str, amends: Amendment) -> Faults:
        if not (amends.modifier or amends.reroll or amends.total is not None):
            yield place, "It changes nothing.", "Give it a `modifier`, a `total` or a `reroll`."
        if amends.reroll and not place.endswith(".on.use.amends"):
            remedy = "Put it in `on.use.amends` of a move with no roll."
            yield (
                f"{place}.reroll",
                "Only a die's owner rolls it again, by a move for that.",
                remedy,
            )
        if amends.reroll and (amends.modifier or amends.total is not None):
            yield f"{place}.reroll", "New dice come with no other change.", "Make two moves of it."
        if amends.waits and not amends.modifier:
            yield f"{place}.waits", "Only a modifier can be taken forward.", "Leave this out."
        if not (amends.stacks or amends.modifier):
            yield f"{place}.stacks", "Only a modifier can add up.", "Leave this out."
        yield from self.amount(f"{place}.total", amends.total)
        yield from unknown(f"{place}.only", "move", amends.only, self.moves)

    def further_effects(
        self, place: str, on: Mapping[str, Effects], moves: Sequence[str]
    ) -> Faults:
        """What a condition or an alteration adds to the outcomes of some moves, or of any."""
        if not on:
            return
        rules = [self.moves[key] for key in moves if key in self.moves] or self.moves.values()
        engines = dict.fromkeys(rule.engine for rule in rules if rule.rolled)
        keys = dict.fromkeys(key for engine in engines for key in outcome_keys(engine))
        for key, effects in on.items():
            yield from unknown(f"{place}.{key}", "outcome", [key], [*keys, "use"])
            yield from self.of_any_move.effects(f"{place}.{key}", effects)
