"""Integrity and the rules are judged apart, and what can't be checked is nobody's fault."""

from io import BytesIO

import pytest

from ledger.core.revisions import CURRENT
from ledger.domain.rolls.roll import Roll
from projections.audit import audit
from projections.audit.dice import DiceCheck
from tests.support.exports import Forgery


def verdicts(found):
    return found.ok, found.integrity, found.rules_followed


def from_the_future(export):
    """A later revision, and then an event of a type that it brought in."""
    forged = Forgery(export)
    for kind, data in (("rules.revised", {"revision": CURRENT + 1}), ("comet.seen", {"tail": 3})):
        last = forged.lines[-1]["event"]
        event = {**last, "seq": last["seq"] + 1, "type": kind, "data": data, "parts": []}
        forged.lines.append({"event": event, "open": {}})
    return forged


def test_an_honest_export_passes_both(export):
    assert verdicts(audit(BytesIO(export))) == (True, True, True)


def test_a_signed_wrong_total_breaks_only_a_rule(played, export):
    forged = Forgery(export)
    forged.find("roll.resolved")["data"]["result"]["total"] += 1
    found = audit(forged.sign(played).file())
    assert verdicts(found) == (False, True, False)
    assert [fault.of for fault in found.faults] == ["rules"]


def test_an_altered_text_breaks_only_integrity(export):
    forged = Forgery(export)
    next(iter(forged.line(1)["open"].values()))["value"]["text"] = "Another"
    assert verdicts(audit(forged.file())) == (False, False, True)


def test_an_unknown_revision_is_not_checked(played, export):
    found = audit(from_the_future(export).sign(played).file())
    assert (verdicts(found), found.faults) == ((False, True, None), [])
    assert (found.replayed, found.revision) == (played.state.seq, CURRENT + 1)
    assert f"revision {CURRENT + 1}" in found.not_checked


def test_a_campaign_founded_under_an_unknown_revision_is_not_checked(played, export):
    forged = Forgery(export)
    forged.event(1)["data"] |= {"revision": CURRENT + 1, "calendar": "lunar"}
    found = audit(forged.sign(played).file())
    assert (verdicts(found), found.faults, found.replayed) == ((False, True, None), [], 0)


def test_an_unknown_revision_excuses_no_earlier_fault(played, export):
    forged = from_the_future(export)
    forged.find("stat.changed")["data"]["by"] = 2
    assert verdicts(audit(forged.sign(played).file())) == (False, True, False)


def test_an_unknown_event_under_a_known_revision_is_a_fault(played, export):
    forged = from_the_future(export)
    del forged.lines[-2]
    forged.lines[-1]["event"]["seq"] -= 1
    assert verdicts(audit(forged.sign(played).file())) == (False, True, False)


@pytest.mark.parametrize("trust", ["host", "two-party", "entered"])
def test_the_dice_are_checked_under_any_revision(played, export, trust):
    forged = Forgery(export)
    forged.event(1)["data"]["revision"] = CURRENT + 1
    event = forged.find("roll.resolved", declared=forged.find("roll.declared", trust=trust)["seq"])
    die = event["data"]["dice"][0]
    die[1] = die[1] % die[0] + 1
    found = audit(forged.sign(played).file())
    assert verdicts(found) == (False, False, None)
    assert [(fault.of, fault.seq) for fault in found.faults] == [("integrity", event["seq"])]


def crash(*_):
    raise AttributeError("a secret")


@pytest.mark.parametrize("method", ["from_event", "decide"])
def test_a_failure_of_our_own_is_no_fault_of_the_export(export, monkeypatch, method):
    monkeypatch.setattr(Roll, method, crash)
    found = audit(BytesIO(export))
    assert (verdicts(found), found.faults) == ((False, True, None), [])
    assert "pbp-ledger itself failed" in found.not_checked
    assert "secret" not in found.not_checked


def test_a_failure_in_checking_integrity_gives_no_verdict(export, monkeypatch):
    monkeypatch.setattr(DiceCheck, "_flaw_of_fall", crash)
    monkeypatch.setattr("projections.audit.file._AHEAD", 1)
    with pytest.raises(AttributeError):
        audit(BytesIO(export))
