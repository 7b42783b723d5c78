"""What can be had in a steading without a search."""

from mcp_server.kit import Joined, Phrase, Table, fold, msg, public, term, words
from mcp_server.rules.common.gear.tags import traits
from mcp_server.rules.dungeon_world.content import library
from mcp_server.rules.dungeon_world.content.format import Gear
from mcp_server.rules.dungeon_world.moves.situations import RANGES
from mcp_server.rules.dungeon_world.world.steadings.steading import GHOST_TOWN, Steading, data

PEOPLES = ("dwarven", "elven")
LOCAL_GOODS = ("resource", "exotic", "craft")


def is_at_hand(table: Table, steading: Steading, name: str) -> bool:
    entry, limits = library.gear_named(table, name), data()["supply"]
    names = (name, *entry.name) if entry else (name,)
    if steading.size == GHOST_TOWN or _is_named(steading, ("need",), names):
        return False
    if _is_named(steading, LOCAL_GOODS, names):
        return True
    wealth = steading.level("prosperity").id
    if entry is None:
        return wealth != "dirt"  # Only the GM knows whether it is rare.
    if entry in library.book("magic_items").gear.values():
        return False
    if people := next((each for each in PEOPLES if each in words(" ".join(entry.name[:1]))), None):
        return wealth == "rich" or bool(steading.having(people))
    if not set(limits["uncommon_tags"]).isdisjoint(entry.tags):
        is_brewed = "potion" in entry.tags and (steading.having("divine") or steading.having("arcane"))
        return wealth == "rich" or bool(is_brewed)
    if wealth == "poor" and _is_arms(entry):
        return _is_armed(steading) and (entry.coins or 0) <= limits["most_goods_up_to"]
    dearest = {"dirt": -1, "poor": limits["necessities_up_to"], "moderate": limits["most_goods_up_to"]}
    return wealth not in dearest or (entry.coins or 0) <= dearest[wealth]


def _is_named(steading: Steading, keys: tuple[str, ...], names: tuple[str, ...]) -> bool:
    """By a whole word, but for a plural: "swords" names the long sword."""
    own = {word for name in names for word in (fold(name), *words(name))}
    named = (fold(tag.text) for key in keys for tag in steading.named(key))
    return any(text.removesuffix(ending) in own for text in named for ending in ("", "s", "e", "en", "er"))


def _is_arms(entry: Gear) -> bool:
    numbers = traits(entry.tags).numbers
    return any(tag in RANGES.ids for tag in entry.tags) or bool(numbers["armor"] or numbers["+armor"])


def _is_armed(steading: Steading) -> bool:
    return steading.size == "keep" or steading.beyond("defenses", data()["supply"]["arms_from_defenses"]) >= 0


def on_offer(steading: Steading) -> Phrase:
    limits = data()["supply"]
    line = msg(
        "dw-steading-sells",
        name=steading,
        wealth=public("dirt" if steading.size == GHOST_TOWN else steading.level("prosperity").id),
        few=public(limits["necessities_up_to"]),
        most=public(limits["most_goods_up_to"]),
        armed=public(int(_is_armed(steading))),
    )
    local = [tag.shown() for key in (*LOCAL_GOODS, *PEOPLES) for tag in steading.having(key)
             if not tag.secret and (tag.text or key in PEOPLES)]  # fmt: skip
    local += [msg("dw-potions-phrase")] if steading.having("divine") or steading.having("arcane") else []
    more = msg("dw-steading-also-sells", goods=Joined(local)) if local else None
    market = msg("dw-steading-market", tag=term("dw_steading_tag", "market"))
    return Joined([line, more, market if steading.having("market") else None], " ")
