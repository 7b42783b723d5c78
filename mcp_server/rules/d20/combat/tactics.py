"""Actions that set something up: a guard, cover, a readied action, a loaded gun; and giving up."""

from collections.abc import Callable

from mcp_server.kit import Character, Item, Modifier, Refusal, Table, msg, public, words
from mcp_server.rules.common.fights import attempts, morale, options
from mcp_server.rules.common.fights import conditions as shared
from mcp_server.rules.common.gear import ammunition, consumables
from mcp_server.rules.common.gear.naming import listed_as
from mcp_server.rules.common.gear.tags import has
from mcp_server.rules.d20 import everyday
from mcp_server.rules.d20.arguments import DEEDS_BY_NAME, RollD20
from mcp_server.rules.d20.combat import ground, turns, weapons
from mcp_server.rules.d20.combat.fight import Turn, fight_of, running_fight
from mcp_server.rules.d20.health import body, hit_points
from mcp_server.rules.d20.sheet import numbers

AIDED, AIMING = "aided", "aiming"
Effect = Callable[[Turn], None]
Prepared = tuple[turns.Plan, Effect]


def plan(table: Table, actor: Character, cost: turns.Cost) -> turns.Plan:
    return turns.plan(table, actor, cost, joins=running_fight(table) is not None)


def _to_reach(table: Table, actor: Character, other: Character, cost: turns.Cost) -> turns.Plan:
    """With a move first, if that is needed and enough."""
    metres = ground.to_cover(table, actor, other)
    if metres and (cost.moves or metres > body.stride(table, actor, None)):
        table.overrule(msg("d20-too-far-to-help", name=actor, target=other))
    return plan(table, actor, turns.FULL if metres else cost)


def _shield(table: Table, command: RollD20, actor: Character) -> Prepared:
    friends = [each for each in table.participants() if each.side == actor.side and each is not actor]
    wards = [table.character(command.target)] if command.target else friends
    if len(wards) != 1:
        raise Refusal(msg("d20-needs-target"))
    if (ward := wards[0]) is actor:
        raise Refusal(msg("d20-own-target", name=actor))
    planned = _to_reach(table, actor, ward, turns.STANDARD)

    def guard(_: Turn) -> None:
        turns.draw_in(table, ward)
        ground.approach(table, actor, ward, ground.gap(table, actor, ward))
        shared.shield(table, actor, ward)
        table.say(msg("d20-shields", name=actor, target=ward))

    return planned if running_fight(table) else turns.plan(table, actor, turns.STANDARD, joins=True), guard


def _take_cover(table: Table, command: RollD20, actor: Character) -> Prepared:
    if not body.speed(table, actor):
        table.overrule(msg("d20-too-far-to-go", name=actor, metres=actor.own(0)))
    friend = _pulled_along(table, command, actor)

    def duck(_: Turn) -> None:
        seek_cover(table, actor)
        if friend and body.speed(table, friend):
            table.claim("target")
            turns.draw_in(table, friend)
            seek_cover(table, friend)

    return turns.plan(table, actor, turns.MOVE, joins=True), duck


def _pulled_along(table: Table, command: RollD20, actor: Character) -> Character | None:
    """A friend within reach whom the call names."""
    other = everyday.someone_else(table, vars(command)["target"], actor) if everyday.is_read(table) else None
    return other if other and other.side == actor.side and not ground.to_cover(table, actor, other) else None


def seek_cover(table: Table, actor: Character) -> None:
    fight, stride = running_fight(table), body.stride(table, actor, None)
    way = ground.way_to_cover(fight, actor) if fight else 0
    if way:
        ground.shift(table, actor, max(-stride, min(stride, way)))
    if abs(way) > stride:
        table.say(msg("d20-short-of-cover", name=actor, metres=public(round(abs(way) - stride, 1))))
    else:
        shared.put(table, actor, shared.IN_COVER)
        table.say(msg("d20-takes-cover", name=actor))


def _ready(table: Table, command: RollD20, actor: Character) -> Prepared:
    awaited = everyday.someone(table, command.target)

    def wait(_: Turn) -> None:
        if (fight := running_fight(table)) and (fighter := fight.fighter(actor)):
            fighter.readied, fighter.watches = True, awaited.id if awaited else ""
            table.say(msg("d20-readies", name=actor))

    return turns.plan(table, actor, turns.STANDARD, joins=True), wait


def deed_in_the_name(table: Table, command: RollD20) -> str | None:
    """Aiding, aiming or dropping prone, which have no `roll` of their own."""
    name = vars(command)["name"]
    said = (name, words(name)[0], " ".join(words(name)[:2])) if name and everyday.is_read(table) else ()
    return next(filter(None, map(DEEDS_BY_NAME.find, said)), None)


def drop_prone(table: Table, actor: Character) -> Prepared:
    table.claim("name")

    def drop(_: Turn) -> None:
        shared.put(table, actor, shared.PRONE)

    return plan(table, actor, turns.FREE), drop


