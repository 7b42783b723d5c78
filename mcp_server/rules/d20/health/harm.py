"""Damage from outside an attack, by its type."""

import re

from mcp_server.kit import Character, Damage, Table, msg, parse, public, term
from mcp_server.rules.common.gear.tags import traits
from mcp_server.rules.d20 import everyday, rolls
from mcp_server.rules.d20.health import ability_damage, damage_types, hit_points
from mcp_server.rules.d20.health.conditions import BURNING
from mcp_server.rules.d20.mythos import sanity
from mcp_server.rules.d20.sheet import numbers

FLAMES = parse("1d6 fire")


def take_damage(table: Table, target: Character, damage: Damage) -> None:
    amount, tags = damage.amount, damage.tags
    if ability := damage_types.ability_harmed(tags):
        ability_damage.harm(table, target, ability, amount)
        return
    if damage_types.is_to_sanity(tags) and everyday.is_read(table):
        sanity.pay(table, target, parse(str(amount)))
        return
    passes = traits(tags).ignores_armor or damage_types.is_energy(tags)
    taken = hit_points.wound(
        table, target, amount, irreducible=amount * passes, nonlethal=damage_types.is_nonlethal(tags)
    )
    if taken < amount and not damage_types.is_nonlethal(tags):
        _tell_of_energy_in_the_reason(table)
    if hit_points.is_massive(table, target, taken) and _is_decreed(table, target):
        table.advise(msg("d20-decree-by-setting-hp", hp=target.own(f"={target.hp}")))
    hit_points.massive_damage(table, target, taken)


def _is_decreed(table: Table, target: Character) -> bool:
    """Whether the GM seems to have chosen the damage for the hit points that it leaves."""
    given = vars(table.command)
    if not given.get("amount"):
        return False
    return bool(given.get("ruling")) or (target.hp <= 0 and not parse(given["amount"]).groups)


def burn(table: Table, character: Character) -> None:
    """At the start of a turn."""
    fire = character.condition(BURNING)
    if not fire or character.status == "dead" or table.odds_only or not everyday.is_read(table):
        return
    amount = table.roll(None, "damage", FLAMES, target=character, label=term("condition", BURNING))
    take_damage(table, character, Damage(amount, FLAMES.tags))
    if fire.rounds is None and character.is_standing:
        save = rolls.save(table, character, "reflex", numbers(table).default_dc, term("condition", BURNING))
        if not table.check(save).failed:
            character.end_condition(BURNING)


def _tell_of_energy_in_the_reason(table: Table) -> None:
    """A reason is only told: "thrown from the fire escape" burns nobody."""
    given = vars(table.command)
    named = [word for word in re.findall(r"\w+", given.get("reason") or "") if damage_types.is_energy([word])]
    if named and given.get("amount"):
        table.advise(msg("d20-energy-goes-in-the-amount", amount=public(f"{given['amount']} {named[-1]}")))
