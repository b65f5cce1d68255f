"""A newer export brings back the tail, and play goes on without whatever it didn't hold."""

from io import BytesIO

import pytest

from ledger.errors import Refused, Unusable
from ledger_app.backup import backup, restore
from projections.audit import audit
from tests.support.eventful import declare, export_to, exported
from tests.support.table import ANA

MARSH, CLOCK = "Glass Marsh", "The Waters Rise"


def assert_exports_verify(ledger):
    for audience in ("table", "gm", ANA):
        assert audit(BytesIO(exported(ledger, audience))).faults == []


@pytest.fixture
def lose_secrets(table, saved, blank, tmp_path):
    """Moves the table to a host that has only the backup and the table's export."""
    old = table.ledger

    def move():
        export_to(tmp_path / "gm.jsonl", old)
        restore(blank, saved, newer=[export_to(tmp_path / "table.jsonl", old, "table")])
        table.ledger = blank

    yield move
    assert_exports_verify(blank)
    restore(blank, tmp_path / "gm.jsonl")
    assert_exports_verify(blank)
    table.ledger = old


@pytest.mark.parametrize("together", [True, False])
def test_gms_export_brings_the_tail_with_its_openings_and_erasures(
    new, table, saved, tmp_path, together
):
    table.do("finish-roll", ANA, **table.open_roll)
    table.do("reveal-clock", clock=CLOCK)
    table.do("erase", event=table.campaign.events("type:story.narrated")[0].seq)
    table.do("roll-hidden", formula="1d6")
    newer = export_to(tmp_path / "newer.jsonl", table.ledger)
    if together:
        (game,) = restore(new, saved, newer=[newer]).campaigns
    else:
        restore(new, saved)
        (game,) = restore(new, newer).campaigns
    assert (game.recovered, game.lost_parts, game.lost_seeds) == (5, [], [])
    for audience in ("table", "gm"):
        assert exported(new, audience) == exported(table.ledger, audience)
    assert not any(b"cursed" in part.value for part in new.store.parts_between("game", 0, None))


def test_report_names_what_an_export_cannot_bring_back(new, table, saved, tmp_path):
    secret = table.do("narrate", text="A trap.", secret=True).seq
    table.do("add-member", name="Cy")
    roll = declare(table, "Orrin", "m3")
    newer = export_to(tmp_path / "table.jsonl", table.ledger, "table")

    report = restore(new, saved, newer=[newer])

    (game,) = report.campaigns
    assert (game.lost_parts, game.new_members) == ([secret], ["m4"])
    assert game.lost_seeds == [roll["declared"]]
    assert f"Secrets of #{secret} are lost" in "\n".join(report.lines())
    assert_exports_verify(new)

    (game,) = restore(new, export_to(tmp_path / "gm.jsonl", table.ledger)).campaigns
    assert (game.outcome, game.parts_regained, game.lost_parts) == ("unchanged", 1, [])
    assert exported(new) == exported(table.ledger)


def test_several_exports_pool_what_they_hold(blank, table, saved, tmp_path):
    table.do("narrate", text="A trap.", secret=True)
    gms = export_to(tmp_path / "gm.jsonl", table.ledger)
    table.play("roll 1d6", who="Orrin")
    restore(blank, saved, newer=[export_to(tmp_path / "t.jsonl", table.ledger, "table"), gms])
    assert exported(blank) == exported(table.ledger)


def test_export_alone_cannot_found_a_campaign(blank, table, tmp_path):
    with pytest.raises(Refused, match="holds no signing key"):
        restore(blank, export_to(tmp_path / "gm.jsonl", table.ledger))


def test_export_that_does_not_extend_the_backup_is_refused(blank, table, saved, tmp_path):
    parted = table.do("narrate", text="One way.").seq
    newer = export_to(tmp_path / "gm.jsonl", table.ledger)
    restore(table.ledger, saved, overwrite=True)
    table.do("narrate", text="Another.")
    backup(table.ledger, saved)
    with pytest.raises(Refused, match=f"doesn't extend.*#{parted}"):
        restore(blank, saved, newer=[newer])
    assert blank.campaigns() == []


