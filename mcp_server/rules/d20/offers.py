"""What a character may do now. Each call is tried by the rule's own planning, which changes nothing."""

from collections.abc import Iterator, Sequence

from mcp_server.kit import (
    Character,
    Input,
    Joined,
    NotationError,
    Offer,
    Option,
    Phrase,
    Refusal,
    Table,
    Term,
    msg,
    term,
)
from mcp_server.rules.common.abilities import STATS
from mcp_server.rules.common.fights import conditions as shared
from mcp_server.rules.common.gear import ammunition, consumables
from mcp_server.rules.common.gear.tags import is_dropped
from mcp_server.rules.d20 import checks, library, rolls
from mcp_server.rules.d20.arguments import ATTACKS, CHECKS, CONTESTS, SAVES, RollD20
from mcp_server.rules.d20.catalogue import SKILLS
from mcp_server.rules.d20.combat import (
    assaults,
    closing,
    disarming,
    ground,
    rescue_armor,
    simple_actions,
    turns,
    weapons,
    wrestling,
)
from mcp_server.rules.d20.combat.fight import fight_of, running_fight, standing_foes
from mcp_server.rules.d20.health import body, treating
from mcp_server.rules.d20.health.conditions import PRONE
from mcp_server.rules.d20.mythos import spells
from mcp_server.rules.d20.sheet import RULES, attacks_per_round, sheet_of

_COSTS = {
    turns.FREE: "free",
    turns.MOVE: "move",
    turns.STANDARD: "standard",
    turns.ATTACK: "standard",
    turns.FULL: "full",
    turns.Cost(moves=2): "full",
    turns.FULL_ATTACK: "full",
}


def standing_offers(table: Table, actor: Character) -> Iterator[Offer]:
    if table.scene.rules != RULES and (table.scene.rules or actor.rules != RULES):
        return
    if armor := rescue_armor.standing_offer(table, actor):
        yield armor
    is_up = turns.is_due(table, actor, turns.MOVE) or turns.is_due(table, actor, turns.ATTACK)
    if is_up and actor.is_standing and table.open_action.question is None:
        offers = [
            *_attacks(table, actor),
            *_treatments(table, actor),
            *_simple_actions(table, actor),
            *_tactics(table, actor),
            *_spells(table, actor),
            *_checks(table, actor),
        ]
        yield from filter(None, offers)


def _cost(table: Table, actor: Character, arguments: dict[str, str]) -> turns.Cost | None:
    """None if the call would be refused."""
    try:
        planned = _plan(table, actor, RollD20.model_construct(**arguments))  # type: ignore[arg-type]
    except (Refusal, NotationError):
        return None
    return planned.cost if turns.is_due(table, actor, planned.cost) else None


def _plan(table: Table, actor: Character, command: RollD20) -> turns.Plan:
    if command.roll in CHECKS:
        return checks.plan(table, actor, command.roll, command.name or "")
    if command.roll == "escape":
        return wrestling.plan_escape(table, actor)
    if command.roll == "cast":
        return spells.prepare(table, command, actor)[0]
    if command.roll not in (*ATTACKS, *CONTESTS):
        return simple_actions.prepare(table, command, actor)[0]
    assault = assaults.read(table, command, actor, bare=command.roll in CONTESTS)
    if command.roll == "disarm":
        disarming.weapon_at_stake(table, assault)
    wrestling.require_a_point(assault, command.roll)
    if assaults.falls_short(table, assault):
        if not body.speed(table, actor):
            raise Refusal(msg("d20-too-far-to-strike", name=actor, target=assault.target))
        return turns.plan(table, actor, closing.at_full_tilt(table, actor)[0])
    return assaults.plan(table, assault, full=command.roll == "full_attack")


def _offer(
    table: Table, actor: Character, label: Phrase, pick: Input | None = None, **arguments: str
) -> Offer | None:
    """With those of the options to `pick` from that would be accepted."""
    picks = [{pick.argument: option.id} for option in pick.options] if pick else [{}]
    costs = [_cost(table, actor, arguments | each) for each in picks]
    named = [term("d20_cost", _COSTS[cost]) if cost else None for cost in costs]
    distinct = set(filter(None, named))
    if not distinct:
        return None
    in_a_fight = running_fight(table) is not None
    if pick:
        pick.options = [
            option.model_copy(update={"text": cost}) if in_a_fight and len(distinct) > 1 else option
            for option, cost in zip(pick.options, named, strict=True)
            if cost
        ]
    return Offer(
        actor_id=actor.id,
        kind="act",
        label=label,
        tool="roll_d20",
        arguments={"actor": actor.name, **arguments},
        inputs=[pick] if pick else [],
        cost=distinct.pop() if in_a_fight and len(distinct) == 1 else "",
    )


def _action(roll: str) -> Term:
    return term("d20_action", roll)


def _one_of(characters: Sequence[Character]) -> Input:
    options = [Option(id=character.name) for character in characters]
    return Input(argument="target", label=msg("d20-target-phrase"), options=options, least=1)


