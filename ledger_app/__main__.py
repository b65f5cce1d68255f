"""`python -m ledger_app` is the `pbp` command."""

import sys

from ledger_app.cli import main

if __name__ == "__main__":
    sys.exit(main())
