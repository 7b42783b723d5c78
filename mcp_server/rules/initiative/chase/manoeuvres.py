"""Making a manoeuvre, and the toughness check of a long run."""

from dataclasses import replace

from mcp_server.kit import Character, Joined, Phrase, Refusal, Table, msg, public
from mcp_server.rules.common.fights import options
from mcp_server.rules.initiative import checks, names, opposed, sheet
from mcp_server.rules.initiative.chase import fates, manoeuvre_checks, manoeuvre_needs, mounts, runners, track
from mcp_server.rules.initiative.chase.manoeuvre_checks import MANOEUVRES
from mcp_server.rules.initiative.chase.manoeuvre_effects import EFFECTS, Attempt
from mcp_server.rules.initiative.chase.track import WAYS_PAST, Feature
from mcp_server.rules.initiative.checks import Allowance, Effort
from mcp_server.rules.initiative.clock import counters
from mcp_server.rules.initiative.clock.counters import Figure
from mcp_server.rules.initiative.clock.intent import Intent, finish, is_gms_word
from mcp_server.rules.initiative.rulings import rulings

FEATURES_NEEDED = {
    "jump": "hurdle",
    "climb": "wall",
    "duck_under": "barrier",
    "balance": "narrow",
    "weave": "crowd",
    "blend_in": "crowd",
    "change_level": "way_up",
    "throw_obstacle": "loose",
    "hide": "cover",
    "cut_off": "side_route",
}


def manoeuvre(table: Table, intent: Intent) -> str:
    actor, rule = intent.actor, MANOEUVRES[intent.action]
    intent = replace(intent, metres=0)  # The manoeuvre itself says how far it goes.
    allowance = manoeuvre_checks.allowance(table, intent.action)
    _verify(table, intent, allowance)
    if intent.target and not _has_use_for(table, intent, intent.target):
        table.only_note("target")
    opponent = manoeuvre_checks.opponent(table, intent)
    check = manoeuvre_checks.check(table, intent)
    resistance = (
        manoeuvre_checks.resistance(table, opponent, rule.against) if rule.against and opponent else None
    )
    judge = _cutting_off if intent.action == "cut_off" else opposed.by_lead
    if resistance and intent.odds_only:
        opposed.give_odds(table, check, resistance, judge)
        return "done"
    is_on_foot = manoeuvre_checks.is_on_foot(table, intent)
    if is_on_foot and mounts.rides(table, actor):
        table.say(msg("ini-dismounts", name=actor))
    rolled = checks.roll(table, check, intent.effort)
    verdict = opposed.verdict(table, rolled, resistance, judge) if resistance else rolled.outcome
    if verdict == "tie":
        is_seen_through = intent.action == "cut_off" and not rolled.failed
        table.say(
            msg("ini-sees-it-coming", name=opponent) if is_seen_through and opponent else msg("ini-tie")
        )
        if is_seen_through and intent.is_called:
            table.only_note("on_failure")
    delay = allowance.paid(intent.effort, rolled)
    speed, start = sheet.speed(table, actor), runners.mark(actor)
    if is_on_foot:
        speed = min(speed, sheet.value(table, actor, "speed"))
    EFFECTS[intent.action](
        Attempt(table, intent, actor, opponent, rolled, verdict, delay, speed, rulings(table).chase)
    )
    if verdict != "success" and not intent.is_called and options.is_on(table, "npc_tactics"):
        _remember_failure(table, intent)
    if is_on_foot:
        mounts.dismount(actor)
    finish(table, actor, delay, moved=runners.mark(actor) != start)
    if intent.action == "balance":
        actor.block(Figure).exposed = "balancing"
    return "success" if verdict == "success" else "failure"


def _has_use_for(table: Table, intent: Intent, target: Character) -> bool:
    if not intent.is_called or vars(table.command).get("on_success"):
        return True
    if intent.action == "call_reinforcements":
        return not counters.is_on(table, target)
    is_following = intent.action in ("sprint", "change_level") and runners.role(target) == "quarry"
    is_aimed = MANOEUVRES[intent.action].against or intent.action == "read_trail"
    return bool(is_aimed or (is_following and runners.role(intent.actor) == "pursuer"))


def _remember_failure(table: Table, intent: Intent) -> None:
    failures, most = intent.actor.block(runners.Runner).failures, rulings(table).chase.tactics.most_failures
    if intent.action != "sprint":
        failures[intent.action] = [*failures.get(intent.action, ()), runners.mark(intent.actor)][-most:]


def _verify(table: Table, intent: Intent, allowance: Allowance) -> None:
    objection = manoeuvre_needs.barred(table, intent)
    lack = None if objection else manoeuvre_needs.lacking(table, intent)
    if lack and intent.is_called and is_gms_word(table):
        lack = _lacking_despite_the_story(table, intent, lack)
    if objection or lack:
        actions = names.to_call(manoeuvre_needs.open_to(table, intent.actor))
        still_open = intent.actor.own(msg("ini-open", actions=actions)) if actions else None
        reason = Joined([objection or lack, still_open], " ")
        if objection:
            raise Refusal(reason)
        table.overrule(reason)
    target = intent.target
    able = manoeuvre_checks.opponents(table, intent) if target else []
    if intent.action == "call_reinforcements":
        if target and not target.is_standing:
            raise Refusal(msg("ini-down", name=target))
    elif target and MANOEUVRES[intent.action].role and not any(target is other for other in able):
        raise Refusal(msg("ini-wrong-opponent", names=able))
    checks.verify(table, intent.actor, intent.effort, allowance)


def _lacking_despite_the_story(table: Table, intent: Intent, lack: Phrase) -> Phrase | None:
    """The GM's story may have what the track lacks. An obstacle is not laid, since it would stop everyone."""
    actor, kind = intent.actor, FEATURES_NEEDED.get(intent.action)
    if kind is None or manoeuvre_needs.held_back(actor):
        return lack
    table.say(msg("ini-from-the-story", action=names.action(intent.action)))
    if kind in WAYS_PAST:
        return None
    track.of(table).add(Feature(at=runners.mark(actor), kind=kind))
    return manoeuvre_needs.lacking(table, intent)


def _cutting_off(mine: int, theirs: int) -> str:
    """A quarry who passes the check sees it coming."""
    return "tie" if mine > theirs > 0 else opposed.by_lead(mine, theirs)


def toughness_check(table: Table, intent: Intent) -> str:
    """The GM's call in a long run. It is no action, so it takes no turn and no time."""
    actor, rounds = intent.actor, rulings(table).chase.tiring_after_rounds
    if intent.effort.chosen or intent.effort.feint:
        raise Refusal(msg("ini-toughness-takes-no-dice"))
    if manoeuvre_checks.rounds_run(table) < rounds:
        table.overrule(msg("ini-toughness-too-early", round=public(rounds + 1)))
    table.only_note("metres")
    if not vars(table.command).get("on_success"):
        table.only_note("target")
    edges = [manoeuvre_checks.tiredness(actor, "toughness"), (intent.bonus, "bonus")]
    check = checks.build(
        table, actor, "toughness", Effort(), edges, label=names.value("toughness"), main=True
    )
    rolled = checks.throw(table, manoeuvre_checks.by_own_sheet(table, check, "toughness", "endure"))
    if rolled.failed:
        fates.tire(table, actor)
    return rolled.outcome
