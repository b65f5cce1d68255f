"""A restore verifies first, overwrites nothing unasked, and does all or nothing."""

import json
import random
from pathlib import Path

import pytest

from ledger.access import Access
from ledger.domain.catalogue import COMMANDS
from ledger.errors import LedgerError, NotFound, Refused, Unusable
from ledger_app.backup import backup, restore
from ledger_app.backup.file import with_end
from tests.support.eventful import exported
from tests.support.table import ANA


def narrate(ledger, text="Meanwhile."):
    return ledger.execute("game", "m1", COMMANDS["narrate"](text=text))


def rewrite(path, change):
    """As someone would who also knows to renew the digest."""
    lines = Path(path).read_bytes().splitlines(keepends=True)[:-1]
    Path(path).write_bytes(b"".join(with_end(change(lines))))


def test_restoring_twice_changes_nothing(new, saved, table):
    restore(new, saved)
    assert restore(new, saved).campaigns[0].outcome == "unchanged"
    assert exported(new) == exported(table.ledger)


def test_campaign_that_went_on_is_kept_and_its_revoked_tokens_stay_dead(table, tmp_path):
    access = Access(table.ledger)
    token, host_key = access.issue(table.campaign, "token", ANA), access.issue_host_key()
    backup(table.ledger, tmp_path / "b")
    access.discard("game", "token", token)
    access.revoke_host_key(access.host_keys()[0].id)
    table.do("erase", event=table.campaign.events("type:story.narrated")[0].seq)
    before = exported(table.ledger)

    report = restore(table.ledger, tmp_path / "b")

    assert (report.campaigns[0].outcome, report.campaigns[0].records_left) == ("ahead", 1)
    assert report.host_records_left == 1
    assert exported(table.ledger) == before
    assert not access.check(table.campaign, "token", token)
    assert not access.is_host_key(host_key)


def test_later_backup_extends_the_campaign(new, saved, table):
    restore(new, saved)
    table.do("finish-roll", ANA, **table.open_roll)
    token = Access(table.ledger).issue(table.campaign, "token", ANA)
    backup(table.ledger, saved)
    assert restore(new, saved).campaigns[0].outcome == "extended"
    assert exported(new) == exported(table.ledger)
    assert Access(new).check(new.campaign("game"), "token", token)


def test_another_campaign_of_that_name_stops_the_whole_restore(new, saved, table):
    table.ledger.create("aaa", ["hope-and-shadow"])
    Access(table.ledger).issue_host_key()
    backup(table.ledger, saved)
    new.create("game", ["hope-and-shadow"])
    before = exported(new)
    with pytest.raises(Refused, match="it is another campaign"):
        restore(new, saved)
    assert (new.campaigns(), new.store.records(), exported(new)) == (["game"], [], before)

    restore(new, saved, only="AAA")
    assert (new.campaigns(), new.store.records(), exported(new)) == (["aaa", "game"], [], before)
    report = restore(new, saved, overwrite=True)
    assert [one.outcome for one in report.campaigns] == ["replaced", "replaced"]
    assert exported(new) == exported(table.ledger)


def test_parted_history_is_refused_and_overwriting_it_warns_of_receipts(blank, saved, table):
    restore(blank, saved)
    parted = narrate(blank, "One way.").seq
    narrate(blank)
    narrate(table.ledger, "Another.")
    backup(table.ledger, saved)
    with pytest.raises(Refused, match=f"part at event #{parted}"):
        restore(blank, saved)
    assert "no longer match" in restore(blank, saved, overwrite=True).lines()[1]
    assert exported(blank) == exported(table.ledger)


def test_play_during_a_restore_undoes_all_of_it(new, saved, table, monkeypatch):
    restore(new, saved)
    table.ledger.create("aaa", ["hope-and-shadow"])
    narrate(table.ledger)
    backup(table.ledger, saved)
    write = new.store.append_all
    monkeypatch.setattr(new.store, "append_all", lambda *all: narrate(new) and write(*all))
    with pytest.raises(Refused, match="changed during the restore"):
        restore(new, saved)
    assert new.campaigns() == ["game"]


