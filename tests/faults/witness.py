"""Remembers every answer that the clients were given, and holds the export to them."""

import io
import json
import time
from collections import defaultdict
from itertools import count
from urllib.parse import parse_qs, urlsplit

from ledger.proof.checkpoints import Verifier
from ledger.proof.receipts import read_token, receipt_code
from projections.audit import ExportFile, ExportSource
from tests.support.api import Caller, Game

FOUNDING_EVENTS = 2
PATIENCE_SECONDS = 90
_numbers = count(1)


class Witness:
    """A new campaign, every command of which must be sent by a client of this witness."""

    def __init__(self, server, host_key=None):
        self._answers = []
        name = f"game-{next(_numbers)}"
        self.game = Game(self._client(server), host_key or server.host_key(), name)

    def at(self, server, caller):
        """The same member, on a connection of their own to that server."""
        return Caller(self._client(server), self.game.name, caller.token)

    def _client(self, server):
        client = server.client()
        client.event_hooks["response"].append(self._note)
        return client

    def _note(self, response):
        if "/commands/" in response.url.path and response.is_success:
            self.heard(response.request.headers.get("Idempotency-Key"), json.loads(response.read()))

    def heard(self, key, answer):
        self._answers.append((key, answer))

    def forget_after(self, seq):
        """For a restore that gives up later events on purpose."""
        self._answers = [(key, answer) for key, answer in self._answers if answer["seq"] <= seq]

    def check(self, server):
        exported = self.at(server, self.game.gm).get("/export", audience="gm")
        assert exported.status_code == 200, exported.text
        return self.check_export(exported.content)

    def check_export(self, exported):
        """Nothing acknowledged is lost or doubled, its receipt stands, and the audit passes."""
        stored = [json.loads(line)["event"] for line in exported.splitlines()[1:]]
        heard, by_key = set(), defaultdict(set)
        with ExportFile(io.BytesIO(exported)) as export:
            source = ExportSource(export)
            assert source.audit.ok, source.audit.faults
            assert source.audit.key == self.game.key
            for key, answer in self._answers:
                events = [entry["event"] for entry in answer["events"]]
                assert stored[events[0]["seq"] - 1 : events[-1]["seq"]] == events, "lost"
                self._check_receipt(answer, events[-1]["seq"], source)
                heard.add(tuple(event["seq"] for event in events))
                by_key[key].add(answer["receipt"])
        # A doubled request would leave events that no answer names, or two answers to one key.
        named = sorted(seq for seqs in heard for seq in seqs)
        assert named == list(range(FOUNDING_EVENTS + 1, len(stored) + 1)), "doubled"
        assert all(len(receipts) == 1 for key, receipts in by_key.items() if key), "doubled"
        return source.audit

    def _check_receipt(self, answer, seq, source):
        root = source.root(seq)
        assert answer["receipt"] == receipt_code(seq, root)
        signed = read_token(parse_qs(urlsplit(answer["link"]).query)["cp"][0])
        assert signed[:2] == (seq, root)
        assert Verifier(self.game.key).verifies(*signed)


def insist(caller, command, key=None, /, **fields):
    """What a good client does after a 503: the same request again. Gives the first other answer."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while (response := caller.attempt(command, key, **fields)).status_code == 503:
        assert time.monotonic() < deadline, response.text
        time.sleep(0.05)
    return response
