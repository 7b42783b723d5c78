"""Counted shots: what a firearm holds, and the arrows, bolts and cartridges that a sheet lists.

What is not listed is not counted, and nothing is without the option `count_ammo`.
"""

import re

from pydantic import Field

from mcp_server.kernel import Block, Character, Item, Table, fold
from mcp_server.kernel.names import words
from mcp_server.rules.common.fights import options
from mcp_server.rules.common.fights.numbers import numbers
from mcp_server.rules.common.gear.naming import listed_as
from mcp_server.rules.common.gear.tags import is_dropped, kind_by_name, traits
from mcp_server.words import glossary, msg, public

LEFT = "ammo"
"""The figure for the shots in a weapon or an opened pack, as in `supplies`."""

_SHOTS = r"(?:ammo|munition|shots?|schuss|schüsse|rounds?|loads?|ladung(?:en)?|patronen?)"
_SHOTS_TAG = re.compile(rf"(\d{{1,4}})[ -]*{_SHOTS}|{_SHOTS}:? *(\d{{1,4}})", re.IGNORECASE)
_COUNT_IN_A_NAME = re.compile(r"^(\d{1,4}) ?[x×]? |[(x×] ?(\d{1,4})\)?$")
_SPARE_MAGAZINE = re.compile("(?:spare|extra|ersatz|reserve|pistol|pistolen|rifle|gewehr)(?:magazin|clip)")


class Tally(Block):
    begun: list[str] = Field(default_factory=list)
    """The kinds that were drawn from. They stay counted when the last is gone from the sheet."""

    @classmethod
    def key(cls) -> str:
        return "ammunition"


def _tagged(item: Item) -> int | None:
    found = (_SHOTS_TAG.fullmatch(part.strip()) for tag in item.tags for part in tag.split(","))
    return next((int(each[1] or each[2]) for each in found if each), None)


def is_a_count_of_shots(tag: str) -> bool:
    return _SHOTS_TAG.fullmatch(tag) is not None


def _is_firearm(weapon: Item) -> bool:
    kind = traits(weapon.tags).kind or kind_by_name(weapon.name)
    return kind == "firearm" or (kind is None and listed_as("firearm", weapon.name) is not None)


def _takes(weapon: Item) -> tuple[str, ...]:
    """The kinds of ammunition that fit, the best first."""
    if _is_firearm(weapon):
        is_shotgun = listed_as("firearm", weapon.name) == "shotgun"
        return ("shells", "cartridges", "ammunition") if is_shotgun else ("cartridges", "ammunition")
    text = fold(" ".join([weapon.name, *weapon.tags]))
    if re.search("crossbow|armbrust", text):
        return ("bolts", "arrows", "ammunition")
    if re.search("sling|schleuder", text):
        return ("stones", "ammunition")
    return ("arrows", "ammunition") if re.search("bow|bogen", text) else ()


def capacity(table: Table, owner: Character, weapon: Item) -> int | None:
    """None for a weapon that is loaded as it is shot, as a bow is."""
    if not _is_firearm(weapon):
        return None
    figures = numbers(table)
    model = next(filter(None, (listed_as("firearm", label) for label in (weapon.name, *weapon.tags))), "")
    usual = None if model in figures.loaded_as_fired.get(owner.rules, ()) else figures.loads.get(model)
    return max(usual or 0, _tagged(weapon) or 0) or None


def _loaded(weapon: Item, holds: int) -> int:
    tagged = _tagged(weapon)
    return int(weapon.figures.get(LEFT, holds if tagged is None else tagged))


def _per_pack(item: Item) -> int | None:
    in_the_name = _COUNT_IN_A_NAME.search(item.name)
    return int(in_the_name[1] or in_the_name[2]) if in_the_name and _tagged(item) is None else _tagged(item)


def _in_stock(item: Item) -> int:
    each = _per_pack(item)
    return item.count if each is None else (item.count - 1) * each + int(item.figures.get(LEFT, each))


def _kind_of(item: Item) -> str | None:
    is_a_weapon = item.damage or "delay" in item.figures or traits(item.tags).kind == "spell"
    return None if is_a_weapon else listed_as("ammunition", item.name)


def _has_a_number(item: Item, kind: str) -> bool:
    """A lone "arrows" or "box of shells" does not say how many there are."""
    if _per_pack(item) is not None:
        return True
    if {"box", "boxes", "schachtel", "quiver", "kocher", "bundle", "bundel"} & set(words(item.name)):
        return False
    return item.count > 1 or fold(item.name) in map(fold, glossary("ammunition")[kind][2:4])


def _stock(owner: Character, weapon: Item) -> list[Item] | None:
    """What the weapon is loaded from, or None if that is not counted."""
    if not _is_firearm(weapon) and _tagged(weapon) is not None:
        return [weapon, *(_listed(owner, weapon) or ())]
    return _listed(owner, weapon)


def _is_made_for(ammunition: Item, weapon: Item) -> bool:
    """ "rifle bullets" do not fit a revolver."""
    models = {listed_as("firearm", ammunition.name), listed_as("firearm", weapon.name)}
    return len(models) == 1 or None in models or models == {"pistol", "revolver"}


