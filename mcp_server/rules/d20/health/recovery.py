"""What rest heals besides hit points: nonlethal damage, ability damage and fatigue."""

from mcp_server.kit import Character, Table
from mcp_server.rules.d20 import everyday
from mcp_server.rules.d20.health import ability_damage, hit_points
from mcp_server.rules.d20.health.conditions import EXHAUSTED, FATIGUED, PRONE, afflict
from mcp_server.rules.d20.sheet import RULES, sheet_of
from mcp_server.story.calendar import DAY, HOUR

NIGHT = 8 * HOUR


def recover(table: Table, character: Character, seconds: int) -> None:
    if character.status == "dead" or character.rules != RULES:
        return
    sheet = sheet_of(character)
    if sheet.nonlethal:
        hit_points.ease(character, character.level * _periods(character, "nonlethal", seconds, HOUR))
    if sheet.ability_damage:
        days = _periods(character, "ability_damage", seconds, DAY)
        for ability, lacking in list(sheet.ability_damage.items()):
            ability_damage.harm(table, character, ability, -min(days, lacking))
    sheet.recovering = {what: rested for what, rested in sheet.recovering.items() if getattr(sheet, what)}
    if character.condition(EXHAUSTED) and seconds >= HOUR:
        character.end_condition(EXHAUSTED)
        afflict(character, FATIGUED)
        seconds -= HOUR
    if seconds >= NIGHT:
        character.end_condition(FATIGUED)
    if seconds >= HOUR and character.is_standing and everyday.is_read(table):
        character.end_condition(PRONE)


def _periods(character: Character, what: str, seconds: int, length: int) -> int:
    recovering = sheet_of(character).recovering
    periods, recovering[what] = divmod(recovering.get(what, 0) + seconds, length)
    return periods
