"""A page costs what it shows: in a campaign half as wide again it reads and sends no more."""

import re
from html import unescape

import pytest
from fastapi.testclient import TestClient

from ledger.domain.catalogue import COMMANDS
from ledger_app.service.settings import Settings
from ledger_app.web.app import create_app
from projections.view import View
from tests.support.pages import HTML, submit
from tests.support.work import work_of

NARROWER, WIDER = 85, 130  # both are more than any page or list holds


def command(name, /, **fields):
    return COMMANDS[name](**fields)


def crowd(number):
    """A member, a character, a foe and a region, with a session's play and what it leaves owed."""
    who, where = f"Walker {number:03}", f"Vale {number:03}"
    yield command("add-member", name=f"Player {number:03}")
    yield command("create-character", name=who, player=f"m{number + 2}")
    yield command("add-region", name=where, description="Reeds and fog.")
    yield command("add-npc", name=f"Wight {number:03}", hp=6, region=where)
    yield command("add-lore", region=where, kind="secret", text=f"Buried {number:03}.")
    if number > 1:
        yield command("add-lore", region=where, kind="route", to=f"r{number - 1}", name="A track")
    yield command("add-clock", region=where, name=f"Flood {number:03}", hidden=True)
    yield command("tick-clock", clock=f"Flood {number:03}")
    yield command("start-expedition", party=[who], destination=where)
    yield command("open-session", expedition=f"e{number}")
    yield command("play", character=who, line="roll go into battle: I stand fast.", faces=[4, 4])
    yield command("close-session", session=number)
    yield command("end-expedition", expedition=f"e{number}")


class WideGame:
    """Ana (m2) plays Mei, whom everyone else came before."""

    def __init__(self, app, width):
        self.ledger, self.name, self.width = app.state.host.ledger, f"of-{width}", width
        self.ledger.create(self.name, ["west-marches"])
        self.do(command("add-member", name="Ana"))
        for number in range(1, width + 1):
            self.do(*crowd(number))
        self.do(command("create-character", name="Mei", player="m2"))
        self.do(command("gain-gear", character="Mei", name="Lantern"))
        self.do(command("open-session"))
        self.at, self.clients = f"/c/{self.name}", {}
        for member in ("m1", "m2"):
            token = app.state.host.access.issue(self.ledger.campaign(self.name), "token", member)
            headers = HTML | {"Authorization": f"Bearer {token}"}
            cookies = {f"pbp_seat_{self.name}": token}
            self.clients[member] = TestClient(app, headers=headers, cookies=cookies)
        self.gm, self.ana = self.clients.values()

    def do(self, *commands, by="m1"):
        return self.ledger.execute(self.name, by, *commands)

    @property
    def state(self):
        return self.ledger.campaign(self.name).state

    def cost(self, path, member):
        """Just after a post, so that no story can have been kept."""
        client, address = self.clients[member], self.at + path.format(last=self.width)
        client.get(address)
        self.do(command("narrate", text="The fog lifts."), by="m2")
        return work_of(lambda: client.get(address))

    def pages(self, path, client, label="Pages"):
        address = self.at + path
        while address:
            yield (html := client.get(address).text)
            nav = re.search(rf'<nav class="pages[^>]*aria-label="{label}">.*?</nav>', html, re.S)
            onward = re.search(r'rel="next" href="([^"]*)"', nav[0])
            address = onward and unescape(onward[1])


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    app = create_app(Settings(db=str(tmp_path_factory.mktemp("wide") / "ledger.db")))
    yield WideGame(app, NARROWER), WideGame(app, WIDER)
    app.state.host.close()


@pytest.fixture
def game(games):
    return games[0]


def assert_no_dearer(narrower, wider):
    assert narrower.queries and narrower.events
    assert wider.events <= narrower.events * 1.1 + 5
    assert wider.parts <= narrower.parts * 1.1 + 5
    assert wider.sent <= narrower.sent * 1.05
    # A tag's events take one query or two, by where the last snapshot fell.
    assert wider.queries <= narrower.queries * 2


