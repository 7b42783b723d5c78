"""What a new level brings."""

from mcp_server.kit import Character, Check, Table, parse
from mcp_server.rules.d20 import sheet as figures
from mcp_server.rules.d20.health import hit_points
from mcp_server.rules.d20.health.conditions import PERMANENT_INSANITY
from mcp_server.rules.d20.mythos import sanity
from mcp_server.rules.d20.sheet import SAVE_ABILITIES, modifier, sheet_of


def level_changed(table: Table, character: Character, old_level: int) -> None:
    sheet, level = sheet_of(character), character.level
    attack = figures.base_attack(table, character, level) - figures.base_attack(table, character, old_level)
    gains = {"attack": attack, "ranged": attack} | {
        save: figures.base_save(table, character, save, level)
        - figures.base_save(table, character, save, old_level)
        for save in SAVE_ABILITIES
    }
    for field, gain in gains.items():
        if getattr(sheet, field) is not None:
            setattr(sheet, field, getattr(sheet, field) + gain)
    # A level that was taken away by mistake and is given back brings no second helping.
    new_levels = level - max(old_level, sheet.highest_level)
    sheet.highest_level = max(level, old_level, sheet.highest_level)
    if new_levels <= 0 or character.status == "dead":
        return
    dice = parse(f"{new_levels}d6")
    rolled = table.check(Check(character, "hit_points", dice, general=False, faces_matter=True))
    gained = (
        sum(max(1, face + modifier(character, "con")) for face in rolled.faces)
        + rolled.total
        - rolled.natural
    )
    character.max_hp += gained
    character.hp += gained
    if character.hp >= 0:
        hit_points.settle_status(character)
    if sheet.sanity is not None and not character.condition(PERMANENT_INSANITY):
        sanity.set_sanity(character, sheet.sanity + table.roll(character, "sanity_gain", dice))
