"""What a character attacks with: the sheet's figures, filled in from the catalogue."""

import math
import re
from collections.abc import Hashable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from mcp_server.caching import cached
from mcp_server.kit import (
    NO_DICE,
    Character,
    Dice,
    Item,
    Joined,
    Phrase,
    Refusal,
    Table,
    Vocabulary,
    msg,
    parse,
    term,
    words,
)
from mcp_server.rules.common.gear import holding
from mcp_server.rules.common.gear.tags import has, is_dropped, traits
from mcp_server.rules.d20 import everyday
from mcp_server.rules.d20.arguments import read_critical
from mcp_server.rules.d20.catalogue import WEAPONS, WeaponEntry
from mcp_server.rules.d20.health import ability_damage, body
from mcp_server.rules.d20.health.body import Part
from mcp_server.rules.d20.own_gear import BASE_DAMAGE, COUNTS_AS, listed_weapon
from mcp_server.rules.d20.sheet import RULES, has_tag, modifier, numbers, sheet_of

HAND_BLOWS = ("claw", "claws", "talons", "blow", "slam", "Klaue", "Klauen", "Krallen", "Hieb")
BODY = Vocabulary.of("d20_body", "weapon")
BLOWS = Vocabulary.of("d20_blow", "weapon")
_ENDS_IN_DICE = re.compile(r"[ (]([1-9][dwW](?:[23468]|10|12|20)(?:[-+]\d{1,2})?)\)?$")


@dataclass(frozen=True)
class Weapon:
    """A weapon as it is used for one attack."""

    label: Phrase
    damage: Dice
    item: Item | None = None
    flags: frozenset[str] = frozenset()
    threat: int = 20
    multiplier: int = 2
    ranged: bool = False
    thrown: bool = False
    increment: int = 1
    hands: tuple[Part, ...] = ()
    off_hand: bool = False
    extra: Dice = NO_DICE
    """The part of `damage` that is extra dice, such as a torch's fire."""

    @property
    def tags(self) -> list[str]:
        return [*self.damage.tags, *(self.item.tags if self.item else ())]

    @property
    def own_damage(self) -> Dice:
        """Without the extra dice."""
        first = self.damage.groups[0] if self.extra.groups else None
        if first is None:
            return self.damage
        # Like dice have been joined: "1d6+1d6 fire" is stored as 2d6.
        count = len(self.damage.sides) - len(self.extra.sides)
        own = replace(first, count=count, keep=min(count, first.keep))
        return Dice((own,), self.damage.modifier, self.damage.tags)

    @property
    def is_held(self) -> bool:
        return self.item is not None and bool(self.hands) and "natural" not in self.flags

    @property
    def is_second(self) -> bool:
        """Whether it is carried in the off hand, beside the one that is wielded."""
        return "off_hand" in self.flags

    @property
    def critical_damage(self) -> Dice:
        return sum([self.own_damage] * (self.multiplier - 1), self.damage)


@cached()
def extra_dice(written: str | None) -> Dice:
    """All dice that are added after the first ones."""
    terms = re.findall(r"([-+]?)\s*(\d*\s?[dw]\d+)", (written or "").lower())
    if len(terms) < 2 or any(sign != "+" for sign, _ in terms[1:]) or not parse(written or "").is_plain_sum:
        return NO_DICE
    return parse("+".join(dice for _, dice in terms[1:]))


def _entry(item: Item) -> WeaponEntry | None:
    if dice := item.figures.get(BASE_DAMAGE):
        return WeaponEntry(damage=str(dice))
    key = listed_weapon(str(item.figures.get(COUNTS_AS, item.name)))
    return WEAPONS[key] if key else None


def tags_of(item: Item) -> list[str]:
    entry = _entry(item)
    return [*item.tags, *(entry.tags if entry else ())]


def is_weapon(item: Item) -> bool:
    if item.damage or (_entry(item) if item.figures else listed_weapon(item.name)):
        return True
    if not item.tags:
        return False
    tagged = traits(item.tags)
    return tagged.is_melee or tagged.is_ranged or "weapon" in tagged.flags


def arms_of(character: Character) -> list[Item]:
    return list(filter(is_weapon, character.gear))


def can_wield(character: Character, item: Item) -> bool:
    return not character.conditions or all(
        body.is_usable(character, hand) for hand in _hands(character, item, None)
    )


