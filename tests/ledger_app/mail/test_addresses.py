"""An address is confirmed before it is used, kept from everyone else, and erased for good."""

from pathlib import Path
from random import Random

import pytest

from ledger.application import Ledger
from ledger.persistence.rows import PERSONAL
from ledger_app.backup import backup, restore
from tests.support.exports import export_of
from tests.support.forms import forms_of, said, send
from tests.support.table import ANA, BO, GM


def on_disk(game, words):
    return any(words in path.read_bytes() for path in Path(game.db).parent.glob("ledger.db*"))


def ask_to_sign_in(game, address, page="/sign-in"):
    return send(game.browser(), page, "sign-in", address=address)


def test_only_one_message_goes_to_an_address_until_it_is_confirmed(game):
    game.table.do("configure", title="Buy Pills")
    game.ask_for_a_roll()
    for _ in range(2):
        page = send(game.browser(ANA), "/c/game/me", "mail", address=" Ana <Ana@Example.ORG> ")
    assert "on its way to Ana@example.org" in said(page)
    [asking] = game.after()
    assert "Pills" not in asking.text + asking.subject
    for _ in range(2):
        assert "Are you Ana" in said(game.browser().get(asking.links[0]))
    ask_to_sign_in(game, "ana@example.org")
    assert game.after(days=1) == []
    assert "Address confirmed" in said(send(game.browser(), asking.links[0], "confirm"))
    assert "Address confirmed" in said(game.browser().get(asking.links[0]))
    assert [one.to for one in game.after()] == [["Ana@example.org"]]


def test_an_unconfirmed_address_lapses_and_the_old_one_stays_until_then(game):
    game.subscribe()
    game.api("PUT", address="stranger@example.org")
    game.ask_for_a_roll()
    asking, notice = game.after(minutes=3)
    assert (asking.to, notice.to) == (["stranger@example.org"], ["ana@example.org"])
    assert game.after(days=2) == []
    assert game.browser().get(asking.links[0]).status_code == 404
    assert not on_disk(game, b"stranger@")
    game.subscribe(address="new@example.org")
    assert game.browser().post(notice.links[-1]).status_code == 404
    assert not on_disk(game, b"ana@")


def test_what_is_no_single_address_is_refused(game):
    for typed in (
        *("ana", "ana@", "root@localhost", "a@10.0.0.1", "a b@example.org", "ä@example.org"),
        *("a@example.org, b@example.org", "a@example.org\r\nBcc: b@example.org", "a@b..org"),
        *("a%b.org@example.org", "a@" + "b." * 150 + "org", "x" * 100_000),
    ):
        answer = game.api("PUT", address=typed)
        assert answer.status_code == 422 and "address" in answer.json()["detail"], typed
    status = game.api("PUT", address="mailto:o'neil+pbp@Bücher.example.\u00a0").json()
    assert status["unconfirmed"] == "o'neil+pbp@xn--bcher-kva.example"


def test_a_stranger_gets_three_messages_a_week_whoever_asks_and_however_it_is_spelt(game):
    def ask(member, address):
        status = game.api("PUT", member=member, address=address).status_code
        assert len(game.after()) == (status == 200)
        game.api("DELETE", member=member)
        return status

    spellings = ("eve@example.org", "E.ve@example.org", "eve+1@example.org", "eve+2@example.org")
    assert list(map(ask, (ANA, BO, GM, ANA), spellings)) == [200, 200, 200, 429]
    game.restart()
    assert ask(BO, "eve@example.org") == 429
    game.after(days=7)
    assert ask(ANA, "eve@example.org") == 200
    for number in range(4):
        assert game.api("PUT", address=f"eve{number}@example.org").status_code == 200
    assert "from one member" in game.api("PUT", address="eve9@example.org").json()["detail"]


def test_whoever_confirms_can_ask_again_freely(game):
    for _ in range(4):
        game.subscribe()
    assert game.api("GET").json()["address"] == "a***@example.org"


def test_an_address_is_in_no_export_and_no_other_view(game):
    game.subscribe()
    game.api("PUT", address="ana2@example.org")
    gm = game.browser(GM)
    for page in ("/c/game/me?as=m2", "/c/game/desk/members", "/api/campaigns/game/mail?as=m2"):
        assert "@example.org" not in gm.get(page).text
    assert (
        "@example.org"
        not in gm.get("/api/campaigns/game/export?audience=gm").raise_for_status().text
    )
    assert game.api("DELETE", "?member=Ana", member=BO).status_code == 403


