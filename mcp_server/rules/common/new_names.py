"""The names that new characters get, and those that nobody may have."""

import itertools
import re

from mcp_server.kernel import Refusal, Table, fold
from mcp_server.kernel.view import PARTY
from mcp_server.rules.common.fights import options
from mcp_server.words import msg, public

RESERVED_NAMES = PARTY | {"dead"}


def check_name_is_free(table: Table, name: str) -> None:
    if fold(name) in RESERVED_NAMES:
        raise Refusal(msg("name-reserved", name=public(name)))
    # Not the vocabulary, which would be built anew for each of a hundred arrivals.
    if fold(name) in map(fold, table.roster.names.values()):
        raise Refusal(msg("name-taken", name=public(name)))


_ENGLISH_PLURALS = (
    (r"(?<=[^aeiou])(?<!zomb)(?<!pix)(?<!brown)(?<!faer)(?<!gen)(?<!kelp)(?<!k)(?<!valkyr)ies$", "y"),
    (r"(?<!speci)(?<!\bo)(?<=m)en$", "an"),
    (r"(?:(?<=l)|(?<=thie)|(?<=dwar))ves$", "f"),
)
# No rule gives a German singular, so these are only the endings of common opponents.
_GERMAN_PLURALS = (
    (r"(harpyie|mumie|furie|bestie|wache|ratte|spinne|hexe|schlange|echse|krähe|leiche|riese)n$", r"\1"),
    (r"(drache|schurke|katze|kröte|wespe|ameise|hyäne|matrose|scherge|schütze)n$", r"\1"),
    (r"(hund|knecht|skelett|troll|kobold|zwerg|ghul|dieb)e$", r"\1"),
    (r"(bandit|soldat|pirat|kultist|gardist|polizist|dämon|bär)en$", r"\1"),
    (r"(?<=w)ölfe$", "olf"),
)
_IRREGULAR = {"en": _ENGLISH_PLURALS, "de": _GERMAN_PLURALS}


def singular(table: Table, name: str, count: int) -> str:
    if count > 1 and options.is_on(table, "common_sense"):
        for plural, own in _IRREGULAR.get(table.settings.language, ()):
            name = re.sub(plural, own, name, flags=re.IGNORECASE)
    name = re.sub(r"(?<=[^su])s$", "", name) if count > 1 else name
    return name[0].upper() + name[1:]


def free_numbered_names(table: Table, stem: str, count: int) -> list[str]:
    names = (f"{stem} {number}" for number in itertools.count(1))
    return list(itertools.islice((name for name in names if not table.roster.vocabulary.find(name)), count))
