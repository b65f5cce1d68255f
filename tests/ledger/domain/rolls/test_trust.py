"""Two-party, host, entered and hidden rolls."""

import json
import re

import pytest

from ledger.errors import Forbidden, Unusable
from ledger.export import export_lines
from ledger.proof.dice import client_commit, drawer, roll_key, server_commit
from tests.support.refusals import refused
from tests.support.table import ANA, BO, GM

SEED = bytes([3]) * 32


def declare(table, seed=SEED):
    fields = {"character": "Mei", "move": "go-into-battle", "client_commit": client_commit(seed)}
    return table.do("roll", actor=ANA, **fields)


def finish(table, declared, seed=SEED, actor=ANA):
    return table.do("finish-roll", actor=actor, declared=declared, client_seed=seed.hex())


def exported(table, audience):
    return b"".join(export_lines(table.campaign, audience)).decode()


def test_the_hosts_seed_is_in_no_export_until_the_roller_has_sent_theirs(table):
    (declared,) = declare(table).events
    early = exported(table, "gm") + exported(table, "table")
    resolved = finish(table, declared.seq).events[0].data
    assert resolved.server_seed not in early
    assert resolved.server_seed in exported(table, "table")
    seed = bytes.fromhex(resolved.server_seed)
    draw = drawer(roll_key(table.campaign.leaf(declared.seq), seed, SEED))
    assert resolved.dice == ((6, draw(6)), (6, draw(6)))
    assert (declared.data.trust, declared.data.server_commit) == ("two-party", server_commit(seed))


def test_only_the_committed_seed_from_the_characters_player_finishes_a_roll(table):
    declared = declare(table).seq
    with refused(table, "not the seed"):
        finish(table, declared, bytes(32))
    with refused(table, "not your character", Forbidden):
        finish(table, declared, actor=BO)


@pytest.mark.parametrize("command", ["roll", "roll-hidden"])
def test_an_open_roll_blocks_its_character_and_nobody_else(table, command):
    declared = declare(table).seq
    with refused(table, f"#{declared} is still open"):
        table.do(command, actor=ANA, character="Mei", formula="d6")
    assert len(table.do(command, actor=BO, character="Orrin", formula="d6").events) == 2


def test_voiding_an_open_roll_frees_the_character_and_gives_back_forward(table):
    table.do("grant-bonus", character="Mei", amount=1)
    declared = declare(table).seq
    assert not table.mei.bonuses
    table.do("ruling", roll=declared, verdict="void", text="Lost the phone")
    with refused(table, "already void"):
        finish(table, declared)
    assert declare(table, bytes(32)).events[0].data.terms.modifier == 1


def test_a_player_who_resubmits_gets_the_same_dice_from_one_roll(table):
    first, again = declare(table), declare(table)
    assert (again.repeated, again.events) == (True, first.events)
    first, again = finish(table, first.seq), finish(table, first.seq)
    assert (again.repeated, again.events) == (True, first.events)
    assert len(table.campaign.events("rolls")) == 1


def test_the_event_names_the_gm_who_rolls_for_an_absent_player(table):
    declared = table.play("roll go into battle").events[0]
    assert (declared.actor, declared.data.character, declared.data.trust) == (GM, "c1", "host")


def test_players_enter_dice_only_where_the_campaign_allows(table):
    with refused(table, "Only the GM may type in dice", Forbidden):
        table.play("roll go", 6, 6, actor=ANA)
    table.do("configure", players_enter_dice=True)
    declared, resolved = table.play("roll go", 6, 6, actor=ANA).events
    assert (declared.data.trust, resolved.data.server_seed) == ("entered", None)


@pytest.mark.parametrize(
    ("faces", "words"), [((6,), "Too few"), ((1, 2, 3), "Too many"), ((7, 1), "can't show 7")]
)
def test_entered_dice_must_be_the_dice_of_the_roll(table, faces, words):
    with refused(table, words, Unusable):
        table.play("roll go", *faces)


def test_a_roll_has_at_most_a_thousand_dice_with_explosions_counted(table):
    with refused(table, "1,000", Unusable):
        table.play("roll 1001d6")
    assert len(table.play("roll 990d2!").events[-1].data.dice) == 1000


def test_every_hidden_roll_looks_the_same_until_it_is_opened(table):
    table.do("grant-bonus", character="Mei", amount=1)
    sheet, before = table.mei, table.state.seq
    small = table.do("roll-hidden", formula="d4").events
    table.do("roll-hidden", character="Mei", move="steel", faces=[1, 1], text="Is she watched?")
    lines = exported(table, "table").splitlines()[before + 1 :]
    shapes = [re.sub(r"[0-9a-f]{64}|[0-9]+", "", line) for line in lines]
    assert shapes[:2] == shapes[2:]
    assert [json.loads(line)["open"] for line in lines] == [{}] * 4
    assert table.mei == sheet
    table.do("open-secret", event=small[0].seq)
    assert table.view().sealed(small[1].data.sealed)["dice"][0][0] == 4
    assert "Is she watched" not in exported(table, "table")


def test_a_players_hidden_roll_is_for_them_and_the_gm(table):
    part = table.do("roll-hidden", actor=ANA, character="Mei", formula="d6").events[1].data.sealed
    readers = [who for who in (GM, ANA, BO, "table") if table.view(who).sealed(part)]
    assert readers == [GM, ANA]
