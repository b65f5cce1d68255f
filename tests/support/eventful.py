"""Play that leaves a little of everything that is stored: seeds, secrets, openings, erasures."""

import secrets
from pathlib import Path

from ledger.export import export_lines
from ledger.proof.dice import client_commit
from tests.support.table import ANA

REGRETTED = "words that Ana regrets"


def declare(table, character="Mei", actor=ANA):
    """Opens a two-party roll, and returns the fields that finish it."""
    seed = secrets.token_bytes(32)
    written = table.do(
        "roll", actor, character=character, formula="3d20", client_commit=client_commit(seed)
    )
    return {"declared": written.seq, "client_seed": seed.hex()}


def play_a_bit_of_everything(table):
    """Leaves Mei with an open roll, and returns the fields that finish it."""
    table.do("finish-roll", ANA, **declare(table))
    table.play("roll 4d6!: Méi 🎲 \u2028 “leaps” \\ <b>")
    table.play("roll 2d6", 3, 4)
    table.do("ruling", roll=declare(table)["declared"], verdict="void", text="Wrong thread.")
    table.do("open-secret", event=table.do("roll-hidden", formula="2d8").seq)
    table.do("roll-hidden", formula="1d100")
    table.do("add-region", name="Glass Marsh")
    table.do("add-clock", region="Glass Marsh", name="The Waters Rise", hidden=True)
    table.do("narrate", text="The bell is cursed.", secret=True, key="whisper")
    table.do("erase", ANA, event=table.do("narrate", ANA, text=REGRETTED).seq)
    return declare(table)


def exported(ledger, audience="gm", name="game"):
    return b"".join(export_lines(ledger.campaign(name), audience))


def export_to(path, ledger, audience="gm"):
    Path(path).write_bytes(exported(ledger, audience))
    return path
