"""Before the dice of an attack: which weapon, how far, what forbids it, and its check."""

import math
from dataclasses import dataclass, replace

from mcp_server.kit import Character, Check, Joined, Phrase, Refusal, Table, msg, public, term
from mcp_server.rules.common.fights import conditions, fitness, options
from mcp_server.rules.initiative import hindrances, names, sheet
from mcp_server.rules.initiative.chase import runners
from mcp_server.rules.initiative.checks import Allowance, Edge
from mcp_server.rules.initiative.clock import distances, ground
from mcp_server.rules.initiative.clock.counters import Figure
from mcp_server.rules.initiative.clock.intent import Intent, own_check
from mcp_server.rules.initiative.combat import weapons
from mcp_server.rules.initiative.combat.weapons import Weapon
from mcp_server.rules.initiative.refusals import with_gm_advice
from mcp_server.rules.initiative.rulings import rulings

COLOURS_BY_KIND = {
    "melee": ("blue", "black", "yellow", "white", "orange"),
    "thrown": ("blue", "black", "yellow"),
    "bow": ("blue", "yellow"),
    "firearm": ("blue", "yellow"),
    "spell": ("blue", "yellow"),
}
KINDS_BY_ACTION = {
    "attack": tuple(COLOURS_BY_KIND),
    "melee": ("melee",),
    "shoot": ("bow", "firearm", "thrown", "spell"),
    "throw": ("thrown",),
    "cast": ("spell",),
}


@dataclass(frozen=True)
class Aim:
    intent: Intent
    target: Character
    weapon: Weapon
    distance: float


def _spell_named(table: Table, caster: Character, name: str) -> list[Weapon]:
    try:
        return weapons.named(table, caster, name)
    except Refusal as unknown:
        raise Refusal(with_gm_advice(unknown.reason, msg("ini-add-a-spell"))) from None


def fitting_uses(table: Table, intent: Intent) -> list[Weapon]:
    """The ways to make this kind of attack. There is at least one, or it refuses."""
    actor = intent.actor
    if intent.action == "throw" and (thing := weapons.snatched_up(table, actor, intent.weapon)):
        uses = [thing]
    elif intent.weapon and intent.action == "cast":
        uses = _spell_named(table, actor, intent.weapon)
    elif intent.weapon:
        uses = weapons.named(table, actor, intent.weapon)
    else:
        uses = [*weapons.arsenal(table, actor), *weapons.on_the_ground(table, actor)]
    fitting = [weapon for weapon in uses if weapon.kind in KINDS_BY_ACTION[intent.action]]
    if not fitting and intent.action == "throw":
        fitting = weapons.hurled(table, uses)
    if not fitting:
        reason = msg("ini-no-such-weapon", name=actor, action=names.action(intent.action))
        raise Refusal(with_gm_advice(reason, msg("ini-add-a-missile")))
    return fitting


def take_aim(table: Table, intent: Intent, target: Character) -> Aim:
    """With the first weapon that fits the intent, reaches and is ready; failing that, as near as may be."""
    actor = intent.actor
    fitting = uses = fitting_uses(table, intent)
    may_throw = intent.action == "attack" and any(weapon.kind == "thrown" for weapon in uses)
    if may_throw and _is_within_a_move(table, intent, target, fitting):
        fitting = weapons.without_thrown_sidearms(uses)
    if may_throw and not intent.weapon:
        # Nobody throws a sidearm away unasked.
        kept = set(map(id, weapons.without_thrown_sidearms(uses)))
        fitting = [w for w in fitting if id(w) in kept or not w.is_at_hand or w.name == uses[0].name]
    if not intent.weapon and actor.awaits_player and options.is_on(table, "common_sense"):
        fitting = _hardest_first(table, actor, fitting)
    if intent.action == "shoot" and not (intent.weapon or intent.effort.count("black")):
        fitting = _bows_first(table, actor, fitting)
    # An empty bow is no reason to throw the dagger.
    must_shoot = intent.action == "shoot" and fitting[0].shoots
    first = reaching = None
    for weapon in fitting:
        aim = Aim(intent, target, weapon, distances.distance(table, intent, target, weapon))
        first = first or aim
        if weapon.kind != "melee" or aim.distance <= weapon.range:
            if (weapon.shoots or not must_shoot) and weapons.is_ready(table, actor, weapon):
                return aim
            reaching = reaching or aim
    assert first is not None
    return reaching or first


def _is_within_a_move(table: Table, intent: Intent, target: Character, uses: list[Weapon]) -> bool:
    """Whether a plain attack means a thrust rather than a throw."""
    if not intent.is_called or runners.are_running(table) or not options.is_on(table, "common_sense"):
        return False
    stride = 0 if hindrances.why_not_move(intent.actor) else sheet.speed(table, intent.actor)
    swung = (use for use in uses if use.kind == "melee" and use.is_held)
    return any(distances.distance(table, intent, target, use) - use.range <= stride for use in swung)


