"""Mended rules, and the entries from before each mending that may come out differently."""

from contextlib import suppress

from mcp_server.kit import Character, Command, Correction, Fields, NotationError, Refusal, Table, parse
from mcp_server.rules.common.gear.tags import carries_newly_read, newly_read
from mcp_server.rules.common.old_calls import continued_call
from mcp_server.rules.common.orders import read_orders
from mcp_server.rules.initiative.chase.corrections import CHASE_CORRECTIONS
from mcp_server.rules.initiative.combat.corrections import FIGHT_CORRECTIONS
from mcp_server.rules.initiative.rulings import RULES

_TAGS_OF_VERSION_1 = (
    "melee|nahkampf|hand|close|reach|ranged|missile|fernkampf|near|far"
    r"|[a-z]*(spell|dodgeable|zauber|ausweichbar|firearm|gun|pistole?|revolver|muskete?|rifle|feuerwaffe|gewehr)"
    r"|[a-z]*(thrown|javelin|geworfen|bow|sling|bogen|armbrust|schleuder|schusswaffe)|(throwing|wurf)[a-z]*"
    r"|\+?\d\d? ?(armou?r|rüstung)|(?-i:ignor\w* (armou?r|rüstung))"
    r"|\d+ (piercing|pierce|durch[a-z]+|panzerbrechend|rüstungsbrechend)"
)


def _reads_new_tags(table: Table, tool: str, command: Command) -> bool:
    tool, given = continued_call(table, tool, command)
    is_ours = tool == "resolve_action" or (tool == "advance" and table.scene.rules == RULES)
    # Under other rules, ours decide only the armor and the damage of their own sheets.
    involved = [each for each in _involved(table, tool, given) if is_ours or each.rules == RULES]
    if any(carries_newly_read(each, _TAGS_OF_VERSION_1) for each in involved):
        return True
    with suppress(NotationError):
        return bool(involved) and newly_read(parse(str(given.get("amount") or 0)).tags, _TAGS_OF_VERSION_1)
    return False


def _involved(table: Table, tool: str, given: Fields) -> list[Character]:
    if tool == "advance" and not given.get("npc_turns"):
        return []
    found: list[Character] = []
    for argument in ("actor", "target", "source"):
        with suppress(Refusal):  # Other rules take a target that is no character.
            read_orders(table, given.get(argument), found.append)
    picks_its_targets = tool == "advance" or (tool == "resolve_action" and not given.get("target"))
    return [*found, *table.participants()] if picks_its_targets else found


CORRECTIONS = (Correction("weapon_tags", 2, _reads_new_tags), *CHASE_CORRECTIONS, *FIGHT_CORRECTIONS)
