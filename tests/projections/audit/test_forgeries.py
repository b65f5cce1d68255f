"""A stranger can change nothing. A host can sign again, but not break a rule or commitment."""

from contextlib import suppress
from copy import deepcopy
from hashlib import sha256
from io import BytesIO

import pytest
import rfc8785
from hypothesis import given, settings
from hypothesis import strategies as st

from ledger.errors import Unusable
from projections.audit import audit, compare
from tests.support.exports import Forgery

# What the rules work out, as against what someone was free to say.
DERIVED = {"dice", "result", "terms", "modifiers", "changes", "owed", "gives", "client_seed"}
DERIVED |= {"server_seed", "settles", "struck", "opens", "erases", "in_force", "paid"}


def leaves(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from leaves(value[key], (*path, key))
    else:
        yield path


def alter(value, path, new=None):
    for key in path[:-1]:
        value = value[key]
    old = value[path[-1]]
    if new is None and isinstance(old, str):
        new = old[:-1] + ("1" if old.endswith("0") else "0")
    elif new is None:
        new = not old if isinstance(old, bool) else old + 1
    value[path[-1]] = new


def tamper(forged, random):
    """Makes one change. Returns its kind and the first event that it touches."""
    lines = forged.lines
    kind = random.choice(["alter", "drop", "insert", "reorder", "part", "no part", "new part"])
    holding = [i for i, line in enumerate(lines) if line["open"]]
    index = random.choice(holding) if "part" in kind else random.randrange(len(lines) - 1)
    line = lines[index]
    if kind == "alter":
        alter(line["event"], random.choice(list(leaves(line["event"]))))
    elif kind == "drop":
        del lines[index]
    elif kind == "insert":
        lines.insert(index, deepcopy(random.choice([one for one in lines if one is not line])))
    elif kind == "reorder":
        other = random.randrange(index + 1, len(lines))
        lines[index], lines[other] = lines[other], line
    elif kind == "part":
        alter(line["open"], random.choice(list(leaves(line["open"]))))
    elif kind == "no part":
        del line["open"][random.choice(sorted(line["open"]))]
    else:
        line["open"]["0" * 64] = {"salt": "0" * 64, "value": {"text": "added"}}
    return kind, index + 1


@settings(max_examples=40)
@given(random=st.randoms(use_true_random=True))
def test_without_the_key_every_change_is_caught(export, random):
    forged = Forgery(export)
    kind, seq = tamper(forged, random)
    found = audit(forged.file())
    assert not found.ok
    assert kind == "alter" or seq in [fault.seq for fault in found.faults]


@settings(max_examples=40)
@given(random=st.randoms(use_true_random=True), renumber=st.booleans())
def test_with_the_key_a_change_fails_or_parts_from_a_kept_export(played, export, random, renumber):
    forged = Forgery(export)
    kind, seq = tamper(forged, random)
    for number, line in enumerate(forged.lines if renumber and kind != "alter" else (), 1):
        line["event"]["seq"] = number
    found = audit(forged.sign(played).file())
    if "part" in kind or not (renumber or kind == "alter"):
        assert seq in [fault.seq for fault in found.faults]
    if "part" not in kind:
        assert compare(BytesIO(export), forged.file()).parts_at == seq


@settings(max_examples=40)
@given(random=st.randoms(use_true_random=True))
def test_with_the_key_nothing_that_the_rules_work_out_can_change(played, export, random):
    forged = Forgery(export)
    events = [line["event"] for line in forged.lines]
    derived = [(e, path) for e in events for path in leaves(e["data"]) if path[0] in DERIVED]
    event, path = random.choice(derived)
    alter(event["data"], path)
    found = audit(forged.sign(played).file())
    assert (found.replayed, found.signed) == (event["seq"] - 1, True)
    assert event["seq"] in [fault.seq for fault in found.faults]


@settings(max_examples=40)
@given(
    random=st.randoms(use_true_random=True),
    value=st.sampled_from([0, -1, 2**53 - 1, "", "c9", "m9", "1d0", [], [[]], {}, True]),
)
def test_signed_nonsense_never_raises(played, gm_export, random, value):
    forged = Forgery(gm_export)
    event = random.choice(forged.lines)["event"]
    alter(event, random.choice(list(leaves(event))), value)
    found = audit(forged.sign(played).file())
    assert found.ok == (not found.faults)
    assert found.replayed >= forged.lines.index(
        next(x for x in forged.lines if x["event"] is event)
    )


@settings(max_examples=30)
@given(random=st.randoms(use_true_random=True), junk=st.binary(max_size=4))
def test_damaged_bytes_are_unusable_or_audited(export, random, junk):
    at = random.randrange(len(export))
    with suppress(Unusable):
        found = audit(BytesIO(export[:at] + junk + export[at + random.choice([1, 50, 10**7]) :]))
        assert not found.ok or found.root == audit(BytesIO(export)).root


def first_fault(forged, played):
    fault = audit(forged.sign(played).file()).faults[0]
    return fault.seq, fault.reason


def test_a_wrong_total_is_explained(played, export):
    forged = Forgery(export)
    event = forged.find("roll.resolved", dice=[[6, 3], [6, 3]])
    total = event["data"]["result"]["total"]
    event["data"]["result"]["total"] = 11
    reason = f"The total is 11, but the dice and modifiers give {total}."
    assert first_fault(forged, played) == (event["seq"], reason)


def test_a_declaration_cannot_change_once_its_dice_have_fallen(played, export):
    forged = Forgery(export)
    event = forged.find("roll.declared", trust="two-party")
    event["data"]["server_commit"] = "0" * 64
    seq, reason = first_fault(forged, played)
    assert seq == event["seq"] + 1
    assert "not the seed that the host committed to" in reason


def test_hold_cannot_be_spent_twice(played, export):
    forged = Forgery(export)
    last = forged.lines[-1]["event"]
    spend = {**forged.find("hold.spent"), "seq": last["seq"] + 1, "at": last["at"]}
    forged.lines.append({"event": spend, "open": {}})
    seq, reason = first_fault(forged, played)
    assert seq == spend["seq"]
    assert "no hold to spend" in reason


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"actor": "m2"}, "Only a GM"),
        ({"at": "2000-01-01T00:00:00.000Z"}, "is dated"),
        ({"at": "2999-13-01T00:00:00.000Z"}, "not a time"),
        ({"note": "hidden"}, "not a well-formed"),
        ({"v": 2}, "unknown here"),
        ({"type": "hold.lapsed"}, "not a well-formed"),
    ],
)
def test_the_envelope_is_checked(played, export, change, words):
    forged = Forgery(export)
    event = forged.find("ruling.made")
    event.update(change)
    seq, reason = first_fault(forged, played)
    assert seq == event["seq"]
    assert words in reason


