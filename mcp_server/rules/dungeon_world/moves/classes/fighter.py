"""Armor Mastery, and the human fighter's second damage roll."""

from mcp_server.kit import Character, Table, msg
from mcp_server.rules.dungeon_world import gear
from mcp_server.rules.dungeon_world.combat.blow import Blow
from mcp_server.rules.dungeon_world.combat.reactions import Answer, Prices, Reaction
from mcp_server.rules.dungeon_world.sheet import sheet_of


def _pieces_of_armor(table: Table, wearer: Character) -> Prices:
    return {item.name: () for item in gear.worn(table, wearer) if gear.armor_value(item) > 0}


def _dent(table: Table, blow: Blow, answer: Answer) -> None:
    wearer = answer.actor
    item = next((item for item in wearer.gear if item.name == answer.price), None)
    if item is None:
        return
    item.figures["dented"] = int(item.figures.get("dented", 0)) + 1
    if wearer.armor:
        wearer.armor -= 1
    if gear.armor_value(item) <= 0:
        del item.figures["dented"]
        wearer.take_away(item)


def _reroll(table: Table, blow: Blow, answer: Answer) -> None:
    if str(blow.dice) == answer.dice:
        sheet = sheet_of(answer.actor)
        blow.amount, sheet.spent = answer.rolled, sorted({*sheet.spent, answer.move_id})


Reaction("victim", _dent, msg("dw-cost-armor-phrase"), cancels=True, prices=_pieces_of_armor).register(
    "armor"
)
Reaction(
    "anyone",
    _reroll,
    msg("dw-cost-once-phrase"),
    is_ready=lambda fighter, move_id: move_id not in sheet_of(fighter).spent,
    rerolls=True,
).register("reroll")
