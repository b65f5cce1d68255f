"""Edits and summaries: who makes them, who reads them, and how they are erased."""

from io import BytesIO
from unittest.mock import patch

import pytest

from ledger.errors import Forbidden, Unusable
from projections import log, regions, rolls, sheets
from projections.audit import audit
from projections.log.erasure import erasure, recent_losses
from projections.log.wordings import wordings
from tests.support.exports import export_of
from tests.support.refusals import refused
from tests.support.table import ANA, BO, GM, Table


def audited(table, audience="gm"):
    for each in ("table", "gm"):
        assert audit(BytesIO(export_of(table, each))).faults == []
    return export_of(table, audience).decode()


def words(table, seq, audience="table", at=None):
    return log.entry(table.view(audience, at), seq).words


def reworded_post(table):
    """Ana's post, her edit, the GM's edit, her summary and the GM's line for recaps."""
    post = table.do("narrate", actor=ANA, text="Quillon first").seq
    table.do("edit", actor=ANA, event=post, text="Quillon second")
    table.do("edit", event=post, text="Quillon third")
    table.do("summarise", actor=ANA, event=post, text="Quillon gist")
    table.do("steer-recap", event=post, how="reword", text="Quillon line")
    return post


def left(table):
    export = audited(table)
    return {one for one in ("first", "second", "third", "gist", "line") if f"n {one}" in export}


def test_the_latest_edit_shows_and_the_earlier_wordings_stay_in_sight(table):
    post = reworded_post(table)
    view = table.view()
    entry = log.entry(view, post)
    assert (entry.words, entry.edited.seq, entry.edited.by.name) == (
        "Quillon third",
        post + 2,
        "GM",
    )
    assert log.entry(view, post + 2).before == "Quillon second"
    [prose] = wordings(view, post + 1)
    assert [(one.by.name, one.words) for one in prose.earlier] == [
        ("Ana", "Quillon first"),
        ("Ana", "Quillon second"),
    ]
    assert prose.summary.words == "Quillon gist"
    assert [words(table, post, at=post + step) for step in (0, 1)] == [
        "Quillon first",
        "Quillon second",
    ]
    assert [one.seq for one in log.log(view, search="third").items] == [post]
    assert log.log(view, search="second").items == []
    table.do("correct", event=post + 2, text="Not mine to change.")
    assert words(table, post) == "Quillon second"
    assert words(table, post, at=post + 2) == "Quillon third"


def test_only_the_author_or_a_gm_may_reword(table):
    post = table.do("narrate", actor=ANA, text="Mine.").seq
    for command in ("edit", "summarise"):
        with refused(table, "Only their author", Forbidden):
            table.do(command, actor=BO, event=post, text="Theirs.")
    assert [log.entry(table.view(who), post).may_edit for who in (ANA, GM, BO)] == [1, 1, 0]


def test_a_former_gm_cannot_test_guesses_against_a_secret_that_they_wrote(table):
    table.do("set-role", member=BO, role="gm")
    note = table.do("narrate", actor=BO, text="The bell lies.", secret=True).seq
    table.do("set-role", member=BO, role="player")
    with refused(table, "Only their author", Forbidden):
        table.do("edit", actor=BO, event=note, text="The bell lies.")


def test_markup_stays_what_it_was_unless_it_is_named(table):
    post = table.do("narrate", text="*a*", markup="markdown").seq
    for fields, markup in (
        ({"text": "*b*"}, "markdown"),
        ({"text": "*b*", "markup": "bbcode"}, "bbcode"),
        ({"text": "*c*"}, "bbcode"),
        ({"text": "*c*", "markup": "plain"}, None),
        ({"text": "*d*"}, None),
    ):
        table.do("edit", event=post, **fields)
        assert (words(table, post).source, words(table, post).markup) == (fields["text"], markup)
    with refused(table, "already the words"):
        table.do("edit", event=post, text=" *d*\r\n")


