"""Parts of a character's line that name no field, but plainly mean one."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from mcp_server.kernel import Vocabulary, fold
from mcp_server.words import glossary

MOST_LEADING_WORDS = 2

_NAME_AND_DICE = re.compile(r"(.*[^\W\d].*?):? (\d*[dw]\d+(?: ?[-+] ?\d+)?)", re.IGNORECASE)
_ARTICLE = re.compile(r"(?:an?|eine?[mnr]?) ", re.IGNORECASE)


class Weapon(NamedTuple):
    name: str
    damage: str


def as_a_weapon(text: str) -> Weapon | None:
    """Dice after a name are its damage, unless it is something that heals."""
    if len(text) > 100 or not (found := _NAME_AND_DICE.fullmatch(text)):
        return None
    heals = any(fold(word) in fold(found[1]) for word in glossary("line_remedy")["remedy"])
    return None if heals else Weapon(found[1], found[2])


def is_an_ally(text: str) -> bool:
    """Only an NPC is called that, whereas a player's character may be "friendly"."""
    return Vocabulary.of("line_side").find(text) == "ally"


def keyed_offhand(words: Sequence[str]) -> tuple[str, str] | None:
    """The field and its value."""
    if len(words) == 1 and (side := Vocabulary.of("line_side").find(words[0])):
        return "side", "party" if side == "ally" else side
    for length in range(min(len(words) - 1, MOST_LEADING_WORDS), 0, -1):
        lead = " ".join(words[:length]).lower().removesuffix(":")
        for key, leads in glossary("line_lead").items():
            if lead in map(str.lower, leads):
                value = " ".join(words[length:])
                return key, value[article.end() :] if (article := _ARTICLE.match(value)) else value
    return None
