"""What gear adds to a move's roll, and what carrying too much takes from it."""

from mcp_server.kit import Bonus, Option, Phrase, msg, public, slug, term
from mcp_server.rules.common.abilities import STATS
from mcp_server.rules.common.gear import supplies, tags
from mcp_server.rules.dungeon_world import gear
from mcp_server.rules.dungeon_world.content import library
from mcp_server.rules.dungeon_world.content.texts import worded
from mcp_server.rules.dungeon_world.moves.attempt import Attempt
from mcp_server.rules.dungeon_world.moves.handlers import Handlers
from mcp_server.rules.dungeon_world.sheet import sheet_of


def bonuses(attempt: Attempt, stat: str | None) -> list[Bonus]:
    """A weapon helps only when wielded, and something that is used up only when the call names it."""
    found = []
    for item in list(attempt.actor.gear):
        traits = tags.traits(item.tags)
        value = sum(value for value, what in traits.bonuses if _names_this_roll(attempt, what, stat))
        if not value:
            continue
        is_used_up = traits.numbers["uses"] > 0
        is_weapon = bool(attempt.move.attack and traits.flags & (tags.MELEE_RANGES | tags.DISTANT_RANGES))
        if item is attempt.weapon or not (is_used_up or is_weapon):
            found.append(Bonus(value, item.name))
            attempt.used.append(item)
            if is_used_up:
                supplies.expend(attempt.actor, item)
    return found


def _names_this_roll(attempt: Attempt, what: str, stat: str | None) -> bool:
    is_move = library.names("move", {attempt.move_id: attempt.move}).find(what) is not None
    is_stat = stat is not None and STATS.find(what) == stat
    return is_move or is_stat or slug(what) in ("ongoing", "andauernd")


def burden(attempt: Attempt) -> list[Bonus] | None:
    """None if the overloaded character would rather fail than drop anything."""
    actor = attempt.actor
    worn = [] if attempt.has("ignores_clumsy") else gear.worn(attempt.table, actor)
    clumsy = sum(tags.has(item, "clumsy") for item in worn)
    excess = gear.weight(actor) - gear.load(attempt.table, actor)
    if excess > gear.BEARABLE_EXCESS and not _drops_something(attempt):
        return None
    return [Bonus(-clumsy, term("dw_bonus", "clumsy")), Bonus(-(excess > 0), term("dw_bonus", "encumbered"))]


def _drops_something(attempt: Attempt) -> bool:
    actor, sheet = attempt.actor, sheet_of(attempt.actor)
    weighty = (item for item in actor.gear if tags.measure(item, "weight") > 0)
    heavy = {slug(item.name): item for item in weighty if item is not attempt.weapon}
    names: dict[str, Phrase] = {key: item.name for key, item in heavy.items()}
    if sheet.coins >= gear.COINS_PER_WEIGHT:
        names["coins"] = msg("dw-coins-phrase", count=public(gear.COINS_PER_WEIGHT))
    names["fail"] = msg("dw-fail-phrase")
    options = [Option(id=key, name=name) for key, name in names.items()]
    choice = attempt.table.ask(actor, "encumbrance", msg("dw-overloaded"), options).choice
    if choice in heavy:
        actor.take_away(heavy[choice])
    elif choice == "coins":
        sheet.coins -= gear.COINS_PER_WEIGHT
    return choice != "fail"


def _encumbrance(attempt: Attempt) -> None:
    for member in attempt.party:
        weight, load = gear.weight(member), gear.load(attempt.table, member)
        burden = (
            "light" if weight <= load else "heavy" if weight <= load + gear.BEARABLE_EXCESS else "overloaded"
        )
        effect = member.own(worded(attempt.move.options[burden].text))
        attempt.table.say(
            msg("dw-burden", name=member, weight=member.own(weight), load=member.own(load), effect=effect)
        )
    attempt.table.conclude("done")


Handlers(rule=_encumbrance, of_the_party=True).register("encumbrance")
