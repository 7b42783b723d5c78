"""What the tags on an item or on damage say, in English or German."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Literal

from mcp_server.caching import cached
from mcp_server.dice import parse
from mcp_server.kernel import Character, Item, Vocabulary
from mcp_server.kernel.names import fold, slug
from mcp_server.words import Joined, Phrase, Term, glossary

Kind = Literal["spell", "firearm", "thrown", "bow"]

MELEE_RANGES = frozenset({"hand", "close", "reach"})
DISTANT_RANGES = frozenset({"near", "far"})
DROPPED = "dropped"

# By their ending, so that a "shotgun" is a gun and a "Langbogen" a bow. The first that fits is the kind.
_KINDS: dict[Kind, re.Pattern[str]] = {
    "spell": re.compile("(spell|dodgeable|zauber|ausweichbar)$"),
    "firearm": re.compile("(firearm|gun|pistole?|revolver|muskete?|rifle|feuerwaffe|gewehr)$"),
    "thrown": re.compile("(thrown|javelin|geworfen)$|throwing|wurf(?!el)"),
    "bow": re.compile("(bow|sling|bogen|armbrust|schleuder|schusswaffe)$"),
}
_SHIELDS = ("shield", "schild", "buckler")
_IGNORES_ARMOR = re.compile(r"ignor[a-z]*_(armou?r|rustung)")
_NUMBER_FIRST = re.compile(r"([-+]?)\s*(\d{1,6})\s*(\D+)")
_NUMBER_LAST = re.compile(r"(\D+?):?\s*([-+]?)(\d{1,6})")
_BONUS_FILLER = re.compile(r"^(?:(?:forward|ongoing|voraus|andauernd|to|on|auf|für|bei)\s+)+", re.IGNORECASE)


@dataclass(frozen=True)
class Traits:
    flags: frozenset[str]
    """The ids of the tags without a number. An unknown tag is kept, since a table may give it a meaning."""
    kinds: tuple[Kind, ...]
    """The ways in which it strikes from afar."""
    numbers: Counter[str]
    """By measure; armor that stacks is "+armor"."""
    bonuses: tuple[tuple[int, str], ...]
    """Each with the roll that it names."""

    @property
    def kind(self) -> Kind | None:
        return self.kinds[0] if self.kinds else None

    @property
    def is_melee(self) -> bool:
        return not MELEE_RANGES.isdisjoint(self.flags)

    @property
    def is_thrown(self) -> bool:
        return "thrown" in self.kinds

    @property
    def shoots(self) -> bool:
        """A bow or a firearm, or plainly called ranged."""
        return "bow" in self.kinds or "firearm" in self.kinds or "ranged" in self.flags

    @property
    def is_ranged(self) -> bool:
        """It shoots, or has a range beyond reach. It may serve in melee too."""
        return self.shoots or not DISTANT_RANGES.isdisjoint(self.flags)

    @property
    def ignores_armor(self) -> bool:
        return "ignores_armor" in self.flags

    @property
    def armor(self) -> int:
        return self.numbers["armor"] + self.numbers["+armor"]

    def armor_left(self, armor: int) -> int:
        """What a blow with these tags leaves of a target's armor."""
        return 0 if self.ignores_armor else max(0, armor - self.numbers["piercing"])


def traits(tags: Iterable[str]) -> Traits:
    return _traits(tuple(tags))


@cached()
def _traits(tags: tuple[str, ...]) -> Traits:
    flags, plain, bonuses = set(), [], []
    numbers: Counter[str] = Counter()
    for tag in filter(None, map(str.strip, re.sub("[−–]", "-", ",".join(tags)).split(","))):
        sign, digits, what = _split_number(tag)
        if not digits:
            flags.add(_flag(tag))
            plain.append(tag)
        elif measure := _names("gear_measure").find(what):
            numbers["+armor" if measure == "armor" and sign else measure] += int(sign + digits)
        elif sign:
            bonuses.append((int(sign + digits), _BONUS_FILLER.sub("", what.strip())))
        else:
            plain.append(tag)
    return Traits(frozenset(flags), _kinds(plain), numbers, tuple(bonuses))


def is_a_known_tag(tag: str) -> bool:
    _, digits, what = _split_number(tag)
    if digits:
        return _names("gear_measure").find(what) is not None
    return _names("gear_tag").find(tag) is not None or _flag(tag) == "ignores_armor"


def _split_number(tag: str) -> tuple[str, str, str]:
    """Sign, digits and word."""
    if first := _NUMBER_FIRST.fullmatch(tag):
        return first[1], first[2], first[3]
    last = _NUMBER_LAST.fullmatch(tag)
    return (last[2], last[3], last[1]) if last else ("", "", tag)


def _flag(tag: str) -> str:
    return "ignores_armor" if _IGNORES_ARMOR.match(slug(tag)) else _names("gear_tag").find(tag) or slug(tag)


@cache
def _names(kind: str) -> Vocabulary:
    return Vocabulary("tag", glossary(kind))


def _kinds(labels: list[str]) -> tuple[Kind, ...]:
    return tuple(kind for kind, ending in _KINDS.items() if any(ending.search(fold(x)) for x in labels))


@cached()
def kind_by_name(name: str) -> Kind | None:
    """For a weapon whose tags do not say: a "hunting rifle" is a firearm."""
    return next(iter(_kinds([name])), None)


def has(item: Item, flag: str) -> bool:
    return flag in _traits(tuple(tags)).flags if (tags := item.tags) else False


def measure(item: Item, name: str) -> int:
    return _traits(tuple(tags)).numbers.get(name, 0) if (tags := item.tags) else 0


def measured(gear: Iterable[Item], *names: str) -> list[Item]:
    """Those that have a number for any of these measures."""
    return [i for i in gear if (tags := i.tags) and not _traits(tuple(tags)).numbers.keys().isdisjoint(names)]


def is_shield(item: Item) -> bool:
    return _names_a_shield(item.name) or any(map(_names_a_shield, item.tags))


@cached()
def _names_a_shield(label: str) -> bool:
    return fold(label).endswith(_SHIELDS)


def is_dropped(item: Item) -> bool:
    return bool(item.figures.get(DROPPED))


@cached()
def tag_name(tag: str) -> Phrase:
    """A tag as its reader calls it. What a caller spelt in another way stays so."""
    sign, digits, what = _split_number(tag)
    what = what.strip()
    listed = (*glossary("gear_measure" if digits else "gear_tag").values(), glossary("gear_label").get(what))
    names = next((names for names in listed if names and names[0] == what), None)
    if names is None:
        return tag
    name, number = Term(what, names=names[:2]), sign + digits
    return Joined([name, number] if tag.startswith(what) else [number, name], " ") if digits else name


def newly_read(tags: Iterable[str], known: str) -> bool:
    """Whether a tag bears on a fight and does not match `known`, the spellings that a game once knew.

    For the correction that made all games read tags alike.
    """
    return any(_bears_on_a_fight(tag) and not re.fullmatch(known, tag, re.IGNORECASE) for tag in tags)


def carries_newly_read(character: Character, known: str) -> bool:
    """As `newly_read`, for all of a character's gear and damage."""
    written = [character.damage, *(item.damage for item in character.gear)]
    tags = [tag for item in character.gear for tag in item.tags]
    return newly_read([*tags, *(tag for dice in written if dice for tag in parse(dice).tags)], known)


def _bears_on_a_fight(tag: str) -> bool:
    read = traits([tag])
    says_how = read.is_melee or read.is_ranged or kind_by_name(tag) or "," in tag
    return bool(says_how or read.ignores_armor or read.armor or read.numbers["piercing"])
