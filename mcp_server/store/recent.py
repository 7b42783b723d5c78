"""The entities that each campaign's latest writes looked at, kept so that the next need not fetch them."""

import sys
import threading

MOST_BYTES = 16_000_000
MOST_BYTES_EACH = 500_000
_BYTES_PER_CAMPAIGN = 400

Known = dict[str, str | None]


class Recent:
    """A head hash covers every change that led to it, so what is kept under one can never go stale.

    Another process's write, or a rollback, only leaves the campaign at a hash under which nothing is kept.
    """

    def __init__(self) -> None:
        self._kept: dict[int, tuple[str, Known, int]] = {}
        self._bytes = 0
        self._lock = threading.Lock()

    def take(self, campaign: int, head_hash: str) -> Known:
        """For the caller alone, who may change it."""
        with self._lock:
            kept_at, known = self._drop(campaign)
        return known if kept_at == head_hash else {}

    def keep(self, campaign: int, head_hash: str, known: Known) -> None:
        texts = filter(None, (*known, *known.values()))
        size = _BYTES_PER_CAMPAIGN + sys.getsizeof(known) + sum(map(str.__sizeof__, texts))
        if size > MOST_BYTES_EACH:
            return
        with self._lock:
            self._drop(campaign)
            self._kept[campaign] = head_hash, known, size
            self._bytes += size
            while self._bytes > MOST_BYTES:
                self._drop(next(iter(self._kept)))

    def _drop(self, campaign: int) -> tuple[str, Known]:
        head_hash, known, size = self._kept.pop(campaign, ("", {}, 0))
        self._bytes -= size
        return head_hash, known
