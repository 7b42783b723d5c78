"""Appetites, the challenge, and what a barbarian shrugs off."""

from mcp_server.kit import Character, Modifier, Offer, Table, msg
from mcp_server.rules.common.moves import offering
from mcp_server.rules.dungeon_world.combat.blow import Blow
from mcp_server.rules.dungeon_world.combat.reactions import Answer, Reaction
from mcp_server.rules.dungeon_world.content import library, terms
from mcp_server.rules.dungeon_world.content.format import Choice
from mcp_server.rules.dungeon_world.moves import handlers, offer_parts, perks, twists
from mcp_server.rules.dungeon_world.moves.attempt import Attempt, not_triggered
from mcp_server.rules.dungeon_world.moves.handlers import Handlers
from mcp_server.rules.dungeon_world.moves.resolving import roll_and_apply
from mcp_server.rules.dungeon_world.sheet import afflict, debilities_left, modifier, sheet_of

APPETITES, DISTRUST, GOOD_DAY = "herculean_appetites", "healthy_distrust", "a_good_day_to_die"
TAUNTED, AGAINST_THE_TAUNTED = "taunted", 2


@handlers.move_rolled.listen
def _read_the_roll(attempt: Attempt) -> None:
    moves, rolled = sheet_of(attempt.actor).moves, attempt.rolled
    assert rolled is not None
    if APPETITES in moves and attempt.has("heedless") and rolled.faces[:1] > rolled.faces[1:2]:
        attempt.table.say(msg("dw-heedless", name=attempt.actor))
    if DISTRUST in moves and rolled.failed and attempt.has("never_misses"):
        twists.count_as(attempt, "partial")
        attempt.table.say(msg("dw-counts-one-better", move=terms.move(attempt.table, DISTRUST)))


def _taunt(attempt: Attempt, tier: str) -> None:
    if tier == "full":
        for foe in attempt.foes or offering.foes(attempt.table, attempt.actor):
            afflict(attempt.table, foe, TAUNTED)


@handlers.added_damage.listen
def _against_the_taunted(table: Table, barbarian: Character, foe: Character | None) -> int:
    is_taunted = foe is not None and foe.condition(TAUNTED) is not None
    return AGAINST_THE_TAUNTED if is_taunted and perks.has_knack(table, barbarian, "taunts") else 0


@handlers.circumstance.listen
def _near_death(barbarian: Character) -> str | None:
    if GOOD_DAY in sheet_of(barbarian).moves and barbarian.hp < max(2, modifier(barbarian, "con")):
        return "near_death"
    return None


def _burst_free(attempt: Attempt) -> None:
    table, hero = attempt.table, attempt.actor
    left = debilities_left(table, hero)
    attempt.read_choices(left)
    if not left:
        not_triggered(table, msg("dw-cannot-pay", name=hero, move=attempt.term))
        return
    afflict(table, hero, attempt.pick({key: Choice(name=names) for key, names in left.items()})[0])
    roll_and_apply(attempt)


def _change_appetite(attempt: Attempt) -> None:
    kept = sheet_of(attempt.actor).picks.get(APPETITES, [])
    known = library.move(attempt.table, APPETITES).options
    attempt.read_choices({key: each.name for key, each in known.items()})
    if not kept:
        not_triggered(attempt.table, msg("dw-cannot-pay", name=attempt.actor, move=attempt.term))
        return
    sated = attempt.pick({key: known[key] for key in known if key in kept}, name="sated")[0]
    kept[kept.index(sated)] = attempt.pick({key: known[key] for key in known if key not in kept})[0]
    roll_and_apply(attempt)


def _offer_challenge(attempt: Attempt) -> list[Offer]:
    foes = offering.foes(attempt.table, attempt.actor)
    return [offering.to_begin(attempt, offering.target(foes, required=False, most=max(1, len(foes))))]


def _hunger(table: Table, blow: Blow, answer: Answer) -> None:
    answer.actor.modifiers.append(Modifier(kind="ongoing", value=-1, source=answer.move_id, until="sated"))
    table.advise(msg("dw-end-when-sated"))


Handlers(after_tier=_taunt, offers=_offer_challenge, yields=True).register("what_are_you_waiting_for")
Handlers(rule=_burst_free, offers=offer_parts.as_it_is, yields=True).register("samson")
Handlers(rule=_change_appetite, offers=offer_parts.as_it_is, yields=True).register("more_always_more")
Reaction(
    "victim",
    _hunger,
    msg("dw-cost-hunger-phrase"),
    cancels=True,
    is_ready=lambda hero, move_id: all(each.source != move_id for each in hero.modifiers),
).register("hunger")
