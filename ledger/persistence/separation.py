"""The second schema, which keeps what can be erased apart, so that an erasure holds nobody up."""

from ledger.persistence.database import SqlCursor, SqlDatabase, SqlReader

_RECORD = """(campaign {key}, kind {key}, key {key}, value TEXT NOT NULL,
    version BIGINT NOT NULL, PRIMARY KEY (campaign, kind, key))"""
# `records` is made anew, so that none of its pages keeps an old copy of an address. The first
# scrub finishes any that the release had left undone.
_ADDRESSES = f"""
    CREATE TABLE scrubs (campaign {{key}}, what {{key}}, id {{key}},
        PRIMARY KEY (campaign, what, id)) {{clustered}};
    INSERT INTO scrubs SELECT '', 'addresses', '' FROM campaigns LIMIT 1;
    DELETE FROM ledger_meta WHERE name IN ('erasures', 'scrubbed');
    CREATE TABLE mailboxes {_RECORD};
    INSERT INTO mailboxes SELECT * FROM records WHERE kind = 'mailbox';
    CREATE TABLE other_records AS SELECT * FROM records WHERE kind <> 'mailbox';
    DROP TABLE records;
    CREATE TABLE records {_RECORD};
    CREATE INDEX records_by_kind ON records (kind, campaign, key);
    INSERT INTO records SELECT * FROM other_records;
    DROP TABLE other_records
"""
_PARTITIONS = """
    ALTER TABLE mailboxes ALTER value SET STATISTICS 0;
    DROP INDEX parts_by_hash;
    ALTER INDEX parts_by_seq RENAME TO shared_parts_by_seq;
    ALTER TABLE parts RENAME TO shared_parts;
    CREATE TABLE parts (LIKE shared_parts) {apart};
    CREATE UNIQUE INDEX parts_by_hash ON parts (hash, campaign) WHERE erased = 0;
    CREATE INDEX parts_by_seq ON parts (campaign, seq) WHERE erased = 0 AND seq <> 0;
    {unsampled_parts}
"""


def keep_erasable_rows_apart(database: SqlDatabase, cursor: SqlCursor) -> None:
    cursor.run_script(_ADDRESSES.format_map(database.dialect))
    if database.dialect["apart"]:
        cursor.run_script(_PARTITIONS.format_map(database.dialect))


def _is_half_moved(reader: SqlReader, database: SqlDatabase) -> bool:
    return bool(reader.query(f"{database.list_tables} AND tablename = 'shared_parts'"))


def move_parts(database: SqlDatabase) -> None:
    """Finish the step above, before anything reads a part. Any worker goes on where one stopped.

    Each campaign has a transaction, since one for hundreds would overflow the table of locks.
    """
    if not (database.dialect["apart"] and _is_half_moved(database, database)):
        return
    for (campaign,) in database.query("SELECT campaign FROM campaigns ORDER BY campaign"):
        with database.schema_transaction() as cursor:
            if not _is_half_moved(cursor, database):
                return
            cursor.make_room([campaign])
            cursor.execute(
                "WITH moved AS (DELETE FROM shared_parts"
                " WHERE campaign = ? AND erased = 0 AND seq <> 0 RETURNING *)"
                " INSERT INTO parts SELECT * FROM moved",
                [campaign],
            )
    with database.schema_transaction() as cursor:
        cursor.execute("DROP TABLE IF EXISTS shared_parts")
