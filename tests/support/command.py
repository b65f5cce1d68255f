"""Runs `pbp` in this process, as a shell would, with nothing of the machine's own settings."""

import io
import json
import os
import shlex
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from unittest.mock import patch

from ledger_app.cli import main


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def environment(folder, **given):
    inherited = {key: value for key, value in os.environ.items() if not key.startswith("PBP_")}
    own = {"PBP_DB": folder / "ledger.db", "PBP_STATE_DIR": folder / "state", **given}
    return inherited | {key: str(value) for key, value in own.items() if value is not None}


class Pbp:
    """`pbp("play marsh Mei 'roll 2d6'")` must exit with `status`. Its files are in `folder`."""

    def __init__(self, folder, **variables):
        self.folder, self.variables = folder, variables

    def but(self, **variables):
        return Pbp(self.folder, **self.variables | variables)

    def __call__(self, line, *more, status=0, stdin=b""):
        out, err = (io.TextIOWrapper(io.BytesIO(), write_through=True) for _ in range(2))
        with (
            patch.dict(os.environ, environment(self.folder, **self.variables), clear=True),
            patch("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin))),
            redirect_stdout(out),
            redirect_stderr(err),
        ):
            code = main([*shlex.split(line), *map(str, more)])
        ran = Ran(code, out.buffer.getvalue().decode(), err.buffer.getvalue().decode())
        assert "This is a bug" not in ran.err, (line, ran)
        assert status is None or ran.status == status, (line, ran)
        return ran

    def json(self, line, *more, **options):
        return self(f"--json {line}", *more, **options).json
