"""A forum's reader follows the link in a post of a private campaign."""

import re

import pytest

from ledger_app.formats.posts import receipt
from tests.support.pages import Site, assert_sound
from tests.support.table import ANA, Table


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    with Site(browser, tmp_path_factory.mktemp("receipts"), samples=False) as site:
        yield site


@pytest.fixture
def table(site, request):
    name = re.sub(r"[^a-z]+", "-", request.node.name)[-40:].strip("-")
    with Table(site.server.db, "west-marches", name=name) as table:
        yield table


def link(table, seq):
    return receipt(table.campaign, seq).url


def words(answer):
    return re.sub(r"<[^>]+>", "", answer.text)


def test_a_genuine_link_shows_the_result_line_and_no_more(site, table):
    table.do("configure", title="PRIVATE title")
    seq = table.play("roll go into battle: PRIVATE words", 3, 4).seq
    table.play("choose 1 2")
    page = site.open(link(table, seq))
    assert page.inner_text("#result") == (
        f"Roll #{seq - 1} · Mei · Go Into Battle · dice 3, 4 · total 7 · partial hit"
        " · trust: entered"
    )
    assert "The receipt is genuine." in page.inner_text("#receipt")
    assert not re.search("PRIVATE|Orrin|Ana", page.content())
    assert_sound(page)


def test_the_receipt_of_a_hidden_roll_or_of_prose_shows_only_its_verdict(site, table):
    hidden = table.do("roll-hidden", actor=ANA, character="Mei", move="go-into-battle").seq
    for seq in (hidden, table.do("narrate", text="PRIVATE").seq):
        shown = words(site.client().get(link(table, seq)))
        assert "The receipt is genuine." in shown
        assert not re.search("PRIVATE|Mei|Battle", shown)


def test_one_rolls_link_does_not_open_another_roll(site, table):
    first, second = (table.play("roll go into battle", 3, 4).seq for _ in range(2))
    shown = words(site.client().get(link(table, first).replace(f"/e/{first}?", f"/e/{second}?")))
    assert "for another event" in shown and "Mei" not in shown


def test_without_a_signed_link_the_campaign_cant_be_told_from_none(site, table):
    genuine, client = link(table, table.play("roll 2d6").seq), site.client()
    path, token = genuine.split("?cp=")
    forged = f"{path}?cp={token[:80]}{'A' if token[80] != 'A' else 'B'}{token[81:]}"
    nothing = client.get(genuine.replace(table.name, "no-such-game"))
    for answer in map(client.get, (path, forged, genuine[:-9])):
        assert (answer.status_code, words(answer)) == (404, words(nothing))


def test_the_gm_can_close_receipts_and_members_still_see_the_whole_page(site, table):
    genuine = link(table, table.play("roll 2d6: I listen").seq)
    table.do("configure", open_receipts=False)
    assert site.client().get(genuine).status_code == 404
    assert "I listen" in site.client(table.name, ANA).get(genuine).text
