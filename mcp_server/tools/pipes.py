"""Standard input and output on the event loop. The SDK's own go through three threads for every call."""

import os
import select
import stat
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager

import anyio

_CHUNK = 65_536


class Lines:
    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor

    async def __aiter__(self) -> AsyncIterator[str]:
        begun = bytearray()
        while chunk := await self._read():
            *ended, rest = chunk.split(b"\n")
            for end in ended:
                yield (begun + end + b"\n").decode(errors="replace")
                begun.clear()
            begun += rest
        if begun:
            yield begun.decode(errors="replace")

    async def _read(self) -> bytes:
        await anyio.wait_readable(self._descriptor)
        return os.read(self._descriptor, _CHUNK)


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
