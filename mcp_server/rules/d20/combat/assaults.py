"""Who goes for whom with what, and what that takes of the turn. Attacks and disarming share this."""

from dataclasses import dataclass, replace

from mcp_server.caching import cached
from mcp_server.kit import NO_DICE, Character, Dice, Joined, Refusal, Secret, Table, msg, public
from mcp_server.rules.common.fights import conditions as shared
from mcp_server.rules.common.gear import ammunition
from mcp_server.rules.common.gear.tags import traits
from mcp_server.rules.d20 import everyday
from mcp_server.rules.d20.arguments import SAVES, RollD20
from mcp_server.rules.d20.combat import called_shots, closing, ground, improvising, situations, turns, weapons
from mcp_server.rules.d20.combat.fight import Turn, fight_of, is_decided, standing_foes
from mcp_server.rules.d20.combat.weapons import Weapon
from mcp_server.rules.d20.health.body import Part, stride
from mcp_server.rules.d20.sheet import armor_class, attacks_per_round, introduce, numbers, sheet_of


@dataclass(frozen=True)
class Assault:
    attacker: Character
    target: Character
    weapon: Weapon
    bonus: int = 0
    on_20: str | None = None
    """An option id chosen in advance."""
    names_target: bool = False
    """Whether the roll says whom it is against, because the call did not."""
    situation: tuple[str, ...] = ()
    distance: float | None = None
    """As the call gave it."""
    two_shots: bool = False
    touches: bool = False
    """Whether it need only touch, so that armor is no help."""
    only_delivers: bool = False
    """Whether the thing is used up for what `on_success` says, and does no damage of its own."""
    save: tuple[str, int] | None = None
    """The save, with its DC, by which the target escapes what `on_success` says."""


def target_of(table: Table, command: RollD20, attacker: Character) -> Character:
    foes = [table.character(command.target)] if command.target else []
    if not foes and fight_of(table, attacker):
        foes = standing_foes(table, attacker)
    if len(foes) != 1:
        raise Refusal(msg("d20-needs-target"))
    return foes[0]


def read(table: Table, command: RollD20, attacker: Character, *, bare: bool = False) -> Assault:
    """`bare` is for a contest of bodies, in which no weapon counts."""
    target = target_of(table, command, attacker)
    save = None if bare or not vars(command)["against"] else _save_named(table, command)
    if command.dc and not save and command.dc != armor_class(table, target):
        raise Refusal(Joined([msg("d20-attack-takes-no-dc"), Secret(msg("d20-cover-is-a-bonus"))], " "))
    if bare:
        body = Weapon("", NO_DICE)
        if (command.distance or 0) > numbers(table).reach:
            table.overrule(msg("d20-out-of-reach", name=attacker))
        return Assault(attacker, target, body, table.take_bonus(), distance=command.distance)
    assault = armed(table, command, attacker, target)
    if save:
        assault = _allowing(table, command, assault, save)
    if command.on_20:
        assault = replace(assault, on_20=called_shots.read_on_20(table, target, command.on_20))
    return assault if command.distance else at_known_range(table, assault)


def _save_named(table: Table, command: RollD20) -> str | None:
    given = vars(command)
    is_read = given["on_success"] and command.roll != "disarm" and everyday.is_read(table)
    return SAVES.find(given["against"]) if is_read else None


def _allowing(table: Table, command: RollD20, assault: Assault, save: str) -> Assault:
    """What is no weapon and is dodged, such as a flash, does nothing but what `on_success` says."""
    table.claim("against")
    weapon = assault.weapon
    is_no_weapon = (
        not weapons.is_weapon(weapon.item) if weapon.item else improvising.FROM_THE_SCENE in weapon.flags
    )
    return replace(
        assault,
        save=(save, command.dc or numbers(table).default_dc),
        only_delivers=assault.only_delivers or (save == "reflex" and is_no_weapon),
    )


def armed(table: Table, command: RollD20, attacker: Character, target: Character) -> Assault:
    """With the weapon and the circumstances that the call names."""
    # Narrators put the weapon into `name`, or a flourish.
    named = command.name if command.name and attacker.carried().matches(command.name) else None
    if not named and not situations.says_thrown(table, command.name):
        table.only_note("name")
    manners = situations.manners(table, command.situation)
    throws = situations.THROWN in manners.values() or any(
        situations.says_thrown(table, vars(command)[field]) for field in ("name", "reason")
    )
    weapon = improvising.choose(
        table, attacker, command.weapon or named, command.hand, command.distance, throws
    )
    shoots = (
        weapon.ranged
        and not weapon.thrown
        and traits(weapons.tags_of(weapon.item) if weapon.item else []).kind == "firearm"
    )
    at_someone = command.roll != "disarm" and target is not attacker
    fitting = {
        situations.THROWN: weapon.thrown,
        situations.TWO_SHOTS: shoots and at_someone,
        situations.TOUCH: at_someone,
    }
    applied = {word: key for word, key in manners.items() if fitting[key]}
    most = attacks_per_round(table, attacker) + 1
    if any(situations.shots_in(word) > most for word in applied):
        table.say(msg("d20-fires-what-time-allows", name=attacker, count=attacker.own(most)))
    # With one attack a round, a full attack can only mean one shot more.
    fires_again = command.roll == "full_attack" and most == 2 and fitting[situations.TWO_SHOTS]
    has_the_shots = fires_again and ammunition.shots_left(table, attacker, weapon.item) not in (0, 1)
    return Assault(
        attacker,
        target,
        weapon,
        table.take_bonus(),
        situation=situations.read(table, attacker, [w for w in command.situation if w not in applied]),
        distance=command.distance,
        two_shots=situations.TWO_SHOTS in applied.values() or (has_the_shots and everyday.is_read(table)),
        touches=situations.TOUCH in applied.values(),
        only_delivers=_only_delivers(command, attacker, weapon),
    )


