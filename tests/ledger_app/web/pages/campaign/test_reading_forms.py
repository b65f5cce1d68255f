"""The forms of sheets, regions and a member's own page, sent as they are drawn."""

import re
from html import unescape

from ledger_app.bridges.accounts import redeem
from ledger_app.bridges.records import DiscordApp, Records
from projections.regions import region
from projections.sheets import sheet
from tests.support.pages import form_in, submit
from tests.support.table import ANA, BO, GM


def forms_on(client, path):
    return set(re.findall(r'name="_do" value="([^"]*)"', client.get(path).text))


def done(client, path, do, /, **fields):
    answer = submit(client, path, do, **fields)
    assert answer.status_code == 200, re.findall(r"Not done.*", answer.text)
    return answer


def copied(answer, box="secret"):
    return unescape(re.search(f'<textarea id="{box}"[^>]*>\\s*(.*?)</', answer.text, re.S)[1])


def test_only_its_player_and_the_gm_get_a_sheets_forms(site, fresh):
    path = f"{fresh.home}/characters/c1"
    mine, gms = (forms_on(site.client(fresh.name, who), path) for who in (ANA, GM))
    assert forms_on(site.client(fresh.name, BO), path) == set()
    assert {"adjust-track", "gain-gear", "hand-over", "rename", "set-status"} <= mine
    assert gms - mine == {"adjust-stat", "grant-bonus", "assign-player", "add-clock"}


def test_a_sheet_is_changed_by_its_forms(site, fresh):
    gm, path = site.client(fresh.name, GM), f"{fresh.home}/characters/c1"
    before = sheet(fresh.view(), "c1")
    done(gm, path, "adjust-stat", stat="force", by="1")
    done(gm, path, "gain-gear", name="Knife", max_damage="4", tags="precise, close")
    done(gm, path, "gain-condition", condition="Soaked", modifier="-1", stat="")
    done(gm, path, "grant-bonus", amount="2", lasts="ongoing", only="", advantage="false")
    own = sheet(fresh.view(), "c1")
    assert own.stats["force"] == before.stats["force"] + 1
    assert (own.gear[-1].max_damage, own.gear[-1].tags) == (4, ["precise", "close"])
    assert (len(own.conditions), own.bonuses[0].amount) == (1, 2)
    done(gm, path, "clear-condition")
    done(gm, path, "end-bonus")
    done(gm, path, "hand-over", item=own.gear[-1].id, target="c2")
    fresh.play("roll lantern", 6, 6)
    done(gm, path, "restore-uses")
    done(gm, path, "set-status", status="dead")
    assert fresh.mei.status == "dead"
    done(gm, path, "set-status")
    assert (fresh.mei.status, fresh.mei.conditions, fresh.mei.bonuses) == ("active", {}, {})
    assert [one.name for one in sheet(fresh.view(), "c2").gear] == ["Knife"]


def test_hold_shows_what_it_buys_and_is_spent_from_the_sheet(site, fresh):
    ana, path = site.client(fresh.name, ANA), f"{fresh.home}/characters/c1"
    fresh.play("roll ask around", 6, 6)
    (held,) = sheet(fresh.view(), "c1").hold
    assert held.buys[3].text in unescape(site.client(fresh.name, BO).get(path).text)
    done(ana, path, "spend", options="4")
    assert sheet(fresh.view(), "c1").hold[0].left == 2


def test_an_advance_says_why_not_until_it_can_be_paid_for(site, fresh):
    ana, path = site.client(fresh.name, ANA), f"{fresh.home}/characters/c1/advances"
    assert "gain-move" not in forms_on(ana, path)
    assert "An advance costs" in ana.get(path).text
    fresh.do("adjust-track", character="Mei", track="xp", by=10)
    move = form_in(ana.get(path).text, "gain-move")["move"]
    done(ana, path, "gain-move", advance="true")
    assert move in fresh.mei.moves
    assert fresh.mei.tracks["xp"] < 10


