"""The tags that monsters and their attacks carry, in English and German."""

import re
import tomllib
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

from mcp_server.kernel.names import fold
from mcp_server.rules.dungeon_world.monsters.model import spellings

_PIERCE = r"(?:pierc(?:ing|e)|durchdring\w+|durchschlag\w*|durchbohrend|(?:panzer|rüstungs)brechend)"
_PIERCING = re.compile(rf"\+?([0-9]{{1,3}}) ?{_PIERCE}|{_PIERCE}:? ?\+?([0-9]{{1,3}})", re.IGNORECASE)


class Tag(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    id: str
    kind: Literal["organization", "size", "defense", "trait", "attack"] = "trait"
    en: tuple[str, ...] = ()
    de: tuple[str, ...] = ()
    grants: tuple[str, ...] = ()
    sides: int = 0
    die: int = 0
    rolls: int = 0
    damage: int = 0
    piercing: int = 0
    hp: int = 0
    armor: int = 0

    @property
    def names(self) -> tuple[str, ...]:
        return (self.id, *self.en, *self.de)


@cache
def _tags_by_key() -> dict[str, Tag]:
    table = tomllib.loads(Path(__file__).with_name("tags.toml").read_text(encoding="utf-8"))
    tags = [Tag(id=name, **entry) for name, entry in table.items()]
    return {key: tag for tag in tags for name in tag.names for key in spellings(name)}


def known_tag(text: str) -> Tag | None:
    if match := _PIERCING.fullmatch(text.strip()):
        amount = int(match[1] or match[2])
        return Tag(id=f"{amount} piercing", kind="attack", piercing=amount)
    return _tags_by_key().get(fold(text).replace("armour", "armor"))


def any_tag(text: str, *, of_attack: bool = False) -> Tag:
    """A known tag, or else the table's own, which does nothing but is kept."""
    own = " ".join(text.lower().split())
    return known_tag(text) or Tag(id=own, kind="attack" if of_attack else "trait")


def tag_ids(tags: Iterable[Tag], *, of_attack: bool) -> tuple[str, ...]:
    return tuple(dict.fromkeys(tag.id for tag in tags if (tag.kind == "attack") == of_attack))
