"""The scripted campaigns. Their dice are real, so each run of these tests plays new games."""

import re
from collections import Counter
from itertools import cycle

import pytest

from ledger.application import Ledger
from ledger.core import times
from ledger.domain.rolls import roll as rolling
from ledger.errors import Unusable
from ledger_app.demo import SAMPLES, PlayedSample, play_long, play_samples
from projections.log import describe
from projections.npcs import fights, npcs
from projections.recap import recap
from projections.view import View
from projections.waiting import waiting

MOVES = {
    "wastes": {
        *("go-into-battle", "push-through-danger", "read-the-lay-of-the-land"),
        *("notice-something-unusual", "ask-around", "steel-yourself"),
    },
    "shadow": {"attack"},
}
HAPPENINGS = {
    *("aid.given", "move.used", "playbook.changed", "region.revealed", "lore.added"),
    *("secret.opened", "suggestion.reviewed", "hidden_roll.declared"),
    *("dispute.opened", "ruling.made"),
    *("npc.added", "npc.revealed", "fight.started", "fight.ended", "harm.dealt"),
    *("field.set", "gear.counted"),
}


@pytest.fixture
def ledger(sqlite_db):
    with Ledger(sqlite_db) as ledger:
        yield ledger


def check_foes_and_sheets(view, events):
    met, sheets = npcs(view), view.state.characters.values()
    assert any(one.status == "dead" and one.danger and one.numbers_hidden for one in met)
    assert sum(one.type == "roll.declared" and bool(one.data.against) for one in events) >= 4
    assert any(one.type == "story.narrated" and one.data.npc for one in events)
    assert all(one.fields and one.tracks["coin"] and not one.down for one in sheets)
    assert any(item.armour for one in sheets for item in one.gear.values())
    assert max(one.tracks["level"] for one in sheets) == 2
    assert any(one.owner for one in view.state.clocks.values())


def check_sample(ledger, played):
    campaign = ledger.campaign(played.name)
    events, view = list(campaign.stream()), View(campaign)
    rolls = [one for one in events if one.type == "roll.declared"]
    assert campaign.state.settings.public
    assert campaign.state.sessions_opened == 3
    assert {one.type for one in events} >= HAPPENINGS
    assert {one.data.move for one in rolls} >= MOVES[played.name]
    assert {one.data.trust for one in rolls} == {"two-party", "host"}
    assert all(one.actor == campaign.state.characters[one.data.character].player for one in rolls)
    assert any(one.type == "clock.ticked" and one.data.fact for one in events)
    assert events[0].at[:10] < events[-1].at[:10] < times.stamp(times.now())[:10]
    for seat in played.seats:
        to_do = waiting(view, seat.id)
        assert to_do.owed or to_do.may_spend, seat
    check_foes_and_sheets(view, events)
    story = recap(view)
    assert story.chapters[-1].session == 3
    assert not re.search(r"None|[{}]|  |\.\.| [,.]|“”", story.text)
    return events


@pytest.mark.parametrize("_game", range(3))
def test_the_samples_show_everything_whatever_the_dice_do(ledger, _game):
    wastes, shadow = play_samples(ledger)
    check_sample(ledger, wastes)
    [fight] = fights(View(ledger.campaign("wastes")))
    assert [one.name for one in (*fight.foes, *fight.yet_to_act)] == ["The Other Orrin", "Orrin"]
    events = check_sample(ledger, shadow)
    declared = [one.data for one in events if one.type == "roll.declared"]
    assert {one.mode for one in declared} >= {"controlled", "risky"}
    assert {one.terms.edge for one in declared} >= {"advantage", "disadvantage"}
    assert any(one.using == ("finesse",) for one in declared)
    assert any(one.type == "option.chosen" and one.data.target for one in events)
    assert any(one.type == "roll.swap_decided" for one in events)


@pytest.mark.parametrize("faces", [(1,), (4,), (20,), (19, 3)])
def test_the_samples_survive_the_best_and_worst_of_luck(ledger, monkeypatch, faces):
    loaded = cycle(faces)
    monkeypatch.setattr(rolling, "drawer", lambda _key: lambda sides: min(next(loaded), sides))
    for played in play_samples(ledger):
        check_sample(ledger, played)


def test_the_west_marches_sample_is_written_as_people_post(ledger):
    play_samples(ledger)
    view = View(ledger.campaign("wastes"))
    events = list(view.events())
    kinds = Counter(one.type for one in events)
    assert kinds["text.edited"] == kinds["recap.introduced"] == kinds["recap.steered"] == 1
    assert kinds["text.summarised"] > 2
    rolls = [one for one in events if one.type == "roll.declared"]
    posts = [view.text(one.data.text) for one in rolls]
    assert all(100 <= len(post.split()) <= 400 for post in posts)
    assert {post.markup for post in posts} == {"bbcode", "markdown"}
    # A tag or an asterisk that is left in the plain reading was mistyped.
    assert not [one.seq for one in events if re.search(r"\[/|\*", describe(view, one).words)]


def test_a_second_run_changes_nothing_and_gives_the_same_seats(db):
    with Ledger(db) as ledger:
        first = play_samples(ledger)
        heads = [ledger.store.head(name) for name in SAMPLES]
        again = play_samples(ledger)
        assert [ledger.store.head(name) for name in SAMPLES] == heads
    assert [one.status for one in first + again] == ["played", "played", "kept", "kept"]
    assert again[0].seats == first[0].seats
    played = [[one.name for one in seat.characters] for seat in first[0].seats[:4]]
    assert played == [[], ["Mei"], ["Orrin"], ["Tal"]]


def test_someones_own_campaign_of_the_same_name_is_left_alone(ledger):
    for name in ("wastes", "long"):
        ledger.create(name, ["west-marches"])
    before = ledger.campaign("wastes").state
    assert play_samples(ledger)[0] == PlayedSample("wastes", "taken")
    assert play_long(ledger, "long", 500) == PlayedSample("long", "taken")
    assert ledger.campaign("wastes").state == before


def test_a_long_campaign_has_about_the_events_asked_for_and_leaves_nothing_piled_up(ledger):
    steps = []
    play_long(ledger, "long", 2500, steps.append)
    state = ledger.campaign("long").state
    assert abs(state.seq - 2500) < 60
    assert sum(steps) == state.seq
    assert 80 < steps[-1] < 125
    assert not (state.rolls or state.questions or state.requests or state.expeditions)
    assert state.at <= times.stamp(times.now())


def test_a_long_campaign_of_no_events_is_refused_before_it_is_made(ledger):
    with pytest.raises(Unusable, match="from 1 to"):
        play_long(ledger, "long", 0)
    assert ledger.campaigns() == []
