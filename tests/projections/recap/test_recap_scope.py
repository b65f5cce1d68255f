"""What a recap covers."""

from io import BytesIO

import pytest

from ledger.application import Ledger
from ledger.errors import NotFound, Unusable
from ledger.persistence.campaign import StoredCampaign
from ledger_app.demo import play_long
from projections.audit import audit
from projections.recap import lately, recap, recap_pages
from projections.view import View
from tests.support.chores import chores
from tests.support.exports import export_of
from tests.support.table import ANA, BO, GM


def say(table, who, text):
    return table.do("narrate", character=who, text=text).seq


def two_parties(table):
    for who, place in (("Mei", "Fen"), ("Orrin", "Moor")):
        table.do("add-region", name=place)
        table.do("start-expedition", party=[who], destination=place)


def cited(chapters):
    return [one.seq for chapter in chapters for s in chapter.scenes for one in s.sentences]


def told(table, at=None, **scope):
    """The events that a recap cites. In full it leaves none out to save words."""
    return cited(recap(table.view(at=at), length="full", **scope).chapters)


def test_parallel_sessions_are_chapters_of_their_own(table):
    two_parties(table)
    for trip in ("e1", "e2"):
        table.do("open-session", expedition=trip)
    for who in ("Mei", "Orrin", "Mei"):
        say(table, who, "Onward")
    for number in (1, 2):
        table.do("close-session", session=number)
    table.do("narrate", text="Winter comes.")
    chapters = recap(table.view(), length="full").chapters
    titles = ["Prologue", "Session 1", "Session 2", "Between sessions"]
    assert [one.title for one in chapters] == titles
    assert "Orrin" not in chapters[1].text
    assert chapters[2] == recap(table.view(), session=2, length="full").chapters[0]


def test_a_newcomer_whom_a_party_meets_is_in_its_story_and_a_stranger_is_not(table):
    table.do("open-session", party=["Mei"])
    nan, stranger = (table.do("create-character", name=one).seq for one in ("Nan", "Ulf"))
    say(table, "Mei", "I lift the bar and let Nan in.")
    died = table.do("set-status", character="Nan", status="dead").seq
    table.do("close-session")
    later = table.do("set-status", character="Nan", status="active").seq
    assert {nan, stranger, died, later}.intersection(told(table, session=1)) == {nan, died}
    assert told(table).count(nan) == 1


def test_a_newcomer_who_joins_another_party_is_only_in_that_ones_story(table):
    table.do("open-session", party=["Mei"])
    nan = table.do("create-character", name="Nan").seq
    say(table, "Mei", "I wonder where Nan is.")
    table.do("start-expedition", party=["Orrin", "Nan"])
    assert nan not in told(table, session=1)


@pytest.mark.parametrize(("name", "word"), [("Little Wat", "Little"), ("Sister Wat", "Sister")])
def test_a_newcomer_is_known_by_name_and_not_by_an_epithet(table, name, word):
    for who in ("Mei", "Orrin"):
        table.do("open-session", party=[who])
    wat = table.do("create-character", name=name).seq
    say(table, "Mei", f"{word} winds are rising.")
    say(table, "Orrin", "I let Wat in.")
    assert [wat in told(table, session=number) for number in (1, 2)] == [False, True]


def test_an_opening_that_is_only_a_note_is_none(table):
    table.do("open-session")
    table.do("introduce-recap", session=1, text="((Back on Monday.))")
    assert recap(table.view(), session=1).chapters[0].opening is None


def test_a_secret_note_comes_out_in_the_session_of_its_character(table):
    note = table.do("narrate", character="Mei", secret=True, text="Mei poisoned the well.").seq
    for who in ("Mei", "Orrin"):
        table.do("open-session", party=[who])
    opened = table.do("open-secret", event=note).seq
    assert opened in told(table, session=1) and opened not in told(table, session=2)


def test_a_note_that_comes_out_in_its_own_session_is_told_once(table):
    for who in ("Mei", "Orrin"):
        table.do("open-session", party=[who])
    note = table.do("narrate", session=1, secret=True, text="The well is poisoned.").seq
    table.do("open-secret", event=note)
    assert recap(table.view(), length="full").text.count("The well is poisoned") == 1


def test_parties_are_kept_apart_without_sessions_too(table):
    two_parties(table)
    one, two, three = (say(table, who, "I walk on.") for who in ("Mei", "Orrin", "Mei"))
    assert [seq for seq in told(table) if seq >= one] == [one, three, two]


@pytest.mark.parametrize("session", [None, {}, {"party": ["Mei", "Orrin"]}])
def test_narration_is_for_the_only_party_that_is_out(table, session):
    table.do("start-expedition", party=["Mei"])
    if session is not None:
        table.do("open-session", **session)
    assert table.do("narrate", text="The bridge gives way.").seq in told(table, expedition="e1")