def test_altered_export_is_refused(blank, table, saved, tmp_path):
    table.do("narrate", text="One way.")
    (tmp_path / "e").write_bytes(exported(table.ledger).replace(b"One way", b"Another"))
    with pytest.raises(Refused, match="fails its audit"):
        restore(blank, saved, newer=[tmp_path / "e"])
    with pytest.raises(Unusable, match="is a backup, not an export"):
        restore(blank, saved, newer=[saved])
    assert blank.campaigns() == []


def test_roll_whose_seed_is_lost_can_be_voided(table, lose_secrets):
    roll = declare(table, "Orrin", "m3")
    lose_secrets()
    with pytest.raises(Refused, match="The GM can void it"):
        table.do("finish-roll", "m3", **roll)
    table.do("ruling", roll=roll["declared"], verdict="void", text="The seed was lost.")
    table.do("finish-roll", ANA, **table.open_roll)
    assert not table.state.unfinished


def test_hidden_clock_whose_face_is_lost_can_only_be_removed(table, lose_secrets):
    tick = table.do("tick-clock", clock=CLOCK).seq
    lose_secrets()
    for command in ("tick-clock", "reveal-clock"):
        with pytest.raises(Refused, match=f"#{tick}, which was lost.*remove-clock"):
            table.do(command, clock=CLOCK)
    table.do("remove-clock", clock=CLOCK)


def test_clock_revealed_in_the_tail_plays_on_without_its_earlier_ticks(table, lose_secrets):
    table.do("tick-clock", clock=CLOCK)
    table.do("tick-clock", clock=CLOCK, by=2)
    table.do("reveal-clock", clock=CLOCK)
    lose_secrets()
    assert table.do("tick-clock", clock=CLOCK).events[0].data.filled == 4


def test_clock_fills_once_its_lost_consequence_is_erased(table, lose_secrets):
    added = table.do("add-clock", region=MARSH, name="Dusk", size=1, consequence="Night.").events[0]
    lose_secrets()
    with pytest.raises(Refused, match=f"erase the words of #{added.seq}"):
        table.do("tick-clock", clock="Dusk")
    table.do("erase", event=added.seq, part=added.data.consequence)
    assert table.do("tick-clock", clock="Dusk").events[0].data.filled == 1


def test_region_is_revealed_once_its_lost_lore_and_name_are_dealt_with(table, lose_secrets):
    region = table.do("add-region", name="Salt Stair", hidden=True).seq
    lore = table.do("add-lore", region="Salt Stair", kind="fact", text="It is steep.").seq
    lose_secrets()
    for command, fields in (("reveal-region", {"region": "r2"}), ("open-secret", {"event": lore})):
        with pytest.raises(Refused, match=f"#{lore}, which was lost.*retire-lore"):
            table.do(command, **fields)
    table.do("retire-lore", event=lore)
    with pytest.raises(Refused, match=f"erase the words of #{region}"):
        table.do("reveal-region", region="r2")
    table.do("rename", region="r2", name="Salt Stair")
    table.do("reveal-region", region="Salt Stair")


def test_lost_hidden_roll_and_whisper_stay_sealed(table, lose_secrets):
    secrets = [table.do("roll-hidden", formula="1d6"), table.do("narrate", text="Hm.", secret=True)]
    lose_secrets()
    for secret in secrets:
        with pytest.raises(Refused, match="was lost"):
            table.do("open-secret", event=secret.seq)


@pytest.mark.parametrize("missed", [True, False])
def test_lost_mark_stops_answers_only_where_one_must_be_false(table, lose_secrets, missed):
    table.do("gain-move", character="Orrin", move="ask-the-margins")
    faces = (1, 1) if missed else (6, 6)
    roll = table.play("roll ask the margins", *faces, who="Orrin").events[0].seq
    table.play("spend 1", who="Orrin")
    table.do("answer", text="By the dyke.", false=missed)
    table.play("spend 2", who="Orrin")
    lose_secrets()
    if missed:
        with pytest.raises(Refused, match=r"was lost.*close-roll"):
            table.do("answer", text="A bell.", false=True)
        table.do("close-roll", roll=roll)
    else:
        table.do("answer", text="A bell.")
    assert not table.state.questions
