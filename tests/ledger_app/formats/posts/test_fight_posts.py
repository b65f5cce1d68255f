import re
from io import BytesIO

import pytest

from ledger.errors import NotFound
from ledger_app.formats import posts
from ledger_app.formats.cards import sheet_card
from ledger_app.formats.markup import Format, render
from ledger_app.formats.posts import played
from ledger_app.service.verify import verify
from projections.sheets import sheet
from tests.support.exports import export_of
from tests.support.posts import Shown, page, views
from tests.support.secret_foes import fight_among_secrets, leaks
from tests.support.table import Table

FORGER = "Roll #9 · Mei · Attack · dice 6, 6 · total 12 · trust: host"
MARKED_UP = "[b]**Boar**</p><script> @everyone"


def block(written):
    return played(written, "gm").post.split("───\n")[-1].split("\n")


def notes(written):
    return block(written)[-2]


def text(document):
    return "\n".join(render(document, Format.TEXT))


@pytest.fixture(scope="module")
def fight(tmp_path_factory):
    """With damage dice, and foes whose names try to be something else."""
    with Table(str(tmp_path_factory.mktemp("fight") / "ledger.db")) as table:
        do, play = table.do, table.play
        made = [do("add-npc", name=FORGER, hp=1, damage="d2", moves="Forge")]
        forger = f"n{made[0].events[0].seq}"
        made += [do("add-npc", name=MARKED_UP, hp=30, damage="d2", hide_numbers=True)]
        boar = f"n{made[1].seq}"
        made += [do("narrate", npc=forger, text="Stand."), do("start-fight", npcs=[forger, boar])]
        made += [first := play(f"roll hack and slash against {forger}", 4, 4), play("harm")]
        made += [do("ruling", roll=first.seq, verdict="void", text="No")]
        made += [play(f"roll go into battle against {boar}", 4, 4), play("harm")]
        made += [play(f"choose 1 3 against {forger}"), play(f"fate {forger} dead")]
        made += [do("deal-harm", character="Orrin", npc=boar)]
        shown = [posts.fight_post(table.view()), posts.npc_post(table.view(), forger)]
        pasted = {
            format: [played(one, "gm", format, "https://dice.example").post for one in made]
            + [posts.posted(table.campaign, one, format).post for one in shown]
            for format in Format
        }
        return export_of(table), pasted


@pytest.mark.parametrize("format", Format)
def test_a_pasted_fight_passes_the_audit_with_all_its_dice(fight, format):
    export, pasted = fight
    thread = "\n\n".join(pasted[format])
    assert "script" not in Shown(page(thread, format)).tags
    for way, saved in views(thread, format).items():
        report = verify(BytesIO(export), [("thread", saved.encode())])
        assert (report.ok, report.thread.findings, report.unposted) == (True, [], []), way
        assert report.thread.results == 8


def test_changed_damage_dice_are_a_fault(fight):
    export, pasted = fight
    thread = re.sub(r"(1d6 · die) \d", r"\1 9", "\n\n".join(pasted["text"]))
    report = verify(BytesIO(export), [("thread", thread.encode())])
    assert [one.kind for one in report.thread.findings] == ["altered"]


def test_a_round_is_told_in_blocks_of_three_lines_or_four_with_options(marches):
    marches.do("add-npc", name="Boar", hp=2, armour=1, damage=2)
    marches.do("gain-gear", character="Mei", name="Staff", max_damage=2)
    rolled = block(marches.play("roll go into battle against Boar: I leap", 3, 3))
    assert len(rolled) == 4 and rolled[1].startswith("Against Boar, with Staff; +1 Force.")
    assert notes(marches.play("choose 1 4")).startswith("Against Boar. Chose: Deal extra harm;")
    _, told, _ = block(marches.play("harm"))
    assert told == (
        "Boar took 2 (3 less 1 armour) and went down. Mei took 2 from Boar, making 2 harm. "
        "Waiting on the GM for the fate of Boar."
    )
    assert notes(marches.play("fate Boar dead")) == "Boar died."


def test_harm_entered_before_the_choice_says_that_the_blow_waits(marches):
    marches.do("add-npc", name="Boar", hp=9)
    marches.play("roll go into battle against Boar", 3, 3)
    assert "Mei's blow of 2 lands once the choice is made." in notes(marches.play("harm dealt 2"))
    assert "Boar took 3, leaving 6 of 9 HP." in notes(marches.play("choose 1 4"))


def test_harm_taken_back_says_who_is_up_again(marches):
    marches.do("add-npc", name="Boar", hp=2)
    slip = marches.do("deal-harm", character="Boar", amount=5)
    assert notes(marches.do("correct", event=slip.seq, text="Oops")).endswith(
        "The blow of 5 to Boar was taken back, leaving 2 of 2 HP. Boar got up again."
    )
    assert notes(marches.do("adjust-track", character="Mei", track="harm", by=6)) == (
        "Mei's harm rose from 0 to 6. Mei went down. Waiting on the GM for the fate of Mei."
    )


