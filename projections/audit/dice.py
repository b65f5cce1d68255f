"""The check that each die follows from its roll's committed seeds, or was typed in."""

from typing import Any

from pydantic import ValidationError

from ledger.proof.dice import client_commit, drawer, roll_key, server_commit
from ledger.proof.errors import ProofError
from projections.audit.envelope import DiceFields, Envelope
from projections.audit.explanations import difference

_DECLARING = ("roll.declared", "hidden_roll.declared")
_RESOLVING = ("roll.resolved", "hidden_roll.resolved")


class DiceCheck:
    """Which dice a roll calls for, and what they come to, is for the rules to check."""

    def __init__(self) -> None:
        self._waiting: dict[int, tuple[bytes, DiceFields | None]] = {}  # with the leaf hash

    def flaw(self, event: Envelope, leaf: bytes, opened: dict[str, Any]) -> str | None:
        try:
            if event.type in _DECLARING:
                self._waiting[event.seq] = leaf, _dice_fields(event, opened)
            elif event.type in _RESOLVING:
                return self._flaw_of_fall(event.data.declared or 0, _dice_fields(event, opened))
        except ValidationError:
            return "Its secret doesn't give seeds and dice as a hidden roll does."
        return None

    def _flaw_of_fall(self, roll: int, fell: DiceFields | None) -> str | None:
        if roll not in self._waiting:
            return f"It lets the dice of #{roll} fall, which is no roll that waits for them."
        leaf, declared = self._waiting.pop(roll)
        if declared is None or fell is None:
            return None
        if declared.faces is not None:
            typed = declared.faces == tuple(face for _, face in fell.dice)
            return None if typed else f"Its dice are not those that were typed in at #{roll}."
        try:
            client, server = bytes.fromhex(fell.client_seed), bytes.fromhex(fell.server_seed)
            commits = client_commit(client), server_commit(server)
        except ValueError:
            return f"It should reveal both seeds of roll #{roll}, and doesn't."
        if commits != (declared.client_commit, declared.server_commit):
            who = "host" if commits[0] == declared.client_commit else "roller"
            return f"That is not the seed that the {who} committed to in #{roll}."
        draw = drawer(roll_key(leaf, server, client))
        try:
            due = tuple((sides, draw(sides)) for sides, _ in fell.dice)
        except ProofError as error:
            return f"It rolls a die that can't be: {error}."
        return None if due == fell.dice else difference({"dice": fell.dice}, {"dice": due})


def _dice_fields(event: Envelope, opened: dict[str, Any]) -> DiceFields | None:
    """None for a hidden roll that this export keeps sealed."""
    if not event.type.startswith("hidden_"):
        return event.data
    secret = opened.get(event.data.sealed or "")
    return secret and DiceFields.model_validate(secret["value"])
