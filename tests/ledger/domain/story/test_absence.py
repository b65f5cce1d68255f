"""A member can be away until a day, which the table sees."""

from datetime import UTC, datetime, timedelta
from io import BytesIO

import pytest

from ledger.errors import Forbidden, Refused, Unusable
from ledger_app.formats.markup import Format
from ledger_app.formats.posts import posted, waiting_post
from projections import log
from projections.audit import audit
from projections.waiting import overdue, quiet, waiting
from tests.support.exports import export_of
from tests.support.refusals import refused
from tests.support.table import ANA, BO, GM

NOW = datetime(2043, 12, 31, 23, 30, tzinfo=UTC)  # a Thursday

SAID = {
    "away until Monday": "2044-01-04",
    "Away until Thursday.": "2044-01-07",
    "AWAY\u00a0 TILL  tomorrow!": "2044-01-01",
    "I’m away ’til next Tues, can someone run Mei?": "2044-01-05",
    "away until 14 March": "2044-03-14",
    "Sorry all, I'll be away until March 14th for work": "2044-03-14",
    "Good fight. Away until Monday the 11th of Jan (wedding)": "2044-01-11",
    "[b]away until the 9th[/b] :(": "2044-01-09",
    "away until Feb 29, 2044\nSee you": "2044-02-29",
    "away until 29 feb": "2044-02-29",
    "away until 2044-01-04": "2044-01-04",
    "away until Sunday evening 🌴": "2044-01-03",
}
MENTIONED = [
    "Bo is away until Monday",
    "Is anyone away until Monday?",
    "away until Monday?",
    "I'm not away until Monday",
    "Keep the troll away until Monday.",
    "[quote=Bo]Hi. Away until Monday.[/quote] Have fun",
    "> Away until Monday",
    "away until Monday or Tuesday",
    "away until Monday's over",
    "away until further notice",
    "away until 3/4",
    "away until March",
    "away until 31 June",
    "away until 29 December",
    "away until 2043-12-31",
    "away until 2046-01-04",
    "away until 0000-00-00",
    "I'm back",
]


@pytest.fixture
def table(table):
    table.ledger.clock = lambda: NOW
    return table


def away(table, days=0, at=None):
    found = waiting(table.view(at=at), now=NOW + timedelta(days)).away
    return {one.member.id: one.until for one in found}


def talk(table, words):
    return [event.type for event in table.do("play", actor=ANA, line=f"ooc: {words}").events]


def test_table_talk_that_says_so_marks_its_speaker_as_away(table):
    for words, day in SAID.items():
        assert talk(table, words) == ["member.went_away", "table.talked"], words
        assert away(table) == {ANA: day}, words
        assert talk(table, words) == talk(table, "Back to the dyke?") == ["table.talked"]
        assert talk(table, "I'm back!") == ["member.came_back", "table.talked"]
        assert away(table) == {}
    table.do("erase", event=table.state.seq)
    assert audit(BytesIO(export_of(table))).faults == []


def test_a_mention_or_an_unreadable_day_is_plain_talk(table):
    for words in MENTIONED:
        assert talk(table, words) == ["table.talked"], words


def test_an_absence_ends_on_its_day_and_the_past_remembers_it(table):
    seq = table.do("away", actor=ANA, until="until Monday").seq
    assert log.entry(table.view(), seq).text == "Ana is away until Monday 4 January."
    table.do("narrate", text="Rain.")
    assert (away(table, 3), away(table, 4)) == ({ANA: "2044-01-04"}, {})
    assert away(table, 400, at=seq) == {ANA: "2044-01-04"}


def test_only_a_gm_speaks_for_another_and_a_bad_day_is_refused(table):
    with refused(table, "Only a GM", Forbidden):
        table.do("away", actor=BO, member="Ana", until="Monday")
    with refused(table, "can't be read as a day", Unusable):
        table.do("away", until="Monday week")
    with refused(table, "after today, which is Thursday 31 December", Refused):
        table.do("away", until="30 December")
    with refused(table, "Ana is not away", Refused):
        table.do("back", actor=ANA)
    seq = table.do("away", member="Ana", until="Monday").seq
    assert log.entry(table.view(), seq).text.startswith("The GM noted that Ana is away until")
    table.do("leave", member="Ana")
    assert away(table) == {}


def test_debts_say_when_their_owner_is_back_and_the_absent_are_not_quiet(table):
    table.do("request-roll", character="Mei", move="go into battle")
    table.play("roll go into battle", 1, 1, who="Orrin")
    table.do("set-role", member="Bo", role="gm")
    table.do("away", actor=ANA, until="10 January")
    table.do("away", actor=GM, until="20 January")

    def back_on():
        return {one.kind: one.away_until for one in overdue(table.view(), NOW + timedelta(5))}

    assert back_on() == {"roll": "2044-01-10", "harm": None}
    table.do("away", actor=BO, until="15 January")
    assert back_on()["harm"] == "2044-01-15"
    assert [len(quiet(table.view(), NOW + timedelta(days))) for days in (5, 12, 13)] == [0, 0, 1]
    post = posted(table.campaign, waiting_post(table.view(), now=NOW), Format.TEXT, "", 1).post
    assert "Ana is away until Sunday 10 January." in post
