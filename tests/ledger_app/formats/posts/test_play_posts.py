import pytest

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
    assert lines == 18


def test_a_post_says_what_happened_and_what_to_type(marches):
    marches.play("aid Mei", who="Orrin")
    post = played(marches.play("roll go into battle: I leap", 3, 3), base_url=BASE + "/")
    assert post.post == (
        "Roll #9 · Mei · Go Into Battle · dice 3, 3 · modifier +2 · total 8 · partial hit"
        " · trust: entered\n\n> I leap\n\n"
        "+1 Force; +1 forward from Orrin's aid (#8)\n\n"
        "Both sides deal harm. Choose 2.\n\n"
        "1. Deal extra harm\n2. Take less harm\n3. Engage several foes\n"
        "4. Gain ground or momentum\n5. Force the enemy back, for an advantage or an opening\n\n"
        "Mei: +1 forward ended.\n\n"
        "Next: Choose 2. For example, type choose #9 1 2\n"
        "The GM says how much harm goes each way.\n\n"
        "By GM, for Ana.\n\n"
        f"Roll receipt: {post.receipt} {post.link}"
    )
    assert post.link.startswith(f"{BASE}/c/game/e/10?cp=")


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
    assert "d13" not in post.post and "psst" not in post.post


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
    assert lie.split("\n\n")[:3] == truth.split("\n\n")[:3]
    assert "false" not in lie


def test_a_long_post_is_cut_to_the_forums_limit(marches):
    post = played(marches.play("roll 2d6: " + "word " * 1500), format="discord", base_url=BASE)
    assert len(post.pieces) > 1 and max(map(len, post.pieces)) <= 2000
    assert [seen.status for seen in read(post.post).sightings] == ["read"]