def test_an_edit_finds_the_words_that_are_meant_or_says_why_not(table):
    proposal = table.play("roll push +force: I wade", actor=ANA).seq
    table.play("dangers: Ice")
    fell = table.play("roll", actor=ANA).seq
    edit = table.do("edit", actor=ANA, event=fell, text="I swim").seq
    table.do("edit", actor=ANA, event=edit, text="I dive")
    assert words(table, proposal) == rolls.roll(table.view(), fell).text == "I dive"

    asked = table.do("request-roll", character="Mei", move="push", text="Go", dangers="Mud").seq
    with refused(table, "text or dangers"):
        table.do("edit", event=asked, text="Silt")
    edit = table.do("edit", event=asked, text="Silt", field="dangers").seq
    table.do("edit", event=edit, text="Sand")
    assert [one.current.words for one in wordings(table.view(), asked)] == ["Go", "Sand"]

    with refused(table, "rename"):
        table.do("edit", event=table.mei.seq, text="May")
    bare = table.play("roll 2d6", who="Orrin").seq
    with refused(table, f"say #{bare - 1}:"):
        table.do("edit", event=bare, text="Late words")
    summary = table.do("summarise", event=proposal, text="Mei dives.").seq
    with refused(table, "summarise"):
        table.do("edit", event=summary, text="Mei sinks.")
    with refused(table, "already says"):
        table.do("summarise", event=proposal, text="Mei dives.")
    audited(table)


def test_descriptions_lore_and_answers_show_their_edits(table):
    tal = table.do("create-character", name="Tal", description="Thin").seq
    marsh = table.do("add-region", name="Marsh", description="Wet").seq
    lore = table.do("add-lore", region="Marsh", kind="fact", text="Old").seq
    table.play("roll ask around about Marsh", 6, 6)
    table.play("spend 1")
    answer = table.play("answer: Dry").seq
    for seq in (tal, marsh, lore, answer):
        table.do("edit", event=seq, text=f"New {seq}")
    view = table.view()
    region = regions.region(view, "Marsh")
    shown = [sheets.sheet(view, "Tal").description, region.description]
    shown += [one.text for one in (*region.facts, *region.rumours)]
    assert sorted(shown) == sorted(f"New {seq}" for seq in (tal, marsh, lore, answer))
    marked = (sheets.sheet(view, "Tal"), region, *region.facts, *region.rumours)
    assert sorted(one.edited.seq for one in marked) == [answer + n for n in (1, 2, 3, 4)]


def test_an_edit_changes_no_roll_and_the_story_tells_what_was_declared(table):
    table.play("roll push +force: I wade")
    dangers = table.play("dangers: Thin ice").seq
    table.do("edit", event=dangers, text="Rotten ice")
    roll = table.play("roll", 1, 2).seq - 1
    before, state = rolls.roll(table.view(), roll), table.state
    table.do("edit", event=roll, text="I wait")
    table.do("edit", event=dangers, text="No ice")
    told = rolls.story(table.view(), roll)
    changed = {name for name, value in told.roll if value != getattr(before, name)}
    assert changed == {"text", "dangers", "edited", "rewritten"}
    assert (table.state.characters, table.state.gm_moves) == (state.characters, state.gm_moves)
    said = {one.heading: one.text for one in told.paragraphs}
    assert "beforehand: “Rotten ice”. In their words: “I wade”." in said["Declared"]
    assert "before the roll, the GM edited the dangers of" in said["Edits"]
    assert "after the dice had fallen, the GM edited the words of" in said["Edits"]
    assert "to read: “I wait”" in said["Edits"]
    assert rewritten(table, roll) == [("I wade", "I wait"), ("Rotten ice", "No ice")]


def rewritten(table, roll):
    return [(one.declared, one.now) for one in rolls.story(table.view(), roll).rewritten]


def edits_told(table, roll):
    paragraphs = rolls.story(table.view(), roll).paragraphs
    return next(one.text for one in paragraphs if one.heading == "Edits")


