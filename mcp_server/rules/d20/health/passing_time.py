"""Peril and rest outside the turns of a fight."""

from mcp_server.kit import Character, Table, msg
from mcp_server.rules.d20 import sheet as figures
from mcp_server.rules.d20.combat import turns
from mcp_server.rules.d20.combat.fight import ROUND_SECONDS
from mcp_server.rules.d20.health import dying, peril, recovery
from mcp_server.rules.d20.health.conditions import HOLDING_BREATH
from mcp_server.rules.d20.mythos import sanity
from mcp_server.rules.d20.sheet import RULES


def play_out_peril(table: Table) -> None:
    peril.remember_the_left(table, None)
    present = table.participants()
    while in_peril := [character for character in present if dying.is_in_peril(character)]:
        for character in in_peril:
            dying.suffer_a_round(table, character)
        if table.odds_only:
            break


def suffer_meanwhile(table: Table, since: int) -> None:
    for _ in range(table.scene.clock // ROUND_SECONDS - since // ROUND_SECONDS):
        table.checkpoint()
        for key in dict.fromkeys([*table.scene.participants, *table.roster.players]):
            turns.suffer_a_round(table, table.by_id(key))


def pass_time(table: Table, seconds: int) -> None:
    peril.remember_the_left(table, seconds)
    for character in table.everyone():
        left = seconds
        sanity.slip(character, seconds // ROUND_SECONDS)
        while left >= ROUND_SECONDS and _is_short_of_time(character):
            dying.suffer_a_round(table, character)
            left -= ROUND_SECONDS
        if not dying.is_in_peril(character) and (character.rules == RULES or character.hp < 0):
            dying.rest(table, character, left)
        recovery.recover(table, character, seconds)
    is_shaken = (each.rules == RULES and _has_lost_sanity(each) for each in table.players())
    if seconds >= recovery.NIGHT and any(is_shaken):
        table.say(msg("d20-rest-restores-no-sanity"))


def _has_lost_sanity(character: Character) -> bool:
    return character.status != "dead" and figures.sanity(character) < 5 * figures.score(character, "wis")


def _is_short_of_time(character: Character) -> bool:
    holds_breath = character.status != "dead" and character.condition(HOLDING_BREATH) is not None
    return holds_breath or dying.is_in_peril(character)
