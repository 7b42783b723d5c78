"""What a character may do at any time: begin a move, aid an open roll, spend hold."""

from collections.abc import Iterator

from mcp_server.kit import Aside, Character, Offer, Refusal, Table
from mcp_server.rules.common.moves import hold, offering
from mcp_server.rules.common.moves.arguments import SpendHold
from mcp_server.rules.dungeon_world.content import library
from mcp_server.rules.dungeon_world.followers import service
from mcp_server.rules.dungeon_world.moves import aid, handlers, offer_parts, spending
from mcp_server.rules.dungeon_world.moves.attempt import Attempt
from mcp_server.rules.dungeon_world.sheet import move_ids, sheet_of


def standing(table: Table, character: Character) -> list[Offer]:
    if not _makes_moves(character):
        return []
    offers = [offer for offer in _hold(table, character) if offer.kind != "react"]
    if character.is_standing:
        offers += aid.on_open_rolls(table, character)
        offers += () if table.open_action.question else _moves(table, character)
    return offers


def reactions(table: Table, character: Character) -> Iterator[Offer]:
    if not _makes_moves(character):
        return
    yield from (offer for offer in _hold(table, character) if offer.kind == "react")
    if character.is_standing and not table.open_action.question:
        for move_id in move_ids(table, character):
            if handlers.of(move_id).reactions:
                attempt = Attempt.unasked(table, character, move_id)
                yield from attempt.handlers.reactions(attempt) if attempt.handlers.reactions else ()


def _makes_moves(character: Character) -> bool:
    return character.is_pc or bool(sheet_of(character).serves)


def _hold(table: Table, character: Character) -> Iterator[Offer]:
    opened = [_purchase(offer) for offer in table.open_action.offers]
    for move_id in sheet_of(character).hold:
        if library.find_move(table, move_id):
            offers = hold.for_hold(Attempt.unasked(table, character, move_id))
            yield from filter(
                None, (_routed(table, each) for each in offers if _purchase(each) not in opened)
            )


def _purchase(offer: Offer) -> tuple[object, ...]:
    return offer.actor_id, offer.arguments.get("move"), offer.arguments.get("choices")


def _routed(table: Table, offer: Offer) -> Offer | None:
    """What hold can buy depends on the open blow, so the tool's own route decides."""
    picks = {each.argument: each.options[0].id for each in offer.inputs if each.least}
    try:
        route = spending.route(table, SpendHold.read(offer.arguments | picks))
    except Refusal:
        return None
    if isinstance(route, Aside):
        return offer.model_copy(update={"kind": "react"})
    return None if table.open_action.question else offer


def _moves(table: Table, character: Character) -> Iterator[Offer]:
    listed = [*library.common_moves(table), *move_ids(table, character)]
    granted = [key for key, each in handlers.REGISTERED.items() if each.granted]
    for move_id in dict.fromkeys([*listed, *granted]):
        attempt = Attempt.unasked(table, character, move_id)
        if not attempt.handlers.gm_only:
            offers = filter(offering.can_be_filled, (attempt.handlers.offers or _by_its_data)(attempt))
            yield from (service.with_helpers(attempt, offer) for offer in offers)


def _by_its_data(attempt: Attempt) -> list[Offer]:
    move = attempt.move
    if attempt.handlers.rule or not move.tiers or spending.is_spending(attempt):
        return []
    stat = [offer_parts.stat()] if move.roll == "any" else []
    return [offering.to_begin(attempt, *stat, *attempt.targets_for(move.effects))]
