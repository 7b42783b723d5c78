"""Actions without a roll: moving, handling weapons, standing up, defending."""

from dataclasses import replace

from mcp_server.kit import Character, Item, Joined, Refusal, Secret, Table, Vocabulary, msg, public, term
from mcp_server.rules.common.gear import holding
from mcp_server.rules.common.gear.tags import has, is_dropped
from mcp_server.rules.d20 import everyday, rolls
from mcp_server.rules.d20.arguments import AID, AIM, DROP_PRONE, SAVES, RollD20
from mcp_server.rules.d20.combat import ground, tactics, turns, weapons
from mcp_server.rules.d20.combat.fight import Turn, running_fight, standing_foes
from mcp_server.rules.d20.health import body, conditions, durations, hampering
from mcp_server.rules.d20.health.conditions import DEFENDING, PRONE
from mcp_server.rules.d20.sheet import full_speed, numbers, sheet_of

HEADINGS = Vocabulary.of("d20_heading", "option")
PLAIN = {"standard": turns.STANDARD, "full": turns.FULL, "free": turns.FREE}


def prepare(table: Table, command: RollD20, actor: Character) -> tactics.Prepared:
    """Does all the refusing, and changes nothing."""
    named = tactics.deed_in_the_name(table, command)
    if named == AIM and command.roll in ("standard", "full"):
        return tactics.aim(table, command, actor, PLAIN[command.roll])
    friend = everyday.someone_else(table, vars(command)["target"], actor) if named == AID else None
    if friend and friend.is_standing and command.roll in ("standard", "full"):
        return tactics.aid(table, actor, friend, PLAIN[command.roll])
    if named == DROP_PRONE and command.roll in (*PLAIN, "drop", "move") and not vars(command)["target"]:
        return tactics.drop_prone(table, actor)
    if command.roll in PLAIN:
        if any(vars(command)[stake] for stake in ("on_success", "gains", "spends")):
            table.claim("name")  # It says what they are for.
        return tactics.plan(table, actor, PLAIN[command.roll]), _forcing_saves(table, command)
    return _ACTIONS[command.roll](table, command, actor)


def act(table: Table, command: RollD20, actor: Character) -> None:
    planned, effect = prepare(table, command, actor)
    turn = turns.take(table, planned)
    if turn is not None:
        effect(turn)
    turns.exert(table, planned)
    table.conclude("done" if turn else "failure")


def _forcing_saves(table: Table, command: RollD20) -> tactics.Effect:
    """A deed such as a flash of light, against which each `target` saves. A bonus raises the DC."""
    given = vars(command)
    if not (given["against"] and given["target"] and everyday.is_read(table)):
        return lambda _: None
    if command.by_player:
        raise Refusal(msg("d20-saves-are-for-the-gm"))
    save, targets = SAVES.resolve(command.against or ""), table.several(command.target or "")
    dc = (command.dc or numbers(table).default_dc) + table.take_bonus()
    table.claim("name")

    def force(_: Turn) -> None:
        for target in (each for each in targets if each.status != "dead"):
            table.check(replace(rolls.save(table, target, save, dc), main=True))

    return force


def _move(table: Table, command: RollD20, actor: Character) -> tactics.Prepared:
    speed, running = body.speed(table, actor), command.roll == "run"
    held_back = [
        name for name, each in hampering.of(actor).items() if not (each.runs if running else each.speed)
    ]
    if held_back:
        table.overrule(msg("d20-condition-forbids", name=actor, cause=term("condition", held_back[0])))
    elif running and speed < full_speed(table, actor):
        table.overrule(msg("d20-cannot-run", name=actor))
    if actor.condition(PRONE):
        if running:
            table.overrule(msg("d20-stand-up-first", name=actor))
        speed = min(speed, conditions.HOBBLING_METRES)
    doubled = (command.distance or 0) > speed
    planned = tactics.plan(table, actor, turns.FULL if running else turns.Cost(moves=1 + doubled))
    farthest = speed * (numbers(table).run_factor if running else 1 + doubled)
    if (limit := body.metres_a_round(table, actor, planned.moment)) is not None:
        farthest = max(0, min(farthest, limit - turns.turn_so_far(table, planned).metres))
    metres = command.distance or farthest
    if metres > farthest or not metres:
        table.overrule(msg("d20-too-far-to-go", name=actor, metres=actor.own(farthest)))

    def go(turn: Turn) -> None:
        turn.metres += metres
        ground.leave_the_spot(table, actor)
        if _changes_ground(table, command, actor, metres):
            return
        if command.distance:
            table.say(msg("d20-covers", name=actor, metres=public(metres)))
        else:
            table.say(msg("d20-moves", name=actor, metres=actor.own(metres)))

    return planned, go


