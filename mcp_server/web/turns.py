"""Calls take turns at the processor. Many threads at once spend it on handing each other Python's lock."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

AT_ONCE = 3
LONGEST_TURN = 0.05
"""Seconds. A call that takes longer goes on beside the others, since it may only be waiting for the store."""


class Turns:
    def __init__(self, at_once: int = AT_ONCE, longest: float = LONGEST_TURN) -> None:
        self._free, self._longest = asyncio.Semaphore(at_once), longest

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        await self._free.acquire()
        is_over = False

        def end() -> None:
            nonlocal is_over
            if not is_over:
                is_over = True
                self._free.release()

        timer = asyncio.get_running_loop().call_later(self._longest, end)
        try:
            yield
        finally:
            timer.cancel()
            end()
