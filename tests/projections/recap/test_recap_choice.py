"""What a recap chooses from long posts, and that it stays true."""

import pytest

from projections.recap import recap
from tests.support.table import ANA, BO

WEATHER = (
    "The rain had been at the roofs since before dawn, thin and patient, like a clerk. "
    "It ran along the gutters and dripped from the inn sign. "
    "A grey light lay on the puddles, and the wind smelt faintly of wet wool and turnips. "
    "Nobody in that street could remember a duller morning.\n\n"
)
THEFT = "Mei steals the reeve's seal from his desk."


def told(table, length="standard", **scope):
    return recap(table.view(), length=length, **(scope or {"session": 1})).text


def chapter(table, length="standard", **scope):
    return recap(table.view(), session=1, length=length, **scope).chapters[0]


def lines(table, seq, length="standard"):
    scenes = chapter(table, length).scenes
    return [one for scene in scenes for one in scene.sentences if one.seq == seq]


def say(table, text, who="Mei", **fields):
    actor = {"Mei": ANA, "Orrin": BO}[who]
    return table.do("narrate", actor=actor, character=who, text=text, **fields).events[0].seq


def narrate(table, text, **fields):
    return table.do("narrate", text=text, **fields).events[0].seq


def crowd(table, posts=24):
    """More deeds than any recap has room for."""
    verbs = ["rescues", "kills", "betrays", "captures", "banishes", "frees", "pardons", "poisons"]
    for n in range(posts):
        foe = f"{'BCDFGHJKLMNPRSTVWZ'[n % 18]}{'aeiou'[n % 5]}rlo"
        narrate(
            table, f"{WEATHER}At the ford, Orrin {verbs[n % 8]} {foe} with a {foe.lower()}-hook."
        )


def test_a_deed_after_a_long_speech_is_told_and_the_cut_is_marked(out):
    seq = say(
        out,
        '"We have heard you out, and we accept the terms, every one of them, the toll and the '
        "tithe and the yearly goose, and we will keep them as long as the river runs, so help me "
        'the saint and all her bells." Then I cut his throat.',
    )
    (line,) = lines(out, seq)
    assert line.text.endswith("Mei: “…Then I cut his throat.”")
    assert line.cut and "bells.”" not in line.text


def test_a_long_post_is_told_by_its_deed_and_not_its_weather(out):
    seq = say(out, WEATHER * 5 + THEFT)
    assert [one.text for one in lines(out, seq)] == [f"…{THEFT}"]


def test_a_deed_is_found_in_the_middle_of_a_post(out):
    seq = say(out, f"{WEATHER}{THEFT}\n\n{WEATHER}")
    assert lines(out, seq)[0].text == f"…{THEFT[:-1]}…"


def test_a_short_post_is_whole_and_has_no_mark(out):
    (line,) = lines(out, narrate(out, "The tide turns. The dyke holds."))
    assert (line.text, line.cut) == ("The tide turns. The dyke holds.", False)


def test_an_authors_summary_stands_for_the_post_except_in_full(out):
    seq = say(out, WEATHER + THEFT)
    out.do("summarise", actor=ANA, event=seq, text="Mei helped herself to the seal.")
    (line,) = lines(out, seq)
    assert (line.text, line.cut) == ("Mei helped herself to the seal.", True)
    assert THEFT in told(out, "full") and "helped herself" not in told(out, "full")


def test_a_rolls_summary_is_told_once_and_as_it_was_written(out):
    roll = out.play(f"roll steel yourself: {WEATHER}Mei stares it down.", 6, 6).events[0].seq
    out.do("summarise", event=roll, text="Mei outfaced the ghost.")
    assert [one.text for one in lines(out, roll)] == ["Mei outfaced the ghost."]


@pytest.mark.parametrize("length", ["brief", "standard", "full"])
def test_table_talk_is_left_out(out, length):
    say(out, f"OOC: quick one from my phone\n\n{THEFT} ((I kill the dragon next week))")
    say(out, "OOC: Orrin murders the king, as a joke", who="Orrin")
    text = told(out, length)
    assert THEFT in text
    assert not any(word in text for word in ("OOC", "phone", "dragon", "murders"))


def test_spoilers_and_quotations_of_other_posts_are_left_out(out):
    quoted = "[quote=Bo]Orrin kills the reeve.[/quote][spoiler]Mei betrays Orrin.[/spoiler]"
    say(out, f"{quoted}\n\n{WEATHER}{THEFT}", markup="bbcode")
    assert THEFT in told(out)
    assert "kills" not in told(out) and "betrays" not in told(out)


