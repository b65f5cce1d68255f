"""After each step of random play, everything that shows a roll says the same of it."""

import re
from datetime import UTC, datetime
from random import Random
from types import SimpleNamespace

import pytest

from ledger.errors import LedgerError
from ledger_app.formats.cards.rolls import _verdict
from ledger_app.formats.markup.result_line import SEPARATOR, write_fields
from ledger_app.formats.posts import played, result_line
from projections.log import entry
from projections.rolls import roll, roll_history
from tests.support.table import GM
from tests.support.wishes import Wishes

SWORD = {"name": "Sword", "max_damage": 8}
STEPS = ["choose", "ask", "spend", "answer", "swap", "enter-harm", "name-dangers", "request-roll"]
DECK = [*["roll"] * 5, *["ruling"] * 3, *STEPS, "choose", "correct", "narrate", "aid"]
# Each giver has an amount of their own, so that the credit can be checked from the amount alone.
AMOUNTS = {"request-roll": 1, "ruling": 2, "m1": 3, "m2": 4, "m3": 5}
CREDITS = {1: "set by the GM", 2: "by the GM's ruling"}
NAMES = {3: "the GM", 4: "Ana", 5: "Bo"}


def steps(game, random, count):
    """What each accepted command wrote."""
    wishes, events = Wishes(), list(game.campaign.stream())
    while count:
        name = random.choice(DECK)
        fields = wishes.make(name, random, game.campaign, events)
        fields.pop("client_commit", None)
        sheet, is_players = (
            game.state.characters.get(fields.get("character")),
            name in ("roll", "aid"),
        )
        actor = sheet.player if sheet and is_players and "faces" not in fields else GM
        if name in ("roll", "request-roll", "ruling") and fields.get("modifier"):
            fields["modifier"] = AMOUNTS.get(name) or AMOUNTS[actor]
        try:
            written = game.do(name, actor, **fields)
        except LedgerError:
            continue
        events += written.events
        count -= 1
        yield written


def damage_of(events):
    """By the rules of hope-and-shadow, from the stored events alone."""
    *_, result = (one.data.result for one in events if getattr(one.data, "result", None))
    gone = {seq for one in events for seq in one.data.taken_back()}
    chosen = [
        one.data.option for one in events if one.type == "option.chosen" and one.seq not in gone
    ]
    return result.damage and result.damage + (result.total - 10 if 1 in chosen else 0)


def check_credit(shown):
    if shown.mode is None and not any(die.name for die in shown.dice):
        assert sum(one.amount for one in shown.modifiers) == shown.modifier
    for one in shown.modifiers:
        if one.amount and one.source in ("player", "request", "ruling"):
            own = AMOUNTS[shown.actor.id] == one.amount
            credit = (
                CREDITS.get(one.amount) or f"added by {'the roller' if own else NAMES[one.amount]}"
            )
            assert re.match(rf"\+{one.amount}( and \w+)? {re.escape(credit)}", one.text)


def check_agreement(game, written, shown):
    view, text, post = game.view(), shown.result.text, played(written, "gm")
    assert shown in roll_history(view, cursor=shown.seq, limit=1).items
    assert post.summary == shown.summary and text in shown.summary
    since = len(view.events("rolls", after=shown.seq - 1))
    assert shown.summary in " ".join(game.pbp("rolls", "--limit", since).split())
    if shown.character and since <= 3 and shown.status != "void":
        assert text in game.words_of(f"/characters/{shown.character.id}")
    assert shown.summary.rstrip(".") in game.words_of(f"/e/{written.seq}", "title")
    assert text in game.words_of(f"/e/{written.seq}", "article").lower()
    assert text in " ".join(_verdict(shown)).lower()
    line = result_line(view, written.seq)
    assert SEPARATOR.join(field.text for field in write_fields(line)) in post.post
    if shown.status == "void":
        assert (line.outcome, post.total) == ("void", None)
        return
    damage = damage_of(view.events(f"roll:{shown.seq}"))
    assert line.damage == post.damage == damage
    assert re.findall(r"(\d+) damage", text) == ([str(damage)] if damage else [])
    assert (line.outcome, post.total) == (shown.result.outcome_name, shown.result.total)
    assert line.total in (None, post.total) and line.modifier == shown.modifier
    dice = entry(view, shown.seq).dice
    assert dice.now == text if dice.now else shown.result.reading in dice.text


@pytest.mark.parametrize(
    ("packs", "mei", "seed"),
    [
        (["west-marches", "dungeon-world"], {}, 6),
        (["hope-and-shadow"], {"gear": [SWORD], "stats": {"strength": 18}}, 8),
    ],
    ids=["2d6", "2d20"],
)
def test_all_that_show_a_roll_agree(new_game, monkeypatch, packs, mei, seed):
    # Dice follow from the seeds, salts and time in an event, so fixing those repeats a run.
    entropy = SimpleNamespace(token_bytes=Random(seed).randbytes)
    monkeypatch.setattr("ledger.live_turn.secrets", entropy)
    game, lines = new_game(*packs, **mei), {}
    game.ledger.clock = lambda: datetime(2200, 1, 1, tzinfo=UTC)
    for written in steps(game, Random(seed), 50):
        number = written.events[-1].step_of
        if number and (shown := roll(game.view(), number)).result:
            check_credit(shown)
            check_agreement(game, written, shown)
            lines[written.seq] = result_line(game.view(), written.seq)
    assert len(lines) > 15
    # A receipt's line is the roll as it stood at that event, whatever has happened since.
    assert lines == {seq: result_line(game.view(), seq) for seq in lines}
