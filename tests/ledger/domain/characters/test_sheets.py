import pytest

from ledger.domain.catalogue import COMMANDS
from ledger.errors import Forbidden, LedgerError, NotFound
from tests.support.refusals import refused
from tests.support.table import ANA, BO, GM

PILGRIM = ["count-the-milestones", "lantern-of-small-hours", "share-the-last-crust"]


def tal(table, **fields):
    table.do("create-character", actor=ANA, name="Tal", **fields)
    return table.state.characters["c3"]


def test_what_is_left_out_comes_from_the_playbook_and_then_the_pack(table):
    sheet = tal(table, playbook="pilgrim", stats={"Force": 1})
    assert [sheet.stats[key] for key in ("force", "insight", "dex")] == [1, 2, 0]
    assert (list(sheet.moves), len(sheet.gear), sheet.player) == (PILGRIM, 2, ANA)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"name": "MEI"}, "already a character"),
        ({"stats": {"force": 9}}, "from -3 to 4"),
        ({"stats": {"forse": 1}}, "Did you mean Force"),
        ({"tracks": {"level": 5}}, "Only a GM"),
        ({"player": "Bo"}, "Only a GM"),
        ({"moves": ["lantern"]}, "only the GM grants"),
        ({"moves": ["barefoot", "room to let"]}, "one move beyond"),
    ],
)
def test_a_player_cannot_create_just_anything(table, fields, words):
    with refused(table, words, LedgerError):
        table.do("create-character", actor=ANA, **{"name": "Tal"} | fields)


def test_a_player_acts_only_for_their_own_characters(table):
    for command, fields in {
        "roll": {"move": "go"},
        "adjust-track": {"track": "harm", "by": 1},
        "gain-gear": {"name": "Rope"},
        "gain-condition": {"condition": "weary"},
        "set-status": {"status": "dead"},
        "narrate": {"text": "I yield"},
        "rename": {"name": "Fool"},
        "aid": {"target": "Orrin"},
    }.items():
        with refused(table, "not your character", Forbidden):
            table.do(command, actor=BO, character="Mei", **fields)
    table.do("assign-player", character="Mei", player="Bo")
    assert table.play("roll go", actor=BO).events[0].actor == BO


def test_tracks_stop_at_their_bounds_and_stats_refuse_to_pass_theirs(table):
    table.do("adjust-track", actor=ANA, character="Mei", track="hp", by=-99)
    assert table.mei.tracks["hp"] == 0
    with refused(table, "Only the GM", Forbidden):
        table.do("adjust-track", actor=ANA, character="Mei", track="level", by=1)
    with refused(table, "from -3 to 4"):
        table.do("adjust-stat", character="Mei", stat="force", by=5)


def test_a_condition_bears_on_rolls_of_its_stat_until_it_is_cleared(table):
    def totals():
        return [table.play(f"roll {m}", 3, 3).events[1].data.result.total for m in ("go", "notice")]

    table.do("gain-condition", character="Mei", condition="Weary")
    assert totals() == [5, 6]
    table.do("clear-condition", character="Mei", condition="weary")
    assert totals() == [6, 6]
    with refused(table, "Only a GM", Forbidden):
        table.do("gain-condition", actor=ANA, character="Mei", condition="Lucky", modifier=3)


def test_an_item_is_a_move_that_is_gained_handed_over_and_used_up(table):
    with refused(table, "doesn't have Nail of Staying. Mei can use: Go Into Battle"):
        table.play("use nail")
    table.do("gain-move", character="Mei", move="nail")
    table.play("use nail", actor=ANA)
    table.do("hand-over", actor=ANA, character="Mei", item="nail", target="Orrin")
    assert (table.mei.moves, table.state.characters["c2"].moves) == ({}, {"nail-of-staying": 2})
    for _ in range(2):
        table.play("use nail", who="Orrin")
    assert not table.state.characters["c2"].moves


def test_a_spell_with_no_uses_left_waits_to_be_restored(table):
    table.do("gain-move", character="Mei", move="share")
    with refused(table, "for NAME"):
        table.play("use share")
    table.play("use share for Orrin")
    with refused(table, "no uses left"):
        table.play("use share for Orrin")
    table.do("restore-uses", character="Mei", move="share")
    assert table.mei.moves == {"share-the-last-crust": 1}