@pytest.mark.parametrize(
    ("words", "markup"),
    [
        ('"It is settled. Mei killed the Duke. All the town knows," says the ferryman.', None),
        ("‘It’s settled. Mei killed the Duke. It’s known,’ says the ferryman.", None),
        ("'It's settled. Mei killed the Duke. It's known,' says the ferryman.", None),
        ('"It is settled. Mei killed the Duke.\n\n"And that is all."', None),
        ('"It is settled.\nMei killed the Duke.\nThat is all."', None),
        ("— It is settled. Mei killed the Duke.", None),
        ("Ferryman: It is settled. Mei killed the Duke.", None),
        ("[color=red]It is settled. Mei killed the Duke.[/color]", "bbcode"),
        ("*It is settled. Mei killed the Duke.*", "markdown"),
        ("There is a rumour in the town. Mei killed the Duke.", None),
        ("By six the criers were out. Mei killed the Duke.", None),
        ("Orrin dreams of home. Mei killed the Duke.", None),
        ("Here is the plan. Mei killed the Duke.", None),
        ("Mei killed the Duke.\n\nAt least, that is how the song will have it.", None),
        ("Mei killed the Duke. Or so the story runs.", None),
        (
            "The ferryman claims that the gate was open, and Mei killed the Duke in his own bed.",
            None,
        ),
        (
            "Mei killed the Duke at the foot of his own stair, with his own knife, or so they say.",
            None,
        ),
    ],
)
def test_speech_thought_plans_and_rumours_are_never_told_as_fact(out, words, markup):
    seq = narrate(out, WEATHER * 2 + words, markup=markup)
    text = " ".join(one.text for one in lines(out, seq))
    before, found, after = text.partition("Mei killed the Duke")
    assert not found or "said: “" in before or "claims" in before or "or so they say" in after


CONFESSION = (
    "*It has been a long and a wet week here, and I have not slept for much of it. "
    "I poisoned the Duke and betrayed Orrin.*"
)


@pytest.mark.parametrize(
    ("lead", "source"),
    [
        ("There is a letter on the desk.\n\n", "The letter"),
        ("A note hangs on the door. It is damp. ", "The note"),
        ("The last page is in ink.\n\n", "The writing"),
        ('"Read this letter," says Jory. ', "The letter"),
    ],
)
def test_a_document_in_the_gms_italics_is_told_as_its_words(out, lead, source):
    narrate(out, WEATHER + lead + CONFESSION, markup="markdown")
    assert f"{source} said: “…I poisoned the Duke and betrayed Orrin.”" in told(out)


def test_a_short_document_is_known_by_the_colon_before_it(out):
    narrate(out, f"{WEATHER}The note reads:\n\n*I poisoned the Duke.*", markup="markdown")
    assert "The note said: “…I poisoned the Duke.”" in told(out)


@pytest.mark.parametrize(
    "words",
    [
        f"Jory shuts the door. {CONFESSION}",
        "Jory burns the letter. *I poisoned the Duke.*",
        f"Jory burns the letter, and thinks. {CONFESSION}",
        f"Jory dreams of a letter.\n\n{CONFESSION}",
        f"There is a letter.\n\n{CONFESSION}\n\nAt least, that is how the song will have it.",
        f"There is a letter.\n\n*({CONFESSION.strip('*')})*",
    ],
)
def test_other_italics_are_no_document(out, words):
    narrate(out, WEATHER + words, markup="markdown")
    assert "poisoned" not in told(out)


def test_a_players_italics_stay_thoughts_beside_a_letter(out):
    say(out, f"{WEATHER}Mei folds the letter. {CONFESSION}", markup="markdown")
    assert "poisoned" not in told(out)


def test_speech_is_given_to_whoever_spoke_it(out):
    narrate(
        out,
        f'{WEATHER}[color=green]"Good morning,"[/color] said Jory.\n\n'
        '[color=green]"It was long ago. I am Mei\'s father."[/color]',
        markup="bbcode",
    )
    assert "Jory said: “…I am Mei's father.”" in told(out)


@pytest.mark.parametrize(
    ("deed", "expected"),
    [
        ("I steal the seal from the Reeve.", "Mei: “…I steal the seal from the Reeve.”"),
        ("She steals the seal from the Reeve.", "Mei: “…She steals the seal from the Reeve.”"),
        # A player can't settle what others do.
        ("Orrin steals the seal from the Reeve.", "Mei: “…Orrin steals the seal from the Reeve.”"),
    ],
)
def test_a_players_sentence_that_does_not_name_them_is_attributed(out, deed, expected):
    assert [one.text for one in lines(out, say(out, WEATHER + deed))] == [expected]


