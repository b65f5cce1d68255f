"""Imported classes in play: from creation to level 3, with spells, gear and monsters."""

from functools import cache
from pathlib import Path
from types import SimpleNamespace

import pytest

from ledger.errors import LaterEventsRestOnIt
from ledger_app.formats.posts import played
from moves.errors import PackError
from moves.importers import import_path
from moves.packs.loader import dumps, load, loads
from projections import rolls
from projections.recap import recap
from tests.support import foundry_classes
from tests.support.arena import Arena
from tests.support.refusals import refused
from tests.support.table import ANA, BO

REAL = Path(__file__).parents[4] / "shared/data/dungeon-world-packs"
# What each source calls things that have the same numbers.
MADE_UP = SimpleNamespace(
    armour="Quilted Coat",
    sword="Lamp Hook",
    foe="tallow-hulk",
    harder="Heavy Hand",
    tougher="Calluses",
    missile="Spark",
    detect="Find Draught",
    alarm="Watch Light",
    fourth="Speak With Moths",
    fifth="Warm Hands",
    fireball="Flare",
    lore="Map Reader",
    logic="Cold Eye",
)
PUBLISHED = SimpleNamespace(
    armour="Scale Mail",
    sword="Long Sword",
    foe="choker",
    harder="Merciless",
    tougher="Iron Hide",
    missile="Magic Missile",
    detect="Detect Magic",
    alarm="Alarm",
    fourth="Telepathy",
    fifth="Invisibility",
    fireball="Fireball",
    lore="Fount of Knowledge",
    logic="Logical",
)


@cache
def packs_of(path):
    return loads(dumps(import_path(path).pack))


class Party(Arena):
    """Brand the Fighter and Ysolde the Wizard, facing an ogre with 15 HP and 2 armour."""

    def __init__(self, db, path, names):
        super().__init__(db, *packs_of(path))
        own = {"scores": [16, 13, 15, 8, 12, 9], "race": "dwarf", "defenses": names.armour}
        self.join("Brand", ANA, "fighter", own)
        spells = [names.missile, names.detect, names.alarm]
        own = {"scores": [8, 12, 13, 16, 15, 9], "race": "human", "spells": spells}
        self.join("Ysolde", BO, "wizard", own)
        self.do("add-npc", name="Ogre", template=names.foe)

    def join(self, name, player, playbook, choices):
        choices |= {"alignment": "good"}
        self.do("create-character", player, name=name, playbook=playbook, choices=choices)

    def brand(self, line, *faces):
        return self.play(line, *faces, who="Brand", actor="m1" if faces else ANA).events[0].seq

    def ysolde(self, line, *faces):
        return self.play(line, *faces, who="Ysolde", actor="m1" if faces else BO).events[0].seq

    def numbers(self, name, *keys):
        sheet = self.sheet(name)
        return [(sheet.stats | {one.id: one.value for one in sheet.tracks})[key] for key in keys]

    def prepared(self):
        return {one.name for one in self.sheet("Ysolde").moves if one.prepared}

    def total(self, roll):
        return self.view().event(roll + 1).data.result.total

    def harm(self, who, line="harm"):
        """The dice that were rolled for it, and what was then entered."""
        *rolls, entered = (event.data for event in self.play(line, who=who).events)
        return [one.formula for one in rolls[::2]], entered


@pytest.fixture(scope="module")
def made_up(tmp_path_factory):
    return foundry_classes.write(tmp_path_factory.mktemp("source"))


@pytest.fixture
def party(tmp_path, made_up):
    with Party(tmp_path / "db", made_up, MADE_UP) as party:
        yield party


