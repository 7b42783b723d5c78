"""Casting a spell. It always works and always costs; only the target's save turns it aside."""

from dataclasses import replace

from mcp_server.kit import (
    Character,
    Damage,
    Joined,
    Localised,
    Refusal,
    Secret,
    Table,
    Term,
    msg,
    parse,
    public,
    term,
)
from mcp_server.rules.d20 import library, rolls
from mcp_server.rules.d20.arguments import SAVES, RollD20
from mcp_server.rules.d20.catalogue import Spell
from mcp_server.rules.d20.combat import turns
from mcp_server.rules.d20.combat.fight import running_fight
from mcp_server.rules.d20.health import ability_damage, durations, harm
from mcp_server.rules.d20.health.conditions import CONDITIONS
from mcp_server.rules.d20.lookup import describe_spell
from mcp_server.rules.d20.mythos import sanity, tomes
from mcp_server.rules.d20.sheet import from_the_sheet, numbers, sheet_of


def prepare(table: Table, command: RollD20, caster: Character) -> tuple[turns.Plan, str, Character]:
    """Does all the refusing. The target is the caster unless one is named."""
    spells, name = library.spells(table), command.name or command.weapon
    keys = spells.names.matches(name) if name else sheet_of(caster).spells
    if len(keys) != 1:
        raise Refusal(Joined([msg("d20-name-the-spell"), Secret(msg("d20-where-tomes-are"))], " "))
    spell = spells[keys[0]]
    if caster.is_pc and keys[0] not in sheet_of(caster).spells:
        table.overrule(msg("d20-spell-not-learnt", name=caster))
    if spell.needs_target and not command.target:
        raise Refusal(msg("d20-needs-target"))
    target = (
        table.character(command.target) if command.target and (spell.needs_target or spell.heal) else caster
    )
    if target.status == "dead":
        raise Refusal(msg("d20-dead-already", name=target))
    cost = turns.FULL if spell.action == "full" else turns.STANDARD
    return turns.plan(table, caster, cost, joins=running_fight(table) is not None), keys[0], target


def cast(table: Table, command: RollD20, caster: Character) -> None:
    if title := tomes.own_title(command, library.spells(table).names):
        _cast_the_tables_own(table, command, caster, title)
        return
    if table.odds_only and _tells_the_cost(table, command, caster):
        return
    planned, key, target = prepare(table, command, caster)
    spell, name = library.spells(table)[key], library.spells(table).term(key)
    table.name_deed(name, actor=caster, target=command.target)
    if turns.take(table, planned) is None:
        table.conclude("failure")
        return
    if spell.needs_target:
        turns.draw_in(table, target)
    works = _takes_hold(table, spell, target, name)
    if works:
        table.say(Joined([Localised(spell.text)]) if spell.text else msg("d20-spell-works"))
        _apply(table, spell, caster, target)
    for ability, dice in spell.cost.items():
        points = table.roll(caster, "spell_cost", dice, is_loss=True, label=term("stat", ability))
        ability_damage.harm(table, caster, ability, max(0, points))
    # An NPC without a Sanity of its own has none left to lose.
    if sheet_of(caster).sanity is not None or caster.is_pc:
        sanity.pay(table, caster, parse(spell.sanity), mythos=True)
    turns.exert(table, planned)
    table.conclude("success" if works else "failure")


def _tells_the_cost(table: Table, command: RollD20, caster: Character) -> bool:
    """Also before it is learnt, if the GM asks. True unless there is a save to give the odds of."""
    spells = library.spells(table)
    keys = spells.names.matches(command.name) if command.name else []
    if len(keys) != 1 or (command.by_player and keys[0] not in sheet_of(caster).spells):
        return False
    table.tell_cost(from_the_sheet(caster, describe_spell(spells[keys[0]])))
    return not (spells[keys[0]].save and command.target)


def _cast_the_tables_own(table: Table, command: RollD20, caster: Character, title: str) -> None:
    """It costs Sanity. A `dc` gives the target a save, and the effect is the narrator's."""
    target = table.character(command.target) if command.target else None
    save = SAVES.resolve(command.against or "will") if target and command.dc else None
    loss = command.loss or numbers(table).own_lore_loss
    planned = turns.plan(table, caster, turns.STANDARD, joins=running_fight(table) is not None)
    table.name_deed(title, actor=caster, target=target)
    if turns.take(table, planned) is None:
        table.conclude("failure")
        return
    table.say(msg("d20-own-spell", spell=public(title), loss=public(loss)))
    works = True
    if target and save and command.dc:
        works = table.check(replace(rolls.save(table, target, save, command.dc), main=True)).failed
    if sheet_of(caster).sanity is not None or caster.is_pc:
        sanity.lose(table, [caster], loss, mythos=True)
    turns.exert(table, planned)
    table.conclude("success" if works else "failure")


def _takes_hold(table: Table, spell: Spell, target: Character, name: Term) -> bool:
    if spell.save is None:
        return True
    return table.check(replace(rolls.save(table, target, spell.save, spell.dc, name), main=True)).failed


def _apply(table: Table, spell: Spell, caster: Character, target: Character) -> None:
    if spell.damage:
        amount = max(0, table.roll(caster, "damage", spell.damage, target=target))
        harm.take_damage(table, target, Damage(amount, parse(spell.damage).tags, caster))
    if spell.heal and target.status != "dead":
        table.heal(target, max(0, table.roll(caster, "healing", spell.heal)))
    if spell.condition and target.status != "dead":
        rounds = table.roll(caster, "duration", spell.rounds, label=msg("d20-in-rounds-phrase"))
        condition = CONDITIONS.find(spell.condition) or spell.condition
        durations.afflict_for(table, target, condition, max(1, rounds))
