import asyncio

from ledger_app.api.rounds import Rounds


def outcomes(work, *items):
    async def join_all():
        rounds = Rounds(work)
        return await asyncio.gather(*map(rounds.join, items), return_exceptions=True)

    return asyncio.run(join_all())


def test_those_that_wait_together_share_a_round_and_each_gets_its_own():
    seen, odd = [], ValueError("odd")

    def halve(numbers):
        seen.append(numbers)
        return [odd if number % 2 else number // 2 for number in numbers]

    assert outcomes(halve, 2, 3, 4) == [1, odd, 2]
    assert seen == [[2, 3, 4]]


def test_a_round_that_fails_leaves_nobody_waiting_and_later_rounds_go_on():
    def work(numbers):
        return [1 // min(numbers) + 1] * len(numbers)

    first, *_, last = outcomes(work, *range(100))
    assert isinstance(first, ZeroDivisionError)
    assert last == 1