@pytest.mark.parametrize("names", [MADE_UP, PUBLISHED], ids=["made-up", "published"])
def test_a_fighter_and_a_wizard_reach_level_3_with_no_number_kept_by_hand(tmp_path, made_up, names):
    if names is PUBLISHED and not REAL.is_dir():
        pytest.skip("the Foundry packs are not beside the checkout")
    with Party(tmp_path / "db", REAL if names is PUBLISHED else made_up, names) as party:
        keys = ("str", "dex", "con", "int", "wis", "cha", "hp", "max-hp", "max-load", "damage-die")
        assert party.numbers("Brand", *keys) == [2, 1, 1, -1, 0, 0, 25, 25, 14, 10]
        assert party.numbers("Ysolde", *keys) == [-1, 0, 1, 2, 1, 0, 17, 17, 6, 4]
        assert party.sheet("Brand").fields["race"].startswith("Dwarf")
        party.do("open-session", title="The Undercroft")
        party.do("gain-gear", ANA, character="Brand", name=names.sword.lower())

        party.ysolde(f"use prepare spells with {names.missile} and {names.alarm}")
        party.brand("roll hack and slash against Ogre", 3, 3)
        party.brand("roll d10 against Ogre", 6)  # the sword adds 1
        party.play("harm taken 9", who="Brand")
        party.ysolde(f"roll cast a spell with {names.missile} against Ogre", 3, 3)
        party.ysolde("choose 3")
        party.ysolde("roll 2d4 against Ogre", 2, 4)
        party.play("harm", who="Ysolde")
        assert (party.foe("Ogre").hp, party.track("hp", "Brand")) == (15 - 5 - 4, 25 - 7)
        assert party.prepared() & {names.missile, names.alarm} == {names.alarm}
        party.brand("use make camp")
        assert party.numbers("Brand", "hp", "rations") == [25, 4]

        fighter = [(3, names.harder), (4, names.tougher)]
        wizard = [(4, names.lore, names.fourth), (1, names.logic, names.fireball)]
        for misses, *picks in zip((3, 4), fighter, wizard, strict=True):
            for play, (score, *moves) in zip((party.brand, party.ysolde), picks, strict=True):
                for _ in range(misses):
                    play("roll parley", 1, 1)
                for line in ("use end of session", "choose 5", "use level up", f"choose {score}"):
                    play(line)
                for move in moves:
                    play(f"advance {move}")
        keys = ("level", "xp", "con", "int", "str", "hp", "max-hp", "max-load")
        assert party.numbers("Brand", *keys) == [3, 0, 2, 0, 2, 26, 26, 14]
        assert party.numbers("Ysolde", *keys) == [3, 0, 1, 2, 0, 17, 17, 7]
        assert (party.sheet("Brand").armour, "advance" in party.owed()) == (3, False)

        assert party.total(party.ysolde(f"roll spout lore with {names.lore}", 4, 4)) == 11
        assert party.total(party.ysolde(f"roll discern realities with {names.logic}", 2, 3)) == 7
        party.ysolde(f"use prepare spells with {names.fireball}, {names.missile}")
        party.ysolde(f"roll cast a spell with {names.fireball} against Ogre", 5, 5)
        party.ysolde("roll 2d6 against Ogre", 2, 3)
        party.play("harm", who="Ysolde")
        assert party.foe("Ogre").hp == 1
        party.brand("roll hack and slash against Ogre", 6, 6)
        assert party.harm("Brand")[0] == ["1d10+1d4+1"]
        assert party.foe("Ogre").status == "down"

        party.do("close-session")
        told = recap(party.view(), length="full").model_dump_json()
        assert all(words in told for words in ("Ogre", "level 3", names.harder, names.fireball))


def test_spells_are_prepared_within_the_level_and_cast_only_while_prepared(party):
    with refused(party, "has room for 2, and that is 3"):
        party.ysolde("use prepare spells with spark, watch light, find draught")
    party.ysolde("use prepare spells with spark")
    assert party.prepared() == {"Spark", "Glimmer"}
    for line, cause in {
        "roll cast a spell with watch light": "Watch Light is not prepared",
        "roll cast a spell": "Say which spell",
        "roll cast a spell with spark and glimmer": "one spell at a time",
        "roll cast a spell with flare": "has no “flare”",
        "use spark": "roll cast a spell with spark",
    }.items():
        with refused(party, cause):
            party.ysolde(line)
    party.do("gain-move", character="Ysolde", move="flare")
    with refused(party, "before level 3"):
        party.ysolde("use prepare spells with flare")


