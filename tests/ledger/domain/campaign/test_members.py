from datetime import timedelta
from pathlib import Path

import pytest

from ledger.access import Access
from ledger.core import times
from ledger.domain.catalogue import COMMANDS
from ledger.errors import Forbidden, NotFound
from ledger.live_turn import LiveTurn
from tests.support.refusals import refused
from tests.support.table import ANA, BO


@pytest.fixture
def access(table):
    return Access(table.ledger)


def test_players_and_spectators_are_kept_from_every_command_above_their_role(table):
    table.do("set-role", member="Bo", role="spectator")
    for actor, above in ((ANA, {"gm"}), (BO, {"gm", "player"}), ("m9", {"gm", "player", "member"})):
        for command in COMMANDS.values():
            if command.WHO in above:
                with pytest.raises(Forbidden):
                    LiveTurn(table.campaign, actor, "").run(command.model_construct())


def test_a_campaign_keeps_a_gm(table):
    for command, fields in (("leave", {}), ("set-role", {"member": "GM", "role": "player"})):
        with refused(table, "needs a GM"):
            table.do(command, **fields)
    with refused(table, "Only a GM", Forbidden):
        table.do("leave", actor=ANA, member="Bo")


def test_an_invite_is_good_once(table, access):
    invite = access.issue(table.campaign, "invite", ANA)
    assert access.check(table.campaign, "token", invite) is None
    member, token = access.redeem(table.campaign, invite)
    assert member == access.check(table.campaign, "token", token).member == ANA
    with pytest.raises(NotFound, match="used, revoked or out of date"):
        access.redeem(table.campaign, invite)


def test_an_invite_runs_out(table, access):
    invite = access.issue(table.campaign, "invite", ANA)
    table.ledger.clock = lambda: times.now() + timedelta(days=15)
    assert access.check(table.campaign, "invite", invite) is None


@pytest.mark.parametrize("kind", ["invite", "token", "feed"])
def test_a_secret_is_stored_only_as_a_hash_and_can_be_revoked(table, access, sqlite_db, kind):
    secret = access.issue(table.campaign, kind, ANA)
    assert not any(secret.encode() in f.read_bytes() for f in Path(sqlite_db).parent.iterdir())
    (listed,) = access.passes(table.campaign)
    access.revoke("game", listed.id)
    assert access.check(table.campaign, kind, secret) is None


def test_a_token_is_good_in_one_campaign_only(table, access):
    token = access.issue(table.campaign, "token", "m1")
    other = table.ledger.create("other", ["west-marches"]).campaign
    assert access.check(other, "token", token) is None


def test_a_player_who_leaves_keeps_their_history_and_loses_their_token_for_good(table, access):
    token = access.issue(table.campaign, "token", ANA)
    roll = table.play("roll go", actor=ANA).events[0]
    table.do("leave", actor=ANA)
    assert table.campaign.event(roll.seq) == roll
    with refused(table, "not a member", Forbidden):
        table.play("roll go", actor=ANA)
    assert access.check(table.campaign, "token", token) is None
    table.do("set-role", member="Ana", role="player")
    assert access.check(table.campaign, "token", token) is None
    assert access.check(table.campaign, "token", access.issue(table.campaign, "token", ANA))


def test_a_host_key_can_be_revoked(access):
    key = access.issue_host_key()
    assert (access.is_host_key(key), access.is_host_key(key[:-1])) == (True, False)
    access.revoke_host_key(access.host_keys()[0].id)
    assert not access.is_host_key(key)
