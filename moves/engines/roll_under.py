"""The `roll-under` engine: of two d20s, White decides success and Red any complication."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import ClassVar, get_args

from moves.dice import Draw
from moves.dice.expression import value_of
from moves.engines.protocol import Engine
from moves.engines.results import (
    Distribution,
    EnemyAttack,
    OutcomeKind,
    Result,
    RollDie,
    Setup,
    Terms,
    Throw,
)
from moves.errors import RulesError
from moves.fields import Edge, Mode

_SIDES = 20
_CRITICAL_OVER = 10
_OUTCOMES = {
    "critical": OutcomeKind(hit=True),
    "success": OutcomeKind(hit=True),
    "failure": OutcomeKind(),
    "fumble": OutcomeKind(complicated=True),
    "catastrophe": OutcomeKind(complicated=True),
}
_STANDING = {"critical": 3, "success": 3, "failure": 2, "fumble": 1, "catastrophe": 0}
_ENEMY_ATTACKS: tuple[EnemyAttack, ...] = ("none", "normal", "severe")
_NOTHING_IS_ADDED = "Nothing is added to a roll-under roll."


@dataclass(frozen=True)
class RollUnder(Engine):
    name = "roll-under"
    manner = "is rolled under a stat"
    label = "2d20, roll under"
    outcomes: ClassVar[Mapping[str, OutcomeKind]] = _OUTCOMES
    edges: ClassVar[tuple[Edge, ...]] = get_args(Edge)
    modes = get_args(Mode)
    adds = has_total = False
    swaps = second_stat = weapons = complications = True
    die_names = ("White", "Red")
    objections: ClassVar = {
        **dict.fromkeys(
            ("dice.roll", "dice.advantage", "dice.disadvantage", "dice.tiers"),
            (
                "Roll-under always uses two d20s and its own outcomes.",
                'Leave this out, or set engine = "sum".',
            ),
        ),
        "roll": (
            "Roll-under always uses two d20s.",
            'Give a stat instead, or add dice = { engine = "sum" } to the move.',
        ),
        "modifier": (_NOTHING_IS_ADDED, "Give advantage or change a stat instead."),
        "alters.modifier": (_NOTHING_IS_ADDED, 'Use edge = "advantage" instead.'),
        "stats.max": (
            "A d20 is rolled under it, but it goes no higher than 4.",
            "Write it like { default = 10, min = 1, max = 19 }.",
        ),
    }

    twenties: str

    def terms(self, setup: Setup) -> Terms:
        if setup.stat is None:
            raise RulesError(f"{setup.move} has no stat to roll under. Give it one in its pack.")
        return Terms(
            white=value_of(setup.second_stat or setup.stat, setup.values),
            red=value_of(setup.stat, setup.values),
            mode=setup.mode,
            imposed=setup.imposed,
            edge=setup.edge,
            max_damage=setup.max_damage,
        )

    def throw(self, terms: Terms, draw: Draw) -> tuple[Throw, Result]:
        """Disadvantage swaps the dice here. Advantage is the player's choice: see `swap_offer`."""
        white, red = draw(_SIDES), draw(_SIDES)
        result = self._read(terms, white, red)
        if terms.edge == "disadvantage":
            result = min(result, self._read(terms, red, white, swapped=True), key=self.rank)
        return ((_SIDES, white), (_SIDES, red)), result

    def _read(self, terms: Terms, white: int, red: int, swapped: bool | None = None) -> Result:
        for_white, for_red = _targets(terms)
        if terms.mode and (self.twenties == "after-mode" or _SIDES not in (white, red)):
            white = red = min(white, red) if terms.mode == "controlled" else max(white, red)
        if _SIDES in (white, red):
            outcome = "catastrophe" if white == red else "fumble"
        elif white > for_white:
            outcome = "failure"
        else:
            outcome = "critical" if white > _CRITICAL_OVER else "success"
        complication = red > for_red or (terms.mode == "controlled" and not terms.imposed)
        return _settled(terms, outcome, complication, white, red, swapped)

    def swap_offer(self, terms: Terms, faces: Sequence[int]) -> Result | None:
        if terms.edge != "advantage":
            return None
        kept, swapped = self.judge(terms, faces), self._read(terms, faces[1], faces[0], True)
        return swapped if _stakes(swapped) != _stakes(kept) else None

    def rank(self, result: Result) -> tuple[int, ...]:
        """Success counts first, then no complication, then a success's higher White."""
        white = result.total if self.is_hit(result.outcome) else 0
        return _STANDING[result.outcome or ""], not result.complication, white

    def distribution(self, terms: Terms) -> Distribution:
        return _distribution(self, terms)

    def corrected(self, terms: Terms, modifier: int, edge: Edge | None) -> Terms:
        """Nothing is added, so a modifier moves the numbers to roll under."""
        white, red = (target + modifier for target in _targets(terms))
        edges = {terms.edge, edge} - {None}
        edge = edges.pop() if len(edges) == 1 else None
        return terms.model_copy(update={"white": white, "red": red, "edge": edge})

    def shifted(self, terms: Terms, result: Result, outcome: str, complication: bool) -> Result:
        return _settled(terms, outcome, complication, result.total, result.red, result.swapped)

    @property
    def summary(self) -> str:
        after_mode = self.twenties == "after-mode"
        return "2d20 under a stat" + ", with twenties read after the mode" * after_mode

    def aim(self, terms: Terms) -> str:
        return (
            f"White had to be {terms.white} or under to succeed, "
            f"and Red {terms.red} or under to avoid a complication."
        )

    def reading(self, result: Result) -> str:
        return f"White {result.white}, Red {result.red}"

    def working(self, terms: Terms, throw: Throw, result: Result) -> tuple[list[RollDie], str]:
        each = zip(self.die_names, throw, (result.white, result.red), _targets(terms), strict=True)
        dice = [
            RollDie(sides=sides, face=face, value=value or face, name=name, against=target)
            for name, (sides, face), value, target in each
        ]
        tests = ", ".join(f"{die.name} {die.value} against {die.against}" for die in dice)
        if all(die.face == die.value for die in dice):
            return dice, tests
        if terms.mode and not result.swapped:
            which = "lower" if terms.mode == "controlled" else "higher"
            return dice, f"{tests} ({terms.mode}: the {which} die counts)"
        return dice, f"{tests} (swapped)"


