"""Mended rules of chases and races, and the entries from before each mending that may differ."""

from mcp_server.kit import Character, Command, Correction, Table
from mcp_server.rules.common.old_calls import characters_named, continued_call
from mcp_server.rules.initiative.chase import mounts, runners
from mcp_server.rules.initiative.chase.completing import COMPLETIONS
from mcp_server.rules.initiative.clock import counters
from mcp_server.rules.initiative.names import ACTIONS
from mcp_server.rules.initiative.rulings import RULES


def _takes_time(table: Table, tool: str, command: Command) -> bool:
    tool, given = continued_call(table, tool, command)
    if not runners.are_running(table):
        return False
    if tool == "advance":
        return bool(given.get("npc_turns"))
    if tool != "resolve_action":
        return False
    breaks_cover = any(runners.is_sought(c) for c in characters_named(table, given.get("actor")))
    meant = ACTIONS.matches(str(given.get("action", "attack")))
    return breaks_cover or not {"feint", *COMPLETIONS}.isdisjoint(meant)


def _reads_the_sheet(table: Table, tool: str, command: Command) -> bool:
    tool, given = continued_call(table, tool, command)
    if tool == "set_scene" and given.get("scene") in ("chase", "race"):
        named = [c for entry in given.get("participants", ()) for c in characters_named(table, entry["name"])]
        cast = [*table.participants(), *named] or table.everyone()
        from_a_fight = table.scene.rules == RULES and bool(counters.of(table).counters)
        is_new = runners.have_finished(table) or (
            runners.are_running(table) and table.scene.kind != given["scene"]
        )
        if is_new and named and {c.id for c in named} != {c.id for c in cast}:
            return True
        return any(mounts.riding_tag(c) or (from_a_fight and _is_foreign(table, c)) for c in cast)
    if tool not in ("resolve_action", "advance") or not runners.are_running(table):
        return False
    return any(_is_foreign(table, character) for character in table.participants())


def _is_foreign(table: Table, character: Character) -> bool:
    return table.rules_of(character).sheets.aptitude(table, character, "exert") is not None


CHASE_CORRECTIONS = (
    Correction("manoeuvres_take_time", 2, _takes_time),
    Correction("runners_own_sheets", 2, _reads_the_sheet),
)
