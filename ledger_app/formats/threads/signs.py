"""The control characters that mark a thread's text once its markup is gone."""

import re

QUOTE_START, QUOTE_END = "\x01", "\x02"
HIDE_START, HIDE_END = "\x03", "\x04"
# Unicode's own, which a player can also type.
BACKWARDS_START, BACKWARDS_END = "\u202e", "\u202c"

_SIGN = re.compile("[\x01-\x04]")
_LINE_END = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_BACKWARDS = re.compile("\u202e([^\u202c\n\x01\x02]*)")
# Between two digits, these can swap them.
_DIRECTION = re.compile("(?<=[0-9])[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]++(?=[0-9])")


def unsigned(text: str) -> str:
    """The text with plain line ends, and without signs that its author typed."""
    return _SIGN.sub("", _LINE_END.sub("\n", text))


def hidden(text: str) -> str:
    return f"{HIDE_START}{text}{HIDE_END}" if text.strip() else text


def readings(text: str) -> tuple[str, str]:
    """The text as a reader sees it, and with all that is hidden. Both have the same lines."""
    seen, depth = [], 0
    for part in re.split(f"([{HIDE_START}{HIDE_END}])", text):
        if part in (HIDE_START, HIDE_END):
            depth += 1 if part == HIDE_START else -1
        else:
            seen.append(re.sub(f"[^\n{QUOTE_START}{QUOTE_END}]+", "", part) if depth > 0 else part)
    whole = text.replace(HIDE_START, "").replace(HIDE_END, "")
    return _BACKWARDS.sub(lambda run: run[1][::-1], "".join(seen)), _DIRECTION.sub("\ufffd", whole)
