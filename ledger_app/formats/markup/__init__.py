"""Build a post once, as a small document, and render it for any forum.

    from ledger_app.formats.markup import *

    post = [
        ResultLine(roll=42, who="Mei", move="Go into battle", faces=(3, 4), modifier=1,
                   total=8, outcome="partial hit", trust="two-party"),
        Quote("I leap from the wall"),
        Paragraph(Bold("Mei"), " has 2 to choose:"),
        NumberedList(["deal extra harm", "take less harm"]),
        Receipt(code="pbp-42-<20 hex>", url="https://host/c/wastes/e/42?cp=<token>"),
    ]
    pieces = render(post, Format.BBCODE)    # one string a post; nearly always just one

Blocks are `Heading`, `Paragraph`, `Quote`, `BulletList`, `NumberedList`, `Table`, `ResultLine` and
`Receipt`. Their content is `Inline`: a `str`, `Bold`, `Italic`, `Link`, or a sequence of those.

Pass every string raw, and never put markup in one. All strings count as users' text: `render`
escapes them, silences mentions, drops control characters, and visibly marks whatever imitates a
result line or a receipt. Those two come only from their own blocks.

Each `ResultLine` needs a `Receipt` of its own, later in the document and before the next line; the
two always share a piece. A `Receipt` may also stand alone, to close a sheet or a recap. Build the
line from the roll as it stood at the receipt's event, with the same function that gives
`ledger_app.formats.threads.differences` its expected line.

`render(..., links=False)` leaves only receipts linked, for new Discourse accounts. `limit=` sets a
forum's own post length. `Format.TEXT` and `Format.HTML` (a fragment) are not split by default.
`plain(text)` makes one string safe for a terminal, a title or a button.

`result_line` and `receipt` hold the grammar, for this package and for `formats.threads`. Posts
last for good, so what they write must always stay readable.
"""

from ledger_app.formats.markup.characters import plain
from ledger_app.formats.markup.document import (
    Block,
    Bold,
    BulletList,
    Document,
    Heading,
    Inline,
    Italic,
    Link,
    NumberedList,
    Paragraph,
    Quote,
    Table,
)
from ledger_app.formats.markup.formats import Format
from ledger_app.formats.markup.pieces import render
from ledger_app.formats.markup.receipt import Receipt
from ledger_app.formats.markup.result_line import ResultLine, Trust

__all__ = [
    "Block",
    "Bold",
    "BulletList",
    "Document",
    "Format",
    "Heading",
    "Inline",
    "Italic",
    "Link",
    "NumberedList",
    "Paragraph",
    "Quote",
    "Receipt",
    "ResultLine",
    "Table",
    "Trust",
    "plain",
    "render",
]
