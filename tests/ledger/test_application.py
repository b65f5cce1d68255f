from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from threading import Barrier

import pytest
from pydantic import ValidationError

from ledger.application import Ledger
from ledger.domain.catalogue import COMMANDS
from ledger.errors import KeyReused, NotFound, Refused, Unusable
from ledger.export import export_lines
from ledger.persistence import snapshots
from tests.support.refusals import refused
from tests.support.table import ANA, BO, GM, Table

Play = COMMANDS["play"]


def test_a_repeated_write_returns_the_first_result_even_after_a_restart(db):
    with Table(db) as table:
        first = table.do("play", actor=ANA, key="k", line="roll go")
        table.play("roll d6")
    with Ledger(db) as ledger:
        again = ledger.execute("game", ANA, Play(line="roll go"), key="k")
        assert (again.repeated, list(again.events)) == (True, list(first.events))
        with pytest.raises(KeyReused):
            ledger.execute("game", ANA, Play(line="roll go +1"), key="k")
        assert len(ledger.campaign("game").events("rolls")) == 2
        assert not ledger.execute("game", BO, Play(line="roll go"), key="k").repeated


def test_a_refusal_does_not_use_up_its_key(table):
    with refused(table):
        table.do("play", actor=ANA, key="k", line="choose 1")
    assert table.do("play", actor=ANA, key="k", line="roll go").events


def test_commands_sent_together_are_carried_out_all_or_none(table):
    before = deepcopy(table.state)
    harm = COMMANDS["adjust-track"](character="Mei", track="harm", by=1)
    with refused(table):
        table.ledger.execute("game", ANA, harm, Play(line="roll go"), Play(line="spend 1"))
    assert table.state == before


def test_a_reader_keeps_the_state_that_they_were_given(table):
    held = table.campaign
    before = deepcopy(held.state)
    table.play("roll ask around", 1, 1)
    table.do("rename", character="Mei", name="May")
    assert held.state == before


def test_of_two_ledgers_racing_for_one_hold_one_gets_it(db):
    with Table(db) as table, Ledger(db) as other, ThreadPoolExecutor(2) as pool:
        start = Barrier(2)

        def spend(ledger):
            start.wait()
            try:
                return len(ledger.execute("game", ANA, Play(line="spend 1")).events)
            except Refused:
                return 0

        for _ in range(5):
            table.play("roll defend", 3, 4)
            assert sorted(pool.map(spend, [table.ledger, other])) == [0, 1]
        assert len(other.campaign("game").events("type:hold.spent")) == 5


def test_a_rebuild_gives_the_same_state_index_and_export(db):
    def everything(campaign):
        states = [snapshots.dump(campaign.state_at(seq)) for seq in (50, 100, 101, 10**6)]
        return states, campaign.events("c1/rolls"), list(export_lines(campaign, "gm"))

    with Table(db) as table:
        table.ledger.execute("game", ANA, *[Play(line="roll ask around")] * 60)
        before = everything(table.campaign)
        table.ledger.rebuild("game")
        assert everything(table.campaign) == before


def test_a_text_has_at_most_20000_characters(table):
    assert table.play("say: " + "a" * 20_000).events
    with refused(table, "20000", Unusable):
        table.play("say: " + "a" * 20_001)
    with pytest.raises(ValidationError):
        COMMANDS["narrate"](text="a" * 20_001)


def test_a_request_is_bounded(table):
    with refused(table, "at most 1,000 commands", Unusable):
        table.ledger.execute("game", GM, *[Play(line="roll d6")] * 1001)
    with refused(table, "", Unusable):
        table.play("roll " + "(" * 400 + "d6" + ")" * 400)
    with refused(table, "idempotency key", Unusable):
        table.do("narrate", key="k" * 256, text="Dawn")


def test_a_campaign_with_an_impossible_name_or_title_is_refused_in_words(db):
    with Ledger(db) as ledger:
        for name in ("nope", "a\0b", "\udcff", ""):
            with pytest.raises(NotFound, match="no campaign"):
                ledger.campaign(name)
        for fields, named in (({"title": "a" * 121}, "title"), ({"gm_name": " "}, "GM's name")):
            with pytest.raises(Unusable, match=named):
                ledger.create("game", ["west-marches"], **fields)
        ledger.create("Glass Marsh", ["west-marches"])
        with pytest.raises(Refused, match="already a campaign called glass-marsh"):
            ledger.create("glass-marsh", ["west-marches"])
