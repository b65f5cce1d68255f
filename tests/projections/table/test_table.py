import pytest

from projections.table import expeditions, rules, sessions, table
from tests.support.table import ANA, Table


@pytest.fixture
def game(db):
    with Table(db) as game:
        yield game


def test_the_table_lists_members_who_left_with_their_characters(game):
    game.do("leave", member="Bo")
    state = table(game.view(ANA))
    assert [(m.name, m.role, m.active, [c.name for c in m.characters]) for m in state.members] == [
        ("GM", "gm", True, []),
        ("Ana", "player", True, ["Mei"]),
        ("Bo", "player", False, ["Orrin"]),
    ]
    assert (state.head, state.key, state.reader.name) == (game.state.seq, game.state.key, "Ana")
    assert "All Things Under Heaven" in state.packs[0].credit
    assert [member.name for member in table(game.view(at=1)).members] == ["GM"]


def test_sessions_and_expeditions_keep_their_parties_and_dates(game):
    game.do("start-expedition", party=["Mei"], name="First Light")
    game.do("open-session", title="The Stair", expedition="e1")
    game.do("change-party", join=["Orrin"])
    game.play("roll ask around", 6, 6)
    midway = game.state.seq
    game.do("end-expedition")
    game.do("close-session")
    game.do("open-session")
    view = game.view()
    newest = sessions(view, limit=1)
    (first,) = sessions(view, cursor=newest.next).items
    assert newest.items == table(view).sessions
    assert (first.name, first.open, first.expedition.name) == (
        "Session 1: The Stair",
        False,
        "First Light",
    )
    assert first.closed_at == game.campaign.event(view.seq - 1).at
    (journey,) = expeditions(view).items
    assert ([one.name for one in journey.party], journey.ended_seq) == (
        ["Mei", "Orrin"],
        midway + 1,
    )
    assert expeditions(game.view(at=midway)).items[0].out


def test_the_rules_give_each_outcome_with_its_totals(sqlite_db):
    with Table(sqlite_db, "west-marches") as game:
        listed = rules(game.view())
    battle = listed.moves[0]
    assert [(one.id, one.when) for one in battle.outcomes] == [
        ("full", "10+"),
        ("partial", "7–9"),
        ("miss", "6 or less"),
    ]
    assert (len(battle.options), len(listed.playbooks), listed.advance_cost) == (5, 4, "5 XP")
    assert [stat.id for stat in listed.stats] == ["force", "insight"]


def test_the_rules_put_thresholds_gear_and_foes_in_words(sqlite_db):
    full = {"at_least": 9, "tracks": {"stress": -9}, "roll": "last-breath", "advances": 2}
    torch = {"name": "Torch", "quantity": 3, "weight": 1, "does": "Lights a room."}
    pack = {
        "id": "more",
        "extends": "dungeon-world",
        "tracks": {"stress": {"thresholds": [full]}},
        "playbooks": {"porter": {"name": "Porter", "gear": [torch, {"name": "Salve", "uses": 2}]}},
        "npcs": {"rats": {"name": "Rats", "hp": 2, "count": 5, "damage": "d4"}},
    }
    with Table(sqlite_db, "dungeon-world") as game:
        game.do("load-rules", packs=[pack])
        listed = rules(game.view())
    assert {one.id: one.thresholds for one in listed.tracks if one.thresholds} == {
        "hp": ["At 0 or less: You are at the point of death. You are down; roll Last Breath."],
        "stress": [
            "At 9 or more: -9 Stress; pick 2 new moves at no further cost; roll Last Breath."
        ],
    }
    assert listed.playbooks[-1].gear_in_words == [
        "Torch ×3 (weight 1): Lights a room.",
        "Salve (2 uses)",
    ]
    assert listed.npcs[-1].numbers == "a group of 5; 2 HP each; damage d4"
