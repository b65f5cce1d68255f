"""The page that erases words, and every place where they could still be read afterwards."""

from pathlib import Path

import pytest

from ledger.domain.story.secrets import Erase
from ledger.errors import Refused
from ledger_app.service.errors import TooFast
from ledger_app.service.host import Host, Reader
from ledger_app.service.settings import Settings
from tests.support.command import Pbp
from tests.support.forms import said, send
from tests.support.pages import Site, assert_sound
from tests.support.table import ANA, Table


def test_erased_words_are_in_no_page_post_log_recap_feed_export_or_file(browser, tmp_path):
    with Site(browser, tmp_path, samples=False) as site:
        Table(tmp_path / "ledger.db", "west-marches").ledger.close()

        def do(command, by="m1", **fields):
            return site.do("game", command, by, **fields).seq

        do("configure", public=True, players_enter_dice=True)
        first = do("play", ANA, line="roll push +force: Quillon leaps")
        do("name-dangers", text="The ice is thin")
        roll = do("play", ANA, line="roll: Quillon lands", faces=[4, 4])
        last = do("dispute", ANA, roll=roll, text="Quillon objects")
        gm, ana = site.client("game", "m1"), site.client("game", ANA)
        api = {"Authorization": f"Bearer {site.secret('game', 'm1')}", "Accept": "*/*"}
        pages = [
            "",
            "/log",
            "/log?search=uillon",
            "/recaps?since=1",
            "/desk",
            "/desk/disputes",
            "/feed.atom",
        ]
        pages += [f"/e/{seq}{end}" for seq in range(first, last + 1) for end in ("", "/erase")]
        reads = ["/log", "/recap", "/recap/post", "/waiting/post", "/export?audience=gm"]
        reads += [f"/rolls/{roll}{end}" for end in ("", "/story", "/story/post")]

        def places():
            found = {path: gm.get(f"/c/game{path}") for path in pages}
            found |= {f"api{p}": gm.get(f"/api/campaigns/game{p}", headers=api) for p in reads}
            assert [path for path, one in found.items() if one.status_code != 200] == []
            bodies = {path: one.content for path, one in found.items()}
            bodies["files"] = b"".join(map(Path.read_bytes, tmp_path.glob("ledger.db*")))
            return {path for path, body in bodies.items() if b"Quillon" in body}

        assert places() > {
            "/log",
            "/recaps?since=1",
            "/feed.atom",
            "api/export?audience=gm",
            "files",
        }
        page = site.open(f"/c/game/e/{roll}", ANA)
        page.get_by_role("link", name="Erase words").click()
        assert page.locator("input[name=only]:checked").count() == 3
        assert "The ice is thin" in page.locator("h3 + ul").inner_text()
        assert_sound(page)
        page.get_by_role("button", name="Erase for good").click()
        page.get_by_text("No words are left").wait_for()
        assert places() == set()
        assert "The ice is thin" in ana.get(f"/c/game/e/{roll}").text


def test_the_form_takes_a_description_and_leaves_the_name(game):
    made = game.do("create-character", "m2", name="Wick", description="A regretted past")
    ana, path = game.client(), f"{game.home}/e/{made}/erase"
    assert "Tick the words to erase" in said(send(ana, path, "erase", only=[]))
    after = said(send(ana, path, "erase"))
    assert "Done." in after and "regretted" not in after and "Wick" in after
    assert "No words are left" in said(game.client("m3").get(path))


def test_the_desk_tells_the_gm_of_a_secret_that_a_player_erased(game):
    roll = game.do("roll-hidden", "m2", character="Mei", formula="2d6", text="I pick his pocket")
    game.do("erase", "m2", event=roll)
    game.do("erase", "m2", event=game.do("narrate", "m2", text="In the open"))
    desk = said(game.client("m1").get(f"{game.home}/desk"))
    assert f"Ana erased what the hidden roll #{roll - 1} was for." in desk
    assert desk.count("Ana erased") == 1


def test_refused_and_repeated_erasures_use_up_no_rate(sqlite_db):
    with Table(sqlite_db) as table:
        host = Host(Settings(db=str(sqlite_db), erasures_per_hour=2), table.ledger)
        ana = Reader(table.campaign, ANA)
        posts = [table.do("narrate", actor=ANA, text="Oops").seq for _ in range(3)]
        for _ in range(3):
            host.execute(ana, Erase(event=posts[0]), key="once")
            with pytest.raises(Refused, match="left to erase"):
                host.execute(ana, Erase(event=posts[0]))
        host.execute(ana, Erase(event=posts[1]))
        with pytest.raises(TooFast):
            host.execute(ana, Erase(event=posts[2]))


def test_the_command_says_beforehand_what_would_go(tmp_path):
    pbp = Pbp(tmp_path)
    pbp("new wastes --rules west-marches")
    seq = pbp.json("character wastes Mei --description 'A regretted past'")["seq"]
    goes, stays = pbp(f"erasure wastes {seq}").out.split("What would stay")
    assert "description, by GM: “A regretted past”" in goes and "Dice, numbers" in stays
    pbp(f"erase wastes {seq} --only description")
    assert [one["words"] for one in pbp.json(f"erasure wastes {seq}")["goes"]] == ["Mei"]
