"""How long a SQLite store is held, as another process that wants to write finds it."""

import multiprocessing
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from multiprocessing.connection import Connection

SECONDS_BETWEEN_TRIES = 0.002


def _watch(file: str, asker: Connection) -> None:
    with closing(sqlite3.connect(file, timeout=0, isolation_level=None)) as database:
        longest, last_free = 0.0, time.perf_counter()
        while True:
            is_asked = asker.poll(SECONDS_BETWEEN_TRIES)
            try:
                database.executescript("BEGIN IMMEDIATE; ROLLBACK")
            except sqlite3.OperationalError:
                continue
            now = time.perf_counter()
            longest, last_free = max(longest, now - last_free), now
            if is_asked:
                asker.recv()
                asker.send(longest)
                longest = 0.0


class LockWatch:
    def __init__(self, pipe: Connection) -> None:
        self._pipe = pipe

    def longest(self) -> float:
        """The longest wait since it was last asked, in seconds."""
        self._pipe.send(None)
        return float(self._pipe.recv())


@contextmanager
def watching(file: str) -> Iterator[LockWatch]:
    spawning = multiprocessing.get_context("spawn")
    ours, theirs = spawning.Pipe()
    process = spawning.Process(target=_watch, args=(file, theirs))
    process.start()
    try:
        yield LockWatch(ours)
    finally:
        process.kill()
        process.join()
