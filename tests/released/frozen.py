"""What release 1 (commit 6ec0a09) stored, showed and accepted, as kept in `fixtures/release-1`.

All of it was made by that release's own code. Never make it again: add a folder for a new release.

The database holds four campaigns. `game` is the script of `tests/support/every_event.py`, with one
of each kind of debt then left open. `marsh` (west-marches, public), `shadow` (hope-and-shadow) and
`house` (west-marches, dungeon-world and a house pack) are each about 1,000 events of the random
commands in `tests/support/wishes.py`, sent by members of every role, under a clock set to 2025. In
each, a player then leaves, Ana takes a condition, and Bo declares a two-party roll.

| file | holds |
|---|---|
| `sqlite.db.gz`, `ledger.backup.gz` | the database, and its backup |
| `postgres.sql.gz` | `pg_dump` of that backup, as the release restored it to PostgreSQL |
| `NAME-table.jsonl.gz`, `NAME-gm.jsonl.gz` | each campaign's exports |
| `ledger.json` | tokens, the seeds of open rolls, and a keyed request for each command |
| `facts.json.gz`, `wording.json.gz` | what the Python API showed: its facts, and its sentences |
| `exchanges.json.gz` | requests to a server on that database, in order, and their answers' shapes |
| `openapi.json.gz`, `commands.json`, `python.json` | the API, the command and the Python API |

The keys and tokens in these files were made for them, and open nothing else.
"""

import gzip
import json
from functools import cache
from pathlib import Path

FIXTURES = Path(__file__).parents[1] / "fixtures"
RELEASE = FIXTURES / "release-1"


def content(name):
    """A frozen file's bytes, by its name without `.gz`."""
    plain = RELEASE / name
    if plain.exists():
        return plain.read_bytes()
    return gzip.decompress((RELEASE / f"{name}.gz").read_bytes())


@cache
def data(name):
    return json.loads(content(f"{name}.json"))


def unpack(name, folder):
    """The path of a new copy in `folder`."""
    path = folder / name
    path.write_bytes(content(name))
    return path


def export(campaign, audience):
    return content(f"{campaign}-{audience}.jsonl")


LEDGER = data("ledger")
CAMPAIGNS = LEDGER["campaigns"]


def token(campaign, seat):
    return CAMPAIGNS[campaign]["seats"][seat]["token"]
