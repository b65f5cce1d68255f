"""The parser of one pool, such as `4d6r1kh3`. It refuses those that could never be rolled."""

import re

from moves.dice.expression import MAX_DICE, Faces, Pool
from moves.errors import RulesError, quoted

MAX_SIDES = 1_000_000

# Each space can match in one way only; otherwise a long formula takes exponential time to refuse.
_TEST = r"(?:(?:[<>]=?|=)\ ?)?[0-9]+"
_RULE = rf"\ ?(?:(kh|kl|dh|dl|k)(?:\ ?([0-9]+))?|(ro|rr|r)\ ?({_TEST})|!({_TEST})?)"
_RULES = re.compile(_RULE, re.IGNORECASE | re.ASCII)
POOL = re.compile(
    rf"(?P<count>[0-9]*)\ ?d\ ?(?P<sides>[0-9]+|%|f)(?P<rules>(?:{_RULE})*)(?!\w)",
    re.IGNORECASE | re.ASCII,
)


def read_pool(found: re.Match[str], select: str = "") -> Pool:
    """The pool that `POOL` matched. `select` is the keep rule that `b[...]` or `w[...]` adds."""
    typed, kind = quoted(found[0].strip()), found["sides"].lower()
    count = int(found["count"] or 1)
    sides = 100 if kind == "%" else 3 if kind == "f" else int(kind)
    if not 1 <= count <= MAX_DICE:
        raise RulesError(f"{typed} has {count:,} dice. Roll from 1 to {MAX_DICE:,}.")
    if not 1 <= sides <= MAX_SIDES:
        raise RulesError(f"{typed} has {sides:,} sides. A die has from 1 to {MAX_SIDES:,}.")

    faces: dict[str, Faces] = {"r": (), "ro": (), "!": ()}
    written = f"{count}d{kind.upper() if kind in ('%', 'f') else sides}"
    selections = [(select, 1)] if select else []
    for keep, number, reroll, reroll_test, explode_test in _RULES.findall(found["rules"]):
        if keep:
            selections.append(("kh" if keep in "kK" else keep.lower(), int(number or 1)))
            continue
        if kind == "f":
            raise RulesError(f"Fudge dice don't explode or reroll. Leave that out of {typed}.")
        rule = "ro" if reroll.lower() == "ro" else "r" if reroll else "!"
        test = (reroll_test or explode_test).replace(" ", "").removeprefix("=")
        faces[rule] += (_run(test or str(sides), sides, typed),)
        written += rule + test
    _refuse_endless(faces, sides, typed)

    if len(selections) > 1:
        raise RulesError(f"{typed} keeps or drops twice. Use one of kh, kl, dh and dl.")
    chosen, selected = selections[0] if selections else ("", 0)
    if chosen:
        _refuse_bad_selection(chosen, selected, count, typed)
        written += f"{chosen}{selected}"
    if select:
        written = f"{'b' if select == 'kh' else 'w'}[{written.removesuffix(f'{select}1')}]"
    return Pool(
        written, count, sides, kind == "f", faces["r"], faces["ro"], faces["!"], chosen, selected
    )


def _run(test: str, sides: int, typed: str) -> tuple[int, int]:
    number = int(test.lstrip("<>="))
    low, high = {
        "": (number, number),
        "<": (1, number - 1),
        "<=": (1, number),
        ">": (number + 1, sides),
        ">=": (number, sides),
    }[test.rstrip("0123456789")]
    low, high = max(low, 1), min(high, sides)
    if low > high:
        raise RulesError(f"No face in {typed} is {test}. Name a face from 1 to {sides}.")
    return low, high


def _covers(faces: Faces, sides: int) -> bool:
    reached = 0
    for low, high in sorted(faces):
        if low <= reached + 1:
            reached = max(reached, high)
    return reached >= sides


def _refuse_endless(faces: dict[str, Faces], sides: int, typed: str) -> None:
    if _covers(faces["r"] + faces["ro"], sides):
        raise RulesError(f"{typed} rerolls every face. Leave at least one face standing.")
    if _covers(faces["r"] + faces["!"], sides):
        raise RulesError(f"{typed} would explode for ever. Leave one face that ends the roll.")


def _refuse_bad_selection(select: str, selected: int, count: int, typed: str) -> None:
    verb, most = ("keep", count) if select.startswith("k") else ("drop", count - 1)
    if not 1 <= selected <= most:
        remedy = f"{verb.capitalize()} from 1 to {most}." if most else "Roll more dice."
        raise RulesError(f"{typed} can't {verb} {selected} of {count}. {remedy}")
