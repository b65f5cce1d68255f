"""Takes out of a post what was pasted from the ledger, so that the story has it only once."""

import re

from ledger.errors import LedgerError
from ledger_app.bridges.forums.quotes import PostSource
from ledger_app.formats.markup.receipt import CODE, ROLL_LABEL
from ledger_app.formats.markup.result_line import HEAD
from projections.prose import Prose
from projections.records import events_of
from projections.view import ERASED, View

_LONGEST_BLOCK = 12  # rows, from a result line to its receipt
_BEFORE_A_RECEIPT = 4  # events that the same post may have written


def cut_pastes(table: View, source: PostSource) -> None:
    """Writing that was added on the forum stays."""
    rows = {number: text for number, text, _ in source.own_rows()}
    results = [number for number, text in rows.items() if HEAD.search(text)]
    cut, since = set(results), 0
    for number, text in rows.items():
        if not (code := CODE.search(text)):
            continue
        start = next(
            (n for n in results if max(since, number - _LONGEST_BLOCK) <= n <= number), None
        )
        if start is None and ROLL_LABEL not in text:
            start = since  # a sheet, a recap or narration, all of which is the ledger's
        start = number if start is None else start
        known = _letters_before(table, int(code["seq"]))
        start = since if known is None else start
        echoes = (
            n for n in range(since, start) if n in rows and _letters(source, n) in (known or "")
        )
        cut.update(range(start, number + 1), (n for n in echoes if rows[n].strip()))
        since = number + 1
    for number in cut:
        source.rows[number] = source.left_of(source.rows[number]).replace("[hr]", "")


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
    parts = [event.data.common.text for event in events]
    if any(table.words(part) is ERASED for part in parts if part):
        return None
    texts = (text for part in parts for text in (table.as_written(part), table.text(part)))
    return " ".join(_only_letters(text) for text in texts if text)


def _only_letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.casefold())
