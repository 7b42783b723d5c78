"""Using up a potion, a bandage or anything else, for the games that have no rule of their own for it."""

import re
from contextlib import suppress

from mcp_server.dice import Dice, NotationError, parse
from mcp_server.kernel import Character, Item, Refusal, Table, fold
from mcp_server.kernel.arguments import UpdateCharacter
from mcp_server.kernel.protocols import Gear
from mcp_server.rules.common.fights.numbers import numbers
from mcp_server.rules.common.gear import supplies
from mcp_server.rules.common.gear.naming import listed_as
from mcp_server.rules.common.gear.tags import is_dropped, measure
from mcp_server.words import msg

_HEALS_DICE = re.compile(
    r"(?:heals?|healing|heilt|heilung):? *(\d*[dw]\d[\dw+\- d]*)(?:hp|tp)?", re.IGNORECASE
)
_ANY_POTION = re.compile("potion|trank|elixi|draught|tonic")


def is_healing_dice(tag: str) -> bool:
    return _HEALS_DICE.fullmatch(tag) is not None


def healing(table: Table, item: Item) -> Dice | None:
    for found in filter(None, map(_HEALS_DICE.fullmatch, item.tags)):
        with suppress(NotationError):
            return parse(found[1])
    name = "healing potion" if fold(item.name) in ("potion", "potions", "trank") else item.name
    amount = measure(item, "heal") or numbers(table).heals.get(listed_as("remedy", name) or "", 0)
    return parse(str(amount)) if amount > 0 else None


def find(table: Table, user: Character, name: str | None = None) -> Item:
    """The item of that name; without one, the first that heals, or else the first potion. May refuse."""
    if name:
        kind = None if user.carried().matches(name) else listed_as("remedy", name)
        alike = (item for item in user.gear if kind and listed_as("remedy", item.name) == kind)
        return next(alike, None) or user.item(name)
    at_hand = [item for item in user.gear if not is_dropped(item)]
    potions = [item for item in at_hand if _ANY_POTION.search(fold(item.name))]
    found = next((item for item in (*potions, *at_hand) if healing(table, item)), next(iter(potions), None))
    if found is None:
        raise Refusal(msg("remedy-none", name=user))
    return found


def consume(table: Table, user: Character, item: Item, patient: Character | None = None) -> None:
    """One use of it. What would heal nothing is kept."""
    patient, dice = patient or user, healing(table, item)
    if dice and patient.status == "dead":
        table.say(msg("is-dead", name=patient))
    elif dice and patient.hp >= patient.max_hp:
        table.say(msg("remedy-not-needed", name=patient, item=item))
    elif dice:
        supplies.expend(user, item)
        table.heal(patient, max(0, table.roll(user, "healing", dice, label=item.name)))
    else:
        supplies.expend(user, item)
        table.advise(msg("remedy-effect-unknown", item=item))


def patient_named(command: UpdateCharacter) -> str | None:
    """With nothing to hand over, `give_to` says who gets the good of `use`."""
    return command.give_to if command.use and not (command.remove_gear or command.add_gear) else None


class Consumables(Gear):
    def use(self, table: Table, character: Character, item: Item, command: UpdateCharacter) -> None:
        patient = getattr(command, "use_on", None) or patient_named(command)
        if command.end or command.add_conditions or command.modifiers or command.set:
            # The call says itself what the item does.
            supplies.expend(character, item)
        else:
            if not patient and healing(table, item) and character.hp >= character.max_hp:
                table.advise(msg("remedy-for-another"))
            consume(table, character, item, table.character(patient) if patient else None)
