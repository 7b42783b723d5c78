"""What a character may do at any time: begin a move, aid an open roll, spend hold."""

from collections.abc import Iterator
from functools import partial

from mcp_server.kit import Character, Offer, Table, term
from mcp_server.rules.common.moves import aid, hold, offering
from mcp_server.rules.pbta import library
from mcp_server.rules.pbta.attempt import Attempt
from mcp_server.rules.pbta.format import AMOUNT, ANY, NOTHING, Move
from mcp_server.rules.pbta.library import RULES
from mcp_server.rules.pbta.rolling import stats_to_choose
from mcp_server.rules.pbta.sheet import sheet_of

MOST_BASIC_MOVES = 30


def standing(table: Table, character: Character) -> Iterator[Offer]:
    if not character.is_pc or character.rules != RULES or character.status in ("dead", "out"):
        return
    shelf, sheet = library.of(table), sheet_of(character)
    own = dict.fromkeys([*shelf.basic[:MOST_BASIC_MOVES], *sheet.moves])
    attempts = [Attempt.unasked(table, character, key) for key in own]
    if helping := next((each for each in attempts if each.move.aid > 0 and _can_be_begun(each.move)), None):
        yield from aid.on_open_rolls(table, character, next(iter(shelf.game.bands)), partial(_aid, helping))
    if table.open_action.question:
        return
    for move_id in sheet.hold:
        yield from hold.for_hold(Attempt.unasked(table, character, move_id))
    begun = (_begin(each) for each in attempts if _can_be_begun(each.move))
    yield from filter(offering.can_be_filled, begun)
    if not shelf.declared and sheet.stats:
        yield _any_move(table, character)


def _can_be_begun(move: Move) -> bool:
    """A number in place of a stat is the GM's to give."""
    return bool(move.roll or move.done) and AMOUNT not in move.roll


def _begin(attempt: Attempt, **more: object) -> Offer:
    stats = [
        term("pbta_roll", k) if k == NOTHING else attempt.shelf.called(k) for k in stats_to_choose(attempt)
    ]
    targets = [] if "target" in more else attempt.targets_for(attempt.move.effects)
    return offering.to_begin(attempt, *([offering.stat(stats)] if stats else []), *targets, **more)


def _aid(attempt: Attempt, other: Character) -> Offer:
    return _begin(attempt, target=other.name)


def _any_move(table: Table, character: Character) -> Offer:
    """Where no move is declared, a player can still roll a stat."""
    attempt = Attempt.unasked(table, character, "roll")
    attempt.move = Move(name=("Roll", "Würfeln"), roll=(ANY,))
    return _begin(attempt)
