"""Attacks that go at no one's armor class: a shot at a lamp, and a thrown explosive."""

import re
from dataclasses import replace

from mcp_server.kit import Character, Check, Damage, Dice, Refusal, Table, msg, parse, public
from mcp_server.rules.common.gear import ammunition
from mcp_server.rules.common.gear.naming import listed_as
from mcp_server.rules.d20 import everyday, rolls
from mcp_server.rules.d20.arguments import RollD20
from mcp_server.rules.d20.catalogue import OPPONENT_SHELF
from mcp_server.rules.d20.combat import assaults, attack, ground, improvising, situations, turns
from mcp_server.rules.d20.combat.assaults import Assault
from mcp_server.rules.d20.combat.fight import running_fight, standing_foes
from mcp_server.rules.d20.combat.weapons import Weapon
from mcp_server.rules.d20.health import harm
from mcp_server.rules.d20.sheet import introduce, numbers

FIREBOMB = "firebomb"
MOST_CHARGES = 10
_CHARGES = re.compile(
    r"(?:(\d{1,4}) ?[x×]? +)?(?:(?:sticks?|stangen?) +(?:of +)?)?(.+)", re.IGNORECASE | re.DOTALL
)


def has_no_sheet(table: Table, name: str) -> bool:
    """Nor is it a slip for someone who has one, or an opponent who is yet to be added."""
    known = table.roster.vocabulary
    if any(known.meant(part) or known.suggested(part) for part in (name, *name.split(",")) if part.strip()):
        return False
    try:
        return not table.several(name)
    except Refusal:
        return True


def is_aimed_at_one(table: Table, command: RollD20) -> bool:
    """A `dc` says so. Without one, an unknown name may as well be a foe who lacks a sheet."""
    target, dc = vars(command)["target"], vars(command)["dc"]
    if command.by_player or command.roll == "disarm":
        return False
    if not target:
        return bool(dc) and not (running_fight(table) and _may_mean_a_foe(table, command))
    if not has_no_sheet(table, target) or OPPONENT_SHELF.of(table).named(target):
        return False
    return bool(dc or listed_as("attacked_thing", target))


def _may_mean_a_foe(table: Table, command: RollD20) -> bool:
    """A lone foe needs no naming, and beside `against` the `dc` is that of a save."""
    return bool(vars(command)["against"]) or len(standing_foes(table, table.several(command.actor)[0])) == 1


def strike(table: Table, command: RollD20, actor: Character) -> str:
    """It starts no fight, and what the damage does to the thing is the narrator's."""
    assault = assaults.armed(table, command, actor, actor)
    weapon, ac = assault.weapon, command.dc or numbers(table).thing_ac
    planned = turns.plan(
        table, actor, turns.FULL_ATTACK if assaults.must_draw(table, assault) else turns.ATTACK
    )
    if not _begin(table, planned):
        return "miss"
    assaults.take_in_hand(table, assault, planned)
    table.say(msg("d20-at-a-thing", ac=public(ac)))
    fires = not weapon.ranged or weapon.thrown or ammunition.fire(table, actor, weapon.item)
    hits = fires and _hits(table, assault, ac)
    if hits and not table.odds_only:
        table.check(Check(actor, "damage", weapon.damage, general=False))
    assaults.finish(table, assault, planned)
    return "hit" if hits else "miss"


def _begin(table: Table, planned: turns.Plan) -> bool:
    introduce(table, planned.actor)
    turn = turns.take(table, planned)
    if turn is None:
        return False
    turn.attacks += 1
    return True


def _hits(table: Table, assault: Assault, ac: int) -> bool:
    check = replace(
        attack.attack_check(table, assault, at_a_thing=True),
        bands=[("hit", ac)],
        otherwise="miss",
        naturals={1: "miss", 20: "hit"},
        main=True,
    )
    return not table.check(check).failed and not attack.goes_astray(table, assault)