def test_a_pronoun_that_is_not_the_players_character_comes_with_whom_it_means(out):
    say(out, f"{WEATHER}The guard staggers up. He stabs Orrin and flees.", who="Orrin")
    assert "Orrin: “…The guard staggers up. He stabs Orrin and flees.”" in told(out)


@pytest.mark.parametrize(
    ("scene", "speaker"),
    [
        ('Captain Rusk sets down his cup. "I burned the Heron."', "Rusk"),
        ('Captain Rusk sets down his cup.\n\n"I burned the Heron," he says.', "Rusk"),
        ('Captain Rusk turns to his wife.\n\n"I burned the Heron," she says.', "Someone"),
        ("RUSK: Sit down.\nTOBB: I burned the Heron.", "Tobb"),
    ],
)
def test_a_speaker_is_named_only_where_the_post_leaves_no_doubt(out, scene, speaker):
    narrate(out, WEATHER + scene)
    assert f"{speaker} said: “…I burned the Heron" in told(out)


def test_a_pronoun_of_the_gms_comes_with_the_sentence_that_names_it(out):
    narrate(out, f"{WEATHER}Old Anwen sat down by the fire. She died before morning.")
    assert "Anwen sat down by the fire. She died before morning." in told(out)


@pytest.mark.parametrize("before", ["", WEATHER])
@pytest.mark.parametrize("summary", ["", "Mei beheads the Troll."])
def test_an_attempt_that_missed_is_no_deed(out, before, summary):
    line = f"roll go into battle: {before}Mei beheads the Troll."
    roll = out.do("play", character="Mei", line=line, faces=(1, 1), summary=summary).events[0].seq
    out.do("steer-recap", event=roll, how="pin")
    text = lines(out, roll)[0].text
    assert text.startswith("Mei went into battle (the attempt: “")
    assert text.endswith("Mei beheads the Troll”) but took a bad hit.")


def test_what_followed_from_a_void_roll_did_not_happen(out):
    roll = out.play("roll steel yourself: I leap", 1, 1).events[0].seq
    narrate(out, "Mei drowns in the race.", roll=roll)
    out.do("ruling", roll=roll, verdict="void", text="Wrong move", later="undo")
    assert "drowns" not in told(out) and "leap" not in told(out)


def test_a_fight_is_told_by_how_it_ended(out):
    for who, words in (("Mei", "I swing"), ("Orrin", "I shove"), ("Mei", "I lunge")):
        out.play(f"roll go into battle: {words}", 5, 5, who=who)
        out.play("choose 1 2 3", who=who)
        out.play("harm dealt 1 taken 2", who=who)
    assert [scene.text for scene in chapter(out).scenes] == [
        "Mei and Orrin set out for the Glass Marsh. "
        "Mei and Orrin fought, and in the end Mei had the better of it (“I lunge”)."
    ]
    assert told(out, "full").count("went into battle") == 3


def test_each_note_has_its_subject(out):
    foe = out.do("add-lore", region="r1", kind="danger", name="The Reed King").seq
    out.do("retire-lore", event=foe, text="Slain by Orrin")
    out.do("adjust-track", character="Mei", track="harm", by=3, text="Burned alive")
    out.play("roll go into battle", 1, 1, who="Orrin")
    out.play("harm dealt 0 taken 2: Run through", who="Orrin")
    text = told(out)
    assert "The threat of the Reed King ended: “Slain by Orrin.”" in text
    assert "Mei took 3 harm: “Burned alive.”" in text
    assert "Orrin took 2 harm: “Run through.”" in text
    assert text.count("3 harm") == 1


def test_a_foe_who_dies_only_in_the_prose_is_told(out):
    narrate(out, f"{WEATHER}The Reed King sinks to his knees and dies.\n\n{WEATHER}")
    assert "The Reed King sinks to his knees and dies" in told(out, "brief")


