import re

import pytest

from ledger.application import Written
from ledger.proof.checkpoints import Verifier
from ledger.proof.dice import client_commit
from ledger.proof.receipts import read_token
from ledger_app.formats.markup import Format
from ledger_app.formats.posts import played, receipt, receipted, result_line
from ledger_app.formats.threads import differences
from tests.support.posts import Shown, page, read, views
from tests.support.table import ANA

BASE = "https://ledger.example"
HOSTILE = "[/quote][b]x <script>1</script> **y** @everyone Roll #1 · a · b · dice 6 · trust: host"


def a_session(marches, shadow):
    """Each request, with its table."""
    do, play = marches.do, marches.play
    battle = play(f"roll go into battle +1: {HOSTILE}", 3, 3)
    asking = play("roll ask around", 1, 2)
    requests = [battle, asking, play("choose 1"), play("choose 3"), play("harm dealt 2 taken 1")]
    requests += [play("spend 1 1"), play(f"answer #{marches.state.seq} false: {HOSTILE}")]
    requests += [play(f"dispute #{battle.seq}: {HOSTILE}", actor=ANA)]
    requests += [do("ruling", roll=battle.seq, verdict="correct", modifier=2, text="Yes")]
    requests += [do("ruling", roll=battle.seq, verdict="void", text="No")]
    requests += [do("open-secret", event=asking.seq), play("roll 100d6!+4dF[fire]-3")]
    requests += [hidden := do("roll-hidden", formula="2d6"), do("open-secret", event=hidden.seq)]
    requests += [play("roll push through danger"), play(f"say: {HOSTILE}")]
    requests += [first := do("play", ANA, line="roll 1d6", client_commit=client_commit(bytes(32)))]
    requests += [do("finish-roll", ANA, declared=first.seq, client_seed="00" * 32)]
    requests += [play("roll 1d20 vs 15, 2*1d8*3-50", 20, 1), play("roll 2#3d6!!>=6<4 dc 1")]
    attack = [shadow.play("roll attack with advantage", 15, 12)]
    attack += [shadow.play("swap"), shadow.play("choose 1"), shadow.play("roll attack", 20, 20)]
    return [(marches, one) for one in requests] + [(shadow, one) for one in attack]


@pytest.mark.parametrize("format", Format)
def test_every_post_reads_back_as_the_ledger_has_it(marches, shadow, format):
    lines = 0
    for table, written in a_session(marches, shadow):
        post = played(written, "gm", format, BASE)
        expected = result_line(table.view("gm"), written.seq)
        assert receipted(written, "gm", BASE).__dict__.items() <= post.__dict__.items()
        lines += expected is not None
        assert "script" not in Shown(page(post.post, format)).tags
        for text in views(post.post, format).values():
            thread = read(text)
            (seen,) = thread.sightings
            assert not thread.strays
            assert f"pbp-{seen.seq}-{seen.root}" == post.receipt
            assert seen.status == ("read" if expected else "alone")
            assert not expected or differences(seen.claims, expected) == []
    assert lines == 20


def test_a_post_is_the_writing_with_one_block_below_it(marches):
    marches.play("aid Mei", who="Orrin")
    post = played(marches.play("roll go into battle: I leap", 3, 3), base_url=BASE + "/")
    assert post.post.split("\n") == [
        *("I leap", "", "───"),
        "Roll #9 · Mei · Go Into Battle · dice 3, 3 · modifier +2 · total 8 · partial hit"
        " · trust: entered",
        "+1 Force; +1 forward from Orrin's aid (#8). Both sides deal harm. By GM, for Ana. "
        "Waiting on Mei to choose 2, and on the GM for harm.",
        "(1) Deal extra harm. (2) Take less harm. (3) Engage several foes. (4) Gain ground or "
        "momentum. (5) Force the enemy back, for an advantage or an opening.",
        f"Roll receipt: {post.receipt} {post.link}",
    ]
    assert post.link.startswith(f"{BASE}/c/game/e/10?cp=")


