"""The entities that each campaign's latest writes looked at, kept so that the next need not fetch them."""

import threading

MOST_CAMPAIGNS = 128
MOST_TEXT_EACH = 250_000

Known = dict[str, str | None]


class Recent:
    """A head hash covers every change that led to it, so what is kept under one can never go stale.

    Another process's write, or a rollback, only leaves the campaign at a hash under which nothing is kept.
    """

    def __init__(self) -> None:
        self._kept: dict[int, tuple[str, Known]] = {}
        self._lock = threading.Lock()

    def take(self, campaign: int, head_hash: str) -> Known:
        """For the caller alone, who may change it."""
        with self._lock:
            kept_at, known = self._kept.pop(campaign, ("", {}))
        return known if kept_at == head_hash else {}

    def keep(self, campaign: int, head_hash: str, known: Known) -> None:
        if sum(map(len, filter(None, (*known, *known.values())))) > MOST_TEXT_EACH:
            return
        with self._lock:
            self._kept[campaign] = head_hash, known
            if len(self._kept) > MOST_CAMPAIGNS:
                del self._kept[next(iter(self._kept))]