def test_strain_and_forgetting_last_until_the_next_preparation(party):
    party.ysolde("use prepare spells with watch light")
    for option, total in ((2, 9), (2, 8), (3, 7)):
        assert party.total(party.ysolde("roll cast a spell with watch light", 3, 4)) == total
        party.ysolde(f"choose {option}")
    assert party.prepared() == {"Glimmer"}
    assert party.total(party.ysolde("roll spout lore", 3, 4)) == 9
    party.ysolde("use prepare spells")
    assert party.total(party.ysolde("roll cast a spell with watch light", 4, 4)) == 10


def test_rulings_take_back_a_forgetting_and_a_preparation(party):
    morning = party.ysolde("use prepare spells with watch light")
    cast = party.ysolde("roll cast a spell with watch light", 3, 3)
    party.ysolde("choose 3")
    party.void(cast)
    assert "Watch Light" in party.prepared()
    party.ysolde("roll cast a spell with watch light", 6, 6)
    with pytest.raises(LaterEventsRestOnIt):
        party.void(morning)
    party.void(morning, later="undo")
    assert party.prepared() == set()


def test_a_spell_does_its_work_only_on_a_hit(party):
    party.do("gain-move", character="Ysolde", move="speak with moths")
    party.ysolde("use prepare spells with speak with moths")
    party.ysolde("roll cast a spell with speak with moths", 1, 1)
    assert party.total(party.ysolde("roll cast a spell with speak with moths", 5, 5)) == 12
    assert party.total(party.ysolde("roll cast a spell with glimmer", 5, 5)) == 11


def test_a_healing_spell_rolls_its_dice_for_an_ally(party):
    party.do("gain-move", character="Ysolde", move="warm hands")
    party.do("deal-harm", character="Brand", amount=12)
    party.ysolde("use prepare spells with warm hands")
    with refused(party, "for"):
        party.ysolde("roll cast a spell with warm hands")
    party.ysolde("roll cast a spell with warm hands for Brand", 5, 5)
    party.ysolde("roll", 6)
    assert party.track("hp", "Brand") == 25 - 10 + 6


def test_a_races_cantrip_takes_no_room(party):
    spells = ["spark", "watch light", "warm hands"]
    party.join("Lir", BO, "wizard", {"race": "elf", "spells": spells})
    party.play("use prepare spells with spark, watch light", who="Lir")
    party.play("roll cast a spell with find draught", 5, 5, who="Lir")
    assert sum(bool(one.prepared) for one in party.sheet("Lir").moves) == 4


def test_an_advance_goes_only_to_the_moves_that_it_is_for(party):
    party.do("adjust-track", character="Brand", track="xp", by=17)
    party.brand("use level up")
    for move in ("map reader", "spark"):
        with refused(party, "What is left to pick is an advance"):
            party.brand(f"advance {move}")
    for line in ("choose 1", "advance night school", "use night school"):
        party.brand(line)
    for move in ("map reader", "calluses"):  # he counts as level 1, and it is for another class
        with refused(party, "a move of another playbook"):
            party.brand(f"advance {move}")
    party.brand("advance wick case")
    with refused(party, "no uses left"):
        party.brand("use night school")


def test_a_move_may_have_a_price_of_its_own(party):
    text = 'id = "x"\nextends = "dungeon-world"\n[moves.knack]\nname = "Knack"\nkind = "advance"\n'
    party.do("load-rules", packs=loads(text + "price = { xp = 2 }")[-1:])
    with refused(party, "costs 2 XP"):
        party.brand("advance knack")
    party.do("adjust-track", character="Brand", track="xp", by=3)
    party.brand("advance knack")
    assert party.track("xp", "Brand") == 1


