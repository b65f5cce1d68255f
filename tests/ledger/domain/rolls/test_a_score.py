"""The packs `forged-in-the-dark` and `d20`, played with no number kept by hand."""

from io import BytesIO

import pytest

from ledger.domain.lines.play import Play
from ledger.errors import LaterEventsRestOnIt, LedgerError, Refused
from ledger_app.client.declarations import departures
from ledger_app.formats.posts import played, posted, recap_post
from ledger_app.service.verify import verify
from projections.recap import recap
from tests.support.arena import Arena
from tests.support.table import ANA, BO

DOTS = {"skirmish": 2, "prowl": 2, "sway": 1, "study": 1, "wreck": 1}


class Thread(Arena):
    """It keeps each play's post, as a forum would."""

    posts: tuple[str, ...] = ()

    def play(self, line, *faces, **who):
        written = super().play(line, *faces, **who)
        self.posts += (played(written).post,)
        return written

    def outcome(self, line, *faces, **who):
        return self.play(line, *faces, **who).events[1].data.result.outcome

    def verified(self, change=lambda text: text):
        thread = change("\n\n".join(self.posts)).encode()
        return verify(BytesIO(self.export("table")), [("thread.txt", thread)])

    def told(self):
        return posted(self.campaign, recap_post(recap(self.view()))).post

    def of_the_crew(self, track):
        return self.state.crews["w1"].tracks[track]


@pytest.fixture
def crew(sqlite_db):
    with Thread(sqlite_db, "forged-in-the-dark", stats=DOTS) as table:
        yield table


@pytest.fixture
def party(sqlite_db):
    with Thread(sqlite_db, "d20", stats={"str": 3, "dex": 1}) as table:
        yield table


def test_a_score_with_a_push_and_a_resistance(crew):
    assert [crew.mei.stats[key] for key in ("insight", "prowess", "resolve")] == [1, 3, 1]
    assert crew.outcome("roll engagement +1d", 2, 5) == "partial"
    crew.play("use assist for Mei", who="Orrin", actor=BO)
    assert crew.outcome("roll prowl with push: Over the roofs.", 6, 1, 6, 2) == "critical"
    assert (crew.track("stress"), crew.track("stress", "Orrin")) == (2, 1)
    assert crew.outcome("roll skirmish with bargain, desperate", 1, 3, 2) == "miss"
    assert crew.track("prowess-xp") == 1
    crew.play("roll resist +prowess", 4, 2, 1)
    assert crew.track("stress") == 4
    crew.play("roll resist +prowess", 6, 6, 1)
    assert crew.track("stress") == 3
    crew.play("use suffer harm", actor=ANA), crew.play("choose 1", actor=ANA)
    crew.play("use payoff", actor=ANA), crew.play("choose 3", actor=ANA)
    assert (crew.of_the_crew("rep"), crew.of_the_crew("heat")) == (2, 4)
    crew.play("roll indulge", 2)
    crew.play("roll reduce heat +sway", 6)
    crew.play("roll recover +2d", 6, 6)
    assert (crew.track("stress"), crew.of_the_crew("heat")) == (1, 1)
    assert (crew.track("lesser-harm"), crew.track("healing")) == (0, 1)

    assert "Over the roofs" in crew.told()
    report = crew.verified()
    assert (report.ok, report.thread.results) == (True, 8)
    assert not crew.verified(lambda text: text.replace("· miss ·", "· full success ·")).ok


def test_full_stress_clears_and_gives_a_trauma_which_a_ruling_takes_back(crew):
    crew.play("roll resist +insight", 1)
    roll = crew.roll("roll resist +insight", 1)
    assert (crew.track("stress"), crew.track("trauma")) == (0, 1)
    crew.play("use name your trauma", actor=ANA), crew.play("choose 2", actor=ANA)
    assert list(crew.mei.conditions) == ["haunted"]
    crew.void(roll, later="undo")
    assert (crew.track("stress"), crew.track("trauma"), crew.mei.conditions) == (5, 0, {})


def test_a_push_that_fills_stress_is_given_back_with_its_roll(crew):
    crew.play("roll resist +insight", 1), crew.play("roll resist +insight", 3)
    roll = crew.roll("roll sway with push", 6, 1)
    assert (crew.track("stress"), crew.track("trauma"), crew.owed()) == (0, 1, ["owed-roll"])
    crew.void(roll)
    assert (crew.track("stress"), crew.track("trauma"), crew.owed()) == (8, 0, [])


def test_harm_that_finds_its_level_full_counts_as_the_next(crew):
    for _ in range(6):
        crew.play("use suffer harm"), crew.play("choose 1")
    levels = ("lesser", "moderate", "severe", "fatal")
    assert ([crew.track(f"{one}-harm") for one in levels], crew.mei.down) == ([2, 2, 1, 1], True)


