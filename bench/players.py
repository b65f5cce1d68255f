"""The requests that a campaign's players send."""

import json
import secrets
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import cycle, product

from bench.load import request
from ledger.access import Access
from ledger.application import Ledger
from ledger_app.demo.filler import REMARKS

# Moves of the long campaign that need only one call. Nobody settles what they leave owing.
MOVES = (
    "go-into-battle",
    "read-the-lay-of-the-land",
    "notice-something-unusual",
    "steel-yourself",
    "discern-realities",
    "parley",
    "spout-lore",
)
_PLAYERS = 4


@dataclass(frozen=True, slots=True)
class Table:
    campaign: str
    tokens: dict[str, str]  # each player's, by their character

    @property
    def address(self) -> str:
        return f"/api/campaigns/{self.campaign}"

    def read(self, path: str) -> bytes:
        return request(self.address + path, next(iter(self.tokens.values())))

    def rolls(
        self, path: str = "", texts: Iterable[str] = REMARKS, **fields: str
    ) -> Iterator[bytes]:
        """Without end, each with one of the texts and a random idempotency key."""
        path = path or f"{self.address}/commands/roll"
        for (move, who), text in zip(cycle(product(MOVES, self.tokens)), cycle(texts)):
            body = json.dumps({"character": who, "move": move, "text": text, **fields}).encode()
            yield request(path, self.tokens[who], body, secrets.token_hex(16))


def seated(ledger: Ledger, name: str, players: int = _PLAYERS) -> Table:
    campaign, access = ledger.campaign(name), Access(ledger)
    party = list(campaign.state.characters.values())[:players]
    return Table(name, {one.id: access.issue(campaign, "token", one.player) for one in party})
