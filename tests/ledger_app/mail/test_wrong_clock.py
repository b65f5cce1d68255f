"""A clock that was ten years ahead, as the host, the GM and a player meet it."""

from datetime import timedelta

from ledger.access import Access
from ledger.persistence.rows import Record
from ledger_app.bridges.records import Outlet, Polling, Records
from ledger_app.web.timekeeper import Timekeeper
from tests.support.forms import send
from tests.support.table import ANA, BO, GM

TEN_YEARS = timedelta(days=3653)


def test_the_desk_notices_and_mends_it_and_reminders_come_again(game):
    game.subscribe()
    gm, keeper = game.browser(GM), Timekeeper(game.app.state.host.ledger)
    keeper.look()
    game.now += TEN_YEARS
    game.ask_for_a_roll()
    assert "went on, with" in gm.get("/c/game/desk").text
    assert len(game.after(minutes=3)) == 1

    game.now -= TEN_YEARS
    keeper.look()
    assert "ahead" in gm.get("/readyz").json()["warning"]
    assert "Today is 7 January 2044" in gm.get("/c/game/desk").text
    send(gm, "/c/game/desk", "correct-dates").raise_for_status()
    keeper.look()
    assert gm.get("/readyz").json() == {"status": "ok"}
    assert "2054" not in gm.get("/c/game/desk").text

    assert game.after(days=2) == []
    assert len(game.after(days=1)) == 1
    overdue = game.browser(ANA).get("/api/campaigns/game/overdue").json()
    assert [one["days"] for one in overdue] == [3]


def test_timers_that_were_set_ahead_come_back_and_the_rest_stay(game):
    ledger = game.table.ledger
    access, records = Access(ledger), Records(ledger.store, "game")
    ledger.store.put_record(Record("game", "token", "t", {"created": "2044-01-01T00:00:00.000Z"}))
    older = access.issue(game.table.campaign, "invite", ANA)
    game.now += TEN_YEARS
    newer = access.issue(game.table.campaign, "invite", BO, "2099-01-01T00:00:00.000Z")
    soon, never = "2044-01-07T12:30:00.000Z", "2054-01-07T12:00:30.000Z"
    records.put(Outlet(position=1, not_before=soon, polling=Polling(next_at=never)), "phpbb:1")
    game.now -= TEN_YEARS

    Timekeeper(ledger).look()
    outlet = records.get(Outlet, "phpbb:1")
    assert (outlet.not_before, outlet.polling.next_at) == (soon, "2044-01-07T12:00:00.000Z")
    assert ledger.store.record("game", "token", "t").version == 1
    for secret in (older, newer):
        assert access.check(game.table.campaign, "invite", secret).expires[:10] == "2044-01-21"
    assert access.check(game.table.campaign, "invite", newer).label.startswith("2099")


def test_a_clock_that_is_behind_for_a_while_costs_no_invite(game):
    game.ask_for_a_roll()
    access = Access(game.table.ledger)
    invite = access.issue(game.table.campaign, "invite", ANA)
    game.now -= timedelta(days=60)
    Timekeeper(game.table.ledger).look()
    game.now += timedelta(days=60)
    assert access.check(game.table.campaign, "invite", invite).expires[:10] == "2044-01-21"