def test_gear_changes_hands_and_is_lost(table):
    table.do("gain-gear", actor=ANA, character="Mei", name="Silk rope")
    table.do("hand-over", actor=ANA, character="Mei", item="silk", target="Orrin")
    with refused(table, "There are none", NotFound):
        table.do("lose-gear", character="Mei", item="silk")
    table.do("lose-gear", character="Orrin", item="silk")
    assert not table.state.characters["c2"].gear


def test_a_player_pays_for_a_move_from_any_playbook_and_meets_its_prerequisites(table):
    with refused(table, "costs 5 XP"):
        table.do("gain-move", actor=ANA, character="Mei", move="room to let")
    table.do("adjust-track", character="Mei", track="xp", by=6)
    with refused(table, "opens at level 2"):
        table.do("gain-move", actor=ANA, character="Mei", move="tempered")
    table.do("gain-move", actor=ANA, character="Mei", move="room to let")
    assert (table.mei.tracks["xp"], list(table.mei.moves)) == (1, ["room-to-let"])


def test_a_playbook_change_names_the_moves_kept_lost_and_gained_and_why(table):
    tal(table, playbook="pilgrim")
    fields = {"character": "Tal", "playbook": "hollowed", "keep": ["count"], "text": "The marsh"}
    change = table.do("change-playbook", actor=ANA, **fields).events[0].data
    assert (change.kept, change.lost) == (tuple(PILGRIM[:2]), (PILGRIM[2],))
    assert change.gained == ("room-to-let", "send-the-shadow", "little-left-to-hurt")
    assert set(table.state.characters["c3"].moves) == {*change.kept, *change.gained}
    assert table.view().words(change.text) == "The marsh"


def test_a_player_changes_playbook_once_and_keeps_one_move_and_the_gm_may_allow_more(table):
    def change(playbook, *keep, actor=ANA):
        fields = {"character": "Mei", "playbook": playbook, "keep": keep, "text": "So"}
        return table.do("change-playbook", actor=actor, **fields).seq

    change("pilgrim")
    with refused(table, "Keep one move", Forbidden):
        change("hollowed", "count", "share")
    table.do("correct", event=change("oathsmith"), text="A slip")
    first = change("hollowed", "count", "lantern")
    with refused(table, f"already changed in #{first}", Forbidden):
        change("pilgrim")
    change("mapmaker", "room", "send", actor=GM)
    assert {"room-to-let", "send-the-shadow", "draw-it-first"} <= table.mei.moves.keys()


def test_a_player_clears_only_a_condition_that_they_took_by_hand(table):
    def by_ana(command, condition):
        table.do(command, actor=ANA, character="Mei", condition=condition)

    by_ana("gain-condition", "weary")
    by_ana("clear-condition", "weary")
    table.do("correct", event=table.state.seq, text="Not yet.")
    by_ana("clear-condition", "weary")
    table.do("gain-move", character="Mei", move="share")
    table.play("use share for Orrin", actor=ANA)
    table.do("gain-condition", character="Mei", condition="Soaked")
    for condition in ("Weary", "Soaked"):
        with refused(table, f"{condition} came from a move or the GM", Forbidden):
            by_ana("clear-condition", condition)


@pytest.mark.parametrize("status", ["dead", "retired"])
def test_a_character_out_of_play_makes_no_moves_until_the_gm_brings_them_back(table, status):
    table.do("set-status", actor=ANA, character="Mei", status=status)
    with refused(table, f"Mei is {status}"):
        table.play("roll go")
    with refused(table, "Only a GM", Forbidden):
        table.do("set-status", actor=ANA, character="Mei", status="active")
    table.do("set-status", character="Mei", status="active")
    assert table.play("roll go").events


@pytest.mark.parametrize(
    ("command", "limit", "fields"),
    [
        ("gain-gear", 200, lambda n: {"character": "c1", "name": f"Stone {n}"}),
        ("gain-condition", 100, lambda n: {"character": "c1", "condition": f"Curse {n}"}),
        ("rename", 99, lambda n: {"member": ANA, "name": f"Ana {n}"}),
        ("create-character", 99, lambda n: {"name": f"Twin {n}"}),
    ],
)
def test_lists_that_a_player_adds_to_have_an_end(table, command, limit, fields):
    table.ledger.execute("game", ANA, *(COMMANDS[command](**fields(n)) for n in range(limit)))
    with refused(table, "The limit is"):
        table.do(command, actor=ANA, **fields(limit))
