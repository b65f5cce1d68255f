"""The nearest thing that we read, for the notations of other dice rollers that we don't."""

import re

TOTAL_AGAINST = "write it like 1d20+5 vs 15"
USUAL = "Write them like 2d6+1, 4d6kh3, 3d6! or 1d8[fire]."

_AFTER = r"d(?:[0-9]++|[%f])(?:[^-+*/,;]*?[0-9! ])?"  # dice, and any rules that they have
_HINTS = tuple(
    (re.compile(pattern, re.IGNORECASE), hint)
    for pattern, hint in (
        (r"^[0-9]+ [0-9]+d[0-9%f]", "To roll the same dice six times, write 6#4d6kh3."),
        (
            r"[{}]|(?<![a-z])\([^()]*,",
            "For the best or worst of several, write max(1d8,1d6) or min(1d8,1d6).",
        ),
        (r"\b(?:floor|ceil|round)\(|//", "A / always rounds down. To round up, write (1d6+1)/2."),
        (r"df\.", "There is one kind of Fudge die, as in 4dF."),
        (r"/\*", "Words go after a #, as in 2d6 # sneaking."),
        (r"[0-9]\.[0-9]", "Numbers are whole. For one and a half times, write 2d6*3/2."),
        (r"\^|\*\*|[0-9] ?% ?[0-9]|[a-z]{3}\(", "There are +, -, *, /, min, max and steps."),
        (r"\) ?d|d ?\(", "The number of dice and their sides are plain numbers, as in 3d10."),
        (r"!!?p", "Dice don't penetrate here. The nearest is 3d6!, or 3d6!! to compound."),
        (rf"{_AFTER}i?e(?![a-z])", "To explode dice, write 3d6!, or 3d6!>=5."),
        (
            rf"{_AFTER}(?:i?rg?|r[aor][hl]?)(?![a-z])",
            "To reroll, write 4d6r1, or 4d6ro<3 for once.",
        ),
        (rf"{_AFTER}(?:mi|ma|min|max)-?[0-9]", "To bound a die, write max(1d6,2) or min(1d6,5)."),
        (rf"{_AFTER}(?:[kp][hlm]?|d)[0-9<>]", "To keep or drop, write 4d6kh3, 2d20kl1 or 4d6dl1."),
        (rf"{_AFTER}(?:tl?|ds|f|b)[0-9<>=]", "To count successes, write 5d10>=8 or 5d10>=8f1."),
        (rf"{_AFTER}c[sf](?![a-z])", f"To have a natural 20 or 1 noted, {TOTAL_AGAINST}."),
        (rf"{_AFTER}s[ad]?(?![a-z])", "Dice are shown as they fell. Leave out the s."),
        (rf"{_AFTER}uo?(?![a-z])", "Equal dice aren't rerolled. The nearest is 4d6r1."),
        (rf"{_AFTER}x ?[0-9]", "To multiply, write 2d6*3. To roll three times, write 3#2d6."),
        (r"[<>=]", f"To count successes, write 5d10>=8. For a total to reach, {TOTAL_AGAINST}."),
        (r"[0-9] [0-9]*d[0-9]", "To add dice, write 1d8+1d6. For two results, write 1d8, 1d6."),
        (r"[0-9] ! ?\w", "Words go after a #, as in 2d6 # sneaking. Dice explode as 2d6!."),
    )
)


def nearest(text: str) -> str | None:
    """How to write what this text most likely means."""
    return next((hint for pattern, hint in _HINTS if pattern.search(text)), None)
