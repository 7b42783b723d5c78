"""Attacks with what is no weapon: a thing from the scene, something thrown, a sedative."""

import math
from dataclasses import replace

from mcp_server.kit import Character, Item, Table, msg, parse, public
from mcp_server.rules.common.counted_names import split_count
from mcp_server.rules.common.gear.naming import listed_as
from mcp_server.rules.d20 import everyday, library, rolls
from mcp_server.rules.d20.combat import weapons
from mcp_server.rules.d20.combat.weapons import Weapon
from mcp_server.rules.d20.health import body
from mcp_server.rules.d20.health.conditions import ASLEEP, afflict
from mcp_server.rules.d20.sheet import modifier, numbers

FROM_THE_SCENE = "from_the_scene"


def choose(
    table: Table, actor: Character, name: str | None, hand: str | None, distance: float | None, throws: bool
) -> Weapon:
    # Nobody says that it is three metres to a foe whom they hit with a chair.
    is_far = distance is not None and distance >= numbers(table).reach
    if name and _lies_about(table, actor, name):
        weapon = _from_the_scene(table, actor, name, hand)
        return thrown(table, actor, weapon, distance) if throws or is_far else weapon
    if name and table.odds_only and (lent := _of_a_friend(table, actor, name, hand, distance)):
        return lent
    if throws or (is_far and name and everyday.is_read(table)):
        weapon = weapons.choose_weapon(table, actor, name, hand)
        if (
            weapon.item
            and weapon.is_held
            and not sedates(table, weapon)
            and (throws or not weapons.is_weapon(weapon.item))
        ):
            return thrown(table, actor, weapon, distance)
    return weapons.choose_weapon(table, actor, name, hand, distance)


def means(table: Table, name: str | None) -> str | None:
    """Whether the thing is a sedative, a net, an oil lamp or an armament."""
    return listed_as("d20_means", name) if name and everyday.is_read(table) else None


def wounds(attacker: Character, weapon: Weapon) -> bool:
    """Whether its mere touch does damage, as a blanket's or a hand's does not."""
    return weapons.is_weapon(weapon.item) if weapon.item else not weapon.label and bool(attacker.damage)


def sedates(table: Table, weapon: Weapon) -> bool:
    item = weapon.item
    return item is not None and not weapons.is_weapon(item) and means(table, item.name) == "sedative"


def is_among(spends: list[str], owner: Character, item: Item) -> bool:
    spent = (owner.carried().meant(split_count(written)[1]) for written in spends)
    return any(owner.gear[int(at)].name == item.name for found in spent for at in found)


def sedate(
    table: Table, giver: Character, dose: Item, target: Character, save: tuple[str, int] | None
) -> None:
    if not is_among(vars(table.command).get("spends", []), giver, dose):
        giver.take_away(dose)
    table.say(msg("d20-gets-a-dose", name=target, item=dose))
    which, dc = save or ("fortitude", numbers(table).default_dc)
    if table.check(rolls.save(table, target, which, dc)).failed:
        afflict(target, ASLEEP)
    else:
        table.only_note("on_success")


def _is_unknown(actor: Character, name: str) -> bool:
    is_carried = actor.carried().meant(name) or any(weapons.is_called(i, name) for i in actor.gear)
    return not (is_carried or weapons.body_part(actor, name))


def _only_sounds_like_gear(actor: Character, name: str) -> bool:
    """ "sand" is neither the sandwich nor the photo of a cross in the sand."""
    alike = [actor.gear[int(at)] for at in actor.carried().matches(name)]
    if not alike or everyday.weapon(name) or any(map(weapons.is_weapon, alike)):
        return False
    return not any(everyday.is_the_thing_itself(name, item.name) for item in alike)


def _lies_about(table: Table, actor: Character, name: str) -> bool:
    """Not a real weapon, a spell or a slip of the pen, and only on the GM's word."""
    if table.command.by_player:
        return False
    if everyday.is_read(table) and _only_sounds_like_gear(actor, name):
        return True
    if not _is_unknown(actor, name):
        return False
    is_armament = listed_as("d20_means", name) == "armament"
    is_other = (
        is_armament
        or everyday.weapon(name)
        or library.spells(table).find(name)
        or actor.carried().suggested(name)
    )
    return not (is_other or actor.damage or any(each.carried().find(name) for each in table.players()))


def _from_the_scene(table: Table, actor: Character, name: str, hand: str | None) -> Weapon:
    hands = (body.leading_hand(actor, hand),)
    body.require_hands(table, actor, list(hands))
    dice = numbers(table).improvised_damage
    table.say(msg("d20-improvises", name=actor, item=public(name), dice=public(dice)))
    return Weapon(name, parse(dice) + modifier(actor, "str"), flags=frozenset({FROM_THE_SCENE}), hands=hands)


def _of_a_friend(
    table: Table, actor: Character, name: str, hand: str | None, distance: float | None
) -> Weapon | None:
    if not _is_unknown(actor, name) or table.command.by_player:
        return None
    arms = (item for friend in table.players() for item in weapons.arms_of(friend))
    item = next((each for each in arms if weapons.is_called(each, name)), None)
    return weapons.as_weapon(table, actor, item, hand, distance) if item else None


def thrown(table: Table, actor: Character, weapon: Weapon, distance: float | None) -> Weapon:
    figures = numbers(table)
    if weapon.ranged and not weapon.thrown:
        weapon = replace(weapon, damage=parse(figures.improvised_damage), threat=20, multiplier=2)
    metres = (weapon.item and weapon.item.range) or figures.reach or 1
    increment = max(1, math.ceil((distance or 0) / metres))
    if increment > figures.thrown_increments:
        table.overrule(msg("d20-out-of-reach", name=actor))
    return replace(weapon, ranged=True, thrown=True, increment=increment)