def test_taking_back_an_edit_after_the_dice_rewrites_a_roll_too(table):
    table.play("roll push +force: I wade")
    edit = table.do("edit", event=table.play("dangers: Sharks").seq, text="Minnows").seq
    roll = table.play("roll", 1, 2).seq - 1
    assert not rolls.roll(table.view(), roll).rewritten
    table.do("correct", event=edit, text="Back.")
    assert rewritten(table, roll) == [("Minnows", "Sharks")]
    assert f"had fallen, the GM took back the edit in #{edit}." in edits_told(table, roll)
    table.do("edit", event=roll, field="dangers", text="Eels")
    assert rolls.roll(table.view(), roll).dangers == "Eels"
    audited(table)


def test_the_story_says_who_erased_what_a_roll_was_declared_with(table):
    fields = {"character": "Mei", "formula": "2d6", "client_commit": "0" * 64}
    roll = table.do("roll", actor=ANA, text="I jump", **fields).seq
    table.do("edit", actor=ANA, event=roll, text="I stay put")
    table.do("erase", actor=ANA, event=roll, only=["earlier"])
    assert rewritten(table, roll) == [("[erased]", "I stay put")]
    assert f"before its dice, Ana erased words of #{roll}." in edits_told(table, roll)


def test_a_suggestion_is_the_gms_to_change_once_it_is_accepted(table):
    table.do("add-region", name="Marsh")
    idea = table.do("suggest", actor=ANA, region="Marsh", text="Reeds grow").seq
    table.do("edit", actor=ANA, event=idea, text="Reeds grow tall")
    review = table.do("review-suggestion", suggestion=idea).seq
    assert not log.entry(table.view(ANA), idea).may_edit
    assert not wordings(table.view(ANA), idea)[0].may_edit
    for command in ("edit", "summarise"):
        with refused(table, "only a GM may change it", Forbidden):
            table.do(command, actor=ANA, event=idea, text="Mei owns the marsh")
    table.do("edit", event=review, text="Reeds grow thin")
    assert regions.region(table.view(), "Marsh").facts[0].text == "Reeds grow thin"
    table.do("correct", event=review, text="Too soon.")
    table.do("edit", actor=ANA, event=idea, text="Reeds burn")
    audited(table)


def test_an_edit_says_that_it_leaves_an_older_summary(table):
    post = table.do("narrate", text="I jump.", summary="Mei jumps.").events[0].seq
    edit = table.do("edit", event=post, text="I stay put.").seq
    assert log.entry(table.view(), edit).details == [
        "Recaps still use its earlier summary: Mei jumps."
    ]
    assert wordings(table.view(), post)[0].edited_since_summary
    table.do("summarise", event=post, text="Mei stays.")
    assert log.entry(table.view(), edit).details == []
    assert not wordings(table.view(), post)[0].edited_since_summary


def test_an_edit_says_that_it_leaves_the_gms_line(table):
    post = table.do("narrate", text="I kill her.", summary="Mei kills.").events[0].seq
    table.do("steer-recap", event=post, how="reword", text="The queen dies.")
    edit = table.do("edit", event=post, text="I spare her.").seq
    details = log.entry(table.view(), edit).details
    assert details == ["Recaps still use the GM's line: The queen dies."]


@pytest.mark.parametrize("only", [[], ["line"]])
@pytest.mark.parametrize("told_by", ["open-secret", "tick-clock", "retire-lore"])
def test_erasing_takes_the_gms_line_for_a_later_event_that_quoted_the_words(table, told_by, only):
    table.do("add-region", name="Marsh")
    if told_by == "tick-clock":
        fields = {"name": "Tide", "size": 1, "consequence": "Quillon first"}
        first = table.do("add-clock", region="Marsh", **fields).seq
        later = table.do(told_by, clock="Tide").seq
    else:
        kind = "secret" if told_by == "open-secret" else "fact"
        first = table.do("add-lore", region="Marsh", kind=kind, text="Quillon first").seq
        later = table.do(told_by, event=first).seq
    line = table.do("steer-recap", event=later, how="reword", text="Quillon line").seq
    assert line in [one.seq for one in erasure(table.view("gm"), first).goes]
    table.do("erase", event=first, only=only)
    assert left(table) == ({"first"} if only else set())


