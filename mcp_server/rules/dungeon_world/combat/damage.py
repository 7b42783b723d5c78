"""Which dice someone's damage is rolled with."""

from collections.abc import Collection, Sequence

from mcp_server.kit import NO_DICE, Bonus, Character, Dice, Item, Table, msg, parse
from mcp_server.rules.common.gear import tags
from mcp_server.rules.dungeon_world.combat.weapons import best_weapon
from mcp_server.rules.dungeon_world.moves import handlers, perks
from mcp_server.rules.dungeon_world.moves.attempt import Attempt
from mcp_server.rules.dungeon_world.sheet import RULES, Rulings, class_of, sheet_of


def base_damage(table: Table, character: Character, weapon: Item | None) -> Dice:
    rulings, own_class = table.numbers(Rulings), class_of(table, character)
    written = (weapon.damage if weapon else None, character.damage)
    given = next(filter(None, written if character.is_pc else reversed(written)), None)
    usual = rulings.classless_die if character.is_pc else rulings.npc_die
    dice = parse(given or (own_class.die if own_class else f"d{usual}"))
    return dice.with_tags(*sheet_of(character).attack_tags)


def own_damage(
    table: Table,
    character: Character,
    weapon: Item | None,
    move_id: str = "",
    situation: Collection[str] = (),
    foe: Character | None = None,
) -> Dice:
    """The die with the weapon's and the moves' bonuses. Spends forwards to damage."""
    found = perks.active(table, character, move_id, situation)
    found += perks.wielded(table, character, weapon, move_id, situation)
    sheet, active = sheet_of(character), [perk for _, perk in found]
    dice = base_damage(table, character, weapon)
    is_derived = not (character.damage or sheet.class_id or (weapon and weapon.damage))
    if is_derived and not sheet.assumed and (character.rules != RULES or not character.is_pc):
        sheet.assumed = True
        table.say(msg("dw-damage-assumed", name=character, dice=character.own(str(dice))))
    if other_dice := [parse(perk.die) for perk in active if perk.die]:
        dice = max([dice, *other_dice], key=lambda each: each.mean)
    if weapon and (character.is_pc or not character.damage):
        bonus = 0 if weapon.damage else tags.measure(weapon, "damage")
        dice = dice.with_tags(*weapon.tags) + bonus
    for perk in active:
        if perk.damage:
            dice += parse(perk.damage)
        if weapon and perk.weapon_tags:
            dice = dice.with_tags(*perk.weapon_tags)
    if piercing := sum(perk.piercing for perk in active):
        own = [tag for tag in dice.tags if not tags.traits([tag]).numbers["piercing"]]
        piercing += tags.traits(dice.tags).numbers["piercing"]
        dice = Dice(dice.groups, dice.modifier, (*own, f"{piercing} piercing"))
    return sum(handlers.added_damage(table, character, foe), dice) + spend_damage_edges(character, foe)


def flat_bonuses(attempt: Attempt) -> list[Bonus]:
    """Where the plain numbers in a player's damage come from."""
    actor, weapon = attempt.actor, attempt.weapon
    if not actor.is_pc:
        return []
    found = [Bonus(tags.measure(weapon, "damage"), weapon.name)] if weapon and not weapon.damage else []
    active = perks.active(attempt.table, actor, attempt.move_id, attempt.situation)
    flat = [(key, parse(perk.damage).modifier) for key, perk in active if perk.damage]
    found += [Bonus(value, perks.source(attempt.table, key)) for key, value in flat if value]
    return [bonus for bonus in found if bonus.value]


def spend_damage_edges(character: Character, foe: Character | None) -> Dice:
    sheet = sheet_of(character)
    if not sheet.edges:
        return NO_DICE
    fitting = [e for e in sheet.edges if e.kind == "damage" and e.target in (None, foe and foe.id)]
    sheet.edges = [edge for edge in sheet.edges if edge not in fitting]
    return sum((parse(edge.amount) for edge in fitting), NO_DICE)


def strongest(table: Table, attackers: Sequence[Character]) -> Character:
    return max(attackers, key=lambda each: base_damage(table, each, best_weapon(each)).mean)


def joint_damage(table: Table, attackers: Sequence[Character], foe: Character | None = None) -> Dice:
    """One roll of the strongest attack, and 1 more for each further attacker."""
    leader = strongest(table, attackers)
    weapon = best_weapon(leader)
    flags = tags.traits(weapon.tags).flags if weapon else ()
    return own_damage(table, leader, weapon, situation=flags, foe=foe) + (len(attackers) - 1)
