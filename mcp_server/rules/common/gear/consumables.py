"""Using up a potion, a bandage or anything else, for the games that have no rule of their own for it."""

import re
from contextlib import suppress

from mcp_server.dice import Dice, NotationError, parse
from mcp_server.kernel import Character, Item, Refusal, Table, fold
from mcp_server.kernel.commands import UpdateCharacter
from mcp_server.kernel.names import words
from mcp_server.kernel.protocols import Gear
from mcp_server.rules.common.fights import options
from mcp_server.rules.common.fights.numbers import numbers
from mcp_server.rules.common.gear import supplies
from mcp_server.rules.common.gear.naming import listed_as
from mcp_server.rules.common.gear.tags import is_dropped, measure
from mcp_server.words import msg

USES_OF_A_SUPPLY = 5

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
        lasts = _lasts_as(table, item)
        if lasts == "supply":
            item.tags = [*item.tags, f"{USES_OF_A_SUPPLY} uses"]
        if lasts != "tool":
            supplies.expend(user, item)
        if lasts:
            table.say(msg("item-outlasts-its-use", item=item))
        table.advise(msg("remedy-effect-unknown", item=item))


def _lasts_as(table: Table, item: Item) -> str | None:
    """A count or a tag says otherwise, and "lamp oil" is no lamp."""
    if item.count > 1 or measure(item, "uses") or not options.is_on(table, "common_sense"):
        return None
    kind = listed_as("lasting", item.name)
    only_qualifies = kind == "tool" and listed_as("lasting", " ".join(words(item.name)[:-1]) or "-")
    return None if only_qualifies else kind


def patients_among(table: Table, user: Character, item: Item, named: str) -> list[Character]:
    """Each gets a dose. May refuse."""
    patients = table.several(named) or [table.character(named)]
    doses = supplies.left(item, "uses") or (USES_OF_A_SUPPLY if _lasts_as(table, item) else item.count)
    if len(patients) > doses:
        raise Refusal(msg("has-only", name=user, count=user.own(doses), item=item))
    return patients


def _patient_in_the_reason(table: Table, user: Character, item: Item, reason: str) -> Character | None:
    """As in "dresses Cal's wounds". If both are hurt and up, Cal may as well be the one who helps."""
    is_a_dressing = listed_as("remedy", item.name) not in (None, "healing_potion")
    if not (is_a_dressing and options.is_on(table, "common_sense")):
        return None
    said = {form for word in words(reason) for form in (word, word.removesuffix("s"))}
    named = [
        each
        for each in table.everyone()
        if not said.isdisjoint(words(each.name)[:3]) and each.side == user.side
    ]
    if len(named) != 1 or (other := named[0]) is user or other.hp >= other.max_hp or other.status == "dead":
        return None
    if other.is_standing and user.hp < user.max_hp:
        raise Refusal(msg("remedy-for-whom", name=user, other=other, item=item))
    return other


def patient_named(command: UpdateCharacter) -> str | None:
    """With nothing to hand over, `give_to` says who gets the good of `use`."""
    return command.give_to if command.use and not (command.remove_gear or command.add_gear) else None


class Consumables(Gear):
    treats_others = True

    def use(self, table: Table, character: Character, item: Item, command: UpdateCharacter) -> None:
        if command.end or command.add_conditions or command.modifiers or command.set:
            # The call says itself what the item does.
            table.claim("use_on")
            supplies.expend(character, item)
        elif named := getattr(command, "use_on", None) or patient_named(command):
            for patient in patients_among(table, character, item, named):
                consume(table, character, item, patient)
        elif meant := _patient_in_the_reason(table, character, item, command.reason):
            consume(table, character, item, meant)
        else:
            if healing(table, item) and character.hp >= character.max_hp:
                table.advise(msg("remedy-for-another"))
            consume(table, character, item)
