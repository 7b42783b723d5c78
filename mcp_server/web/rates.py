"""How often each seat may call."""

import threading
import time
from collections.abc import Callable, Hashable


class RateLimit:
    """A bucket for each caller that holds a minute's requests and refills evenly."""

    def __init__(self, per_minute: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._per_minute = per_minute
        self._clock = clock
        self._buckets: dict[Hashable, tuple[float, float]] = {}
        self._lock = threading.Lock()

    def wait(self, caller: Hashable) -> float:
        """0 if the request may pass, and is then counted; otherwise the seconds until one may."""
        with self._lock:
            now = self._clock()
            left, since = self._buckets.get(caller, (self._per_minute, now))
            left = min(self._per_minute, left + (now - since) * self._per_minute / 60)
            if left < 1:
                return (1 - left) * 60 / self._per_minute
            self._buckets[caller] = (left - 1, now)
            return 0
