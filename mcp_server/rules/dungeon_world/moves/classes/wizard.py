"""Counterspell, Spell Defense, Spell Augmentation and Ritual."""

from mcp_server.kit import Character, Offer, Table, msg
from mcp_server.rules.common.moves import offering
from mcp_server.rules.dungeon_world.combat.blow import Blow
from mcp_server.rules.dungeon_world.combat.reactions import Answer, Prices, Reaction
from mcp_server.rules.dungeon_world.content import library, terms
from mcp_server.rules.dungeon_world.magic.spellbook import forget, prepared_spell, ready_spells
from mcp_server.rules.dungeon_world.moves import durations, offer_parts
from mcp_server.rules.dungeon_world.moves.attempt import Attempt
from mcp_server.rules.dungeon_world.moves.handlers import Handlers
from mcp_server.rules.dungeon_world.moves.resolving import roll_and_apply
from mcp_server.rules.dungeon_world.sheet import sheet_of


def _counterspell(attempt: Attempt) -> None:
    spell_id, tradition = prepared_spell(attempt, attempt.command.spell)
    attempt.name_deed(terms.move(attempt.table, spell_id))
    attempt.read_choices()
    if roll_and_apply(attempt) == "partial":
        forget(attempt.actor, spell_id, tradition)


def _offer_counterspell(attempt: Attempt) -> list[Offer]:
    return [offering.to_begin(attempt, offer_parts.spell(attempt.table, ready_spells(attempt.actor)))]


def _ongoing_spells(table: Table, wizard: Character) -> Prices:
    spells = library.spells(table)
    return {each.spell: spells[each.spell].name for each in sheet_of(wizard).sustained}


def _levels_given_up(table: Table, answer: Answer) -> int:
    ended = durations.dismiss(table, answer.actor, answer.price)
    return ended.level if ended else 0


def _defend(table: Table, blow: Blow, answer: Answer) -> None:
    blow.amount -= _levels_given_up(table, answer)


def _augment(table: Table, blow: Blow, answer: Answer) -> None:
    blow.amount += _levels_given_up(table, answer)


Handlers(rule=_counterspell, offers=_offer_counterspell).register("counterspell")
Handlers(leaves_post=True).register("ritual")
Reaction("victim", _defend, msg("dw-cost-spell-phrase"), prices=_ongoing_spells).register("spell")
Reaction("attacker", _augment, msg("dw-cost-spell-phrase"), prices=_ongoing_spells).register("augment")
