"""Gaining, losing and using an item through `update_character`."""

from typing import cast

from mcp_server.kit import Character, Gear, Item, Refusal, Table, UpdateCharacter, msg, parse
from mcp_server.rules.common.fights.options import is_on
from mcp_server.rules.common.gear import supplies
from mcp_server.rules.common.gear.consumables import patient_named
from mcp_server.rules.common.gear.holding import is_called, tell_picked_up
from mcp_server.rules.common.gear.tags import has, measure
from mcp_server.rules.dungeon_world import described_gear, gear
from mcp_server.rules.dungeon_world.arguments import TriggerMove, UpdateAdventurer
from mcp_server.rules.dungeon_world.combat import wounds
from mcp_server.rules.dungeon_world.content import library
from mcp_server.rules.dungeon_world.content.format import Move
from mcp_server.rules.dungeon_world.moves import effects
from mcp_server.rules.dungeon_world.moves.attempt import Attempt
from mcp_server.rules.dungeon_world.sheet import Rulings, conditions, debilities, sheet_of
from mcp_server.rules.dungeon_world.world import treasure


class Belongings(Gear):
    treats_others = True

    def complete(self, table: Table, character: Character, item: Item) -> None:
        count, name = gear.counted(item.name)
        item.tags = ["signature" if gear.says_signature(tag) else tag for tag in item.tags]
        if _takes_back_up(table, character, item, count, name):
            tell_picked_up(table, character, [item])
        elif item.tags or item.damage:
            if is_on(table, "common_sense"):
                described_gear.complete_tagged(table, item)
        elif entry := library.gear_named(table, name):
            item.name, item.count, item.tags = name, item.count * count, list(entry.tags)
            if item.count > 1 and gear.is_a_portion(name):
                supplies.fill_to(item, supplies.kind_in(item), item.count)
        elif is_on(table, "common_sense"):
            described_gear.complete(table, item)

    def lose_portions(self, table: Table, character: Character, item: Item, count: int) -> bool:
        if not has(item, "ration") or count > supplies.left(item, "uses"):
            return False
        for _ in range(count):
            supplies.expend(character, item)
        return True

    def sale_price(self, table: Table, item: Item) -> int | None:
        if worth := next(filter(None, map(treasure.worth, item.tags)), None):
            return worth * item.count
        entry = library.gear_named(table, item.name)
        if entry is None or not entry.coins:
            return None
        # An opened pack fetches its share.
        each = measure(item, supplies.kind_in(item))
        portions = supplies.left(item, supplies.kind_in(item)) if each else item.count
        return entry.coins * portions * table.numbers(Rulings).sale_percent // (100 * (each or 1))

    def use(self, table: Table, character: Character, item: Item, command: UpdateCharacter) -> None:
        named = _receivers_named(command)
        receivers = table.several(named) if named else [character]
        doses = supplies.left(item, "uses") if measure(item, "uses") else item.count
        if not receivers:
            raise Refusal(msg("moves-nobody-there"))
        if len(receivers) > max(1, doses):
            raise Refusal(msg("dw-too-few-doses", item=character.own(item.name), count=character.own(doses)))
        for receiver in receivers:
            self._use_once(table, character, receiver, item, command)

    def _use_once(
        self, table: Table, character: Character, receiver: Character, item: Item, command: UpdateCharacter
    ) -> None:
        if receiver.status == "dead":
            raise Refusal(msg("is-dead", name=receiver))
        if measure(item, "ammo"):
            supplies.spend_ammo(character, 1)
            return
        for _ in range(min(2 if has(item, "shared") else 1, max(1, supplies.left(item, "uses")))):
            supplies.expend(character, item)
        _heal(table, character, receiver, item, command.end)
        if has(item, "antidote") and not command.end:
            _end_a_poison(table, receiver)
        if (entry := library.gear_named(table, item.name)) and entry.use:
            source = library.gear(table).names.find(item.name) or item.name
            # A dose that is used on nobody, as in bait, does not poison its owner.
            targets = [] if entry.use.condition and not _receivers_named(command) else [receiver]
            call = TriggerMove(actor=character.name, move="use")
            effects.apply(Attempt(table, call, character, source, Move(), targets), [entry.use])


def _takes_back_up(table: Table, character: Character, item: Item, count: int, name: str) -> bool:
    """Makes an item that is added by hand the one that was thrown. One that is bought or given is another."""
    command = table.command
    if not isinstance(command, UpdateCharacter) or vars(command)["give_to"] or item.damage:
        return False
    sheet = sheet_of(character)
    lying = [each for each in sheet.thrown if is_called(each, name) and set(item.tags) <= set(each.tags)]
    if not (lying and is_on(table, "common_sense")):
        return False
    vars(item).update(vars(lying[0].another()), count=item.count * count)
    for each in lying[: item.count]:
        sheet.thrown.remove(each)
    return True


def _receivers_named(command: UpdateCharacter) -> str | None:
    return cast(UpdateAdventurer, command).use_on or patient_named(command)


def _heal(table: Table, user: Character, receiver: Character, item: Item, ended: list[str]) -> None:
    """A potion that has cured a debility is spent on that."""
    amount = measure(item, "heal")
    if amount and receiver.hp >= receiver.max_hp and not ended:
        table.say(msg("hp-unchanged", name=receiver, hp=receiver.own(receiver.hp)))
    if amount and not has(item, "potion"):
        wounds.mend(table, user, receiver, parse(str(amount)))
    elif amount and not any(conditions(table).find(name) in debilities(table) for name in ended):
        wounds.restore(table, receiver, amount)


def _end_a_poison(table: Table, bearer: Character) -> None:
    poisons = (
        key for key, each in library.conditions(table).items() if each.poison and bearer.condition(key)
    )
    bearer.end_condition(next(poisons, "poisoned"))
