"""People, weapons and professions as people name them: "Pistole 08", ".25 automatic", "army surgeon"."""

import re
import tomllib
from functools import cache

from mcp_server.caching import cached
from mcp_server.kit import Character, Table, fold, words
from mcp_server.rules.common.fights import options
from mcp_server.rules.d20.catalogue import DATA, PROFESSIONS, SKILLS, WEAPONS

_AFTERTHOUGHT = re.compile(
    r"[(,]| (?:with|mit|in|im|from|aus|of|for|für|at|an|der|bei|außer|a\. ?d\.?)(?: |$)", re.IGNORECASE
)
_WHEREABOUTS = re.compile(r"[(:]| (?:in|im|on|am|auf|from|vom|aus|for|für) ", re.IGNORECASE)
_SEVERAL = re.compile(r", | (?:and|und|&|turned) | ?/ ?")
_MODEL = re.compile(r".*\d.*|mk|mark|model|modell|no|nr|[ivx]+|ppk?")
_GOOD_AT = re.compile(r"(?:good|skilled|handy|gut|geschickt|geübt) (?:with|at|in|mit|im) (.+)", re.IGNORECASE)
_WEAPON_ENDINGS = (
    *("revolver", "pistole", "gewehr", "flinte", "armbrust", "dolch", "axt", "beil", "knuppel", "sabel"),
    *("rasiermesser", "messer", "schwert", "degen", "machete", "sichel", "schere", "skalpell", "bajonett"),
    *("vorschlaghammer", "hammer", "schaufel", "spaten", "knife", "dagger", "sword"),
)
_ONLY_ENDS_SO = re.compile(
    "(?:durch|halb|belichtungs|entfernungs|strahlungs|spannungs|keits|hohen|tiefen|winkel|neigungs|druck"
    "|zeit|wind|regen|strom|puls|fieber|land|reifen|zucker)messer$|(?:pass|cross|cuss)word$"
)


def is_read(table: Table) -> bool:
    """Release 1.0 took such words as colour."""
    return options.is_on(table, "common_sense")


def someone(table: Table, name: str | None) -> Character | None:
    """Where a `target` may as well be a door or a book."""
    names = table.roster.vocabulary
    found = (names.meant if is_read(table) else names.matches)(name) if name else []
    return table.by_id(found[0]) if len(found) == 1 else None


def someone_else(table: Table, name: str | None, actor: Character) -> Character | None:
    other = someone(table, name)
    return None if other is actor else other


@cache
def _names(kind: str) -> dict[str, str]:
    return {fold(name): key for name, key in _as_written(kind).items()}


@cache
def _as_written(kind: str) -> dict[str, str]:
    others = tomllib.loads((DATA / "everyday.toml").read_text(encoding="utf-8"))[kind]
    listed = WEAPONS if kind == "weapons" else PROFESSIONS
    own = {name: key for key in listed if kind not in ("knacks", "talents") for name in listed.names_of(key)}
    return {name: key for key, names in others.items() for name in names} | own


def other_names(weapon: str) -> list[str]:
    return [name for name, key in _as_written("weapons").items() if key == weapon]


@cache
def _german(kind: str) -> list[str]:
    """They are the capitalised ones. English endings would make a driver of a screwdriver."""
    return [fold(name) for name in _as_written(kind) if name[0].isupper()]


def _by_last_words(kind: str, parts: tuple[str, ...]) -> str | None:
    return next(filter(None, (_names(kind).get("".join(parts[at:])) for at in range(len(parts)))), None)


@cached()
def weapon(name: str) -> str | None:
    """The last words decide, after any model number: "Luger holster" is no weapon."""
    parts = words(_AFTERTHOUGHT.split(name)[0] or name)
    bare = parts
    while len(bare) > 1 and _MODEL.fullmatch(bare[-1]):
        bare = bare[:-1]
    # A number alone is a calibre only with its dot: "room 38" is none.
    tried = [each for each in (bare, parts) if not each[-1].isdigit() or f".{each[-1]}" in name]
    found = next(filter(None, (_by_last_words("weapons", each) for each in tried)), None)
    if found or _ONLY_ENDS_SO.search(bare[-1]):
        return found
    return next((_names("weapons")[end] for end in _WEAPON_ENDINGS if bare[-1].endswith(end)), None)


def is_the_thing_itself(said: str, name: str) -> bool:
    """Whether these are whole words of the name, and not of where the thing is from or what it shows."""
    itself = words(_WHEREABOUTS.split(name)[0] or name)
    own = {
        word.removesuffix(ending)
        for word in (*itself, fold(name))
        for ending in ("", "s", "es", "e", "n", "en")
    }
    return fold(said) in own or own.issuperset(words(said))


def profession(written: str) -> str | None:
    """Of "pilot and mechanic", the first that is known."""
    return next(iter(_trades("professions", written)), None)


def knacks(written: str) -> list[str]:
    """The skill that each of the trades is known for."""
    trades = filter(None, _SEVERAL.split(written))
    own = (
        _trades("knacks", trade) or [PROFESSIONS[key].knack for key in _trades("professions", trade)]
        for trade in trades
    )
    return [skill for skills in own for skill in skills]


def talents(written: str) -> list[str]:
    """The skills in "good with locks and lies", if each part names one."""
    found = _GOOD_AT.fullmatch(written)
    parts = filter(str.strip, _SEVERAL.split(found[1])) if found else ()
    skills = [SKILLS.find(part) or _names("talents").get(fold(part)) for part in parts]
    return list(filter(None, skills)) if all(skills) else []


def _trades(kind: str, written: str) -> list[str]:
    """Also by the end of a German compound, and in its feminine form."""
    found = []
    for trade in filter(str.strip, _SEVERAL.split(written)):
        parts = words(_AFTERTHOUGHT.split(trade)[0] or trade)
        forms = (parts[-1], parts[-1].removesuffix("in"))
        fitting = [name for name in _german(kind) if any(form.endswith(name) for form in forms)]
        found.append(_by_last_words(kind, parts) or _names(kind).get(max(fitting, key=len, default="")))
    return [key for key in found if key]
