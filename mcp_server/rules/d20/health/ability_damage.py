"""A score that falls or rises takes all that rests on it along."""

from collections.abc import Collection

from mcp_server.kit import Character, Table, msg
from mcp_server.rules.d20.catalogue import SKILLS
from mcp_server.rules.d20.health import hit_points
from mcp_server.rules.d20.sheet import modifier, score, sheet_of

_TOTALS = {"str": ("attack",), "dex": ("ranged", "ac", "reflex"), "con": ("fortitude",), "wis": ("will",)}


def harm(table: Table, character: Character, ability: str, points: int, fixed: Collection[str] = ()) -> None:
    """Negative points heal."""
    points, lacking = min(points, score(character, ability)), sheet_of(character).ability_damage
    if (left := lacking.pop(ability, 0) + points) > 0:
        lacking[ability] = left
    set_score(table, character, ability, score(character, ability) - points, fixed)


def set_score(
    table: Table, character: Character, ability: str, points: int, fixed: Collection[str] = ()
) -> None:
    """The `fixed` fields are given in the same call, and stay as given."""
    sheet, before = sheet_of(character), modifier(character, ability)
    character.scores[ability] = points
    if shift := modifier(character, ability) - before:
        if ability in ("str", "dex") and sheet.ranged is None:
            sheet.ranged = sheet.attack
        for field in _TOTALS.get(ability, ()):
            if getattr(sheet, field) is not None and field not in fixed:
                setattr(sheet, field, getattr(sheet, field) + shift)
        for skill in sheet.skills:
            sheet.skills[skill] += shift * (skill in SKILLS and SKILLS[skill].ability == ability)
    if ability != "con" or character.status == "dead":
        return
    if not points:
        hit_points.kill(character)
        table.say(msg("d20-dies-without-constitution", name=character))
    elif shift and "max_hp" not in fixed:
        _shift_hit_points(character, shift * character.level, with_current="hp" not in fixed)


def _shift_hit_points(character: Character, points: int, *, with_current: bool) -> None:
    sheet = sheet_of(character)
    due = character.max_hp - sheet.hp_spared + points
    maximum = max(due, min(character.level, character.max_hp))
    gain, character.max_hp, sheet.hp_spared = maximum - character.max_hp, maximum, maximum - due
    character.hp = min(maximum, character.hp + gain * with_current)
    if gain < 0 or character.hp >= 0:
        hit_points.settle_status(character)


def lost_modifier(character: Character, ability: str) -> int:
    """What ability damage has taken of the modifier; 0 or less."""
    whole = score(character, ability) + sheet_of(character).ability_damage.get(ability, 0)
    return modifier(character, ability) - (whole - 10) // 2
