"""The store fails at every step of every kind of write, and nothing is lost or doubled.

One game is played on each store. PBP_FAULTS=10000 plays on until the two have had that many faults
between them, PBP_FAULT_SEED names the first game, and -s prints the counts.
"""

import os
from collections import Counter
from contextlib import closing
from itertools import count

import pytest

from tests.faults.simulation.copies import PostgresCopy, SQLiteCopy
from tests.faults.simulation.game import ACTIVITIES, FailingGame
from tests.faults.simulation.saboteur import AFTER, INSIDE, LATE, LOST, MOMENTS, UNHEARD

FAULTS = int(os.environ.get("PBP_FAULTS", "500"))
FIRST_SEED = int(os.environ.get("PBP_FAULT_SEED", "1"))
MOST_IN_A_GAME = 1000


@pytest.fixture(params=["sqlite", "postgres"])
def new_copy(request, tmp_path):
    if request.param == "sqlite":
        original = SQLiteCopy.original(tmp_path)
        return lambda: SQLiteCopy(original)
    original = PostgresCopy.original(request.getfixturevalue("postgres"))
    return lambda: PostgresCopy(original)


def test_nothing_acknowledged_is_lost_or_doubled(new_copy, tmp_path):
    faults, totals = Counter(), Counter()
    for seed in count(FIRST_SEED):
        with closing(new_copy()) as copy:
            game = FailingGame(copy, tmp_path, seed)
            game.play(min(MOST_IN_A_GAME, FAULTS / 2 - faults.total()))
        faults += game.saboteur.faults
        totals.update(games=1, requests=game.requests, deaths=game.saboteur.deaths)
        print(f"\nSeed {seed} passed.", end="", flush=True)
        if faults.total() >= FAULTS / 2:
            break
    print(f"\n{faults.total()} faults", *(f"{n} {what}" for what, n in totals.items()), sep=", ")
    print("| |", " | ".join(MOMENTS), "|")
    for activity in ACTIVITIES:
        print(f"| {activity} |", " | ".join(str(faults[activity, one]) for one in MOMENTS), "|")
    for activity in ACTIVITIES:
        assert faults[activity, LOST], activity
        assert faults[activity, UNHEARD] or faults[activity, LATE], activity
        assert faults[activity, INSIDE] or faults[activity, AFTER], activity
