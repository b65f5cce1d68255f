"""Pages that must lead somewhere, and show things as they are."""

import re

import pytest

from ledger.domain.story.narration import Narrate
from ledger.errors import Refused
from ledger_app.web.pages.campaign.map_shapes import NARROW, draw
from projections.log import log
from projections.regions import world
from tests.support.command import Pbp
from tests.support.forms import said, send
from tests.support.table import ANA, BO

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/17.4 Mobile/15E148 Safari/604.1"
)
PIXEL = (
    "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) "
    "Chrome/124.0.0.0 Mobile Safari/537.36"
)


@pytest.fixture
def pbp(host, tmp_path):
    return Pbp(tmp_path, PBP_DB=host.server.db)


def test_each_device_has_a_name_of_its_own(host, game):
    for agent, typed in ((IPHONE, {}), (PIXEL, {"label": ""}), (PIXEL, {"label": "Work phone"})):
        phone = host.client()
        phone.headers["User-Agent"] = agent
        send(phone, f"{game.at}/join/{host.secret(game.name, ANA, 'invite')}", "join", **typed)
    for page in (phone.get(f"{game.at}/me"), game.gm.get(f"{game.at}/desk/members")):
        for name in ("Safari on an iPhone", "Chrome on an Android phone", "Work phone"):
            assert name in said(page)


def test_saving_the_settings_records_only_what_changed(game):
    page, before = f"{game.at}/desk/settings", game.state.seq
    assert "nothing was recorded" in said(send(game.gm, page, "configure"))
    assert game.state.seq == before
    saved = said(send(game.gm, page, "configure", patience_days="9"))
    assert "Done. The GM set reminders to come after 9 days." in saved


def test_a_script_may_still_send_a_setting_as_it_is(game, pbp):
    assert pbp.json(f"configure {game.name} --private")["seq"] == game.state.seq


def test_a_gm_who_steps_down_lands_at_home(game):
    game.do("set-role", member=ANA, role="gm")
    landed = send(game.gm, f"{game.at}/desk/members", "set-role", {"member": "m1"}, role="player")
    assert (landed.status_code, landed.url.path) == (200, game.at)
    assert "is now a player" in said(landed)


def test_a_gm_who_removes_themself_lands_on_the_front_page(game):
    game.do("set-role", member=ANA, role="gm")
    landed = send(game.gm, f"{game.at}/desk/members", "leave", {"member": "m1"})
    assert (landed.status_code, landed.url.path) == (200, "/")


@pytest.mark.parametrize("path", ["/world?at=9999", "/log?at=1999-01-01", "/?as=Zed", "/nowhere"])
def test_a_member_at_a_wrong_address_is_not_sent_for_an_invite(host, game, path):
    page = game.gm.get(game.at + path.replace("/?", "?"))
    assert page.status_code == 404
    assert "invite" not in said(page)
    assert ("See it now, as yourself" in said(page)) == ("?" in path)
    assert "ask your GM for an invite" in said(host.client().get(game.at + path.replace("/?", "?")))


def step(client, page, label):
    found = re.search(rf'href="([^"]*)">[← ]*{label}', page.text)
    return found and client.get(found[1].replace("&amp;", "&"))


def test_the_map_and_a_region_step_through_time(host, game):
    ana = host.client(game.name, ANA)
    early = game.state.seq
    game.do("add-region", name="Fen")
    game.do("add-lore", region="Fen", kind="site", name="Old Mill")
    game.do("add-region", name="Crag")

    earlier = step(ana, ana.get(f"{game.at}/world"), "Step back")
    assert "Fen" in said(earlier) and "Crag" not in said(earlier)
    assert "Crag" in said(step(ana, earlier, "Step on"))

    first = step(ana, step(ana, ana.get(f"{game.at}/regions/r1"), "Step back"), "Step back")
    assert first.status_code == 200 and "Old Mill" not in said(first)
    assert step(ana, first, "Step back") is None
    assert "Fen was not on the map by then" in said(ana.get(f"{game.at}/regions/r1?at={early}"))


def test_a_player_steps_no_further_back_than_a_regions_reveal(host, game):
    ana = host.client(game.name, ANA)
    game.do("add-region", name="Vault", hidden=True)
    game.do("add-lore", region="Vault", kind="site", name="Door")
    assert "Vault" not in said(ana.get(f"{game.at}/regions/r1?at={game.state.seq - 1}"))
    revealed = game.do("reveal-region", region="Vault").seq
    page = ana.get(f"{game.at}/regions/r1")
    assert f'min="{revealed}"' in page.text
    assert step(ana, page, "Step back") is None