def aim(table: Table, command: RollD20, actor: Character, cost: turns.Cost) -> Prepared:
    """Aiming longer adds nothing."""
    table.claim("name", "weapon")
    target = everyday.someone(table, command.target)
    bonus = Modifier(
        kind="forward",
        value=numbers(table).aim_bonus,
        move="attack",
        target=target.id if target else None,
        source=AIMING,
    )

    def steady(_: Turn) -> None:
        actor.modifiers = [*(each for each in actor.modifiers if each.source != AIMING), bonus]

    return plan(table, actor, cost), steady


def aid(table: Table, actor: Character, friend: Character, cost: turns.Cost) -> Prepared:
    """A second helper adds nothing."""
    table.claim("name", "target")
    bonus = Modifier(kind="forward", value=numbers(table).aid_bonus, source=AIDED)

    def lend_a_hand(_: Turn) -> None:
        friend.modifiers = [*(each for each in friend.modifiers if each.source != AIDED), bonus]

    return plan(table, actor, cost), lend_a_hand


def _delay(table: Table, command: RollD20, actor: Character) -> Prepared:
    fight = fight_of(table, actor)
    if fight is None or len(fight.order) < 2:
        return _ready(table, command, actor)
    if fight.up.id == actor.id and fight.turn != Turn():
        raise Refusal(msg("d20-too-late-to-delay", name=actor))

    def wait(_: Turn) -> None:
        fighter = fight.fighter(actor)
        if fighter is fight.up:
            turns.pass_turn(table, fight)
        if fighter:
            fighter.placed, fighter.delays = False, True
        table.say(msg("d20-delays", name=actor))

    return plan(table, actor, turns.MOVE), wait


def give_up_arms(table: Table, actor: Character) -> None:
    if (held := weapons.in_hand(actor)) and not has(held, "natural"):
        weapons.drop(table, actor, held)


def _surrender(table: Table, command: RollD20, actor: Character) -> Prepared:
    def give_up(_: Turn) -> None:
        morale.surrender(table, actor)
        give_up_arms(table, actor)

    return turns.plan(table, actor, turns.FREE), give_up


def _drink(table: Table, command: RollD20, actor: Character) -> Prepared:
    """Giving it to someone else takes the whole turn."""
    name = command.weapon or command.name
    is_generic = attempts.named(name) and not actor.carried().find(name or "")
    item = consumables.find(table, actor, None if is_generic else name)
    patients = consumables.patients_among(table, actor, item, command.target) if command.target else [actor]
    if len(patients) > 1 and running_fight(table):
        raise Refusal(msg("d20-one-patient-a-turn"))
    patient = patients[0]
    planned = _to_reach(table, actor, patient, turns.STANDARD if patient is actor else turns.FULL)

    def dose(_: Turn) -> None:
        for each in patients:
            consumables.consume(table, actor, item, each)

    return planned, dose


def _catch_breath(table: Table, command: RollD20, actor: Character) -> Prepared:
    def breathe(_: Turn) -> None:
        hit_points.ease(actor, actor.level)
        table.say(msg("d20-catches-breath", name=actor))

    return plan(table, actor, turns.Cost(moves=2 if actor.status == "ok" else 1)), breathe


def gun_of(table: Table, actor: Character, name: str | None) -> Item | None:
    if name:
        return weapons.carried(actor, name)
    arms = [*filter(None, [weapons.in_hand(actor)]), *weapons.arms_of(actor)]
    shooting = [item for item in arms if weapons.as_weapon(table, actor, item).ranged]
    return next(
        (item for item in shooting if ammunition.can_reload(table, actor, item)), next(iter(shooting), None)
    )


def _reload(table: Table, command: RollD20, actor: Character) -> Prepared:
    if not options.is_on(table, "count_ammo"):
        # Release 1.0 took it as a standard action, unless the call named another kind.
        cost = turns.MOVE if vars(table.command).get("roll") == "move" else turns.STANDARD
        return plan(table, actor, cost), lambda _: table.say(msg("d20-reloads-uncounted", name=actor))
    name = command.weapon or (
        command.name if command.name and actor.carried().matches(command.name) else None
    )
    gun = gun_of(table, actor, name)

    def load(_: Turn) -> None:
        if gun:
            left, spares = ammunition.shots_left(table, actor, gun), _spares(actor)
            ammunition.reload(table, actor, gun)
            if left and _spares(actor) < spares:
                table.say(msg("d20-magazine-is-put-aside", count=actor.own(left)))
        else:
            table.say(msg("d20-nothing-to-reload", name=actor))

    return plan(table, actor, turns.MOVE), load


def _spares(actor: Character) -> int:
    """Of all that is no loose ammunition, a reload uses up only a magazine."""
    return sum(item.count for item in actor.gear if not listed_as("ammunition", item.name))


ACTIONS = {
    "shield": _shield,
    "take_cover": _take_cover,
    "ready": _ready,
    "delay": _delay,
    "surrender": _surrender,
    "drink": _drink,
    "rest": _catch_breath,
    "reload": _reload,
}