def hidden_lore(table):
    table.do("add-region", name="Stair", hidden=True)
    return table.do("add-lore", region="Stair", kind="fact", text="Quillon first")


def clock(hidden):
    fields = {"name": "Tide", "size": 1, "consequence": "Quillon first", "hidden": hidden}
    return lambda table: table.do("add-clock", region="Marsh", **fields)


FIRST = {"text": "Quillon first"}
OPEN, TICK = [("open-secret", {})], [("tick-clock", {"clock": "Tide"})]
REVEAL = [("reveal-region", {"region": "Stair"})]
SECRETS = {
    "note": (lambda t: t.do("narrate", actor=ANA, secret=True, **FIRST), OPEN),
    "whisper": (lambda t: t.do("narrate", to=ANA, **FIRST), OPEN),
    "roll": (lambda t: t.do("roll-hidden", formula="d6", **FIRST), OPEN),
    "lore": (lambda t: t.do("add-lore", region="Marsh", kind="secret", **FIRST), OPEN),
    "reason": (lambda t: t.do("correct", event=t.state.seq, public=False, **FIRST), OPEN),
    "region": (
        lambda t: t.do("add-region", name="Stair", description="Quillon first", hidden=True),
        REVEAL,
    ),
    "lore of a hidden region": (hidden_lore, REVEAL),
    "consequence": (clock(hidden=False), TICK),
    "hidden clock": (clock(hidden=True), [*TICK, ("reveal-clock", {"clock": "Tide"})]),
}


@pytest.mark.parametrize("kind", SECRETS)
def test_a_secrets_edit_and_summary_are_as_secret_and_open_with_it(table, kind):
    table.do("add-region", name="Marsh")
    table.do("narrate", text="A slip.")
    write, openings = SECRETS[kind]
    secret = write(table).events[0].seq
    edit = table.do("edit", event=secret, text="Quillon second").seq
    table.do("summarise", event=secret, text="Quillon gist")
    assert "Quillon" not in audited(table, "table")
    view = table.view(BO)
    assert "Quillon" not in repr((log.log(view), wordings(view, secret)))
    assert log.entry(view, secret).edited is None
    assert (log.entry(view, edit).sealed, log.entry(view, edit).about) == (True, None)
    assert bool(wordings(table.view(ANA), secret)) == (kind in ("note", "whisper"))
    for command, fields in openings:
        table.do(command, **fields or {"event": edit})
    [prose] = wordings(table.view(), secret)
    assert (prose.current.words, prose.summary.words) == ("Quillon second", "Quillon gist")
    table.do("edit", event=secret, text="Quillon third")
    assert wordings(table.view(), secret)[0].current.words == "Quillon third"
    assert wordings(table.view(at=edit), secret) == []
    audited(table)


@pytest.mark.parametrize("actor", [ANA, GM])
def test_erasing_a_post_takes_every_wording_for_good(table, actor):
    post = reworded_post(table)
    preview = erasure(table.view(actor), post)
    assert [(one.seq - post, one.field, one.earlier) for one in preview.goes] == [
        *((0, "text", True), (1, "text", True), (2, "text", False)),
        *((3, "summary", False), (4, "line", False)),
    ]
    table.do("erase", actor=actor, event=post)
    assert left(table) == set()
    table.do("correct", event=post + 2, text="Undo.")
    assert words(table, post) == "[erased]"
    for command in ("edit", "summarise"):
        with refused(table, "were erased"):
            table.do(command, event=post, text="Again")