def test_unknown_campaign_gets_the_candidates(blank, saved):
    with pytest.raises(NotFound, match="It holds: game"):
        restore(blank, saved, only="gone")


def test_progress_ends_at_the_total(blank, saved, table):
    told = []
    restore(blank, saved, progress=lambda *counts: told.append(counts))
    assert told[-1] == (table.state.seq, table.state.seq)


def test_empty_database_has_a_backup_too(blank, tmp_path):
    backup(blank, tmp_path / "b")
    assert restore(blank, tmp_path / "b").lines() == ["The backup holds no campaigns."]


def test_copy_as_windows_text_is_accepted(blank, saved, table):
    text = Path(saved).read_bytes()
    Path(saved).write_bytes(b"\xef\xbb\xbf" + text.replace(b"\n", b"\r\n") + b"\r\n")
    restore(blank, saved)
    assert exported(blank) == exported(table.ledger)


def test_newer_format_is_refused_clearly(blank, tmp_path):
    (tmp_path / "b").write_bytes(b'{"format":"pbp-ledger-backup/2"}\n\x00\x01')
    with pytest.raises(Unusable, match=r"format 2.*Upgrade pbp-ledger"):
        restore(blank, tmp_path / "b")


@pytest.mark.parametrize("data", [b"", b"hello", b"\x1f\x8b\x08", b"{}\n", b"PK\x03\x04"])
def test_foreign_file_is_explained(blank, tmp_path, data):
    (tmp_path / "b").write_bytes(data)
    with pytest.raises(Unusable, match="neither a pbp-ledger backup nor an export"):
        restore(blank, tmp_path / "b")


def test_any_damage_is_noticed_and_nothing_is_written(blank, saved):
    good, chance = Path(saved).read_bytes(), random.Random(1)
    lines = good.splitlines(keepends=True)
    copies = [b"".join(lines[:cut]) for cut in range(len(lines))] + [good + good, good[:-2]]
    copies += [b"".join(lines[:gap] + lines[gap + 1 :]) for gap in range(len(lines))]
    for at in [*range(60), *chance.sample(range(len(good) - 1), 200)]:
        copies += [good[:at], good[:at] + bytes([good[at] ^ 64]) + good[at + 1 :]]
    for copy in copies:
        Path(saved).write_bytes(copy)
        with pytest.raises(Unusable):
            restore(blank, saved)
    assert blank.campaigns() == []


@pytest.mark.parametrize(
    ("old", "altered", "cause"),
    [
        (b"The bell is cursed", b"The bell is silver", "fails its audit at event"),
        (b'"faces":[3,4]', b'"faces":[6,6]', "fails its audit"),
        (b'"campaign":"game"', b'"campaign":"../x"', "name, key or checkpoint"),
        (b'"signing_key":"', b'"signing_key":"00', "signing key"),
        (b'{"seed":', b'{"weed":', "no backup holds"),
    ],
)
def test_altered_backup_is_refused_despite_its_digest(blank, saved, old, altered, cause):
    rewrite(saved, lambda lines: [line.replace(old, altered) for line in lines])
    with pytest.raises(LedgerError, match=cause):
        restore(blank, saved)
    assert blank.campaigns() == []


def test_no_field_of_the_wrong_kind_gives_a_traceback(blank, table, tmp_path):
    Access(table.ledger).issue(table.campaign, "token", ANA)
    path = Path(backup(table.ledger, tmp_path / "b").path)
    lines = path.read_bytes().splitlines(keepends=True)[:-1]
    kinds = {line[:7]: at for at, line in enumerate(lines) if at and b'{"event"' not in line}
    assert len(kinds) == 4
    for at in kinds.values():
        for field in (fields := json.loads(lines[at])):
            for wrong in (None, [], "\ud800" * 2000):
                line = json.dumps({**fields, field: wrong}, separators=(",", ":")).encode()
                path.write_bytes(b"".join(with_end([*lines[:at], line + b"\n", *lines[at + 1 :]])))
                with pytest.raises(Unusable, match="damaged"):
                    restore(blank, path)
