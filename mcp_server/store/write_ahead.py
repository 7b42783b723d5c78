"""Noticing that SQLite's log is full, or that its -wal or -shm file was taken from under open connections.

They exist for as long as any connection is open (sqlite.org/wal.html, section 4). SQLite does not check that,
and would go on committing to a deleted file.
"""

import os
import threading
from pathlib import Path

FULL_BYTES = 4_000_000
"""Near SQLite's own 1,000 pages. It cuts the file back to this size whenever it begins the log anew."""

_Identity = tuple[int, int]


class LogWatch:
    def __init__(self, database: Path) -> None:
        # SQLite follows a link, and keeps its files beside the real one.
        real = os.path.realpath(database)
        self._log, self._index = f"{real}-wal", f"{real}-shm"
        self._lock = threading.Lock()
        self._users: set[object] = set()
        self._files: tuple[_Identity | None, _Identity | None] | None = None
        self._size = 0
        self.is_lost = False

    def used_by(self, connection: object) -> None:
        """After a transaction. From now on this connection keeps the files in being, if there are any."""
        if connection in self._users:
            return
        with self._lock:
            files = identity_at(self._log), identity_at(self._index)
            if all(files):
                self._users.add(connection)
                self._files = self._files or files

    def left_by(self, connection: object) -> None:
        """Before it closes. The last one may remove the files, and then new ones are no fault."""
        with self._lock:
            self._users.discard(connection)
            if not self._users:
                self._files, self._size = None, 0

    def look(self) -> bool:
        """Sets `is_lost` for good. Returns whether the log is full, or may have been emptied."""
        with self._lock:
            if self._files is None:
                return False
            log = _stat(self._log)
            self.is_lost |= (identity(log), identity_at(self._index)) != self._files
            before, self._size = self._size, log.st_size if log else 0
            return self._size > FULL_BYTES or self._size < min(before, FULL_BYTES) or not self._size

    @property
    def has_no_rival(self) -> bool:
        """Whether no other log has taken the place of ours."""
        log = identity_at(self._log)
        index = identity_at(self._index)
        return self._files is not None and log in (None, self._files[0]) and index in (None, self._files[1])


def _stat(path: str) -> os.stat_result | None:
    try:
        return os.stat(path)  # noqa: PTH116 - on every write, and Path's is slower
    except OSError:
        return None


def identity(found: os.stat_result | None) -> _Identity | None:
    return (found.st_dev, found.st_ino) if found else None


def identity_at(path: str) -> _Identity | None:
    return identity(_stat(path))
