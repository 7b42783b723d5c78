"""As time passes outside a scene, wounds mend, exhaustion ends and the carried are put down."""

from mcp_server.kit import Block, Character, Table
from mcp_server.rules.initiative import carrying, hindrances
from mcp_server.rules.initiative.rulings import RULES, rulings
from mcp_server.story.calendar import DAY, HOUR


class Rest(Block):
    seconds: int = 0
    """Rested since the last hit point came back."""

    @classmethod
    def key(cls) -> str:
        return "initiative_rest"


def would_mend(character: Character) -> bool:
    """A felled opponent stays down until the narrator says otherwise."""
    is_alive = character.is_standing or (character.status == "out" and character.is_open)
    return character.rules == RULES and is_alive and 0 <= character.hp < character.max_hp


def pass_time(table: Table, seconds: int) -> None:
    for character in table.everyone() if seconds >= DAY else ():
        if character.rules == RULES and character.conditions:
            hindrances.end_exhaustion(table, character)
    for character in filter(would_mend, table.everyone()):
        rest = character.block(Rest)
        per_point = max(1, rulings(table).hours_to_heal * HOUR // character.max_hp)
        points, rest.seconds = divmod(rest.seconds + seconds, per_point)
        if points := min(points, character.max_hp - character.hp):
            table.heal(character, points)
        if character.hp == character.max_hp:
            rest.seconds = 0
    for carrier in table.everyone() if seconds >= HOUR else ():
        load = carrying.load_of(table, carrier) if carrier.rules == RULES else None
        if load and (seconds >= DAY or not hindrances.is_helpless(table, load)):
            carrying.put_down(table, carrier)
