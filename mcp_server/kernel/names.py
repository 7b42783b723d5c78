"""Matching names as people type them. A doubtful name is refused with its candidates, never guessed."""

import difflib
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, partial
from itertools import filterfalse
from operator import indexOf
from typing import Any

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic_core import CoreSchema, core_schema

from mcp_server.caching import MEGABYTE, cached
from mcp_server.kernel.errors import InvalidValue, Refusal
from mcp_server.words import Fields, Handle, Joined, Phrase, Public, Secret, Term, glossary, msg, public, term

ARTICLES = frozenset({"the", "a", "an", "der", "die", "das", "den", "dem", "ein", "eine", "einen", "einem"})
CONJUNCTIONS = frozenset({"and", "und"})
SHORTEST_PREFIX = 2
MOST_LISTED = 24
LONGEST_READ = 2000
SHORTEST_PART_OF_A_COMPOUND = 4
FORMS_OF_ADDRESS = frozenset({
    "mr", "mrs", "ms", "miss", "dr", "doc", "prof", "sir", "herr", "frau", "fraulein", "doktor", "doctor",
})  # fmt: skip
_PLURAL_ENDINGS = (
    *((ending, "") for ending in ("s", "es", "en", "n", "e")),
    *(("ies", "y"), ("men", "man"), ("ves", "f"), ("ves", "fe")),
)
_LETTERS_OF_ENDINGS = "".join(map("".join, _PLURAL_ENDINGS))
_WORD = re.compile(r"[^\W_]+")


@cached(4 * MEGABYTE, per_character=10)
def words(text: str) -> tuple[str, ...]:
    bare = text
    if not text.isascii():
        bare = "".join(filterfalse(unicodedata.combining, unicodedata.normalize("NFKD", text)))
    found = _WORD.findall(bare.casefold().replace("'", "").replace("’", ""))
    if len(found) > 1 and found[0] in ARTICLES:
        found = found[1:]
    return tuple(filterfalse(CONJUNCTIONS.__contains__, found)) or (text.strip().casefold(),)


def fold(text: str) -> str:
    """A name without its case, accents, spacing, punctuation and leading article."""
    return "".join(words(text))


def slug(text: str) -> str:
    """An id in snake case for a name that a user made up."""
    return "_".join(words(text))


def _has_word(name: str, word: str) -> bool:
    return any(word in (own, own.removesuffix("s"), own.removesuffix("en")) for own in words(name))


def singulars(folded: str) -> set[str]:
    """All that it could be the plural of, in English or German."""
    return {folded.removesuffix(ending) + own for ending, own in _PLURAL_ENDINGS if folded.endswith(ending)}


@cached()
def rough_stem(name: str) -> str:
    """The same for a name and its plural, and for a few others. It tells quickly which cannot be such."""
    return "".join([word.rstrip(_LETTERS_OF_ENDINGS) for word in words(name)])


def _stands_for(word: str, own: str, *, is_a_noun: bool) -> bool:
    """In either number. A German noun also ends a compound, but a "ring" is no "bowstring"."""
    if word == own:
        return True
    forms, own_forms = (
        [form for form in (each, *singulars(each)) if len(form) > SHORTEST_PREFIX] for each in (word, own)
    )
    if word in own_forms or own in forms:
        return True
    heads = [form.removesuffix(word) for form in own_forms if is_a_noun and form.endswith(word)]
    return any(min(len(word), len(head)) >= SHORTEST_PART_OF_A_COMPOUND for head in heads)


def without_spelt_umlauts(folded: str) -> str:
    return re.sub("(?<=[aou])e", "", folded)


