"""Text from a file's bytes, by `charset-normalizer`, and the repair of misread text, by `ftfy`.

Both are imported on first use, since most commands read no file of the user's.
"""

from codecs import BOM_UTF8
from collections.abc import Callable
from functools import partial
from math import inf
from typing import NamedTuple

# The steps of ftfy that undo a reading of UTF-8 as Windows-1252 or Latin-1. A post is disarmed
# against these alone, so any other step would let a player's words spell a result line.
_REPAIRS = {"latin-1", "sloppy-windows-1252", "restore_byte_a0", "utf-8", "utf-8-variants"}


class DecodedText(NamedTuple):
    text: str
    encoding: str


def decode_text(data: bytes, *legacy: str) -> DecodedText | None:
    """The text in UTF-8, UTF-16, UTF-32 or a `legacy` encoding, or None if it is in none."""
    from charset_normalizer import from_bytes

    # Latin-1 fits any bytes, and so keeps a foreign encoding from passing for UTF-16.
    preferred = ["utf_8", "utf_16", "utf_32", *legacy, "latin_1"]
    readings = from_bytes(
        data.removeprefix(BOM_UTF8),
        cp_isolation=[*preferred, "utf_16_le", "utf_16_be"],
        threshold=inf,  # invented names and rows of symbols are text too
        preemptive_behaviour=False,  # a declaration often outlives a change of encoding
    )
    # By likeness to prose alone, the library can rank a misreading above valid UTF-8.
    best = min(
        (one for one in readings if str(one).count("\0") * 16 <= len(str(one))),
        key=lambda one: preferred.index(one.encoding) if one.encoding in preferred else inf,
        default=None,
    )
    if best is None or (best.encoding == "latin_1" and "latin_1" not in legacy):
        return None
    return DecodedText(str(best), best.encoding)


def repair_for(sample: str) -> Callable[[str], str] | None:
    """A function that mends text which was misread as `sample` was, or None if it wasn't."""
    from ftfy import apply_plan, fix_encoding_and_explain

    _, plan = fix_encoding_and_explain(
        sample, decode_inconsistent_utf8=False, fix_c1_controls=False
    )
    if plan and all(step.parameter in _REPAIRS for step in plan):
        return partial(apply_plan, plan=[*plan])
    return None
