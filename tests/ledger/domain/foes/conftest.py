from io import BytesIO

import pytest

from ledger.export import export_lines
from projections import npcs, sheets, waiting
from projections.audit import audit
from tests.support.table import Table


class Arena(Table):
    """A table whose every campaign must pass its audit, as the table and as the GM."""

    def foe(self, name="Troll", audience="gm"):
        return npcs.npc(self.view(audience), name)

    def sheet(self, name="Mei", audience="gm"):
        return sheets.sheet(self.view(audience), name)

    def track(self, key, name="Mei"):
        return next(one.value for one in self.sheet(name).tracks if one.id == key)

    def debts(self, audience="gm"):
        return waiting.waiting(self.view(audience)).owed

    def owed(self):
        return sorted(debt.kind for debt in self.debts())

    def void(self, roll, later=None):
        return self.do("ruling", roll=roll, verdict="void", text="Cocked.", later=later)

    def take_back(self, event, later=None):
        return self.do("correct", event=event, text="A slip.", later=later)

    def roll(self, line, *faces, who="Mei"):
        return self.play(line, *faces, who=who).events[0].seq

    def export(self, audience):
        return b"".join(export_lines(self.campaign, audience))

    def __exit__(self, failure, *more):
        for audience in () if failure else ("table", "gm"):
            found = audit(BytesIO(self.export(audience)))
            assert (found.ok, found.faults) == (True, [])
        super().__exit__()


@pytest.fixture
def lair(sqlite_db):
    """2d20. Mei has strength 14, 12 HP and a sword of 8. The troll: 20 HP, armour 1, 3 or 8."""
    sword = {"name": "Sword", "max_damage": 8}
    with Arena(sqlite_db, "hope-and-shadow", stats={"strength": 14}, gear=[sword]) as table:
        table.do("gain-gear", character="Orrin", name="Axe", max_damage=6)
        table.do("add-npc", name="Troll", hp=20, armour=1, damage=3, max_damage=8)
        yield table


@pytest.fixture
def marsh(sqlite_db):
    """2d6. Mei has a staff of 2 and a spear of 3. The boar: 6 HP, armour 1, damage 2 or 3."""
    gear = [{"name": "Staff", "max_damage": 2}, {"name": "Spear", "max_damage": 3}]
    with Arena(sqlite_db, "west-marches", gear=gear) as table:
        table.do("add-npc", name="Boar", template="salt-boar")
        yield table


@pytest.fixture
def dungeon(sqlite_db):
    with Arena(sqlite_db, "dungeon-world", tracks={"damage-die": 10}) as table:
        table.do("add-npc", name="Ogre", hp=30, armour=1, damage="d8+5")
        yield table
