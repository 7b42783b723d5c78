"""The moves that a magic item lends to its bearer, and the items that act by themselves."""

from dataclasses import replace

from mcp_server.kit import Aside, Character, Handle, Item, Offer, Option, Refusal, Table, glossary, msg, term
from mcp_server.rules.common.abilities import STATS
from mcp_server.rules.common.gear import supplies, tags
from mcp_server.rules.common.moves import hold, offering
from mcp_server.rules.common.moves.texts import or_none
from mcp_server.rules.dungeon_world.combat.defend import DEFEND
from mcp_server.rules.dungeon_world.combat.last_breath import escape_death
from mcp_server.rules.dungeon_world.content import library, terms
from mcp_server.rules.dungeon_world.magic import spellcasting
from mcp_server.rules.dungeon_world.moves import durations, effects, handlers, offer_parts, twists
from mcp_server.rules.dungeon_world.moves.attempt import Attempt, not_triggered
from mcp_server.rules.dungeon_world.moves.handlers import Handlers
from mcp_server.rules.dungeon_world.moves.ids import DEFY, JOURNEY
from mcp_server.rules.dungeon_world.moves.resolving import resolve, roll_and_apply
from mcp_server.rules.dungeon_world.sheet import MODIFIERS, modifier, score, sheet_of

MOVES = (
    "bag_of_holding", "farsight_stone", "fiasco_codex", "kumeh_maneuver", "sacred_herbs",
    "teleportation_room", "wax_wings",
)  # fmt: skip
CLOAK, ECHO, MEMENTO, BLUNDER = "cloak_of_silent_stars", "echo", "lamented_memento", "kumeh_blunder"


def _carried(table: Table, bearer: Character, item_id: str) -> Item | None:
    return next((item for item in bearer.gear if library.gear(table).find(item.name) == item_id), None)


def _lender(attempt: Attempt) -> Item | None:
    return _carried(attempt.table, attempt.actor, attempt.move_id)


def _require_lender(attempt: Attempt) -> Item | None:
    lender, entry = _lender(attempt), library.gear(attempt.table)[attempt.move_id]
    if lender is None and "building" not in entry.tags:
        raise Refusal(msg("dw-does-not-carry", name=attempt.actor, item=terms.of(attempt.move_id, entry)))
    return lender


def _use_lender(attempt: Attempt) -> None:
    if (lender := _require_lender(attempt)) and tags.measure(lender, "uses"):
        supplies.expend(attempt.actor, lender)


def _invoke(attempt: Attempt) -> None:
    _use_lender(attempt)
    resolve(attempt)


def _offers(attempt: Attempt) -> list[Offer]:
    return offer_parts.as_it_is(attempt) if _lender(attempt) else []


def _call_a_god(attempt: Attempt) -> None:
    """The Burning Wheel: a score sinks to the top of the next lower modifier."""
    table, hero = attempt.table, attempt.actor
    _use_lender(attempt)
    attempt.read_choices(glossary("stat"))
    tier = roll_and_apply(attempt)
    if tier == "miss":
        return
    stats = [stat for stat in STATS.ids if modifier(hero, stat) > MODIFIERS[-1][1]]
    # What the player names in advance does not bind the GM, whose 7-9 it is.
    given = [stat for stat in attempt.choices if stat in stats] if tier == "full" else []
    if not stats or not (given or table.settings.begun_under > 1):
        table.advise(msg("dw-lower-a-score"))
        return
    options = [Option(id=stat, name=term("stat", stat)) for stat in stats]
    chooser = hero if tier == "full" else None
    stat = table.ask(chooser, "price", msg("dw-which-score-sinks"), options, given=given[:1]).choice
    before = score(hero, stat)
    hero.scores[stat] = next(least for least, _ in MODIFIERS if before >= least) - 1
    if stat == "con" and sheet_of(hero).class_id:
        hero.max_hp = max(1, hero.max_hp - (before - hero.scores[stat]))
        hero.hp = min(hero.hp, hero.max_hp)


def _stats_left(cloak: Item) -> list[str]:
    return [stat for stat in STATS.ids if f"served_{stat}" not in cloak.figures]


def _wear_out(attempt: Attempt, cloak: Item) -> bool:
    """False if the cloak has served the call's stat before."""
    stat = attempt.command.stat
    if stat is None:
        raise Refusal(msg("dw-give-stat"))
    if stat not in _stats_left(cloak):
        return False
    cloak.figures[f"served_{stat}"] = 1
    if not _stats_left(cloak):
        cloak.figures = {key: value for key, value in cloak.figures.items() if key == "uses"}
    supplies.expend(attempt.actor, cloak)
    return True


def _bend_fate(attempt: Attempt) -> None:
    table, cloak = attempt.table, _require_lender(attempt)
    if cloak and _wear_out(attempt, cloak):
        resolve(replace(attempt, move_id=DEFY, move=library.move(table, DEFY)))
    else:
        not_triggered(table, msg("dw-cloak-has-served"))


def _offer_cloak(attempt: Attempt) -> list[Offer]:
    if (cloak := _lender(attempt)) is None:
        return []
    stat = offer_parts.stat()
    stat.options = [each for each in stat.options if each.id in _stats_left(cloak)]
    return [offering.to_begin(attempt, stat)]


