"""An item that is named for a move which strikes no blow: a use of adventuring gear, or a prop."""

from mcp_server.kit import Character, Item, Table, msg, public
from mcp_server.rules.common.fights.options import is_on
from mcp_server.rules.common.gear import supplies, tags
from mcp_server.rules.common.gear.naming import listed_as
from mcp_server.rules.dungeon_world.content import library
from mcp_server.rules.dungeon_world.moves import handlers
from mcp_server.rules.dungeon_world.moves.attempt import Attempt
from mcp_server.rules.dungeon_world.moves.situations import situation_id

KIT = "adventuring_gear"


def _is_a_kit(table: Table, item: Item) -> bool:
    """Also anything of the table's own whose uses do nothing else."""
    if entry := library.gear_named(table, item.name):
        return entry == library.gear(table)[KIT]
    read = tags.traits(item.tags)
    does_more = read.bonuses or read.numbers["heal"] or read.flags & {"ration", "conjured"}
    return read.numbers["uses"] > 0 and not does_more


def stand_in(attempt: Attempt, name: str) -> Item | None:
    """For what is not on the sheet: the adventuring gear if it holds such a thing, or else nothing."""
    table, listed = attempt.table, library.gear(attempt.table)[KIT]
    kit = next((item for item in attempt.actor.gear if library.gear_named(table, item.name) == listed), None)
    if kit and attempt.move.roll and listed_as("dw_sundry", name) not in (None, "drink", "food"):
        table.say(msg("dw-comes-out-of", said=public(name), item=attempt.actor.own(kit.name)))
        return kit
    table.only_note("weapon", name)
    return None


@handlers.move_begins.listen
def _spend_a_use(attempt: Attempt, actor: Character) -> None:
    table, command = attempt.table, attempt.command
    if attempt.strikes or actor is not attempt.actor or not (command.weapon or command.situation):
        return
    if not (attempt.move.roll and is_on(table, "common_sense")):
        return
    named = {word: actor.item(word) for word in command.situation if actor.carried().find(word)}
    kits = {word: item for word, item in named.items() if _is_a_kit(table, item)}
    item = attempt.weapon or next(iter(kits.values()), None)
    if item and _is_a_kit(table, item):
        attempt.situation.asked.update(situation_id(word) for word in kits if kits[word] is item)
        supplies.expend(actor, item)
        attempt.used.append(item)


def note_if_idle(attempt: Attempt) -> None:
    """Once the move is through, since only then is it known what the named item did."""
    table, item = attempt.table, attempt.weapon
    if attempt.strikes or any(each is item for each in attempt.used):
        return
    if item and library.gear(table).find(item.name) == attempt.move_id:
        return
    table.only_note("weapon")
    if item and _works_by_being_used(table, item):
        table.advise(msg("dw-item-is-not-used-up", item=item))


def _works_by_being_used(table: Table, item: Item) -> bool:
    entry, read = library.gear_named(table, item.name), tags.traits(item.tags)
    return not read.bonuses and bool((entry and entry.use) or read.numbers["heal"] or "ration" in read.flags)
