"""What a reader sees of words that were changed."""

from tests.support.forms import said


def test_a_roll_edited_after_its_dice_shows_what_it_was_declared_with(game):
    fell = game.do("roll", by="m2", character="Mei", formula="2d6", text="I jump")
    game.do("summarise", by="m2", event=fell, text="Mei jumps.")
    bo, page = game.client("m3"), f"{game.home}/e/{fell}"
    assert "It was declared with" not in said(bo.get(page))
    game.do("edit", by="m2", event=fell, text="I stay put")
    seen = said(bo.get(page))
    assert "words were changed after this was declared. It was declared with: I jump" in seen
    assert "In recaps: Mei jumps. written before the edit" in seen


def test_edited_lore_is_marked_and_dangers_keep_their_formatting_in_the_log(game):
    game.do("add-region", name="Fen")
    game.do("edit", event=game.do("add-lore", region="Fen", kind="fact", text="Wet"), text="Dry")
    ana = game.client()
    lore = ana.get(game.home + "/regions/r1").text.partition('class="lore-item"')[2]
    assert "edited by GM" in lore.partition("</li>")[0]
    asking = {"character": "Mei", "move": "push through", "markup": "markdown"}
    asked = game.do("request-roll", dangers="*Thin* ice", **asking)
    for path in ("/log", f"/e/{asked}"):
        assert "<em>Thin</em> ice" in ana.get(game.home + path).text
