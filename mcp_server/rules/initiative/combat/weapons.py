"""What a figure fights with, read from any rule set's gear."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from itertools import filterfalse
from typing import Literal

from mcp_server.caching import cached
from mcp_server.kit import Character, Dice, Item, Phrase, Refusal, Table, fold, msg, parse, words
from mcp_server.rules.common.gear import ammunition
from mcp_server.rules.common.gear.naming import listed_as
from mcp_server.rules.common.gear.tags import is_dropped, is_shield, kind_by_name, traits
from mcp_server.rules.initiative import catalogue
from mcp_server.rules.initiative.rulings import RULES, rulings

Kind = Literal["melee", "thrown", "bow", "firearm", "spell"]

LONGEST_REACH = 3
MISSPELT = 0.75
UNARMED = frozenset({"unarmed", "fist", "fists", "punch", "kick", "faust", "fauste", "waffenlos"})
FISTS = "fists"


@dataclass(frozen=True)
class Weapon:
    name: str
    damage: Dice | None
    """None for a weapon that deals its owner's damage."""
    delay: int
    kind: Kind
    range: float
    """For a melee weapon, its reach."""
    parries: bool = False
    dodgeable: bool = True
    is_natural: bool = False
    is_at_hand: bool = True
    """False while it lies on the ground."""
    is_snatched: bool = False
    """Picked up for this one blow or throw."""

    @property
    def label(self) -> Phrase:
        """Empty for an attack that a sheet has without any gear."""
        return msg("ini-fists-phrase") if self.name == FISTS else self.name

    @property
    def is_held(self) -> bool:
        """Whether it can leave its owner's hand."""
        return self.name not in ("", FISTS) and not self.is_natural and self.kind != "spell"

    @property
    def shoots(self) -> bool:
        return self.kind in ("bow", "firearm")

    @property
    def is_missile(self) -> bool:
        return self.kind in ("thrown", "bow", "firearm")


def _uses(table: Table, owner: Character, item: Item) -> list[Weapon]:
    """The ways to attack with an item: none, one, or two for a weapon that is both swung and thrown."""
    return list(_uses_of_each(table, owner, [item]))


def _uses_of_each(table: Table, owner: Character, gear: Iterable[Item]) -> Iterator[Weapon]:
    numbers, is_foreign = rulings(table), owner.rules != RULES
    assumed = numbers.assumed.delay, numbers.reach, numbers.assumed.range
    for item in gear:
        delay = item.figures.get("delay")
        if is_foreign and delay is None:
            item = _from_other_rules(table, item)
            delay = item.figures.get("delay")
        if item.tags or item.damage or delay is not None:
            yield from _as_weapons(item.name, tuple(item.tags), item.damage, item.range, delay, assumed)


@cached(per_character=10, result_bytes=lambda uses: 300 * len(uses))
def _as_weapons(
    name: str,
    tagged: tuple[str, ...],
    dice: str | None,
    metres: float | None,
    own_delay: float | str | None,
    assumed: tuple[int, float, float],
) -> tuple[Weapon, ...]:
    tags, (usual_delay, usual_reach, usual_range) = traits(tagged), assumed
    kind = tags.kind
    if not (dice or kind or own_delay is not None or tags.is_melee or tags.is_ranged):
        return ()
    if kind is None and not tags.is_melee:
        is_ranged = tags.is_ranged or (metres or 0) > LONGEST_REACH
        kind = kind_by_name(name) or ("bow" if is_ranged else None)
    damage = parse(dice) if dice else None
    delay = usual_delay if own_delay is None else int(own_delay)
    reach = (None if kind else metres) or usual_reach
    is_natural = "natural" in tags.flags
    swung = Weapon(name, damage, delay, "melee", reach, parries=not is_natural, is_natural=is_natural)
    if kind is None:
        return (swung,)
    dodgeable = kind != "spell" or "dodgeable" in tags.flags
    sent = Weapon(name, damage, delay, kind, metres or usual_range, dodgeable=dodgeable)
    return (swung, sent) if tags.is_melee else (sent,)


def _from_other_rules(table: Table, item: Item) -> Item:
    completed = catalogue.complete_item(table, item.model_copy(deep=True))
    # A weapon with tags but no dice deals its owner's damage, as under the rules that it came from.
    return completed.model_copy(update={"damage": item.damage}) if item.tags else completed


def damage_dice(table: Table, owner: Character, weapon: Weapon) -> Dice:
    """Only for a hit, since the owner's own rules may spend bonuses on it."""
    if weapon.damage is not None:
        return weapon.damage
    if owner.damage:
        return parse(owner.damage)
    if owner.rules != RULES:
        try:
            return table.rules_of(owner).wounds.damage_dice(table, [owner])
        except Refusal:
            pass
    return parse(rulings(table).assumed.damage)