def test_a_region_is_shaped_by_its_forms(site, fresh):
    gm, ana = site.client(fresh.name, GM), site.client(fresh.name, ANA)
    path = f"{fresh.home}/regions/r1"
    done(gm, f"{fresh.home}/world", "add-region", name="Fen", hidden="true")
    done(gm, path, "reveal-region")
    done(gm, path, "add-lore", kind="danger", name="Eels", secret="true")
    done(gm, path, "add-clock", name="Flood", size="4", hidden="true")
    done(gm, path, "tick-clock", by="3")
    assert "Eels" not in ana.get(path).text
    done(gm, path, "open-secret")
    done(gm, path, "reveal-clock")
    assert 'aria-label="Flood: 3 of 4"' in ana.get(path).text
    done(gm, path, "retire-lore", text="Eaten.")
    done(gm, path, "set-region-move", move="cross-the-glass")
    assert [one.name for one in region(fresh.view(), "r1").past] == ["Eels"]
    done(gm, path, "set-region-move")
    assert region(fresh.view(), "r1").moves == []
    assert forms_on(ana, path) == {"suggest"}
    assert "A heron" in done(ana, path, "suggest", kind="site", name="A heron").text


def test_a_token_is_shown_once_and_can_be_revoked(site, fresh):
    ana, path = site.client(fresh.name, ANA), f"{fresh.home}/me"
    form = form_in(ana.get(path).text, "issue-token")
    token = copied(ana.post(path, data=form))
    assert copied(ana.post(path, data=form)) == token  # a reload
    assert token not in ana.get(path).text
    api, bearer = f"/api/campaigns/{fresh.name}", {"Authorization": f"Bearer {token}"}
    assert site.server.client().get(api, headers=bearer).json()["reader"]["id"] == ANA
    done(ana, path, "revoke-token")
    assert site.server.client().get(api, headers=bearer).status_code == 401


def test_another_device_takes_the_same_seat(site, fresh):
    link = copied(done(site.client(fresh.name, ANA), f"{fresh.home}/me", "issue-invite"))
    tablet = site.client()
    done(tablet, link, "join")
    assert "<h1>Ana</h1>" in tablet.get(f"{fresh.home}/me").text


def test_a_code_links_an_account_until_it_is_unlinked(site, fresh):
    application = DiscordApp(id="1", public_key="00" * 32, api_url=site.url)
    Records(site.ledger.store, fresh.name).put(application)
    ana, path = site.client(fresh.name, ANA), f"{fresh.home}/me"
    code = copied(done(ana, path, "link")).removeprefix("/link code:")
    assert redeem(site, fresh.campaign, "discord", 77, code) == ANA
    assert "Your Discord account is linked" in ana.get(path).text
    assert "Your Discord account is linked" not in done(ana, path, "unlink").text


def test_a_member_renames_erases_and_leaves(site, fresh):
    ana, path = site.client(fresh.name, ANA), f"{fresh.home}/me"
    assert "<h1>Anouk</h1>" in done(ana, path, "rename", name="Anouk").text
    assert "Anouk" not in done(ana, path, "erase").text
    assert done(ana, path, "leave").url.path == "/"
    assert not fresh.state.members[ANA].active


def test_the_last_gm_is_told_why_they_cannot_leave(site, fresh):
    answer = submit(site.client(fresh.name, GM), f"{fresh.home}/me", "leave")
    assert "Not done" in answer.text
    assert fresh.state.members[GM].active


def test_a_player_is_offered_to_clear_only_a_condition_that_they_took(site, fresh):
    ana, path = site.client(fresh.name, ANA), f"{fresh.home}/characters/c1"
    fresh.do("gain-condition", character="Mei", condition="Cursed")
    assert "clear-condition" not in forms_on(ana, path)
    done(ana, path, "gain-condition", condition="Soaked")
    done(ana, path, "clear-condition")
    assert [one.name for one in sheet(fresh.view(), "c1").conditions] == ["Cursed"]


def test_a_second_change_of_playbook_is_offered_to_the_gm_alone(site, fresh):
    ana, path = site.client(fresh.name, ANA), f"{fresh.home}/characters/c1/playbook"
    done(ana, f"{path}?to=hollowed", "change-playbook", text="The marsh took it.")
    assert "Ask the GM for another change" in ana.get(f"{path}?to=pilgrim").text
    assert "change-playbook" not in forms_on(ana, f"{path}?to=pilgrim")
    assert "change-playbook" in forms_on(site.client(fresh.name, GM), f"{path}?to=pilgrim")
