import re
import shlex
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
HOUSE = 'id = "house"\nextends = "west-marches"\n[moves.leap]\nname = "Leap"\nstat = "force"\n'


def test_odds_are_counted_in_ways(bare):
    odds = bare.json("odds west-marches go-into-battle --stat force=-1")
    assert odds["of"] == 36
    assert {one["outcome"]: one["ways"] for one in odds["outcomes"]} == {
        "full": 3,
        "partial": 12,
        "miss": 21,
    }
    assert bare.json("odds west-marches 'go into' --stat force=0 --with -1") == odds
    assert re.search(r"\n-1 +41.67% +8.33% ", bare("odds west-marches go --across force").out)
    assert list(bare.folder.iterdir()) == []


def test_a_pack_is_checked_compared_and_loaded(pbp):
    (pbp.folder / "house.toml").write_text(HOUSE)
    assert pbp.json("rules check house.toml")["moves"] == [{"id": "leap", "name": "Leap"}]
    assert "Leap" in pbp("rules diff wastes house.toml").out
    pbp("rules load wastes house.toml")
    assert pbp.json("rules diff wastes house.toml") == {"changes": []}


def test_a_packs_problem_has_its_line(bare):
    (bare.folder / "house.toml").write_text(HOUSE.replace('"force"', '"froce"'))
    ran = bare("rules --json check house.toml", status=2)
    assert [one["line"] for one in ran.json["problems"]] == [5]
    assert "line 5" in ran.err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_move_that_was_shown_can_be_rewritten(pbp, encoding):
    shown = pbp("rules show wastes 'go into'").out.replace('stat = "force"', 'stat = "insight"')
    (pbp.folder / "move.toml").write_text(shown, encoding=encoding, newline="\r\n")
    pbp("write-move wastes move.toml")
    assert pbp.json("play wastes Mei 'roll go into battle' --dice 3,4")["total"] == 7


def test_an_import_prints_a_pack_that_plays(bare):
    samples = ROOT.parent / "shared/data/foundry-dungeon-world"
    if not samples.is_dir():
        pytest.skip("The Foundry samples are not beside the checkout.")
    ran = bare("rules import", samples)
    (bare.folder / "all.toml").write_text(ran.out, encoding="utf-8")
    assert ran.err
    assert len(bare.json("rules check all.toml")["moves"]) == 98
    bare("new tower --rules all.toml")


def test_the_commands_of_the_odds_page_run(bare):
    shutil.copytree(ROOT / "docs/examples", bare.folder / "docs/examples")
    page = (ROOT / "docs/odds.md").read_text(encoding="utf-8")
    for line in set(re.findall(r"^    pbp (.*)", page, re.MULTILINE)):
        assert bare(line).out


def test_the_commands_of_the_command_page_run(bare):
    page = (ROOT / "docs/command.md").read_text(encoding="utf-8")
    blocks = re.findall(r"```sh\n(.*?)```", page, re.DOTALL)
    assert blocks
    for line in "".join(blocks).splitlines():
        line, _, file = line.removeprefix("pbp ").partition(" > ")
        ran = bare(shlex.join(shlex.split(line, comments=True)))
        if file:
            (bare.folder / file).write_text(ran.out, encoding="utf-8")


def test_odds_say_when_they_take_a_default(bare):
    assert "takes force as 0" in bare("odds west-marches go --stat insight=2").err
    assert bare("odds west-marches go --stat force=2").err == ""
    finesse = bare("odds hope-and-shadow attack --across strength --with finesse").err
    assert ("dexterity" in finesse, "strength" in finesse) == (True, False)


def test_a_likely_slip_is_a_warning_and_no_failure(bare):
    (bare.folder / "house.toml").write_text(HOUSE + 'roll = "2d6+force"')
    ran = bare("rules check house.toml --json")
    assert [one["line"] for one in ran.json["warnings"]] == [6]
    assert "force is added twice" in ran.err
