from io import BytesIO

import pytest

from ledger_app.formats.posts import receipt
from ledger_app.service.verify import verdict, verify
from tests.support.exports import export_of
from tests.support.table import ANA, BO


@pytest.fixture
def game(game):
    return game.connect_forum()


def rolls(game):
    return game.table.campaign.events("rolls")


def test_the_posts_words_and_address_are_kept_with_its_roll(game):
    reply = game.post("ana", "I leap from the wall.\n\n@ledger roll go into battle +20")
    view = game.table.view()
    words, declared, resolved = view.events(after=view.seq - 3)
    assert view.words(words.data.text) == "I leap from the wall."
    assert view.words(words.data.link) == f"{game.forum.url}/t/7/7"
    assert (words.data.character, declared.actor, declared.data.trust) == ("c1", ANA, "host")
    assert receipt(game.table.campaign, resolved.seq).code in reply
    assert "Waiting on Mei to choose 3" in reply and "I leap" not in reply
    assert (
        f"Mention me, and write a line such as **choose #{declared.seq} 1 2 3**"
        in reply.replace("\\", "")
    )
    assert "I leap from the wall" in game.post("bo", "@ledger recap")


def test_a_post_keeps_its_formatting_and_is_not_read_back(game):
    reply = game.post("ana", "*Now,* she thinks.\n\nOOC: back on Monday\n\n@ledger say")
    view = game.table.view()
    words = view.words(view.event(view.seq).data.text)
    assert (words.markup, words.story) == ("markdown", ["Now, she thinks."])
    assert words.source.startswith("*Now,*") and "she thinks" not in reply


@pytest.mark.parametrize("secret", ["another-secret", ""])
def test_a_wrong_signature_is_refused(game, secret):
    response = game.deliver(game.forum.write("ana", "@ledger roll 2d6"), secret=secret)
    assert response.status_code == 401 and not rolls(game)


def test_a_campaign_that_does_not_exist_looks_like_a_wrong_signature(game):
    post = game.forum.write("ana", "@ledger roll 2d6")
    missing = game.forum.deliver(game.client, "/bridges/nowhere/discourse", post, secret="")
    assert missing.json() == game.deliver(post, secret="").json()


def test_a_redelivery_or_an_edit_neither_rolls_nor_replies_again(game):
    post = game.forum.write("ana", "@ledger roll 2d6")
    for _ in range(2):
        game.deliver(post)
        game.flush()
    game.deliver(post | {"raw": "@ledger roll 3d6", "version": 2}, event="post_edited")
    game.deliver(post | {"raw": "@ledger roll 3d6"})
    game.flush()
    assert len(rolls(game)) == 1 and len(game.forum.replies()) == 4


def test_a_redelivery_rolls_nothing_even_after_the_topic_is_mapped_afresh(game):
    game.post("ana", "@ledger roll 2d6")
    post = game.forum.topics[7][-2]
    game.api("DELETE", "/threads/discourse/7")
    game.api("POST", "/threads", platform="discourse", thread=7)
    game.deliver(post)
    game.deliver(post | {"raw": "@ledger roll 3d6"})
    game.flush()
    assert len(rolls(game)) == 1 and len(game.forum.replies()) == 4


def test_a_refused_post_stays_refused_when_redelivered_much_later(game):
    assert "no choice to make" in game.post("ana", "@ledger choose 1")
    refused = game.forum.topics[7][-2]
    for _ in range(55):
        game.deliver(game.forum.write("bo", "@ledger help"))
    game.table.play("roll go into battle", 6, 6)
    seq = game.table.state.seq
    game.deliver(refused)
    assert game.table.state.seq == seq


def test_own_posts_whispers_and_other_topics_are_left_alone(game):
    seq = game.table.state.seq
    game.deliver(game.forum.write("ana", "@ledger roll 2d6") | {"username": "Ledger"})
    game.post("ana", "@ledger roll 2d6", post_type=4)
    game.post("ana", "@ledger roll 2d6", topic=8)
    game.post("ana", "No play line here.")
    assert game.table.state.seq == seq and len(game.forum.calls) == 3


def test_a_refused_line_records_nothing_of_its_post(game):
    seq = game.table.state.seq
    reply = game.post("ana", "I try.\n@ledger roll 2d6\n@ledger roll go into botle")
    assert "Go Into Battle" in reply and "Nothing was recorded" in reply
    assert game.table.state.seq == seq


def test_each_roll_of_a_post_gets_its_own_receipt(game):
    reply = game.post("ana", "@ledger roll 2d6\n@ledger roll 1d20")
    assert all(receipt(game.table.campaign, one.seq + 1).code in reply for one in rolls(game))