def _only_delivers(command: RollD20, attacker: Character, weapon: Weapon) -> bool:
    if not (command.on_success and weapon.item) or weapons.is_weapon(weapon.item):
        return False
    return improvising.is_among(command.spends, attacker, weapon.item)


def at_known_range(table: Table, assault: Assault) -> Assault:
    """A shot over the remembered distance. What could be thrown is carried to the target instead."""
    weapon, apart = assault.weapon, ground.gap(table, assault.attacker, assault.target)
    if not apart or weapon.item is None or weapon.thrown or traits(weapons.tags_of(weapon.item)).is_thrown:
        return assault
    side = weapon.hands[0].side if len(weapon.hands) == 1 else None
    return replace(assault, weapon=weapons.as_weapon(table, assault.attacker, weapon.item, side, apart))


def must_close(table: Table, assault: Assault) -> bool:
    is_free_to = not assault.weapon.ranged and assault.distance is None
    return is_free_to and ground.to_cover(table, assault.attacker, assault.target) > 0


def falls_short(table: Table, assault: Assault) -> bool:
    """Whether the target is too far to be struck in this turn."""
    if assault.weapon.ranged:
        return assault.distance is None and assault.weapon.increment > numbers(table).range_increments
    return must_close(table, assault) and not closing.steps_in(table, assault.attacker, assault.target)


def run_up(table: Table, assault: Assault) -> bool:
    """If the target is too far, the turn goes into getting there."""
    if not falls_short(table, assault):
        return False
    _require_a_target(assault)
    too_far = msg("d20-too-far-to-strike", name=assault.attacker, target=assault.target)
    if not stride(table, assault.attacker, None):
        raise Refusal(too_far)
    table.say(too_far)
    closing.rush(table, assault.attacker, assault.target)
    return True


def _require_a_target(assault: Assault) -> None:
    if assault.target is assault.attacker:
        raise Refusal(msg("d20-own-target", name=assault.attacker))
    if assault.target.status == "dead":
        raise Refusal(msg("d20-dead-already", name=assault.target))


def must_draw(table: Table, assault: Assault) -> bool:
    is_another = weapons.is_another(assault.attacker, assault.weapon) and not assault.weapon.is_second
    return is_another and fight_of(table, assault.attacker) is not None


@cached()
def _most_damage(damage: Dice, extra: Dice, multiplier: int) -> Dice:
    critical = Weapon("", damage, multiplier=multiplier, extra=extra).critical_damage
    return critical + called_shots.extra_damage(Part("head"))


def plan(table: Table, assault: Assault, *, full: bool = False) -> turns.Plan:
    attacker, weapon = assault.attacker, assault.weapon
    _require_a_target(assault)
    _most_damage(weapon.damage, weapon.extra, weapon.multiplier)  # Too many dice are refused up front.
    draws = must_draw(table, assault)
    if draws and full and attacks_per_round(table, attacker) > 1:
        table.overrule(msg("d20-drawing-takes-time", item=public(weapon.label)))
    return turns.plan(
        table,
        attacker,
        turns.FULL_ATTACK if draws or full or must_close(table, assault) else turns.ATTACK,
        joins=True,
    )


def engage(table: Table, assault: Assault, planned: turns.Plan) -> Turn | None:
    """Bring both into the fight. None if one of them did not live to see the blow."""
    attacker, target = assault.attacker, assault.target
    introduce(table, attacker, target)
    turn = turns.take(table, planned)
    if turn is None:
        return None
    if target.status == "dead":
        table.say(msg("d20-action-lost", name=attacker))
        return None
    turns.draw_in(table, target)
    if assault.distance:
        ground.take_word_for(table, attacker, target, assault.distance)
    elif must_close(table, assault):
        ground.approach(table, attacker, target, stride(table, attacker, None))
    if not assault.weapon.ranged:
        shared.end(attacker, shared.IN_COVER)
    if (fight := fight_of(table, target)) and (fighter := fight.fighter(target)):
        fighter.foe = attacker.id
    take_in_hand(table, assault, planned)
    # Rescue dice spent while a question is open must find the round in which the attack falls.
    table.checkpoint()
    return turn


def take_in_hand(table: Table, assault: Assault, planned: turns.Plan) -> None:
    attacker = assault.attacker
    if (item := assault.weapon.item) and assault.weapon.is_held and not assault.weapon.is_second:
        if (held := weapons.in_hand(attacker)) is not item and (held or planned.cost.moves):
            table.say(msg("d20-draws", name=attacker, item=item))
        sheet_of(attacker).wielded = item.name


def finish(table: Table, assault: Assault, planned: turns.Plan) -> None:
    if assault.weapon.thrown and assault.weapon.item:
        weapons.drop(table, assault.attacker, assault.weapon.item, thrown=True)
    turns.exert(table, planned)
    if assault.target.status != "ok" and is_decided(table, assault.attacker):
        advise_of_the_end(table, assault.attacker)


def advise_of_the_end(table: Table, winner: Character) -> None:
    """Last of all, since rescue dice may yet put the fallen back on their feet."""

    def advise(later: Table) -> None:
        if is_decided(later, later.by_id(winner.id)):
            later.advise(msg("d20-fight-decided"))

    table.afterwards(advise)