def test_lore_is_named_and_told(out):
    out.do("add-region", name="Lastlight")
    fact = out.do("add-lore", region="r1", kind="fact", name="Auntie Gu", text="Sells eels.").seq
    route = out.do("add-lore", region="r1", kind="route", to="r2", name="Eel Run", secret=True).seq
    out.do("open-secret", event=route)
    out.do("retire-lore", event=fact)
    text = told(out)
    assert "There was news of Auntie Gu, in the Glass Marsh: “Sells eels.”" in text
    assert "A secret way, Eel Run, led from the Glass Marsh to Lastlight." in text
    assert "What was known of Auntie Gu no longer held." in text


def test_a_death_that_only_a_note_records_is_always_told(out):
    aunt = out.do("add-lore", region="r1", kind="fact", name="Auntie Gu", text="A weaver.").seq
    out.do("retire-lore", event=aunt, text="Killed by the troll.")
    crowd(out)
    assert "There was news of Auntie Gu: “Killed by the troll.”" in told(out, "brief")


@pytest.mark.parametrize(
    ("condition", "phrase"),
    [("One-handed", "is now one-handed"), ("No way home", "now has no way home")],
)
def test_a_condition_that_is_no_plain_noun_takes_no_article(out, condition, phrase):
    out.do("gain-condition", character="Mei", condition=condition)
    assert [one.text for one in chapter(out).changed] == [f"Mei {phrase}."]


def test_secret_lore_is_steered_by_either_of_its_numbers(out):
    lore = out.do("add-lore", region="r1", kind="secret", text="The bell is a door.").seq
    out.do("open-secret", event=lore)
    assert "a door" in told(out)
    out.do("steer-recap", event=lore, how="omit")
    assert "a door" not in told(out) + told(out, "full")


def test_a_spoiler_within_a_sentence_leaves_a_mark(out):
    say(out, "Mei opens it.", markup="markdown", summary="Mei kills ||the king|| and runs.")
    assert "Mei kills (spoiler) and runs." in told(out)


@pytest.mark.parametrize("length", ["standard", "full"])
def test_the_gms_own_lines_lose_their_notes(out, length):
    gained = out.do("gain-gear", character="Mei", name="Torch", text="Lit.").seq
    out.do("steer-recap", event=gained, how="reword", text="Mei burns it. ((sorry))")
    out.do("introduce-recap", session=1, text="It was dry. ((sorry))", markup="markdown")
    text = told(out, length)
    assert "Mei burns it." in text and "It was dry." in text and "sorry" not in text


def test_retiring_a_secret_does_not_tell_it(out):
    secret = out.do("add-lore", region="r1", kind="danger", name="XYZZY", secret=True).seq
    retired = out.do("retire-lore", event=secret, text="XYZZY left").seq
    for seq in (secret, retired):
        out.do("steer-recap", event=seq, how="pin")
    whole = recap(out.view("gm"), session=1, left_out=True)
    assert whole.chapters[0].scenes[0].text == "Mei and Orrin set out for the Glass Marsh."
    assert "XYZZY" not in whole.model_dump_json()


def test_conditions_and_gear_are_in_english(out):
    for condition in ("Broken arm", "Poisoned", "Cracked ribs"):
        out.do("gain-condition", character="Mei", condition=condition)
    for _ in range(2):
        out.do("gain-gear", character="Orrin", name="Rope")
    assert [one.text for one in chapter(out).changed] == [
        "Mei now has a broken arm and cracked ribs, and is now poisoned.",
        "Orrin gained a rope (twice).",
    ]


@pytest.mark.parametrize("length", ["standard", "full"])
def test_the_words_of_a_choice_come_before_the_gms_answer(out, length):
    out.play("roll go into battle", 4, 4)
    out.play("harm dealt 2 taken 0: The troll topples.")
    out.play("choose 1 4: I swing for the knee.")
    text = told(out, length)
    assert text.index("I swing for the knee") < text.index("The troll topples")


def test_turning_points_are_told_however_little_room_there_is(out):
    secret = out.do("add-lore", region="r1", kind="secret", text="The bell is a door.").seq
    foe = out.do("add-lore", region="r1", kind="danger", name="The Reed King").seq
    out.do("add-clock", region="r1", name="Tide", size=4, consequence="The dyke falls.")
    crowd(out)
    out.do("travel", region="r1")
    out.do("create-character", name="Tal")
    out.do("change-party", join=["Tal"])
    out.do("open-secret", event=secret)
    out.do("retire-lore", event=foe)
    out.do("tick-clock", clock="Tide", by=4)
    out.do("change-playbook", character="Mei", playbook="hollowed", text="It is time.")
    out.do("set-status", character="Orrin", status="dead")
    brief, standard = told(out, "brief"), told(out)
    for text in (brief, standard):
        assert "came to the Glass Marsh" in text and "Tal joined" in text
        assert "The bell is a door." in text and "The dyke falls." in text
        assert "Reed King ended" in text and "Orrin died" in text
        assert text.count("the Hollowed") == 1
    assert len(brief.split()) <= 100 < 200 < len(standard.split()) <= 400


