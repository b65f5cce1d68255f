"""The benchmark runs and reports each figure. How fast anything is, is never tested."""

import json

import pytest

from bench import report
from bench.__main__ import main
from bench.processes import ROOT


def test_every_row_gives_its_figures(capsys):
    main(["--quick", "--all", "--json", "--against", str(ROOT)])
    figures = json.loads(capsys.readouterr().out)

    for key in (*report.TARGETS, "roll_p99_ms"):
        assert figures[key] > 0
    by_request = figures["growth_by_request"]
    assert set(by_request) == {"roll", "sheet_now", "sheet_past", "recap", "first_request"}
    assert figures["growth"] == max(one["ratio"] for one in by_request.values())
    by_page = figures["width_by_request"]
    assert set(by_page) == {"roll", "home", "sheet", "region", "desk", "recap"}
    assert figures["width_growth"] == max(one["ratio"] for one in by_page.values())
    assert set(figures["pages_by_checkout"]) == {"home", "sheet", "map", "region"}
    assert figures["peak_memory_mb"] >= figures["peak_memory_by_row"]["crowd"] > 0
    assert set(figures["postgres"]) in ({"one_worker", "two_workers"}, {"skipped"})
    assert all(key in report.table(figures) for key in report.TARGETS)


def test_the_table_says_which_targets_are_missed():
    figures = {"roll_vs_floor": 0.5, "replay_vs_floor": 4, "growth": 1.1}
    _, roll, replay, growth, *_ = report.table(figures).split("\n")
    assert roll.endswith("met")
    assert replay.endswith("MISSED")
    assert growth.endswith("met")


@pytest.mark.parametrize(
    "arguments",
    [["rols"], ["against"], ["--against", "nowhere"], ["--events", "0"], ["--repeats", "many"]],
)
def test_a_mistyped_argument_is_refused(arguments):
    with pytest.raises(SystemExit) as stop:
        main(arguments)
    assert stop.value.code == 2