@pytest.mark.parametrize(
    "sessions",
    [[], [{"expedition": "e1"}], [{"expedition": "e1"}, {"expedition": "e2"}], [{}]],
    ids=["no session", "the other's session", "a session each", "one session for both"],
)
def test_with_two_parties_out_narration_is_never_in_the_others_recap(table, sessions):
    two_parties(table)
    for session in sessions:
        table.do("open-session", **session)
    roll = table.play("roll 2d6", 5, 5, who="Orrin").events[0].seq
    ways = [
        *({"expedition": "e2"}, {"region": "Moor"}, {"roll": roll}, {"character": "Orrin"}),
        *({"actor": BO}, {"text": "The bridge gives way under Orrin's boots."}),
    ]
    theirs = {table.do("narrate", **{"text": "The bridge gives way."} | way).seq for way in ways}
    anyones = {table.do("narrate", text=text).seq for text in ("Snow.", "Mei and Orrin sleep.")}
    assert theirs <= set(told(table, expedition="e2"))
    assert not (theirs | anyones) & set(told(table, expedition="e1"))
    assert not anyones & set(told(table, expedition="e2"))
    if sessions and sessions[0]:
        assert not (theirs | anyones) & set(told(table, session=1))
    if len(sessions) == 2:
        assert theirs <= set(told(table, session=2))
    assert sorted(seq for seq in told(table) if seq >= min(theirs)) == sorted(theirs | anyones)
    assert audit(BytesIO(export_of(table, "gm"))).faults == []


@pytest.mark.parametrize("ref", ["e1", "1", "bell"])
def test_an_expedition_is_found_by_id_or_name_after_it_has_ended(out, ref):
    out.do("end-expedition")
    say(out, "Mei", "Home again")
    (chapter,) = recap(out.view(), expedition=ref).chapters
    assert chapter.title == "Bell hunt"
    assert "Home again" not in chapter.text


def test_since_my_last_post_brings_the_answer_to_my_question(out):
    out.play("roll read the lay of the land", 4, 4)
    out.play("ask 2", actor=ANA)
    assert recap(out.view(ANA), mine=True).nothing == "Nothing has happened since then."
    out.do("answer", text="The scarecrows")
    (chapter,) = recap(out.view(ANA), mine=True).chapters
    assert chapter.title == "Session 1: The Salt Stair, continued"
    assert "The scarecrows" in chapter.text


def test_only_a_post_or_a_move_is_my_last_post(out):
    mine = out.play("say: I lie down.", actor=ANA).seq
    news = out.do("narrate", text="Bells ring in the night.").seq
    out.do("adjust-track", actor=ANA, character="Mei", track="xp", by=1)
    out.do("gain-gear", actor=ANA, character="Mei", name="Rope")
    out.do("edit", actor=ANA, event=mine, text="I lie down at last.")
    out.do("summarise", actor=ANA, event=mine, text="Mei sleeps.")
    out.play("ooc: away until Monday", actor=ANA)
    out.play("say: ((back on Tuesday, in fact))", actor=ANA)
    out.do("narrate", actor=ANA, text="May I pick his pocket?", secret=True)
    seen = cited(recap(out.view(ANA), mine=True).chapters)
    assert news in seen and mine not in seen
    out.play("roll 2d6", actor=ANA)
    assert recap(out.view(ANA), mine=True).chapters == []


def test_steering_is_not_the_gms_last_post(out):
    out.do("narrate", text="Bells ring in the night.")
    news = out.play("say: I ring one back.", actor=ANA).seq
    out.do("steer-recap", event=news, how="pin")
    out.do("introduce-recap", session=1, text="It was a loud week.")
    assert cited(recap(out.view(GM), mine=True).chapters) == [news]


def test_a_characters_story_follows_them_from_session_to_session(table):
    two_parties(table)
    early = say(table, "Mei", "I pack my bag.")
    for trip in ("e1", "e2"):
        table.do("open-session", expedition=trip)
    own, other = say(table, "Mei", "I cut the rope."), say(table, "Orrin", "I light the fire.")
    table.do("close-session", session=1)
    table.do("end-expedition", expedition="e1")
    table.do("change-party", join=["Mei"])
    later = say(table, "Mei", "I sit by the fire.")
    chapters = recap(table.view(), character="mei", length="full").chapters
    assert [one.session for one in chapters if one.session] == [1, 2]
    assert {early, own, later} <= set(cited(chapters)) and other not in cited(chapters)
    assert later in cited(lately(table.view(), "c1"))
    assert own in cited(lately(table.view(at=other), "c1"))
    assert later not in told(table, at=other, character="Mei")


