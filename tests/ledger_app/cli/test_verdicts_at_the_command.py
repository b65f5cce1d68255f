from pathlib import Path

from ledger.core import revisions

OTHER_RULES = Path(__file__).parents[2] / "fixtures/other-rules/export.jsonl"


def verdicts(report):
    return report["integrity"], report["rules_followed"]


def test_an_honest_export_exits_with_0(pbp):
    pbp("export wastes --output out.jsonl")
    assert verdicts(pbp.json("verify out.jsonl")) == (True, True)


def test_a_broken_rule_exits_with_1(bare):
    assert verdicts(bare.json("verify", OTHER_RULES, status=1)) == (True, False)
    assert "signed, but breaks a rule" in bare("verify", OTHER_RULES, status=1).out


def test_rules_that_were_not_checked_exit_with_3(pbp, monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(revisions, "CURRENT", revisions.CURRENT + 1)
        pbp("play wastes Mei 'roll 2d6'")
        pbp("export wastes --output out.jsonl")
    assert verdicts(pbp.json("verify out.jsonl", status=3)) == (True, None)
    told = pbp("verify out.jsonl", status=3).out
    assert told.startswith("Not fully checked") and "Upgrade" in told


def test_a_second_export_cant_hide_behind_an_unknown_revision(pbp, monkeypatch):
    pbp("export wastes --output first.jsonl")
    with monkeypatch.context() as later:
        later.setattr(revisions, "CURRENT", revisions.CURRENT + 1)
        pbp("play wastes Mei 'roll 2d6'")
        pbp("export wastes --output second.jsonl")
    told = pbp("verify first.jsonl --against second.jsonl", status=3).out
    assert told.startswith("Not fully checked") and "In the second export: From event" in told
