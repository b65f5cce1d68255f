"""The frozen play is as wide as it claims. These tests read the fixtures alone."""

import json

import pytest

from tests.released import frozen


@pytest.fixture(scope="module")
def events():
    return {
        name: [json.loads(line)["event"] for line in frozen.export(name, "gm").splitlines()[1:]]
        for name in frozen.CAMPAIGNS
    }


def values(events, kind, field):
    every = (event for campaign in events.values() for event in campaign)
    return [event["data"].get(field) for event in every if event["type"] == kind]


def test_it_has_every_type_of_event(events):
    found = {event["type"] for campaign in events.values() for event in campaign}
    assert found == set(frozen.LEDGER["event_types"])
    assert sum(map(len, events.values())) > 3000


def test_it_has_every_command():
    paths = frozen.data("openapi")["paths"]
    prefix = "/api/campaigns/{campaign}/commands/"
    routes = {path.removeprefix(prefix) for path in paths if path.startswith(prefix)}
    assert set(frozen.LEDGER["keyed_requests"]) == set(frozen.LEDGER["commands"]) == routes


def test_every_role_acts(events):
    acted = {
        seat
        for name, campaign in frozen.CAMPAIGNS.items()
        for seat, one in campaign["seats"].items()
        if any(event["actor"] == one["member"] for event in events[name])
    }
    assert acted == {"gm", "second_gm", "player", "other_player", "spectator", "left"}


def test_it_has_every_pack_trust_and_verdict(events):
    packs = {pack["id"] for pack in values(events, "rules.loaded", "pack")}
    assert packs >= {"west-marches", "hope-and-shadow", "dungeon-world", "house"}
    assert set(values(events, "roll.declared", "trust")) == {"two-party", "host", "entered"}
    verdicts = set(values(events, "ruling.made", "verdict"))
    assert verdicts == {"uphold", "correct", "shift", "reroll", "void"}


def test_a_player_took_a_condition(events):
    changes = (one for listed in values(events, "condition.gained", "changes") for one in listed)
    assert any("taken_by" in change["condition"] for change in changes)
