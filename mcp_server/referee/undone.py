"""Which entries were taken back. Older ones are filed in pages, so that an undo never rewrites them all."""

from collections.abc import Collection, Iterable
from itertools import groupby

from mcp_server.caching import MEGABYTE, cached
from mcp_server.kernel.campaign import UNDONE, Undone
from mcp_server.kernel.state import Changes, Entities

PAGE = 128
MOST_UNFILED = 16


@cached(2 * MEGABYTE)
def listed_in(stored: str | None) -> frozenset[int]:
    return frozenset(Undone.model_validate_json(stored or "{}").entries)


def _page_key(number: int) -> str:
    return f"{UNDONE}:{number // PAGE}"


def _dumped(numbers: Iterable[int]) -> str:
    return Undone(entries=sorted(numbers)).dump()


class UndoneEntries:
    def __init__(self, state: Entities) -> None:
        self._state = state
        self._unfiled = listed_in(state.entity(UNDONE))

    def __contains__(self, number: int) -> bool:
        if not self._unfiled:
            return False
        return number in self._unfiled or number in listed_in(self._state.entity(_page_key(number)))

    def all(self, head: int) -> list[int]:
        pages = (self._state.entity(_page_key(first)) for first in range(0, head + 1, PAGE))
        return sorted(self._unfiled.union(*map(listed_in, pages))) if self._unfiled else []

    def changes_adding(self, numbers: Collection[int]) -> Changes:
        """Those of the latest undo are never filed, so its entry tells what it took back."""
        if len(self._unfiled) < MOST_UNFILED:
            return {UNDONE: _dumped({*self._unfiled, *numbers})}
        pages = groupby(sorted(self._unfiled), _page_key)
        filed = {key: _dumped({*listed_in(self._state.entity(key)), *page}) for key, page in pages}
        return {**filed, UNDONE: _dumped(numbers)}