def _listed(owner: Character, weapon: Item) -> list[Item] | None:
    begun, kinds = owner.block(Tally).begun, _takes(weapon)
    fitting = [
        (kind, item)
        for kind in kinds
        for item in owner.gear
        if item is not weapon and not is_dropped(item) and _kind_of(item) == kind
        if _is_made_for(item, weapon)
    ]
    counted = [item for kind, item in fitting if _has_a_number(item, kind)]
    if counted or (kinds and kinds[0] in begun):
        return counted or [item for _, item in fitting]
    return None


def _draw(owner: Character, weapon: Item, stock: list[Item]) -> None:
    item = next(each for each in stock if _in_stock(each) > 0)
    begun = owner.block(Tally).begun
    if item is not weapon and (kind := _takes(weapon)[0]) not in begun:
        begun.append(kind)
    each = _per_pack(item)
    remaining = int(item.figures.pop(LEFT, each or 1)) - 1
    if each is not None and (remaining or item.count == 1):
        item.figures[LEFT] = remaining
    else:
        owner.take_away(item)


def shots_left(table: Table, owner: Character, weapon: Item | None) -> int | None:
    """Before it must be reloaded, or is of no more use. None where nothing is counted."""
    if weapon is None or not options.is_on(table, "count_ammo"):
        return None
    if holds := capacity(table, owner, weapon):
        return _loaded(weapon, holds)
    stock = _stock(owner, weapon)
    return None if stock is None else sum(map(_in_stock, stock))


def is_empty(table: Table, owner: Character, weapon: Item | None) -> bool:
    return shots_left(table, owner, weapon) == 0


def fire(table: Table, owner: Character, weapon: Item | None) -> bool:
    """Spends a shot. If there is none it says so and returns False, and the attack is not rolled."""
    left = shots_left(table, owner, weapon)
    if weapon is None or left is None:
        return True
    if left == 0:
        is_loadable = can_reload(table, owner, weapon)
        table.say(
            msg("ammo-empty", name=owner, item=weapon)
            if is_loadable
            else msg("ammo-none", name=owner, item=weapon)
        )
        return False
    if capacity(table, owner, weapon):
        weapon.figures[LEFT] = left - 1
    else:
        _draw(owner, weapon, _stock(owner, weapon) or [])
    if owner.is_open:
        table.say(msg("ammo-left", item=weapon, count=public(left - 1)))
    return True


def loaded_with(table: Table, owner: Character, name: str, count: int) -> Item | None:
    """The one firearm at hand that holds so many of what is called "bullet" or "shell"."""
    kind = listed_as("ammunition", name)
    guns = [item for item in owner.gear if kind in _takes(item) and capacity(table, owner, item)]
    loaded = [gun for gun in guns if not is_dropped(gun) and (shots_left(table, owner, gun) or 0) >= count]
    return loaded[0] if len(loaded) == 1 else None


def waste(table: Table, owner: Character, gun: Item, count: int) -> None:
    """Shots that are no attack, such as a warning."""
    gun.figures[LEFT] = left = (shots_left(table, owner, gun) or 0) - count
    if owner.is_open:
        table.say(msg("ammo-left", item=gun, count=public(left)))


def can_reload(table: Table, owner: Character, weapon: Item | None) -> bool:
    left = shots_left(table, owner, weapon)
    if weapon is None or left is None or left >= (capacity(table, owner, weapon) or 0):
        return False
    stock = _stock(owner, weapon)
    return stock is None or any(map(_in_stock, stock))


def reload(table: Table, owner: Character, weapon: Item) -> bool:
    """Fills a firearm, and says what came of it. Each game says how long that takes."""
    holds, left = capacity(table, owner, weapon), shots_left(table, owner, weapon)
    if holds is None or left is None or not can_reload(table, owner, weapon):
        if left is not None and left < (holds or 1):
            table.say(msg("ammo-no-spare", name=owner, item=weapon))
        else:
            table.say(msg("ammo-needs-no-loading", name=owner, item=weapon))
        return False
    stock = _stock(owner, weapon)
    added = holds - left if stock is None else min(holds - left, sum(map(_in_stock, stock)))
    for _ in range(added if stock else 0):
        _draw(owner, weapon, stock or [])
    if stock is None and options.is_on(table, "common_sense"):
        _use_a_magazine(owner, weapon)
    weapon.figures[LEFT] = left + added
    table.say(msg("ammo-reloaded", name=owner, item=weapon, count=owner.own(left + added)))
    return True


def _use_a_magazine(owner: Character, weapon: Item) -> None:
    """A bare "magazine" may be something to read."""
    if listed_as("firearm", weapon.name) in ("revolver", "shotgun"):
        return
    for item in owner.gear:
        is_spare = item is not weapon and not is_dropped(item) and _SPARE_MAGAZINE.search(fold(item.name))
        if is_spare and not item.damage and _is_made_for(item, weapon):
            owner.take_away(item)
            return