def _attacks(table: Table, actor: Character) -> Iterator[Offer | None]:
    foes, held = standing_foes(table, actor), weapons.in_hand(actor)
    arms = sorted(weapons.arms_of(actor), key=lambda item: item is not held)
    ways: dict[str | None, Phrase] = {None: ""} if actor.damage and not held else {}
    ways.update((item.name, item.name) for item in arms)
    ways.setdefault("unarmed", term("d20_body", "unarmed"))
    for weapon, name in ways.items():
        given = {"weapon": weapon} if weapon else {}
        for roll in ("attack", "full_attack") if attacks_per_round(table, actor) > 1 else ("attack",):
            yield _offer(table, actor, Joined([_action(roll), name], ": "), _one_of(foes), roll=roll, **given)
    with_what = {} if held and not weapons.as_weapon(table, actor, held).ranged else {"weapon": "unarmed"}
    yield _offer(table, actor, _action("disarm"), _one_of(foes), roll="disarm", **with_what)
    for roll in CONTESTS:
        yield _offer(table, actor, _action(roll), _one_of(foes), roll=roll)


def _treatments(table: Table, actor: Character) -> Iterator[Offer | None]:
    near = table.participants() if fight_of(table, actor) else table.players()
    for skill in treating.TREATMENTS:
        # That an NPC lies dying is plain to see; the rest of its state is not.
        seen = [each for each in near if each.is_open or (skill == "heal" and each.status == "dying")]
        patients = [
            each
            for each in seen
            if treating.is_in_need(skill, each) and (each is not actor or skill == "heal")
        ]
        yield _offer(table, actor, SKILLS.term(skill), _one_of(patients), roll="skill", name=skill)


def _simple_actions(table: Table, actor: Character) -> Iterator[Offer | None]:
    if actor.condition(PRONE):
        yield _offer(table, actor, _action("stand"), roll="stand")
    lying = [item for owner in (actor, *table.participants()) for item in owner.gear if is_dropped(item)]
    for name in dict.fromkeys(item.name for item in lying):
        yield _offer(table, actor, Joined([_action("pick_up"), name], ": "), roll="pick_up", weapon=name)
    if running_fight(table):
        held = weapons.in_hand(actor)
        for name in dict.fromkeys(item.name for item in weapons.arms_of(actor) if item is not held):
            yield _offer(table, actor, Joined([_action("draw"), name], ": "), roll="draw", weapon=name)
        for roll in ("defend", "move", "run"):
            yield _offer(table, actor, _action(roll), roll=roll)
        yield _offer(table, actor, msg("d20-something-else-phrase"), roll="standard")


def _tactics(table: Table, actor: Character) -> Iterator[Offer | None]:
    for item in {item.name: item for item in actor.gear}.values():
        if ammunition.can_reload(table, actor, item):
            label = Joined([_action("reload"), item.name], ": ")
            yield _offer(table, actor, label, roll="reload", weapon=item.name)
        elif actor.hp < actor.max_hp and consumables.healing(table, item):
            yield _offer(table, actor, msg("d20-use-phrase", item=item), roll="drink", name=item.name)
    yield _offer(table, actor, _action("escape"), roll="escape")
    if not fight_of(table, actor):
        return
    others = [each for each in table.participants() if each is not actor and each.status != "dead"]
    friends = [each for each in others if each.side == actor.side]
    yield _offer(table, actor, _action("shield"), _one_of(friends), roll="shield")
    distant = [each for each in others if ground.to_cover(table, actor, each)]
    yield _offer(table, actor, msg("d20-go-to-phrase"), _one_of(distant), roll="move")
    yield _offer(table, actor, msg("d20-back-away-phrase"), roll="move", name="away")
    for roll, needless in (("take_cover", shared.IN_COVER), ("surrender", shared.SURRENDERED)):
        if not shared.has(actor, needless):
            yield _offer(table, actor, _action(roll), roll=roll)
    for roll in (
        "ready",
        "delay",
        *["rest"] * bool(sheet_of(actor).nonlethal and standing_foes(table, actor)),
    ):
        yield _offer(table, actor, _action(roll), roll=roll)


def _spells(table: Table, actor: Character) -> Iterator[Offer | None]:
    known = library.spells(table)
    for key in (key for key in sheet_of(actor).spells if key in known):
        friends = [each for each in table.players() if each.hp < each.max_hp]
        aimed = (
            standing_foes(table, actor) if known[key].needs_target else friends if known[key].heal else None
        )
        label = Joined([_action("cast"), known.term(key)], ": ")
        yield _offer(table, actor, label, None if aimed is None else _one_of(aimed), roll="cast", name=key)


def _checks(table: Table, actor: Character) -> Iterator[Offer | None]:
    for kind, keys in (("skill", list(SKILLS)), ("save", SAVES.ids), ("ability", STATS.ids)):
        options = [Option(id=key, name=rolls.name_of(kind, key)) for key in keys]
        which = Input(argument="name", label=_action(kind), options=options, least=1)
        yield _offer(table, actor, _action(kind), which, roll=kind)
