"""Invites, cookies, CSRF, and addresses behind a proxy."""

import re

import pytest

from tests.support.pages import Site, form_in, submit


def test_a_link_preview_does_not_use_up_an_invite_and_taking_the_seat_does(game, site):
    link = f"{game.home}/join/{site.secret(game.name, 'm2', 'invite')}"
    chat_app, phone = site.client(), site.client()
    assert chat_app.head(link).status_code == chat_app.get(link).status_code == 200
    assert chat_app.get(game.home).status_code == 404

    form = form_in(phone.get(link).text, "join")
    cookies = phone.post(link, data=form).headers.get_list("set-cookie")
    seat = next(one for one in cookies if one.startswith("pbp_seat_"))
    assert "HttpOnly" in seat and "SameSite=lax" in seat and "Secure" not in seat
    assert phone.post(link, data=form).status_code == 303  # a double tap
    assert "Waiting on you" in phone.get(link, follow_redirects=True).text
    assert "Ask the GM for a new one" in chat_app.get(link).text


def test_one_browser_sits_at_several_tables_and_signs_out_of_one(new_game, site):
    games, phone = [new_game(), new_game()], site.client()
    unjoined, public = new_game(), new_game(public=True)
    for game in games:
        submit(phone, f"{game.home}/join/{site.secret(game.name, 'm2', 'invite')}", "join")
    listed = re.findall(r'href="(/c/[\w-]+)"', phone.get("/").text)
    assert {games[0].home, games[1].home, public.home} <= set(listed)
    assert unjoined.home not in listed

    token = phone.cookies[f"pbp_seat_{games[0].name}"]
    submit(phone, f"{games[0].home}/sign-out", "sign-out")
    assert [phone.get(game.home).status_code for game in games] == [404, 200]
    old_cookie = {"Cookie": f"pbp_seat_{games[0].name}={token}"}
    assert site.client().get(games[0].home, headers=old_cookie).status_code == 401


def test_a_player_who_left_reads_a_public_campaign_as_anyone_does(new_game):
    game = new_game(public=True)
    ana = game.client()
    game.do("leave", member="Ana")
    assert "ask the GM for an invite" in ana.get(game.home).text
    assert ana.get(f"{game.home}/play").status_code == 401


@pytest.mark.parametrize("flaw", ["no token", "another's token", "another site", "odd token"])
def test_a_form_from_elsewhere_does_nothing(game, flaw):
    ana, path, head = game.client(), f"{game.home}/play", game.chronicle.state.seq
    form = form_in(ana.get(path).text, "narrate") | {"text": "Forged words"}
    form["_csrf"] = {
        "no token": "",
        "another's token": form_in(game.client("m3").get(path).text, "narrate")["_csrf"],
        "another site": form["_csrf"],
        "odd token": "é☃",
    }[flaw]
    headers = {"Sec-Fetch-Site": "cross-site"} if flaw == "another site" else {}
    answer = ana.post(path, data=form, headers=headers)
    assert answer.status_code == 403 and "Forged words" not in answer.text
    assert game.chronicle.state.seq == head


def test_an_invite_needs_its_own_form_too(game, site):
    link = f"{game.home}/join/{site.secret(game.name, 'm2', 'invite')}"
    form = form_in(site.client().get(link).text, "join")
    assert site.client().post(link, data=form).status_code == 403


@pytest.mark.parametrize("path", ["", "/play", "/e/1", "/e/999", "/nowhere"])
def test_pages_are_not_stored_framed_or_given_inline_code(game, path):
    answer = game.client().get(game.home + path)
    policy = answer.headers["content-security-policy"]
    assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy
    assert answer.headers["cache-control"] == "no-store"
    assert answer.headers["referrer-policy"] == "same-origin"


def test_behind_a_proxy_every_address_has_its_prefix(tmp_path):
    public = "https://ledger.example.org/games"  # only ever written in answers, never called
    with Site(None, tmp_path, samples=False, public_url=public) as site:
        site.ledger.create("dyke", ["west-marches"])
        site.do("dyke", "create-character", name="Mei")
        gm = site.client("dyke", "m1")
        form = form_in(gm.get("/c/dyke/play/go-into-battle?character=c1").text, "roll")
        answer = gm.post("/c/dyke/play/go-into-battle?character=c1", data=form)
        assert "Path=/games" in answer.headers["set-cookie"]
        assert "Secure" in answer.headers["set-cookie"]
        assert answer.headers["location"].startswith("/games/c/dyke/e/")
        for path in ("/", "/c/dyke", "/c/dyke/play?character=c1", "/c/dyke/e/5", "/nowhere"):
            addresses = re.findall(
                r'(?:href|src|action|data-url)="([^"#][^"]*)"', gm.get(path).text
            )
            assert addresses and all(one.startswith("/games/") for one in addresses)
        assert f"{public}/c/dyke/e/5?cp=" in gm.get("/c/dyke/e/5").text
