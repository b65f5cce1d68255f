"""What is kept from whom, and what a stranger can make the server do."""

import gzip
import re

import pytest
from starlette.testclient import TestClient

from ledger.domain.characters.creation import CreateCharacter
from ledger.errors import Forbidden
from ledger.export import export_lines
from ledger_app.service import passes
from ledger_app.service.settings import Settings
from ledger_app.web.app import create_app
from ledger_app.web.pages.desk import audit
from ledger_app.web.pages.play import join
from ledger_app.web.pages.submission import Submission
from tests.support.api import Caller, ok, problem
from tests.support.pages import HTML, form_in
from tests.support.table import ANA, BO, GM, Table


@pytest.fixture
def table(sqlite_db):
    with Table(sqlite_db, "west-marches") as table:
        yield table


@pytest.fixture
def client(table, sqlite_db):
    app = create_app(Settings(db=str(sqlite_db)))
    yield TestClient(app)
    app.state.host.close()


@pytest.fixture
def seat(table, client):
    access = client.app.state.host.access
    return lambda member: Caller(client, "game", access.issue(table.campaign, "token", member))


def test_an_erased_reason_is_not_left_on_what_was_undone_with_it(table, sqlite_db):
    roll = table.play("roll read the lay of the land", 6, 6).events[0].seq
    table.play("ask 1")
    table.do("answer", text="Tracks")
    ruled = table.do("ruling", roll=roll, verdict="void", later="undo", text="Zebedee cheated")
    assert [one.type for one in ruled.events] == [*["event.corrected"] * 2, "ruling.made"]
    table.do("erase", event=ruled.seq, only=[f"#{ruled.seq}"])
    export = b"".join(export_lines(table.campaign, "gm"))
    assert b"Zebedee" not in export and f"It rested on #{roll}.".encode() in export


def test_a_spectator_renames_themself_but_not_their_old_character(table):
    table.do("set-role", member=ANA, role="spectator")
    table.do("rename", actor=ANA, member=ANA, name="Anna")
    with pytest.raises(Forbidden, match="spectator"):
        table.do("rename", actor=ANA, character="Mei", name="May")


@pytest.mark.parametrize("ousting", [("leave", {}), ("set-role", {"role": "player"})])
def test_an_ousted_gm_cannot_return_by_what_they_issued_for_another(table, client, seat, ousting):
    table.do("set-role", member=ANA, role="gm")
    ana, stranger = seat(ANA), Caller(client, "game")
    token = ok(ana.post("/tokens", member=GM), 201)["secret"]
    invite, for_bo = (ok(ana.post("/invites", member=one), 201)["secret"] for one in (GM, BO))
    bo = Caller(client, "game", ok(stranger.post("/join", invite=for_bo), 201)["token"])
    assert Caller(client, "game", token).read("/me")["role"] == "gm"
    table.do(ousting[0], member=ANA, **ousting[1])
    problem(Caller(client, "game", token).get("/secrets"), 401, "unauthenticated")
    problem(stranger.post("/join", invite=invite), 404, "not-found")
    assert bo.read("/me")["member"]["id"] == BO


def test_a_gm_who_leaves_loses_the_tables_feed_key_but_not_the_heirs_invite(table, client, seat):
    gm = seat(GM)
    table.do("set-role", member=ANA, role="gm")
    invite = ok(gm.post("/invites", member=ANA), 201)["secret"]
    feed = "/c/game/feed.atom?key=" + ok(gm.post("/feed-keys", member="table"), 201)["secret"]
    assert client.get(feed).status_code == 200
    gm.do("leave")
    assert client.get(feed).status_code == 401
    assert ok(Caller(client, "game").post("/join", invite=invite), 201)["role"] == "gm"


def test_a_seat_holds_only_so_many_passes(seat, monkeypatch):
    monkeypatch.setattr(passes, "MAX_PASSES", 2)
    ana = seat(ANA)
    first = ok(ana.post("/feed-keys", key="once"), 201)
    assert ok(ana.post("/feed-keys", key="once"), 201) == first
    assert "Revoke some" in problem(ana.post("/tokens"), 409, "refused")["detail"]
    assert ana.send("DELETE", f"/feed-keys/{first['id']}").status_code == 204
    ok(ana.post("/tokens"), 201)


def test_an_error_page_links_to_no_other_site(client):
    page = client.get("http://testserver//elsewhere.example/page?as=table", headers=HTML)
    assert page.status_code == 404 and 'href="/elsewhere.example/page"' in page.text
    assert 'href="//' not in page.text


def test_the_front_page_does_not_count_private_campaigns(table, client, monkeypatch):
    monkeypatch.setattr(join, "_LOOKED_AT", 1)
    table.ledger.create("hush", ["west-marches"])
    assert "More campaigns" not in client.get("/").text
    for name in ("open", "wide"):
        table.ledger.create(name, ["west-marches"], public=True)
    first = client.get("/").text
    second = client.get(re.search(r'href="([^"]*)">More campaigns', first)[1]).text
    assert "/c/open" in first and "/c/wide" in second and "More campaigns" not in second


def test_a_strangers_command_is_refused_before_its_fields_are_read(table, client):
    table.do("configure", public=True)
    form = form_in(client.get("/audit").text, "audit") | {"_do": "add-member"}
    as_json = {"Accept": "application/json"}
    problem(client.post("/c/game", data=form, headers=as_json), 401, "unauthenticated")
    assert "no such form" in client.post("/", data=form, headers=as_json).json()["detail"]


def test_a_form_of_many_rows_keeps_their_order():
    names = [f"Rope {number}" for number in range(5000, 0, -1)]
    sent = Submission((f"gear.{name[5:]}.name", name) for name in names)
    assert [row["name"] for row in sent.fields(CreateCharacter)["gear"]] == names


@pytest.mark.parametrize("filler", [b" " * 999 + b"\n", b"x" * 999 + b"\n"], ids=["blank", "text"])
def test_the_audit_page_unpacks_only_so_much(client, monkeypatch, filler):
    monkeypatch.setattr(audit, "MOST_UNPACKED", 1_000_000)
    form = form_in(client.get("/audit").text, "audit")
    files = {"export": ("small.gz", gzip.compress(filler * 1001))}
    answer = client.post("/audit", data=form, files=files, headers=HTML)
    assert answer.status_code == 422 and "unpacks to over 1 MB" in answer.text