@pytest.mark.parametrize(
    ("path", "member"),
    [
        *((path, "m2") for path in ("", "/characters/Mei", "/regions/r{last}", "/world")),
        *((path, "m2") for path in ("/recaps", "/recaps?session={last}", "/recaps?session=9")),
        *((path, "m1") for path in ("", "/regions/r9", "/world", "/npcs", "/desk")),
        ("/desk/secrets", "m1"),
    ],
)
def test_a_page_costs_no_more_in_a_wider_campaign(games, path, member):
    assert_no_dearer(*(game.cost(path, member) for game in games))


@pytest.mark.parametrize("path", ["/desk/members", "/characters"])
def test_a_list_of_people_is_no_larger_in_a_wider_campaign(games, path):
    narrower, wider = (game.cost(path, "m1") for game in games)
    assert wider.sent <= narrower.sent * 1.05 < 200_000
    assert wider.parts <= narrower.parts


def test_a_roll_and_its_post_cost_no_more_in_a_wider_campaign(games):
    def cost(game):
        address = f"/api/campaigns/{game.name}/commands/roll?format=bbcode"
        wish = {"character": "Mei", "formula": "2d6"}
        game.ana.post(address, json=wish)
        return work_of(lambda: game.ana.post(address, json=wish))

    assert_no_dearer(*map(cost, games))


@pytest.mark.parametrize(
    ("path", "label", "pattern"),
    [
        ("/characters", "Pages", r">Walker (\d+)</a></h3>"),
        ("/npcs", "Pages", r">Wight (\d+)</a>"),
        ("/desk/members", "Pages", r"<h3>Player (\d+)"),
        ("/world", "Pages of regions", r"<h3><a [^>]*>Vale (\d+)"),
        ("/desk", "Pages of what you owe", r"<h3>You have to enter the harm of Walker (\d+)"),
    ],
)
def test_the_pages_of_a_list_have_everything_once(game, path, label, pattern):
    pages = list(game.pages(path, game.gm, label))
    found = [int(number) for html in pages for number in re.findall(pattern, html)]
    assert len(pages) > 1
    assert sorted(found) == list(range(1, game.width + 1))


def test_every_secret_is_on_one_page_of_secrets(game):
    found, address = [], f"{game.at}/desk/secrets"
    while address:
        html = game.gm.get(address).text
        found += re.findall(r"(Buried \d+)\.|<p>(Flood \d+): 1 of 6", html)
        older = re.search(r'href="([^"]*)">Older secrets', html)
        address = older and unescape(older[1])
    assert len(found) == len(set(found)) == 2 * game.width


def test_a_name_is_found_on_any_page_and_a_page_past_the_end_is_the_last(game):
    assert ">Walker 084<" in game.ana.get(f"{game.at}/characters?q=+WALKER+084").text
    assert "No name has those words." in game.ana.get(f"{game.at}/world?q=moon").text
    assert ">Walker 085<" in game.ana.get(f"{game.at}/characters?page=99").text
    assert game.ana.get(f"{game.at}/characters?page=two").status_code == 422


def test_a_sheet_of_the_map_has_regions_that_open_routes_join(game):
    def first_sheet():
        return re.findall(r"<h3><a [^>]*>Vale (\d+)", game.ana.get(f"{game.at}/world").text)

    game.do(command("add-lore", region="r2", kind="route", to="r83", name="Drain", secret=True))
    assert "083" not in first_sheet()
    game.do(command("add-lore", region="r2", kind="route", to="r84", name="Ferry"))
    assert "084" in first_sheet()


def test_a_link_to_a_debt_or_a_member_opens_the_page_that_has_it(game):
    last = max(game.state.rolls)
    assert f'id="harm-{last}"' not in game.gm.get(f"{game.at}/desk").text
    assert f'id="harm-{last}"' in game.gm.get(f"{game.at}/desk?debt={last}").text
    assert 'id="m80"' in game.gm.get(f"{game.at}/desk/members?member=m80").text


