"""What the moves of the whole party share: time that passes, and choices that name people."""

import re
from collections.abc import Sequence

from mcp_server.kit import Option, Phrase, Refusal, countdown, end_scene, msg
from mcp_server.rules.dungeon_world.characters.level_up import may_level_up
from mcp_server.rules.dungeon_world.content import library
from mcp_server.rules.dungeon_world.moves import durations
from mcp_server.rules.dungeon_world.moves.attempt import Attempt

MOST_DAYS = 3660


def let_time_pass(attempt: Attempt, seconds: int) -> None:
    table = attempt.table
    end_scene(table)
    table.scene.clock += seconds
    for member in attempt.party:
        durations.end_battle(table, member)
        durations.rest(table, member)
        countdown.clock_reaches(member, table.scene.clock)


def days(attempt: Attempt, otherwise: Phrase) -> int:
    count = attempt.command.amount
    if count is None or not 1 <= count <= MOST_DAYS:
        raise Refusal(otherwise)
    return count


def offer_levels(attempt: Attempt) -> None:
    if ready := list(filter(may_level_up, attempt.party)):
        attempt.table.advise(msg("dw-may-level-up", names=ready))


def labelled(attempt: Attempt, choices: Sequence[str]) -> list[tuple[str, str]]:
    """Choices such as "scout: Ada", in either order, as (option, the rest)."""
    known, found = library.names("option", attempt.move.options), []
    for choice in choices:
        label, rest = ([part.strip() for part in re.split("[:=]", choice, maxsplit=1)] + [""])[:2]
        if not known.find(label) and known.find(rest):
            label, rest = rest, label
        found.append((known.resolve(label), rest))
    return found


def ask_the_table(attempt: Attempt, name: str, ask: Phrase, options: list[Option], most: int) -> list[str]:
    options = [*options, attempt.as_option("none", attempt.move.options["none"])]
    return attempt.table.ask(None, name, ask, options, picks=most, fewest=1).choices
