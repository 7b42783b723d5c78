"""Rescue dice as armor: when they are offered, and what they buy."""

from mcp_server.kit import ArmorPlan, Character, Condition, Mark, Offer, Refusal, Rolled, Table, msg, public
from mcp_server.rules.common import rescue
from mcp_server.rules.common.rescue.offering import count_input
from mcp_server.rules.common.rescue.stock import as_dice
from mcp_server.rules.d20.combat import turns
from mcp_server.rules.d20.combat.fight import ROUND_SECONDS, Fight, fight_of
from mcp_server.rules.d20.health import durations
from mcp_server.rules.d20.health.conditions import RESCUE_ARMOR
from mcp_server.rules.d20.sheet import RULES


class Struck(Mark):
    struck: str
    """The id of someone whom an attack has hit."""


class ArmorOffered(Mark):
    armor_offered: str


def _offer(character: Character) -> Offer:
    hand = sorted(character.rescue_dice)
    return Offer(
        actor_id=character.id,
        kind="armor",
        label=msg("d20-armor-offer-phrase"),
        text=msg("d20-armor-offer"),
        cost=msg("rescue-mixed-cost-phrase", dice=public(as_dice(sorted(character.rescue_dice)))),
        tool="spend_rescue_dice",
        arguments={"actor": character.name, "use": "armor"},
        inputs=[count_input(hand, range(1, len(hand) + 1))],
    )


def on_a_hit(table: Table, target: Character, rolled: Rolled) -> None:
    table.mark(Struck(struck=target.id))
    needed = rolled.margin() + 1
    if rolled.natural != 20 and (chances := rescue.chances(table, target, needed)):
        table.mark(ArmorOffered(armor_offered=target.id))
        offer = _offer(target)
        # The chances give away the attack's total.
        offer.percent, offer.secret_chance = chances, rolled.check.is_secret
        listed = [
            msg("d20-chance-phrase", count=public(n), percent=public(p)) for n, p in enumerate(chances, 1)
        ]
        offer.prompt = msg("d20-ask-about-armor", name=target, needed=public(needed), chances=listed)
        table.offer(offer)


def standing_offer(table: Table, character: Character) -> Offer | None:
    """While a foe may still strike in this round, unless a hit has just brought the same offer."""
    fight = fight_of(table, character)
    if not (fight and character.rescue_dice and character.status != "dead" and rescue.in_play(table)):
        return None
    is_offered = any(mark.armor_offered == character.id for mark in table.open_action.marked(ArmorOffered))
    return _offer(character) if not is_offered and _has_a_foe_to_come(table, fight, character) else None


def plan(table: Table, character: Character) -> ArmorPlan:
    """A round is known by its time on the clock, which holds even if the fight has yet to begin."""
    if RULES not in table.settings.rules or table.scene.rules not in (None, RULES):
        raise Refusal(msg("rescue-no-armor"))
    struck = any(mark.struck == character.id for mark in table.open_action.marked(Struck))
    if character.status == "dead" and not struck:
        raise Refusal(msg("rescue-dead", name=character))
    fight = fight_of(table, character)
    is_late = fight is not None and not _has_a_foe_to_come(table, fight, character)
    return ArmorPlan(until=table.scene.clock + ROUND_SECONDS, struck=struck, late=is_late)


def _has_a_foe_to_come(table: Table, fight: Fight, character: Character) -> bool:
    has_struck = not turns.fits(table, table.by_id(fight.up.id), fight.turn, turns.ATTACK)
    coming = (table.by_id(fighter.id) for fighter in fight.order[fight.place + has_struck :])
    return any(other.side != character.side and other.is_standing for other in coming)


def apply(table: Table, character: Character, amount: int, plan: ArmorPlan) -> None:
    until = plan.until
    armor = next((c for c in character.conditions if c.name == RESCUE_ARMOR and c.ends_at == until), None)
    if armor is None:
        character.conditions.append(armor := Condition(name=RESCUE_ARMOR, ends_at=until))
    armor.figures["ac"] = total = int(armor.figures.get("ac", 0)) + amount
    durations.start_timers(table, character)
    table.say(msg("d20-armor-bought", name=character, points=public(total)))
    if plan.struck:
        return  # The run of blows may go on, whatever it looked like while it was paused.
    table.afterwards(lambda later: _tell_that_wounds_stay(later, later.by_id(character.id)))
    if plan.late:
        table.say(msg("d20-armor-is-late"))


def _tell_that_wounds_stay(table: Table, character: Character) -> None:
    if character.hp < character.max_hp:
        table.say(msg("d20-armor-heals-nothing"))
