"""Finding a move, on Make a move and wherever else many are listed."""

import re

from playwright.sync_api import expect

from moves.model import Pack
from tests.support.pages import assert_sound
from tests.support.table import ANA, Table


def test_typing_narrows_the_moves(site, fresh):
    page = site.open(f"{fresh.home}/play", ANA)
    cards, box = page.locator(".card.move:visible"), page.get_by_label("Find a move")
    every = cards.count()
    box.fill("BATTLE go")
    expect(cards.locator("h3")).to_have_text(["Go Into Battle"])
    expect(page.get_by_role("heading", name="Special moves")).to_be_hidden()
    assert_sound(page)
    box.fill("zzz")
    expect(page.get_by_text("No move has those words.")).to_be_visible()
    box.fill("")
    expect(cards).to_have_count(every)


def test_a_name_comes_before_a_mention_and_enter_opens_the_only_one(site, fresh):
    fresh.play("roll spout lore", 3, 4)
    page = site.open(f"{fresh.home}/play", ANA)
    expect(page.get_by_label("Made lately").get_by_role("link")).to_have_text(["Spout Lore"])
    page.get_by_label("Find a move").fill("camp")  # Take Watch mentions the camp
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Make Camp")


def test_hundreds_of_moves_are_searched_and_browsed(site):
    moves = {
        f"feat-{n}": {"name": f"Feat {n}", "group": f"School {n % 5}", "text": f"Needs herb{n}."}
        for n in range(300)
    }
    moves["feat-7"]["text"] = "Follows feat 299."
    moves |= {
        f"art-{n}": {"name": f"Art {n}", "kind": "advance", "playbook": f"p{n % 3}"}
        for n in range(90)
    }
    playbooks = {f"p{n}": {"name": f"Path {n}"} for n in range(3)}
    pack = Pack(id="many", moves=moves, playbooks=playbooks)
    with Table(site.db, pack, name="many", playbook="p1"):
        ana = site.client("many", ANA)

        def listed(path, noun):
            return list(dict.fromkeys(re.findall(rf">\s*({noun} \d+)\b", ana.get(path).text)))

        for path in ("/c/many/play", "/c/many/rules"):
            assert listed(f"{path}?q=299+FEAT", "Feat") == ["Feat 299", "Feat 7"]
            assert listed(f"{path}?q=herb123", "Feat") == ["Feat 123"]
            assert len(listed(f"{path}?under=School+2", "Feat")) == 60
            assert "School 4 (60)" in ana.get(path).text
            assert "No move has those words." in ana.get(f"{path}?q=zzz").text
        own = listed("/c/many/characters/c1/advances", "Art")
        assert own == [f"Art {n}" for n in range(1, 90, 3)]
