"""What a d20 sheet says to another game's rules, such as those of a chase."""

from mcp_server.kit import Character, Feat, Table
from mcp_server.rules.d20.health import hampering
from mcp_server.rules.d20.sheet import modifier, numbers, save_bonus, sheet_of, skill_bonus

SKILLS_BY_FEAT: dict[Feat, tuple[str, ...]] = {
    "jump": ("jump",),
    "climb": ("climb",),
    "balance": ("balance",),
    "tumble": ("tumble",),
    "ride": ("ride",),
    "hide": ("hide",),
    "disguise": ("disguise",),
    "deceive": ("bluff",),
    "notice": ("spot", "sense_motive"),
    "track": ("spot", "search", "survival"),
    "find_the_way": ("spot", "survival"),
    "command": ("diplomacy", "intimidate"),
}


def aptitude(table: Table, character: Character, feat: Feat) -> int:
    """Of several skills the best counts."""
    if feat == "endure":
        return save_bonus(table, character, "fortitude")
    if feat == "exert":
        return modifier(character, "str")
    return max(skill_bonus(character, skill) for skill in SKILLS_BY_FEAT[feat])


def pace(table: Table, character: Character) -> float | None:
    speed = sheet_of(character).speed
    slowed = min((each.speed for each in hampering.of(character).values() if each.speed), default=1)
    return slowed * (speed / numbers(table).speed if speed else 1) if speed or slowed < 1 else None
