"""Trip, shove, grapple and breaking free: each one opposed roll, in which size counts."""

from dataclasses import replace

from mcp_server.kit import Bonus, Character, Check, Joined, Refusal, Table, countdown, msg, term
from mcp_server.rules.common.fights import conditions as shared
from mcp_server.rules.d20 import rolls
from mcp_server.rules.d20.combat import assaults, ground, improvising, turns
from mcp_server.rules.d20.combat.assaults import Assault
from mcp_server.rules.d20.health import hampering
from mcp_server.rules.d20.health.conditions import ENTANGLED, PINNED, afflict
from mcp_server.rules.d20.sheet import attack_bonus, modifier, numbers, size_modifier


def _check(table: Table, character: Character, deed: str, ability: str = "str") -> Check:
    """A grapple takes the melee bonus, in which being large is no drawback."""
    size = size_modifier(character)
    is_a_hold = deed in ("grapple", "escape")
    own = attack_bonus(table, character, ranged=False) - size if is_a_hold else modifier(character, ability)
    bonuses = [Bonus(own, ""), Bonus(-size * numbers(table).leverage_per_size, term("bonus", "leverage"))]
    return Check(
        character,
        "check",
        rolls.D20,
        bonuses,
        tags=["ability", ability],
        label=Joined([term("d20_action", deed)]),
    )


def _best(table: Table, *checks: Check) -> Check:
    return max(checks, key=lambda check: table.complete(check).result(0, 0).total)


def _as_asked(check: Check, bonus: int, opponent: Character | None) -> Check:
    bonuses = [*check.bonuses, Bonus(bonus, term("bonus", "bonus"))]
    return replace(check, bonuses=bonuses, target=opponent, main=True)


def require_a_point(assault: Assault, deed: str) -> None:
    if deed == "trip" and shared.has(assault.target, shared.PRONE):
        raise Refusal(msg("d20-is-down-already", name=assault.target))


def contest(table: Table, assault: Assault, deed: str) -> str:
    attacker, target = assault.attacker, assault.target
    require_a_point(assault, deed)
    if assaults.run_up(table, assault):
        return "done"
    planned = assaults.plan(table, assault)
    turn = assaults.engage(table, assault, planned)
    if turn is None:
        return "failure"
    turn.attacks += 1
    abilities = ("str", "dex") if deed == "trip" else ("str",)
    defence = _best(table, *(_check(table, target, deed, ability) for ability in abilities))
    mine = _as_asked(_check(table, attacker, deed), assault.bonus, target)
    won = hampering.is_helpless(target) or rolls.contest(table, [mine], defence)[0]
    with_a_net = deed == "grapple" and improvising.means(table, vars(table.command).get("weapon")) == "net"
    if with_a_net:
        table.claim("weapon")
    if won and with_a_net:
        afflict(target, ENTANGLED)
    elif won:
        _OUTCOMES[deed](table, attacker, target)
    assaults.finish(table, assault, planned)
    return "success" if won else "failure"


def _trip(table: Table, attacker: Character, target: Character) -> None:
    shared.put(table, target, shared.PRONE)
    table.say(msg("d20-is-tripped", name=target))


def _shove(table: Table, attacker: Character, target: Character) -> None:
    _let_go(table, target)
    ground.withdraw(table, target, numbers(table).shove_metres, attacker)


def _grapple(table: Table, attacker: Character, target: Character) -> None:
    if shared.held_by(table, attacker) is target:
        afflict(target, PINNED).figures |= {countdown.FOR_THE_SCENE: True, shared.PART_OF: shared.GRAPPLED}
        table.say(msg("d20-pins", name=attacker, target=target))
        return
    _let_go(table, attacker)
    _let_go(table, target)
    shared.grapple(table, attacker, target)
    table.say(msg("d20-grapples", name=attacker, target=target))


_OUTCOMES = {"trip": _trip, "shove": _shove, "grapple": _grapple}


def _let_go(table: Table, character: Character) -> None:
    character.end_condition(PINNED)
    shared.release(table, character)


def is_held(character: Character) -> bool:
    return not hampering.of(character).keys().isdisjoint((shared.GRAPPLED, PINNED, ENTANGLED))


def plan_escape(table: Table, actor: Character) -> turns.Plan:
    """Whoever does the holding just lets go."""
    if not is_held(actor) and not shared.has(actor, shared.GRAPPLING):
        raise Refusal(msg("d20-is-not-held", name=actor))
    return turns.plan(table, actor, turns.STANDARD if is_held(actor) else turns.FREE)


def escape(table: Table, actor: Character, dc: int | None = None) -> str:
    planned = plan_escape(table, actor)
    if turns.take(table, planned) is None:
        return "failure"
    won, holder = True, shared.holder_of(table, actor)
    if holder and table.roster.vocabulary.matches(vars(table.command).get("target") or "-") == [holder.id]:
        table.claim("target")
    if is_held(actor):
        ways = _check(table, actor, "escape"), rolls.skill(actor, "escape_artist")
        mine = _as_asked(_best(table, *ways), table.take_bonus(), holder)
        if holder and not dc:
            [won] = rolls.contest(table, [mine], _check(table, holder, "grapple"))
        else:
            won = not table.check(rolls.against_dc(mine, dc or numbers(table).default_dc)).failed
    if won and actor.condition(PINNED) and holder:
        actor.end_condition(PINNED)
    elif won:
        _let_go(table, actor)
        actor.end_condition(ENTANGLED)
    turns.exert(table, planned)
    return "success" if won else "failure"
