"""Ready things in TOML, such as gear, opponents and skills, found by any of their names."""

import copy
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Annotated, Generic, Protocol, Self, TypeVar

from pydantic import BeforeValidator

from mcp_server.kernel import Vocabulary, fold
from mcp_server.kernel.content import Content, read_data
from mcp_server.words import Fields, Term, in_language

_SPELT_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def listed(names: str | list[str] | tuple[str, ...]) -> list[str] | tuple[str, ...]:
    return (names,) if isinstance(names, str) else names


Texts = Annotated[tuple[str, ...], BeforeValidator(listed)]
"""English, German, and for a name any others. One string serves both languages."""


class Entry(Content):
    name: Texts = ()


class Listed(Protocol):
    @property
    def name(self) -> tuple[str, ...]: ...

    @classmethod
    def model_validate(cls, obj: object) -> Self: ...


E = TypeVar("E", bound=Listed)


class Catalogue(Mapping[str, E], Generic[E]):
    """Entries by id. The files are read on first use, and an entry is checked when it is first needed."""

    def __init__(
        self,
        what: str,
        model: type[E],
        *files: Path,
        section: str | None = None,
        plural_s: bool = False,
        spelt_umlauts: bool = False,
    ) -> None:
        """`what` is the noun for refusals, and `section` the files' table that holds the entries.

        With `plural_s` "daggers" finds the dagger, and with `spelt_umlauts` "Baer" finds the Bär.
        """
        self._what, self._model, self._files, self._section = what, model, files, section
        self._plural_s, self._spelt_umlauts = plural_s, spelt_umlauts
        self._own: Mapping[str, E] = {}
        self._checked: dict[str, E] = {}

    @property
    def model(self) -> type[E]:
        return self._model

    def with_own(self, own: Mapping[str, E]) -> Self:
        """With a table's own entries, which replace those of the same id. Keep it: it indexes names anew."""
        if not own:
            return self
        both = copy.copy(self)
        both._own = own
        for index in ("names", "_german_longest_first"):
            vars(both).pop(index, None)
        return both

    @cached_property
    def _written(self) -> dict[str, tuple[Path, Fields]]:
        found: dict[str, tuple[Path, Fields]] = {}
        for file in self._files:
            entries = read_data(file)[self._section] if self._section else read_data(file)
            found |= {key: (file, fields) for key, fields in entries.items()}
        return found

    def __getitem__(self, key: str) -> E:
        if key in self._own:
            return self._own[key]
        if key not in self._checked:
            self._checked[key] = self._model.model_validate(self._written[key][1])
        return self._checked[key]

    def __contains__(self, key: object) -> bool:
        return key in self._own or key in self._written

    def __iter__(self) -> Iterator[str]:
        return iter({**self._written, **self._own})

    def __len__(self) -> int:
        return len(self._written.keys() | self._own.keys())

    def file_of(self, key: str) -> Path:
        return self._written[key][0]

    def names_of(self, key: str) -> tuple[str, ...]:
        if key in self._own:
            return self._own[key].name
        return tuple(listed(self._written[key][1].get("name", ())))

    def term(self, key: str) -> Term:
        """Also for an id that is not listed, such as a skill that a table made up."""
        return Term(key, names=self.names_of(key)[:2] if key in self else (key.replace("_", " "),))

    @cached_property
    def names(self) -> Vocabulary:
        spellings = {key: self._spellings(self.names_of(key)) for key in self}
        return Vocabulary(self._what, spellings, terms=self.term)

    @cached_property
    def _german_longest_first(self) -> list[tuple[str, str]]:
        german = [(in_language(self.names_of(key), "de"), key) for key in self]
        return [(fold(name), key) for name, key in sorted(german, key=lambda each: -len(each[0]))]

    def ending_a_compound(self, word: str) -> list[E]:
        """The entries whose German name ends a folded word, the longest first."""
        return [self[key] for name, key in self._german_longest_first if word.endswith(name)]

    def _spellings(self, names: tuple[str, ...]) -> tuple[str, ...]:
        if not self._spelt_umlauts:
            return names
        return (*names, *(name.lower().translate(_SPELT_UMLAUTS) for name in names))

    def find(self, name: str) -> str | None:
        """The id of the entry that is called exactly this. Never a near match."""
        return self.names.find(name) or (self.names.find(name.removesuffix("s")) if self._plural_s else None)

    def named(self, name: str) -> E | None:
        key = self.find(name)
        return self[key] if key else None
