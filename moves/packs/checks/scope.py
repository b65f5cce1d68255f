"""The checks that every part of a pack shares: names, formulas and effects."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import get_args

from moves.dice import parse
from moves.english import listed
from moves.errors import Faults, RulesError, quoted
from moves.model import Amount, Condition, Edge, Effects, Mode, Playbook, Stat, Track
from moves.names import suggest
from moves.packs.rule import Rule

_FEW_ENOUGH_TO_LIST = 12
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


@dataclass(frozen=True)
class Scope:
    """All that a pack's entries may refer to."""

    stats: Mapping[str, Stat]
    tracks: Mapping[str, Track]
    conditions: Mapping[str, Condition]
    playbooks: Mapping[str, Playbook]
    moves: Mapping[str, Rule]

    def values(self, place: str, names: Iterable[str | None]) -> Faults:
        yield from unknown(place, "stat or track", names, [*self.stats, *self.tracks])

    def formula(self, place: str, text: str, *, dice: bool) -> Faults:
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
        if expression.has_dice and not dice:
            remedy = 'Use numbers and stats, like "level+1", or put the dice in the text.'
            yield place, f"{quoted(text)} has dice.", remedy
        known = [key.replace("-", "_") for key in (*self.stats, *self.tracks)]
        typed = sorted(name.replace("-", "_") for name in expression.names)
        yield from unknown(place, "stat or track", typed, known)

    def amounts(self, place: str, amounts: Mapping[str, Amount], what: str = "track") -> Faults:
        for key, amount in amounts.items():
            known = self.tracks if what == "track" else self.stats
            yield from unknown(f"{place}.{key}", what, [key], known)
            if isinstance(amount, str):
                yield from self.formula(f"{place}.{key}", amount, dice=False)

    def modifier(self, place: str, modifier: int) -> Faults:
        if not modifier:
            return
        engines = [rule.engine for rule in self.moves.values() if rule.rolled]
        if engines and not any(engine.adds for engine in engines):
            yield place, *engines[0].objection("modifier")

    def effects(self, place: str, effects: Effects) -> Faults:
        yield from self.amounts(f"{place}.tracks", effects.tracks)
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