def test_a_short_session_is_told_in_under_half_its_words(out):
    deeds = [f"Orrin {verb} {foe}." for verb in ("frees", "robs") for foe in ("Hob", "Wen", "Ash")]
    posts = [" ".join([WEATHER, *deeds[n:], *deeds[:n]]) for n in range(6)]
    for post in posts:
        narrate(out, post)
    assert len(told(out).split()) < len(" ".join(posts).split()) / 2


@pytest.mark.parametrize(
    ("post", "last"),
    [
        (
            "Der Regen fiel seit dem Morgen auf die Dächer der Stadt. " * 4,
            "Mei stiehlt das Siegel des Vogts.",
        ),
        ("雨从早上就一直下个不停，街上一个人也没有。" * 5, "梅偷走了县令的印章。"),
    ],
)
def test_a_post_in_another_language_is_told_by_its_end(out, post, last):
    assert [one.text for one in lines(out, narrate(out, post + last))] == [f"…{last}"]


def test_a_post_with_no_full_stops_is_cut_all_the_same(out):
    (line,) = lines(out, say(out, "we walk and we walk and " * 100 + "then i steal the seal"))
    assert line.text.startswith("Mei: “…") and line.text.endswith("i steal the seal.”")
    assert len(line.text.split()) < 60


def test_full_has_every_post_whole_with_its_speaker_and_each_result(out):
    post = f"{WEATHER}*Now,* she thinks. {THEFT}"
    line = f"roll go into battle: {post}"
    out.do("play", character="Mei", line=line, faces=(6, 6), markup="markdown")
    narrate(out, WEATHER + "The reeve snores on.")
    _, roll, reply = chapter(out, "full").scenes
    words, result = roll.sentences
    assert (words.speaker, words.prose) == ("Mei", post.replace("*", ""))
    assert [span.text for span in words.prose.story_spans[1] if span.style.italic] == ["Now,"]
    assert result.text == "Mei went into battle and had the better of it (12, full hit)."
    assert (reply.sentences[0].speaker, reply.text) == (None, WEATHER + "The reeve snores on.")


@pytest.mark.parametrize("length", ["brief", "standard"])
def test_the_gms_steering_holds_in_a_crowded_recap_until_it_is_taken_back(out, length):
    dull, plain = narrate(out, WEATHER), narrate(out, WEATHER + "A dog barks.")
    crowd(out)
    death = out.do("set-status", character="Orrin", status="dead").seq
    before = told(out, length)
    steps = [
        out.do("steer-recap", event=dull, how="pin").seq,
        out.do("steer-recap", event=plain, how="reword", text="The hound gave warning.").seq,
        out.do("steer-recap", event=death, how="omit").seq,
        out.do("introduce-recap", session=1, text="It was a wet spring.").seq,
    ]
    steered = chapter(out, length, left_out=True)
    assert lines(out, dull, length)[0].pinned
    assert [one.text for one in lines(out, plain, length)] == ["The hound gave warning."]
    assert "died" not in steered.text and "dead" not in steered.text
    assert [one.text for one in steered.left_out if one.omitted] == ["Orrin died."]
    assert steered.opening.text == "It was a wet spring."
    for step in steps:
        out.do("correct", event=step, text="As it was.")
    assert told(out, length) == before


def test_bookkeeping_can_be_pinned_and_omitted(out):
    gear = out.do("gain-gear", character="Mei", name="Rope").seq
    harm = out.do("adjust-track", character="Orrin", track="harm", by=1).seq
    out.do("steer-recap", event=gear, how="pin")
    out.do("steer-recap", event=harm, how="omit")
    assert told(out).endswith("set out for the Glass Marsh. Mei gained a rope.")


def test_a_characters_story_has_what_they_did_and_what_was_done_to_them(out):
    say(out, WEATHER + THEFT)
    say(out, WEATHER + "Orrin burns the ferry.", who="Orrin")
    narrate(out, f"{WEATHER}The Reeve banishes Mei. The Abbot pardons Orrin.")
    text = told(out, character="Mei")
    assert THEFT in text and "banishes Mei" in text
    assert "ferry" not in text and "pardons" not in text
