from io import BytesIO

import pytest
from PIL import Image

from ledger_app.formats.cards import fonts, roll_card, sheet_card
from ledger_app.formats.cards.canvas import RIGHT, WIDTH
from projections.rolls import roll
from projections.sheets import sheet

CODE = "pbp-9-" + "a" * 20


@pytest.fixture(params=["system fonts", "only Pillow's"])
def any_fonts(request, monkeypatch):
    if request.param != "system fonts":
        monkeypatch.setattr(fonts, "_installed", lambda name: None)


def stays_inside(png):
    image = Image.open(BytesIO(png))
    margin = image.crop((RIGHT + 4, 2, WIDTH - 2, image.height - 2))
    bottom = image.crop((10, image.height - 6, WIDTH - 2, image.height - 2))
    return (image.format, len(margin.getcolors()), len(bottom.getcolors())) == ("PNG", 1, 1)


@pytest.mark.parametrize("name", ["W" * 120, "梅花 مرحبا Ωμέγα 🎲", "e" + "\u0301" * 50])
def test_any_name_fits_its_card(marches, any_fonts, name):
    marches.do("create-character", name=name, playbook="pilgrim")
    seq = marches.play(f"roll 200d1000: {name * 100}", who="c3").seq
    assert stays_inside(sheet_card(sheet(marches.view(), "c3")))
    assert stays_inside(roll_card(roll(marches.view(), seq), CODE))


def test_a_card_follows_its_roll_and_is_otherwise_the_same(shadow):
    seq = shadow.play("roll attack", 12, 15).seq
    cards = [roll_card(roll(shadow.view(), seq), CODE)]
    assert cards[0] == roll_card(roll(shadow.view(), seq), CODE)
    shadow.play("choose 1")
    cards.append(roll_card(roll(shadow.view(), seq), CODE))
    shadow.do("ruling", roll=seq, verdict="void", text="No")
    cards.append(roll_card(roll(shadow.view(), seq), CODE))
    seq = shadow.do("roll-hidden", formula="1d6").seq
    cards.append(roll_card(roll(shadow.view(), seq), CODE))
    assert len(set(cards)) == 4 and all(map(stays_inside, cards))


def test_with_no_font_a_name_loses_its_accents_and_emoji_but_gains_no_question_mark(monkeypatch):
    monkeypatch.setattr(fonts, "_installed", lambda name: None)
    runs = fonts.typeset("Łucja Dvořák🧙🏽\u200d♀\ufe0f 梅", "plain", 14)
    assert "".join(run.text for run in runs) == "Lucja Dvorak \U0010fffd"


def test_each_word_gets_a_font_that_has_its_letters():
    if not all(map(fonts._installed, ["DejaVuSerif-Bold.ttf", "DejaVuSans.ttf"])):
        pytest.skip("The DejaVu fonts are not installed.")
    runs = fonts.typeset("Таня דוד המלך", "title", 14)
    assert [run.text for run in runs] == ["Таня ", "דוד המלך"]
    assert runs[0].font.getname()[0] == "DejaVu Serif" != runs[1].font.getname()[0]
