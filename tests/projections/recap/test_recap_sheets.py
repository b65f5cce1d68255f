"""What a recap says of growth, money, counted gear, fields and clocks with owners."""

import pytest

from projections.recap import recap
from projections.recap.english import counted


def told(table, **scope):
    return recap(table.view("gm"), **(scope or {"session": 1})).text


def test_an_award_is_one_sentence_for_the_party(out):
    out.do("close-session", xp=3)
    assert told(out).endswith("Glass Marsh.\n\nChanged: Mei and Orrin each gained 3 XP.")


def test_a_level_is_news_and_its_price_is_not(table):
    table.do("adjust-track", character="Mei", track="xp", by=8)
    table.do("open-session")
    table.play("use level up")
    table.play("choose 8")
    assert told(table).endswith(
        "Changed: Mei reached level 2.\n\nStill open: Mei has an advance to pick."
    )


def test_a_torch_used_is_no_news_but_the_last_one_and_a_hoard_are(table):
    table.do("gain-gear", character="Mei", name="Torch", quantity=3)
    table.do("open-session")
    table.do("use-gear", character="Mei", item="Torch")
    assert "orch" not in told(table)
    table.do("use-gear", character="Mei", item="Torch", times=2)
    table.do("gain-gear", character="Orrin", name="Gold ring", quantity=40)
    table.do("adjust-track", character="Orrin", track="coin", by=200)
    assert told(table, session=1, length="brief").endswith(
        "Changed: Mei used the last of the torches. Orrin gained 40 gold rings and 200 coin."
    )


def test_what_is_handed_over_is_counted(table):
    table.do("gain-gear", character="Mei", name="Arrows", quantity=9)
    table.do("adjust-track", character="Mei", track="coin", by=9)
    table.do("open-session")
    for item, quantity in (("Arrows", 4), ("Arrows", 1), ("coin", 5)):
        table.do("hand-over", character="Mei", item=item, target="Orrin", quantity=quantity)
    assert told(table).endswith(
        "Mei gave 4 arrows to Orrin. Mei gave one of the arrows to Orrin. Mei gave 5 coin to Orrin."
    )


@pytest.mark.parametrize(
    ("name", "three"),
    [
        ("Torch", "3 torches"),
        ("Torches", "3 torches"),
        ("A ruby", "3 rubies"),
        ("Loaf of bread", "3 loaves of bread"),
        ("Lamp oil", "lamp oil (×3)"),
    ],
)
def test_gear_is_counted_in_the_plural(name, three):
    assert counted(3, name) == three


def test_a_new_description_is_the_only_field_that_is_told(out):
    out.do("set-field", character="Mei", field="pronouns", text="she/her")
    out.do("set-field", character="Mei", field="description", text="Grey, now.")
    slip = out.do("set-field", character="Orrin", field="description", text="Bald.").events[0]
    out.do("correct", event=slip.seq, text="Wrong sheet.")
    for length in ("standard", "full"):
        assert told(out, session=1, length=length).endswith(
            "Glass Marsh.\n\nChanged: Mei is now described as “Grey, now”."
        )


def test_a_clock_is_told_to_whoever_it_concerns(table):
    for number, who in enumerate(("Mei", "Orrin"), 1):
        table.do("start-expedition", party=[who])
        table.do("open-session", expedition=f"e{number}")
    table.do("add-npc", name="Wolves")
    table.do("start-fight", npcs=["Wolves"], party=["Orrin"])
    for owner, name in (("campaign", "Winter"), ("e1", "Rations"), ("Wolves", "Hunger")):
        table.do("add-clock", region=owner, name=name, size=1, consequence=f"{name} bites.")
        table.do("tick-clock", clock=name)
    table.do("add-clock", region="Mei", name="Fever", size=4, filled=1)
    meis, orrins = (told(table, session=number, length="brief") for number in (1, 2))
    assert all("The clock “Winter” filled: “Winter bites.”" in one for one in (meis, orrins))
    assert "Rations bites." in meis and "Rations" not in orrins
    assert "The Wolves’ clock “Hunger” filled" in orrins and "Hunger" not in meis
    assert "Fever (Mei): 1 of 4." in told(table, character="Mei")
    assert "Hunger bites." in told(table, character="Wolves")
