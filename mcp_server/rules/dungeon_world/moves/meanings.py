"""What a refused `trigger_move` plainly means."""

from collections.abc import Iterator, Mapping

from mcp_server.kit import Fields, Table
from mcp_server.rules.common import everyday
from mcp_server.rules.dungeon_world.content import library
from mcp_server.rules.dungeon_world.magic.spellbook import CAST
from mcp_server.rules.dungeon_world.moves.finding import move_named

NIMBLY = {"move": "defy_danger", "stat": "dex"}
MOVES = {
    "attack": {"move": "hack_and_slash"},
    "shoot": {"move": "volley"},
    "throw": {"move": "volley"},
    "dodge": NIMBLY,
    "sneak": NIMBLY,
    "protect": {"move": "defend"},
    "search": {"move": "discern_realities"},
    "look": {"move": "discern_realities"},
    "recall": {"move": "spout_lore"},
    "persuade": {"move": "parley"},
}


def of(table: Table, words: Mapping[str, str]) -> Iterator[Fields]:
    actors, written = table.several(words.get("actor", "")), words.get("move")
    if not actors or not written or "custom" in words:
        return
    changes: Fields = {}
    verb = everyday.verb_of(written)
    if verb and not library.names("move", library.all_moves(table)).find(written):
        if verb == "attack" and not any(actor.is_pc or actor.leader for actor in actors):
            yield {"tool": "apply_damage", "target": words.get("target"), "source": words["actor"]}
            return
        changes = {key: value for key, value in MOVES[verb].items() if key == "move" or key not in words}
        yield changes
    move_id = changes.get("move") or move_named(table, actors[0], written)
    weapon, spells = words.get("weapon", ""), library.spells(table)
    if move_id == CAST and "spell" not in words and library.names("spell", spells).find(weapon):
        changes = changes | {"spell": weapon, "weapon": None}
        yield changes
    if "stat" in words and move_id != NIMBLY["move"]:
        yield changes | {"stat": None}
