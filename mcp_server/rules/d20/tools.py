"""`roll_d20` and `apply_called_shot`."""

from mcp_server.kit import (
    Character,
    Item,
    Joined,
    Refusal,
    Reply,
    Secret,
    Table,
    Tool,
    Vocabulary,
    msg,
    public,
    term,
)
from mcp_server.rules.common.fights import options
from mcp_server.rules.common.gear.tags import is_dropped, traits
from mcp_server.rules.d20 import checks
from mcp_server.rules.d20.arguments import ATTACKS, CHECKS, CONTESTS, ApplyCalledShot, RollD20
from mcp_server.rules.d20.combat import (
    assaults,
    attack,
    blow,
    called_shots,
    deeds,
    disarming,
    simple_actions,
    things,
    weapons,
    wrestling,
)
from mcp_server.rules.d20.combat.assaults import Assault
from mcp_server.rules.d20.combat.called_shots import NATURAL_20
from mcp_server.rules.d20.combat.fight import is_decided
from mcp_server.rules.d20.combat.rescue_armor import Struck
from mcp_server.rules.d20.health import body, resting
from mcp_server.rules.d20.health.body import PAIRED, Part
from mcp_server.rules.d20.mythos import sanity, spells, tomes
from mcp_server.rules.d20.sheet import numbers


def _roll_d20(table: Table, command: RollD20) -> None:
    command = deeds.spelt_out(table, command)
    actors, deed = table.several(command.actor), term("d20_action", command.roll)
    for actor in actors:
        body.refit(table, actor)  # An older save holds a lost foot's older effect.
    if command.roll in CHECKS:
        checks.roll_check(table, command, _able(table, command, actors))
    elif command.roll == "sanity":
        table.name_deed(deed, actor=actors, target=command.target)
        sanity.check_sanity(table, command, _able(table, command, actors))
    elif command.roll == "rest" and not _is_in_a_fight(table, actors):
        table.name_deed(deed, actor=actors)
        resting.rest(table, command)
    elif len(actors) != 1:
        raise Refusal(Joined([msg("d20-one-actor"), Secret(msg("d20-all-npcs-at-once"))], " "))
    elif command.roll in CONTESTS:
        assault = assaults.read(table, command, actors[0], bare=True)
        table.name_deed(deed, actor=assault.attacker, target=assault.target)
        table.conclude(wrestling.contest(table, assault, command.roll))
    elif command.roll == "escape":
        table.name_deed(deed, actor=actors)
        table.conclude(wrestling.escape(table, actors[0], command.dc))
    elif command.roll in ATTACKS and (explosive := things.explosive_named(table, command)):
        table.name_deed(deed, actor=actors, target=command.target)
        table.conclude(things.throw_explosive(table, command, actors[0], explosive))
    elif command.roll in ATTACKS and things.is_aimed_at_one(table, command):
        table.name_deed(deed, actor=actors, target=command.target)
        table.conclude(things.strike(table, command, actors[0]))
    elif command.roll in ATTACKS and (thrown := _thrown_already(table, command, actors[0])):
        table.name_deed(deed, actor=actors)
        table.say(msg("d20-none-left-to-throw", name=actors[0], item=thrown))
        table.conclude("miss")
    elif command.roll in ATTACKS:
        assault = assaults.read(table, command, actors[0])
        table.name_deed(deed, actor=assault.attacker, target=assault.target)
        if command.roll == "disarm":
            table.conclude(disarming.disarm(table, assault))
        else:
            table.conclude(attack.attack(table, assault, full=command.roll == "full_attack"))
    elif command.roll == "cast":
        spells.cast(table, command, actors[0])
    elif command.roll == "study":
        table.name_deed(deed, actor=actors)
        tomes.study(table, command, actors[0])
    else:
        table.name_deed(deed, actor=actors)
        simple_actions.act(table, command, actors[0])


def _is_in_a_fight(table: Table, actors: list[Character]) -> bool:
    return table.scene.rules is not None and not (actors and is_decided(table, actors[0]))


def _thrown_already(table: Table, command: RollD20, actor: Character) -> Item | None:
    given = vars(command)
    if not given["weapon"] or (given["distance"] or 0) <= numbers(table).reach or given.get("ruling"):
        return None
    alike = [item for item in actor.gear if weapons.is_called(item, given["weapon"])]
    if not (alike and all(map(is_dropped, alike)) and options.is_on(table, "count_ammo")):
        return None
    table.claim("weapon", "distance", "target")
    return alike[0] if traits(weapons.tags_of(alike[0])).is_thrown else None


def _able(table: Table, command: RollD20, actors: list[Character]) -> list[Character]:
    """A group rolls without those who cannot. The unconscious still make saves."""
    living = [actor for actor in actors if actor.status != "dead"]
    able = living if command.roll == "save" else [actor for actor in living if actor.is_standing]
    if not able:
        status = actors[0].status if actors else "dead"
        objection = msg("d20-cannot-act", name=actors or public(command.actor), status=term("status", status))
        if not living:
            raise Refusal(objection)
        table.overrule(objection)
    return able or living


def _wanted(command: ApplyCalledShot) -> Part:
    return Part(command.location, command.side if command.location in PAIRED else None)


def _answer_a_natural_20(table: Table, command: ApplyCalledShot) -> Reply | None:
    called_shots.require_called_shots(table)
    question = table.open_action.question
    if question is None or question.name != NATURAL_20:
        return None
    target = table.by_id(table.open_action.marked(Struck)[-1].struck)
    for name, meant in ((command.actor, question.actor_id), (command.target, target.id)):
        if name and table.character(name).id != meant:
            raise Refusal(msg("d20-other-natural-20", name=public(question.actor), target=target))
    part = body.find_part(target, _wanted(command))
    options = Vocabulary("option", {option.id: option.aliases for option in question.options})
    return Reply([options.resolve(str(part))])


def _shot_by_ruling(table: Table, command: ApplyCalledShot) -> None:
    table.overrule(msg("d20-shot-needs-a-20"))
    if not command.actor or not command.target:
        raise Refusal(msg("d20-shot-needs-both"))
    attacker, target = table.character(command.actor), table.character(command.target)
    assault = Assault(attacker, target, weapons.choose_weapon(table, attacker, command.weapon))
    part = body.find_part(target, _wanted(command))
    table.name_deed(msg("d20-called-shot-phrase", part=part.term), actor=attacker, target=target)
    planned = assaults.plan(table, assault)
    if turn := assaults.engage(table, assault, planned):
        turn.attacks += 1
        blow.strike(table, assault, part)
        assaults.finish(table, assault, planned)
    table.conclude("hit" if turn else "miss")


ROLL_D20 = Tool(
    "roll_d20",
    "d20 horror: an attack with its damage, a check, a save, Sanity, or another action in a round. "
    "Acting as the next in line ends the turn before.",
    RollD20,
    _roll_d20,
)
APPLY_CALLED_SHOT = Tool(
    "apply_called_shot",
    "After a natural 20 in roll_d20: hit a body part instead of confirming a critical. Rolls damage and "
    "applies the effect. Without a natural 20 it needs a `ruling`.",
    ApplyCalledShot,
    _shot_by_ruling,
    route=_answer_a_natural_20,
    answers=True,
)
