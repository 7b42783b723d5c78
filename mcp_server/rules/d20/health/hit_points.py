"""Hit points: wounds, massive damage, healing and the status that follows from them."""

from mcp_server.kit import Character, Phrase, Rolled, Table, msg, term
from mcp_server.rules.common import rescue
from mcp_server.rules.d20 import rolls
from mcp_server.rules.d20.arguments import D20Options
from mcp_server.rules.d20.health.conditions import ASLEEP, DROWNING, HEAD_WOUND, HOLDING_BREATH
from mcp_server.rules.d20.sheet import is_monster, numbers, sheet_of

DEAD_AT = -10
MASSIVE_DAMAGE_DC = 15


def drowning_stage(character: Character) -> int:
    """Rounds since the Constitution check failed, counting that one."""
    condition = character.condition(DROWNING)
    return int(condition.figures.get("stage", 0)) if condition else 0


def kill(character: Character) -> None:
    character.hp, character.status = min(character.hp, DEAD_AT), "dead"
    character.end_condition(DROWNING)
    character.end_condition(HOLDING_BREATH)


def settle_status(character: Character) -> None:
    """After hit points were lost or set."""
    if character.hp <= DEAD_AT:
        character.hp = DEAD_AT
        kill(character)
    elif character.hp < 0:
        character.status = "dying"
    elif drowning_stage(character) or sheet_of(character).nonlethal > character.hp:
        character.status = "out"
    else:
        character.status = "ok" if character.hp else "disabled"


def lose_hp(character: Character, amount: int) -> None:
    if amount > 0:
        character.hp -= amount
        sheet = sheet_of(character)
        sheet.tended, sheet.left_to_die, sheet.rested = False, False, 0
        settle_status(character)


def wound(
    table: Table, target: Character, amount: int, *, irreducible: int = 0, nonlethal: bool = False
) -> int:
    """Returns the hit points lost. Damage reduction has no hold on the `irreducible` part of the amount."""
    rescue.catch_up(table, target)
    stopped = min(max(0, amount - irreducible), sheet_of(target).reduction)
    if stopped:
        table.say(msg("d20-shrugs-off", name=target, points=target.own(stopped)))
    target.end_condition(ASLEEP)
    if nonlethal:
        _batter(table, target, amount - stopped)
        return 0
    lose_hp(target, amount - stopped)
    return amount - stopped


def _batter(table: Table, target: Character, amount: int) -> None:
    sheet = sheet_of(target)
    sheet.nonlethal += amount
    if amount and target.is_standing and sheet.nonlethal > target.hp:
        target.status = "out" if target.hp >= 0 else "stable"
        table.say(msg("d20-knocked-out", name=target))
    elif amount and sheet.nonlethal == target.hp:
        table.say(msg("d20-staggered", name=target))


def ease(character: Character, amount: int) -> None:
    """Take nonlethal damage off."""
    sheet = sheet_of(character)
    if sheet.nonlethal and amount:
        sheet.nonlethal = max(0, sheet.nonlethal - amount)
        come_round(character)


def hold_for_rescue(table: Table, rolled: Rolled, stake: Phrase, *, kills: bool = False) -> None:
    """The player decides with what has happened so far on the table."""
    if rescue.could_turn(table, rolled):
        table.checkpoint()
        rescue.last_chance(table, rolled, stake, kills=kills)


def massive_threshold(table: Table, target: Character) -> int | None:
    """None if the rule is off."""
    option = table.options(D20Options).massive_damage
    if option == "off":
        return None
    return max(int(option), numbers(table).monster_massive_damage if is_monster(target) else 0)


def is_massive(table: Table, target: Character, damage: int) -> bool:
    threshold = massive_threshold(table, target)
    return threshold is not None and damage >= threshold and target.status != "dead"


def massive_damage(table: Table, target: Character, damage: int) -> None:
    if is_massive(table, target, damage):
        why = term("d20_topic", "massive_damage")
        rolled = table.check(rolls.save(table, target, "fortitude", MASSIVE_DAMAGE_DC, why))
        if rolled.failed:
            hold_for_rescue(table, rolled, msg("d20-about-to-die", name=target), kills=True)
            kill(target)
            table.say(msg("d20-dies-of-massive-damage", name=target))


def stabilize(character: Character) -> None:
    if character.status == "dying" and not drowning_stage(character):
        character.status = "stable"
    if character.status == "stable":
        sheet_of(character).tended = True


def heal(character: Character, amount: int) -> None:
    if amount <= 0:
        return
    character.hp = min(character.max_hp, character.hp + amount)
    character.end_condition(HEAD_WOUND)
    ease(character, amount)
    if character.hp >= 0:
        settle_status(character)
    stabilize(character)


def needs_first_aid(character: Character) -> bool:
    untended = character.status == "stable" and not sheet_of(character).tended
    return character.status == "dying" or untended or any(map(character.condition, (DROWNING, HEAD_WOUND)))


def give_first_aid(character: Character) -> None:
    character.end_condition(DROWNING)
    character.end_condition(HEAD_WOUND)
    come_round(character)
    stabilize(character)


def come_round(character: Character) -> None:
    """Someone who had only passed out wakes once they can breathe."""
    if character.status == "out" and not drowning_stage(character):
        settle_status(character)
