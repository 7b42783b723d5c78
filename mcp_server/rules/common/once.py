"""What a call works out for one sheet and needs again for the next."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar
from weakref import WeakKeyDictionary

from mcp_server.kernel import Table

P = ParamSpec("P")
R = TypeVar("R")


def once_a_call(function: Callable[Concatenate[Table, P], R]) -> Callable[Concatenate[Table, P], R]:
    """For a function that reads only settings and content from the table, and tells it nothing."""
    by_table: WeakKeyDictionary[Table, dict[Hashable, R]] = WeakKeyDictionary()

    @wraps(function)
    def keeping(table: Table, /, *arguments: P.args, **named: P.kwargs) -> R:
        known, key = by_table.get(table), (*arguments, *named.items())
        if known is None:
            known = by_table[table] = {}
        if key not in known:
            known[key] = function(table, *arguments, **named)
        return known[key]

    return keeping