def test_listed_gear_comes_with_its_numbers_and_weighs_on_its_bearer(party):
    def gain(name, **fields):
        return party.do("gain-gear", BO, character="Ysolde", name=name, **fields).seq

    gain("Gran's Hook", template="lamp", weight=1)
    hook = party.sheet("Ysolde").gear[-1]
    assert (hook.name, hook.tags, hook.weight) == ("Gran's Hook", ["close", "plus-1-damage"], 1)
    assert "shins" in hook.does
    gain("Lamp")
    assert party.sheet("Ysolde").gear[-1].tags == []
    gain("quilted coat")
    assert (party.sheet("Ysolde").armour, party.sheet("Ysolde").conditions) == (2, [])
    party.do("gain-gear", character="Brand", name="Cap", armour=1, tags=["worn"])
    party.do("gain-gear", character="Brand", name="Lid", armour=1)
    assert party.sheet("Brand").armour == 3
    food = gain("Oatcakes", quantity=2)
    assert party.numbers("Ysolde", "rations", "overload") == [15, 1]
    assert party.total(party.ysolde("roll parley", 4, 4)) == 7
    party.take_back(food, later="keep")
    assert (party.track("rations", "Ysolde"), party.sheet("Ysolde").conditions) == (5, [])


def test_a_blow_counts_the_weapon_that_fits_it_and_what_was_risked(party):
    for name in ("Wick Awl", "Lamp Hook", "Sling"):
        party.do("gain-gear", character="Brand", name=name)
    party.do("add-npc", name="Giant", hp=200, damage="5")
    for line, faces, dice, taken in [
        ("roll hack and slash", (6, 6), "1d10+1", 0),
        ("roll hack and slash with wick awl", (6, 6), "1d10", 0),
        ("roll hack and slash with reckless blow", (3, 3), "1d10+1", 5),
        ("roll hack and slash with reckless blow", (6, 6), "1d10+1d6+1", 5),
    ]:
        party.brand(f"{line} against Giant", *faces)
        rolled, entered = party.harm("Brand")
        assert (rolled, entered.taken) == ([dice], taken)
    party.brand("roll volley against Giant", 3, 4)
    with refused(party, "depends on a choice"):
        party.harm("Brand")
    party.brand("choose 2")
    party.brand("roll d10 against Giant", 7)
    assert party.harm("Brand")[0] == ["-1d6+7"]
    party.brand("roll hack and slash against Giant", 6, 6)
    party.brand("roll d10+1d6+1 against Giant", 2, 3)
    assert party.harm("Brand")[1].dealt == 6


def test_aid_counts_once_and_is_offered_only_where_it_would_tip_a_roll(party):
    def helpers(roll):
        return [due.whose.name for due in rolls.roll(party.view(), roll).owed if due.rolled]

    assert helpers(party.brand("roll hack and slash", 3, 3)) == []
    written = party.play("roll hack and slash", 3, 4, who="Brand")
    assert helpers(written.events[0].seq) == ["Mei", "Orrin", "Ysolde"]
    assert "Aid" not in played(written).post
    party.brand("roll hack and slash", 3, 3)
    for who in ("Mei", "Ysolde"):
        party.play("roll aid for Brand", 5, 5, who=who)
    party.ysolde("choose 3")
    with refused(party, "counts only once"):
        party.play("choose 3")


def test_a_whole_import_keeps_the_numbers_of_those_who_are_in_play(tmp_path, made_up):
    with Arena(tmp_path / "db", "dungeon-world", stats={"str": 2}, tracks={"max-hp": 25}) as table:
        table.do("load-rules", packs=packs_of(made_up))
        assert (table.sheet().stats["str"], table.track("max-hp")) == (2, 25)
        assert table.track("max-load") == 9 + 2
        table.do("make-choice", character="Mei", choice="scores", picks=[8, 9, 12, 13, 15, 16])
        assert (table.sheet().stats["str"], table.track("max-hp")) == (-1, 8 + 12)


def test_a_pack_that_needs_a_later_built_in_pack_says_so():
    [built_in] = load("dungeon-world")
    earlier = loads('id = "dungeon-world"\nversion = "1"\nstats.str = {}')
    more = 'id = "more"\nextends = "dungeon-world"\n'
    more += '[playbooks.monk]\nname = "Monk"\ntracks.damage-die = 8'
    assert loads(more, [built_in])
    with pytest.raises(PackError, match='later version of the built-in pack "dungeon-world"'):
        loads(more, earlier)
    with pytest.raises(PackError, match='no track "ki"'):
        loads(f"{more}\ntracks.ki = 1", earlier)
