"""Guards that keep users' text from acting as markup, a mention, a result or a receipt.

Imitations are marked in plain sight. An invisible mark would fool a person, and would be lost on
the way through a forum and a clipboard.
"""

import re
import unicodedata
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from ledger_app.formats.markup.characters import BREAK, DASHES, DOTS, MOJIBAKE
from ledger_app.formats.markup.sections import SKIPPABLE, Run, Section

IMITATION = "(imitation)"
# For a quotation, in which an honest player may repeat an earlier result.
UNCHECKED = "(unchecked)"

# Wider than anything the thread reader accepts, and matched on the text's skeleton.
_IMITATIONS = re.compile(
    r"ro[l1i|]{2}(?=#[0-9]+·)|pbp(?=-+[0-9]+-)|\?cp(?==)|[?·]trust(?=:(?:two|host|entered))"
)
_LOOKALIKES = (
    dict(zip("рρоοьƅгсϲӏ", "ppoobbrccl", strict=True))
    | dict.fromkeys(DASHES, "-")
    | dict.fromkeys(DOTS, "·")
    | {"\ufffd": "?"}
)
_TAG_OR_MENTION = re.compile(r"\[(?=[a-zA-Z/*]|$)|@(?=\S|$)")
# Markdown puts a link's words in brackets, where a forum or the audit could take them for a tag.
_TAG_LIKE = re.compile(
    r"\s*(?:[/^]|\w+[=:](?!//)|(?:[bius]|quote|details|i?spoil(?:er)?|i?code|plain|url|img"
    r"|email|poll|wrap|strike|del|hide|hidden|collapse|blur|su[bp]|small|size|font|(?:bg)?color"
    r"|highlight|background)(?:\s|$))",
    re.IGNORECASE,
)
_BARE_LINK = re.compile(r":(?=//)|www(?=\.)|\w(?=\.[a-zA-Z]{2})")
_MAY_LINK = re.compile(r"://|\.[a-zA-Z]{2}|www\.")  # far quicker to rule out
# What the stock forums turn into a picture, a symbol or a link. Each match gets a break after it.
_REPLACED = re.compile(
    r"(?<!\w)[:;](?=['-]?[()DPOX|/?$](?!\w))|(?<![0-9]):(?=[\w+!?-]{1,40}:)|\b8(?=-\))|\bo(?=_o\b)"
    r"|\((?=(?:[yncr]|tm)\))|:(?=//)|\bwww(?=\.)",
    re.IGNORECASE,
)


def mark_imitations(sections: Sequence[Section]) -> None:
    """Mark what imitates a result line or a receipt, with or without what a reader may skip."""

    def runs(without: Sequence[str]) -> list[Run]:
        return [run for section in sections for run in section.runs(without)]

    whole = runs(())
    _mark(whole)
    if any(section.inner for section in sections) or any(
        run.style.spoiler or run.style.strike for run in whole
    ):
        for size in range(1, len(SKIPPABLE) + 1):
            for without in combinations(SKIPPABLE, size):
                if len(rest := runs(without)) < len(whole):
                    _mark(rest)


def with_imitations_marked(text: str) -> str:
    """For plain text that is shown without being rendered."""
    _mark([run := Run(text)])
    return run.text


def _mark(runs: list[Run]) -> None:
    skeletons = [skeleton_of(run.text) for run in runs]
    ends = {found.end() for found in _IMITATIONS.finditer("".join(skeletons))}
    cuts, in_order = defaultdict(list), sorted(ends)
    position = 0
    for index, (run, skeleton) in enumerate(zip(runs, skeletons, strict=True)):
        start, position = position, position + len(skeleton)
        if run.own or bisect_right(in_order, start) == bisect_right(in_order, position):
            continue
        for offset, character in enumerate(run.text, 1):
            before, start = start, start + len(_skeleton(character))
            if not ends.isdisjoint(range(before + 1, start + 1)):
                cuts[index].append(offset)
    for index, offsets in cuts.items():
        text = runs[index].text
        bounds = zip([0, *offsets], [*offsets, len(text)], strict=True)
        mark = UNCHECKED if runs[index].quoted else IMITATION
        runs[index].text = mark.join(text[a:b] for a, b in bounds)


def silence(text: str, *, links: bool) -> str:
    """The text with its tags and mentions broken, so that no forum acts on them."""
    if "[" in text or "@" in text:
        text = _TAG_OR_MENTION.sub(_broken, text)
    # The thread reader repairs mojibake, so it could otherwise spell anything.
    if not text.isascii():
        text = MOJIBAKE.sub(lambda found: BREAK.join(found[0]), text)
    return text if links or not _MAY_LINK.search(text) else _BARE_LINK.sub(_broken, text)


def keep_literal(text: str) -> str:
    """The text with its smileys and bare addresses broken, so that a forum shows them as typed."""
    return _REPLACED.sub(_broken, text)


def link_opening(words: str) -> str:
    """The bracket that opens a Markdown link with these words."""
    return "[" + BREAK * bool(_TAG_LIKE.match(words))


def _broken(found: re.Match[str]) -> str:
    return found[0] + BREAK


def skeleton_of(text: str) -> str:
    if text.isascii():
        return text.encode().translate(None, _SKIPPED).lower().decode()
    return "".join(map(_skeleton, text))


@lru_cache(maxsize=4096)
def _skeleton(character: str) -> str:
    """The plain letters that a character looks like, or nothing if a reader would skip it."""
    if character.isspace() or character in "*_`\\>":
        return ""
    folded = _LOOKALIKES.get(character) or unicodedata.normalize("NFKD", character).lower()
    return "".join(
        _LOOKALIKES.get(c, c) for c in folded if unicodedata.category(c) not in ("Cf", "Mn", "Zs")
    )


_SKIPPED = bytes(code for code in range(128) if not _skeleton(chr(code)))
