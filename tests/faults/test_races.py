"""32 clients, half on each of two workers, all after the same thing."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from tests.faults.witness import PATIENCE_SECONDS, insist
from tests.support.api import ok, problem

CLIENTS = 32


@pytest.fixture
def race(witness, workers):
    def race(send):
        callers = [witness.at(workers[number % 2], witness.game.ana) for number in range(CLIENTS)]
        start = Barrier(CLIENTS)

        def run(number):
            callers[number].read("/me")  # connected, and each worker has the campaign in memory
            start.wait(PATIENCE_SECONDS)
            return send(callers[number], number)

        with ThreadPoolExecutor(CLIENTS) as pool:
            return list(pool.map(run, range(CLIENTS)))

    return race


def the_one_winner(answers, refusal):
    (winner,) = (one for one in answers if one.is_success)
    for loser in answers:
        if loser is not winner:
            assert refusal in problem(loser, 409, "refused")["detail"]
    return answers.index(winner)


def test_one_hold_is_spent_once(witness, race):
    witness.game.gm.do("gain-move", character="Mei", move="count-the-milestones")
    witness.game.enter("roll count the milestones", 3, 4)  # a 7 to 9 holds 1
    answers = race(lambda ana, number: insist(ana, "play", f"k{number}", line="spend 1"))
    the_one_winner(answers, "no hold")
    assert len(witness.game.gm.read("/events", type="hold.spent")["items"]) == 1


def test_one_choice_is_made_once_and_is_the_winners(witness, race):
    witness.game.enter("roll go into battle", 4, 4)

    def wish(number):
        return [1, 2 + number % 3]

    answers = race(lambda ana, n: insist(ana, "choose", f"k{n}", character="Mei", options=wish(n)))
    winner = the_one_winner(answers, "no choice to make")
    chosen = witness.game.gm.read("/events", type="option.chosen")["items"]
    assert len(chosen) == 2 and chosen == ok(answers[winner])["events"][:2]


def test_one_key_gives_everyone_the_same_roll(race):
    answers = race(lambda ana, _: insist(ana, "play", "the-key", line="roll 20d20"))
    assert all(ok(one) == ok(answers[0]) for one in answers)
    assert sum("Idempotent-Replayed" not in one.headers for one in answers) == 1


def test_rolls_that_need_not_conflict_are_all_written(race):
    answers = race(lambda ana, number: insist(ana, "play", f"k{number}", line="roll d6"))
    assert len({ok(one)["roll"] for one in answers}) == CLIENTS
