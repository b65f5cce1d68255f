"""The evaluator of formulas. Its order of draws is part of the ledger's format."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from moves.dice.arithmetic import OPERATIONS
from moves.dice.expression import MAX_DICE, Calculation, Expression, Pool, Term, among
from moves.dice.parser import parse
from moves.errors import RulesError, quoted

Draw = Callable[[int], int]  # from a die's sides to its face
T = TypeVar("T")


class Die(NamedTuple):
    sides: int
    face: int
    value: int  # the face, but -1, 0 or 1 on a Fudge die, and tens on the first of a d66
    dropped: bool = False
    rerolled: bool = False  # set aside; the next die takes its place
    exploded: bool = False  # the next die is its extra one

    @property
    def counts(self) -> bool:
        return not (self.dropped or self.rerolled)


class RolledTerm(NamedTuple):
    term: Term
    value: int  # before the term's sign
    dice: tuple[Die, ...] = ()
    operands: tuple["Rolled", ...] = ()


class Rolled(NamedTuple):
    total: int
    dice: list[tuple[int, int]]  # sides and face, in the order drawn
    terms: tuple[RolledTerm, ...]

    def pools(self) -> Iterator[tuple[Pool, tuple[Die, ...]]]:
        """Each pool with its dice, in the order rolled."""
        for part in self.terms:
            if isinstance(part.term.atom, Pool):
                yield part.term.atom, part.dice
            for operand in part.operands:
                yield from operand.pools()


def evaluate(expression: Expression, values: Mapping[str, int], draw: Draw) -> Rolled:
    """Roll from left to right, finishing each die's rerolls and explosions before the next."""
    known = expression.read(values) if expression.names else {}
    return _roll_sum(expression, known, draw, MAX_DICE - expression.dice_count)


def evaluate_all(
    expressions: Sequence[Expression], values: Mapping[str, int], draw: Draw
) -> list[Rolled]:
    """Roll one after another, within one limit on dice."""
    known = {name: value for one in expressions for name, value in one.read(values).items()}
    return _roll_sums(expressions, known, draw, MAX_DICE - sum(e.dice_count for e in expressions))


def _roll_sums(
    expressions: Sequence[Expression], known: Mapping[str, int], draw: Draw, spare: int
) -> list[Rolled]:
    rolls = []
    for expression in expressions:
        rolls.append(_roll_sum(expression, known, draw, spare))
        spare -= len(rolls[-1].dice) - expression.dice_count
    return rolls


def _roll_sum(expression: Expression, known: Mapping[str, int], draw: Draw, spare: int) -> Rolled:
    total = 0
    drawn: list[tuple[int, int]] = []
    terms = []
    for term in expression.terms:
        atom = term.atom
        if isinstance(atom, Pool):
            dice = _roll_pool(atom, draw, spare)
            spare -= len(dice) - atom.count
            drawn += [(die.sides, die.face) for die in dice]
            rolled = RolledTerm(term, _total(atom, dice), tuple(dice))
        elif isinstance(atom, Calculation):
            operands = _roll_sums(atom.operands, known, draw, spare)
            fallen = [die for one in operands for die in one.dice]
            spare -= len(fallen) - sum(one.dice_count for one in atom.operands)
            drawn += fallen
            value = OPERATIONS[atom.name](*(one.total for one in operands))
            rolled = RolledTerm(term, value, operands=tuple(operands))
        else:
            rolled = RolledTerm(term, known[atom] if isinstance(atom, str) else atom)
        total += term.sign * rolled.value
        terms.append(rolled)
    return Rolled(total, drawn, tuple(terms))


def replay(expression: Expression, values: Mapping[str, int], faces: Sequence[int]) -> Rolled:
    """The roll that these faces make."""
    return with_faces(faces, lambda draw: evaluate(expression, values, draw))


def with_faces(faces: Sequence[int], roll: Callable[[Draw], T]) -> T:
    """Run `roll` on given faces, which must be exactly the dice that it asks for."""
    used = 0

    def draw(sides: int) -> int:
        nonlocal used
        if used == len(faces):
            raise RulesError(f"Too few dice: {used} given, and the roll needs a d{sides} next.")
        face = faces[used]
        used += 1
        if not 1 <= face <= sides:
            raise RulesError(f"Die {used} is a d{sides} and can't show {face}. Give 1 to {sides}.")
        return face

    rolled = roll(draw)
    if used < len(faces):
        raise RulesError(f"Too many dice: {len(faces)} given, and the roll takes {used}.")
    return rolled


def amount(value: int | str, values: Mapping[str, int]) -> int:
    """A number, or the value of a formula without dice, such as `level+7`."""
    if isinstance(value, int):
        return value
    if (expression := parse(value)).has_dice:
        raise RulesError(f"{quoted(value)} has dice in it. Use only numbers and stats here.")
    return expression.constant(values)


def _roll_pool(pool: Pool, draw: Draw, spare: int) -> list[Die]:
    sides = pool.sides
    if pool.plain:
        offset = 2 if pool.fudge else 0
        dice = [Die(sides, face := draw(sides), face - offset) for _ in range(pool.count)]
    else:
        dice = _roll_open_ended(pool, draw, spare)
    if pool.digits:
        dice[0] = dice[0]._replace(value=dice[0].face * 10)
    if pool.select:
        _drop(pool, dice)
    return dice


def _roll_open_ended(pool: Pool, draw: Draw, spare: int) -> list[Die]:
    dice = []
    for _ in range(pool.count):
        rerolled = False
        while True:
            face = draw(pool.sides)
            again = pool.reroll if rerolled else pool.reroll + pool.reroll_once
            rerolled = spare > 0 and among(face, again)
            exploded = spare > 0 and not rerolled and among(face, pool.explode)
            dice.append(Die(pool.sides, face, face, rerolled=rerolled, exploded=exploded))
            if not (rerolled or exploded):
                break
            spare -= 1
    return dice


def _grouped(pool: Pool, dice: Sequence[Die]) -> list[list[int]]:
    """The places of the dice that weren't rerolled. Those that compound are together."""
    groups: list[list[int]] = []
    for index, die in enumerate(dice):
        if die.rerolled:
            continue
        if pool.compounds and groups and dice[groups[-1][-1]].exploded:
            groups[-1].append(index)
        else:
            groups.append([index])
    return groups


def scores(pool: Pool, dice: Sequence[Die]) -> dict[int, int]:
    """What each die that is kept adds, by its place. Compounded dice add at the last of them."""
    return {
        group[-1]: pool.worth(sum(dice[index].value for index in group))
        for group in _grouped(pool, dice)
        if dice[group[0]].counts
    }


def _total(pool: Pool, dice: list[Die]) -> int:
    if pool.successes:
        return sum(scores(pool, dice).values())
    return sum([die.value for die in dice if die.counts])


def _drop(pool: Pool, dice: list[Die]) -> None:
    standing = _grouped(pool, dice)
    keeps = pool.selected if pool.select.startswith("k") else len(standing) - pool.selected
    # The sort is stable, so of two equal dice the earlier is kept.
    highest = pool.select in ("kh", "dl")
    standing.sort(key=lambda group: sum(dice[index].face for index in group), reverse=highest)
    for group in standing[keeps:]:
        for index in group:
            dice[index] = dice[index]._replace(dropped=True)