def _bows_first(table: Table, actor: Character, uses: list[Weapon]) -> list[Weapon]:
    """Whoever has a loaded bow and is told to shoot throws no dagger."""
    if uses[0].kind != "thrown" or not options.is_on(table, "common_sense"):
        return uses
    bows = [
        use
        for use in uses
        if use.shoots and use.range >= uses[0].range and weapons.is_ready(table, actor, use)
    ]
    return bows or uses


def _hardest_first(table: Table, actor: Character, uses: list[Weapon]) -> list[Weapon]:
    """The melee weapons change places among themselves, so a bow that is listed first stays first."""
    swung = [use for use in uses if use.kind == "melee" and use.is_held]
    if len(swung) < 2:
        return uses
    best = iter(sorted(swung, key=lambda use: -weapons.usual_damage(table, actor, use).mean))
    return [next(best) if use in swung else use for use in uses]


def objection(table: Table, aim: Aim) -> Phrase | None:
    actor, target, weapon = aim.intent.actor, aim.target, aim.weapon
    if hindrance := _unable(table, aim) or distances.in_the_way(table, actor, target, weapon):
        return hindrance
    if weapon.kind == "melee" and aim.distance > weapon.range:
        short = actor.own(math.ceil(aim.distance - weapon.range))
        if runners.are_running(table):
            reason = msg("ini-out-of-reach-in-a-run", target=target, metres=short)
            return with_gm_advice(reason, msg("ini-stand-and-fight"))
        reason = msg(
            "ini-out-of-reach", target=target, metres=short, speed=actor.own(sheet.speed(table, actor))
        )
        remark = distances.why_distance_is_idle(aim.intent, target)
        return with_gm_advice(reason, remark) if remark else reason
    if aim.distance > (longest := weapon.range * rulings(table).longest_shot):
        return msg("ini-out-of-range", weapon=weapon, metres=actor.own(longest))
    return None


def _unable(table: Table, aim: Aim) -> Phrase | None:
    actor = aim.intent.actor
    if conditions.has(aim.target, conditions.FLED):
        return msg("ini-escaped", name=aim.target)
    if not actor.conditions:
        return None
    partner = conditions.holder_of(table, actor) or conditions.held_by(table, actor) or aim.target
    if hindrances.is_wrestling(actor) and (partner is not aim.target or aim.weapon.kind != "melee"):
        return msg("ini-is-wrestling", name=actor)
    return fitness.why_not_attack(actor)


def allowance(weapon: Weapon) -> Allowance:
    kind = term("ini_attack_kind", weapon.kind)
    what = msg("ini-weapon-of-kind-phrase", weapon=public(weapon.label or names.action("attack")), kind=kind)
    colours = COLOURS_BY_KIND[weapon.kind] if weapon.dodgeable else ("yellow",)
    return Allowance(what, weapon.delay, colours, is_blow=True)


def is_covered(table: Table, aim: Aim) -> bool:
    if "cover" in aim.intent.situation:
        return True
    if aim.weapon.kind == "melee":
        return False
    has_taken_it = conditions.has(aim.target, conditions.IN_COVER)
    return has_taken_it or ground.has_cover_from(table, aim.target, aim.intent.actor)


def _openings(table: Table, aim: Aim) -> list[Edge]:
    target, dice = aim.target, rulings(table).dice
    if not target.conditions:
        return []
    lying = dice.prone_target * conditions.has(target, conditions.PRONE)
    is_helpless = target.is_standing and hindrances.is_helpless(table, target)
    return [
        (lying if aim.weapon.kind == "melee" else -lying, "prone_target"),
        (dice.helpless_target * is_helpless, "helpless_target"),
    ]


def beyond_range(weapon: Weapon, metres: float) -> Edge:
    return (0 if weapon.kind == "melee" else -max(0, math.ceil(metres / weapon.range) - 1)), "distance"


def check(table: Table, aim: Aim) -> Check:
    weapon, exposed = aim.weapon, aim.target.block(Figure).exposed
    edges = [
        beyond_range(weapon, aim.distance),
        *_openings(table, aim),
        (-rulings(table).dice.cover * is_covered(table, aim), "cover"),
        (int(exposed == "running" and weapon.is_missile), "running_target"),
        (rulings(table).chase.dice.balancing if exposed == "balancing" else 0, "balancing_target"),
    ]
    label = Joined([weapon.label, "→", aim.target.name], " ")
    return replace(own_check(table, aim.intent, "attack", edges, label), weapon=weapon.name)
