"""Progress tracks: started, marked, rolled and ended, by moves and by hand."""

from itertools import permutations

import pytest

from ledger.errors import Forbidden, LaterEventsRestOnIt, LedgerError, Refused
from tests.support.arena import Arena
from tests.support.table import ANA, BO
from tests.support.vows import MISS, STRONG, VOWS


@pytest.fixture
def game(sqlite_db):
    with Arena(sqlite_db, *VOWS) as table:
        yield table


def tracks(game, who="Mei"):
    return {one.name: (one.rank, one.ticks) for one in game.sheet(who).progress}


def swear(game, name="Find the Bell", rank="dangerous"):
    return game.roll(f"roll swear a vow on {name} ({rank})", *STRONG)


def test_a_vow_is_sworn_marked_by_its_rank_and_rolled(game):
    swear(game)
    for _ in range(3):
        game.play("use reach a milestone on bell", actor=ANA)
    assert tracks(game) == {"Find the Bell": ("dangerous", 24)}
    fell = game.play("roll fulfil your vow", 5, 3).events[-1].data.result
    assert (fell.total, fell.outcome, game.track("xp"), tracks(game)) == (6, "strong-hit", 2, {})


def test_an_option_knows_the_rank_of_a_track_that_has_ended(game):
    swear(game, rank="epic")
    game.play("progress mark bell 20 ticks")
    game.play("roll fulfil", 4, 5)
    game.play("choose 1")
    assert (game.track("xp"), tracks(game)) == (3, {})


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("swear a vow on Fight for the Ford with Wen (dangerous)", "Fight for the Ford with Wen"),
        ("swear (Dangerous) on Hold Against the Tide +1", "Hold Against the Tide"),
        ("swear a vow +heart on Find Wen, my sister, dangerous", "Find Wen, my sister"),
        ('swear on "Ring 3 bells (or more)" (rank dangerous, vow)', "Ring 3 bells (or more)"),
        ("press on on Home on the Hill (dangerous)", "Home on the Hill"),
    ],
)
def test_a_name_may_hold_any_keyword(game, line, name):
    game.play(f"roll {line}: I mean it.", actor=ANA)
    assert [(one.name, one.rank) for one in game.sheet().progress] == [(name, "dangerous")]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("use reach a milestone", "Start one: “roll swear a vow on NAME .troublesome.”"),
        ("use tinker", "Start one: “progress start NAME .project.”"),
        ("roll swear a vow", "Name what Swear a Vow starts"),
        ("roll swear a vow on Bell", "rank: troublesome, dangerous, formidable or epic"),
        ("roll swear a vow on Bell (dangerus)", "Did you mean dangerous"),
        ("progress start Raft", "what kind"),
        ("progress start Raft (epic project)", "has no rank"),
        ("progress mark", "no open track"),
        ("progress bell", "Say start, mark"),
    ],
)
def test_a_refusal_says_what_to_do(game, line, cause):
    with pytest.raises(LedgerError, match=cause):
        game.play(line, actor=ANA)
    assert not game.mei.progress


def test_with_several_tracks_the_player_says_which(game):
    swear(game)
    swear(game, "Avenge Wen", "formidable")
    with pytest.raises(Refused, match="Say which track: Find the Bell or Avenge Wen"):
        game.play("use reach a milestone")
    with pytest.raises(Refused, match="already a track of Mei's called"):
        swear(game, "avenge wen")
    game.play("use reach a milestone on wen")
    assert tracks(game) == {"Find the Bell": ("dangerous", 0), "Avenge Wen": ("formidable", 4)}


def test_comrades_share_a_journey_but_another_party_does_not(game):
    game.play("roll press on on The Marsh (troublesome)", *STRONG)
    game.play("roll press on", *STRONG, who="Orrin")
    game.play("roll press on on marsh", *MISS)
    assert tracks(game) == {"The Marsh": ("troublesome", 24)}
    with pytest.raises(Forbidden, match="That track is Mei's"):
        game.play("progress end marsh", who="Orrin", actor=BO)
    game.do("start-expedition", party=["Orrin"])
    with pytest.raises(Refused, match="no open track"):
        game.play("progress mark marsh", who="Orrin", actor=BO)