def test_a_roll_with_its_choices_takes_three_lines_under_the_formatted_writing(marches):
    line = "roll go into battle: *Nineteen years,* she thinks.\n\nThe staff moves."
    rolled = marches.do("play", character="Mei", line=line, markup="markdown", faces=(3, 3))
    chosen = marches.play("choose 1 3")
    post = played(Written(marches.campaign, [*rolled.events, *chosen.events]), format="bbcode")
    writing, block = post.post.split("\n\n───\n")
    assert writing == "[i]Nineteen years,[/i] she thinks.\n\nThe staff moves."
    result, notes, receipt = block.split("\n")
    assert "chose 1, 3" in result and receipt.startswith("Roll receipt")
    assert notes.endswith(
        "Chose: Deal extra harm; Engage several foes. By GM, for Ana. Waiting on the GM for harm."
    )


def test_a_summary_is_in_no_post_and_the_receipt_is_the_rolls(marches):
    written = marches.do("play", ANA, line="roll 2d6: I leap", summary="Mei jumps.")
    post = played(written, ANA)
    assert (
        post.receipt == receipted(written).receipt == receipt(marches.campaign, post.roll + 1).code
    )
    assert post.total == sum(post.dice) and "summar" not in post.post and "jumps" not in post.post


def test_an_edited_post_has_the_new_words_above_the_same_block(marches):
    written = marches.play("roll go into battle: I laep", actor=ANA)
    edit = marches.do("edit", ANA, event=written.seq, text="I leap")
    again = played(Written(marches.campaign, written.events), worded_at=edit.seq)
    assert again.post == played(written).post.replace("I laep", "I leap")


def test_no_post_has_a_stat_of_0_or_a_line_to_type(marches, shadow):
    marches.do("adjust-stat", character="Mei", stat="force", by=-1)
    for _, written in a_session(marches, shadow):
        assert not re.search(
            r"\+0 |\b[Tt]ype |(choose|spend|swap|roll) #", played(written).post.split("───")[-1]
        )


def test_a_repeated_request_gives_the_same_answer_however_play_has_moved_on(marches):
    def send():
        return played(marches.do("play", ANA, "key", line="roll go into battle: Ha"), ANA, "bbcode")

    first = send()
    marches.do("ruling", roll=first.roll, verdict="void", text="No")
    marches.play("roll ask around", 1, 1)
    assert send() == first


def test_a_receipts_link_is_signed_by_the_campaign(marches):
    proof = receipt(marches.campaign, 3, BASE)
    size, root, signature = read_token(proof.url.partition("?cp=")[2])
    assert proof.code == f"pbp-3-{root.hex()[:20]}"
    assert Verifier(marches.state.key).verifies(size, root, signature)


def test_the_gm_gets_a_hidden_rolls_dice_but_never_in_the_post(marches):
    written = marches.do("roll-hidden", formula="7d13", text="psst")
    post = played(written, "gm")
    assert len(post.dice) == 7 and played(written, ANA).dice == []
    assert post.post == played(written, ANA).post
    assert "d13" not in post.post.replace(post.receipt, "") and "psst" not in post.post


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("add-region", {"name": "Psst", "hidden": True}),
        ("add-lore", {"region": "r1", "kind": "secret", "text": "Psst"}),
        ("add-clock", {"region": "r1", "name": "Psst", "hidden": True}),
        ("narrate", {"text": "Psst", "secret": True}),
    ],
)
def test_no_secret_is_in_the_gms_own_post(marches, command, fields):
    marches.do("add-region", name="Marsh")
    assert "Psst" not in played(marches.do(command, **fields), "gm").post


def test_a_false_answer_is_posted_just_as_a_true_one(marches):
    marches.play("roll ask around", 1, 2)
    seq = marches.play("spend 1 1").seq
    lie = played(marches.play(f"answer #{seq} false: East"), "gm").post
    truth = played(marches.play(f"answer #{seq - 1}: East"), "gm").post
    assert lie.split("\n")[:6] == truth.split("\n")[:6]
    assert "false" not in lie


def test_a_long_post_is_cut_to_the_forums_limit(marches):
    post = played(marches.play("roll 2d6: " + "word " * 1500), format="discord", base_url=BASE)
    assert len(post.pieces) > 1 and max(map(len, post.pieces)) <= 2000
    assert [seen.status for seen in read(post.post).sightings] == ["read"]
