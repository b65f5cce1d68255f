"""The baseline for rolls: bare FastAPI, and one durable SQLite insert a request.

There are two plain ways to write it, and which is faster depends on the disk. Both are measured,
and the faster is the floor.
"""

import os
import sqlite3
from threading import Lock

from fastapi import FastAPI
from pydantic import BaseModel

WAYS = ("on-the-loop", "in-a-thread")


class Roll(BaseModel):
    character: str
    move: str
    text: str


def app() -> FastAPI:
    api, turn = FastAPI(), Lock()
    database = sqlite3.connect(
        os.environ["FLOOR_DB"], isolation_level=None, check_same_thread=False
    )
    database.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
        "CREATE TABLE rolls (id INTEGER PRIMARY KEY, campaign TEXT, roll TEXT)"
    )

    def insert(campaign: str, roll: Roll) -> dict[str, int | None]:
        with turn:
            row = (campaign, roll.model_dump_json())
            return {"id": database.execute("INSERT INTO rolls VALUES (NULL, ?, ?)", row).lastrowid}

    @api.post("/on-the-loop/{campaign}")
    async def on_the_loop(campaign: str, roll: Roll) -> dict[str, int | None]:
        return insert(campaign, roll)

    api.post("/in-a-thread/{campaign}")(insert)
    return api
