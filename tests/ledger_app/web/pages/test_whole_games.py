"""Both games, played in Chromium by a GM and two players, from a host key to an audit."""

import re
from html import unescape

import pytest
from playwright.sync_api import expect

from ledger.access import Access
from projections.rolls import roll
from projections.view import View
from tests.support.browser import DESKTOP
from tests.support.pages import Site, violations

SECRET = "hush"  # in every secret of these games, and in nothing else
# Keeps each page that a player is shown, and each answer that its scripts are given.
OVERHEAR = """
const ask = window.fetch;
window.fetch = async (...what) => {
  const answer = await ask(...what);
  await overhear(await answer.clone().text());
  return answer;
};
addEventListener("DOMContentLoaded", () => overhear(document.documentElement.outerHTML));
"""

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    with Site(browser, tmp_path_factory.mktemp("games"), samples=False) as site:
        yield site


def press(page, name):
    """Press a button that leads to another page."""
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).first.click()


def follow(page, name):
    with page.expect_navigation():
        page.get_by_role("link", name=name).first.click()


def unfold(page, summary):
    fold = page.locator("summary", has_text=summary).first
    fold.click()
    return fold.locator("..")


class Game:
    """A campaign founded from its link, with Ana and Bo joined by theirs."""

    def __init__(self, site, title, *packs):
        self.site, self.name, self.heard = site, title.lower(), {"Ana": [], "Bo": []}
        self.at = f"/c/{self.name}"
        self.gm = gm = site.open(f"/new/{Access(site.ledger).issue_host_key()}", viewport=DESKTOP)
        gm.get_by_label("Title", exact=True).fill(title)
        for pack in packs:
            gm.get_by_label(pack).check()
        press(gm, "Start the campaign")
        follow(gm, "Invite your players")
        self.ana, self.bo = self._invite("Ana"), self._invite("Bo")

    def _invite(self, name):
        self.gm.get_by_label("New member").fill(name)
        press(self.gm, "Seat and invite")
        page = self.site.open("/healthz")
        page.expose_function("overhear", lambda text: self.heard[name].append(text))
        page.add_init_script(OVERHEAR)
        page.goto(self.gm.get_by_label("The invite link").input_value())
        press(page, "Take my seat")
        return page

    def create(self, player, name, playbook):
        player.goto(f"{self.at}/characters/new?playbook={playbook}")
        player.get_by_label("Name", exact=True).fill(name)
        press(player, "Create the character")

    def request(self, character, move, **terms):
        gm = self.desk("/rolls")
        gm.get_by_label("Character").select_option(label=character)
        gm.get_by_label("Move", exact=True).select_option(label=move)
        unfold(gm, "Set the terms")
        for label, value in terms.items():
            gm.get_by_label(label, exact=True).select_option(label=value)
        press(gm, "Ask for the roll")
        return gm.locator("#fresh-link").input_value()

    def roll(self, player, faces=""):
        """Returns the roll's number."""
        if faces:
            unfold(player, "Modifiers and more").get_by_label("Dice you rolled").fill(faces)
        player.get_by_role("button", name="Roll", exact=True).click()
        player.wait_for_url(re.compile("/e/"))
        return int(re.search(r"#(\d+)", player.locator(".result .eyebrow").inner_text())[1])

    def pick(self, player, verb, *numbers):
        for number in numbers:
            player.locator(f"input[name=options][value='{number}']").check()
        press(player, verb)

    def desk(self, path=""):
        self.gm.goto(f"{self.at}/desk{path}")
        return self.gm

    def dispute(self, player, seq, verdict, button, **fields):
        player.goto(f"{self.at}/e/{seq}")
        unfold(player, "Dispute this roll").get_by_label("What is wrong?").fill("That can’t be")
        press(player, "Open the dispute")
        form = unfold(self.desk(), verdict)
        assert violations(self.gm) == []
        for label, value in fields.items():
            form.get_by_label(label).select_option(value)
        form.get_by_label("Your reason").fill("Fair is fair")
        press(self.gm, button)
        player.goto(f"{self.at}/e/{seq}")
        expect(player.locator(".result")).to_contain_text("Fair is fair")

    def view(self):
        return View(self.site.ledger.campaign(self.name), "gm")

    def all_that_is_sent_to(self, name):
        """What their browser got; every event, the export, and each kind of page linked to."""
        yield from self.heard[name]
        player = getattr(self, name.lower())
        events = [f"{self.at}/e/{seq}" for seq in range(1, self.view().seq + 1)]
        waiting, seen = [self.at, f"{self.at}/desk/export/table", *events], {*events}
        client = self.site.client()
        client.cookies.update({one["name"]: one["value"] for one in player.context.cookies()})
        while waiting:
            text = client.get(waiting.pop()).text
            yield text
            for link in map(unescape, re.findall(rf'href="({self.at}/[^"#]*)', text)):
                kind = re.sub(r"(=|/play/)[^&]*", "", link)
                if kind not in seen:
                    seen.add(kind)
                    waiting.append(link)

    def audit(self, posts):
        gm = self.desk("/settings")
        with gm.expect_download() as download:
            gm.get_by_role("link", name="Download the table’s").click()
        gm.goto("/audit")
        gm.get_by_label("The export", exact=True).set_input_files(download.value.path())
        thread = {"name": "thread.txt", "mimeType": "text/plain", "buffer": posts.encode()}
        gm.get_by_label("The thread, if").set_input_files(thread)
        press(gm, "Check it")
        return gm.locator("h1").inner_text()


def post_on(page):
    return page.locator("#post-1").input_value() + "\n\n"


