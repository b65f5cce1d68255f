import re

import pytest

from ledger.errors import Forbidden
from projections.log import log
from projections.regions import region, secrets, world
from projections.sheets import characters, sheet
from projections.table import sessions
from projections.waiting import waiting
from tests.support.every_event import play_every_event
from tests.support.table import ANA, Table

_NUMBERS_AND_TIMES = re.compile(
    r'(?<=#)\d+|(?<=seq":)\d+|(?<="roll":)\d+|(?<="about":)\d+|(?<="head":)\d+|(?<=hold:)\d+'
    r'|(?<="question":)\d+|(?<="t)\d+|\d{4}-\d\d-\d\dT[\d:.]+Z'
)


def keep_secrets(t):
    t.do("add-lore", region="r1", kind="site", name="Vault", secret=True)
    t.do("correct", event=t.state.seq, text="A slip.")
    t.do("add-lore", region="r1", kind="secret", text="Hollow.")
    t.do("retire-lore", event=t.state.seq)
    t.do("add-lore", region="r1", kind="terrain", text="Sunken.", secret=True)
    t.do("add-region", name="Deep", hidden=True)
    t.do("add-lore", region="r1", kind="route", to="Deep")
    for name in ("Doom", "Dread"):
        t.do("add-clock", region="r1", name=name, size=1, consequence="The end.", hidden=True)
        t.do("tick-clock", clock=name)
    t.do("remove-clock", clock="Dread")
    t.do("roll-hidden", character="Mei", move="notice")
    t.do("narrate", text="She is followed.", secret=True, region="r1", character="Mei")


def all_a_player_sees(db, *, with_secrets=False, false_answer=0):
    with Table(str(db)) as t:
        t.do("add-region", name="Marsh")
        t.do("open-session")
        t.do("start-expedition", party=["Mei"], destination="r1")
        if with_secrets:
            keep_secrets(t)
        t.do("add-clock", region="r1", name="Flood", consequence="Gone." if with_secrets else "")
        t.play("roll ask around", 1, 1)
        t.play("spend 1 2")
        shown = []
        for number, question in enumerate(list(t.state.questions)):
            t.do("answer", question=question, text=f"Tale {number}.", false=number == false_answer)
            view = t.view(ANA)
            shown += [region(view, "r1"), world(view), waiting(view), sheet(view, "Mei")]
            shown += [*characters(view), sessions(view), log(view, search="false")]
            shown += [log(view, session=1), log(view, expedition="1"), log(view, character="Mei")]
    return [_NUMBERS_AND_TIMES.sub("N", one.model_dump_json()) for one in shown]


@pytest.mark.parametrize("difference", [{"with_secrets": True}, {"false_answer": 1}])
def test_players_see_the_same_whatever_is_kept_from_them(tmp_path, difference):
    plain = all_a_player_sees(tmp_path / "plain.db")
    assert all_a_player_sees(tmp_path / "other.db", **difference) == plain


def test_every_secret_listed_can_be_opened_and_then_none_is_left(sqlite_db):
    with play_every_event(sqlite_db) as table:
        listed = secrets(table.view("gm")).items
        assert sorted(one.kind for one in listed) == [
            *("clock", "clock", "lore", "lore", "mark", "narration", "npc", "npc", "region", "roll")
        ]
        assert [one.why_not for one in listed if one.why_not] == [
            "Reveal SECRET beast first.",
            "Reveal SECRET country first.",
        ]
        while listed := secrets(table.view("gm")).items:
            secret = next(one for one in listed if not one.why_not)
            table.do(secret.command, **secret.fields)
        marsh = region(table.view(), "r1")
        assert "SECRET vault" in [site.name for site in marsh.sites]
        assert [one.text for one in marsh.secrets] == ["The bell is hollow."]
        assert log(table.view(), kind="hidden_roll.resolved").items[0].dice.trust == "host"


def test_only_a_gm_may_list_the_secrets(sqlite_db):
    with Table(sqlite_db) as table, pytest.raises(Forbidden):
        secrets(table.view(ANA))