def _ready_arms(character: Character) -> Iterator[Item]:
    arms = filter(is_weapon, character.gear)
    return (item for item in arms if not is_dropped(item) and can_wield(character, item))


def in_hand(character: Character) -> Item | None:
    """The weapon that is held; before that has mattered, the first one carried."""
    wielded = sheet_of(character).wielded
    if wielded is None:
        return None if character.damage and character.rules == RULES else next(_ready_arms(character), None)
    return next((item for item in character.gear if item.name == wielded and not is_dropped(item)), None)


def is_another(character: Character, weapon: Weapon) -> bool:
    """Whether it is not the one that the character is known to wield."""
    item = weapon.item
    return item is not None and weapon.is_held and sheet_of(character).wielded not in (None, item.name)


def _default(character: Character) -> Item | None:
    held = in_hand(character)
    if held and can_wield(character, held):
        return held
    if character.damage:
        return None
    return next(_ready_arms(character), None)


def _unnamed(table: Table, character: Character, distance: float | None) -> Item | None:
    """A player with nothing drawn takes the hardest weapon of the first one's kind, or one that reaches."""
    first = _default(character)
    is_open = first and character.awaits_player and not sheet_of(character).wielded
    if not (first and is_open and everyday.is_read(table)):
        return first
    uses = [as_weapon(table, character, item, None, None) for item in _ready_arms(character)]
    ranged = (distance or 0) > numbers(table).reach or as_weapon(table, character, first, None, None).ranged
    alike = [use for use in uses if use.ranged == ranged and not use.thrown]
    return max(alike, key=lambda use: use.damage.mean).item if alike else first


def is_called(item: Item, name: str) -> bool:
    key = WEAPONS.find(name)
    by_name = Vocabulary("item", {item.name: ()}).matches(name)
    return bool(by_name) or (key is not None and _entry(item) is WEAPONS[key])


def carried(character: Character, name: str) -> Item:
    """Also by another name of the same weapon, so that "Messer" finds a knife."""
    matching = [character.gear[int(at)] for at in character.carried().matches(name)]
    if matching:
        # "shotgun" is the gun, and not the shotgun shells.
        arms = list(filter(is_weapon, matching))
        alike = arms if len(arms) == 1 else []
    else:
        alike = [item for item in character.gear if is_called(item, name)]
    if not (matching or alike) and name[-1:].isdigit():
        # A calibre or model, such as ".38".
        numbered = [character.gear[int(at)] for at in character.carried().having_words(name)]
        guns = list(filter(is_weapon, numbered))
        alike = guns if len(guns) == 1 else []
    found = alike[0] if alike else character.item(name)
    at_hand = (item for item in character.gear if item.name == found.name and not is_dropped(item))
    return next(at_hand, found) if is_dropped(found) else found


def _hands(character: Character, item: Item, chosen: str | None) -> tuple[Part, ...]:
    flags, sides = traits(tags_of(item)).flags, body.sides_of(character)
    if "natural" in flags and not has_tag([item.name], *HAND_BLOWS):
        return ()
    if "two_handed" in flags:
        return tuple(Part("hand", side) for side in sides)
    return (body.leading_hand(character, chosen or (sides[1] if "off_hand" in flags else None)),)


def body_part(character: Character, name: str) -> str | None:
    """Also for a blow such as "left hook" or "flying kick", unless gear is called so."""
    if character.carried().find(name):
        return None
    if found := BODY.find(name):
        return found
    if character.carried().matches(name):
        return None
    last = words(name)[-1]
    return BODY.find(last) or BLOWS.find(name) or BLOWS.find(last)


def choose_weapon(
    table: Table,
    character: Character,
    name: str | None,
    hand: str | None = None,
    distance: float | None = None,
) -> Weapon:
    bare = body_part(character, name) if name else None
    item = None if bare else carried(character, name) if name else _unnamed(table, character, distance)
    if item and is_dropped(item):
        table.overrule(msg("d20-has-dropped", name=character, item=item))
    weapon = (
        as_weapon(table, character, item, hand, distance)
        if item
        else _without_item(table, character, bare, hand)
    )
    body.require_hands(table, character, list(weapon.hands))
    figures = numbers(table)
    out_of_reach = not weapon.ranged and (distance or 0) > figures.reach
    if out_of_reach or weapon.increment > (
        figures.thrown_increments if weapon.thrown else figures.range_increments
    ):
        table.overrule(msg("d20-out-of-reach", name=character))
    return weapon


