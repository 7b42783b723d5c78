"""What followers add to a move: those whom `allies` names, and those who only need to be there."""

from mcp_server.kit import Bonus, Character, Condition, Refusal, Table, impose, msg, public
from mcp_server.rules.dungeon_world.followers import companion, retinue
from mcp_server.rules.dungeon_world.followers.retinue import DISARMING, LEADING, TRACKING, rank, skilled
from mcp_server.rules.dungeon_world.moves import handlers
from mcp_server.rules.dungeon_world.moves.attempt import Attempt
from mcp_server.rules.dungeon_world.moves.ids import JOURNEY
from mcp_server.rules.dungeon_world.sheet import sheet_of

SKILLS_IN = {
    "defy_danger": ("protector", "burglar"),
    "cast_a_spell": ("adept",),
    "make_camp": ("priest", "burglar", "tracker"),
    JOURNEY: ("tracker",),
    "supply": ("minstrel",),
    "carouse": ("minstrel",),
} | retinue.SKILLS_FOR


def named(attempt: Attempt) -> list[Character]:
    allies = attempt.command.allies
    return [each for each in attempt.table.several(allies) if each.leader] if allies else []


def bears_on(attempt: Attempt, follower: Character) -> bool:
    """Whether naming the follower could make a difference to this move."""
    move_id, effects, sheet = attempt.move_id, attempt.move.effects, sheet_of(follower)
    deals = any(each.deal for each in effects)
    is_struck = any(each.counter or each.harm for each in effects)
    if sheet.companion:
        if move_id in ("aid", "interfere"):
            hinders = move_id == "interfere" or bool(attempt.command.choices)
            return hinders and any(each.id == follower.leader for each in attempt.targets)
        is_trick = move_id == companion.special_trick(attempt.table, attempt.actor)
        is_commanded = deals or is_struck or is_trick or move_id in companion.CUNNING_MOVES
        return follower.leader == attempt.actor.id and is_commanded
    if move_id == "order_hirelings":
        return bool(sheet.hireling)
    skills = list(SKILLS_IN.get(move_id, ()))
    skills += ["warrior"] * (deals or move_id == "cast_a_spell" or any(each.damage for each in effects))
    skills += ["protector"] * is_struck
    return any(rank(follower, skill) for skill in skills)


@handlers.move_begins.listen
def _join_in(attempt: Attempt, actor: Character) -> None:
    table = attempt.table
    if actor is not attempt.actor or not attempt.command.allies:
        return
    for ally in table.several(attempt.command.allies):
        if ally.leader and not retinue.is_at_hand(ally):
            raise Refusal(msg("dw-follower-not-at-hand", name=ally))
        if not (ally.leader and bears_on(attempt, ally)):
            table.only_note("allies", ally.name)
            table.advise(
                msg("dw-ally-aids", name=ally) if ally.is_pc else msg("dw-ally-adds-nothing", name=ally)
            )
        elif sheet_of(ally).companion:
            attempt.situation.add(companion.AT_WORK)


@handlers.move_begins.listen
def _require_companion_for_trick(attempt: Attempt, actor: Character) -> None:
    table = attempt.table
    animal = companion.of(table, actor) if companion.TRICK in sheet_of(actor).moves else None
    if animal and not retinue.is_at_hand(animal) and attempt.move_id == companion.special_trick(table, actor):
        table.overrule(msg("dw-trick-needs-companion", name=animal))


def intervener(attempt: Attempt) -> Character | None:
    protectors = skilled(named(attempt), "protector") if attempt.move_id == "defy_danger" else []
    return next(iter(protectors), None)


def in_front(table: Table, member: Character, skill: str) -> list[Character]:
    return skilled((each for each in retinue.with_the_party(table, member) if each.condition(LEADING)), skill)


