import pytest

from tests.support.arena import Arena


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