def test_a_regions_story_has_what_a_party_did_while_it_was_there(table):
    two_parties(table)
    there, away = say(table, "Mei", "I ring the bell."), say(table, "Orrin", "I dig.")
    news = table.do("add-lore", region="Fen", kind="fact", text="The bell is cracked.").seq
    secret = table.do("add-lore", region="Fen", kind="secret", text="It is a door.").seq
    table.do("travel", expedition="e1", region="Moor")
    gone = say(table, "Mei", "I help to dig.")
    fen, moor = (set(told(table, region=name)) for name in ("Fen", "Moor"))
    assert {there, news} <= fen and not {away, gone, secret} & fen
    assert {away, gone} <= moor and there not in moor
    assert "door" not in repr(lately(table.view("gm"), "r1"))
    table.do("open-secret", event=secret)
    assert "door" in recap(table.view(), region="Fen").text
    assert "door" not in recap(table.view(at=gone), region="Fen").text


def test_a_hidden_region_has_no_story(table):
    table.do("add-region", name="Vault", hidden=True)
    for audience, says in (("gm", "is hidden"), (ANA, "There is no region")):
        with pytest.raises(NotFound, match=says):
            recap(table.view(audience), region="Vault")


def test_play_with_no_sessions_comes_in_stretches_of_which_the_last_is_told_at_length(table):
    posts = [say(table, "Mei", line) for line in chores(240)]
    first, last = recap(table.view()).chapters
    assert first.last < last.first
    assert len(first.text.split()) < 130 < len(last.text.split())
    assert [seq for seq in told(table) if seq >= posts[0]] == posts


def test_since_a_date_includes_that_day(out):
    view = out.view()
    assert recap(view, since=view.event(1).at[:10]).chapters == recap(view).chapters
    assert recap(view, since="2999-01-01").chapters == []


@pytest.mark.parametrize(
    ("scope", "error", "says"),
    [
        ({"session": 2}, NotFound, "They run from 1 to 1"),
        ({"expedition": "e9"}, NotFound, "no expedition"),
        ({"session": 1, "expedition": "e1"}, Unusable, "only one"),
        ({"character": "Mei", "region": "r1"}, Unusable, "only one"),
        ({"character": "Nobody"}, NotFound, "no character"),
        ({"since": "soon"}, Unusable, "nor a date"),
        ({"mine": True}, Unusable, "Only a member"),
    ],
)
def test_an_unusable_scope_is_explained(out, scope, error, says):
    with pytest.raises(error, match=says):
        recap(out.view(), **scope)


@pytest.fixture(scope="module")
def long(tmp_path_factory):
    with Ledger(tmp_path_factory.mktemp("long") / "ledger.db") as ledger:
        play_long(ledger, "long", 2400)
        yield ledger.campaign("long")


def test_a_long_campaign_comes_in_pages_with_each_session_whole_and_once(long):
    pages = list(recap_pages(View(long)))
    sessions = [one for page in pages for one in page.chapters if one.session]
    assert len(pages) == 3
    assert [one.session for one in sessions] == list(range(1, long.state.sessions_opened + 1))
    assert sessions[15] == recap(View(long), session=16, length="brief").chapters[0]


@pytest.mark.parametrize("scope", [{}, {"character": "c1"}, {"region": "r1"}])
def test_the_volumes_of_a_book_hold_each_post_once(long, scope):
    posts = [
        [one.seq for c in page.chapters for s in c.scenes for one in s.sentences if one.prose]
        for page in recap_pages(View(long), length="full", **scope)
    ]
    seqs = [seq for volume in posts for seq in volume]
    assert len(seqs) == len(set(seqs)) > 0
    tag = scope.get("character") or ("r1/story" if scope else None)
    narrated = {one.seq for one in long.events(tag) if one.type == "story.narrated"}
    assert {seq for seq in narrated if not long.event(seq).data.secret} <= set(seqs)
    assert scope or len(posts) == 3


@pytest.fixture
def read(monkeypatch):
    """The events that are read by tag or by range."""
    seqs, events = set(), StoredCampaign.events

    def watched(*args):
        found = events(*args)
        seqs.update(one.seq for one in found)
        return found

    monkeypatch.setattr(StoredCampaign, "events", watched)
    return seqs


def test_the_last_sessions_recap_reads_that_session_alone(long, read):
    assert recap(View(long), session=long.state.sessions_opened).chapters[0].scenes
    assert long.state.seq - 130 < min(read)


@pytest.mark.parametrize("subject", ["c1", "r1"])
def test_the_latest_of_a_story_reads_only_a_little(long, read, subject):
    assert lately(View(long), subject)
    assert len(read) < 400
