"""What an NPC does with its turn when the referee plays it. Nothing here may be refused."""

from mcp_server.kit import Character, Table, msg
from mcp_server.rules.common.fights import conditions as shared
from mcp_server.rules.common.fights import fitness, morale, options
from mcp_server.rules.common.gear import ammunition, holding
from mcp_server.rules.common.gear.tags import is_dropped
from mcp_server.rules.common.orders import Orders
from mcp_server.rules.d20.combat import assaults, attack, closing, ground, tactics, turns, weapons, wrestling
from mcp_server.rules.d20.combat.assaults import Assault
from mcp_server.rules.d20.combat.called_shots import CONFIRM
from mcp_server.rules.d20.combat.fight import Fight, Turn, holds_back, is_decided, standing_foes
from mcp_server.rules.d20.combat.weapons import Weapon
from mcp_server.rules.d20.health import body, hampering
from mcp_server.rules.d20.health.conditions import PINNED
from mcp_server.rules.d20.sheet import is_monster, sheet_of

_BROKEN = {shared.FLEEING, shared.FLED, shared.SURRENDERED}


def act(table: Table, fight: Fight, npc: Character, orders: Orders) -> bool:
    """One step of its turn. False once it has nothing more to do in it."""
    if holds_back(npc) or not turns.fits(table, npc, fight.turn, turns.ATTACK):
        return False
    if fight.turn == Turn() and not _stands_its_ground(table, npc):
        return False
    hampered, target = hampering.of(npc), _target(table, fight, npc, orders)
    if any(each.moves_only for each in hampered.values()) or shared.has(npc, shared.FLEEING):
        return False
    if PINNED in hampered and not fight.turn.standard:
        wrestling.escape(table, npc)
        return True
    if target is None or not all(each.attacks for each in hampered.values()):
        return False
    if fight.turn == Turn():
        orders.tell_if_dropped(table, npc, [target])
        _prepare(table, fight, npc, target)
    return turns.fits(table, npc, fight.turn, turns.ATTACK) and _strike(table, fight, npc, target)


def _stands_its_ground(table: Table, npc: Character) -> bool:
    resolve = "fight" if _knows_no_fear(table, npc) else morale.decide(table, npc)
    is_afraid = any(each.flees for each in hampering.of(npc).values()) and body.speed(table, npc) > 0
    if resolve == "fight" and not is_afraid:
        return True
    foes = standing_foes(table, npc)
    if resolve == "surrender":
        tactics.give_up_arms(table, npc)
    elif resolve != "gone" and foes:
        closing.rush(table, npc, min(foes, key=lambda foe: ground.gap(table, npc, foe)), away=True)
    if resolve in ("surrender", "gone") and foes and is_decided(table, foes[0]):
        assaults.advise_of_the_end(table, foes[0])
    return False


def _knows_no_fear(table: Table, npc: Character) -> bool:
    """A horror tests no morale, unless a tag gives it some. The GM may still put it to flight."""
    if not (sheet_of(npc).loss and is_monster(npc)) or shared.borne(npc) & _BROKEN:
        return False
    shared.loosen(table)
    return not any(morale.TEMPERS.find(tag) in ("brave", "cowardly") for tag in npc.tags)


def _prepare(table: Table, fight: Fight, npc: Character, target: Character) -> None:
    """The move action before its attack, if one is worth it."""
    lying = [i for i in filter(is_dropped, npc.gear) if weapons.is_weapon(i) and weapons.can_wield(npc, i)]
    held, thinks = weapons.in_hand(npc), options.is_on(table, "npc_tactics")
    can_move = body.speed(table, npc) > 0
    if lying and not held:
        holding.pick_up(npc, lying[0])
        sheet_of(npc).wielded = lying[0].name
        table.say(msg("d20-picks-up", name=npc, item=lying[0]))
    elif held and ammunition.is_empty(table, npc, held) and ammunition.can_reload(table, npc, held):
        ammunition.reload(table, npc, held)
    elif thinks and can_move and shared.has(npc, shared.PRONE):
        shared.end(npc, shared.PRONE)
        table.say(msg("d20-stands-up", name=npc))
    elif thinks and can_move and _wants_cover(table, fight, npc, target):
        tactics.seek_cover(table, npc)
    else:
        return
    fight.turn.moves = 1


def _wants_cover(table: Table, fight: Fight, npc: Character, target: Character) -> bool:
    if not fight.cover or shared.has(npc, shared.IN_COVER) or not ground.to_cover(table, npc, target):
        return False
    is_near = abs(ground.way_to_cover(fight, npc)) <= body.stride(table, npc, None)
    return is_near and _weapon(table, npc, target).ranged


def _weapon(table: Table, npc: Character, target: Character) -> Weapon:
    """The one in hand, unless it is empty, or another would reach where it does not."""
    usual = weapons.choose_weapon(table, npc, None)
    is_far, is_empty = ground.to_cover(table, npc, target) > 0, ammunition.is_empty(table, npc, usual.item)
    if not is_empty and (usual.ranged or not is_far):
        return usual
    usable = [
        weapons.as_weapon(table, npc, item)
        for item in weapons.arms_of(npc)
        if not is_dropped(item) and weapons.can_wield(npc, item) and not ammunition.is_empty(table, npc, item)
    ]
    shooting = [weapon for weapon in usable if weapon.ranged and is_far]
    if shooting or not is_empty:
        return (shooting or [usual])[0]
    return usable[0] if usable else weapons.choose_weapon(table, npc, "kick")


def _strike(table: Table, fight: Fight, npc: Character, target: Character) -> bool:
    weapon = _weapon(table, npc, target)
    assault = assaults.at_known_range(table, Assault(npc, target, weapon, on_20=CONFIRM, names_target=True))
    if assaults.falls_short(table, assault):
        if not fight.turn.standard and body.speed(table, npc):
            closing.rush(table, npc, target)
        return False
    if shared.has(npc, shared.GRAPPLED) and len(weapon.hands) == 2 and not fight.turn.standard:
        wrestling.escape(table, npc)
        return True
    if weapons.is_another(npc, weapon) and not turns.fits(table, npc, fight.turn, turns.FULL):
        return False
    attack.attack(table, assault)
    return True


def _target(table: Table, fight: Fight, npc: Character, orders: Orders) -> Character | None:
    """As ordered; else, of the nearest, whoever attacked the NPC last; else they share the blows."""
    if npc.id not in orders.by_attacker and fitness.is_noncombatant(table, npc):
        return None
    for_all = [other for other in orders.for_anyone if fitness.is_foe(npc, other)]
    named = [
        other for other in orders.by_attacker.get(npc.id, for_all) if other.is_standing and other is not npc
    ]
    at_grips = shared.holder_of(table, npc) or shared.held_by(table, npc)
    foes = named or ([at_grips] if at_grips and fitness.is_foe(npc, at_grips) else standing_foes(table, npc))
    if foes and ground.is_spread(fight):
        nearest = min(ground.to_cover(table, npc, foe) for foe in foes)
        foes = [foe for foe in foes if ground.to_cover(table, npc, foe) == nearest]
    avenged = [foe for foe in foes if foe.id == fight.up.foe]
    return (avenged or foes)[fight.place % len(avenged or foes)] if foes else None