def _targets(terms: Terms) -> tuple[int, int]:
    if terms.white is None or terms.red is None:
        raise RulesError("A roll-under roll needs a stat to roll against. Name one.")
    return terms.white, terms.red


def _settled(
    terms: Terms, outcome: str, complication: bool, white: int, red: int | None, swap: bool | None
) -> Result:
    """A result, with the damage and the enemy's attack that follow from its outcome."""
    kind = _OUTCOMES[outcome]
    complication = complication or kind.complicated
    damage = enemy_attack = None
    if (most := terms.max_damage) is not None:
        damage = {"critical": most, "success": min(white, most)}.get(outcome, 0)
        enemy_attack = _ENEMY_ATTACKS[(not kind.hit) + complication]
    return Result(
        total=white,
        outcome=outcome,
        complication=complication,
        white=white,
        red=red,
        swapped=swap,
        damage=damage,
        enemy_attack=enemy_attack,
    )


def _stakes(result: Result) -> tuple[object, ...]:
    # A critical attack always deals the maximum, but White sets the damage that can be added.
    damage = result.white if result.damage and result.outcome == "critical" else result.damage
    return result.outcome, result.complication, damage


@lru_cache(maxsize=64)
def _distribution(engine: RollUnder, terms: Terms) -> Distribution:
    ways: Counter[Result] = Counter()
    for faces in product(range(1, _SIDES + 1), repeat=2):
        kept = engine.judge(terms, faces)
        ways[max(kept, engine.swap_offer(terms, faces) or kept, key=engine.rank)] += 1
    return Distribution(ways)
