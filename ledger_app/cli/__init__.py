"""The `pbp` command. Only the module of the command that is run is ever imported.

| module | its job |
|---|---|
| `directory` | which function is which command |
| `overview` | writes help.txt, the text of `pbp --help` |
| `running`, `parsing`, `helping` | arguments in; help, or an exit status, out |
| `call`, `options`, `output` | what every command works with |
| `generated`, `fields` | a command for each of the ledger's own, from its model |
| the rest | the other commands, by subject |
"""

import io
import os
import sys
from collections.abc import Sequence

INTERRUPTED, PIPE_CLOSED = 130, 141  # as a shell reports those signals


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # closed by whoever started us
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        if words in ([], ["--help"], ["-h"], ["help"]):
            from ledger_app.cli.directory import overview

            sys.stdout.write(overview())
            status = 0
        else:
            from ledger_app.cli.running import run

            status = run(words)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python flushes once more as it exits, and would complain of the same thing.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return PIPE_CLOSED
        sys.stderr.write(f"pbp: Can't write the output: {error.strerror}.\n")
        return 2
    return status
