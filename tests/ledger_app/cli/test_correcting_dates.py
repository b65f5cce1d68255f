"""A host brings the dates back, at the command line or from Python."""

from datetime import timedelta
from io import BytesIO

from ledger.core import revisions, times
from ledger_app import open_database, verify_export
from tests.support.server import Server
from tests.support.stand_in import eventually
from tests.support.table import Table


def test_a_host_mends_a_campaign_of_revision_1_by_command_and_by_python(
    db, pbp, monkeypatch, caplog
):
    now = times.now()
    with monkeypatch.context() as release:
        release.setattr(revisions, "CURRENT", 1)
        for name in ("game", "other"):
            with Table(db, "west-marches", name=name) as table:
                table.ledger.clock = lambda: now + timedelta(days=3653)
                table.do("narrate", text="Snow.")
    with open_database(db) as database:
        database.campaign("other").run("narrate", text="More snow.")
        assert f"pbp correct-dates other {now:%Y-%m-%d}" in caplog.text
        database.campaign("other").correct_dates(now.date())
        assert "corrected the dates" in pbp(f"correct-dates game {now:%Y-%m-%d} --db", db).out
        for name in ("game", "other"):
            campaign = database.campaign(name)
            assert max(one.at for one in campaign.log().items) <= times.stamp(times.now())
            assert verify_export(BytesIO(b"".join(campaign.export()))).ok


def test_a_server_that_starts_after_the_clock_was_put_right_says_so(sqlite_db):
    with Table(sqlite_db, "west-marches") as table:
        table.ledger.clock = lambda: times.now() + timedelta(days=3653)
        table.do("narrate", text="Snow.")
    with Server(sqlite_db) as server:
        client = server.client()
        eventually(lambda: "pbp correct-dates game" in server.log)
        assert "ahead" in client.get("/readyz").raise_for_status().json()["warning"]
