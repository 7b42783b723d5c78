"""What time does to a body: bleeding and drowning by the round, waking by the hour, mending by the day."""

from mcp_server.kit import Character, Phrase, Table, msg, term
from mcp_server.rules.common import rescue
from mcp_server.rules.d20 import rolls
from mcp_server.rules.d20.health import hit_points
from mcp_server.rules.d20.health.conditions import DROWNING, HOLDING_BREATH, afflict
from mcp_server.rules.d20.sheet import RULES, score, sheet_of
from mcp_server.story.calendar import DAY, HOUR

RECOVERY_PERCENT = 10
FIRST_DROWNING_DC = 10


def is_bleeding(character: Character) -> bool:
    """Other rule sets have their own kind of dying, at 0 hit points."""
    return character.status == "dying" and (character.hp < 0 or character.rules == RULES)


def is_in_peril(character: Character) -> bool:
    return is_bleeding(character) or (character.status != "dead" and bool(character.condition(DROWNING)))


def suffer_a_round(table: Table, character: Character) -> None:
    if character.status == "dead":
        return
    rescue.catch_up(table, character)
    if character.condition(HOLDING_BREATH):
        _hold_breath(character)
    if character.condition(DROWNING):
        _drown(table, character)
    bleeds = is_bleeding(character) and not hit_points.drowning_stage(character)
    if bleeds and _recovers(table, character, "stabilize", msg("d20-blood-loss-phrase"), at_a_cost=True):
        character.status = "stable"
    elif bleeds and character.hp <= hit_points.DEAD_AT:
        table.say(msg("d20-bleeds-to-death", name=character))


def _hold_breath(character: Character) -> None:
    figures = afflict(character, HOLDING_BREATH).figures
    figures["held"] = int(figures.get("held", 0)) + 1
    if int(figures["held"]) > 2 * score(character, "con"):
        character.end_condition(HOLDING_BREATH)
        afflict(character, DROWNING)


def _drown(table: Table, character: Character) -> None:
    figures, stage = afflict(character, DROWNING).figures, hit_points.drowning_stage(character)
    if not stage:
        passed = int(figures.get("checks", 0))
        check = rolls.ability(character, "con", why=term("condition", DROWNING))
        rolled = table.check(rolls.against_dc(check, FIRST_DROWNING_DC + passed))
        if not rolled.failed:
            figures["checks"] = passed + 1
            return
        hit_points.hold_for_rescue(table, rolled, msg("d20-about-to-drown", name=character))
        table.say(msg("d20-passes-out", name=character))
    figures["stage"] = stage + 1
    character.hp = min(character.hp, (0, -1, hit_points.DEAD_AT)[stage])
    hit_points.settle_status(character)
    if character.status == "dead":
        table.say(msg("d20-drowns", name=character))


def _recovers(table: Table, character: Character, name: str, label: Phrase, *, at_a_cost: bool) -> bool:
    """The one chance in ten. With `at_a_cost`, missing it loses a hit point."""
    rolled = table.check(rolls.percentile(character, name, RECOVERY_PERCENT, label))
    if rolled.failed and at_a_cost:
        if character.hp - 1 <= hit_points.DEAD_AT:
            rescue.last_breath(table, character)
        character.hp -= 1
        if character.hp <= hit_points.DEAD_AT:
            hit_points.kill(character)
    return not rolled.failed


def rest(table: Table, character: Character, seconds: int) -> None:
    """For someone who is neither dying nor drowning."""
    sheet = sheet_of(character)
    if character.status == "dead" or character.hp >= character.max_hp:
        return
    while character.status == "stable" and seconds >= (to_the_hour := HOUR - sheet.rested % HOUR):
        seconds -= to_the_hour
        rescue.catch_up(table, character)
        if character.status != "stable":
            seconds += to_the_hour
            break
        label = "" if sheet.tended else msg("d20-untended-phrase")
        if _recovers(table, character, "wake", label, at_a_cost=not sheet.tended):
            character.status = "ok" if character.hp > 0 else "disabled"
        elif character.hp <= hit_points.DEAD_AT:
            table.say(msg("d20-dies-untended", name=character))
        _mend(character, to_the_hour)
    _mend(character, seconds)


def _mend(character: Character, seconds: int) -> None:
    sheet = sheet_of(character)
    days, sheet.rested = divmod(sheet.rested + seconds, DAY)
    if character.status != "dead" and (character.status != "stable" or sheet.tended):
        hit_points.heal(character, days * character.level)
    if character.hp >= character.max_hp:
        sheet.rested = 0
