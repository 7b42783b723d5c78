"""The skills that are a deed of their own. The actor is the hireling, or their leader."""

from dataclasses import replace

from mcp_server.kit import (
    Aside,
    Character,
    Condition,
    Joined,
    Mark,
    Modifier,
    Offer,
    Refusal,
    Vocabulary,
    glossary,
    impose,
    msg,
    public,
    term,
)
from mcp_server.rules.common.followers import led_by
from mcp_server.rules.common.moves import offering
from mcp_server.rules.common.moves.modifiers import MOST_MODIFIERS
from mcp_server.rules.dungeon_world.combat import wounds
from mcp_server.rules.dungeon_world.combat.blow import latest_first
from mcp_server.rules.dungeon_world.followers import helping, retinue
from mcp_server.rules.dungeon_world.followers.figures import figures
from mcp_server.rules.dungeon_world.followers.guarding import SENTRY_MOVE, Shielded
from mcp_server.rules.dungeon_world.followers.retinue import SKILLS_FOR, rank, skilled
from mcp_server.rules.dungeon_world.moves.attempt import Attempt
from mcp_server.rules.dungeon_world.moves.handlers import Handlers

FIRST_AID = "hireling_first_aid"
TASKS = {
    "hireling_leads": retinue.LEADING,
    "hireling_disarms": retinue.DISARMING,
    "hireling_tracks": retinue.TRACKING,
}


class SteppingIn(Mark):
    before: str


def _able(attempt: Attempt) -> list[Character]:
    actor = attempt.actor
    among = [actor] if actor.leader else helping.named(attempt) or led_by(attempt.table, actor)
    return skilled(filter(retinue.is_at_hand, among), *SKILLS_FOR[attempt.move_id])


def _worker(attempt: Attempt) -> Character:
    able = _able(attempt)
    if not able:
        skills = Joined([term("dw_skill", key) for key in SKILLS_FOR[attempt.move_id]], " / ")
        raise Refusal(msg("dw-nobody-has-the-skill", skill=skills))
    return able[0]


def _served(attempt: Attempt, worker: Character) -> list[Character]:
    served = attempt.named_targets() or [attempt.table.by_id(worker.leader or "")]
    if dead := next((each for each in served if each.status == "dead"), None):
        raise Refusal(msg("is-dead", name=dead))
    return served


def _first_aid(attempt: Attempt) -> None:
    table, priest = attempt.table, _worker(attempt)
    amount = figures().first_aid_factor * rank(priest, "priest")
    for patient in _served(attempt, priest):
        table.say(msg("dw-first-aid", name=priest, patient=patient, count=public(amount)))
        wounds.restore(table, patient, amount)
        patient.modifiers.append(Modifier(kind="forward", value=-1, source=FIRST_AID))
        del patient.modifiers[:-MOST_MODIFIERS]
    table.conclude("done")


def _ward(attempt: Attempt, protector: Character) -> Character:
    wards = _served(attempt, protector)
    if len(wards) > 1 or not wards[0].is_pc:
        raise Refusal(msg("dw-sentry-guards-one"))
    return wards[0]


def _route_sentry(attempt: Attempt) -> Aside | None:
    """The blow that has just fallen, if there is one; otherwise the next."""
    table, protector = attempt.table, _worker(attempt)
    timing = Vocabulary("option", {key: glossary("dw_aid")[key] for key in ("last", "next")})
    chosen = set(map(timing.resolve, attempt.command.choices))
    wards = [each.id for each in attempt.named_targets()] or [protector.leader or ""]
    blows = [blow for blow in latest_first(table) if [blow.hit] == wards and table.by_id(blow.hit).is_pc]
    is_answered = any(mark.ward in wards for mark in table.open_action.marked(Shielded))
    if blows and not is_answered and "next" not in chosen:
        return Aside(SteppingIn(before=blows[0].hit))
    if "last" in chosen:
        raise Refusal(msg("dw-no-open-blow", move=attempt.term))
    return None


def _sentry(attempt: Attempt) -> None:
    table, protector = attempt.table, _worker(attempt)
    ward = _ward(attempt, protector)
    table.claim("choices")
    protector.end_condition(retinue.SENTRY)
    protector.conditions.append(Condition(name=retinue.SENTRY, figures={"ward": ward.id}))
    if not table.is_aside:
        table.say(msg("dw-stands-sentry", name=protector, ward=ward))
        table.conclude("done")


def _take_up_task(attempt: Attempt) -> None:
    table, worker, task = attempt.table, _worker(attempt), TASKS[attempt.move_id]
    for other in retinue.with_the_party(table, worker):
        other.end_condition(task)
    impose(worker, Condition(name=task))
    table.say(
        msg("dw-leads-the-way", name=worker)
        if task == retinue.LEADING
        else msg("dw-needs-a-camp", name=worker)
    )
    table.conclude("done")


def _offers(attempt: Attempt) -> list[Offer]:
    table, leader, offers = attempt.table, attempt.actor, []
    for worker in _able(attempt):
        if attempt.move_id in TASKS and worker.condition(TASKS[attempt.move_id]):
            continue
        whom = offering.target([leader, *offering.companions(table, leader)], required=False)
        more = {"choices": ["next"]} if attempt.move_id == SENTRY_MOVE else {}
        inputs = [] if attempt.move_id in TASKS else [whom]
        offer = offering.to_begin(attempt, *inputs, allies=worker.name, **more)
        offer.label = msg("moves-deed-phrase", move=attempt.term, details=worker)
        offers.append(offer)
    return offers


def _always(attempt: Attempt) -> bool:
    """The rule itself says who lacks the skill."""
    return True


_SKILLED = Handlers(offers=_offers, granted=_always, for_npcs=True, yields=True)
replace(_SKILLED, rule=_first_aid).register(FIRST_AID)
replace(_SKILLED, rule=_take_up_task).register(*TASKS)
replace(_SKILLED, rule=_sentry, route=_route_sentry, for_the_fallen=True).register(SENTRY_MOVE)
