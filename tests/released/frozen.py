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
import re
from functools import cache
from pathlib import Path

FIXTURES = Path(__file__).parents[1] / "fixtures"
RELEASE = FIXTURES / "release-1"
_PATH = r"/c/\w+/e/\d+\?cp=[\w-]+"
_LINKED = re.compile(
    rf"""(eceipt: )(?:\[url={_PATH}\]|<a href="{_PATH}">|\[)?(pbp-\d+-[0-9a-f]{{20}})"""
    rf"(?:\[/url\]|</a>|\]\(<?{_PATH}>?\)| {_PATH})"
)


def content(name):
    """A frozen file's bytes, by its name without `.gz`."""
    plain = RELEASE / name
    if plain.exists():
        return plain.read_bytes()
    return gzip.decompress((RELEASE / f"{name}.gz").read_bytes())


@cache
def data(name):
    return json.loads(content(f"{name}.json"), object_hook=_without_hostless_links)


def _without_hostless_links(value):
    """A corrected result: with no public address, a post's receipt is the code alone."""
    if not (isinstance(value.get("post"), str) and isinstance(value.get("pieces"), list)):
        return value
    post, *pieces = (_LINKED.sub(r"\1\2", text) for text in (value["post"], *value["pieces"]))
    return value | {"post": post, "pieces": pieces}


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
