"""The tags that monsters and their attacks carry, in English and German."""

import re
from collections.abc import Iterable
from typing import Literal

from mcp_server.kit import Term, fold
from mcp_server.rules.common.catalogue import Catalogue, Entry
from mcp_server.rules.dungeon_world.content import terms
from mcp_server.rules.dungeon_world.content.library import DATA

_PIERCE = r"(?:pierc(?:ing|e)|durchdring\w+|durchschlag\w*|durchbohrend|(?:panzer|rüstungs)brechend)"
_PIERCING = re.compile(rf"\+?([0-9]{{1,3}}) ?{_PIERCE}|{_PIERCE}:? ?\+?([0-9]{{1,3}})", re.IGNORECASE)


class Tag(Entry):
    kind: Literal["organization", "size", "defense", "trait", "attack"] = "trait"
    grants: tuple[str, ...] = ()
    sides: int = 0
    die: int = 0
    rolls: int = 0
    damage: int = 0
    piercing: int = 0
    hp: int = 0
    armor: int = 0

    @property
    def id(self) -> str:
        return self.name[0]


_TAGS = Catalogue("tag", Tag, DATA / "monster_tags.toml", spelt_umlauts=True)


def known_tag(text: str) -> Tag | None:
    if match := _PIERCING.fullmatch(text.strip()):
        amount = int(match[1] or match[2])
        return Tag(name=(f"{amount} piercing",), kind="attack", piercing=amount)
    return _TAGS.named(fold(text).replace("armour", "armor"))


def any_tag(text: str, *, of_attack: bool = False) -> Tag:
    """A known tag, or else the table's own, which does nothing but is kept."""
    own = " ".join(text.lower().split())
    return known_tag(text) or Tag(name=(own,), kind="attack" if of_attack else "trait")


def tag_term(tag: str) -> Term:
    """A tag as a sheet has it."""
    return _TAGS.term(tag) if tag in _TAGS else terms.tag(tag)


def tag_ids(tags: Iterable[Tag], *, of_attack: bool) -> tuple[str, ...]:
    return tuple(dict.fromkeys(tag.id for tag in tags if (tag.kind == "attack") == of_attack))