def test_the_command_and_the_map_agree_about_routes(game, pbp):
    for name in ("Fen", "Crag"):
        game.do("add-region", name=name)
    game.do("add-lore", region="Fen", kind="route", to="Crag")
    game.do("add-lore", region="Crag", kind="route", to="Fen", secret=True)

    rows = {line.split()[0]: line for line in pbp(f"world {game.name}").out.splitlines()}
    for here, there in (("Fen", "Crag"), ("Crag", "Fen")):
        assert f"{there}, {there} (hidden)" in rows[here]
        region = pbp(f"region {game.name} {here}")
        assert f"To {there}" in region.out and f"route: to {there}" in region.err
        assert f"Routes to {there} , {there} (secret)" in said(game.gm.get(f"{game.at}/world"))
    plain, secret = draw(world(game.view("gm")), NARROW).roads
    assert (plain.hidden, secret.hidden) == (False, True)
    assert plain.path != secret.path
    assert [road.hidden for road in draw(world(game.view()), NARROW).roads] == [False]


def test_a_removed_member_plays_nobody_until_seated_again(host, game, pbp):
    ana = host.client(game.name, ANA)

    def shown():
        pages = (ana.get(game.at + path) for path in ("", "/characters", "/characters/c2"))
        return [*map(said, pages), pbp(f"sheet {game.name} Orrin").out]

    game.do("leave", member=BO)
    assert not any("layed by Bo" in text for text in shown())
    assert "Bo" not in pbp(f"characters {game.name}").out.split()
    assert "Orrin" not in pbp(f"table {game.name}").out
    assert "Plays Orrin" not in said(game.gm.get(f"{game.at}/desk/members"))
    game.do("set-role", member=BO, role="player")
    assert all("layed by Bo" in text for text in shown()[1:])


def test_a_house_move_with_no_text_shows_its_effects_before_the_roll(host, game):
    on = {"full": {"forward": 1}, "partial": {"tracks": {"harm": 2}}, "miss": {"harm": True}}
    game.do("write-move", move={"name": "Vault", "stat": "force", "on": on})
    ana = host.client(game.name, ANA)
    for path in ("/play/vault", "/rules"):
        page = said(ana.get(game.at + path))
        assert "10+ +1 forward. 7–9 +2 Harm. 6 or less " in page
        assert "the GM enters the harm dealt and taken" in page


def test_two_stats_of_one_name_are_told_apart(start, pbp):
    game = start("dungeon-world", "hope-and-shadow")
    for path in ("/characters/new?plain", "/desk/rolls", "/rules"):
        page = said(game.gm.get(game.at + path))
        assert "Strength (Dungeon World)" in page and "Strength (Hope and Shadow)" in page, path
    assert "Hope and Shadow Strength 10" in said(game.gm.get(f"{game.at}/characters/c1"))
    assert "Dungeon World: Strength +0" in pbp(f"sheet {game.name} Mei").out


def test_two_weapons_of_one_name_are_told_apart_unless_they_are_alike(start, pbp):
    game = start("hope-and-shadow")
    for _ in range(2):
        game.do("gain-gear", character="Mei", name="Halberd", max_damage=8)
    assert "With which weapon?" not in said(game.gm.get(f"{game.at}/play/attack?character=c1"))
    game.play("roll attack", 19, 19)

    game.do("gain-gear", character="Mei", name="Halberd", max_damage=10, tags=["reach"])
    page = said(game.gm.get(f"{game.at}/play/attack?character=c1"))
    assert "weapon? Halberd up to 8 damage Halberd up to 10 damage, reach" in page
    with pytest.raises(Refused, match=r"or with Halberd 3 \(up to 10 damage, reach\)"):
        game.play("roll attack")
    rolled = game.play("roll attack with Halberd 3", 19, 19).events[0].data
    assert game.mei.gear[rolled.weapon].max_damage == 10
    pbp(f"export {game.name} --output", pbp.folder / "game.jsonl")
    pbp("verify", pbp.folder / "game.jsonl")


def test_search_finds_a_quoted_phrase_and_an_event_by_its_number(game):
    bell = game.do("narrate", text="The old bell rings.").seq
    other = game.do("narrate", text=f"The bell is old, unlike #{bell}0.").seq
    roll = [one.seq for one in game.do("roll", character="Mei", formula="2d6").events]
    mention = game.do("narrate", text=f"As in #{bell}.").seq
    secret = game.do("narrate", text=f"The old bell of #{bell} lies.", secret=True).seq

    def found(search):
        return [one.seq for one in log(game.view(), search=search, newest_first=False).items]

    assert found("old bell") == found('"old bell') == [bell, other]
    assert found('"old bell"') == found("“Old Bell” rings") == [bell]
    assert found(f"#{bell}") == [bell, mention]
    assert found(f"#{roll[0]}") == roll
    assert found(f"#{secret}") == [secret]
    assert found(f"#{secret} lies") == []


def test_an_event_searched_for_by_number_is_on_the_first_page(game):
    bell = game.do("narrate", text="The old bell rings.").seq
    game.ledger.execute(game.name, "m1", *[Narrate(text=f"See #{bell}.")] * 45)
    page = game.gm.get(f"{game.at}/log", params={"search": f"#{bell}"})
    assert "The old bell rings." in said(page)
