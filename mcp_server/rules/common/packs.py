"""A table's own gear, opponents and the like, from content packs, laid over a game's catalogues."""

import re
from collections.abc import Sequence
from typing import Any, Generic

from pydantic import Field

from mcp_server.caching import MEGABYTE, cached
from mcp_server.kernel import Stored, Table, Vocabulary
from mcp_server.kernel.content import Content
from mcp_server.kernel.pack import Pack
from mcp_server.rules.common.catalogue import Catalogue, E
from mcp_server.words import Fields, msg, public

MOST_ENTRIES = 300
LONGEST_NAME = 80
_ID = re.compile(r"\w{1,60}")


class Kept(Stored):
    entries: dict[str, Fields] = Field(default_factory=dict)
    """As they were written."""


class Shelf(Generic[E]):
    """One catalogue, which a pack extends under `[<rules>.<section>.<id>]`."""

    def __init__(self, rules: str, section: str, catalogue: Catalogue[E]) -> None:
        self.rules, self.section, self.catalogue = rules, section, catalogue
        self._key = f"{rules}:{section}"

    def of(self, table: Table) -> Catalogue[E]:
        stored = table.drafts.text(self._key)
        return _with_own(self, stored) if stored else self.catalogue

    def keep(self, table: Table, pack: Pack, added: object) -> None:
        where = (self.rules, self.section)
        if not isinstance(added, dict) or not all(isinstance(fields, dict) for fields in added.values()):
            raise pack.refusal(where, msg("pack-needs-tables", section=public(".".join(where))))
        kept = Kept.model_validate_json(table.drafts.text(self._key) or "{}")
        model: Any = self.catalogue.model
        for key, fields in added.items():
            # An entry that replaces a ready one keeps its names, and a new one is called after its id.
            named = {
                "name": list(self.catalogue.names_of(key)) if key in self.catalogue else key.replace("_", " ")
            }
            entry: Content = pack.validate(model, named | fields, (*where, key))
            names = getattr(entry, "name", ())
            if not (_ID.fullmatch(key) and names and all(0 < len(n.strip()) <= LONGEST_NAME for n in names)):
                raise pack.refusal((*where, key), msg("pack-bad-name", limit=public(LONGEST_NAME)))
            kept.entries[key] = named | fields
        if len(kept.entries) > MOST_ENTRIES:
            raise pack.refusal(where, msg("pack-too-many", limit=public(MOST_ENTRIES)))
        table.drafts.replace(self._key, kept.dump())
        listed = self.of(table)
        for key in added:
            for name in listed.names_of(key):
                if listed.names.find(name) != key:
                    raise pack.refusal((*where, key), msg("pack-name-taken", name=public(name)))


@cached(8 * MEGABYTE)
def _with_own(shelf: Shelf[Any], stored: str) -> Catalogue[Any]:
    written, catalogue = Kept.model_validate_json(stored).entries, shelf.catalogue
    return catalogue.with_own({key: catalogue.model.model_validate(each) for key, each in written.items()})


class Loader:
    """A rule set's `load_pack`."""

    def __init__(self, shelves: Sequence[Shelf[Any]]) -> None:
        self._rules, self._by_section = shelves[0].rules, {shelf.section: shelf for shelf in shelves}
        self.tables = {f"{shelf.section}.ID": shelf.catalogue.model for shelf in shelves}
        """As `Book.pack_tables` gives them."""

    def __call__(self, table: Table, pack: Pack, sections: Fields) -> None:
        for section, added in sections.items():
            if section not in self._by_section:
                known = Vocabulary("field", dict.fromkeys((*self._by_section, "numbers"), ()))
                raise pack.refusal((self._rules, section), known.unknown(section))
            self._by_section[section].keep(table, pack, added)


def loader(*shelves: Shelf[Any]) -> Loader:
    return Loader(shelves)
