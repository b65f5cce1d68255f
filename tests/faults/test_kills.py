"""`kill -9` during writes. PBP_KILLS=100 kills that many times, not 2; -s prints the figures."""

import os
import random
import secrets
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import httpx

from ledger.proof.dice import client_commit
from tests.faults.witness import PATIENCE_SECONDS, Witness, insist
from tests.support.api import ok
from tests.support.server import Server
from tests.support.stand_in import eventually

KILLS = int(os.environ.get("PBP_KILLS", "2"))


def rolls(name):
    """One-call and two-party rolls in turn. Each request is sent its answer."""
    for number in count():
        yield "play", f"{name}-{number}", {"line": f"roll 2d6+1: try {number}"}
        seed = secrets.token_bytes(32)
        declared = yield "play", None, {"line": "roll 3d8", "client_commit": client_commit(seed)}
        yield "finish-roll", None, {"declared": declared["roll"], "client_seed": seed.hex()}


class Player:
    def __init__(self, caller, name):
        self._caller, self._script = caller, rolls(name)
        self._request = next(self._script)
        self.answers = self.unheard = 0

    def send(self):
        command, key, fields = self._request
        response = insist(self._caller, command, key, **fields)
        self._request = self._script.send(ok(response))
        self.unheard += "Idempotent-Replayed" in response.headers
        self.answers += 1

    def play_until_cut_off(self):
        try:
            while True:
                self.send()
        except httpx.TransportError:
            return

    def settle(self):
        """Repeat the request that was cut off. Whether it had been committed all the same."""
        before = self.unheard
        self.send()
        return self.unheard > before


def kill_during_writes(server, players, chance):
    marks = [(player, player.answers + 3) for player in players]
    with ThreadPoolExecutor(len(players)) as pool:
        playing = [pool.submit(player.play_until_cut_off) for player in players]
        try:
            eventually(
                lambda: (
                    all(player.answers >= mark for player, mark in marks)
                    or any(one.done() for one in playing)
                ),
                PATIENCE_SECONDS,
            )
            time.sleep(chance.uniform(0, 0.02))
        finally:
            server.kill()
    for one in playing:
        one.result()
    assert all(player.answers >= mark for player, mark in marks), server.log


def test_kills_lose_nothing_acknowledged_and_retries_double_nothing(db):
    chance, unheard = random.Random(9), []
    with Server(db, writes_per_minute=0) as server:
        witnesses = [Witness(server), Witness(server)]
        players = [
            Player(witness.at(server, caller), name)
            for witness in witnesses
            for name, caller in (("ana", witness.game.ana), ("bo", witness.game.bo))
        ]
        for _ in range(KILLS):
            kill_during_writes(server, players, chance)
            server.start()
            unheard.append(sum(player.settle() for player in players))
        audits = [witness.check(server) for witness in witnesses]
        assert server.log == ""
    assert all(audit.rolls.trust.keys() >= {"host", "two-party"} for audit in audits)
    print(
        f"\n{KILLS} kills, {sum(player.answers for player in players)} requests, "
        f"{sum(audit.events for audit in audits)} events. {sum(map(bool, unheard))} kills left "
        f"a commit that its caller never heard of ({sum(unheard)} commits)."
    )
