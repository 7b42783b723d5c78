"""Camp, watch and the perilous journey."""

from dataclasses import replace

from mcp_server.kit import Character, Handle, Joined, Option, Refusal, Term, msg
from mcp_server.rules.common.gear import supplies
from mcp_server.rules.dungeon_world.arguments import MoveOptions
from mcp_server.rules.dungeon_world.combat import wounds
from mcp_server.rules.dungeon_world.content import terms
from mcp_server.rules.dungeon_world.content.texts import worded
from mcp_server.rules.dungeon_world.followers import helping, service
from mcp_server.rules.dungeon_world.magic.spellbook import PREPARING_MOVES
from mcp_server.rules.dungeon_world.moves import effects, perks
from mcp_server.rules.dungeon_world.moves.attempt import Attempt
from mcp_server.rules.dungeon_world.moves.gm_moves import offer_trouble
from mcp_server.rules.dungeon_world.moves.handlers import Handlers
from mcp_server.rules.dungeon_world.moves.rolling import roll_move
from mcp_server.rules.dungeon_world.moves.situations import ON_THE_WAY
from mcp_server.rules.dungeon_world.sheet import Rulings, sheet_of
from mcp_server.rules.dungeon_world.world.party import (
    DAY,
    HOUR,
    ask_the_table,
    days,
    labelled,
    let_time_pass,
    offer_levels,
)
from mcp_server.rules.dungeon_world.world.steadings.steading import journey_ends
from mcp_server.story import calendar

NIGHT = 8 * HOUR
JOBS = ("trailblazer", "scout", "quartermaster")
WORST_FIRST = ("miss", "partial", "full")


def _eat(attempt: Attempt, count: int) -> list[Character]:
    """Everyone eats their own rations first, then a companion's. Gives those who go short."""
    party, told = attempt.party, {*attempt.situation, attempt.move_id}
    owed = {
        member.id: count
        for member in party
        if "fed" not in told and not perks.has_knack(attempt.table, member, "needs_no_ration", told)
    }
    guests: dict[str, Character] = {}
    for shares in (False, True):
        for member in party:
            for owner in party if shares else [member]:
                while owed.get(member.id) and (food := supplies.food(owner)):
                    supplies.expend(owner, food[0])
                    owed[member.id] -= 1
                    guests |= {member.id: member} if shares else {}
    if guests:
        attempt.table.say(msg("dw-shares-rations", names=list(guests.values())))
    hungry = [member for member in party if owed.get(member.id)]
    if hungry:
        attempt.table.say(msg("dw-out-of-rations", names=hungry))
    return hungry


def _night(attempt: Attempt) -> int:
    table = attempt.table
    switch = table.options(MoveOptions).camp_until_dawn
    until_dawn = table.settings.begun_under > 1 if switch is None else switch
    return max(NIGHT, calendar.until_dawn(table.scene.clock)) if until_dawn else NIGHT


def _make_camp(attempt: Attempt) -> None:
    table = attempt.table
    # A journey has counted its nights and meals already.
    is_counted = ON_THE_WAY in attempt.situation
    let_time_pass(attempt, 0 if is_counted else _night(attempt))
    hungry = [] if is_counted else _eat(attempt, 1)
    if "interrupted" not in attempt.situation:
        _sleep(attempt, hungry)
        helping.work_in_camp(attempt)
    table.advise(msg("dw-take-watch"))
    for member in attempt.party:
        for tradition in sheet_of(member).casting:
            move = Handle(terms.move(table, PREPARING_MOVES[tradition]))
            table.advise(msg("dw-may-renew-spells", name=member, move=move))
    offer_levels(attempt)
    table.conclude("done")