class Vocabulary:
    """Ids and their other names. As `Annotated[str, vocabulary]`, an argument that takes any of them."""

    def __init__(
        self,
        what: str,
        aliases: Mapping[str, Iterable[str]],
        *,
        ids_are_names: bool = True,
        are_made_up: bool = False,
        terms: Callable[[str], Term] | None = None,
        mark: Callable[[object], Public | Secret] = public,
    ) -> None:
        """`what` is the glossary's noun for refusals. Without `ids_are_names`, the first alias is shown.

        `terms` gives the name to show beside an id. For names read from a sheet, `mark` is its `own`.
        Names that `are_made_up` at the table may be called by some of their words.
        """
        self.what, self._are_made_up = what, are_made_up
        self._names = {key: (key, *more) if ids_are_names else tuple(more) for key, more in aliases.items()}
        self._terms, self._mark = terms, mark

    @classmethod
    def of(cls, kind: str, what: str | None = None) -> "Vocabulary":
        """The glossary's ids of one kind, by all their names."""
        return cls(what or kind, glossary(kind), terms=partial(term, kind))

    @property
    def ids(self) -> list[str]:
        return list(self._names)

    def by_alias(self) -> dict[str, str]:
        return {name: key for key, names in self._names.items() for name in names}

    @cached_property
    def _exact(self) -> dict[str, list[str]]:
        index: dict[str, list[str]] = {}
        for key, names in self._names.items():
            for folded in dict.fromkeys(map(fold, names)):
                index.setdefault(folded, []).append(key)
        return index

    def _called(self, folded: str) -> list[str]:
        return self._exact.get(folded, [])

    def find(self, text: str) -> str | None:
        """The id that is called exactly this, spelling aside."""
        keys = self._called(fold(text[:LONGEST_READ]))
        return keys[0] if len(keys) == 1 else None

    def matches(self, text: str) -> list[str]:
        """Every id that the text could mean, from the closest kind of match that finds any."""
        folded = fold(text[:LONGEST_READ])
        if exact := self._called(folded):
            return [text] if text in exact else exact
        loose = without_spelt_umlauts(folded)
        respelt = [
            k for name, keys in self._exact.items() if without_spelt_umlauts(name) == loose for k in keys
        ]
        if respelt:
            return list(dict.fromkeys(respelt))
        # "Goblin 1" is no abbreviation of "Goblin 12".
        if len(folded) < SHORTEST_PREFIX or folded[-1].isdigit():
            return []
        return [
            key
            for key, names in self._names.items()
            if any(fold(name).startswith(folded) or _has_word(name, folded) for name in names)
        ]

    def having_words(self, text: str) -> list[str]:
        """The ids with a name that has every word of the text."""
        wanted = set(words(text[:LONGEST_READ]))
        return [
            key for key, names in self._names.items() if any(wanted <= set(words(name)) for name in names)
        ]

    def meant(self, text: str) -> list[str]:
        """As `matches`, or else by some of the words: "Father Bor" for Father Ignacy Bor."""
        if (found := self.matches(text)) or not self._are_made_up:
            return found
        text = text[:LONGEST_READ]
        said, is_a_noun = words(text), text.strip().rpartition(" ")[2].istitle()
        said = said[1:] if len(said) > 1 and said[0] in FORMS_OF_ADDRESS else said
        if all(map(str.isdecimal, said)):  # "$10" is no "10 foot pole".
            return []

        def fits(name: str) -> bool:
            return all(any(_stands_for(w, own, is_a_noun=is_a_noun) for own in words(name)) for w in said)

        return [key for key, names in self._names.items() if any(map(fits, names))]

    def resolve_option(self, text: str) -> str:
        """An option may also be called by some words of its text, if no other has them."""
        found = [] if self.matches(text) else self.having_words(text)
        return found[0] if len(found) == 1 else self.resolve(text)

    def resolve(self, text: str) -> str:
        keys = self.meant(text)
        if len(keys) == 1:
            return keys[0]
        if keys:
            raise Refusal(msg("name-ambiguous", text=public(text), names=self._list(keys)))
        raise Refusal(self.unknown(text))

    def unknown(self, text: str, *more: Phrase) -> Phrase:
        """The reason for refusing a name, followed by `more`."""
        reason = msg("name-unknown", what=term("noun", self.what), text=public(text[:80]))
        return Joined([reason, self.hints(text), *more], " ")

    def hints(self, text: str) -> Phrase:
        """What may have been meant, and what there is."""
        return Joined([self.suggested(text), self.known()], " ")

    def known(self) -> Phrase:
        return msg("names-known", names=self._list(self.ids))

    def suggested(self, text: str) -> Phrase | None:
        close = difflib.get_close_matches(fold(text[:LONGEST_READ])[:80], self._exact, n=3, cutoff=0.7)
        keys = list(dict.fromkeys(key for name in close for key in self._exact[name]))
        return msg("name-suggested", names=self._list(keys)) if keys else None

    def _list(self, keys: Sequence[str]) -> Public | Secret:
        listed = keys[:MOST_LISTED]
        shown: list[Phrase] = [Handle(self._terms(k)) if self._terms else self._names[k][0] for k in listed]
        return self._mark([*shown, *["…"] * (len(keys) > MOST_LISTED)] or msg("no-names-phrase"))

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_after_validator_function(self._validated, core_schema.str_schema())

    def _validated(self, text: str) -> str:
        try:
            return self.resolve(text)
        except Refusal as refusal:
            raise InvalidValue(refusal.reason) from refusal

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> Fields:
        return {"type": "string", "enum": self.ids}


fold_name = cached()(fold)
"""Quicker for names that are gone through again and again, such as those on a sheet."""


@cached()
def _skeleton(name: str) -> str:
    """Whatever matches a name has its skeleton within that of the name, however its umlauts are spelt."""
    return fold(name).replace("e", "")


def _near(text: str, names: Iterable[str]) -> list[str]:
    wanted = _skeleton(text[:LONGEST_READ])
    return [name for name in names if wanted in _skeleton(name)]


def matches_among(text: str, names: Iterable[str]) -> list[str]:
    """As `Vocabulary.matches`, for names that are looked at once. It indexes only those that come near."""
    near = _near(text, names)
    return Vocabulary("name", dict.fromkeys(near, ())).matches(text) if near else []


def position_of(folded: str, names: Iterable[str]) -> int | None:
    try:
        return indexOf(map(fold_name, names), folded)
    except ValueError:
        return None


class Positions(Vocabulary):
    """Made-up names in a list that keeps changing. Ids are positions; of two equal names the first counts.

    It is made anew for each look, so an exact name is found without an index.
    """

    def __init__(self, what: str, names: Sequence[str], mark: Callable[[object], Public | Secret]) -> None:
        self.what, self._listed, self._mark = what, names, mark
        self._terms, self._are_made_up = None, True

    @cached_property
    def _names(self) -> dict[str, tuple[str, ...]]:  # type: ignore[override]
        first = {fold_name(name): (str(at), (name,)) for at, name in reversed(list(enumerate(self._listed)))}
        return dict(reversed(first.values()))

    def _called(self, folded: str) -> list[str]:
        at = position_of(folded, self._listed)
        return [] if at is None else [str(at)]

    def matches(self, text: str) -> list[str]:
        if exact := self._called(fold(text[:LONGEST_READ])):
            return exact
        firsts: dict[str, str] = {}
        for name in _near(text, self._listed):
            firsts.setdefault(fold_name(name), name)
        return [str(self._listed.index(name)) for name in matches_among(text, firsts.values())]
