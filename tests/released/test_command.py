"""Every released command, argument and flag is still accepted, with the same meaning."""

import pytest

from tests.released import frozen
from tests.released.cli import parameters_of

COMMANDS = frozen.data("commands")


def assert_accepts_as_much(then, now, label):
    assert then["required"] or not now["required"], f"{label} became required"
    assert now["repeats"] or not then["repeats"], f"{label} can't be repeated any more"
    if then["default"] is not None:
        assert (now["default"] or None) == (then["default"] or None), f"{label} has another default"


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_takes_what_it_took(name, pbp):
    then, now = COMMANDS[name], parameters_of(pbp, name)
    kept = len(then["arguments"])
    assert len(now["arguments"]) >= kept
    for old, new in zip(then["arguments"], now["arguments"], strict=False):
        assert new["name"] == old["name"], "an argument was moved or renamed"
        assert_accepts_as_much(old, new, old["name"])
    assert not any(one["required"] for one in now["arguments"][kept:])

    for old in then["options"]:
        label = old["flags"][0]
        same = [one for one in now["options"] if label in one["flags"]]
        assert same, f"{label} is gone"
        assert set(old["flags"]) <= set(same[0]["flags"])
        assert set(old["negations"]) <= set(same[0]["negations"])
        assert same[0]["takes_value"] == old["takes_value"], label
        assert old["variable"] in (None, same[0]["variable"]), label
        assert_accepts_as_much(old, same[0], label)
    known = {flag for one in then["options"] for flag in one["flags"]}
    assert not [one for one in now["options"] if one["required"] and known.isdisjoint(one["flags"])]


@pytest.mark.parametrize(
    "line",
    [
        *("", "-h", "--help", "help", "--version", "rules", "bridge"),
        *("play -h", "help play", "--help play", "rules check --help"),
    ],
)
def test_help_is_asked_for_as_it_was(line, pbp):
    assert "pbp" in pbp(line).out


@pytest.fixture
def on_game(pbp, released_db):
    return pbp.but(PBP_DB=released_db)


def test_common_options_go_before_or_after_the_command(pbp, released_db):
    before = pbp("--json --db", released_db, "sheet", "game", "Mei").json
    assert before == pbp("sheet game Mei --json --db", released_db).json
    assert before == pbp("sheet --json game Mei", f"--db={released_db}").json


def test_a_name_may_have_capitals_and_underscores(on_game):
    on_game("Add_Member game Nia")


def test_a_leading_minus_may_start_a_number_or_prose(on_game):
    def xp():
        tracks = on_game.json("sheet game Mei")["tracks"]
        return next(one["value"] for one in tracks if one["id"] == "xp")

    before = xp()
    on_game("adjust-track game Mei xp +2")
    on_game("adjust-track game Mei xp -1 '- She waits.'")
    assert xp() == before + 1
    on_game("narrate game -- --and-then")
    on_game("narrate game -", stdin=b"From a pipe.")
    log = on_game("--json log game").out
    assert all(words in log for words in ("- She waits.", "--and-then", "From a pipe."))


@pytest.mark.parametrize(
    ("line", "status", "error"),
    [
        ("no-such-command", 2, "unusable"),
        ("sheet", 2, "unusable"),
        ("sheet game Mei extra", 2, "unusable"),
        ("narrate game --secrte", 2, "unusable"),
        ("adjust-track game Mei xp many", 2, "unusable"),
        ("sheet nowhere Mei", 2, "not-found"),
        ("new game --rules west-marches", 1, "refused"),
        ("narrate game Other --key release-1-narrate", 1, "key-reused"),
    ],
)
def test_a_failure_has_the_same_status_and_name(line, status, error, on_game):
    answer = on_game.json(line, status=status)
    assert (answer["ok"], answer["error"]) == (False, error)
    assert answer["detail"]
