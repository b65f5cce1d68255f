"""A recap's page: its lengths, the GM's steering, the book, and stories on sheets and regions."""

import re
from html import unescape

import pytest
from playwright.sync_api import expect

from tests.support.chores import chores
from tests.support.command import Pbp
from tests.support.forms import box, forms_of, said, send
from tests.support.pages import assert_sound
from tests.support.table import ANA, GM

WEATHER = "The fog lies on the water, and nothing stirs in the reeds. " * 4


@pytest.fixture
def game(fresh):
    """A session with far more posts than a recap has room for."""
    fresh.do("add-region", name="Fen")
    fresh.do("start-expedition", party=["Mei", "Orrin"], destination="Fen")
    fresh.do("open-session", title="The Salt Stair", expedition="e1")
    for line in chores(50):
        text = f"{WEATHER}\n\n{line} *At last.*"
        fresh.do("narrate", character="Orrin", text=text, markup="markdown")
    fresh.death = fresh.do("set-status", character="Mei", status="dead", text="She drowns.").seq
    fresh.recap = f"{fresh.home}/recaps?session=1"
    fresh.steer = f"{fresh.recap}&steer=1"
    return fresh


def cited(response):
    scenes = "".join(re.findall(r'<p class="scene.*?</p>', response.text, re.S))
    return {int(seq) for seq in re.findall(r'data-seq="(\d+)"', scenes)}


def steer_every_way(gm, game):
    """Pins what was left out, omits the death, rewords a line and adds an opening."""
    untold = int(re.search(r'name="event" value="(\d+)">Pin', gm.get(game.steer).text)[1])
    line = min(cited(gm.get(game.recap)))
    send(gm, game.steer, "steer-recap", {"event": line, "how": "reword"}, text="Off they went.")
    send(gm, game.steer, "steer-recap", {"event": game.death, "how": "omit"})
    (form,) = (one for one in forms_of(gm.get(game.steer).text, "steer-recap") if not one["event"])
    gm.post(game.steer, data=form | {"event": untold})
    send(gm, game.steer, "introduce-recap", text="It was a *wet* spring.", markup="markdown")
    return untold


def test_the_gm_steers_with_no_script_and_takes_it_all_back(site, game):
    gm, ana = site.client(game.name, GM), site.client(game.name, ANA)
    before = ana.get(game.recap)
    untold = steer_every_way(gm, game)
    after = ana.get(game.recap)
    assert untold in cited(after) - cited(before) and game.death in cited(before) - cited(after)
    for words in ("Off they went.", "It was a wet spring."):
        assert words in said(after) and words in box(after, "post-1")
    for _ in range(4):
        send(gm, game.steer, "correct")
    assert not forms_of(gm.get(game.steer).text, "correct")
    article = r"<article.*Each sentence opens"
    assert re.search(article, ana.get(game.recap).text, re.S)[0] in before.text


def test_only_the_gm_of_today_has_the_controls(site, game):
    gm, ana = site.client(game.name, GM), site.client(game.name, ANA)
    assert "Steer this recap" in gm.get(game.recap).text
    past, as_ana = f"{game.steer}&at={game.death - 1}", f"{game.steer}&as={ANA}"
    for page in (ana.get(game.steer), gm.get(past), gm.get(as_ana)):
        assert cited(page) and "Steer" not in page.text and 'method="post"' not in page.text
    csrf = forms_of(ana.get(f"{game.home}/characters/c1").text, "adjust-track")[0]["_csrf"]
    form = {"_do": "steer-recap", "_csrf": csrf, "event": game.death, "how": "omit"}
    assert ana.post(game.steer, data=form).status_code == 403
    assert game.state.seq == game.death


def test_a_refused_rewording_stays_in_its_open_box(site, game):
    typed, where = "Too long. " * 101, {"event": game.death, "how": "reword"}
    refused = send(site.client(game.name, GM), game.steer, "steer-recap", where, text=typed)
    assert refused.status_code == 422
    assert f'id="line-{game.death}" open' in refused.text
    assert forms_of(refused.text, "steer-recap", where)[0]["text"] == [typed]


