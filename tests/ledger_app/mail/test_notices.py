"""One message when something starts to wait on a member, and one reminder."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from lxml.html import fromstring

from ledger_app.mail.mailer import Mailer
from tests.support.forms import said, send
from tests.support.table import ANA, BO, GM


def test_what_starts_together_is_one_message_and_has_one_reminder(game):
    game.subscribe()
    first, _ = game.ask_for_a_roll(), game.ask_for_a_roll("Orrin")
    assert game.after(minutes=2) == []
    second = game.ask_for_a_roll()
    [notice] = game.after(minutes=1)
    assert (notice.to, notice.subject) == (["ana@example.org"], "[game] 2 things wait on you")
    assert notice.links[:2] == [
        f"https://ledger.example.org/c/game/request/{seq}" for seq in (first, second)
    ]
    assert "Orrin" not in notice.text
    game.table.do("withdraw-request", request=first)
    assert game.after(days=2, hours=23) == []
    [reminder] = game.after(hours=1)
    assert reminder.subject == "[game] Reminder: Mei is to roll Go Into Battle."
    game.table.do("narrate", text="Rain.")
    assert game.after(days=60) == []


def test_a_player_who_settles_their_own_choice_soon_gets_nothing(game):
    game.subscribe()
    game.table.play("roll go into battle", 4, 4)
    assert game.after(minutes=2) == []
    game.table.play("choose 1 2", actor=ANA)
    assert game.after(minutes=2) == game.after(days=9) == []


def test_a_link_goes_to_the_choice_itself_or_else_to_signing_in(game):
    game.subscribe()
    game.table.do("configure", public=True)
    game.table.play("roll go into battle", 4, 4)
    link = game.after(minutes=3)[0].links[0]
    [card] = fromstring(game.browser(ANA).get(link).text).xpath(f"id('{link.partition('#')[2]}')")
    assert card.xpath(".//input[@name='_do']/@value") == ["choose"]
    unseated = fromstring(game.browser().get(link).text)
    assert unseated.xpath("//header//a[.='Sign in']/@href") == ["/sign-in?campaign=game"]


def test_every_gm_is_told_only_what_the_table_may_see(game):
    table = game.table
    table.do("set-role", member="Bo", role="gm")
    game.subscribe(GM, "gm@example.org")
    game.subscribe(BO, "bo@example.org")
    table.do("add-npc", name="Eel", hp=977, damage=631, hide_numbers=True)
    table.play("roll go into battle against Eel: ||SECRET||", 1, 1)
    notices = game.after(minutes=3)
    assert sorted(one.to for one in notices) == [["bo@example.org"], ["gm@example.org"]]
    desk = game.browser(GM).get(notices[0].links[0]).text
    for link in (one for one in notices[0].links if "/desk?" in one):
        assert f'id="{link.partition("#")[2]}"' in desk
    assert "the harm of Mei's Go Into Battle" in notices[0].text
    assert not any(word in notices[0].text for word in ("SECRET", " 977", " 631", "pbpt_", "pbpi_"))


def test_nothing_comes_to_whoever_is_away_until_their_day(game):
    game.subscribe()
    game.ask_for_a_roll()
    assert len(game.after(minutes=3)) == 1
    send(game.browser(ANA), "/c/game/me", "away", until="14 January")
    game.ask_for_a_roll()
    for page in ("/c/game", "/c/game/desk"):
        assert said(game.browser(GM).get(page)).count("away until Thursday 14 January") == 3
    assert game.after(days=6, hours=11) == []
    [welcome] = game.after(hours=1)
    assert "Waiting on you" in welcome.text and "Still waiting on you" in welcome.text
    game.table.play("ooc: away until 1 March", actor=ANA)
    assert game.after(days=4) == []
    send(game.browser(ANA), "/c/game", "back")
    assert len(game.after()) == 1


@pytest.mark.parametrize(
    "title",
    [
        "=?utf-8?q?x=0D=0ABcc:_eve@example.org?=",
        "Sól 🜁 " * 17 + "<b>",
        "Long " * 23 + "end",
        ".x" * 60,
    ],
)
def test_users_text_stays_text(game, title):
    game.subscribe()
    game.table.do("configure", title=title)
    game.ask_for_a_roll()
    [notice] = game.after(minutes=3)
    assert notice.subject == f"[{title}] Mei is to roll Go Into Battle."
    assert notice.text.startswith(f"Waiting on you in {title}:\n")
    assert notice.headers["Bcc"] is None and notice.headers.get_content_type() == "text/plain"
    assert notice.raw.isascii() and b"\n" not in notice.raw.replace(b"\r\n", b"")


def test_one_click_stops_them_and_a_scanner_does_not(game):
    game.subscribe()
    game.ask_for_a_roll()
    [notice] = game.after(minutes=3)
    link, stranger = notice.links[-1], game.browser()
    assert f"\r\nList-Unsubscribe: <{link}>\r\n".encode() in notice.raw
    assert notice.headers["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    for address in (*notice.links, link + "/erase"):
        stranger.get(address), stranger.head(address)
    assert game.api("GET").json()["notices"]
    for _ in range(2):
        clicked = game.browser().post(
            link, data={"List-Unsubscribe": "One-Click"}, headers={"Accept": "*/*"}
        )
        assert (clicked.status_code, clicked.history) == (200, [])
    game.ask_for_a_roll()
    assert game.after(days=9) == []
    assert game.api("PUT", "/notices", on=True).json()["notices"]
    assert len(game.after()) == 1


def test_several_workers_and_a_restart_send_one_copy(mailed, db):
    game = mailed(db)
    game.subscribe()
    mailers = [Mailer(game.host()) for _ in range(3)]
    game.ask_for_a_roll()
    game.now = game.now.replace(minute=5)
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(Mailer.send_all, mailers))
    game.restart()
    assert len(game.after(hours=1)) == 1


def test_a_worker_that_stalls_past_its_lease_sends_no_second_copy(game):
    game.subscribe()
    game.ask_for_a_roll()
    mailer, other = game.app.state.mailer, Mailer(game.host())
    really = mailer.postman.send

    def stalled(*given):
        game.now = game.now.replace(hour=13)
        other.send_all()
        return really(*given)

    mailer.postman.send = stalled
    assert len(game.after(minutes=3)) == 1


def test_a_member_who_leaves_while_a_message_is_under_way_gets_nothing(game):
    game.subscribe()
    game.ask_for_a_roll()
    game.smtp.on_rcpt = lambda _: game.table.do("leave", member="Ana") and None
    assert game.after(minutes=3) == [] and not game.table.state.members[ANA].active
    game.table.do("set-role", member="Ana", role="player")
    assert game.after(days=9) == []


def test_an_outage_loses_nothing_and_is_logged_once(game, caplog):
    game.subscribe()
    game.subscribe(BO, "bo@example.org")
    game.smtp.stop()
    game.ask_for_a_roll(), game.ask_for_a_roll("Orrin")
    assert game.after(minutes=3) == game.after(days=8) == []
    assert caplog.text.count("Mail waits") == 1
    assert "is down" in game.api("GET").json()["trouble"]
    game.smtp.start()
    assert [one.subject for one in game.after(minutes=1)] == [
        f"[game] {who} is to roll Go Into Battle." for who in ("Mei", "Orrin")
    ]
    assert game.api("GET").json()["trouble"] is None and game.after(days=1) == []


@pytest.mark.parametrize(
    ("step", "how"),
    [
        ("on_rcpt", lambda _: "451 4.7.1 Greylisted"),
        ("on_rcpt", lambda _: "554 5.7.1 Relay access denied"),
        ("on_data", lambda _: "452 No room"),
        ("on_data", lambda server: server.transport.abort() or "451 Gone"),
    ],
)
def test_a_message_that_is_put_off_is_tried_again_later(game, step, how):
    game.subscribe()
    game.ask_for_a_roll()
    setattr(game.smtp, step, how)
    assert game.after(minutes=3) == game.after(minutes=1) == []
    assert "tried again" in game.api("GET").json()["trouble"]
    setattr(game.smtp, step, lambda _: None)
    game.table.do("narrate", text="Rain.")
    assert game.after(minutes=1) == []
    assert len(game.after(minutes=1)) == 1 and game.after(days=1) == []


def test_a_refused_address_shows_to_its_member_and_holds_up_nobody(game, caplog):
    game.subscribe()
    game.subscribe(BO, "bo@example.org")
    game.smtp.on_rcpt = lambda to: to != "bo@example.org" and f"550 5.1.1 <{to}> is unknown"
    game.ask_for_a_roll(), game.ask_for_a_roll("Orrin")
    assert [one.to for one in game.after(minutes=3)] == [["bo@example.org"]]
    assert "refused the address (code 550)" in said(game.browser(ANA).get("/c/game/me"))
    assert not game.api("GET").json()["notices"]
    game.api("PUT", address="anna@example.org")
    assert game.after() == []
    assert "Nothing could be sent to anna@example.org" in game.api("GET").json()["text"]
    ours = [one.getMessage() for one in caplog.records if one.name == "pbp"]
    assert len(ours) == 2 and "@" not in str(ours)


def test_an_idle_server_opens_no_campaign(game, monkeypatch):
    game.subscribe()
    game.ask_for_a_roll()
    assert len(game.after(minutes=3)) == 1
    game.restart()
    ledger, opened = game.app.state.host.ledger, []
    monkeypatch.setattr(ledger, "campaign", opened.append)
    assert game.after(days=2) == opened == []
