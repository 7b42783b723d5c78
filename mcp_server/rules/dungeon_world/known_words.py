"""The tags and conditions that mean something under these rules."""

from mcp_server.kit import Table, WordKind, words
from mcp_server.rules.common.fights.conditions import FLED, key_of
from mcp_server.rules.common.gear.tags import traits
from mcp_server.rules.dungeon_world import gear
from mcp_server.rules.dungeon_world.content import library
from mcp_server.rules.dungeon_world.described_gear import meals_in
from mcp_server.rules.dungeon_world.followers import making, reading
from mcp_server.rules.dungeon_world.magic import invulnerability
from mcp_server.rules.dungeon_world.moves.basic import CLIMBING_STEMS, SPARES
from mcp_server.rules.dungeon_world.moves.situations import SITUATIONS, situation_id
from mcp_server.rules.dungeon_world.world import treasure

OWN_GEAR_TAGS = ("signature", "potion", "antidote", "shared", "fists", "hammer")


def knows(table: Table, kind: WordKind, word: str) -> bool:
    read = traits([word])
    if table.roster.leaders and _is_about_followers(table, kind, word):
        return True
    if kind == "condition" and (gear.lays_aside(table, word) or key_of(word) == FLED):
        return True
    if kind == "condition" and situation_id(word) == "unarmored":
        return False  # Only the gear says so.
    if kind == "damage":
        warded = list(filter(None, map(invulnerability.kind_warded, table.players())))
        if any(invulnerability.is_fireproof(table, each) for each in table.players()):
            warded += [invulnerability.FIRE, *invulnerability.MAGICAL]
        if any(invulnerability.names(harm, word) for harm in warded):
            return True
        return bool(read.numbers["piercing"]) or "stun" in read.flags or _is_awaited(table, word)
    if SITUATIONS.find(word) or (kind == "condition" and invulnerability.kind_in(word)):
        return True
    if kind == "gear" and not read.flags.isdisjoint(OWN_GEAR_TAGS):
        return True
    if kind == "gear" and (words(word)[0] in SPARES or any(stem in word.lower() for stem in CLIMBING_STEMS)):
        return True
    if (kind == "character" and treasure.TAGS.find(word)) or (
        kind == "gear" and (treasure.worth(word) or meals_in(word))
    ):
        return True
    if kind != "condition":
        from mcp_server.rules.dungeon_world.monsters.tags import known_tag

        if known_tag(word):
            return True
    return _is_awaited(table, word)


def _is_about_followers(table: Table, kind: WordKind, word: str) -> bool:
    if kind == "character":
        return making.was_applied(table, word)
    return (kind, reading.known("dw_follower_word").find(word)) in (("damage", "trap"), ("condition", "away"))


def _is_awaited(table: Table, word: str) -> bool:
    """By a move, a spell or a condition, the table's own too."""
    key, moves = situation_id(word), library.all_moves(table).values()
    perks = [perk for each in (*moves, *library.spells(table).values()) for perk in each.perks]
    perks += [perk for each in library.conditions(table).values() for perk in each.perks]
    return (
        key in ("wounds_anything", invulnerability.INVULNERABILITY)
        or any(key in move.unless for move in moves)
        or any(key in (*perk.when, *perk.unless) for perk in perks)
    )