def _changes_ground(table: Table, command: RollD20, actor: Character, metres: float) -> bool:
    """Towards a `target`, or away if the call says so."""
    given, fight = vars(command), running_fight(table)
    other = everyday.someone_else(table, given["target"], actor)
    if fight and any(map(HEADINGS.find, filter(None, [given["name"], *given["situation"]]))):
        table.claim("name", "situation", "target")
        ground.withdraw(table, actor, metres, other)
    elif other and ground.to_cover(table, actor, other):
        table.claim("target")
        ground.approach(table, actor, other, metres)
    elif command.roll == "run" and not given["target"] and _can_only_be_away(table, command, actor):
        ground.withdraw(table, actor, metres)
        table.advise(msg("d20-ran-away"))
    elif fight and other:
        table.claim("target")
        if command.distance:
            table.say(msg("d20-covers-the-way-to", name=actor, target=other, metres=public(metres)))
        else:
            table.say(msg("d20-within-reach-already", name=actor, target=other))
    else:
        if ground.is_spread(fight) or (fight and command.roll == "run"):
            table.advise(msg("d20-say-where-to"))
        return False
    return True


def _can_only_be_away(table: Table, command: RollD20, actor: Character) -> bool:
    """A run from close quarters. But a `distance` may be the way there, for one who was never placed."""
    fight = running_fight(table)
    if not (fight and everyday.is_read(table)):
        return False
    is_engaged = any(each.foe and actor.id in (each.id, each.foe) for each in fight.order)
    if command.distance and not (is_engaged or ground.is_spread(fight)):
        return False
    return any(not ground.to_cover(table, actor, foe) for foe in standing_foes(table, actor))


def _named(command: RollD20) -> str | None:
    return command.weapon or command.name


def _pick_up(table: Table, command: RollD20, actor: Character) -> tactics.Prepared:
    owners = [table.character(command.target)] if command.target else [actor, *table.participants()]
    lying = [(owner, item) for owner in owners for item in owner.gear if is_dropped(item)]
    name = _named(command)
    wanted = [(owner, item) for owner, item in lying if not name or weapons.is_called(item, name)]
    if not wanted and command.target and not command.by_player:
        wanted = _on_the_helpless(actor, owners, name)
    if not wanted and name and not command.by_player:
        wanted = list(filter(None, [holding.left_by_the_beaten(table, actor, name)]))
    if not wanted and name and not table.scene.rules:
        wanted = [(actor, item) for item in actor.gear if weapons.is_called(item, name)]
    if not wanted and name and not (command.target or command.by_player):
        wanted = _on_the_helpless(actor, owners, name)
    if not wanted:
        names = list(dict.fromkeys(item.name for _, item in lying))
        missing = msg("d20-not-lying-here", count=public(len(names)), items=public(names))
        raise Refusal(Joined([missing, Secret(msg("d20-how-to-add-a-find"))], " "))
    owner, item = wanted[0]
    body.require_hands(table, actor, [body.leading_hand(actor, command.hand)])

    def take(_: Turn) -> None:
        is_taken = owner is not actor and not is_dropped(item)
        if is_taken and sheet_of(owner).wielded == item.name:
            sheet_of(owner).wielded = ""
        holding.pick_up(actor, item, owner)
        sheet_of(actor).wielded = item.name
        if is_taken:
            table.say(msg("d20-takes-from", name=actor, item=item, target=owner))
        else:
            table.say(msg("d20-picks-up", name=actor, item=item))

    return tactics.plan(table, actor, turns.MOVE), take


def _on_the_helpless(
    actor: Character, owners: list[Character], name: str | None
) -> list[tuple[Character, Item]]:
    """Weapons come first: "pistol" is not its magazine. Without a name, the one in hand."""
    found = [
        (owner, item)
        for owner in owners
        if owner is not actor and (not owner.is_standing or hampering.is_helpless(owner))
        for item in owner.gear
        if (weapons.is_called(item, name) if name else item is weapons.in_hand(owner))
        if not has(item, "natural")
    ]
    return sorted(found, key=lambda each: not weapons.is_weapon(each[1]))


def _draw(table: Table, command: RollD20, actor: Character) -> tactics.Prepared:
    item = weapons.choose_weapon(table, actor, _named(command), command.hand).item
    if item is None:
        raise Refusal(msg("d20-name-the-item", name=actor))

    def wield(_: Turn) -> None:
        sheet_of(actor).wielded = item.name
        table.say(msg("d20-draws", name=actor, item=item))

    return tactics.plan(table, actor, turns.MOVE), wield


def _drop(table: Table, command: RollD20, actor: Character) -> tactics.Prepared:
    name = _named(command)
    item = weapons.carried(actor, name) if name else weapons.in_hand(actor)
    if item is None or is_dropped(item) or has(item, "natural"):
        raise Refusal(msg("d20-name-the-item", name=actor))
    return tactics.plan(table, actor, turns.FREE), lambda _: weapons.drop(table, actor, item)


def _stand(table: Table, command: RollD20, actor: Character) -> tactics.Prepared:
    return tactics.plan(table, actor, turns.MOVE), lambda _: actor.end_condition(PRONE)


def _defend(table: Table, command: RollD20, actor: Character) -> tactics.Prepared:
    planned = turns.plan(table, actor, turns.STANDARD, joins=True)
    return planned, lambda _: durations.afflict_for(table, actor, DEFENDING, 1, by=actor)


_ACTIONS = {
    **tactics.ACTIONS,
    "move": _move,
    "run": _move,
    "pick_up": _pick_up,
    "draw": _draw,
    "drop": _drop,
    "stand": _stand,
    "defend": _defend,
}
