"""Defend: whom it guards, what its hold does to a blow, and when the post is left."""

from collections.abc import Iterator, Sequence
from functools import partial

from mcp_server.kit import Aside, Character, Input, Offer, Option, Refusal, Table, msg
from mcp_server.rules.common.moves import hold, offering
from mcp_server.rules.dungeon_world.combat import wounds
from mcp_server.rules.dungeon_world.combat.blow import Blow, Guard, Hit, guard_name, latest_first
from mcp_server.rules.dungeon_world.combat.reactions import Answering, open_up
from mcp_server.rules.dungeon_world.content import terms
from mcp_server.rules.dungeon_world.moves import durations, handlers
from mcp_server.rules.dungeon_world.moves.attempt import Attempt
from mcp_server.rules.dungeon_world.moves.handlers import Handlers
from mcp_server.rules.dungeon_world.sheet import sheet_of

DEFEND = "defend"
NEED_AN_ATTACKER = {"open_up", "strike_back"}


class Defending(Answering):
    ally: str | None
    attacker: str | None


def _take_post(attempt: Attempt) -> None:
    sheet_of(attempt.actor).ward = attempt.targets[0].id if len(attempt.targets) == 1 else None


def _drop_ward(table: Table, defender: Character) -> None:
    sheet_of(defender).ward = None


@handlers.move_begins.listen
def _leave_post(attempt: Attempt, defender: Character) -> None:
    """The hold goes when the defender plainly turns to something else. Fighting on is not plain."""
    sheet = sheet_of(defender)
    if DEFEND not in sheet.hold:
        return
    defends, named = attempt.move_id == DEFEND, [each.id for each in attempt.targets]
    guards_another = defends and attempt.command.target and sheet.ward not in (None, *named)
    if guards_another or attempt.handlers.leaves_post or "leaves_post" in attempt.situation:
        durations.set_hold(attempt.table, defender, DEFEND, 0)
    elif sheet.ward not in (None, defender.id) and not defends:
        attempt.table.advise(msg("dw-still-guarding", name=defender))


def _guards(defender: Character, victim: Character) -> bool:
    ward = sheet_of(defender).ward
    return victim is defender or victim.id == ward or (ward is None and victim.side == defender.side)


def _route(attempt: Attempt) -> Aside | None:
    actor, choices = attempt.actor, hold.bought(attempt)
    blow = _blow_to_answer(attempt, choices)
    if blow is None:
        return None
    attacker = blow.source or _named_attacker(attempt)
    _check_attacker(choices, attacker)
    ally = _ally(attempt, blow.blow).id if "open_up" in choices else None
    for key in choices:
        if guard_name(actor.id, key) in blow.answered_by or choices.count(key) > 1:
            raise Refusal(msg("dw-used-on-this-blow", option=terms.of(key, attempt.move.spend[key])))
    return Aside(
        Defending(
            actor=actor.id,
            move=DEFEND,
            guards=choices,
            victim=blow.blow,
            source=blow.source,
            dice=blow.dice,
            ally=ally,
            attacker=attacker,
        )
    )


def _blow_to_answer(attempt: Attempt, choices: Sequence[str]) -> Hit | None:
    table, actor, fallen = attempt.table, attempt.actor, latest_first(attempt.table)
    blows = [blow for blow in fallen if _guards(actor, table.by_id(blow.hit))]
    if "redirect" in choices:
        if blows and all(blow.hit == actor.id for blow in blows):
            raise Refusal(msg("dw-nothing-to-redirect", name=actor))
        blows = [blow for blow in blows if blow.hit != actor.id]
    if not blows and any(table.by_id(blow.hit).side == actor.side for blow in fallen):
        raise Refusal(msg("dw-defends-another", name=actor))
    named = [each.id for each in attempt.targets]
    return min(blows, key=lambda blow: blow.hit not in named, default=None)


def _named_attacker(attempt: Attempt) -> str | None:
    return next((each.id for each in attempt.targets if each.side != attempt.actor.side), None)


