from itertools import permutations

import pytest

from moves.engines import Result
from moves.errors import PackError
from moves.model import Outcome, Pack
from moves.packs.loader import load, loads
from moves.packs.rulebook import Rulebook

MISS, FULL = Result(total=2, outcome="miss"), Result(total=12, outcome="full")


def house(text, extends="west-marches"):
    return Rulebook(loads(f'id = "house"\nextends = "{extends}"\n{text}'))


def test_the_entries_for_one_result_are_joined():
    rule = house("""every.full.tracks = { xp = 1, harm = -1 }
    [moves.m]
    name = "M"
    stat = "force"
    on.hit = { text = "A.", recap = "ran", forward = 1, tracks.xp = "level", target.forward = 1 }
    on.full = { text = "B.", recap = "won", forward = 2, gm_move = true, target.forward = 1 }
    """).moves["m"]
    assert rule.outcome(FULL).model_dump(exclude_defaults=True) == {
        "text": "A. B.",
        "recap": "ran and won",
        "forward": 3,
        "gm_move": True,
        "tracks": {"xp": "level+1", "harm": -1},
        "target": {"forward": 2},
    }
    assert rule.outcome(MISS) == Outcome()


def test_a_complication_adds_to_the_outcome():
    rule = Rulebook(load("hope-and-shadow")).moves["last-stand"]
    held = rule.outcome(Result(total=5, outcome="success", complication=True))
    assert (held.choose, held.tracks) == (1, {"hp": -2})
    assert rule.outcome(Result(total=5, outcome="success", complication=False)).tracks == {}


def test_a_tier_called_hit_counts_once():
    book = house("""dice.tiers = [{ id = "hit", at_least = 8, hit = true }, { id = "miss" }]
    moves.m = { name = "M", stat = "force", on.hit.forward = 1 }""")
    assert book.moves["m"].outcome(Result(total=9, outcome="hit")).forward == 1


def test_a_later_pack_overrides_by_id_and_blank_names_are_filled():
    book = house('stats.force.max = 9\nstats.sea-legs = {}\nmoves.barefoot.name = "Shod"')
    assert (book.stats["force"].max, book.stats["sea-legs"].name) == (9, "Sea legs")
    assert (book.moves["barefoot"].pack, book.moves["barefoot"].move.alters) == ("house", None)


@pytest.mark.parametrize(
    "names", list(permutations(["dungeon-world", "hope-and-shadow", "west-marches"]))
)
def test_games_that_share_a_campaign_keep_their_own_rules(names):
    moves = Rulebook([pack for name in names for pack in load(name)]).moves
    assert moves["ask-around"].outcome(MISS).tracks == {"xp": 1}
    assert moves["go-into-battle"].outcome(MISS).tracks == {}
    assert [
        (moves[key].system.engine, moves[key].harm_track)
        for key in ("go-into-battle", "ask-around", "attack")
    ] == [("sum", "harm"), ("sum", "hp"), ("roll-under", "hp")]


def test_house_rules_reach_the_moves_that_they_inherit():
    battle = house('dice = "3d6kh2"\nevery.miss.tracks.xp = 1').moves["go-into-battle"]
    assert (battle.system.roll, battle.outcome(MISS).tracks) == ("3d6kh2", {"xp": 1})


def test_a_new_tier_leaves_inherited_moves_with_the_outcomes_they_were_written_for():
    book = house("""dice.tiers = [{ id = "great", at_least = 12 }, { id = "miss" }]
    moves.m = { name = "M", stat = "force" }""")
    assert book.moves["m"].system.tiers[0].id == "great"
    assert book.moves["go-into-battle"].system.tiers[0].id == "full"


def test_a_pack_of_moves_alone_follows_the_dice_before_it():
    known = load("hope-and-shadow")
    added = loads('id = "x"\nmoves.m = { name = "M", stat = "wisdom" }', known)
    assert Rulebook(known + added).moves["m"].system.engine == "roll-under"


def test_a_pack_comes_after_what_it_extends_and_only_once():
    old, new = Pack(id="house"), Pack(id="house", extends=("west-marches",))
    packs = Rulebook([old, *load("west-marches"), new]).packs
    assert packs == (*load("west-marches"), new)


def test_a_missing_parent_is_refused():
    with pytest.raises(PackError, match='"gone" is missing'):
        Rulebook([Pack(id="house", extends=("gone",))])
