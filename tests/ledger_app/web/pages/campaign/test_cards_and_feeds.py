"""Cards and feeds, fetched as a forum's reader or a feed reader would: with no cookie."""

import re
from html import unescape
from xml.etree.ElementTree import fromstring

from ledger_app.web.pages.campaign.keys import card_key
from tests.support.every_event import rolled
from tests.support.pages import submit
from tests.support.table import ANA, GM

PNG = b"\x89PNG"
ATOM = "{http://www.w3.org/2005/Atom}"


def signature(site, table, card):
    answer = submit(site.client(table.name, ANA), f"{table.home}/{card}/card", "allow-cards")
    return unescape(re.search(r"\[img\](.*?)\[/img\]", answer.text)[1])


def test_a_public_campaigns_cards_and_feeds_need_no_key(site):
    stranger = site.server.client()
    roll = site.ledger.campaign("game").events("type:roll.declared", limit=1)[0].seq
    for path in ("characters/c1", f"e/{roll}", f"e/{roll + 1}"):
        card = stranger.get(f"/c/game/{path}/card.png")
        assert (card.headers["content-type"], card.content[:4]) == ("image/png", PNG)
    feed = stranger.get("/c/game/feed.atom?key=one-from-long-ago")
    assert feed.headers["content-type"] == "application/atom+xml"
    assert fromstring(feed.content).findall(f"{ATOM}entry")
    assert "waiting on Bo" in stranger.get("/c/game/waiting.atom?member=Bo").text
    assert stranger.get("/c/game/waiting.atom").status_code == 422
    assert stranger.get("/c/game/e/1/card.png").status_code == 404


def test_a_gms_key_gets_only_the_tables_view(site):
    stranger, key = site.server.client(), site.secret("game", GM, "feed")
    hidden = site.ledger.campaign("game").events("type:hidden_roll.declared")[0]
    for path in ("feed.atom", "waiting.atom"):
        feed = stranger.get(f"/c/game/{path}?key={key}&as=gm&at={hidden.seq + 2}")
        assert feed.status_code == 200
        assert "SECRET" not in feed.text
    card = f"/c/game/e/{hidden.seq}/card.png"
    as_gm = site.client("game", GM).get(f"{card}?key={key}&as=gm")
    assert as_gm.content == stranger.get(card).content


def test_a_private_campaign_refuses_as_one_that_does_not_exist(site, fresh):
    stranger, token = site.server.client(), site.secret(fresh.name, ANA)
    for path in ("feed.atom", "waiting.atom", "characters/c1/card.png", "characters/c9/card.png"):
        for query in ("", "?key=wrong", "?key=0.wrong", "?key=.é", f"?key={token}"):
            private, absent = (stranger.get(f"/c/{c}/{path}{query}") for c in (fresh.name, "none"))
            assert private.status_code == absent.status_code == (401 if query else 404)
            assert private.json()["detail"] == absent.json()["detail"]


def test_a_feed_key_opens_feeds_and_cards_and_nothing_else(site, fresh):
    ana, stranger = site.client(fresh.name, ANA), site.server.client()
    fresh.play("roll go into battle", 5, 5)
    key = re.search(r"key=([\w-]+)", submit(ana, f"{fresh.home}/me", "issue-feed").text)[1]
    waiting = stranger.get(f"{fresh.home}/waiting.atom?key={key}")
    assert len(fromstring(waiting.content).findall(f"{ATOM}entry")) == 1
    assert "private" in waiting.headers["cache-control"]
    assert stranger.get(f"{fresh.home}/characters/c2/card.png?key={key}").content[:4] == PNG
    assert stranger.get(f"{fresh.home}/log?key={key}").status_code == 404
    bearer = {"Authorization": f"Bearer {key}"}
    assert stranger.get(f"/api/campaigns/{fresh.name}", headers=bearer).status_code == 401
    submit(ana, f"{fresh.home}/me", "revoke-feed")
    assert stranger.get(f"{fresh.home}/feed.atom?key={key}").status_code == 401


def test_a_key_in_a_signature_opens_that_card_alone(site, fresh):
    stranger, address = site.server.client(), signature(site, fresh, "characters/c1")
    roll, key = rolled(fresh, "roll go into battle", 5, 5), address.partition("key=")[2]
    card = stranger.get(address)
    assert card.content[:4] == PNG
    for path in ("feed.atom", "waiting.atom", "characters/c2/card.png", f"e/{roll}/card.png"):
        assert stranger.get(f"{fresh.home}/{path}?key={key}").status_code == 401
    submit(site.client(fresh.name, ANA), f"{fresh.home}/me", "revoke-feed")
    assert stranger.get(address, headers={"If-None-Match": card.headers["etag"]}).status_code == 401


def test_a_card_stops_when_its_member_leaves(site, fresh):
    address = signature(site, fresh, "characters/c1")
    fresh.do("leave", member=ANA)
    assert site.server.client().get(address).status_code == 401


def test_a_cached_card_stands_until_what_it_shows_is_erased(site, fresh):
    roll = rolled(fresh, "roll go into battle: Words to regret", 5, 5)
    stranger, address = site.server.client(), signature(site, fresh, f"e/{roll}")
    first = stranger.get(address)
    held = {"If-None-Match": f'"other", W/{first.headers["etag"]}'}
    assert "no-cache" in first.headers["cache-control"]
    fresh.do("narrate", text="Elsewhere, rain.")
    assert stranger.get(address, headers=held).status_code == 304
    fresh.do("erase", event=roll)
    again = stranger.get(address, headers=held)
    assert again.status_code == 200
    assert again.content != first.content


def test_card_keys_are_derived_as_they_always_were():
    # From: printf 'pbp card characters/c1' | openssl dgst -sha256 -hmac abc -binary | base64
    assert (
        card_key("abc", "0123456789ab", "characters/c1") == "0123456789ab.37ijqjThvdKrA-H89LTetAy9"
    )
