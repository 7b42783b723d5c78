"""Standard input and output on the event loop. The SDK's own go through three threads for every call."""

import os
import select
import stat
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from typing import Any

import anyio

_CHUNK = 65_536


class _Lines:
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


class _Writer:
    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self._room = select.poll()
        self._room.register(descriptor, select.POLLOUT)

    async def write(self, text: str) -> None:
        """Never blocks the loop, or a client that writes before it reads would wait for ever."""
        left = memoryview(text.encode())
        while left:
            if not self._room.poll(0):
                await anyio.wait_writable(self._descriptor)
            left = left[os.write(self._descriptor, left[: select.PIPE_BUF]) :]

    async def flush(self) -> None:
        """Nothing is buffered."""


def _is_a_pipe(descriptor: int) -> bool:
    mode = os.fstat(descriptor).st_mode
    return stat.S_ISFIFO(mode) or stat.S_ISSOCK(mode)


@contextmanager
def standard_pipes() -> Iterator[tuple[Any, ...]]:
    """The streams for `stdio_server`, or none where the loop cannot wait on them and the SDK's must do."""
    if sys.platform == "win32" or sys.stderr is None or not (_is_a_pipe(0) and _is_a_pipe(1)):
        yield ()
        return
    wire = os.dup(1)
    os.dup2(2, 1)  # As in the SDK, a stray print must miss the wire.
    try:
        yield _Lines(0), _Writer(wire)
    finally:
        sys.stdout.flush()
        os.dup2(wire, 1)
        os.close(wire)
