"""The tables, and the steps that bring an older database up to date."""

from collections.abc import Callable

from ledger.persistence.database import Row, SqlCursor, SqlDatabase
from ledger.persistence.errors import UnusableStore
from ledger.persistence.separation import keep_erasable_rows_apart
from ledger.persistence.word_tables import create_word_index

_FIRST_TABLES = """
    CREATE TABLE ledger_meta (name {key} PRIMARY KEY, value BIGINT NOT NULL);
    INSERT INTO ledger_meta VALUES ('schema_version', 0), ('erasures', 0), ('scrubbed', 0);
    CREATE TABLE campaigns (campaign {key} PRIMARY KEY, signing_key {bytes}) {clustered};
    CREATE TABLE parts (campaign {key}, hash {key}, seq BIGINT NOT NULL, audience TEXT NOT NULL,
        erased SMALLINT NOT NULL, salt {bytes}, value {bytes});
    CREATE UNIQUE INDEX parts_by_hash ON parts (hash, campaign) WHERE erased = 0;
    CREATE INDEX parts_by_seq ON parts (campaign, seq) WHERE erased = 0 AND seq <> 0;
    CREATE TABLE openings (campaign {key}, hash {key}, seq BIGINT NOT NULL,
        PRIMARY KEY (campaign, hash)) {clustered};
    CREATE TABLE seeds (campaign {key}, seq BIGINT NOT NULL, seed {bytes},
        PRIMARY KEY (campaign, seq)) {clustered};
    CREATE TABLE requests (campaign {key}, key {key}, fingerprint {bytes},
        first_seq BIGINT NOT NULL, last_seq BIGINT NOT NULL,
        PRIMARY KEY (campaign, key)) {clustered};
    CREATE TABLE nodes (campaign {key}, seq BIGINT NOT NULL, hashes {bytes},
        PRIMARY KEY (campaign, seq)) {clustered};
    CREATE TABLE tags (campaign {key}, tag {key}, seq BIGINT NOT NULL,
        PRIMARY KEY (campaign, tag, seq)) {clustered};
    CREATE TABLE records (campaign {key}, kind {key}, key {key}, value TEXT NOT NULL,
        version BIGINT NOT NULL, PRIMARY KEY (campaign, kind, key));
    CREATE INDEX records_by_kind ON records (kind, campaign, key);
    {unsampled_parts}
"""
# `parts_by_seq` has a condition that every part meets, so that only the queries which repeat it
# can use it. Otherwise a planner may look for a hash by reading all of a campaign's parts.
LIVE_PARTS_BY_SEQ = "erased = 0 AND seq <> 0"


def _create_first_tables(database: SqlDatabase, cursor: SqlCursor) -> None:
    database.create_recorders(cursor)
    cursor.run_script(_FIRST_TABLES.format_map(database.dialect))


# Step N makes schema version N. Add steps at the end, and never change a released one.
MIGRATIONS: list[Callable[[SqlDatabase, SqlCursor], None]] = [
    _create_first_tables,
    keep_erasable_rows_apart,
    create_word_index,
]


def bring_up_to_date(database: SqlDatabase) -> int:
    """Run the steps that the database lacks, all or none, and return its schema version."""
    if version_of(database) < len(MIGRATIONS):
        with database.schema_transaction() as cursor:
            for migrate in MIGRATIONS[_version(database, cursor.query) :]:
                migrate(database, cursor)
            cursor.execute(
                "UPDATE ledger_meta SET value = ? WHERE name = 'schema_version'", (len(MIGRATIONS),)
            )
    return len(MIGRATIONS)


def version_of(database: SqlDatabase) -> int:
    """0 for a database with no tables."""
    return _version(database, database.query)


def _version(database: SqlDatabase, query: Callable[[str], list[Row]]) -> int:
    tables = query(database.list_tables)
    if not tables:
        return 0
    if ("ledger_meta",) not in tables:
        raise UnusableStore(
            f"{database.name} is not a pbp-ledger database: it holds another program's tables. "
            "Choose a new or an empty one."
        )
    match query("SELECT value FROM ledger_meta WHERE name = 'schema_version'"):
        case [(int(version),)] if version > len(MIGRATIONS):
            raise UnusableStore(
                f"{database.name} has schema version {version}, but this release knows only "
                f"up to {len(MIGRATIONS)}. Upgrade pbp-ledger to open it."
            )
        case [(int(version),)] if version > 0:
            return version
        case _:
            raise UnusableStore(f"{database.name} has lost its schema version. Restore a backup.")