def test_a_name_is_typed_where_a_list_would_have_everyone(game):
    sheet = f"{game.at}/characters/Mei"
    assert "Walker 070" not in game.ana.get(sheet).text
    refused = submit(game.ana, sheet, "change-belonging", how="give-all:")
    assert "Give the name of whoever gets it." in refused.text
    submit(game.ana, sheet, "change-belonging", how="give-all:", target=" walker 070")
    assert len(game.state.characters["c70"].gear) == 1
    party = ["walker 003", "", "Walker 077"]
    submit(game.gm, f"{game.at}/desk/sessions", "start-expedition", party=party)
    assert game.state.expedition_of("c3").party == ("c3", "c77")


def test_a_region_s_lore_comes_by_the_page_and_its_routes_on_each(game):
    facts = [f"Stone {number:02} leans." for number in range(45)]
    game.do(*(command("add-lore", region="r5", kind="fact", text=one) for one in facts))
    found, address = [], f"{game.at}/regions/r5"
    while address:
        html = game.ana.get(address).text.partition("What happened here")[0]
        assert ">Vale 004<" in html and ">Vale 006<" in html and "Buried" not in html
        found += re.findall(r"Stone \d+ leans\.", html)
        older = re.search(r'rel="next" href="([^"]*)"', html)
        address = older and unescape(older[1])
    assert sorted(found) == facts
    whole = game.ana.get(f"/api/campaigns/{game.name}/regions/r5").json()
    assert [one["text"] for one in whole["facts"]] == facts


def test_what_a_gm_has_read_stays_from_a_player_until_it_is_opened(game):
    road = command("add-lore", region="r1", kind="route", to="r30", name="Eel Road", secret=True)
    route, cave = game.do(road).seq, command("add-region", name="Sunless Cave", hidden=True)
    game.do(cave)
    for path, secret in (("/regions/r30", "Eel Road"), ("/world?q=cave", "Sunless Cave")):
        assert secret in game.gm.get(game.at + path).text
        assert secret not in game.ana.get(game.at + path).text
    opened = game.do(
        command("open-secret", event=route), command("reveal-region", region="Sunless")
    )
    assert "Eel Road" in game.ana.get(f"{game.at}/regions/r30").text
    assert "Sunless Cave" in game.ana.get(f"{game.at}/world?q=cave").text
    assert "Eel Road" not in game.ana.get(f"{game.at}/regions/r30?at={route}").text
    name = opened.campaign.state.regions[f"r{game.width + 1}"].name
    assert View(opened.campaign, at=route + 1).name(name) is None


def test_a_story_and_a_name_that_were_shown_go_when_they_are_edited_or_erased(game):
    told = game.do(command("narrate", character="Mei", text="Mei burns the ferry."), by="m2").seq
    sheet = f"{game.at}/characters/Mei"
    assert "burns the ferry" in game.gm.get(sheet).text
    game.do(command("edit", event=told, text="Mei sinks the ferry."), by="m2")
    html = game.gm.get(sheet).text
    assert "sinks the ferry" in html and "burns the ferry" not in html
    assert "Player 001" in game.gm.get(f"{game.at}/characters/c1").text
    game.do(command("erase", event=told))
    game.do(command("erase", member="m3"))
    assert "the ferry" not in game.gm.get(sheet).text
    assert "Player 001" not in game.gm.get(f"{game.at}/characters/c1").text


def test_a_sheet_reads_no_earlier_session_that_it_has_no_room_to_tell(games):
    game = games[1]

    def cost_after_a_session_with(posts):
        for others, own in ((posts, 1), (0, 30)):
            game.do(command("close-session"), command("open-session"))
            for n in range(own):
                game.do(command("narrate", character="Mei", text=f"Mei steals horse {n}."), by="m2")
            for _ in range(others):
                game.do(command("narrate", text="Rain falls."))
        return game.cost("/characters/Mei", "m2").events

    cost_after_a_session_with(0), cost_after_a_session_with(0)
    assert cost_after_a_session_with(0) + 20 > cost_after_a_session_with(100)