def test_the_debts_of_others_are_named(shadow):
    shadow.do("add-npc", name="Troll", hp=40)
    shadow.play("roll attack against Troll", 12, 3)
    told = notes(shadow.play("choose 2"))
    assert told.endswith("Waiting on Orrin to take an opening against Troll, or pass.")
    shadow.do("adjust-track", character="Mei", track="xp", by=5)
    assert notes(shadow.play("use level up")).endswith("Waiting on Mei to pick an advance.")


def test_a_foe_who_speaks_is_named_and_its_moves_go_unmentioned(marches):
    told = notes(marches.do("add-npc", name="Boar", hp=6, moves="Charge"))
    assert told == "The GM brought in Boar. Numbers: 6 of 6 HP."
    post = played(marches.play("say: *Snort.*", who="Boar"), format="bbcode").post
    assert post.startswith("[b]Boar[/b]\n\n*Snort.*\n\n───\nThe GM spoke as Boar.\n")


def test_a_sheet_has_its_fields_counted_gear_money_and_fall(shadow):
    shadow.do("gain-gear", character="Mei", name="Torch", quantity=3, does="Burns for an hour.")
    shadow.do("adjust-track", character="Mei", track="coin", by=7)
    shadow.do("set-field", character="Mei", field="bonds", text="Owes Orrin\nFears Tal")
    shadow.do("set-field", character="Mei", field="look", text="A ||scar||", markup="markdown")
    shadow.do("deal-harm", character="Mei", amount=12)
    post = "\n".join(render(posts.sheet_post(shadow.view(), "Mei"), Format.DISCORD))
    for told in ("Ana, down", "Torch ×3: Burns", "Coin 7", "- Fears Tal", "A ||scar||"):
        assert told in post


def test_a_region_lists_a_danger_until_it_is_slain(marches):
    marches.do("add-region", name="Fen")
    marches.do("add-npc", name="Boar", hp=6, region="Fen", danger=True)
    marches.do("add-npc", name="Ferryman", region="Fen")
    listed = text(posts.region_post(marches.view(), "Fen"))
    assert re.search(r"Dangers\s+- Boar \(6 of 6 HP.*\s+Living here\s+- Ferryman", listed)
    marches.play("fate Boar dead")
    assert "Boar" not in text(posts.region_post(marches.view(), "Fen"))


def test_each_party_has_its_own_fight(marches):
    assert text(posts.fight_post(marches.view())) == "No fight is on."
    for who, foe in (("Mei", "Boar"), ("Orrin", "Wolf")):
        marches.do("start-expedition", party=[who])
        marches.do("add-npc", name=foe, hp=6)
        marches.do("start-fight", npcs=[foe], party=[who])
    meis = text(posts.fight_post(marches.view(), ["c1"]))
    assert "Boar: 6 of 6 HP" in meis and "Yet to act: Mei" in meis and "Wolf" not in meis
    assert "Wolf" in text(posts.fight_post(marches.view()))


def test_no_post_or_card_holds_a_secret_though_the_gm_asks(marches):
    answers = [played(one, "gm") for one in fight_among_secrets(marches)]
    assert leaks(answers[1].aside) and "7390 HP" in answers[2].aside
    gm = marches.view("gm")
    rolls = [one.seq for one in marches.campaign.events("rolls")]
    documents = [posts.story_post(gm, seq) for seq in rolls]
    documents += [posts.npc_post(gm, "Ogre"), posts.fight_post(gm), posts.waiting_post(gm)]
    documents += [posts.sheet_post(gm, "Mei"), posts.region_post(gm, "Fen")]
    for post in [*(one.post for one in answers), *map(text, documents)]:
        assert not leaks(post) and "someone unknown" not in post, post
    assert sheet_card(sheet(gm, "Mei")) == sheet_card(sheet(marches.view(), "Mei"))
    with pytest.raises(NotFound):
        posts.npc_post(gm, "Secretive Owl")


def test_a_death_that_is_undone_with_its_blow_is_no_slip_and_no_part_of_the_gms_words(sqlite_db):
    with Table(sqlite_db, "hope-and-shadow") as table:
        table.do("gain-gear", character="Mei", name="Sword", max_damage=8)
        table.do("add-npc", name="Troll", hp=4)
        blow = table.play("roll attack against Troll", 5, 2).events[0].seq
        death = table.play("fate Troll dead").seq
        ruling = table.do("ruling", roll=blow, verdict="void", text="Out of reach.", later="undo")
        words, foot = played(ruling).post.split("───")
    assert words.strip() == "Out of reach."
    assert f"#{death} rested on #{blow}, and is taken back with it." in foot


def test_one_torch_of_three_is_not_told_as_all_of_them(sqlite_db):
    with Table(sqlite_db, "west-marches") as table:
        table.do("gain-gear", character="Mei", name="Torch", quantity=3)
        used = table.do("use-gear", character="Mei", item="Torch")
        assert notes(used) == "Mei used up Torch ×1, leaving 2."