def test_the_topic_passes_an_audit(game):
    game.post("ana", "I leap.\n@ledger roll go into battle +20\n@ledger choose 1\n@ledger sheet")
    game.post("gm", "The spear finds her.\n@ledger as Mei harm taken 2\n@ledger roll 1d20")
    game.post("bo", f"[quote]\n{game.forum.replies()[3]['raw']}\n[/quote]\n@ledger recap")
    source = "\n\n".join(post["raw"] for post in game.forum.topics[7])
    report = verify(BytesIO(export_of(game.table)), [("topic", source.encode())])
    assert verdict(report).endswith("The thread agrees with them.") and report.thread.results >= 3


def test_sheet_waiting_and_help_can_be_asked_for_again_and_again(game):
    game.table.play("roll go into battle", 4, 4)
    for _ in range(2):
        assert "Mei" in game.post("ana", "@ledger sheet")
    assert "Orrin" in game.post("ana", "@ledger Sheet orr.")
    assert "Who owes what" in game.post("bo", "@ledger waiting")
    assert "link CODE" in game.post("stranger", "@ledger")
    assert not game.forum.rejected


def test_a_stranger_neither_plays_nor_reads(game):
    for line in ("roll 2d6", "sheet Mei", "recap"):
        assert "not linked" in game.post("stranger", f"@ledger {line}")


def test_a_thread_plays_only_its_own_party(game):
    game.table.do("create-character", name="Tal", player=ANA)
    assert "Mei or Tal" in game.post("ana", "@ledger roll 2d6")
    game.table.do("start-expedition", party=["Tal"], name="The dyke")
    game.api("POST", "/threads", platform="discourse", thread=8, expedition="the dyke")
    game.post("ana", "@ledger roll 2d6", topic=8)
    assert rolls(game)[-1].data.character == "c3"
    assert "not in this thread" in game.post("ana", "@ledger as Mei roll 2d6", topic=8)
    assert "no character in this thread" in game.post("bo", "@ledger roll 2d6", topic=8)
    assert "not your character" in game.post("bo", "@ledger as Mei, roll 2d6")
    told = len(game.forum.replies(8))
    game.table.play("roll 2d6", who="Orrin")
    game.flush()
    assert len(game.forum.replies(8)) == told and "Orrin" in game.forum.replies(7)[-1]["raw"]


def test_every_answer_to_a_rumour_is_refused_alike(game):
    game.table.do("add-region", name="Glass Marsh")
    game.table.play("roll ask around about Glass Marsh", 1, 1)
    game.table.play("spend 1")
    seq = game.table.state.seq
    lines = ("answer: a path", "answer true: a path", "answer false: a path")
    replies = {game.post("gm", f"@ledger {line}").split("\n", 1)[1] for line in lines}
    assert len(replies) == 1 and "pages" in replies.pop()
    assert game.table.state.seq == seq


def test_the_gm_answers_a_plain_question_in_the_topic(game):
    game.table.play("roll read the lay of the land", 4, 4)
    game.post("ana", "@ledger ask 2")
    assert "The wardens" in game.post("gm", "@ledger answer: The wardens")
    assert not game.table.state.questions


def test_a_gms_refusal_tells_nothing_of_hidden_regions(game):
    game.table.do("add-region", name="Glass Marsh")
    game.table.do("add-region", name="Glass Tomb", hidden=True)
    replies = {
        game.post("gm", f"@ledger as Mei roll ask around about {place}").split("\n", 1)[1]
        for place in ("Glass", "Glass Tomb", "Glass Tom", "Nowhere")
    }
    assert len(replies) == 1 and "Tomb" not in replies.pop()


def test_a_gms_post_can_enter_harm_and_narrate_the_miss(game):
    game.table.play("roll go into battle", 1, 1)
    game.post("gm", "The warden's spear finds her.\n@ledger as Mei harm taken 2")
    assert game.table.campaign.events("type:harm.entered")[0].data.taken == 2
    assert game.table.campaign.events("type:story.narrated")[0].data.character is None


def test_a_bare_say_keeps_the_post(game):
    game.post("bo", "Orrin lights the lamp.\n\n@ledger say")
    last = game.table.campaign.event(game.table.state.seq)
    assert (last.actor, game.table.view().words(last.data.text)) == (BO, "Orrin lights the lamp.")


def test_secrets_are_never_announced(game):
    game.table.do("narrate", text="The bell is cursed", secret=True)
    game.table.do("roll-hidden", character="Mei", formula="7d13", text="The bell is cursed")
    game.flush()
    game.post("gm", "@ledger recap\n@ledger waiting\n@ledger sheet Mei")
    said = "".join(reply["raw"] for reply in game.forum.replies())
    assert "cursed" not in said and "7d13" not in said
