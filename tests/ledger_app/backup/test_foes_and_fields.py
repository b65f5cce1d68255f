from ledger_app.backup import backup, restore
from projections.npcs import fights, npc, npcs
from projections.sheets import sheet
from projections.view import View
from tests.support.secret_foes import fight_among_secrets, leaks
from tests.support.table import Table


def known(campaign, audience):
    view = View(campaign, audience)
    foes = [npc(view, one.id) for one in npcs(view)]
    return " ".join(one.model_dump_json() for one in (*foes, *fights(view), sheet(view, "Mei")))


def test_a_restore_keeps_foes_and_private_fields_and_keeps_them_secret(new, tmp_path):
    with Table(tmp_path / "old.db") as table:
        fight_among_secrets(table)
        before = known(table.campaign, "gm")
        [report] = restore(new, backup(table.ledger, tmp_path / "saved").path).campaigns
    assert (report.lost_parts, report.warnings) == ([], [])
    assert known(new.campaign("game"), "gm") == before
    assert all(one in before for one in ("Secretive stamp", "Secretive debt", "7301", "7376"))
    assert not leaks(known(new.campaign("game"), "table"))
