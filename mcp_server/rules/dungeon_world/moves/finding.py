"""From the names in a call to an attempt, and whether its actor may make it."""

from contextlib import suppress

from mcp_server.kit import Character, Handle, Refusal, Table, Vocabulary, glossary, msg
from mcp_server.rules.common.moves.texts import or_none
from mcp_server.rules.dungeon_world.arguments import TriggerMove
from mcp_server.rules.dungeon_world.combat.blow import Hit
from mcp_server.rules.dungeon_world.content import library, packs, terms
from mcp_server.rules.dungeon_world.content.format import Spell
from mcp_server.rules.dungeon_world.followers import retinue
from mcp_server.rules.dungeon_world.magic.spellbook import PREPARING_MOVES
from mcp_server.rules.dungeon_world.moves.attempt import Attempt
from mcp_server.rules.dungeon_world.moves.ids import CAST, DEFY, JOURNEY, SUPPLY
from mcp_server.rules.dungeon_world.moves.situations import CLIMBING, SAFE, situation_id
from mcp_server.rules.dungeon_world.sheet import move_ids, moves_of, sheet_of
from mcp_server.rules.dungeon_world.world.selling import sold_in

SHORTHANDS = Vocabulary("move", glossary("dw_shorthand"))
ATTEMPTS = Vocabulary("move", glossary("dw_attempt"), ids_are_names=False)


def move_named(table: Table, actor: Character, name: str) -> str:
    """The common moves and the actor's own come first, so that no other file is read for them."""
    common = library.common_moves(table)
    if name in common:
        return name
    sheet = sheet_of(actor)
    own = common | moves_of(table, actor)
    known = library.names("move", own)
    if found := known.find(name):
        return found
    if (found := library.names("move", library.own(table).moves).find(name)) and found in own:
        return found
    if (found := retinue.skill_move(table, actor, name)) and not known.matches(name):
        return found
    spells, others = library.spells(table), library.all_moves(table)
    found = library.names("spell", spells).find(name)
    if found and (sheet.casting or not known.matches(name)):
        return found
    found = library.names("move", others).find(name)
    if found is None:
        if not known.matches(name):
            _require_a_roller(actor)
            if shorthand := SHORTHANDS.find(name):
                return JOURNEY if shorthand == "travel" else SUPPLY
            if ATTEMPTS.find(name):
                return DEFY
            raise Refusal(known.unknown(name, msg("dw-define-a-move")))
        return known.resolve(name)
    if others[found].casts and sheet.casting:
        return PREPARING_MOVES[next(iter(sheet.casting))]
    return next((key for key, move in own.items() if move.replaces == found), found)


def attempt_of(table: Table, command: TriggerMove, *, casts: bool = True) -> Attempt:
    """With `casts`, a spell named as the move is cast."""
    party = table.several(command.actor)
    if not party:
        raise Refusal(msg("moves-nobody-there"))
    actor = party[0]
    move_id = packs.define_move(table, command) if command.custom else move_named(table, actor, command.move)
    move = library.move(table, move_id, sheet_of(actor).class_id)
    if casts and isinstance(move, Spell):
        command = command.model_copy(update={"spell": move_id})
        move_id, move = CAST, library.move(table, CAST)
    if move_id == DEFY and not command.stat and (stat := ATTEMPTS.find(command.move)):
        command = command.model_copy(update={"stat": stat})
    if move_id == SUPPLY and SHORTHANDS.find(command.move):
        wares = command.choices or list(filter(None, [command.weapon or command.target]))
        sales = [ware if sold_in(ware) else f"sell {ware}" for ware in wares]
        beside = command.weapon if command.choices else None
        command = command.model_copy(update={"choices": sales, "weapon": beside})
    attempt = Attempt(table, command, actor, move_id, move, party=party)
    if move_id == JOURNEY and SHORTHANDS.find(command.move):
        attempt.situation.add(SAFE)
    elif move_id == DEFY and situation_id(command.move) == CLIMBING:
        attempt.situation.add(CLIMBING)
    # A subject, a place or a thing is a target too.
    with suppress(Refusal):
        attempt.targets = attempt.named_targets()
    return attempt


def _require_a_roller(actor: Character) -> None:
    if actor.leader and not sheet_of(actor).serves:
        raise Refusal(msg("dw-follower-never-rolls", name=actor))
    if not (actor.is_pc or sheet_of(actor).serves):
        raise Refusal(msg("moves-npc-never-rolls", name=actor))


def check_actor(attempt: Attempt, *, reacts: bool = False) -> None:
    table, actor, sheet, code = attempt.table, attempt.actor, sheet_of(attempt.actor), attempt.handlers
    if not (code.for_npcs or (actor.leader and attempt.move_id in retinue.GOING_ALONG)):
        _require_a_roller(actor)
    was_just_hit = reacts and any(blow.hit == actor.id for blow in table.open_action.marked(Hit))
    if actor.status == "dead" and not was_just_hit:
        raise Refusal(msg("moves-actor-dead", name=actor))
    if not (actor.is_standing or was_just_hit or code.for_the_fallen):
        table.overrule(msg("moves-actor-down", name=actor))
    is_own = attempt.move_id in (*sheet.moves, *sheet.hold) or (code.granted and code.granted(attempt))
    if not (
        is_own or attempt.move_id in library.common_moves(table) or attempt.move_id in move_ids(table, actor)
    ):
        listed = or_none([Handle(terms.move(table, key)) for key in sheet.moves])
        table.overrule(msg("dw-lacks-move", name=actor, move=attempt.term, moves=actor.own(listed)))
