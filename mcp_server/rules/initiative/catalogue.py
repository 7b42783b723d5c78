"""Ready gear and opponents."""

from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator, Field

from mcp_server.kit import DiceText, Item, Name, Table, fold, glossary, in_language, words
from mcp_server.rules.common.catalogue import Catalogue, Entry, listed
from mcp_server.rules.common.packs import Shelf
from mcp_server.rules.initiative.arguments import HIGHEST_VALUE
from mcp_server.rules.initiative.names import VALUES
from mcp_server.rules.initiative.rulings import RULES

_DATA = Path(__file__).with_name("data")


class Gear(Entry):
    tags: tuple[Name, ...] = Field((), max_length=20)
    damage: Annotated[tuple[DiceText, ...], BeforeValidator(listed)] = ()
    """In both languages where the dice come with words."""
    delay: int | None = Field(None, ge=1, le=100)
    range: float | None = Field(None, ge=0.5, le=10_000)

    def complete(self, item: Item, language: str) -> Item:
        """Fill in what the item leaves out."""
        item.damage = item.damage or in_language(self.damage, language) or None
        item.range = item.range or self.range
        item.tags = [*item.tags, *(tag for tag in self.tags if not item.tags or tag == "shield")]
        item.tags = list(dict.fromkeys(item.tags))
        if self.delay:
            item.figures.setdefault("delay", self.delay)
        return item


class Opponent(Entry):
    tags: tuple[Name, ...] = Field((), max_length=20)
    hp: int = Field(ge=1, le=10_000)
    armor: int = Field(0, ge=0, le=100)
    gear: tuple[Name, ...] = Field((), max_length=100)
    values: dict[Annotated[str, VALUES], Annotated[int, Field(ge=1, le=HIGHEST_VALUE)]] = Field(
        default_factory=dict
    )


GEAR = Catalogue("item", Gear, _DATA / "gear.toml", plural_s=True)
OPPONENTS = Catalogue("opponent", Opponent, _DATA / "opponents.toml", plural_s=True)
GEAR_SHELF, OPPONENT_SHELF = Shelf(RULES, "gear", GEAR), Shelf(RULES, "opponents", OPPONENTS)


def weapon_like(table: Table, name: str) -> Gear | None:
    """The ready weapon that a name ends in: a "rusty dagger" is a dagger, a "Jagdbogen" a bow."""
    *before, last = words(name) or [""]
    gear = GEAR_SHELF.of(table)
    for ending in (" ".join([*before[-1:], last]), last):
        if (found := gear.named(ending)) and found.damage:
            return found
    weapons = {in_language(entry.name, "de"): entry for entry in gear.values() if entry.damage}
    compounds = [german for german in weapons if last.endswith(fold(german))]
    return weapons[max(compounds, key=len)] if compounds else None


def also_called(name: str, kind: str = "ini_gear_like") -> str | None:
    """The id of the ready gear that an everyday name means: a "rusty mail shirt" is chain mail."""
    own = words(name)
    endings = {" ".join(own[-1:]), " ".join(own[-2:])}
    fitting = [
        (len(spelling), key)
        for key, spellings in glossary(kind).items()
        for spelling in spellings
        if " ".join(words(spelling)) in endings
    ]
    return max(fitting)[1] if fitting else None


def akin_to(table: Table, name: str) -> Gear | None:
    """The ready gear that comes closest: a harpoon is much like a spear, a "Schmiedehammer" like a mace."""
    last = (words(name) or [""])[-1]
    compounds = (
        key
        for key, spellings in glossary("ini_gear_akin").items()
        if any(each[0].isupper() and last.endswith(fold(each)) for each in spellings)
    )
    key = also_called(name, "ini_gear_akin") or next(compounds, None)
    return GEAR_SHELF.of(table)[key] if key else None
