"""What a recap covers."""

import pytest

from ledger.application import Ledger
from ledger.errors import NotFound, Unusable
from ledger.persistence.campaign import StoredCampaign
from ledger_app.demo import play_long
from projections.recap import recap, recap_pages
from projections.view import View
from tests.support.table import ANA


def say(table, who, text):
    table.do("narrate", character=who, text=text)


def two_parties(table):
    for who in ("Mei", "Orrin"):
        table.do("start-expedition", party=[who])


def test_parallel_sessions_are_chapters_of_their_own(table):
    two_parties(table)
    for trip in ("e1", "e2"):
        table.do("open-session", expedition=trip)
    for who in ("Mei", "Orrin", "Mei"):
        say(table, who, "Onward")
    for number in (1, 2):
        table.do("close-session", session=number)
    table.do("narrate", text="Winter comes.")
    chapters = recap(table.view()).chapters
    titles = ["Prologue", "Session 1", "Session 2", "Between sessions"]
    assert [one.title for one in chapters] == titles
    assert "Orrin" not in chapters[1].text
    assert chapters[2] == recap(table.view(), session=2).chapters[0]


def test_parties_are_kept_apart_without_sessions_too(table):
    two_parties(table)
    for who, text in (("Mei", "One"), ("Orrin", "Two"), ("Mei", "Three")):
        say(table, who, text)
    (chapter,) = recap(table.view()).chapters
    assert [scene.text for scene in chapter.scenes[1:]] == [
        "Mei set out. Mei: “One.” Mei: “Three.”",
        "Orrin set out. Orrin: “Two.”",
    ]


@pytest.mark.parametrize("ref", ["e1", "1", "bell"])
def test_an_expedition_is_found_by_id_or_name_after_it_has_ended(out, ref):
    out.do("end-expedition")
    say(out, "Mei", "Home again")
    (chapter,) = recap(out.view(), expedition=ref).chapters
    assert chapter.title == "Bell hunt"
    assert chapter.text.endswith("So ended the expedition to the Glass Marsh.")


def test_since_my_last_post_brings_the_answer_to_my_question(out):
    out.play("roll read the lay of the land", 4, 4)
    out.play("ask 2", actor=ANA)
    assert recap(out.view(ANA), mine=True).nothing == "Nothing has happened since then."
    out.do("answer", text="The scarecrows")
    (chapter,) = recap(out.view(ANA), mine=True).chapters
    assert chapter.title == "Session 1: The Salt Stair, continued"
    assert chapter.scenes[0].text == "Mei asked what to watch for, and learned: “The scarecrows.”"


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
        play_long(ledger, "long", 4500)
        yield ledger.campaign("long")


def test_a_long_campaign_comes_in_pages_with_each_session_whole_and_once(long):
    pages = list(recap_pages(View(long)))
    sessions = [one for page in pages for one in page.chapters if one.session]
    assert len(pages) == 3
    assert [one.session for one in sessions] == list(range(1, long.state.sessions_opened + 1))
    assert sessions[25] == recap(View(long), session=26).chapters[0]


def test_the_last_sessions_recap_reads_that_session_alone(long, monkeypatch):
    read, events = set(), StoredCampaign.events

    def watched(*args):
        found = events(*args)
        read.update(one.seq for one in found)
        return found

    monkeypatch.setattr(StoredCampaign, "events", watched)
    assert recap(View(long), session=long.state.sessions_opened).chapters[0].scenes
    assert long.state.seq - 130 < min(read)
