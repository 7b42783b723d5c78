"""Disarming: an opposed attack, in which the larger weapon and fighter have the leverage."""

from dataclasses import replace

from mcp_server.kit import Bonus, Character, Check, Item, Refusal, Table, glossary, in_language, msg, term
from mcp_server.rules.d20 import rolls
from mcp_server.rules.d20.combat import assaults, attack, weapons
from mcp_server.rules.d20.combat.assaults import Assault
from mcp_server.rules.d20.combat.weapons import Weapon
from mcp_server.rules.d20.health import body
from mcp_server.rules.d20.sheet import is_monster, sheet_of, size_modifier

DISARM_STEP = 4


def weapon_at_stake(table: Table, assault: Assault) -> tuple[Item, Weapon]:
    item = weapons.in_hand(assault.target) or _behind_its_damage(table, assault.target)
    theirs = weapons.as_weapon(table, assault.target, item) if item else None
    if item is None or theirs is None or not theirs.is_held:
        raise Refusal(msg("d20-holds-no-weapon", name=assault.target))
    if assault.weapon.ranged:
        raise Refusal(msg("d20-disarm-in-melee"))
    return item, theirs


def _behind_its_damage(table: Table, target: Character) -> Item | None:
    """What an NPC with only a `damage` is taken to hold. A monster or a beast holds nothing."""
    has_hands = any(part.location == "hand" for part in body.parts_of(target))
    if not (target.damage and has_hands) or is_monster(target) or sheet_of(target).wielded is not None:
        return None
    unnamed = Item(name=in_language(glossary("d20_gear")["weapon"], table.settings.language))
    return next(iter(weapons.arms_of(target)), unnamed)


def _move_damage_to(item: Item, target: Character) -> None:
    """So that it is lost with the weapon, and comes back with it."""
    if not any(each is item for each in target.gear):
        target.gear.append(item)
    item.damage, target.damage = item.damage or target.damage, None
    sheet_of(target).wielded = item.name


def disarm(table: Table, assault: Assault) -> str:
    attacker, target = assault.attacker, assault.target
    item, theirs = weapon_at_stake(table, assault)
    if assaults.run_up(table, assault):
        return "done"
    planned = assaults.plan(table, assault)
    turn = assaults.engage(table, assault, planned)
    if turn is None:
        return "failure"
    mine = _with_leverage(attack.attack_check(table, assault, turn.attacks), attacker, assault.weapon)
    defence = attack.attack_check(table, Assault(target, attacker, replace(theirs, ranged=False)))
    [won] = rolls.contest(table, [replace(mine, main=True)], _with_leverage(defence, target, theirs))
    turn.attacks += 1
    if won and weapons.in_hand(target) is None:
        _move_damage_to(item, target)
    if won and assault.weapon.item:
        weapons.drop(table, target, item)
    elif won:
        target.take_away(item)
        attacker.gear.append(item.model_copy(update={"count": 1}, deep=True))
        sheet_of(attacker).wielded, sheet_of(target).wielded = item.name, ""
        table.say(msg("d20-wrests", name=attacker, target=target, item=item))
    assaults.finish(table, assault, planned)
    return "success" if won else "failure"


def _with_leverage(check: Check, character: Character, weapon: Weapon) -> Check:
    steps = (len(weapon.hands) == 2) - ("light" in weapon.flags) - size_modifier(character)
    return replace(check, bonuses=[*check.bonuses, Bonus(DISARM_STEP * steps, term("bonus", "leverage"))])
