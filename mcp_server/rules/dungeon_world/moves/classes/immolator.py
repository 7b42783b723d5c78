"""The Burning Brand, the fire that answers wounds, and the flames of fate."""

from dataclasses import replace

from mcp_server.kit import (
    Aside,
    Character,
    Item,
    Modifier,
    Offer,
    Option,
    Refusal,
    Table,
    in_language,
    msg,
    public,
)
from mcp_server.rules.common.gear import supplies, tags
from mcp_server.rules.dungeon_world.combat.weapons import CONJURED
from mcp_server.rules.dungeon_world.content import library, terms
from mcp_server.rules.dungeon_world.content.format import Choice
from mcp_server.rules.dungeon_world.moves import handlers, offer_parts, perks, twists
from mcp_server.rules.dungeon_world.moves.attempt import Attempt
from mcp_server.rules.dungeon_world.moves.finding import check_actor
from mcp_server.rules.dungeon_world.moves.handlers import Handlers
from mcp_server.rules.dungeon_world.moves.resolving import roll_and_apply
from mcp_server.rules.dungeon_world.moves.rolling import open_roll
from mcp_server.rules.dungeon_world.sheet import afflict, bonds_with, sheet_of

BRAND, FIRE_WITH_FIRE, BRIDGES = "burning_brand", "fighting_fire_with_fire", "burning_bridges"
BRIGHT, BRIEF, BURNT = "burns_twice_as_bright", "burns_half_as_long", "burnt_bright"
BRAND_TAGS = ("fiery", "touch", "dangerous", "3 uses", CONJURED)
ONE_BETTER = {"miss": "partial", "partial": "full", "full": "full"}


def _brand(immolator: Character) -> Item | None:
    return next((item for item in immolator.gear if tags.has(item, CONJURED)), None)


def _options_from(attempt: Attempt, move_id: str) -> dict[str, Choice]:
    is_known = move_id in sheet_of(attempt.actor).moves
    return dict(library.move(attempt.table, move_id).options) if is_known else {}


def _conjure(attempt: Attempt) -> None:
    table, hero = attempt.table, attempt.actor
    options = attempt.move.options | _options_from(attempt, "this_killing_fire")
    free = _options_from(attempt, "from_hells_heart")
    attempt.move = attempt.move.model_copy(update={"options": options})
    attempt.read_choices({key: each.name for key, each in free.items()})
    if roll_and_apply(attempt) == "miss":
        return
    chosen = [
        *(options[key] for key in attempt.picked),
        *(free[key] for key in attempt.choices if key in free),
    ]
    own = [tag for tag in BRAND_TAGS if tag != "dangerous" or "safe" not in attempt.picked]
    own += [tag for each in chosen for tag in each.tags]
    if old := _brand(hero):
        hero.gear.remove(old)
    # First, so that it is the one in hand among equally good weapons.
    name = in_language(attempt.move.name, table.settings.language)
    hero.gear.insert(0, Item(name=name, tags=list(dict.fromkeys(own))))
    table.say(msg("dw-brand-burns", name=hero))


@handlers.softened.listen
def _answer_with_fire(table: Table, hero: Character, loss: int) -> int:
    if loss % 2 == 0 or FIRE_WITH_FIRE not in sheet_of(hero).moves:
        return 0
    if hero.status == "dead" or not perks.has_knack(table, hero, "feeds_on_wounds"):
        return 0
    move, brand = library.move(table, FIRE_WITH_FIRE), _brand(hero)
    flare = table.roll(hero, "dice", "1d4", label=terms.of(FIRE_WITH_FIRE, move))
    attempt = Attempt.unasked(table, hero, FIRE_WITH_FIRE)
    options = [attempt.as_option(key, each) for key, each in move.options.items() if brand or key != "uses"]
    ask = msg("dw-fire-answers", name=hero, loss=hero.own(loss), count=hero.own(flare))
    choice = table.ask(hero, "flare", ask, options).choice
    if choice == "uses" and brand:
        brand.figures["uses"] = supplies.left(brand, "uses") + flare
    elif choice == "forward":
        hero.modifiers.append(Modifier(kind="forward", value=flare, source=FIRE_WITH_FIRE, move=BRAND))
    return min(loss, flare) if choice == "reduce" else 0


@handlers.death_nears.listen
def _burn_a_bridge(attempt: Attempt) -> None:
    table, hero, bonds = attempt.table, attempt.actor, sheet_of(attempt.actor).bonds
    if hero.status != "dying" or not bonds or not attempt.has("burns_bonds"):
        return
    options = [
        Option(id=f"bond_{at}", name=msg("dw-a-bond-phrase", bond=public(bond)))
        for at, bond in enumerate(bonds, 1)
    ]
    options.append(Option(id="none", name=terms.move(table, attempt.move_id)))
    choice = table.ask(hero, "bridge", msg("dw-burn-a-bond", name=hero), options).choice
    if choice != "none":
        del bonds[[each.id for each in options].index(choice)]
        regained = table.roll(hero, "healing", "1d6", label=terms.move(table, BRIDGES))
        hero.hp, hero.status = max(1, min(hero.max_hp, regained)), "ok"


def _route_fate(attempt: Attempt) -> Aside:
    check_actor(attempt, reacts=True)
    hero, whose = attempt.actor, twists.roller(attempt)
    is_full = open_roll(replace(attempt, actor=whose)).outcome == "full"
    if attempt.move_id == BRIEF and not (is_full and whose is hero):
        raise Refusal(msg("dw-needs-own-full", move=attempt.term))
    if attempt.move_id == BRIGHT and hero.condition(BURNT):
        raise Refusal(msg("dw-burnt-bright", name=hero, move=terms.move(attempt.table, BRIEF)))
    if attempt.move_id == BRIGHT and is_full:
        raise Refusal(msg("dw-cannot-be-better"))
    return twists.route(attempt)


def _offer_fate(attempt: Attempt) -> list[Offer]:
    try:
        _route_fate(attempt)
    except Refusal:
        return []
    return [offer.model_copy(update={"kind": "react"}) for offer in offer_parts.as_it_is(attempt)]


@handlers.move_rolled.listen
def _burn_fate(attempt: Attempt) -> None:
    table = attempt.table
    for hero in twists.twisters(attempt, BRIGHT):
        assert attempt.rolled is not None
        twists.count_as(attempt, ONE_BETTER[attempt.rolled.outcome])
        afflict(table, hero, BURNT)
        table.say(msg("dw-counts-one-better", move=terms.move(table, BRIGHT)))
        table.say(msg("dw-loses-a-piece", name=hero))
    for hero in twists.twisters(attempt, BRIEF):
        twists.count_as(attempt, "miss")
        hero.end_condition(BURNT)
        table.say(msg("dw-counts-as-miss", move=terms.move(table, BRIEF)))


def _sever_bonds(attempt: Attempt, tier: str) -> None:
    for other in attempt.targets if tier == "miss" else ():
        for one, partner in ((attempt.actor, other), (other, attempt.actor)):
            lost = bonds_with(attempt.table, one, partner)
            sheet_of(one).bonds = [bond for bond in sheet_of(one).bonds if bond not in lost]


Handlers(rule=_conjure, offers=offer_parts.as_it_is, yields=True).register(BRAND)
Handlers(route=_route_fate, offers=lambda attempt: (), reactions=_offer_fate, yields=True).register(
    BRIGHT, BRIEF
)
Handlers(after_tier=_sever_bonds, yields=True).register("burning_ring_of_fire")