def _own_damage(table: Table, character: Character) -> Dice | None:
    if character.damage:
        return parse(character.damage)
    if character.rules != RULES:
        with suppress(Refusal):
            return table.rules_of(character).wounds.damage_dice(table, [character])
    return None


def _without_item(table: Table, character: Character, bare: str | None, side: str | None) -> Weapon:
    hand = body.leading_hand(character, side)
    has_hands = any(part.location == "hand" for part in body.parts_of(character))
    if character.damage and not bare:
        own = parse(character.damage) + ability_damage.lost_modifier(character, "str")
        return Weapon("", own, hands=(hand,) if has_hands else (), extra=extra_dice(character.damage))
    damage = parse(numbers(table).unarmed_damage) + modifier(character, "str")
    if bare == "kick" or not (has_hands or side):
        return Weapon(Joined([term("d20_body", bare or "unarmed")]), damage)
    off_hand = hand.side != body.sides_of(character)[0]
    return Weapon(
        Joined([term("d20_body", "unarmed")]),
        damage,
        flags=frozenset({"light"}),
        hands=(hand,),
        off_hand=off_hand,
    )


def _dice_in_the_name(table: Table, item: Item) -> str | None:
    found = _ENDS_IN_DICE.search(item.name)
    return found[1] if found and everyday.is_read(table) else None


def make_of(item: Item) -> Hashable:
    """All that `as_weapon` reads of an item, so two of one make differ only in their labels."""
    return _told_by(item.name), item.damage, item.range, *item.tags, *item.figures.items()


@cached()
def _told_by(name: str) -> Hashable:
    dice = _ENDS_IN_DICE.search(name)
    return listed_weapon(name), dice and dice[1], has_tag([name], *HAND_BLOWS)


def as_weapon(
    table: Table, character: Character, item: Item, hand: str | None = None, distance: float | None = None
) -> Weapon:
    entry, tagged, hands = _entry(item), traits(tags_of(item)), _hands(character, item, hand)
    increment_metres = item.range or (entry.range if entry else None)
    throwable, is_distant = tagged.is_thrown, distance is not None and distance > numbers(table).reach
    if throwable and not (item.range and not entry and distance is None):
        ranged = is_distant
    else:
        # What is tagged for both, as "close, far" is, strikes from afar only at a distance.
        reaches_far = tagged.is_ranged and (is_distant or not tagged.is_melee)
        ranged = bool(increment_metres) or tagged.shoots or reaches_far
    increment = math.ceil(distance / increment_metres) if ranged and distance and increment_metres else 1
    off_hand = len(hands) == 1 and hands[0].side != body.sides_of(character)[0]

    strength = 0 if ranged and not throwable else modifier(character, "str")
    if strength > 0:
        strength = strength * 3 // 2 if len(hands) == 2 else strength // 2 if off_hand else strength
    if whole := item.damage or _dice_in_the_name(table, item):
        weakened = 0 if ranged and not throwable else ability_damage.lost_modifier(character, "str")
        damage = parse(whole) + weakened
    elif entry:
        damage = parse([entry.damage, *entry.further][:increment][-1]) + strength
    else:
        damage = _own_damage(table, character) or parse(numbers(table).improvised_damage) + strength

    given = read_critical(str(item.figures["critical"])) if "critical" in item.figures else (None, None)
    listed = read_critical(entry.critical) if entry else (None, None)
    return Weapon(
        item.name,
        damage,
        item,
        tagged.flags,
        threat=given[0] or listed[0] or 20,
        multiplier=given[1] or listed[1] or 2,
        ranged=ranged,
        thrown=ranged and throwable,
        increment=increment,
        hands=hands,
        off_hand=off_hand,
        extra=extra_dice(item.damage),
    )


def drop(table: Table, character: Character, item: Item, *, thrown: bool = False) -> None:
    if in_hand(character) is item:
        sheet_of(character).wielded = ""
    lying = holding.throw(table, character, item) if thrown else holding.drop(character, item)
    table.say(msg("d20-drops", name=character, item=lying) if lying else msg("d20-shatters", item=item))


def held_in(character: Character, hand: Part) -> list[Item]:
    main = in_hand(character)
    beside = [i for i in character.gear if i is not main and has(i, "off_hand") and not is_dropped(i)]
    loose = [item for item in [*filter(None, [main]), *beside] if not has(item, "natural")]
    return [item for item in loose if hand in _hands(character, item, None)]