@handlers.move_begins.listen
def _use_what_is_named(attempt: Attempt, actor: Character) -> None:
    """An item in `weapon` that serves a common move."""
    item = attempt.weapon
    if item is None or attempt.move.attack:
        return
    item_id = library.gear(attempt.table).find(item.name)
    if item_id == "cornucopia":
        attempt.situation.add("fed")
        attempt.used += [item] * (attempt.move_id in ("make_camp", JOURNEY))
    elif item_id == CLOAK and attempt.move_id == DEFY:
        attempt.used.append(item)
        if not _wear_out(attempt, item):
            attempt.table.say(msg("dw-cloak-has-served"))


def _readable(table: Table, reader: Character) -> dict[str, str]:
    """The spells on the reader's lists, each with its list."""
    lists = sheet_of(reader).casting
    return {key: name for key, each in library.spells(table).items() for name in lists if name in each.levels}


def _read_scroll(attempt: Attempt) -> None:
    table, spells = attempt.table, library.spells(attempt.table)
    _use_lender(attempt)
    readable, named = _readable(table, attempt.actor), attempt.command.spell
    spell_id = library.names("spell", spells).resolve(named) if named else ""
    if spell_id not in readable:
        listed = or_none([Handle(terms.move(table, key)) for key in readable])
        raise Refusal(msg("dw-cannot-read-scroll", name=attempt.actor, spells=listed))
    cast = spellcasting.Cast(spell_id, spells[spell_id], readable[spell_id])
    own_choices = handlers.of(spell_id).cast_choices
    attempt.name_deed(cast.term)
    attempt.read_choices(own_choices(attempt) if own_choices else None)
    spellcasting.check_targets(attempt, cast)
    table.conclude("done")
    spellcasting.take_effect(attempt, cast)


def _disarm(attempt: Attempt) -> None:
    """The Lodestone Shield: one hold of Defend for each foe."""
    table, defender, foes = attempt.table, attempt.actor, attempt.named_targets()
    _require_lender(attempt)
    if not foes or defender in foes:
        raise Refusal(msg("dw-name-attacker"))
    if sheet_of(defender).hold.get(DEFEND, 0) < len(foes):
        not_triggered(table, msg("dw-lodestone-needs-hold"))
        return
    durations.change_hold(table, defender, DEFEND, -len(foes))
    resolve(attempt)


def _offer_disarming(attempt: Attempt) -> list[Offer]:
    if DEFEND not in sheet_of(attempt.actor).hold or not _lender(attempt):
        return []
    offer = offering.to_begin(attempt, offering.target(offering.foes(attempt.table, attempt.actor)))
    offer.cost = msg("moves-one-hold-phrase", move=terms.move(attempt.table, DEFEND))
    return [offer]


def _blunder(attempt: Attempt) -> None:
    """The GM spends what a missed reading of the Ku'meh Maneuver gave them."""
    if not attempt.actor.condition(BLUNDER):
        not_triggered(attempt.table, msg("dw-no-blunder", name=attempt.actor))
        return
    attempt.targets = attempt.named_targets()[:1]
    attempt.actor.end_condition(BLUNDER)
    attempt.table.conclude("done")
    effects.apply(attempt, attempt.move.tiers)


def _route_echo(attempt: Attempt) -> Aside:
    hold.bought(attempt)
    return twists.route(attempt)


@handlers.move_rolled.listen
def _roll_again(attempt: Attempt) -> None:
    for holder in twists.twisters(attempt, ECHO):
        assert attempt.rolled is not None
        durations.change_hold(attempt.table, holder, ECHO, -1)
        # It has its modifiers already.
        again = replace(attempt.rolled.check, general=False, main=False, tags=())
        attempt.rolled = attempt.table.check(replace(again, label=terms.move(attempt.table, ECHO)))


@handlers.death_nears.listen
def _trade_memento(attempt: Attempt) -> None:
    table, hero = attempt.table, attempt.actor
    if hero.status != "dying" or (memento := _carried(table, hero, MEMENTO)) is None:
        return
    options = [Option(id=key, name=term("dw_memento", key)) for key in ("trade", "keep")]
    if table.ask(hero, "memento", msg("dw-trade-memento", name=hero), options).choice == "trade":
        hero.take_away(memento)
        escape_death(table, hero)


_LENT = Handlers(rule=_invoke, offers=_offers, granted=lambda attempt: True)
_LENT.register(*MOVES)
replace(_LENT, rule=_call_a_god).register("burning_wheel")
replace(_LENT, rule=_bend_fate, offers=_offer_cloak, while_staggered=True, yields=True).register(CLOAK)
replace(_LENT, rule=_read_scroll, offers=None, yields=True).register("common_scroll")
replace(_LENT, rule=_disarm, offers=_offer_disarming, yields=True).register("lodestone_shield")
replace(_LENT, rule=_blunder, gm_only=True, yields=True).register(BLUNDER)
Handlers(route_spending=_route_echo, yields=True).register(ECHO)
