"""The comparison of a posted result line with the ledger's."""

import re
import unicodedata
from collections.abc import Callable
from fnmatch import fnmatchcase

from ledger_app.formats.markup import ResultLine
from ledger_app.formats.markup.disarm import IMITATION
from ledger_app.formats.markup.result_line import dice_text, listed

# What forums turn into pictures or symbols, in either spelling.
_DECORATION = re.compile(r":[a-z][\w+-]*:(?:t\d:)?|\((?:c|r|reg|tm|p)\)|™|[:;]-?[dpox]\b")
_CENSORED = re.compile(r"[*■]{3,}")


def _picks(verb: str, numbers: tuple[int, ...]) -> str:
    return f"{verb} {listed(tuple(sorted(numbers))) or 'nothing'}"


_FACTS: tuple[Callable[[ResultLine], str], ...] = (
    lambda line: f"roll #{line.roll}",
    dice_text,
    lambda line: "the dice swapped" if line.swapped else "no swap",
    lambda line: f"modifier {line.modifier:+}" if line.modifier else "no modifier",
    lambda line: "no total" if line.total is None else f"total {line.total}",
    lambda line: f"totals {listed(line.totals)}" if line.totals else "one result",
    lambda line: "no number to reach" if line.difficulty is None else f"vs {line.difficulty}",
    lambda line: "a complication" if line.complication else "no complication",
    lambda line: line.twist or "no match or natural roll",
    lambda line: "an amendment" if line.amended else "no amendment",
    lambda line: "no damage" if line.damage is None else f"damage {line.damage}",
    lambda line: _picks("chose", line.chosen),
    lambda line: _picks("asked", line.asked),
    lambda line: _picks("bought", line.bought),
    lambda line: f"trust label {line.trust}",
)


def differences(claims: ResultLine, expected: ResultLine) -> list[str]:
    """One sentence for each claim that is not the ledger's.

    Words are compared by their letters and digits, since forums restyle punctuation and emoji.
    """
    truth = expected.as_posted()
    pairs = [(fact(claims), fact(truth)) for fact in _FACTS if fact(claims) != fact(truth)]
    words = [("outcome", claims.outcome, truth.outcome)]
    names = [("character", claims.who, truth.who), ("move", claims.move, truth.move)]
    words += [name for name in names if not _is_censored(*name[1:])]
    for label, posted, true in words:
        if not _same_words(posted or "", true or ""):
            pairs.append((_named(label, posted), _named(label, true)))
    return [f"The post says {posted}, but the ledger has {true}." for posted, true in pairs]


def _named(label: str, words: str | None) -> str:
    return f'{label} "{words}"' if words else f"no {label}"


def _is_censored(posted: str, true: str) -> bool:
    """Whether the posted name is the true one with parts blanked by a forum's word filter."""
    left = _CENSORED.split(posted)
    return len(left) > 1 and fnmatchcase(_letters(true), "*".join(map(_letters, left)))


def _same_words(posted: str, true: str) -> bool:
    if not posted or not true:
        return posted == true
    if _letters(posted) == _letters(true):
        return bool(_letters(true)) or _symbols(posted) in ("", _symbols(true))
    # A file saved in a narrow encoding has one question mark for each letter that it lacks.
    lost = posted.count("?") + posted.count("\ufffd") - true.count("?")
    invented = set(_letters(posted)) - set(_letters(true))
    return lost > 0 and not invented and _ascii(posted) == _ascii(true)


def _letters(text: str) -> str:
    text = _DECORATION.sub("", text.replace(IMITATION, "").casefold())
    return re.sub(r"[^\w+]|_", "", unicodedata.normalize("NFKC", text))


def _ascii(text: str) -> str:
    return _letters(text.encode("ascii", "ignore").decode())


def _symbols(text: str) -> str:
    return "".join(c for c in text if unicodedata.category(c) == "So" and c not in "©®™\ufffd")