def explosive_named(table: Table, command: RollD20) -> str | None:
    name = vars(command)["weapon"]
    is_read = name and command.roll != "disarm" and everyday.is_read(table)
    if not is_read or everyday.weapon(name):
        return None
    return listed_as("d20_explosive", name) or (FIREBOMB if _throws_an_oil_lamp(table, command) else None)


def _throws_an_oil_lamp(table: Table, command: RollD20) -> bool:
    given = vars(command)
    actor = table.several(given["actor"])[0]
    meant = [actor.gear[int(at)].name for at in actor.carried().meant(given["weapon"])]
    is_thrown = (
        situations.THROWN in situations.manners(table, given["situation"]).values()
        or situations.says_thrown(table, given["name"])
        or (given["distance"] or 0) >= numbers(table).reach
    )
    return is_thrown and len(meant) == 1 and improvising.means(table, meant[0]) == "oil_lamp"


def _blast(each: Dice, charges: int) -> Dice:
    """Each further charge adds one die."""
    more = [parse(f"1d{each.sides[0]}")] * (charges - 1) if each.sides else []
    return sum(more, each)


def _caught(table: Table, command: RollD20, actor: Character) -> list[Character]:
    if command.target:
        return [] if has_no_sheet(table, command.target) else table.several(command.target)
    return [] if command.dc else [assaults.target_of(table, command, actor)]


def throw_explosive(table: Table, command: RollD20, actor: Character, kind: str) -> str:
    figures, written = numbers(table), _CHARGES.fullmatch(command.weapon or "")
    assert written is not None
    alike = (item for item in actor.gear if listed_as("d20_explosive", item.name) == kind)
    is_named = actor.carried().find(written[2]) or not listed_as("d20_explosive", written[2])
    item = (None if is_named else next(alike, None)) or actor.item(written[2])
    charges = 1 if actor.carried().find(written[0]) else int(written[1] or 1)
    if not 1 <= charges <= (most := min(item.count, MOST_CHARGES)):
        raise Refusal(msg("d20-too-many-charges", name=actor, most=actor.own(most), item=item))
    caught = [each for each in _caught(table, command, actor) if each.status != "dead"]
    metres = command.distance or min((ground.gap(table, actor, each) for each in caught), default=0)
    dice = _blast(parse(item.damage or figures.explosives[kind]), charges)
    bomb = Weapon(item.name, dice, item.model_copy(update={"range": item.range or figures.explosive_range}))
    manners = situations.manners(table, command.situation)
    situation = situations.read(
        table, actor, [w for w in command.situation if manners.get(w) != situations.THROWN]
    )
    thrown = replace(improvising.thrown(table, actor, bomb, metres), item=item)
    assault = Assault(actor, actor, thrown, table.take_bonus(), situation=situation)
    planned = turns.plan(table, actor, turns.ATTACK, joins=bool(caught))
    if not _begin(table, planned):
        return "miss"
    for each in caught:
        turns.draw_in(table, each)
    if caught and command.distance:
        ground.take_word_for(table, actor, caught[0], command.distance)
    hits = _hits(table, assault, command.dc or figures.thing_ac)
    for _ in range(charges):
        actor.take_away(item)
    if not table.odds_only:
        dc = public(figures.default_dc)
        table.say(
            msg("d20-explodes", item=item, dc=dc) if hits else msg("d20-explodes-wide", item=item, dc=dc)
        )
        _explode(table, actor, dice, caught, halved=not hits)
    turns.exert(table, planned)
    return "hit" if hits else "miss"


def _explode(table: Table, actor: Character, dice: Dice, caught: list[Character], *, halved: bool) -> None:
    amount = max(0, table.check(Check(actor, "damage", dice, general=False)).total) // (1 + halved)
    for each in caught:
        save = rolls.save(table, each, "reflex", numbers(table).default_dc)
        ducks = each.is_standing and not table.check(save).failed
        harm.take_damage(table, each, Damage(amount // (1 + ducks), tags=dice.tags))
