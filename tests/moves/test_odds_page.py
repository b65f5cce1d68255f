"""Every figure in the tables of docs/odds.md, worked out again from the command beside it."""

import argparse
import re
import shlex
from pathlib import Path

import pytest

from moves.odds import across
from moves.packs.loader import load
from moves.packs.rulebook import Rulebook

ROOT = Path(__file__).parents[2]
WINS = ("critical", "success")
CHANCES = {
    "hit": lambda odds: odds.chance("full", "partial"),
    "7 to 9": lambda odds: odds.chance("partial"),
    "success": lambda odds: odds.chance(*WINS),
    "clean success": lambda odds: odds.chance(*WINS, complication=False),
    "costly success": lambda odds: odds.chance(*WINS, complication=True),
    "mixed": lambda odds: (
        odds.chance(*WINS, complication=True) + odds.chance("failure", complication=False)
    ),
    "complication": lambda odds: odds.chance(complication=True),
    "disaster": lambda odds: odds.chance("failure", "fumble", "catastrophe", complication=True),
    "critical": lambda odds: odds.chance("critical"),
    "fumble": lambda odds: odds.chance("fumble"),
    "catastrophe": lambda odds: odds.chance("catastrophe"),
}


def figure(measure, odds):
    if measure == "damage":
        return f"{odds.expected_damage:.2f}"
    if measure == "most damage":
        return f"{odds.expected_damage_with_options:.2f}"
    percent = float(100 * CHANCES[measure](odds))
    return f"{percent:.{1 if odds.of == 36 else 2}f}".rstrip("0").rstrip(".") + "%"


def run(command):
    parser = argparse.ArgumentParser()
    parser.add_argument("pack")
    parser.add_argument("move")
    parser.add_argument("--stat", action="append", default=[])
    parser.add_argument("--with", action="append", default=[], dest="words")
    parser.add_argument("--max-damage", type=int)
    parser.add_argument("--across")
    asked = parser.parse_args(shlex.split(command.removeprefix("pbp odds ")))
    book = Rulebook(load(ROOT / asked.pack if "/" in asked.pack else asked.pack))
    stats = {name: int(value) for name, value in (pair.split("=") for pair in asked.stat)}
    return dict(across(book, asked.move, asked.across, stats, asked.words, 0, asked.max_damage))


def rows():
    command, values = "", []
    for line in (ROOT / "docs/odds.md").read_text(encoding="utf-8").splitlines():
        cells = [cell.strip(" `") for cell in line.split("|")[1:-1]]
        if line.strip().startswith("pbp odds"):
            command = line.strip()
        elif cells[:2] == ["measure", "add"]:
            values = [int(re.search(r"-?\d+", cell)[0]) for cell in cells[2:]]
        elif not cells:
            values = []
        elif values and not cells[0].startswith("-"):
            yield f"{command} {cells[1]}", cells[0], dict(zip(values, cells[2:], strict=True))


@pytest.mark.parametrize(("command", "measure", "printed"), list(rows()))
def test_figure_is_what_its_command_gives(command, measure, printed):
    counted = run(command)
    assert {value: figure(measure, counted[value]) for value in printed} == printed


def test_every_table_of_figures_is_read():
    page = (ROOT / "docs/odds.md").read_text(encoding="utf-8")
    figures = re.findall(r"^\|(?! measure).*\| [\d.]+%? \|$", page, re.MULTILINE)
    assert len(list(rows())) == len(figures) > 30


def test_the_strengths_at_which_risky_pays_are_as_the_page_says():
    base = "pbp odds hope-and-shadow attack --max-damage 8 --across strength"
    plain, risky = run(base), run(f"{base} --with risky")

    def first(measure):
        return min(stat for stat in plain if measure(risky[stat]) > measure(plain[stat]))

    assert first(CHANCES["critical"]) == 11
    assert first(lambda odds: odds.expected_damage_with_options) == 15
    assert first(lambda odds: odds.expected_damage) == 16
