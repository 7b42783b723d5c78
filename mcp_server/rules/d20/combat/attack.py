"""The attack roll, and the second roll that confirms a critical."""

from dataclasses import replace
from fractions import Fraction

from mcp_server.kit import Bonus, Character, Check, Joined, Table, applies, msg, public, spend_forwards, term
from mcp_server.rules.common import rescue
from mcp_server.rules.common.fights import conditions as shared
from mcp_server.rules.common.gear import ammunition
from mcp_server.rules.d20 import everyday, rolls
from mcp_server.rules.d20.combat import (
    assaults,
    blow,
    called_shots,
    improvising,
    rescue_armor,
    situations,
    turns,
)
from mcp_server.rules.d20.combat.armor import armor_class_now
from mcp_server.rules.d20.combat.assaults import Assault
from mcp_server.rules.d20.health import hampering
from mcp_server.rules.d20.health.conditions import ENTANGLED
from mcp_server.rules.d20.sheet import attack_bonus, attacks_per_round, is_monster, numbers

UNTRAINED_PENALTY = 4
ENTANGLED_AIM = -2


def attack(table: Table, assault: Assault, *, full: bool = False) -> str:
    """One attack, or all that the attacker has. Returns the best outcome."""
    if assaults.run_up(table, assault):
        return "done"
    if assault.two_shots and assaults.must_draw(table, assault):
        table.say(msg("d20-draws-for-one-shot", name=assault.attacker))
        assault = replace(assault, two_shots=False)
    full = (full or assault.two_shots) and not assaults.must_close(table, assault)
    planned = assaults.plan(table, assault, full=full)
    turn = assaults.engage(table, assault, planned)
    if turn is None:
        return "miss"
    if assault.save and assault.only_delivers and not improvising.sedates(table, assault.weapon):
        outcome = _by_the_save_alone(table, assault, *assault.save)
        turns.exert(table, planned)
        return outcome
    assault, outcomes = _past_a_guard(table, assault), []
    shoots = assault.weapon.ranged and not assault.weapon.thrown
    count = attacks_per_round(table, assault.attacker) if full and not assault.weapon.thrown else 1
    if full and shoots and count == 1 and not assault.two_shots and everyday.is_read(table):
        table.say(
            msg("d20-one-attack", name=assault.attacker, penalty=public(numbers(table).two_shots_penalty))
        )
    # The shot that is gained comes first, and is no further attack.
    for counts in [0] * assault.two_shots + [1] * count:
        fires = not shoots or ammunition.fire(table, assault.attacker, assault.weapon.item)
        outcomes.append(_swing(table, assault, turn.attacks) if fires else "miss")
        turn.attacks += counts
        if not (fires and assault.target.is_standing) or improvising.sedates(table, assault.weapon):
            break
    outcome = min(outcomes, key=("critical", "hit", "miss").index)
    if assault.save and outcome != "miss":
        _save_after_a_hit(table, assault, *assault.save)
    assaults.finish(table, assault, planned)
    return outcome


def _by_the_save_alone(table: Table, assault: Assault, save: str, dc: int) -> str:
    """Armor is no help against a flash, so there is no attack roll. A bonus raises the DC."""
    rolled = table.check(replace(rolls.save(table, assault.target, save, dc + assault.bonus), main=True))
    return "hit" if rolled.failed else "miss"


def _save_after_a_hit(table: Table, assault: Assault, save: str, dc: int) -> None:
    if assault.target.status == "dead" or improvising.sedates(table, assault.weapon):
        return
    if not table.check(rolls.save(table, assault.target, save, dc)).failed:
        table.only_note("on_success")


def _past_a_guard(table: Table, assault: Assault) -> Assault:
    guard = shared.guard_of(table, assault.target)
    if guard is None or guard is assault.attacker or hampering.is_helpless(guard):
        return assault
    table.say(msg("d20-steps-in-the-way", name=guard, target=assault.target))
    return replace(assault, target=guard)


