"""Few calls run at once, and one that waits for the store holds up no other."""

import asyncio

from mcp_server.web.turns import Turns


async def most_at_once(turns, calls):
    running, most = set(), 0

    async def call(number):
        nonlocal most
        async with turns.turn():
            running.add(number)
            await asyncio.sleep(0)
            most = max(most, len(running))
            running.remove(number)
            raise LookupError

    await asyncio.gather(*map(call, range(calls)), return_exceptions=True)
    return most


def test_only_so_many_run_at_once_also_when_they_fail():
    assert asyncio.run(most_at_once(Turns(2, longest=60), 9)) == 2


def test_a_call_that_outlasts_its_turn_lets_the_next_begin_and_frees_one_place_only():
    async def play():
        turns = Turns(1, longest=0.001)
        async with turns.turn(), asyncio.timeout(60), turns.turn():
            pass
        turns._longest = 60
        return await most_at_once(turns, 4)

    assert asyncio.run(play()) == 1
