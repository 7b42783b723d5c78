"""What ends with a fight or with time."""

from mcp_server.kit import Advance, Table, msg
from mcp_server.rules.dungeon_world.moves import durations
from mcp_server.rules.dungeon_world.sheet import RULES, Rulings
from mcp_server.rules.dungeon_world.world import rations
from mcp_server.story.calendar import DAY, HOUR

NIGHTS_REST = 6 * HOUR


def fight_ends(table: Table) -> None:
    for character in table.participants():
        durations.end_battle(table, character)


def free_play_begins(table: Table) -> None:
    for player in table.players():
        durations.end_battle(table, player)
        durations.lapse_hold(table, player)


def time_passes(table: Table, seconds: int, command: Advance) -> None:
    hurt = [c for c in table.players() if c.rules == RULES and c.status != "dead" and c.hp < c.max_hp]
    if hurt and seconds >= NIGHTS_REST:
        table.advise(msg("dw-rest-is-a-move", names=hurt))
    rations.days_go_by(table, seconds // DAY)
    for player in table.players():
        if command.seconds:
            durations.end_battle(table, player)
        if seconds >= 60 * table.numbers(Rulings).hold_lapses_after_minutes:
            durations.rest(table, player)
