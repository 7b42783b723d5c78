"""Standard input and output on the event loop. The SDK's own go through three threads for every call."""

import asyncio
import os
import select
import stat
import sys
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager

import anyio

_CHUNK = 65_536


class Lines:
    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self._begun = bytearray()
        self._whole: deque[str] = deque()
        self._is_over = False

    async def left_by(self, takes: Callable[[str], bool]) -> AsyncIterator[str]:
        """Those that it does not take. It gets each line as it comes in, with no task to wake first."""
        loop = asyncio.get_running_loop()

        def on_readable(left: asyncio.Future[str | None]) -> None:
            if left.done():
                return
            try:
                self._read()
                if (line := self._next_left(takes)) or self._is_over:
                    left.set_result(line)
            except Exception as error:
                left.set_exception(error)

        while (line := self._next_left(takes)) or not self._is_over:
            if not line:
                left = loop.create_future()
                loop.add_reader(self._descriptor, on_readable, left)
                try:
                    line = await left
                finally:
                    loop.remove_reader(self._descriptor)
            if line:
                yield line

    def _next_left(self, takes: Callable[[str], bool]) -> str | None:
        while self._whole:
            if not takes(line := self._whole.popleft()):
                return line
        return None

    def _read(self) -> None:
        chunk = os.read(self._descriptor, _CHUNK)
        self._is_over = not chunk
        *ended, rest = chunk.split(b"\n") if chunk or not self._begun else (b"", b"")
        for end in ended:
            self._whole.append((self._begun + end + b"\n").decode(errors="replace"))
            self._begun.clear()
        self._begun += rest


class Writer:
    """Never blocks the loop, or a client that writes before it reads would wait for ever."""

    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self._room = select.poll()
        self._room.register(descriptor, select.POLLOUT)
        self._left = bytearray()
        self._flushing = anyio.Lock()

    def write(self, data: bytes = b"") -> bool:
        """Whether all is written. What found no room waits for `flush`."""
        self._left += data
        while self._left and self._room.poll(0):
            del self._left[: os.write(self._descriptor, self._left[: select.PIPE_BUF])]
        return not self._left

    async def flush(self) -> None:
        async with self._flushing:
            while not self.write():
                await anyio.wait_writable(self._descriptor)


def _is_a_pipe(descriptor: int) -> bool:
    mode = os.fstat(descriptor).st_mode
    return stat.S_ISFIFO(mode) or stat.S_ISSOCK(mode)


@contextmanager
def standard_pipes() -> Iterator[tuple[Lines, Writer] | None]:
    """None where the loop cannot wait on them, and the SDK's streams must do."""
    if sys.platform == "win32" or sys.stderr is None or not (_is_a_pipe(0) and _is_a_pipe(1)):
        yield None
        return
    wire = os.dup(1)
    os.dup2(2, 1)  # As in the SDK, a stray print must miss the wire.
    try:
        yield Lines(0), Writer(wire)
    finally:
        sys.stdout.flush()
        os.dup2(wire, 1)
        os.close(wire)