def test_a_clause_may_follow_the_name_of_an_open_track(game):
    game.play("roll press on on Walk with Wen (dangerous)", *STRONG)
    game.play("roll press on on walk with wen with heart", *STRONG)
    assert tracks(game) == {"Walk with Wen": ("dangerous", 16)}


def test_a_comrades_track_is_ended_by_a_move_only_if_it_is_named(game):
    swear(game)
    with pytest.raises(Refused, match="Find the Bell is Mei's"):
        game.play("roll fulfil", who="Orrin", actor=BO)


def test_a_track_with_no_ranks_takes_a_tick_a_mark_and_stops_when_full(game):
    game.play("progress start Raft (project)", actor=ANA)
    for ticks in (2, 4, 4):
        game.play("use tinker")
        assert tracks(game) == {"Raft": (None, ticks)}
    with pytest.raises(Refused, match="Raft is full"):
        game.play("progress mark")
    game.play("progress clear raft twice")
    assert tracks(game) == {"Raft": (None, 2)}


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_marks_and_a_new_rank_are_taken_back_in_any_order(game, order):
    swear(game)
    game.play("progress mark bell 28 ticks")
    first, ranked = game.roll("use milestone"), game.play("progress rank bell formidable").seq
    second = game.roll("use milestone")
    stands = [True, True, True]
    for which in order:
        game.take_back(ranked) if which == 1 else game.void((first, ranked, second)[which])
        stands[which] = False
        rank, worth = ("formidable", 4) if stands[1] else ("dangerous", 8)
        ticks = min(40, 28 + 8 * stands[0] + worth * stands[2])
        assert tracks(game) == {"Find the Bell": (rank, ticks)}


def test_a_ruling_opens_a_track_again_and_a_void_strikes_it_out(game):
    sworn = swear(game)
    game.play("use milestone")
    roll = game.roll("roll fulfil", 1, 1)
    game.do("ruling", roll=roll, verdict="shift", outcome="miss", text="So.")
    assert (game.track("xp"), tracks(game)) == (0, {"Find the Bell": ("dangerous", 8)})
    with pytest.raises(LaterEventsRestOnIt):
        game.void(sworn)
    game.void(sworn, later="undo")
    assert tracks(game) == {}


def test_a_reroll_or_a_request_starts_the_track_that_it_names(game):
    game.do("ruling", roll=swear(game), verdict="reroll", text="Cocked.")
    game.play("roll", actor=ANA)
    game.do("request-roll", character="Mei", move="swear", progress="Go Home", rank="epic")
    game.play("roll", actor=ANA)
    assert tracks(game) == {"Find the Bell": ("dangerous", 0), "Go Home": ("epic", 0)}


def test_a_request_names_the_track_or_leaves_it_to_the_player(game):
    game.do("request-roll", character="Mei", move="swear")
    game.play("roll swear on Go Home (epic)", actor=ANA)
    swear(game)
    game.do("request-roll", character="Mei", move="milestone", progress="bell")
    game.play("use milestone", actor=ANA)
    assert tracks(game) == {"Go Home": ("epic", 0), "Find the Bell": ("dangerous", 8)}
    assert not game.state.requests


def test_an_erased_name_leaves_the_track(game):
    sworn = swear(game)
    game.do("erase", event=sworn)
    game.play("use milestone")
    assert tracks(game) == {f"Track {sworn}": ("dangerous", 8)}
    assert b"Bell" not in game.export("gm")


def test_someone_named_after_a_track_is_asked_about(game):
    game.do("add-npc", name="Cave Troll")
    for name in ("Stand against the Troll", "Find the Bell for Orrin"):
        with pytest.raises(LedgerError, match="part of the track's name"):
            swear(game, name)
        swear(game, f"“{name}”")
    game.play("use milestone on bell for orrin")
    assert [ticks for _, ticks in tracks(game).values()] == [0, 8]