def test_a_hidden_roll_is_checked_once_it_is_open(played, gm_export):
    forged = Forgery(gm_export)
    event = forged.find("hidden_roll.resolved")
    line = forged.line(event["seq"])
    part = line["open"].pop(event["data"]["sealed"])
    part["value"]["result"]["total"] += 1
    new = sha256(b"pbp1/part\0" + bytes.fromhex(part["salt"]) + rfc8785.dumps(part["value"]))
    event["data"]["sealed"] = event["parts"][0]["hash"] = new.hexdigest()
    line["open"][new.hexdigest()] = part
    seq, reason = first_fault(forged, played)
    assert (seq, reason[:12]) == (event["seq"], "The total is")


def test_an_opened_secret_cannot_be_withheld(export):
    forged = Forgery(export)
    event = forged.find("story.narrated", to="m2")
    forged.line(event["seq"])["open"] = {}
    found = audit(forged.file())
    assert (found.parts.withheld, [fault.seq for fault in found.faults]) == (1, [event["seq"]])


def test_erased_words_must_be_gone_and_mechanics_must_stay(played, export):
    for kind, field, words in (
        ("campaign.created", "title", "still holds them"),
        ("hidden_roll.declared", "sealed", "erases mechanics"),
    ):
        forged = Forgery(export)
        forged.find("text.erased")["data"]["erases"].append(forged.find(kind)["data"][field])
        assert any(words in fault.reason for fault in audit(forged.sign(played).file()).faults)


def test_a_history_cannot_end_between_a_hosts_declaration_and_its_dice(played, export):
    forged = Forgery(export)
    seq = forged.find("roll.declared", trust="host")["seq"]
    del forged.lines[seq:]
    assert [fault.seq for fault in audit(forged.file()).faults] == [seq + 1]
    assert audit(forged.sign(played).file()).faults[-1].seq == seq + 1


def test_another_keys_signature_is_no_good(export):
    forged = Forgery(export)
    note = forged.header["checkpoint"]
    forged.header["checkpoint"] = note[:-12] + ("A" if note[-12] != "A" else "B") + note[-11:]
    found = audit(forged.file())
    assert (found.signed, [fault.seq for fault in found.faults]) == (False, [None])


def test_a_forged_change_of_any_kind_is_a_fault_and_not_a_failure_of_the_audit(played, export):
    first_of_each = {}
    for line in Forgery(export).lines:
        for at, change in enumerate(line["event"]["data"].get("changes", ())):
            first_of_each.setdefault(change["kind"], (line["event"]["seq"], at))
    assert len(first_of_each) > 12
    for seq, at in first_of_each.values():
        forged = Forgery(export)
        alter(forged.event(seq)["data"], ("changes", at, "character"))
        assert seq in [fault.seq for fault in audit(forged.sign(played).file()).faults]
