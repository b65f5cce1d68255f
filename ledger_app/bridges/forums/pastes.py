"""Takes out of a post what was pasted from the ledger, so that the story has it only once."""

import re

from ledger.core.event import only
from ledger.core.wordings import TextEdited, rewordings_of
from ledger.errors import LedgerError
from ledger_app.bridges.forums.quotes import PostSource
from ledger_app.formats.markup.receipt import ANY_LABEL, CODE
from ledger_app.formats.markup.result_line import HEAD
from projections.names import Names
from projections.prose import Prose
from projections.records import events_of
from projections.view import ERASED, View

_LONGEST_BLOCK = 12  # rows, from a result line to its receipt
_BEFORE_A_RECEIPT = 4  # events that the same post may have written
_LEAD = re.compile(r"[\s*_]*+(?:<\w+>)?")
_HEADING = re.compile(r"\s*(?:#{1,3} |\[size=1[25]0\]\[b\])")


def receipt_in(row: str) -> re.Match[str] | None:
    """The code, if this row without its tags is a receipt, and doesn't only speak of one."""
    lead = _LEAD.match(row)
    return CODE.search(row) if lead and ANY_LABEL.match(row, lead.end()) else None


def cut_pastes(table: View, source: PostSource) -> None:
    """Writing that was added on the forum stays."""
    source.insets = ["" if _is_a_paste(source.bare(one)) else one for one in source.insets]
    rows = {number: text for number, text, _ in source.own_rows()}
    cut, since = {number for number, text in rows.items() if HEAD.search(text)}, 0
    for number, text in rows.items():
        if not (code := receipt_in(text)):
            continue
        start = _start(source, rows, since, number)
        above = [n for n in range(since, start) if rows.get(n, "").strip()]
        known = _letters_before(table, int(code["seq"])) if above else ""
        cut.update(range(start, number + 1))
        cut.update(n for n in above if known is None or _letters(source, n) in known)
        since = number + 1
    for number in cut:
        source.rows[number] = source.left_of(source.rows[number]).replace("[hr]", "")


def _is_a_paste(inset: str) -> bool:
    return bool(HEAD.search(inset)) or any(map(receipt_in, inset.split("\n")))


def _start(source: PostSource, rows: dict[int, str], since: int, receipt: int) -> int:
    """The first row of what the ledger put above this receipt, but for a member's words."""
    near = range(max(since, receipt - _LONGEST_BLOCK), receipt + 1)
    if results := [n for n in near if HEAD.search(rows.get(n, ""))]:
        return results[0]
    start = receipt
    while start - 1 in near and _only_letters(rows.get(start - 1, "")):
        start -= 1
    if start < receipt:
        return start
    # A sheet or a recap has its receipt in a paragraph of its own.
    return next((n for n in range(since, receipt) if _HEADING.match(source.rows[n])), receipt)


def _letters(source: PostSource, number: int) -> str:
    row = source.rows[number]
    return _only_letters(
        Prose(row, "markdown") if source.markup == "markdown" else source.bare(row)
    )


def _letters_before(table: View, seq: int) -> str | None:
    """Of all that the ledger's post with this receipt could show; None if some was erased."""
    try:
        roll = table.event(seq).roll_number
        events = table.events(after=max(0, seq - _BEFORE_A_RECEIPT), upto=seq)
        events += events_of(table, roll) if roll else []
    except LedgerError:
        return ""
    parts = [part for event in events if (part := event.data.common.text)]
    edits = [one for part in parts for one in only(TextEdited, rewordings_of(table, part))]
    parts += [one.data.text for one in edits]
    if any(table.words(part) is ERASED for part in parts):
        return None
    foes = {one.data.common.npc for one in events}
    speakers = (Names(table).npc(key).name for key in foes if key)
    return " ".join(map(_only_letters, filter(None, [*map(table.as_written, parts), *speakers])))


def _only_letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.casefold())
