"""What a refused `trigger_move` plainly means."""

import re
from collections.abc import Iterator, Mapping

from mcp_server.kit import Character, Fields, Table, Vocabulary, fold, glossary
from mcp_server.kit import words as words_of
from mcp_server.rules.common import everyday
from mcp_server.rules.common.abilities import STATS
from mcp_server.rules.dungeon_world.content import library
from mcp_server.rules.dungeon_world.moves.finding import move_named
from mcp_server.rules.dungeon_world.moves.ids import CAST
from mcp_server.rules.dungeon_world.sheet import moves_of

CASTING = ("cast", "casts", "a", "spell", "wirken", "wirke", "wirkt", "zauber", "zaubern")
USING = ("use", "drink", "apply", "a", "benutzen", "benutzt", "trinken", "trinkt", "anwenden", "verwenden")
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
    yield from _phrases(table, actors[0], written, words)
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


def _phrases(table: Table, actor: Character, written: str, given: Mapping[str, str]) -> Iterator[Fields]:
    """A move in more words than its name, or in other words."""
    own = library.common_moves(table) | moves_of(table, actor)
    moves, spells = library.names("move", own), library.names("spell", library.spells(table))
    said = words_of(written)
    if moves.matches(written) or spells.find(written):
        return
    if "spell" not in given and (spell := spells.find(" ".join(w for w in said if w not in CASTING))):
        yield {"move": CAST, "spell": spell}
        return
    if (item := " ".join(w for w in said if w not in USING)) != " ".join(said) and actor.carried().find(item):
        use = {"name": given["actor"], "use": actor.item(item).name, "use_on": given.get("target")}
        yield {"tool": "update_character", "reason": written} | use
        return
    # One word is too little to go by: "camp followers".
    openings = [" ".join(said[:size]) for size in range(len(said) - 1, 1, -1)]
    openings.append(re.split("[(:+]", written)[0])
    deeds = Vocabulary("move", {key: names for key, names in glossary("dw_deed").items() if key in own})
    meant = [key for text in (written, *openings) for key in (moves.find(text), *_called(deeds, text)) if key]
    if meant:
        stat = next(filter(None, map(STATS.find, said)), None) if meant[0] == NIMBLY["move"] else None
        yield {"move": meant[0]} | ({"stat": stat} if stat and "stat" not in given else {})


def _called(deeds: Vocabulary, text: str) -> list[str]:
    """A class's own move before the basic one that others make."""
    is_exact = fold(text) in map(fold, deeds.by_alias())
    return sorted(deeds.matches(text), key=library.book("moves").moves.__contains__) if is_exact else []