def attack_check(
    table: Table, assault: Assault, earlier_attacks: int = 0, *, at_a_thing: bool = False
) -> Check:
    target = None if at_a_thing else assault.target
    attacker, weapon, figures = assault.attacker, assault.weapon, numbers(table)
    further = 0 if is_monster(attacker) else earlier_attacks
    bonuses = [
        Bonus(attack_bonus(table, attacker, ranged=weapon.ranged), ""),
        Bonus(-figures.further_attack_penalty * further, term("bonus", "further_attack")),
        Bonus(-figures.range_penalty * (weapon.increment - 1), term("bonus", "distance")),
        Bonus(-figures.off_hand_penalty * weapon.off_hand, term("bonus", "off_hand")),
        Bonus(-UNTRAINED_PENALTY * ("untrained" in weapon.flags), term("bonus", "untrained")),
        Bonus(-figures.two_shots_penalty * assault.two_shots, term("d20_manner", situations.TWO_SHOTS)),
        Bonus(assault.bonus, term("bonus", "bonus")),
        *situations.bonuses(table, assault.situation, weapon, target),
    ]
    if weapon.ranged and ENTANGLED in hampering.of(attacker):
        bonuses.append(Bonus(ENTANGLED_AIM, term("stat", "dex")))
    tags = ["ranged_attack", "dex"] if weapon.ranged else ["melee_attack", "str"]
    tags += [hand.tag for hand in weapon.hands]
    label = Joined([weapon.label, "→", assault.target.name], " ") if assault.names_target else weapon.label
    return Check(
        attacker,
        "attack",
        rolls.D20,
        bonuses,
        tags=tags,
        target=target,
        situation=assault.situation,
        label=label,
        weapon=weapon.item.name if weapon.item else "",
    )


def _swing(table: Table, assault: Assault, earlier_attacks: int) -> str:
    attacker, target, weapon = assault.attacker, assault.target, assault.weapon
    check = replace(
        attack_check(table, assault, earlier_attacks),
        bands=[
            ("hit", armor_class_now(table, target, attacker, ranged=weapon.ranged, touch=assault.touches))
        ],
        otherwise="miss",
        naturals={1: "miss", 20: "hit"},
    )
    confirmation = _confirmation(table, attacker, check)
    if table.odds_only and not table.open_action.throws:
        _give_odds(table, assault, check, confirmation)
        return "miss"
    rolled = table.check(replace(check, main=True))
    if rolled.failed or goes_astray(table, assault):
        return "miss"
    rescue_armor.on_a_hit(table, target, rolled)
    table.checkpoint()
    if weapon.item and improvising.sedates(table, weapon):
        improvising.sedate(table, attacker, weapon.item, target, assault.save)
        return "hit"
    if assault.only_delivers:
        table.say(msg("d20-only-delivers", item=public(weapon.label)))
        return "hit"
    if assault.touches and not improvising.wounds(attacker, weapon):
        table.say(msg("d20-only-touches", name=attacker, target=target))
        return "hit"
    part = called_shots.ask(table, attacker, target, weapon, assault.on_20) if rolled.natural == 20 else None
    critical = not part and rolled.natural >= weapon.threat and not table.check(confirmation).failed
    blow.strike(table, assault, part, critical=critical)
    return "critical" if critical else "hit"


def goes_astray(table: Table, assault: Assault) -> bool:
    if not (chance := situations.miss_chance(table, assault.situation, assault.attacker)):
        return False
    if not table.check(rolls.percentile(assault.attacker, "check", 100 - chance[0], chance[1])).failed:
        return False
    table.say(msg("d20-goes-astray", name=assault.attacker, cause=chance[1]))
    return True


def _confirmation(table: Table, attacker: Character, check: Check) -> Check:
    """The same modifiers again, also those that the attack uses up. Rescue dice help one roll only."""
    used_up = [
        Bonus(m.value, table.name_of("bonus", m.source or m.kind))
        for m in attacker.modifiers
        if m.kind == "forward" and m.source != rescue.SOURCE and applies(m, check)
    ]
    return replace(
        check, name="confirm", bonuses=[*check.bonuses, *used_up], tags=["attack", *check.tags], label=""
    )


def _give_odds(table: Table, assault: Assault, check: Check, confirmation: Check) -> None:
    """A natural 20 counts as an attempt to confirm."""
    first = table.complete(check).odds(
        lambda r: "threat" if not r.failed and r.natural >= assault.weapon.threat else r.outcome
    )
    spend_forwards(assault.attacker, check)
    critical = first.get("threat", Fraction()) * table.complete(confirmation).odds()["hit"]
    odds = {"critical": critical, "hit": 1 - critical - first["miss"], "miss": first["miss"]}
    if astray := situations.miss_chance(table, assault.situation, assault.attacker):
        odds = {outcome: chance * (100 - astray[0]) / 100 for outcome, chance in odds.items()}
        odds["miss"] = 1 - odds["critical"] - odds["hit"]
    table.give_odds(check, odds, sheets=[assault.attacker, assault.target])
