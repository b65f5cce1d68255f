"""A campaign to play in, with a GM and two players, for tests that need one."""

from ledger.application import Ledger
from ledger.domain.catalogue import COMMANDS
from projections.view import View

GM, ANA, BO = "m1", "m2", "m3"


class Table:
    """Ana plays Mei and Bo plays Orrin. `do("add-region", name=...)` runs any command by name."""

    def __init__(self, db, *packs, name="game", **mei):
        self.ledger, self.name = Ledger(db), name
        self.ledger.create(name, packs or ["west-marches", "dungeon-world"])
        self.do("add-member", name="Ana")
        self.do("add-member", name="Bo")
        self.do("create-character", name="Mei", player=ANA, **mei)
        self.do("create-character", name="Orrin", player=BO)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.ledger.close()

    def do(self, command, /, actor=GM, key=None, **fields):
        return self.ledger.execute(self.name, actor, COMMANDS[command](**fields), key=key)

    def play(self, line, *faces, who="Mei", actor=GM):
        """With faces the dice are entered, which only the GM may do."""
        return self.do("play", actor=actor, character=who, line=line, faces=faces or None)

    @property
    def campaign(self):
        return self.ledger.campaign(self.name)

    @property
    def state(self):
        return self.campaign.state

    @property
    def mei(self):
        return self.state.characters["c1"]

    def view(self, audience="table", at=None):
        return View(self.campaign, audience, at)