@pytest.mark.parametrize(
    "erase",
    [
        lambda game, _: send(game.browser(ANA), "/c/game/me", "erase-address"),
        lambda game, _: send(
            game.browser(GM), "/c/game/desk/members", "erase-address", {"member": ANA}
        ),
        lambda game, notice: game.browser().post(notice.links[-1] + "/erase"),
        lambda game, _: game.table.do("leave", member="Ana"),
        lambda game, _: game.table.do("erase", actor=ANA, member="Ana"),
    ],
)
def test_an_erased_address_is_gone_from_the_files(game, erase):
    game.subscribe()
    game.ask_for_a_roll()
    [notice] = game.after(minutes=3)
    assert on_disk(game, b"ana@example")
    erase(game, notice)
    assert not on_disk(game, b"ana@example")
    assert game.after(days=9) == []


def test_no_copy_is_left_of_a_record_that_has_moved_between_pages(game):
    """SQLite's secure_delete alone leaves a few of these in the unused middle of a page."""
    store, random = game.table.ledger.store, Random(1)
    with store._database.write_transaction() as cursor:
        cursor.insert("mailboxes", [("game", PERSONAL, str(n), "{}", 1) for n in range(2000)])
        for n in random.choices(range(2000), k=14_000):
            sql = "UPDATE mailboxes SET value = ? WHERE campaign = 'game' AND kind = ? AND key = ?"
            cursor.execute(sql, (f'"@old{"." * random.randrange(600)}"', PERSONAL, str(n)))
        cursor.execute("UPDATE mailboxes SET value = replace(value, '@old', '@new')")
    store.erase_record("game", PERSONAL, "0")
    assert not on_disk(game, b"@old") and len(store.records(kind=PERSONAL)) == 1999


def test_leaving_erases_the_address_on_postgresql_too(mailed, postgres_db):
    game = mailed(postgres_db)
    game.subscribe()
    store, where = game.table.ledger.store, "SELECT pg_relation_filenode('mailboxes')"
    before = store._query(where)
    game.table.do("leave", actor=ANA)
    assert store.records(kind=PERSONAL) == [] and store._query(where) != before


def test_a_restore_keeps_addresses_but_not_of_those_who_have_since_left(game, tmp_path):
    game.subscribe()
    game.subscribe(BO, "bo@example.org")
    backup(game.table.ledger, tmp_path / "old.backup")
    game.table.do("leave", actor=BO)
    game.ask_for_a_roll()
    (tmp_path / "newer.jsonl").write_bytes(export_of(game.table))
    game.db = str(tmp_path / "new.db")
    with Ledger(game.db) as new:
        restore(new, tmp_path / "old.backup", newer=[tmp_path / "newer.jsonl"])
        game.restart()
        assert [one.to for one in game.after(minutes=3)] == [["ana@example.org"]]
        assert [one.key for one in new.store.records(kind=PERSONAL)] == [ANA]


def test_a_lost_phone_is_replaced_and_signed_out(game):
    game.subscribe()
    game.api("PUT", "/notices", on=False)
    lost, new = game.browser(ANA), game.browser()
    assert "/sign-in?campaign=game" in new.get("/c/game/request/9").text
    new.headers["X-Forwarded-Host"] = "evil.example"
    known = send(new, "/sign-in?campaign=game", "sign-in", address="ANA@example.org")
    unknown = send(new, "/sign-in?campaign=game", "sign-in", address="bo@example.org")
    assert (known.url, said(known)) == (unknown.url, said(unknown))
    [letter] = game.after()
    link = letter.links[0]
    assert link.startswith("https://ledger.example.org/c/game/join/")
    game.browser().get(link)
    assert "Lost a device?" in said(send(new, link, "join"))
    assert game.browser().get(link).status_code == 404
    for form in forms_of(new.get("/c/game/me").text, "revoke-token"):
        new.post("/c/game/me", data=form)
    assert [one.get("/c/game/me").status_code for one in (lost, new)] == [401, 200]


def test_links_to_sign_in_are_few_and_short_lived(game):
    game.subscribe()

    def ask(page="/sign-in", **wait):
        ask_to_sign_in(game, "ana@example.org", page)
        return game.after(**wait)

    assert ask("/sign-in?campaign=other") == []
    [letter] = ask()
    assert [len(ask(minutes=9)) for _ in range(3)] == [1, 1, 0]
    assert game.browser().get(letter.links[0]).status_code == 200
    game.after(minutes=4)
    assert game.browser().get(letter.links[0]).status_code == 404
    assert [len(ask(hours=1)) for _ in range(4)] == [1, 1, 1, 0]


def test_with_no_server_set_nothing_offers_mail(game):
    game.restart(smtp_url="")
    for member, page in ((ANA, "/c/game/me"), (GM, "/c/game/desk/members"), (None, "/c/game")):
        words = said(game.browser(member).get(page)) + said(game.browser().get("/"))
        assert not any(offer in words for offer in ("Get e-mail", "by e-mail", "their e-mail"))
    assert "sends no e-mail" in game.api("PUT", address="ana@example.org").json()["detail"]
