"""The reader of saved forum threads, which finds results and receipts without checking them.

A file is a browser's HTML or MHTML, BBCode or Markdown source, or copied text, in any usual
encoding. Any other file, or one over `LARGEST_FILE`, raises `ThreadError`, which is fit to show.

`reader.read_thread` is left out here, since it is slow to load and few commands need it.

Each file is read twice: as its reader sees it, and with all that is hidden or hard to read. Only
the first gives sightings and strays.

People trim quotes, so a quoted stray, or a quoted line that is missing or unreadable, is no sign of
foul play; quoted claims should still agree. Pages may overlap, so one receipt can be sighted
several times. `claims` and `excerpt` hold users' text: show them through `markup`.
"""

from ledger_app.formats.threads.comparison import differences
from ledger_app.formats.threads.files import LARGEST_FILE, ThreadError
from ledger_app.formats.threads.sightings import Lookalike, SavedThread, Sighting, Stray

__all__ = [
    "LARGEST_FILE",
    "Lookalike",
    "SavedThread",
    "Sighting",
    "Stray",
    "ThreadError",
    "differences",
]
