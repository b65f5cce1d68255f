"""A wizard's day on a phone: preparing, casting, and picking up listed gear."""

import re

from playwright.sync_api import expect

from moves.importers import import_path
from moves.packs.loader import dumps, loads
from tests.support import foundry_classes
from tests.support.pages import assert_sound


def press(page, name):
    page.get_by_role("button", name=re.compile(f"^{name}")).first.click()
    page.wait_for_url(re.compile(r"/e/\d+"))


def test_a_wizard_prepares_casts_and_takes_up_a_weapon(new_game, tmp_path):
    packs = loads(dumps(import_path(foundry_classes.write(tmp_path)).pack))
    choices = {"spells": ["spark", "watch light", "warm hands"]}
    game = new_game(*packs, playbook="wizard", choices=choices)
    hulk = game.do("add-npc", name="Hulk", template="tallow-hulk")

    page = game.open("/play/prepare-spells")
    for spell in ("Spark", "Warm Hands"):
        page.get_by_label(spell).check()
    press(page, "Use")
    page.goto(f"{game.home}/play/cast-a-spell")
    expect(page.get_by_label("Watch Light")).to_have_count(0)
    page.get_by_label("Spark").check()
    page.get_by_label("Hulk").check()
    assert_sound(page)
    press(page, "Roll$")
    declared = game.events("roll.declared")[-1].data
    assert (declared.trust, declared.using) == ("two-party", ("spark",))
    assert declared.against == f"n{hulk}"

    page.goto(game.home)
    expect(page.locator(".fight .buttons a")).to_have_text(
        ["Hack and Slash", "Volley", "Cast a Spell"]
    )

    page.goto(f"{game.home}/characters/c1")
    expect(page.locator("summary", has_text="Warm Hands")).to_contain_text("prepared")
    page.locator("summary", has_text="Gain gear").click()
    page.get_by_label("Name of the gear").fill("lamp hook")
    page.get_by_role("button", name="Add the gear").click()
    expect(page.locator("#gear")).to_contain_text("close, plus-1-damage, weight 2")
    assert "Price 12." in game.client().get(f"{game.home}/rules").text
