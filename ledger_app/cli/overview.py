"""Writes help.txt. It is kept as a file so that `pbp --help` need import no model.

After changing a command, run `python -m ledger_app.cli.overview`.
"""

import inspect
import textwrap

from ledger.domain.catalogue import SUBJECTS
from ledger_app.cli.directory import HELP, PANELS, find

_WIDTH, _NAME = 80, 20
_HEAD = """\
Usage: pbp COMMAND [ARGUMENTS] [OPTIONS]

One ledger for a play-by-post game: rolls, choices, sheets, regions and recaps.

  pbp new marsh --rules west-marches
  pbp character marsh Mei --stat force=1
  pbp play marsh Mei "roll go into battle: I leap from the wall"

`pbp COMMAND --help` explains a command. These go before or after it:

  --db FILE_OR_URL  Act as the GM on a SQLite file or postgresql:// URL. PBP_DB
  --server URL      Act on a server, with two-party rolls. PBP_SERVER
  --token TOKEN     Who you are on that server. PBP_TOKEN
  --json            Print data, and errors, as JSON.
"""
_FOOT = "Exit status: 0 done; 1 refused, or a check found a fault; 2 unusable input.\n"


def _entry(name: str) -> str:
    summary = " ".join((inspect.getdoc(find(name)) or "").split("\n\n")[0].split())
    return textwrap.fill(
        summary, _WIDTH, initial_indent=f"  {name}".ljust(_NAME), subsequent_indent=" " * _NAME
    )


def written() -> str:
    start, read, *others = ((title, list(panel)) for title, panel in PANELS.items())
    acts = ((title, [one.NAME for one in commands]) for title, commands in SUBJECTS.items())
    panels = (
        "\n".join([f"{title}:", *map(_entry, names)]) + "\n"
        for title, names in (start, read, *acts, *others)
    )
    return "\n".join([_HEAD, *panels, _FOOT])


if __name__ == "__main__":
    HELP.write_text(written(), encoding="utf-8")
