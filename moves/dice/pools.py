"""The parser of one pool, such as `4d6r1kh3`. It refuses those that could never be rolled."""

import re
from dataclasses import replace

from moves.dice.expression import MAX_DICE, RELEASED, Faces, Pool
from moves.dice.hints import TOTAL_AGAINST
from moves.errors import RulesError, quoted

MAX_SIDES = 1_000_000

# Each space can match in one way only; otherwise a long formula takes exponential time to refuse.
_COMPARED = r"(?:[<>]=?|=)\ ?[0-9]+"
_TEST = rf"(?:{_COMPARED}|[0-9]+)"
_RULE = (
    rf"\ ?(?:(kh|kl|dh|dl|k|d(?=[0-9]))(?:\ ?([0-9]+))?|(ro|rr|r)\ ?({_TEST})|(!!?+)({_TEST})?+"
    rf"|({_COMPARED}|t[0-9]+)(?:\ ?f({_COMPARED}|1(?![0-9])))?)"
)
_RULES = re.compile(_RULE, re.IGNORECASE | re.ASCII)
POOL = re.compile(
    rf"(?P<count>[0-9]*)\ ?d\ ?(?P<sides>[0-9]+|%|f)(?P<rules>(?:{_RULE})*)(?!\w)",
    re.IGNORECASE | re.ASCII,
)
_SHORT = {"k": "kh", "d": "dl"}
_D66 = Pool("d66", 2, 6, digits=True)


def read_pool(found: re.Match[str], notation: int, select: str = "", count: int = 0) -> Pool:
    """The pool that `POOL` matched.

    `select` is the keep rule that `b[...]` or `w[...]` adds, and `count` one from brackets.
    """
    typed, kind = quoted(found[0].strip()), found["sides"].lower()
    if notation > RELEASED and not (count or found["count"]) and kind in ("66", "666"):
        return _digits(kind, bool(select or found["rules"]))
    count = count or int(found["count"] or 1)
    sides = 100 if kind == "%" else 3 if kind == "f" else int(kind)
    if not 1 <= count <= MAX_DICE:
        raise RulesError(f"{typed} has {count:,} dice. Roll from 1 to {MAX_DICE:,}.")
    if not 1 <= sides <= MAX_SIDES:
        raise RulesError(f"{typed} has {sides:,} sides. A die has from 1 to {MAX_SIDES:,}.")

    faces: dict[str, Faces] = {"r": (), "ro": (), "!": (), "!!": ()}
    dice, rules = f"{count}d{kind.upper() if kind in ('%', 'f') else sides}", ""
    selections, targets = [(select, 1)] if select else [], []
    for keep, number, reroll, test, marks, on, *target in _RULES.findall(found["rules"].lower()):
        if keep:
            selections.append((_SHORT.get(keep, keep), int(number or 1)))
        elif kind == "f":
            raise RulesError(
                f"Fudge dice don't explode, reroll or count successes. Leave that out of {typed}."
            )
        elif target[0]:
            targets.append([one.replace(" ", "").replace("t", ">=") for one in target])
        else:
            rule = marks or ("ro" if reroll == "ro" else "r")
            test = (test or on).replace(" ", "").removeprefix("=")
            rules += rule + test
            if rule == "!!" and notation == RELEASED:  # it was ! twice
                rule, faces["!"] = "!", faces["!"] + ((sides, sides),)
            faces[rule] += (_run(test or str(sides), sides, typed),)
    if notation > RELEASED and "!!" in rules and (len(faces["!!"]) != 1 or faces["!"]):
        raise RulesError(f"{typed} explodes in two ways. Use either ! or one !!.")
    explode = faces["!"] + faces["!!"]
    _refuse_endless(faces["r"], faces["ro"], explode, sides, typed)

    if len(selections) > 1:
        raise RulesError(f"{typed} keeps or drops twice. Use one of kh, kl, dh and dl.")
    chosen, selected = selections[0] if selections else ("", 0)
    if chosen:
        _refuse_bad_selection(chosen, selected, count, typed)
        rules += "" if select else f"{chosen}{selected}"
    pool = Pool("", count, sides, kind == "f", faces["r"], faces["ro"], explode, chosen, selected)
    pool = replace(pool, compounds=bool(faces["!!"]))
    if len(targets) > 1:
        raise RulesError(f"{typed} has two numbers to reach. Give one, as in 5d10>=8.")
    for success, failure in targets:
        pool = _counting(pool, success, failure, typed)
        counted = f"{success}f{failure}" if failure else success
        # Straight after a bare !, it would name the faces that explode.
        rules = counted + rules if rules.endswith("!") else rules + counted
    text = f"{'b' if select == 'kh' else 'w'}[{dice}{rules}]" if select else dice + rules
    return replace(pool, text=text)


def _digits(kind: str, has_rules: bool) -> Pool:
    if kind == "666":
        raise RulesError(
            "Is d666 three d6 read as digits? Write 1d6*100+d66 for that, or 1d666 for one die."
        )
    if has_rules:
        raise RulesError(
            "d66 is two d6 read as tens and units, and takes no rules. One die is 1d66."
        )
    return _D66


def _run(test: str, most: int, typed: str, remedy: str = "") -> tuple[int, int]:
    number = int(test.lstrip("<>="))
    low, high = {
        "<": (1, number - 1),
        "<=": (1, number),
        ">": (number + 1, most),
        ">=": (number, most),
    }.get(test.rstrip("0123456789"), (number, number))
    low, high = max(low, 1), min(high, most)
    if low > high:
        raise RulesError(
            f"No face in {typed} is {test}. {remedy or f'Name a face from 1 to {most}.'}"
        )
    return low, high


def _counting(pool: Pool, success: str, failure: str, typed: str) -> Pool:
    most = pool.sides * (MAX_DICE if pool.compounds else 1)
    remedy = f"That counts single dice. For a total that has to reach a number, {TOTAL_AGAINST}."
    successes = (_run(success, most, typed, remedy),)
    if _covers(successes, most):
        raise RulesError(f"Every face in {typed} is {success}. {remedy}")
    failures = (_run(failure, most, typed),) if failure else ()
    if any(low <= successes[0][1] and successes[0][0] <= high for low, high in failures):
        raise RulesError(
            f"A face in {typed} is both a success and a failure. Write it like 5d10>=8f1."
        )
    return replace(pool, successes=successes, failures=failures)


def _covers(faces: Faces, sides: int) -> bool:
    reached = 0
    for low, high in sorted(faces):
        if low <= reached + 1:
            reached = max(reached, high)
    return reached >= sides


def _refuse_endless(reroll: Faces, once: Faces, explode: Faces, sides: int, typed: str) -> None:
    if _covers(reroll + once, sides):
        raise RulesError(f"{typed} rerolls every face. Leave at least one face standing.")
    if _covers(reroll + explode, sides):
        raise RulesError(f"{typed} would explode for ever. Leave one face that ends the roll.")


def _refuse_bad_selection(select: str, selected: int, count: int, typed: str) -> None:
    verb, most = ("keep", count) if select.startswith("k") else ("drop", count - 1)
    if not 1 <= selected <= most:
        remedy = f"{verb.capitalize()} from 1 to {most}." if most else "Roll more dice."
        raise RulesError(f"{typed} can't {verb} {selected} of {count}. {remedy}")
