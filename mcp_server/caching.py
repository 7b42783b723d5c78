"""Caches of what is made from somebody's text, bounded by bytes since an entry can be of any size."""

import functools
import sys
from collections.abc import Callable
from functools import cache, wraps
from typing import TYPE_CHECKING, Any, ParamSpec, TypeVar, cast

MEGABYTE = 1_000_000
_BYTES_PER_ENTRY = 500
_CHARACTERS_PER_VALUE = 8
_SEVERAL = (tuple, frozenset)

P = ParamSpec("P")
R = TypeVar("R")

if TYPE_CHECKING or sys.version_info >= (3, 12):
    from functools import cached_property as cached_property
else:

    class cached_property(functools.cached_property):
        """Without the lock that Python 3.11 takes for all instances at once."""

        def __get__(self, instance, owner=None):
            if instance is None:
                return self
            value = instance.__dict__[self.attrname] = self.func(instance)
            return value


def cached(
    most_bytes: int = MEGABYTE, *, per_character: int = 20, result_bytes: Callable[[Any], int] | None = None
) -> Callable[[Callable[P, R]], Callable[P, R]]:
    """Keeps a function's results until they fill `most_bytes`, and then starts afresh.

    An entry is reckoned by the length of its arguments, and by `result_bytes` where they do not tell.
    Only a miss is weighed, so a hit costs no more than with `functools.cache`.
    """

    def decorate(function: Callable[P, R]) -> Callable[P, R]:
        held = 0

        @cache
        @wraps(function)
        def keeping(*arguments: Any, **named: Any) -> R:
            nonlocal held
            result = function(*arguments, **named)
            size = _BYTES_PER_ENTRY + per_character * _characters((*arguments, *named.values()))
            size += result_bytes(result) if result_bytes else 0
            held += size
            if held > most_bytes:
                keeping.cache_clear()
                held = size
            return result

        return cast(Callable[P, R], keeping)

    return decorate


def _characters(value: object) -> int:
    if isinstance(value, str):
        return _CHARACTERS_PER_VALUE + len(value)
    return _CHARACTERS_PER_VALUE + (sum(map(_characters, value)) if isinstance(value, _SEVERAL) else 0)
