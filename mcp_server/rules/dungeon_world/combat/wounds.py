"""A blow from the rolled damage to its last consequence, and healing."""

from mcp_server.kit import Character, Dice, Table, msg, parse, secret
from mcp_server.rules.common.gear import tags
from mcp_server.rules.dungeon_world.combat import reactions
from mcp_server.rules.dungeon_world.combat.blow import Blow, Guard, Hit, guard_name
from mcp_server.rules.dungeon_world.combat.last_breath import face_death
from mcp_server.rules.dungeon_world.followers import guarding
from mcp_server.rules.dungeon_world.moves import durations, handlers, perks
from mcp_server.rules.dungeon_world.moves.situations import situation_id
from mcp_server.rules.dungeon_world.sheet import Rulings, afflict, sheet_of


def land(table: Table, blow: Blow) -> None:
    victim_id, source_id = blow.target.id, blow.source.id if blow.source else None
    for guard in table.posted(Guard):
        if guard.source_id == source_id and guard.victim_id in (None, victim_id):
            guard.change(table, blow)
            blow.answered_by.append(guard_name(guard.actor_id, guard.kind))
    target = blow.target
    dice = str(blow.dice) if blow.dice and blow.dice.sides else None
    table.mark(Hit(blow=victim_id, source=source_id, hit=target.id, dice=dice, answered_by=blow.answered_by))
    if not (blow.negated or any(handlers.blow_foiled(table, blow))):
        if "stun" in tags.traits(blow.tags).flags:
            afflict(table, target, "staggered")
            if not target.is_pc:
                table.say(msg("dw-stunned", name=target))
        else:
            loss = _loss(table, blow)
            loss -= sum(handlers.softened(table, target, loss))
            falls = _wound(table, target, loss)
            if not blow.answered_by:
                reactions.offer(table, blow, hurts=loss > 0)
            if loss and target.is_pc:
                guarding.offer_sentry(table, blow)
            if falls:
                _fall(table, target)
    for sequel in blow.sequels:
        sequel()


def _loss(table: Table, blow: Blow) -> int:
    target, rulings, traits = blow.target, table.numbers(Rulings), tags.traits(blow.tags)
    told = {*blow.situation, *map(situation_id, blow.tags)}
    active, amount = perks.active(table, target, told=told), max(0, blow.amount)
    if blow.dice and blow.dice.sides and any(perk.knack == "takes_best_of_two" for _, perk in active):
        amount = max(amount, table.roll(blow.source, "damage", blow.dice))
    armor = 0
    worn = perks.armor(table, target, told)
    if not traits.ignores_armor:
        worn += _spend_armor_edges(target) + guarding.lent_armor(table, blow, told)
        armor = traits.armor_left(worn)

    def halved(damage: int, before_armor: bool) -> int:
        is_now = blow.halved and before_armor == rulings.halve_before_armor
        return (damage + rulings.halved_damage_rounds_up) // 2 if is_now else damage

    loss = halved(max(0, halved(amount, True) - armor), False)
    if amount and armor < worn:
        # What is left of the armor would tell an NPC's piercing.
        count = secret(armor) if blow.source and not blow.source.is_open else target.own(armor)
        table.say(msg("dw-armor-pierced", name=target, count=count))
    elif armor and amount:
        table.say(msg("dw-armor-stops", name=target, count=target.own(min(armor, amount))))
    for key, perk in active:
        if loss and perk.suffers:
            loss += table.roll(None, "damage", perk.suffers, label=perks.source(table, key))
    return loss


def _spend_armor_edges(character: Character) -> int:
    sheet = sheet_of(character)
    if not sheet.edges:
        return 0
    total = sum(int(edge.amount) for edge in sheet.edges if edge.kind == "armor")
    sheet.edges = [edge for edge in sheet.edges if edge.kind != "armor"]
    return total


def lose_hp(table: Table, target: Character, loss: int) -> None:
    if _wound(table, target, loss):
        _fall(table, target)


def _wound(table: Table, target: Character, loss: int) -> bool:
    """True if it leaves no hit points."""
    if loss <= 0 or target.status == "dead":
        return False
    target.hp = min(target.hp, max(0, target.hp - loss))
    target.end_condition("asleep")
    durations.end_borne_spells(table, target, "damage")
    handlers.wounded(table, target)
    return target.hp <= 0


def _fall(table: Table, target: Character) -> None:
    if not target.is_pc:
        target.status = "dead"
        if target.leader and not sheet_of(target).serves:
            table.advise(msg("dw-follower-falls", name=target))
        if spell_id := sheet_of(target).serves:
            durations.lift(table, target, spell_id)
    elif target.condition("doomed"):
        target.status = "dying"
    else:
        face_death(table, target)


def hp_changed(character: Character) -> None:
    character.hp = max(0, character.hp)
    if character.hp > 0:
        character.status = "ok"
    elif character.is_standing:
        character.status = "dying" if character.is_pc else "dead"


def restore(table: Table, patient: Character, amount: int) -> int:
    """Heal by the patient's own rules, and give what was really regained."""
    before = patient.hp
    if patient.status != "dead" and amount > 0:
        table.heal(patient, amount)
    # Players see the change on an open sheet for themselves.
    if patient.hp > before and not patient.is_open:
        table.say(msg("dw-healed", name=patient, count=patient.own(patient.hp - before)))
    return patient.hp - before


def mend(
    table: Table, healer: Character, patient: Character, dice: Dice, move_id: str = "", factor: int = 1
) -> int:
    """Heal with all that the healer's moves and the patient's surroundings add."""
    told = ["healing"] if healer is patient else ["healing", "healing_another"]
    for key, perk in perks.active(table, healer, move_id, told):
        dice += parse(perk.heal or "0") + (healer.level if perk.knack == "heals_by_level" else 0)
        if perk.damage_forward and "healing" in perk.when:
            durations.add_edge(patient, "damage", perk.damage_forward, key)
    for _, perk in perks.active(table, patient):
        dice += parse(perk.healed or "0")
    return restore(table, patient, factor * table.roll(healer, "healing", dice))