@pytest.mark.parametrize(
    ("step", "only", "gone"),
    [
        (0, ["earlier"], {"first", "second"}),
        (0, ["original"], {"first"}),
        (0, [1], {"second"}),
        (0, ["summary", 2], {"gist", "third"}),
        (0, ["text"], {"first", "second", "third", "gist", "line"}),
        (1, [], {"second"}),
        (2, [], {"third"}),
        (3, [], {"gist"}),
    ],
)
def test_a_wording_can_be_erased_alone(table, step, only, gone):
    post = reworded_post(table)
    everything = left(table)
    picks = [one if isinstance(one, str) else f"#{post + one}" for one in only]
    table.do("erase", actor=ANA, event=post + step, only=picks)
    assert left(table) == everything - gone
    entry = log.entry(table.view(ANA), post)
    assert (entry.erased, entry.may_edit) == ("third" in gone, "text" not in only)
    assert entry.words == ("[erased]" if "third" in gone else "Quillon third")


def test_a_post_whose_last_edit_was_erased_can_be_edited_again(table):
    post = table.do("narrate", actor=ANA, text="I knock.").seq
    edit = table.do("edit", actor=ANA, event=post, text="I ring 555 0100.").seq
    table.do("erase", actor=ANA, event=edit)
    table.do("edit", actor=ANA, event=post, text="I ring.")
    assert words(table, post) == "I ring." and "555 0100" not in audited(table)


def test_a_summary_that_was_replaced_is_an_earlier_wording_too(table):
    post = reworded_post(table)
    table.do("summarise", actor=ANA, event=post, text="Shorter.")
    table.do("erase", actor=ANA, event=post, only=["earlier"])
    assert left(table) == {"third", "line"}
    assert wordings(table.view(), post)[0].summary.words == "Shorter."


def test_a_player_cannot_erase_just_the_gms_line_for_their_post(table):
    post = reworded_post(table)
    for fields in ({"event": post + 4}, {"event": post, "only": ["line"]}):
        with refused(table, "Only their author", Forbidden):
            table.do("erase", actor=ANA, **fields)
    table.do("erase", event=post + 4)
    assert left(table) == {"first", "second", "third", "gist"}


def test_the_gm_is_told_once_of_each_loss_from_a_secret(table):
    note = table.do("narrate", actor=ANA, text="One", secret=True).seq
    table.do("edit", actor=ANA, event=note, text="Two")
    table.do("erase", actor=ANA, event=note)
    assert [one.text for one in recent_losses(table.view(GM), "")] == [
        f"Ana erased the note #{note}."
    ]


def test_a_summary_can_be_sent_with_its_post(table):
    written = table.do("play", actor=ANA, line="roll 2d6: A long post.", summary="Mei leaps.")
    assert table.view().summary(written.events[0].data.text) == "Mei leaps."
    note = table.do("narrate", text="A long note.", secret=True, summary="Quillon gist").events[0]
    assert table.view(GM).summary(note.data.text) == "Quillon gist"
    assert "Quillon" not in audited(table, "table")
    with refused(table, "no words to sum up", Unusable):
        table.do("roll", formula="2d6", summary="Of nothing.")


def look_ups(table, parts):
    view, store = table.view(), table.ledger.store
    with patch.object(store, "tagged_any", wraps=store.tagged_any) as spy:
        view.prefetch(parts)
        return [view.text(part) for part in parts], spy.call_count


def test_edits_are_looked_up_in_one_batch_and_only_where_there_are_some(db):
    with Table(db) as table:
        posts = [table.do("narrate", text="Old").events[0] for _ in range(60)]
        parts = [one.data.text for one in posts]
        assert look_ups(table, parts) == (["Old"] * 60, 0)
        for post in posts:  # past a snapshot, so that some tags are stored and some not yet
            table.do("edit", event=post.seq, text="New")
        assert look_ups(table, parts) == (["New"] * 60, 2)  # the edits, and their corrections