def _only_foe(attempt: Attempt) -> str | None:
    roster = attempt.table.roster
    others = [key for key in roster.names if key not in roster.players]
    foe = attempt.table.by_id(others[0]) if len(others) == 1 else None
    return foe.id if foe and foe.is_standing and foe.side != attempt.actor.side else None


def _check_attacker(choices: Sequence[str], attacker: str | None) -> None:
    if attacker is None and NEED_AN_ATTACKER & set(choices):
        raise Refusal(msg("dw-name-attacker"))


def _ally(attempt: Attempt, victim_id: str | None) -> Character:
    others = offering.companions(attempt.table, attempt.actor)
    named = [each for each in others if each in attempt.allies]
    found = named or [each for each in others if each.id == victim_id] or others
    if len(found) != 1:
        raise Refusal(msg("dw-name-ally"))
    return found[0]


def post(table: Table, plan: Defending) -> None:
    attempt = Attempt.unasked(table, table.by_id(plan.actor), DEFEND)
    attempt.name_deed(*(terms.of(key, attempt.move.spend[key]) for key in plan.guards))
    for key in plan.guards:
        change = partial(_answer, key=key, actor_id=plan.actor, attacker_id=plan.attacker, ally_id=plan.ally)
        table.post(Guard(plan.victim, plan.source, plan.actor, key, change))


def _answer(
    table: Table, blow: Blow, key: str, actor_id: str, attacker_id: str | None, ally_id: str | None
) -> None:
    defender = table.by_id(actor_id)
    durations.change_hold(table, defender, DEFEND, -1)
    if key == "redirect":
        blow.target = defender
        table.say(msg("dw-blow-redirected", name=defender))
    elif key == "halve":
        blow.halved = True
        table.say(msg("dw-blow-halved", name=defender))
    elif key == "open_up" and ally_id:
        open_up(table.by_id(ally_id), attacker_id, DEFEND)
    elif key == "strike_back" and attacker_id:
        back = Blow(table.by_id(attacker_id), defender.level, source=defender)
        blow.sequels.append(partial(wounds.land, table, back))


def _spend(attempt: Attempt, choices: list[str]) -> None:
    """Outside a blow, as when the attack on a ward is not one of damage."""
    attacker = _named_attacker(attempt) or _only_foe(attempt)
    _check_attacker(choices, attacker)
    ally = _ally(attempt, sheet_of(attempt.actor).ward).id if "open_up" in choices else None
    blow = Blow(attempt.actor, 0)
    for key in choices:
        _answer(attempt.table, blow, key, attempt.actor.id, attacker, ally)
    for sequel in blow.sequels:
        sequel()


def _offers(attempt: Attempt) -> list[Offer]:
    wards = [*offering.companions(attempt.table, attempt.actor), attempt.actor]
    return [offering.to_begin(attempt, offering.target(wards, required=False))]


def _spending_inputs(attempt: Attempt, key: str) -> list[Input]:
    if key not in NEED_AN_ATTACKER:
        return []
    foes = offering.foes(attempt.table, attempt.actor)
    found = offering.target(foes)
    if key == "open_up":
        allies = offering.companions(attempt.table, attempt.actor)
        found.options = [
            Option(id=f"{foe.name}, {ally.name}", name=msg("dw-opening-phrase", ally=ally, foe=foe))
            for ally in allies
            for foe in foes
        ]
    return [found]


def _answers_blow(attempt: Attempt, blow: Blow) -> Iterator[Offer]:
    defender, victim = attempt.actor, blow.target
    if not _guards(defender, victim):
        return
    if victim is not defender:
        yield hold.for_option(attempt, "redirect", "react", target=victim.name)
    yield hold.for_option(attempt, "halve", "react", target=victim.name)
    if blow.source:
        if allies := [each for each in offering.companions(attempt.table, defender) if each.hp > 0]:
            yield hold.for_option(attempt, "open_up", "react", offering.target(allies))
        yield hold.for_option(attempt, "strike_back", "react", target=victim.name)


Handlers(
    offers=_offers,
    hold_gained=_take_post,
    hold_gone=_drop_ward,
    route_spending=_route,
    spend=_spend,
    spending_inputs=_spending_inputs,
    answers_blow=_answers_blow,
    is_fixed=True,
).register(DEFEND)
