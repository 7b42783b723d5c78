"""Damage and healing, on whichever track the game has for them."""

import re
from collections.abc import Sequence

from mcp_server.kit import (
    Character,
    Damage,
    Dice,
    Item,
    Refusal,
    Secret,
    Table,
    Wounds,
    fold,
    msg,
    parse,
    public,
)
from mcp_server.rules.common.gear.tags import traits
from mcp_server.rules.pbta import library
from mcp_server.rules.pbta.sheet import figure_names, tracks_of, value_of
from mcp_server.rules.pbta.tracks import Marker

ARMOR = "armor"
_HARM_TAG = re.compile(r"(\d{1,2})[- ]?(?:harm|schaden)", re.IGNORECASE)
_ARMOR_TAG = re.compile(r"(?<=\d)-(?=armou?r)", re.IGNORECASE)
_PIERCING = frozenset(
    {"ap", "armorpiercing", "armourpiercing", "ignorearmor", "ignorearmour", "ignoresarmor"}
)


def _bare(tag: str) -> str:
    """ "3 harm ap" has the one tag "harm ap"."""
    return fold(tag).removeprefix("harm") or "harm"


def is_known_tag(tag: str) -> bool:
    return bool(_HARM_TAG.fullmatch(tag) or _ARMOR_TAG.search(tag)) or _bare(tag) in {*_PIERCING, "harm"}


def _harm_of(item: Item) -> Dice | None:
    tagged = next((found[1] for tag in item.tags if (found := _HARM_TAG.fullmatch(tag))), None)
    if not (written := item.damage or tagged):
        return None
    return parse(written).with_tags(*["ap"] * _pierces(item.tags))


def _pierces(tags: Sequence[str]) -> bool:
    return traits(tags).ignores_armor or not _PIERCING.isdisjoint(map(_bare, tags))


def weapon_harm(character: Character, weapon: str | None = None) -> Dice | None:
    """That of the named weapon, or the sheet's own, or that of the best."""
    if weapon:
        return _harm_of(character.item(weapon))
    if character.damage:
        return parse(character.damage)
    return max(filter(None, map(_harm_of, character.gear)), key=lambda dice: dice.mean, default=None)


def _armor(table: Table, character: Character) -> int:
    """The sheet's or the best worn, and whatever adds to it."""
    shelf = library.of(table)
    worn = [traits([_ARMOR_TAG.sub(" ", tag) for tag in item.tags]).numbers for item in character.gear]
    own = value_of(shelf, character, ARMOR) if ARMOR in figure_names(shelf, character).ids else 0
    best = max(0, own, character.armor or 0, *(each[ARMOR] for each in worn))
    return best + sum(each["+armor"] for each in worn)


def _wound(table: Table, character: Character, amount: int) -> None:
    shelf = library.of(table)
    if amount:
        Marker(table, character).mark(shelf.damage_track, -amount if shelf.counts_down else amount)


class Harm(Wounds):
    def damage_dice(self, table: Table, attackers: Sequence[Character]) -> Dice:
        dice = weapon_harm(attackers[0])
        if dice is None or len(attackers) > 1:
            raise Refusal(msg("no-damage-roll", name=attackers[0]))
        return dice

    def take_damage(self, table: Table, target: Character, damage: Damage) -> None:
        shelf = library.of(table)
        if not (shelf.has_harm or shelf.damage_track in tracks_of(shelf, target)):
            if not table.report.rolls:
                raise Refusal(msg("pbta-no-harm"))
            # Dice that have fallen cannot be refused.
            table.say(msg("pbta-no-harm"))
            return
        armor = (
            0 if _pierces(damage.tags) else _armor(table, target) - traits(damage.tags).numbers["piercing"]
        )
        if stopped := max(0, min(armor, damage.amount)):
            said = msg("pbta-armor-stops", name=target, amount=public(stopped))
            table.say(said if target.is_open else Secret(said))
        _wound(table, target, damage.amount - stopped)

    def heal(self, table: Table, target: Character, amount: int) -> None:
        _wound(table, target, -amount)

    def hp_changed(self, table: Table, character: Character) -> None:
        shelf = library.of(table)
        value = character.hp if shelf.counts_down else character.max_hp - character.hp
        Marker(table, character).move_to(shelf.damage_track, value)


HARM = Harm()
