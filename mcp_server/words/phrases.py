"""Something to be said, as a value. It has no language and no reader yet."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeAlias, TypeVar

from mcp_server.words.files import LANGUAGES

Fields: TypeAlias = dict[str, Any]
"""Part of a result: JSON, in which any value may be a phrase and any key a `Term`."""


@dataclass(frozen=True, slots=True)
class Message:
    """An id of the catalogue with its values. `msg` makes one."""

    id: str
    values: Mapping[str, Any] = field(default_factory=dict, hash=False)


@dataclass(frozen=True, slots=True)
class Term:
    """Something with an id. Sentences and people get its name, and a structured result gets the id.

    The name is the first there is of `called`, `names`, the glossary's for `kind`, and the id itself.
    """

    id: str
    kind: str = ""
    names: tuple[str, ...] = ()
    called: "Phrase | None" = None


@dataclass(frozen=True, slots=True)
class Handle:
    """A term that a caller passes back, so that the narrator needs its id even in a sentence."""

    term: Term


@dataclass(frozen=True, slots=True)
class Localised:
    """A text quoted from content, as [English, German]. One string serves both."""

    texts: tuple[str, ...]


@dataclass(frozen=True, slots=True, init=False)
class Joined:
    """Parts with a separator. Those that a reader may not have are left out."""

    parts: "tuple[Phrase, ...]"
    separator: str

    def __init__(self, parts: "Several[Phrase | Public | None]", separator: str = ", ") -> None:
        object.__setattr__(self, "parts", tuple(map(_opened, filter(None, parts))))
        object.__setattr__(self, "separator", separator)


@dataclass(frozen=True, slots=True)
class Secret:
    """For the GM alone. Others get `instead`, or a wording that does without it."""

    value: Any
    instead: Any = None


@dataclass(frozen=True, slots=True)
class Public:
    """A value that anyone may be told, on its way into a message."""

    value: Any


Phrase: TypeAlias = str | Message | Term | Handle | Localised | Joined | Secret
"""A bare string is open text that is never translated, such as a name or a user's own words."""


class Named(Protocol):
    @property
    def name(self) -> str: ...


T_co = TypeVar("T_co", covariant=True)


class Several(Protocol[T_co]):
    """A collection that is not a string: the `__contains__` of a string takes only strings."""

    def __iter__(self) -> Iterator[T_co]: ...

    def __contains__(self, item: object, /) -> bool: ...


Marked: TypeAlias = Message | Term | Handle | Localised | Joined | Secret | Public | Named
Given: TypeAlias = Marked | Several[Marked]
"""What a message takes. A bare number or string is missing on purpose: say who may know it."""

_PHRASES = (Message, Term, Handle, Localised, Joined, Secret)


def msg(message_id: str, /, **values: Given) -> Message:
    """Pass a literal id: a test holds each call against the catalogues."""
    return Message(message_id, {name: _closed(value) for name, value in values.items()})


def public(value: object) -> Public:
    return Public(_plain(value))


def secret(value: object) -> Secret:
    return Secret(_plain(value))


def term(kind: str, key: str) -> Term:
    return Term(key, kind)


def in_language(texts: Sequence[str], language: str) -> str:
    """From [English, German, others…]."""
    at = LANGUAGES.index(language)
    return texts[at] if at < len(texts) else texts[0] if texts else ""


def _opened(value: Any) -> Any:
    return value.value if type(value) is Public else value


def _plain(value: Any) -> Any:
    value = _opened(value)
    if value is None or isinstance(value, (str, int, float, *_PHRASES)):
        return value
    if hasattr(value, "name"):
        return value.name
    return list(map(_plain, value)) if hasattr(value, "__iter__") else str(value)


def _closed(value: Any) -> Any:
    """Whatever was not marked open becomes a secret."""
    if isinstance(value, (Public, *_PHRASES)) or hasattr(value, "name"):
        return _plain(value)
    if hasattr(value, "__iter__") and not isinstance(value, str):
        return list(map(_closed, value))
    return secret(value)