def _sleep(attempt: Attempt, hungry: list[Character]) -> None:
    table, party, rulings = attempt.table, attempt.party, attempt.table.numbers(Rulings)
    comforts = [
        (member, key, perk)
        for member in party
        for key, perk in perks.active(table, member, attempt.move_id, attempt.situation)
        if perk.on
    ]
    extra = sum(
        table.roll(member, "healing", perk.heal, label=perks.source(table, key))
        for member, key, perk in comforts
        if perk.heal
    )
    extra += helping.ministry(attempt)
    service.sleep_in_camp(attempt, extra)
    for member in party if rulings.hungry_sleep_heals else [each for each in party if each not in hungry]:
        wounds.restore(table, member, (member.max_hp + rulings.camp_healing_rounds_up) // 2 + extra)
    for member, key, perk in comforts:
        if perk.knack == "rests_fully":
            wounds.restore(table, member, member.max_hp)
        if perk.always:
            effects.apply(replace(attempt, actor=member, targets=party), [perk.always], source=key)


def _job(attempt: Attempt, job: str) -> Term:
    return terms.of(job, attempt.move.options[job])


def _ask_for_jobs(attempt: Attempt) -> list[str]:
    options = [
        Option(
            id=f"{job}: {member.name}",
            name=Joined([_job(attempt, job), member.name], ": "),
            aliases=[f"{member.name}: {job}"],
        )
        for job in JOBS
        for member in attempt.party
        if member.is_pc and member.is_standing
    ]
    return ask_the_table(attempt, "jobs", msg("dw-which-jobs"), options, len(JOBS))


def _jobs(attempt: Attempt) -> dict[str, Character]:
    table, given = attempt.table, labelled(attempt, attempt.command.choices or _ask_for_jobs(attempt))
    if not all(name for job, name in given if job != "none"):
        raise Refusal(msg("dw-give-jobs"))
    jobs = {job: table.character(name) for job, name in given if job != "none"}
    if any(job != "none" and table.character(name) is not jobs[job] for job, name in given):
        raise Refusal(msg("dw-one-for-a-job"))
    for worker in jobs.values():
        most = 2 if any(perks.has_knack(table, worker, k) for k in ("two_jobs", "better_of_two_jobs")) else 1
        if not (worker.is_pc and worker.is_standing):
            raise Refusal(msg("dw-unfit-for-a-job", name=worker))
        if sum(other is worker for other in jobs.values()) > most:
            table.overrule(msg("dw-too-many-jobs", name=worker))
    return jobs


def _is_guided(attempt: Attempt, rations: int) -> bool:
    """A tracker may also be named as an actor, or for a job."""
    table = attempt.table
    named = [*table.several(attempt.command.actor)]
    named += [table.character(name) for _, name in labelled(attempt, attempt.command.choices) if name]
    return helping.is_guided(attempt, rations, [each for each in named if each.leader])


def _journey(attempt: Attempt) -> None:
    table, rations = attempt.table, days(attempt, msg("dw-give-rations"))
    # Naming only the guide leaves nobody behind.
    if len(attempt.party) == 1:
        attempt.party = [each for each in table.players() if each.status != "dead"]
    if table.roster.leaders and _is_guided(attempt, rations):
        let_time_pass(attempt, rations * DAY)
        _eat(attempt, rations)
        journey_ends(table, attempt.command.target)
        table.conclude("full")
        return
    jobs = _jobs(attempt)
    attempt.party = list({each.id: each for each in (*attempt.party, *jobs.values())}.values())
    let_time_pass(attempt, rations * DAY)
    tiers = _do_jobs(attempt, jobs)
    _eat(attempt, rations - (tiers["quartermaster"] == "full"))
    for job, tier in tiers.items():
        if tier == "full":
            table.say(worded(attempt.move.options[job].text))
    if usual := [_job(attempt, job) for job, tier in tiers.items() if tier == "partial"]:
        table.say(msg("dw-jobs-uneventful", jobs=usual))
    if failed := [_job(attempt, job) for job, tier in tiers.items() if tier == "miss"]:
        table.say(msg("dw-jobs-failed", jobs=failed))
        offer_trouble(attempt)
    journey_ends(table, attempt.command.target)
    table.advise(msg("dw-nights-are-counted"))
    if table.roster.leaders:
        table.advise(msg("dw-followers-feed-themselves"))
    table.conclude(min(tiers.values(), key=WORST_FIRST.index))


def _do_jobs(attempt: Attempt, jobs: dict[str, Character]) -> dict[str, str]:
    tiers = dict.fromkeys(JOBS, "miss")
    for job in filter(jobs.__contains__, JOBS):
        work = replace(attempt, actor=jobs[job])
        tiers[job] = "full" if work.has("sure_job") else roll_move(work, "wis", label=_job(attempt, job))
    for worker in jobs.values():
        if perks.has_knack(attempt.table, worker, "better_of_two_jobs"):
            own = [job for job in jobs if jobs[job] is worker]
            tiers |= dict.fromkeys(own, max((tiers[job] for job in own), key=WORST_FIRST.index))
    return tiers


Handlers(rule=_make_camp, of_the_party=True, for_the_fallen=True, gm_only=True).register("make_camp")
Handlers(party_helps=True).register("take_watch")
Handlers(rule=_journey, of_the_party=True, for_the_fallen=True, gm_only=True).register(
    "undertake_a_perilous_journey"
)