def test_a_new_dot_raises_its_attribute(crew):
    for _ in range(6):
        crew.play("use train"), crew.play("choose 1")
    crew.play("use improve insight"), crew.play("choose 1")
    assert (crew.mei.stats["hunt"], crew.mei.stats["insight"], crew.owed()) == (1, 2, [])
    with pytest.raises(Refused, match="doesn't have Improve Insight"):
        crew.play("use improve insight")


def test_a_project_is_ticked_by_how_well_the_work_goes(crew):
    crew.play("use start a project on The Map")
    crew.play("roll work on a project +study", 6)
    crew.play("roll work on a project +study with push", 6, 6)
    assert [one.ticks for one in crew.mei.progress.values()] == [8]


def test_a_forgotten_die_needs_a_reroll(crew):
    roll = crew.roll("roll sway", 2)
    with pytest.raises(Refused, match="can't be added to a pool that has fallen"):
        crew.do("ruling", roll=roll, verdict="correct", modifier=1, text="A bargain.")
    crew.do("ruling", roll=roll, verdict="reroll", text="A bargain.")
    assert crew.outcome("roll sway with bargain", 2, 5) == "partial"


def test_a_d20_roll_takes_its_number_from_the_line_or_the_request(party):
    with pytest.raises(Refused, match="needs a number to reach"):
        party.play("roll save +dex", 11)
    party.do("request-roll", character="Mei", move="save", stat="dex", difficulty=13)
    roll = party.roll("roll save", 11)
    assert party.owed() == ["gm-move"]
    party.do("ruling", roll=roll, verdict="correct", modifier=1, text="The charm.")
    assert party.owed() == []
    assert party.outcome("roll skill check +str vs 15", 10) == "success"


def test_a_natural_20_hits_harder_and_is_part_of_what_a_post_claims(party):
    party.do("add-npc", name="Ogre", hp=30)
    party.play("roll attack vs 30 against Ogre", 20)
    party.do("enter-harm")
    assert 30 - party.foe("Ogre").hp - (3 + 6) in range(1, 7)
    assert party.verified().ok
    assert not party.verified(lambda text: text.replace(" · with a natural 20", "")).ok


@pytest.mark.parametrize(
    ("said", "using"),
    [
        ("risky", ("risky",)),
        ("(controlled, limited)", ("controlled", "limited-effect")),
        ("desperate/great effect", ("desperate-prowess", "great-effect")),
        ("risky standard", ("risky", "standard-effect")),
    ],
)
def test_position_and_effect_are_recorded_and_change_no_dice(crew, said, using):
    line = f"roll skirmish {said}"
    declared = crew.play(line, 3, 4).events[0].data
    assert (declared.using, declared.mode, declared.terms.pool) == (using, None, 2)
    assert departures(Play(line=line), declared, crew.view().rules, {}) == []
    assert crew.verified().ok


def test_a_position_that_the_gm_gave_stands(crew):
    crew.do("request-roll", character="Mei", move="skirmish", mode="risky")
    with pytest.raises(Refused, match="Controlled can't be used together with Risky"):
        crew.play("roll skirmish controlled", 3, 4)


def test_a_trauma_that_was_named_rests_on_the_push_that_brought_it(crew):
    crew.do("adjust-track", character="Mei", track="stress", by=8)
    pushed = crew.play("roll skirmish with push", 1, 1, 1).events[0].seq
    crew.play("choose 1")
    with pytest.raises(LaterEventsRestOnIt):
        crew.do("ruling", roll=pushed, verdict="void", text="No.")
    crew.do("ruling", roll=pushed, verdict="void", text="No.", later="undo")
    assert (crew.track("stress"), crew.track("trauma")) == (8, 0)
    assert not (crew.mei.conditions or crew.mei.dues)
    assert crew.verified().ok


def test_a_recap_tells_the_same_bare_move_once(crew):
    for _ in range(2):
        crew.play("use assist for Mei", who="Orrin", actor=BO)
    assert recap(crew.view()).text.count("Orrin made things easier for Mei.") == 1


def test_a_recap_tells_the_same_bare_roll_once(crew):
    for _ in range(3):
        crew.play("roll skirmish", 3, 4)
    assert crew.told().count("closed in to fight") == 1


@pytest.mark.parametrize(
    ("line", "remedy"),
    [
        ("roll dex save dc 12", "“roll save +dex”"),
        ("roll dex vs 12", "“roll +dex”"),
        ("roll attack Ogre vs 14", "“against Ogre”"),
        ("roll check Orrin +str vs 14", "“for Orrin”"),
        ("roll attack Lurker vs 14", "can be rolled with"),
    ],
)
def test_a_near_miss_is_told_how_to_write_it(party, line, remedy):
    party.do("add-npc", name="Ogre")
    party.do("add-npc", name="Lurker", hidden=True)
    with pytest.raises(LedgerError) as refusal:
        party.play(line)
    assert remedy in str(refusal.value)


@pytest.mark.parametrize("command", ["spend", "choose", "ask"])
def test_a_gm_who_names_nobody_is_asked_who(party, command):
    with pytest.raises(LedgerError, match="Name the character or the roll"):
        party.do(command, options=[1])
