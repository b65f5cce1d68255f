"""Every move can be played to its end at every outcome, and voiding it leaves no trace."""

from copy import deepcopy
from pathlib import Path

import pytest

from ledger.application import Ledger
from ledger.domain.catalogue import COMMANDS
from ledger.domain.rolls.intent import only_alters
from ledger.domain.rolls.record import record_of
from moves.importers import import_path
from moves.packs.loader import load

SAMPLES = Path(__file__).parents[5] / "shared/data/foundry-dungeon-world"


def do(turn, command, /, **fields):
    turn.run(COMMANDS[command](**fields))
    return turn.state.seq


def play_out(turn, roll):
    trail = record_of(turn, roll)
    owed, held = trail.owed(), turn.state.characters["c1"].holds.get(roll)
    for verb in ("choose", "ask"):
        if count := owed and getattr(owed, verb):
            do(turn, verb, roll=roll, options=range(1, count + 1), target="c2")
    for spent in range(held.left if held else 0):
        option = spent % max(1, len(trail.listed("spends"))) + 1
        do(turn, "spend", roll=roll, options=[option], target="c2")
    if owed and owed.harm:
        do(turn, "enter-harm", roll=roll, taken=2)
    for index, question in enumerate(list(turn.state.questions)):
        false = trail.outcome.false_answer and not index
        do(turn, "answer", question=question, text="So it is.", false=false)
    if turn.state.gm_moves:
        do(turn, "narrate", text="It goes badly.", roll=roll)


def play_everywhere(db, packs, only=None):
    played = set()
    with Ledger(db) as ledger:
        ledger.create("game", packs)
        with ledger.batch("game") as turn:
            spare = {k: 30 for k in ("xp", "preparation") if k in turn.rules.tracks}
            sword = {"name": "Sword", "max_damage": 8}
            do(turn, "create-character", name="Mei", tracks=spare, gear=[sword])
            do(turn, "create-character", name="Orrin")
            for key, rule in turn.rules.moves.items():
                if only is None or key in only:
                    if not only_alters(rule):
                        play_each_outcome(turn, rule)
                    played.add(key)
    return played


def play_each_outcome(turn, rule):
    gained = None if rule.common else do(turn, "gain-move", character="c1", move=rule.id)
    wish = {"character": "c1", "move": rule.id, "stat": next(iter(rule.move.stats), None)}
    wish["target"] = "c2" if rule.move.needs_target else None
    for outcome in rule.engine.outcomes if rule.rolled else [None]:
        before = deepcopy(turn.state.characters)
        roll = do(turn, "request-roll", dangers="Ice", **wish) + 1
        do(turn, "roll", **wish)
        if outcome and record_of(turn, roll).result.outcome != outcome:
            do(turn, "ruling", roll=roll, verdict="shift", outcome=outcome, text="To see")
        play_out(turn, roll)
        state = turn.state
        owing = state.rolls, state.questions, state.gm_moves, state.characters["c1"].holds
        assert not any(owing), (rule.id, outcome)
        do(turn, "ruling", roll=roll, verdict="void", later="undo", text="Seen")
        assert turn.state.characters == before, (rule.id, outcome)
    if gained:
        do(turn, "correct", event=gained, text="Seen")


@pytest.mark.parametrize("name", ["west-marches", "dungeon-world", "hope-and-shadow"])
def test_every_built_in_move_can_be_played_to_its_end(sqlite_db, name):
    assert play_everywhere(sqlite_db, [name]) == set(load(name)[-1].moves)


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="the Foundry samples are not beside the checkout")
def test_all_98_imported_samples_can_be_played_to_their_end(sqlite_db):
    pack = import_path(SAMPLES).pack
    assert len(play_everywhere(sqlite_db, ["dungeon-world", pack], pack.moves)) == 98