def test_the_2d6_game_is_played_from_its_founding_to_its_audit(site):
    game = Game(site, "Marsh", "West Marches", "Dungeon World")
    gm, ana, bo = game.gm, game.ana, game.bo
    game.create(ana, "Mei", "pilgrim")
    game.create(bo, "Orrin", "oathsmith")
    site.do("marsh", "add-region", name="The Glass Marsh")
    site.do("marsh", "add-region", name=f"{SECRET} vault", description=SECRET, hidden=True)
    site.do("marsh", "add-lore", region="r1", kind="secret", text=f"{SECRET}: the bell is hollow")
    site.do("marsh", "add-clock", region="r1", name="The Waters Rise", consequence=SECRET)
    plot = site.do("marsh", "add-clock", region="r1", name=f"{SECRET} plot", hidden=True)
    site.do("marsh", "configure", players_enter_dice=True)

    form = unfold(game.desk("/sessions"), "Start an expedition")
    form.get_by_label("Mei").check()
    form.get_by_label("Orrin").check()
    form.get_by_label("Destination").first.select_option("r1")
    press(gm, "Set out")
    unfold(gm, "Open a session").get_by_label("Title").fill("The Drowned Bell")
    press(gm, "Open the session")

    ana.goto(game.request("Mei", "Go Into Battle"))
    ana.get_by_label("What do you do?").fill("I leap from the wall")
    battle = game.roll(ana)
    fell = roll(game.view(), battle)
    assert fell.trust == "two-party"
    thread = post_on(ana)
    if picks := {"full": 3, "partial": 2, "miss": 0}[fell.result.outcome]:
        game.pick(ana, "Choose", *range(3, 3 + picks))
    game.desk().get_by_label("Harm taken").fill("2")
    press(gm, "Enter the harm")
    assert game.view().state.characters["c1"].tracks["harm"] == 2

    bo.goto(f"{game.at}/play/ask-around")
    game.roll(bo, faces="1 2")
    thread += post_on(bo)
    game.pick(bo, "Spend", 1, 6)
    game.desk()
    for answer in ("A dry path runs along the dyke.", "Nobody has lifted the bell."):
        gm.get_by_label("Your answer").first.fill(answer)
        press(gm, "Answer")
    game.dispute(ana, battle, "Let it stand", "Uphold it")

    clock = plot.events[0].data.clock
    game.desk("/world-turn").get_by_role("combobox", name="The Waters Rise").select_option("2")
    gm.locator(f"[name='{clock}.by']").select_option("1")
    gm.locator(f"[name='{clock}.text']").fill(f"{SECRET}: knives are bought")
    press(gm, "Turn the world")
    form = unfold(game.desk("/secrets"), "Make a hidden roll")
    form.get_by_label("Dice").fill("2d6")
    form.get_by_label("What for").fill(f"{SECRET}: do they hear?")
    press(gm, "Roll in secret")
    assert "Sealed mark: false" in gm.content()
    assert gm.content().count(SECRET) > 4

    ana.goto(f"{game.at}/recaps?session=1")
    expect(ana.locator("main")).to_contain_text("I leap from the wall")
    assert violations(ana) == []
    sent = "\n".join(game.all_that_is_sent_to("Bo"))
    assert "Nobody has lifted the bell." in sent
    assert not re.findall(rf'(?i)(?:\b{SECRET}\b|"mark":|(?:mark|rumour): (?:true|false))', sent)
    assert game.audit(thread) == "Verified"
    assert violations(gm) == []
    site.close_pages()


def test_the_2d20_game_is_played_with_a_house_move_and_a_ruling(site):
    game = Game(site, "Shadow", "Hope and Shadow")
    gm, ana, bo = game.gm, game.ana, game.bo
    game.create(ana, "Sefa", "duellist")
    game.create(bo, "Ilo", "warden")

    ana.goto(game.request("Sefa", "Attack", Edge="Advantage"))
    attack = game.roll(ana)
    if roll(game.view(), attack).swap_offer:
        with ana.expect_navigation():
            ana.get_by_role("button", name="Swap").click()
    for name in ("White", "Red"):
        expect(ana.get_by_role("img", name=name).first).to_be_visible()
    assert violations(ana) == []
    thread = post_on(ana)

    gm.goto(f"{game.at}/rules/write")
    gm.get_by_label("Name", exact=True).fill("Bar the Door")
    gm.get_by_label("Roll under").select_option("strength")
    gm.get_by_role("textbox", name="On a success").fill("It holds until dawn.")
    gm.get_by_label("Grant it to").select_option(label="Ilo")
    press(gm, "Preview, with odds")
    expect(gm.get_by_role("img", name="The chance of each outcome")).to_be_visible()
    assert violations(gm) == []
    press(gm, "Save the move")

    bo.goto(f"{game.at}/play")
    follow(bo, "Bar the Door")
    door = game.roll(bo)
    thread += post_on(bo)
    other = "failure" if roll(game.view(), door).result.outcome == "success" else "success"
    game.dispute(bo, door, "Change the outcome", "Change it", **{"New outcome": other})
    assert roll(game.view(), door).result.outcome == other

    game.desk().get_by_label("What happens next").fill(f"{SECRET}: Ilo hears a key turn")
    unfold(gm, "Keep it secret").get_by_label("Whisper it to").select_option(label="Bo")
    press(gm, "Add to the story")
    bo.goto(game.at)
    expect(bo.locator("main")).to_contain_text("Ilo hears a key turn")
    assert not re.search(rf"\b{SECRET}\b", "\n".join(game.all_that_is_sent_to("Ana")))
    assert game.audit(thread) == "Verified"
    site.close_pages()