def test_steering_survives_a_rebuild_a_restore_and_the_audit(site, game, tmp_path):
    steer_every_way(site.client(game.name, GM), game)
    pbp, elsewhere = Pbp(tmp_path, PBP_DB=site.db), Pbp(tmp_path)
    recap = f"recap {game.name} --session 1"
    steered = pbp(recap).out
    assert "Off they went." in steered and "wet spring" in steered
    pbp(f"backup {tmp_path}/game.backup --only {game.name}")
    elsewhere(f"restore {tmp_path}/game.backup")
    assert elsewhere(recap).out == steered
    elsewhere("rebuild")
    assert elsewhere(recap).out == steered
    elsewhere(f"export {game.name} --output {tmp_path}/game.jsonl")
    verdict = elsewhere.json(f"verify {tmp_path}/game.jsonl")
    assert verdict["integrity"] and verdict["rules_followed"]


def test_each_length_is_longer_than_the_last_at_every_way_in(site, game, tmp_path):
    ana, pbp = site.client(game.name, ANA), Pbp(tmp_path, PBP_DB=site.db)
    token = {"Authorization": f"Bearer {site.secret(game.name, ANA)}"}
    route, counts = f"/api/campaigns/{game.name}/recap?session=1", []
    for length in ("brief", "standard", "full"):
        told = pbp.json(f"recap {game.name} --session 1 --length {length.upper()}")
        assert told == ana.get(f"{route}&length={length}", headers=token).json()
        post = pbp(f"recap {game.name} --session 1 --length {length}").out
        on_the_page = box(ana.get(f"{game.recap}&length={length}"), "post-1")
        assert on_the_page.split("\n\n")[:-1] == post.strip().split("\n\n")[:-1]
        counts.append(len(post.split()))
    assert counts == sorted(set(counts))
    assert ana.get(route, headers=token).json()["length"] == "standard"
    assert "brief, standard or full" in pbp(f"recap {game.name} --length long", status=2).err
    assert ana.get(f"{game.recap}&length=long").status_code == 422


def test_a_sheet_and_a_region_lead_to_their_whole_stories(site, game):
    game.do("narrate", text="SECRET eels circle Mei.", region="Fen", secret=True)
    gm = site.client(game.name, GM)
    for path in ("characters/c1", "regions/r1"):
        page = gm.get(f"{game.home}/{path}")
        assert game.death in cited(page)
        assert game.death not in cited(gm.get(f"{game.home}/{path}?at={game.death - 1}"))
        whole = gm.get(unescape(re.search(r'href="([^"]*)">The whole story', page.text)[1]))
        assert cited(page) <= cited(whole)
        assert "SECRET" not in whole.text + re.search('"lately".*?</section>', page.text, re.S)[0]


def test_steering_fits_a_phone_and_the_book_prints_with_its_spoilers_open(site, game):
    spoilt = "[spoiler]The bell is a door.[/spoiler]\n\nIt is [spoiler]locked[/spoiler] now."
    game.do("narrate", text=spoilt, markup="bbcode")
    page = site.open(game.steer, GM)
    line = page.locator(f"#line-{game.death}")
    line.locator("summary").click()
    assert_sound(page)
    line.get_by_role("button", name="Leave out").click()
    expect(line.get_by_role("button", name="Put it back")).to_be_in_viewport()

    page.goto(f"{game.home}/recaps?all=1&length=full")
    assert page.locator(".speaker", has_text="Orrin").count() == 50
    expect(page.locator(".book-post em").last).to_have_text("At last.")
    page.locator(".contents").get_by_role("link", name="Session 1: The Salt Stair").click()
    expect(page.get_by_role("heading", name="Session 1")).to_be_in_viewport()
    page.emulate_media(media="print")
    expect(page.locator("nav:visible, form:visible, button:visible")).to_have_count(0)
    printed = page.locator(".book").inner_text()
    assert "The bell is a door." in printed and "locked" in printed
