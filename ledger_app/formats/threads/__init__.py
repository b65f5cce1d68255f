"""The reader of saved forum threads, which finds results and receipts without checking them.

    thread = read_thread((path.name, path.read_bytes()) for path in paths)
    for sighting in thread.sightings:
        ...  # check sighting.seq, .root and .token against the ledger, then:
        if sighting.claims:
            faults = differences(sighting.claims, expected_line)   # sentences; [] if it agrees

A file is a browser's HTML or MHTML, BBCode or Markdown source, or copied text, in any usual
encoding. One that is none of these, or is over `LARGEST_FILE`, raises `ThreadError`, whose message
is fit to show. Nothing else is raised.

A `Sighting` is one receipt. `str(sighting.place)` says where. Its `status` is one of:

    read        `claims` is its result line, as a `ResultLine`; `claims.roll` names the roll
    unreadable  a result line was there, but has been altered past reading (see `excerpt`)
    missing     it is a roll's receipt, and the line is gone
    alone       it closed a sheet, a recap or the like, and no line is due

`root` is None where only the link is left, and `token` is None where the link is gone or cut short,
as in copied text. The token is raw: decode it, and check it against `seq` and `root`.

`thread.strays` are result lines with no receipt (with `claims`, if readable) and mangled codes.
`thread.empty_files` names the files with no receipt, and `thread.copied_files` the copied texts.

Sightings and strays in a quote, a signature or a preview of another post have `quoted` set. People
trim quotes, so a quoted stray, or a quoted line that is missing or unreadable, is no sign of foul
play; quoted claims should still agree. Copied text shows no quote marks, and pages may overlap, so
one receipt can be sighted several times.

`expected_line` is the roll as it stood at event `sighting.seq`, not as it stands now. Text in
`claims` and `excerpt` is users' text, free of control characters; show it through `markup`.
"""

from ledger_app.formats.threads.comparison import differences
from ledger_app.formats.threads.files import LARGEST_FILE, ThreadError
from ledger_app.formats.threads.reader import read_thread
from ledger_app.formats.threads.sightings import SavedThread, Sighting, Stray

__all__ = [
    "LARGEST_FILE",
    "SavedThread",
    "Sighting",
    "Stray",
    "ThreadError",
    "differences",
    "read_thread",
]
