"""What a miss gives the narrator to work with."""

from mcp_server.kit import Character, Joined, Phrase, Table, Term, glossary, msg, secret, term
from mcp_server.rules.common.gear import tags
from mcp_server.rules.dungeon_world import gear
from mcp_server.rules.dungeon_world.content import library
from mcp_server.rules.dungeon_world.content.texts import worded
from mcp_server.rules.dungeon_world.moves.attempt import Attempt
from mcp_server.rules.dungeon_world.sheet import sheet_of
from mcp_server.story import clocks

GM_MOVES_OFFERED = 3
MOST_COMPLICATIONS = 2


def enemy_moves(table: Table, foe: Character) -> list[str]:
    if moves := sheet_of(foe).monster_moves:
        return moves
    if foe.is_pc:
        return []
    # A sheet that gave all its numbers was made without the roster.
    from mcp_server.rules.dungeon_world.monsters import find_monster

    monster = find_monster(foe.name.rstrip("0123456789 ") or foe.name, table.settings.language)
    return list(monster.moves) if monster else []


def gm_moves() -> list[Phrase]:
    return [worded(option.text) for option in library.book("trouble").moves["gm_moves"].options.values()]


def offer_trouble(attempt: Attempt) -> None:
    table, moves = attempt.table, gm_moves()
    # Each miss marks XP, so the offer moves on from one miss to the next.
    offered = (moves * 2)[attempt.actor.xp % len(moves) :: len(moves) // GM_MOVES_OFFERED][:GM_MOVES_OFFERED]
    table.advise(msg("moves-make-gm-move", moves=Joined(offered, "; ")))
    clocks.offer_to_tick(table)
    foe = next((each for each in attempt.foes if not each.is_pc), None)
    if foe and (own := enemy_moves(table, foe)):
        table.advise(msg("dw-foes-moves", name=foe, moves=secret(Joined(own, "; "))))
    if ideas := _complications(attempt, foe):
        table.advise(msg("dw-complications", ideas=secret(Joined(ideas[:MOST_COMPLICATIONS], "; "))))


def _complications(attempt: Attempt, foe: Character | None) -> list[Phrase]:
    is_clumsy = any(tags.has(item, "clumsy") for item in gear.worn(attempt.table, attempt.actor))
    carried = ["clumsy"] if is_clumsy and not attempt.has("ignores_clumsy") else []
    gained = (tag for _, perk in attempt.perks() for tag in perk.weapon_tags)
    own = [*attempt.weapon.tags, *gained] if attempt.weapon else carried
    flags = tags.traits([*own, *([*sheet_of(foe).attack_tags, *foe.tags] if foe else ())]).flags
    known = library.book("trouble").moves["complications"].options
    return [Joined([_tag(key), worded(each.text)], ": ") for key, each in known.items() if key in flags]


def _tag(key: str) -> Term:
    if key in glossary("gear_tag"):
        return term("gear_tag", key)
    from mcp_server.rules.dungeon_world.monsters.tags import tag_term

    return tag_term(key)
