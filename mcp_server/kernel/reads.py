"""Which arguments of a call its rule has read."""

from collections.abc import Iterator
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any, Self

from pydantic import BaseModel

_WATCHED: ContextVar[dict[int, set[str]] | None] = ContextVar("watched", default=None)
_PLAIN = (str, int)
_watched, _attribute = _WATCHED.get, object.__getattribute__


class Watched(BaseModel):
    """Reading a field counts as applying it. `vars(arguments)` looks without that."""

    if not TYPE_CHECKING:

        def __getattribute__(self, name):
            if (watched := _watched()) and (read := watched.get(id(self))) is not None:
                read.add(name)
            return _attribute(self, name)

    def __copy__(self) -> Self:
        copy = super().__copy__()
        if (watched := _watched()) and id(self) in watched:
            watched[id(copy)] = watched[id(self)]
            _KEPT.get().append(copy)
        return copy


_KEPT: ContextVar[list[Watched]] = ContextVar("kept")


class Reads:
    """Watches a command, at every depth, inside each `with`."""

    def __init__(self, command: Watched) -> None:
        self.command = command
        self._read: dict[int, set[str]] = {id(each): set() for each in within(command)}
        self._copies: list[Watched] = []  # Kept alive, so that no other object gets their ids.

    def __enter__(self) -> None:
        self._tokens = _WATCHED.set(self._read), _KEPT.set(self._copies)

    def __exit__(self, *error: object) -> None:
        _WATCHED.reset(self._tokens[0])
        _KEPT.reset(self._tokens[1])

    def unread(self) -> list[tuple[str, Any]]:
        """Each given argument that was not read, with its value."""
        return list(self._unread(self.command))

    def _unread(self, arguments: Watched) -> Iterator[tuple[str, Any]]:
        read, given = self._read[id(arguments)], _attribute(arguments, "__pydantic_fields_set__")
        if "given" in read and arguments is not self.command:
            return
        for name, value in _attribute(arguments, "__dict__").items():
            if name not in given:
                continue
            if name in read:
                for part in _parts(value):
                    yield from self._unread(part)
            elif value != (field := type(arguments).model_fields[name]).default:
                yield field.alias or name, value


def within(arguments: Watched) -> Iterator[Watched]:
    """The arguments themselves, and every object among them."""
    yield arguments
    for value in filter(None, _attribute(arguments, "__dict__").values()):
        for part in _parts(value):
            yield from within(part)


def _parts(value: object) -> list[Watched]:
    if isinstance(value, _PLAIN):
        return []
    return [each for each in (value if isinstance(value, list) else [value]) if isinstance(each, Watched)]