def _bare(table: Table, name: str, damage: str | None = None) -> Weapon:
    numbers = rulings(table)
    dice = parse(damage or numbers.assumed.unarmed_damage)
    return Weapon(name, dice, numbers.assumed.delay, "melee", numbers.reach, parries=damage is not None)


def _held(character: Character) -> Iterator[Item]:
    return filterfalse(is_dropped, character.gear)


def arsenal(table: Table, character: Character) -> list[Weapon]:
    """In the order of the gear. The last needs no gear, so there is always a melee weapon."""
    return list(_one_by_one(table, character))


def first(table: Table, character: Character) -> Weapon:
    return next(_one_by_one(table, character))


def _one_by_one(table: Table, character: Character) -> Iterator[Weapon]:
    yield from _uses_of_each(table, character, _held(character))
    yield _bare(table, "" if character.damage else FISTS, character.damage)


def named(table: Table, character: Character, name: str) -> list[Weapon]:
    """The uses of the item that a caller means. Anything carried will do as a poor club."""
    if fold(name) in UNARMED and not character.carried().find(name):
        return [_bare(table, FISTS)]
    if not character.carried().matches(name) and (known := catalogue.GEAR_SHELF.of(table).find(name)):
        shelf, carried = catalogue.GEAR_SHELF.of(table), [item.name for item in character.gear]
        alike = [each for each in carried if shelf.find(each) == known] or [
            each
            for each in carried
            if shelf[known] in (catalogue.gear_like(table, each), catalogue.akin_to(table, each))
        ]
        name = next(iter(alike), name)
    if character.damage and not character.gear:
        return [replace(first(table, character), name=name)]
    if not character.carried().matches(name) and (at_hand := listed_as("ini_at_hand", name)):
        return [replace(_bare(table, name), is_natural=at_hand == "body", is_snatched=at_hand == "thing")]
    item = character.item(name)
    item = in_hand(character, item.name) or item
    uses = _uses(table, character, item) or [_bare(table, item.name)]
    return [replace(use, is_at_hand=False) for use in uses] if is_dropped(item) else uses


def in_hand(character: Character, name: str) -> Item | None:
    return next((item for item in _held(character) if item.name == name), None)


def on_the_ground(table: Table, character: Character) -> list[Weapon]:
    lying = filter(is_dropped, character.gear)
    return [replace(use, is_at_hand=False) for item in lying for use in _uses(table, character, item)]


def is_ready(table: Table, owner: Character, weapon: Weapon) -> bool:
    is_empty = weapon.shoots and ammunition.is_empty(table, owner, in_hand(owner, weapon.name))
    return weapon.is_at_hand and not is_empty


def wielded(table: Table, character: Character) -> Item | None:
    """The weapon that it would be disarmed of."""
    held = (in_hand(character, weapon.name) for weapon in _one_by_one(table, character) if weapon.is_held)
    return next(filter(None, held), None)


def fists(table: Table) -> Weapon:
    return _bare(table, FISTS)


def usual_damage(table: Table, owner: Character, weapon: Weapon) -> Dice:
    """To weigh a blow by, without spending anything."""
    return weapon.damage or parse(owner.damage or rulings(table).assumed.damage)


def hurled(table: Table, uses: Sequence[Weapon]) -> list[Weapon]:
    """Any blade or club can be thrown, though not as far as a weapon that is made for it."""
    metres = rulings(table).assumed.throwing_range
    swung = (use for use in uses if use.kind == "melee" and use.is_held)
    return [replace(use, kind="thrown", range=metres, parries=False) for use in swung]


def snatched_up(table: Table, thrower: Character, name: str | None) -> Weapon | None:
    """A stone or a mug: neither on the sheet nor a ready weapon, it hurts like a fist."""
    if not name or fold(name) in UNARMED or (thrower.damage and not thrower.gear):
        return None
    spellings = [fold(word) for item in thrower.gear for word in (item.name, *words(item.name))]
    if thrower.carried().matches(name) or get_close_matches(fold(name), spellings, cutoff=MISSPELT):
        return None
    if catalogue.GEAR_SHELF.of(table).find(name) or catalogue.weapon_like(table, name):
        return None
    metres = rulings(table).assumed.throwing_range
    return replace(_bare(table, name), kind="thrown", range=metres, is_snatched=True)


def without_thrown_sidearms(uses: Sequence[Weapon]) -> list[Weapon]:
    """Without the throws of what is also swung."""
    swung = {use.name for use in uses if use.kind == "melee"}
    return [use for use in uses if use.kind != "thrown" or use.name not in swung]


def parrying_weapon(table: Table, character: Character) -> Weapon | None:
    return next((weapon for weapon in _one_by_one(table, character) if weapon.parries), None)


def has_shield(character: Character) -> bool:
    return any(map(is_shield, _held(character)))
