"""The measure of recaps plays a session, and counts what is told."""

import pytest

from bench.recaps.__main__ import main
from bench.recaps.examples import KEY, NEITHER, WORTH_TELLING, marked_examples, played_examples
from bench.recaps.measure import Posted, openings
from ledger.application import Ledger
from projections.recap.salience import WEIGHTS, WORDS

SESSION = """
title: The Ford
voice: Terse.
rules: [west-marches]
players: [Ana]
steps:
  - create-character: {name: Mei, player: Ana, playbook: pilgrim}
  - open-session: {title: The Ford}
  - by: Ana
    as: swing
    play: {faces: [1, 2], line: "roll go into battle: Mei swings at the ferryman."}
  - play: {line: "harm #$swing taken 3: The pole comes down."}
  - narrate: {text: The ferryman is her father., secret: true}
  - set-status: {character: Mei, status: dead}
  - close-session:
facts:
  - {fact: Mei dies., source: events, words: [MEI, "died|dead|death"]}
  - {fact: He is her father., source: prose, words: [ferryman, father]}
"""


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "ford.yaml"
    path.write_text(SESSION)
    return path


def test_a_death_is_counted_as_told_and_a_secret_as_missed(file, capsys):
    main([str(file)])
    head, recap, missed, baseline, *_ = capsys.readouterr().out.splitlines()

    assert head == "ford: 2 posts, 9 words"
    assert recap.endswith("1 of 2 facts (50%): prose 0 of 1, events 1 of 1")
    assert missed == "    missed (prose): He is her father."
    assert "0 of 2 facts" in baseline


def test_a_step_that_is_refused_is_named(file, capsys):
    file.write_text(SESSION.replace("#$swing", "#$swong"))
    with pytest.raises(SystemExit):
        main(["--check", str(file)])
    assert "step 4, " in capsys.readouterr().err


def test_marked_sentences_are_labelled_and_have_the_signs_that_are_weighed(tmp_path):
    path = tmp_path / "marked.txt"
    path.write_text(
        '# A\n\n@GM\nIt rains hard. "⟦The Duke is dead.⟧"\n\n@Mei\n⟨Mei rides north.⟩\n', "utf-8"
    )
    examples = marked_examples(path)
    assert [one.label for one in examples] == [NEITHER, KEY, WORTH_TELLING]
    assert {"base", *(sign for one in examples for sign in one.signs)} == WEIGHTS.keys()
    assert examples[1].stems == ["the", "duk", "is", "dead"]
    assert {"the", "dead"} <= WORDS.keys() and "duk" not in WORDS


def test_a_played_sentence_is_key_if_it_tells_a_fact(file, tmp_path):
    file.write_text(SESSION.replace("[ferryman, father]", "[ferryman, swings]"))
    with Ledger(tmp_path / "fit.db") as ledger:
        assert [one.label for one in played_examples(ledger, file)] == [KEY, NEITHER]


def test_the_baseline_shares_the_recaps_length_between_posts():
    posts = [Posted("Mei", "No."), Posted("GM", "a b c d e f"), Posted("Tal", "u v w x y z")]
    assert openings(posts, like="1 2 3 4 5\n\n6 7 8 9") == "Mei: No.\n\nGM: a b c\nTal: u v"
