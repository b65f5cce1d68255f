"""Only `moves/engines` knows one engine from another. The rest asks an `Engine` what it takes."""

import re
from pathlib import Path

import pytest

from moves.engines.registry import ENGINES

ROOT = Path(__file__).parents[2]
NAMES = "|".join(map(re.escape, ENGINES))
CLASSES = "|".join(kind.__name__ for kind in ENGINES.values())
LEAK = re.compile(
    rf"""(?<!body\.get\()["']({NAMES})["']|\b({CLASSES})\b"""
    r"|\w\.(white|red|tiers|twenties)\b|terms\.formula|system\.(roll|advantage|disadvantage)\b"
)


def test_no_source_or_template_names_an_engine_or_reads_its_own_fields():
    sources = [
        path
        for package in ("moves", "ledger", "projections", "ledger_app")
        for path in (ROOT / package).rglob("*")
        if path.suffix in (".py", ".html") and path.parent != ROOT / "moves/engines"
        if not path.match("revision_*.py")  # frozen, with the engines of its time
        if "importers" not in path.relative_to(ROOT).parts  # they write packs, which name theirs
    ]
    assert len(sources) > 100
    assert not [
        f"{path.relative_to(ROOT)}:{number}: {line.strip()}"
        for path in sources
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
        if LEAK.search(line)
    ]


@pytest.mark.parametrize(
    "line",
    [
        'if rule.system.engine == "sum":',
        "{% if engine.name != 'roll-under' %}",
        "isinstance(engine, RollUnder)",
        "if result.white is None:",
        "if terms.formula:",
    ],
)
def test_the_search_finds_a_branch_on_an_engine(line):
    assert LEAK.search(line)