@handlers.followers_add.listen
def _roll_bonuses(attempt: Attempt) -> list[Bonus]:
    """Intervene, and a burglar's warning of a trap."""
    table, found = attempt.table, []
    if attempt.move_id != "defy_danger":
        return []
    if protector := intervener(attempt):
        table.say(msg("dw-intervenes", name=protector))
        found.append(retinue.bonus(protector, "protector", 1))
    leading = in_front(table, attempt.actor, "burglar")
    burglars = skilled(named(attempt), "burglar")
    if (burglars or leading) and "trap" in attempt.situation:
        burglars = burglars or leading
    for burglar in burglars[:1]:
        impose(burglar, Condition(name=LEADING))
        table.say(msg("dw-burglar-springs-trap", name=burglar))
        found.append(retinue.bonus(burglar, "burglar"))
    return found


def damage_bonuses(attempt: Attempt) -> list[Bonus]:
    return [retinue.bonus(each, "warrior") for each in skilled(named(attempt), "warrior")]


def bearer_of_the_brunt(attempt: Attempt) -> Character:
    """Whom the enemy's answer hits."""
    for warrior in skilled(named(attempt), "warrior")[:1]:
        attempt.table.say(msg("dw-warrior-takes-brunt", name=warrior, leader=attempt.actor))
        return warrior
    return attempt.actor


def assist_casting(attempt: Attempt, spell_level: int, tier: str) -> None:
    for adept in skilled(named(attempt), "adept")[:1]:
        if spell_level >= rank(adept, "adept"):
            attempt.table.say(msg("dw-spell-beyond-adept", name=adept))
            continue
        if tier != "miss":
            attempt.table.say(msg("dw-adept-assists", name=adept))
        if tier != "full":
            attempt.table.say(msg("dw-adept-suffers-first", name=adept))


def _best_around(attempt: Attempt, skill: str) -> Character | None:
    around = [*named(attempt), *retinue.at_hand(attempt.table, attempt.actor, *attempt.party)]
    return next(iter(skilled(around, skill)), None)


def discount(attempt: Attempt) -> int:
    """What a minstrel takes off each price."""
    minstrel = _best_around(attempt, "minstrel")
    return rank(minstrel, "minstrel") if minstrel else 0


def ministry(attempt: Attempt) -> int:
    """What a priest adds to a camp's healing."""
    priest = _best_around(attempt, "priest")
    if priest is None:
        return 0
    attempt.table.say(msg("dw-ministry", name=priest, count=public(rank(priest, "priest"))))
    return rank(priest, "priest")


@handlers.move_begins.listen
def _welcome(attempt: Attempt, actor: Character) -> None:
    if attempt.move_id not in ("supply", "carouse") or actor is not attempt.actor:
        return
    if minstrel := _best_around(attempt, "minstrel"):
        attempt.table.say(msg("dw-minstrel-welcome", name=minstrel))
        if attempt.move_id == "supply":
            attempt.table.say(msg("dw-minstrel-discount", count=public(discount(attempt))))


def work_in_camp(attempt: Attempt) -> None:
    around = retinue.at_hand(attempt.table, *attempt.party)
    for skill, task in (("burglar", DISARMING), ("tracker", TRACKING)):
        for worker in skilled([*named(attempt), *(each for each in around if each.condition(task))], skill)[
            :1
        ]:
            done = (
                msg("dw-trap-disarmed", name=worker)
                if task == DISARMING
                else msg("dw-trail-read", name=worker)
            )
            attempt.table.say(done)
        for each in around:
            each.end_condition(task)


def is_guided(attempt: Attempt, rations: int, given_a_job: list[Character]) -> bool:
    """Whether a tracker brings the party through without a roll."""
    table = attempt.table
    leading = [*named(attempt), *given_a_job, *in_front(table, attempt.actor, "tracker")]
    for tracker in skilled(filter(retinue.is_at_hand, leading), "tracker")[:1]:
        if rations < rank(tracker, "tracker"):
            table.say(msg("dw-tracker-guides", name=tracker))
            return True
        table.say(msg("dw-too-far-for-tracker", name=tracker, count=public(rank(tracker, "tracker"))))
    return False
