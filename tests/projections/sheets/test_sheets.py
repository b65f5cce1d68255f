import pytest

from ledger.domain.catalogue import COMMANDS
from ledger.errors import LedgerError, NotFound
from ledger.persistence import campaign
from projections.changes import describe_change
from projections.sheets import advances, causes, characters, sheet
from tests.support.every_event import play_every_event, rolled
from tests.support.table import ANA, BO, Table


@pytest.fixture
def table(sqlite_db):
    with Table(sqlite_db, playbook="pilgrim") as table:
        yield table


def test_a_sheet_has_its_stats_and_the_hold_of_each_roll(table):
    first, second = (rolled(table, "roll ask around", *faces) for faces in ((6, 6), (4, 4)))
    table.play(f"spend #{first} 1 1")
    mei = sheet(table.view(), "mei")
    assert (mei.stats["insight"], mei.stats["force"]) == (2, 0)
    assert [(one.move, one.left, one.roll) for one in mei.hold] == [
        ("ask-around", 1, first),
        ("ask-around", 2, second),
    ]
    assert len(mei.hold[0].buys) == 6
    assert sheet(table.view(at=first + 1), "Mei").hold[0].left == 3


def test_at_every_moment_each_number_is_its_latest_cause(sqlite_db):
    with play_every_event(sqlite_db) as table:
        for seq in range(table.mei.seq, table.state.seq + 1, 6):
            mei = sheet(table.view(at=seq), "Mei")
            for number in (*mei.stat_entries, *mei.tracks):
                assert number.causes[0].value == number.value
            for one in (*mei.gear, *mei.moves, *mei.conditions, *mei.bonuses, *mei.hold):
                assert one.causes == causes(table.view(at=seq), "Mei", one.key, limit=3).items != []
            assert "SECRET" not in mei.model_dump_json()


def test_causes_page_back_to_creation(table):
    for _ in range(4):
        table.do("adjust-track", character="Mei", track="xp", by=1)
    view = table.view()
    (xp,) = (one for one in sheet(view, "Mei").tracks if one.id == "xp")
    assert ([cause.value for cause in xp.causes], xp.more_causes) == ([4, 3, 2], True)
    rest = causes(view, "Mei", xp.key, cursor=xp.causes[-1].seq)
    assert ([cause.value for cause in rest.items], rest.next) == ([1, 0], None)
    assert rest.items[-1].change == "started at 0"
    assert causes(view, "Mei", "XP") == causes(view, "Mei", "track:xp")


def test_a_roll_that_only_drew_on_an_entry_is_no_cause_of_it(table):
    for _ in range(20):
        table.play("roll count the milestones", 4, 4)
    move = sheet(table.view(), "Mei").moves[0]
    assert [cause.type for cause in move.causes] == ["character.created"]
    assert causes(table.view(), "Mei", move.key).items == move.causes


def test_causes_show_a_slip_and_its_correction(table):
    table.do("adjust-track", character="Mei", track="harm", by=2)
    table.do("correct", event=table.state.seq, text="That was Orrin's.")
    mended, slip, _ = causes(table.view(), "Mei", "harm").items
    assert (slip.change, slip.undone_by) == ("+2 harm (now 2)", mended.seq)
    assert (mended.change, mended.words) == ("-2 harm (now 0)", "That was Orrin's.")


def test_an_unknown_entry_is_not_found(table):
    with pytest.raises(NotFound, match="no entry"):
        causes(table.view(), "Mei", "luck")


def test_a_conditional_bonus_says_how_to_claim_it(table):
    table.play("roll read the lay of the land", 4, 4)
    (bonus,) = sheet(table.view(), "Mei").bonuses
    assert bonus.text == (
        "+1 ongoing with answers (acting on the answers), from Read the Lay of the Land, "
        "until the session closes"
    )


@pytest.mark.parametrize(
    ("command", "fields", "phrase"),
    [
        ("adjust-track", {"track": "xp", "by": 1}, "+1 XP (now 1)"),
        ("grant-bonus", {"amount": 1}, "+1 forward"),
        ("lose-gear", {"item": "ash"}, "lost Ash staff"),
        ("gain-condition", {"condition": "weary"}, "took the condition Weary"),
        ("set-status", {"status": "dead"}, "died"),
    ],
)
def test_a_change_is_a_short_phrase(table, command, fields, phrase):
    table.do(command, character="Mei", **fields)
    (change,) = table.campaign.event(table.state.seq).data.changes
    assert describe_change(table.view(), change) == phrase


def test_only_its_player_and_gms_may_act_on_a_sheet_and_only_now(table):
    may = [sheet(table.view(who), "Mei").may_act for who in (ANA, "gm", BO, "table")]
    assert may == [True, True, False, False]
    assert not sheet(table.view(ANA, table.mei.seq), "Mei").may_act


def test_summaries_say_where_each_character_is(table):
    table.do("add-region", name="Marsh")
    table.do("start-expedition", party=["Mei"], destination="Marsh")
    mei, orrin = characters(table.view())
    assert (mei.region.name, mei.expedition.name, mei.player.name) == (
        "Marsh",
        "Expedition 1",
        "Ana",
    )
    assert orrin.region is orrin.expedition is None


@pytest.mark.parametrize("xp", [0, 20])
def test_an_advance_is_offered_exactly_when_the_ledger_allows_it(sqlite_db, xp):
    with Table(sqlite_db, "west-marches", playbook="pilgrim", tracks={"xp": xp}) as table:
        offered = advances(table.view(ANA), "Mei")
        assert offered.cost == "5 XP"
        assert any(move.available for move in offered.moves) == bool(xp)
        for move in offered.moves:
            try:
                table.do("gain-move", actor=ANA, character="Mei", move=move.id)
            except LedgerError as refusal:
                assert move.why_not == str(refusal)
            else:
                assert move.available
                table.do("correct", event=table.state.seq, text="Only trying.")


def test_a_playbook_offer_is_what_the_change_then_does(table):
    offered = advances(table.view(), "Mei")
    assert [move.id for move in offered.safe] == ["lantern-of-small-hours"]
    offer = offered.playbooks[0]
    table.do("change-playbook", character="Mei", playbook=offer.id, text="It was time.")
    changed = table.campaign.event(table.state.seq).data
    assert changed.lost == tuple(move.id for move in offer.loses) != ()
    assert changed.gained == tuple(move.id for move in offer.gains) != ()


def test_a_number_that_its_bound_holds_is_said_to_stay(sqlite_db):
    with Table(sqlite_db, "dungeon-world") as table:
        table.do("adjust-track", character="Mei", track="rations", by=-5)
        camp = table.play("roll make camp").events[-1]
        told = [describe_change(table.view(), one) for one in camp.data.sheet_changes()]
    assert "no change to rations (still 0)" in told


def test_a_sheet_reads_no_more_events_as_rolls_pile_up_under_a_condition(table, monkeypatch):
    table.do("gain-condition", actor=ANA, character="Mei", condition="Soaked", modifier=-1)
    read, decode, counts = [], campaign.decode, []
    monkeypatch.setattr(campaign, "decode", lambda *row: read.append(row) or decode(*row))
    for _ in range(2):
        with table.ledger.batch(table.name) as turn:
            for _ in range(100):
                turn.run(COMMANDS["roll"](character="Mei", move="parley", faces=(6, 6)))
        read.clear()
        assert sheet(table.view(), "Mei").conditions[0].player_may_clear
        counts.append(len(read))
    assert 0 < counts[1] <= counts[0]
