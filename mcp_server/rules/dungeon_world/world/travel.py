"""Camp, watch and the perilous journey."""

from dataclasses import replace

from mcp_server.kit import Character, Handle, Joined, Option, Phrase, Refusal, Term, msg, public
from mcp_server.rules.common.fights.options import is_on
from mcp_server.rules.dungeon_world.arguments import MoveOptions
from mcp_server.rules.dungeon_world.combat import wounds
from mcp_server.rules.dungeon_world.content import terms
from mcp_server.rules.dungeon_world.content.texts import worded
from mcp_server.rules.dungeon_world.followers import helping, retinue, service
from mcp_server.rules.dungeon_world.magic.spellbook import PREPARING_MOVES
from mcp_server.rules.dungeon_world.moves import effects, perks
from mcp_server.rules.dungeon_world.moves.attempt import Attempt
from mcp_server.rules.dungeon_world.moves.gm_moves import offer_trouble
from mcp_server.rules.dungeon_world.moves.handlers import Handlers
from mcp_server.rules.dungeon_world.moves.rolling import WORST_FIRST, roll_move
from mcp_server.rules.dungeon_world.moves.situations import ON_THE_WAY, SAFE
from mcp_server.rules.dungeon_world.sheet import Rulings, sheet_of
from mcp_server.rules.dungeon_world.world.party import (
    ask_the_table,
    days,
    labelled,
    let_time_pass,
    offer_levels,
)
from mcp_server.rules.dungeon_world.world.rations import eat, portions
from mcp_server.rules.dungeon_world.world.steadings.steading import journey_ends
from mcp_server.story.calendar import DAY, HOUR, until_dawn

NIGHT = 8 * HOUR
JOBS = ("trailblazer", "scout", "quartermaster")


def _eat(attempt: Attempt, count: int) -> list[Character]:
    table, party, named = attempt.table, attempt.party, attempt.weapon
    dish = named.name if named and is_on(table, "common_sense") else None
    had = portions(party, dish)
    hungry = eat(table, party, count, {*attempt.situation, attempt.move_id}, dish)
    if named and dish and portions(party, dish) < had:
        attempt.used.append(named)
    return hungry


def _night(attempt: Attempt) -> int:
    table = attempt.table
    switch = table.options(MoveOptions).camp_until_dawn
    lasts_until_dawn = table.settings.begun_under > 1 if switch is None else switch
    return max(NIGHT, until_dawn(table.scene.clock)) if lasts_until_dawn else NIGHT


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
        if worker.leader and worker.is_standing:
            raise Refusal(_no_job_for(worker))
        most = 2 if any(perks.has_knack(table, worker, k) for k in ("two_jobs", "better_of_two_jobs")) else 1
        if not (worker.is_pc and worker.is_standing):
            raise Refusal(msg("dw-unfit-for-a-job", name=worker))
        if sum(other is worker for other in jobs.values()) > most:
            table.overrule(msg("dw-too-many-jobs", name=worker))
    return jobs


def _no_job_for(follower: Character) -> Phrase:
    """Had a tracker's skill been enough for the way, nobody would need a job."""
    skill = retinue.rank(follower, "tracker") if retinue.is_at_hand(follower) else 0
    too_far = msg("dw-too-far-for-tracker", name=follower, count=public(skill)) if skill else None
    return Joined([too_far, msg("dw-follower-takes-no-job", name=follower)], " ")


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
    is_safe = not attempt.command.choices and is_on(table, "common_sense") and SAFE in attempt.situation
    if is_safe or (table.roster.leaders and _is_guided(attempt, rations)):
        let_time_pass(attempt, rations * DAY)
        _eat(attempt, rations)
        journey_ends(table, attempt.command.target)
        table.conclude("done" if is_safe else "full")
        return
    jobs = _jobs(attempt)
    attempt.party = list({each.id: each for each in (*attempt.party, *jobs.values())}.values())
    tiers, saved = _cross(attempt, jobs, rations * DAY)
    _eat(attempt, rations - (tiers["quartermaster"] == "full"))
    for job, tier in tiers.items():
        if job == "trailblazer" and saved:
            table.say(msg("dw-way-is-shorter", hours=public(saved // HOUR)))
        elif tier == "full":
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


def _cross(attempt: Attempt, jobs: dict[str, Character], seconds: int) -> tuple[dict[str, str], int]:
    """The tier of each job, and the seconds that the trailblazer saved."""
    table = attempt.table
    percent = table.numbers(Rulings).trailblazer_saves_percent if is_on(table, "common_sense") else 0
    at_stake = seconds * percent // 100 // HOUR * HOUR
    let_time_pass(attempt, seconds - at_stake)
    tiers = _do_jobs(attempt, jobs)
    if tiers["trailblazer"] == "full" or not at_stake:
        return tiers, at_stake
    let_time_pass(attempt, at_stake)
    return tiers, 0


def _do_jobs(attempt: Attempt, jobs: dict[str, Character]) -> dict[str, str]:
    tiers = dict.fromkeys(JOBS, "miss")
    for job in filter(jobs.__contains__, JOBS):
        work = replace(attempt, actor=jobs[job])
        if work.has("sure_job"):
            attempt.table.say(msg("dw-job-needs-no-roll", name=work.actor, job=_job(attempt, job)))
            tiers[job] = "full"
        else:
            tiers[job] = roll_move(work, "wis", label=_job(attempt, job))
    if vacant := [_job(attempt, job) for job in JOBS if job not in jobs]:
        attempt.table.say(msg("dw-jobs-vacant", jobs=vacant))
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
